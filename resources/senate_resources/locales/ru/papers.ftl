## The papers' names

handout-badges = Бейджики сенаторов
handout-briefs = Личные вводные
handout-purses = Раскладка кошельков
handout-payouts = Ведомость выплат
handout-ballots = Бюллетени
handout-roll-call = Поимённый лист
handout-minutes = Протокол Сената

## The print screen

papers-group-cycle = Каждый цикл
papers-group-play = По ходу игры
papers-group-senate = Для Сената
papers-group-start = Перед игрой
papers-secret-row = { $title } · секрет
papers-everyone = Все сенаторы
papers-chosen = Выбранные сенаторы
papers-tick-senators = Отметьте сенаторов, для которых печатать.
papers-all-cycles = все

## Briefs and purses

papers-no-senators = В игре нет сенаторов.
papers-brief-warning = Лично в руки · вскрывает только этот сенатор
papers-brief-fold = Подогните нижний край к этой линии, текстом внутрь, и скрепите по бокам.
papers-briefs-one-side = Печатайте только с одной стороны. Каждый лист получает лишь его адресат, и только сложенным.
papers-brief-purse = В вашем кошельке на начало игры: { $amount } { $amount ->
    [one] динарий
    [few] динария
   *[many] динариев
}
papers-brief-debt = Ваш долг на начало игры: { $amount } { $amount ->
    [one] динарий
    [few] динария
   *[many] динариев
}
papers-coins = Динариев
papers-purses-subtitle = С чем каждый сенатор начинает игру
papers-purses-total = Итого на { $count } { $count ->
    [one] кошелёк
    [few] кошелька
   *[many] кошельков
}
papers-purses-debts = Кто начинает с долгом, получает пустой кошелёк. В итог долги не входят.
papers-purses-treasury = В казне на начало игры: { $amount }. Вместе с ней нужно отсчитать { $total }.

## The pay-out list

papers-payouts-none = Незакрытых расчётов нет.
papers-payouts-tick = Потом отметьте те же строки на экране «Казна», иначе они снова попадут в ведомость.
papers-what-for = За что
papers-hand-out = Выдать
papers-collect = Получить

## Ballots and the roll call

papers-no-question = Этого вопроса в игре больше нет.
papers-nobody-present = В зале нет ни одного сенатора.
papers-ballot = Бюллетень
papers-ballot-subtitle = { $game } · цикл { $cycle }
papers-ballots-count = { $count } { $count ->
    [one] бюллетень
    [few] бюллетеня
   *[many] бюллетеней
}, по числу присутствующих.
papers-for = За
papers-against = Против
papers-abstain = Воздержусь
papers-mark-one = Отметьте одну клетку.
papers-mark-names = { $seats ->
    [1] Отметьте одно имя.
    [one] Отметьте не больше { $seats } имени.
   *[other] Отметьте не больше { $seats } имён.
}
papers-election = Выборы на должность «{ $office }»: { $seats } { $seats ->
    [one] место
    [few] места
   *[many] мест
}
papers-run-off = { $election }, второй тур
papers-roll-subtitle = Цикл { $cycle } · присутствуют: { $present }
papers-absent = Отсутствуют: { $senators }.
papers-candidates-numbers = Номера кандидатов
papers-needs-simple = Чтобы принять, голосов «за» должно быть больше, чем «против».
papers-needs-absolute = Чтобы принять, нужно больше половины присутствующих: не меньше { $votes } «за».
papers-needs-two_thirds = Чтобы принять, нужен хотя бы один голос «за», и «за» должно быть как минимум вдвое больше, чем «против».

## The minutes

papers-minutes-none = { $cycle ->
    [0] Сенат ещё не рассматривал ни одного вопроса.
   *[other] За цикл { $cycle } в протоколе вопросов нет.
}
papers-moved-by = Вносит { $senator }.
papers-standing = Кандидаты: { $senators }.
papers-open = Вопрос ещё открыт.
papers-withdrawn = Вопрос снят.
papers-vetoed = Вето накладывает { $senator }.
papers-passed = Принято{ $majority ->
    [absolute] {" "}абсолютным большинством
    [two_thirds] {" "}двумя третями голосов
   *[simple] {""}
} ({ $count }).
papers-failed = Отклонено{ $majority ->
    [absolute] : нет абсолютного большинства
    [two_thirds] : нет двух третей
   *[simple] {""}
} ({ $count }).
papers-elected = { $count ->
    [0] Никто не избран.
   *[other] { $count ->
        [1] Побеждает
       *[other] Побеждают
    }{ $counted ->
        [yes] {""}
       *[no] {" "}без подсчёта голосов
    }: { $senators }.
}
papers-by-lot = При равенстве голосов решил жребий.
papers-present = Присутствовало: { $present }{ $abstain ->
    [0] {""}
   *[other] ; воздержалось: { $abstain }
}.
papers-repealed = Позже закон отменён.
papers-by-name = { $label } ({ $count }): { $senators }.
papers-laws = Действующие законы
papers-law = { $text } (цикл { $cycle })

## On other papers

papers-ware-new = Новое в продаже: { $items }
papers-ware-gone = Снято с продажи: { $items }
papers-ware-renamed = { $item }: прежнее название — «{ $was }»
papers-stipends = Жалованье в начале каждого цикла
papers-governors = Наместники
papers-open-questions = Открытые вопросы
papers-away = нет в зале
handout-slip-ware = Купить товар
handout-slip-units-or-ware = Легионы или товар и его количество
handout-rules-senate = Сенат
handout-rule-majorities = Предложение принято, если «за» больше, чем «против». Для отдельного вопроса может требоваться абсолютное большинство (больше половины присутствующих) или две трети («за» хотя бы вдвое больше, чем «против»). Воздержавшиеся не считаются голосующими против.
handout-rule-elections = На выборах каждый может поддержать столько кандидатов, сколько есть мест. Набравшие больше всего голосов сменяют всех, кто занимал должность.
handout-rule-veto = Тот, кто занимает должность «{ $office }», может наложить вето на любой открытый вопрос.
handout-rule-quorum = Голосование действительно, только если присутствующих не меньше { $quorum }.
handout-rule-governors = В конце фазы экономики наместник получает по { $amount } за каждый уровень своей провинции, если она производит товары.
handout-rule-goods = Производящая провинция даёт товаров: по { $amount } за каждый уровень.
handout-rule-wares = В таблице цен есть и другие товары; цена для эдила указана у каждого.
handout-rule-retreat-by-sea = Отряд, которому некуда отступить по суше, может уйти одним морским путём, без платы.
