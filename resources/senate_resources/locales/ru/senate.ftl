## A tie in an election

field-tie = Если голосов поровну
choice-run_off = Второй тур
choice-lot = Бросить жребий
fact-rome-tie_settled = { $by_lot ->
    [yes] Голосов поровну, решает жребий: { $tied }.
   *[no] Итог выборов подведён без брошенного ранее жребия.
}
rome-lot-drawn-election = Выпало { $value } из { $sides }.
rome-remark-tie-by-lot = Голосов поровну: решит жребий.
rome-refusal-lot_seen-election = На эту должность уже бросали жребий (запись { $entry }), а так его исход может измениться.

## The Senate's page

senate-tab-decrees = Должности и легионы
senate-tab-votes = Голосования
senate-tab-laws = Законы и итоги
concern-question = { $count ->
    [1] Не закрыт вопрос в Сенате
    [one] Не закрыт { $count } вопрос в Сенате
    [few] Не закрыты { $count } вопроса в Сенате
   *[other] Не закрыто { $count } вопросов в Сенате
}
chamber-decrees = Квота легионов: { $quota } · Первыми ходят: { $first }
chamber-proclaim = Закон, знамение или слух для всего зала
chamber-proclaim-button = Объявить
question-election = { $run_off ->
    [yes] Второй тур
   *[no] Выборы
}: { $office }, { $seats } { $seats ->
    [one] место
    [few] места
   *[other] мест
}
question-by-lot = { $winners } (по жребию)
question-vetoed = вето: { $by }
question-nobody = никто не избран
question-elected = { $count ->
    [1] побеждает
   *[other] побеждают
} { $winners }
question-names = { $vote }: { $senators }

## The agenda

agenda-title = Повестка
agenda-quick = Предложение, затем Enter
agenda-motion = Предложение…
agenda-election = Выборы…
agenda-put = Поставить на голосование
agenda-edit = Изменить
agenda-up = Выше
agenda-down = Ниже
agenda-remove = Убрать из повестки
agenda-removed = Убрано из повестки: «{ $question }».
agenda-restore = Вернуть
agenda-effects = Если принято
agenda-keep = В повестку
agenda-put-now = Поставить сейчас
agenda-cancel = Отмена
agenda-busy = Сначала сохраните или отмените вопрос, который начали писать.
agenda-effect-approve = Квота
agenda-effect-assign = Командование
agenda-effect-price = Цена
agenda-effect-grant = Выплата

## The question in hand

vote-none = Открытых вопросов нет.
vote-how = Впишите в повестку предложение или выборы и поставьте вопрос на голосование.
vote-last = Последний итог
vote-open = Открытые вопросы
vote-moved-by = Вносит { $senator }
vote-present = В зале: { $present } из { $all }
vote-quorum = кворум: { $quorum }
vote-no-quorum = кворума нет: нужно { $quorum }
vote-attendance = Отметить…
vote-needs = { $majority ->
    [absolute] Нужно больше половины присутствующих: { $needed } «за».
    [two_thirds] Нужно вдвое больше «за», чем «против»: { $needed }, если голосуют все.
   *[simple] Нужно больше «за», чем «против»: { $needed }, если голосуют все.
}
vote-needs-election = { $seats ->
    [1] Каждый называет одного кандидата.
    [one] Каждый называет не больше { $seats } кандидата.
   *[other] Каждый называет не больше { $seats } кандидатов.
} Побеждают по числу голосов.
vote-hands = Без подсчёта
vote-for = За
vote-against = Против
vote-abstain = Воздержались
vote-record = Подвести итог
vote-effects = Если принято, исполнить:
vote-result = { $result } ({ $count })
vote-since-repealed = Принято ({ $count }), позже закон отменён
vote-verdict = Пока выходит так: { $result }
vote-elect = Избрать
vote-tied = За последнее место голосов поровну: { $senators }.
vote-veto = Вето
vote-veto-other = Другой сенатор…
vote-withdraw = Снять вопрос
vote-print = Печать
vote-print-minutes = Напечатать протокол
roll-call = Поимённо
roll-for = 1  За
roll-against = 2  Против
roll-abstain = 3  Воздержался
roll-none = Пробел  Не голосует
roll-back = Шаг назад (Backspace)
roll-clear = Начать опрос заново
roll-cleared = Поимённые голоса стёрты.
roll-progress = Опрошено { $called } из { $all }
roll-next = далее: { $senator }
roll-done = Enter подведёт итог.
roll-all-called = Опрошены все
roll-abstained = Воздержался
roll-vote = Голос
roll-vote-none = не голосует
roll-absent = { $senator } (нет в зале)
speaker-name = Кому слово…
speaker-start = Запустить таймер оратора
speaker-stop = Остановить таймер оратора
speaker-minutes = { $minutes } мин
speaker-seconds = { $seconds } с

## Laws and results

laws-only = Только действующие законы ({ $count })
laws-count = Голоса
laws-in-force = действует
