projector-title = Проектор
projector-leave = Вернуться к пульту (Esc)
projector-list = всем
projector-aedile = эдилу
projector-loyalty = Лояльность: { $legions }
projector-item-level = Уровень
projector-item-road = Дорога
projector-item-fort = Укрепление
projector-item-legion = Легион
projector-item-legion_lowest = Легион, низший ур.
projector-item-sea = Перевозка, за 1 пути
projector-item-supply = Снабжение
projector-item-supply_far = Снабжение вдали
projector-item-bounty = Награда
projector-wares = Товары{ $pages ->
    [1] {""}
   *[other] {" "}{ $page }/{ $pages }
}
projector-show-map = Показать залу карту вместо Сената (M на проекторе)
projector-show-senate = Снова показать залу Сенат (M на проекторе)
settings-publish-treasury = Показывать, сколько денег в казне
settings-published-note = На проекторе и в телефонах игроков. Кошельки сенаторов, настоящие имена, заметки, вводные и причины решений вопреки правилам там не видны никогда.

## The Senate, on the projector and on phones

web-tab-senate = Сенат
hall-quota = Квота легионов
hall-treasury = Казна
hall-present = В зале
hall-magistrates = Магистраты
hall-laws = Действующие законы
hall-proclamations = Объявления
hall-no-question = Сейчас Сенат ничего не обсуждает.
hall-in-hand = Сенат обсуждает
hall-last-result = Последнее голосование
hall-motion = Предложение
hall-effects = { $outcome ->
    [open] Если примут:
    [passed] Постановлено:
   *[other] Предлагалось:
}
hall-motion-by = Предлагает { $senator }
hall-election = Выборы: { $office }, { $seats } { $seats ->
    [one] место
    [few] места
   *[other] мест
}
hall-needs-simple = Чтобы принять: «за» больше, чем «против»
hall-needs-absolute = Чтобы принять: { $votes } { $votes ->
    [one] голос
    [few] голоса
   *[other] голосов
} «за» из { $present }
hall-needs-two_thirds = Чтобы принять: две трети — «за» вдвое больше, чем «против»
hall-needs-most = { $seats ->
    [1] Побеждает тот, у кого больше голосов
    [one] Побеждает { $seats } кандидат с наибольшим числом голосов
    [few] Побеждают { $seats } кандидата с наибольшим числом голосов
   *[other] Побеждают { $seats } кандидатов с наибольшим числом голосов
}
hall-no-quorum = Нет кворума: в зале { $present }, а нужно { $quorum }
hall-verdict = { $outcome ->
    [passed] Принято
    [failed] Отклонено
    [elected] Выборы состоялись
    [nobody] Никто не избран
    [vetoed] Вето
    [repealed] Закон отменён
   *[withdrawn] Вопрос снят
}
hall-vetoed-by = накладывает { $senator }
hall-uncounted = без подсчёта голосов
hall-by-lot = при равенстве решил жребий
hall-run-off = Второй тур, по числу голосов. Уже { $count ->
    [1] проходит
   *[other] проходят
} { $senators }
hall-for = За
hall-against = Против
hall-abstained = Воздержались
hall-speaker = Говорит { $senator }
hall-speech = Время оратора

## What takes the whole screen

hall-proclaimed = Слушайте, римляне!
hall-rebellion = Мятеж!
hall-rebel = { $commander } восстаёт против Сената.
hall-rebel-legions = { $count ->
    [0] Ни один легион за ним не идёт.
    [1] За ним идёт легион { $units }.
   *[other] За ним идут легионы { $units }.
}
hall-battle = Великая битва: { $province }
hall-army = { $peoples }{ $count ->
    [0] {""}
   *[other] {" "}({ $generals })
}
hall-battle-won = Победа: { $army }
hall-battle-beaten = Поражение: { $army }
hall-battle-draw = Ничья: { $attacker } — { $defender }
hall-battle-lost = { $count ->
    [1] Погиб отряд { $units }
   *[other] Погибли отряды { $units }
}

## Breaks

break-start = Объявить перерыв
break-choice = { $name } · { $minutes } мин
break-plan = Настроить перерывы…
break-end = Закончить перерыв
break-resume = Конец
break-bell = Время перерыва вышло: { $name }.
break-waiting = { $phase }: осталось { $left }
break-title = Перерывы
break-note = Перерыв объявляют кнопкой с чашкой возле часов. Часы фазы на это время встают.
break-name = Название перерыва
break-minutes = мин
break-add = Добавить перерыв
break-remove = Убрать этот перерыв
