## Orders and their fields

orders-sitting = Заседание
orders-people = Люди
order-attend = Отметить присутствие
order-party = Записать в партию
order-govern = Назначить наместника
order-describe = Записать игрока, заметку или вводную
order-proclaim = Сделать объявление
order-rome-grant = Выплатить сенаторам или собрать налог
order-stipend = Назначить жалованье
order-ware = Добавить или изменить товар
order-unlist = Снять товар с продажи
order-rome-buy = Купить товар
order-motion = Внести предложение
order-election = Объявить выборы
order-close = Подвести итог голосования
order-veto = Наложить вето
order-withdraw = Снять вопрос
order-repeal = Отменить закон
order-set_loyalty = Задать лояльность
kind-ware = товар
kind-question = вопрос
kind-governor = сенатор
field-senators = Сенаторы
field-present = Присутствует
field-party = Партия
field-party-name = Партия («нет» — выйти из неё)
field-governor = Наместник
field-player = Игрок
field-notes = Заметки
field-brief = Вводная
field-id = Код
field-ware = Товар
field-discount = Скидка эдила
field-question = Вопрос
field-majority = Большинство
field-motion-by = Кто вносит
field-motion-item = Если принято
field-veto-by = Кто накладывает
field-seats = Мест
field-candidates = Кандидаты
field-close-for = За
field-close-against = Против
field-abstain = Воздержались
field-ayes = За, поимённо
field-noes = Против, поимённо
field-abstaining = Воздержались, поимённо
field-votes = Голоса (имя:число)
field-close-winners = Избраны
field-effects = Исполнить решение
field-grant-amount = Каждому (налог — с минусом)
field-stipend-amount = Каждому (0 — отменить)
field-ware-amount = Цена
field-buy-count = Сколько
choice-bank = Банк
choice-state = Казна
choice-simple = Простое: «за» больше, чем «против»
choice-absolute = Абсолютное: больше половины присутствующих
choice-two_thirds = Две трети: «за» вдвое больше, чем «против»
choice-passed = Принято
choice-failed = Отклонено
outcome-open = открыт
outcome-passed = принято
outcome-failed = отклонено
outcome-elected = выборы состоялись
outcome-vetoed = наложено вето
outcome-withdrawn = снят
outcome-repealed = закон отменён
table-questions = Вопросы

## The log

fact-rome-attended = { $present ->
    [yes] В зале
   *[no] Нет в зале
}: { $senators }.
fact-rome-party_joined = В партии «{ $party }»: { $senators }.
fact-rome-party_left = Вне партий: { $senators }.
fact-rome-governor_named = Наместник провинции { $province } — { $senator }.
fact-rome-governor_left = { $senator } больше не наместник провинции { $province }.
fact-rome-detail_set = { $senators }. { $detail }: { $text }
fact-rome-proclaimed = Объявлено: { $text }
fact-rome-ware_set = В продаже: { $name }, цена { $price }{ $discount ->
    [yes] {""}
   *[no] , без скидки эдила
}.
fact-rome-ware_unlisted = Снято с продажи: { $ware }.
fact-rome-stipend_set = Каждый новый цикл, «{ $stipend }»: { $terms }.
fact-rome-stipend_ended = Жалованье «{ $stipend }» отменено.
fact-rome-motion_put = Внесено предложение: «{ $text }».
fact-rome-election_called = Выборы на должность «{ $office }», мест: { $seats }. Кандидаты: { $candidates }.
fact-rome-motion_decided = «{ $question }»: { $outcome } ({ $count }).
fact-rome-election_decided = Выборы на должность «{ $office }» ({ $count }): { $elected ->
    [0] никто не избран
    [1] побеждает { $winners }
   *[other] побеждают { $winners }
}.
fact-rome-vetoed = { $by } накладывает вето: «{ $question }».
fact-rome-withdrawn = Вопрос снят: «{ $question }».
fact-rome-repealed = Закон «{ $question }» отменён.
rome-count = за { $in_favour }, против { $against }{ $abstain ->
    [0] {""}
   *[other] , воздержавшихся { $abstain }
}
rome-count-hands = без подсчёта
rome-count-votes = { $senator } — { $votes }
rome-whom-all = все сенаторы
rome-whom-office = должность: { $office }
rome-whom-party = партия: { $party }
rome-whom-many = { $count } { $count ->
    [one] сенатор
    [few] сенатора
   *[other] сенаторов
}
rome-terms-paid = по { $amount } из { $purse ->
    [state] казны
   *[bank] банка
} ({ $whom })
rome-terms-taxed = по { $amount } с каждого в { $purse ->
    [state] казну
   *[bank] банк
} ({ $whom })
rome-purpose-grant = Выплата из { $purse ->
    [state] казны
   *[bank] банка
}{ $noted ->
    [yes] {" "}({ $reason })
   *[no] {""}
}
rome-purpose-tax = Сбор в { $purse ->
    [state] казну
   *[bank] банк
}{ $noted ->
    [yes] {" "}({ $reason })
   *[no] {""}
}
rome-purpose-governor = Доход наместника, { $province }
rome-purpose-ware = { $ware }{ $count ->
    [1] {""}
   *[other] {" "}× { $count }
}{ $placed ->
    [yes] , { $province }
   *[no] {""}
}
rome-receipt-granted = { $what }, { $whom }: { $count ->
    [1] { $amount }
   *[other] { $count } × { $amount } = { $total }
}.
rome-why-pieces = { $count } шт. по { $each }

## Refusals, bad input and remarks

rome-refusal-not_open = Вопрос «{ $question }» уже закрыт: { $outcome }.
rome-refusal-too_many_votes = Голосов { $votes }, а присутствует только { $present }.
rome-refusal-too_many_votes-candidate = { $senator }: голосов { $votes }, а голосует только { $present }.
rome-refusal-too_many_votes-seats = Всего голосов { $votes }, а голосующих { $present }: подать можно не больше { $most }.
rome-refusal-absent = Нет в зале, а значит, нет и голоса: { $senators }.
rome-refusal-no_quorum = Нет кворума: присутствует { $present }, а нужно { $quorum }.
rome-refusal-tie = За последнее место голосов поровну: { $senators }. Укажите, кто избран.
rome-refusal-no_veto = Право вето даёт должность «{ $office }», а { $senator } её не занимает.
rome-refusal-bad_retreat-by_land = Морем отступают, только если нет пути по суше, а он есть: { $provinces }.
rome-input-grant-of-nothing = Укажите сумму, отличную от 0.
rome-input-nobody-chosen = Под эти условия не подходит ни один сенатор: платить некому.
rome-input-senator-twice = Имя повторяется: { $senator }.
rome-input-no-stipend = Жалованья «{ $word }» нет, отменять нечего.
rome-input-not-a-law = «{ $question }» — не действующий закон.
rome-input-close-motion = Для предложения укажите голоса «за» и «против», поимённый список или итог.
rome-input-close-election = Для выборов укажите голоса за каждого кандидата или тех, кто избран.
rome-input-too-many-winners = Избранных больше, чем мест: { $seats }.
rome-input-bad-votes = Голоса за кандидата пишутся так: имя:число, а не «{ $word }».
rome-input-not-a-candidate = { $senator } — не кандидат на этих выборах.
rome-input-override-the-close = В пунктах предложения решение мастеров не указывают: укажите его при подведении итога.
rome-remark-retired-absent = Выбывшие считаются отсутствующими, пока их не вернут в игру: { $senators }.
rome-remark-nobody-chosen-yet = Сейчас под эти условия никто не подходит.
rome-remark-against-the-count = По подсчёту голосов итог был бы другим.
rome-remark-effects-stay = То, что уже исполнено по итогам голосования, останется в силе. Чтобы это убрать, отмените или исправьте запись о голосовании.
rome-remark-item-refused = Сейчас правила этого не позволят: { $why }
