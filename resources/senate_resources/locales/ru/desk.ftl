## The questions

desk-topic-cost = Сколько это стоит?
desk-topic-aedile = Может ли эдил купить за меня?
desk-topic-paid = Оплачен ли легион и кем?
desk-topic-why_far = Почему снабжение дороже и какие дороги помогут?
desk-topic-army = Сколько стоит вся армия?
desk-topic-still_pay = Можно ли ещё заплатить?
desk-topic-buildable = Можно ли ещё что-то построить?
desk-topic-province = Чья это провинция и что в ней есть?
desk-topic-cheapest_levy = Где дешевле собрать легион?
desk-topic-quota = Сколько осталось квоты?
desk-topic-income = Что приносит уровень развития?
desk-topic-fort = Что даёт укрепление?
desk-topic-road = Что даёт дорога?
desk-topic-reach = Можно ли дойти за этот ход?
desk-topic-crossing = Сколько стоит переправа?
desk-topic-plan = Какой путь быстрее, а какой дешевле?
desk-topic-plunder = Когда можно грабить и сколько это даст?
desk-topic-checkers = Сколько шашек будет у сторон?
desk-topic-where = Где легион?
desk-topic-spent = Сколько потратил эдил?
desk-topic-balance = Сколько на счёте?
desk-topic-loyalty = Какова лояльность легиона?
desk-question = { $topic } { $subjects }
desk-subject-payer = платит { $senator }
desk-subject-for = счёт: { $account }
desk-an-aedile = эдил
desk-slot-item = Что
desk-slot-units = Легионы
desk-slot-origin = Откуда
desk-slot-province = Провинция
desk-slot-senator = Кто платит
desk-slot-account = Счёт
desk-slot-any = не важно

## The frame of an answer

desk-unsure = Вы имели в виду один из этих вопросов?
desk-which-province = { $price } О какой провинции речь?
desk-pick = Вопрос не понят. Напишите иначе или выберите из списка.
desk-unknown-words = Не распознано: { $words }.
desk-not-public = Это закрытые сведения. Спросите у организаторов.
desk-concealed = Это тайные сведения: ответ скрыт, пока вы его не откроете.
desk-heading-obstacles = Что сейчас мешает
desk-heading-rules = Правило
desk-plain = { $text }
desk-pair = { $name }: { $text }
desk-and-more = …и ещё { $count }
desk-no-legions = У Рима нет легионов.

## Prices

desk-sum = { $what }: { $amount } ({ $why })
desk-one-price = { $what }: { $shown }
desk-both-prices = { $what }: { $shown }; эдилу { $price } ÷ 1,5 = { $aedile }{ $rounded ->
    [yes] , с округлением вверх
   *[no] {""}
}
desk-far-subject = { $what }, без дороги до римской земли
desk-pays = { $senator } платит { $amount }{ $saving ->
    [0] {""}
   *[other] {" "}и как эдил экономит { $saving }
}.
desk-costs = Цена — { $amount }{ $same ->
    [yes] {""}
   *[no] , для эдила — { $aedile }
}.
desk-costs-an-aedile = Эдил платит { $aedile }, остальные — { $amount }.
desk-price-list = Нынешние цены в динариях.
desk-aedile-for-another = Да, но по полной цене: на расходы других игроков его скидка не действует.
desk-aedile-for-another-item = Да, но по полной цене: { $amount }, а не { $aedile }.
desk-aedile-contrast = { $what }: за другого игрока { $amount }; за себя или казну { $amount } ÷ 1,5 = { $aedile }
desk-aediles = { $count ->
    [0] Эдилов сейчас нет
    [1] Эдил: { $names }
   *[other] Эдилы: { $names }
}
desk-bounty = За захват варварской провинции командующий получает { $amount }.
desk-no-bounty = За провинцию { $province } награды нет.

## Supply

desk-paid = Легион { $unit } в этом цикле оплачен.
desk-paid-by = Легион { $unit } в этом цикле оплачен, плательщик — { $senator }.
desk-unpaid = Легион { $unit } в этом цикле не оплачен.
desk-already-paid = В этом цикле уже оплачено. { $price }
desk-paid-count = В этом цикле оплачено легионов: { $paid } из { $legions }.
desk-army = { $legions ->
    [one] { $legions } легион
    [few] { $legions } легиона
   *[other] { $legions } легионов
} на один цикл. { $whole }
desk-army-rest = { $army } Из них осталось заплатить { $amount }.
desk-army-line = { $what }: { $count } × { $each } = { $total }
desk-army-due = { $count ->
    [0] В этом цикле платить больше не за кого
   *[other] В этом цикле осталось заплатить { $amount }: за { $units }
}
desk-still-pay = Да, за { $units }. { $price }
desk-nothing-to-pay = { $settled ->
    [yes] Платить не нужно: в этом цикле всё оплачено.
   *[no] Нет: за легион, который уже в битве, платить поздно.
}
desk-turn-is-over = Ход римлян в этом цикле прошёл, так что оплата поможет только в обороне.
desk-near = { $provinces }: снабжение по низкой цене, { $amount }. Это римская земля, или туда ведёт дорога.
desk-none-far = { $far } платят только там, откуда нет дороги до римской земли. Сейчас каждый легион обходится в { $near }.
desk-far = { $provinces }: { $far }, а не { $near }, потому что оттуда нет дороги до римской земли.
desk-link-roads = Чтобы соединить провинцию { $province } с римской землёй, { $count ->
    [1] нужна дорога
   *[other] нужны дороги
}: { $roads }. Это { $count } × { $each } = { $total }, для эдила — { $aedile }
desk-link-cut = Провинции { $province } дороги не помогут, пока на всех сухопутных путях стоит противник.
desk-link-impossible = Провинцию { $province } дорогой не связать: по суше до римской земли не дойти.

## Land

desk-open-provinces = { $count ->
    [0] В этом цикле строить больше негде.
    [one] В этом цикле ещё можно строить в { $count } провинции.
   *[other] В этом цикле ещё можно строить в { $count } провинциях.
}
desk-can-build = Да, в провинции { $province } можно построить что-то одно: { $items }.
desk-cannot-build = Нет, в провинции { $province } сейчас ничего построить нельзя.
desk-levy-open = Кроме того, здесь можно собрать легион за { $price }; остаток квоты — { $quota }
desk-province = { $province } ({ $owner }): уровень { $level }, { $road ->
    [yes] есть дорога
   *[no] дороги нет
}, { $fort ->
    [yes] есть укрепление
   *[no] укрепления нет
}
desk-held = Провинций у Рима: { $count }.
desk-garrison = { $count ->
    [0] Отрядов здесь нет
   *[other] Здесь стоят: { $units }
}
desk-no-owner = ничья
desk-nowhere-to-raise = В этом цикле собрать легион больше негде.
desk-cheapest-levy = { $provinces }. { $price }
desk-quota = { $quota ->
    [0] В этом цикле собирать легионы больше нельзя.
    [one] В этом цикле можно собрать ещё { $quota } легион.
    [few] В этом цикле можно собрать ещё { $quota } легиона.
   *[other] В этом цикле можно собрать ещё { $quota } легионов.
}
desk-quota-used = { $count ->
    [0] В этом цикле легионов не собирали
   *[other] В этом цикле уже собирали: { $provinces }
}
desk-income = Каждый уровень приносит казне { $rate } за цикл.
desk-no-income = Денег не приносит: в правилах доход не указан, и организаторы его не задали.
desk-level-pays-for-legion = Пока у исконной провинции есть лишний уровень, собрать в ней легион дешевле
desk-goods = Товар: { $goods }{ $producing ->
    [yes] {""}
   *[no] , но в этом цикле его нет
}
desk-plunder-value = При грабеже это добавит к добыче { $price } ÷ { $divisor }
desk-fort = Владелец получает в обороне ещё { $extra ->
    [one] { $extra } шашку
    [few] { $extra } шашки
   *[other] { $extra } шашек
}.
desk-fort-does-nothing = Ничего: правила об этом молчат, и организаторы ничего не назначили.
desk-road = По дорогам легион делает { $faster } переходов вместо { $steps }, а его снабжение на чужой земле стоит { $near } вместо { $far }.
desk-plunder-count = { $count ->
    [0] В этом цикле грабить нечего.
    [one] В этом цикле можно разграбить { $count } провинцию и получить { $amount }.
    [few] В этом цикле можно разграбить { $count } провинции и получить { $amount }.
   *[other] В этом цикле можно разграбить { $count } провинций и получить { $amount }.
}
desk-plunder-now = Провинцию { $province } можно разграбить в этом цикле и получить { $amount }.
desk-plunder-next = Провинцию { $province } можно будет разграбить в цикле { $cycle } и получить { $amount }.
desk-plunder-once-taken = Провинция { $province } даст { $amount } в следующем цикле после захвата.
desk-plunder-never = Провинция { $province } дала бы { $amount }, но грабить можно только недавно захваченное.
desk-plunder-nobody = Для грабежа в провинции { $province } должен стоять легион.
desk-plunder-barbarians = Варвары разрушают строения, но денег не получают.

## Marches

desk-nowhere = никуда
desk-pace = Переходов за ход: { $steps }, а по дорогам — { $faster }. Укажите легион и цель.
desk-cannot-march = { $units }: сейчас идти нельзя.
desk-within-reach = За один ход можно дойти до { $count ->
    [one] { $count } провинции
   *[other] { $count } провинций
}.
desk-reach-some = { $count ->
    [0] До провинции { $province } за один ход никто не дойдёт.
   *[other] До провинции { $province } за один ход могут дойти: { $units }.
}
desk-reach-yes = Да, до провинции { $province } { $steps ->
    [one] { $steps } переход
    [few] { $steps } перехода
   *[other] { $steps } переходов
}{ $fare ->
    [0] {""}
   *[other] , перевозка стоит { $fare }
}.
desk-reach-but = Да, в свой ход и со снабжением: до провинции { $province } { $steps ->
    [one] { $steps } переход
    [few] { $steps } перехода
   *[other] { $steps } переходов
}{ $fare ->
    [0] {""}
   *[other] , перевозка стоит { $fare }
}.
desk-reach-held = Нет: до провинции { $province } всего { $steps ->
    [one] { $steps } переход
    [few] { $steps } перехода
   *[other] { $steps } переходов
}, но приказ не будет выполнен.
desk-reach-no = Нет, до провинции { $province } за этот ход не дойти.
desk-already-there = { $units }: уже в провинции { $province }.
desk-way = { $units }: { $path }; переходов: { $steps } из { $allowed }
desk-way-too-far = { $units }: из провинции { $start } не дойти
desk-shortest-way = Путь туда: { $path }
desk-step = { $before } → { $province }{ $sea ->
    [yes] {" "}(морем)
   *[no] {""}
}
desk-battle-ahead = В провинции { $province } будет битва, противник: { $enemies }
desk-sea-route = { $start } — { $end }
desk-no-sea-route = Такого морского пути на карте нет.
desk-several-crossings = Зависит от маршрута. Вот цены за один легион.
desk-crossing = Переправа, { $legions ->
    [one] { $legions } легион
    [few] { $legions } легиона
   *[other] { $legions } легионов
}. { $price }
desk-crossing-unit = За { $legions ->
    [one] { $legions } легион
    [few] { $legions } легиона
   *[other] { $legions } легионов
} и каждую единицу длины пути. { $price }
desk-plan-needs = Укажите легионы и цель похода.
desk-way-between = { $turns } { $turns ->
    [one] ход
    [few] хода
   *[many] ходов
}: { $path }.
desk-plan-too-scattered = Отряды стоят более чем в { $limit } местах. Планируйте поход по частям.
desk-plan-no-way = Для { $units } пути в провинцию { $province } нет.
desk-plan-one = { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[other] { $turns } ходов
} и { $cost } за перевозку и снабжение. Самый быстрый путь — он же самый дешёвый.
desk-plan-two = Быстрее всего: { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[other] { $turns } ходов
} за { $cost }. Дешевле всего: { $slower ->
    [one] { $slower } ход
    [few] { $slower } хода
   *[other] { $slower } ходов
} за { $lower }.
desk-plan-peaceful = { $plan } Это в обход противника; с боями выйдет быстрее.
desk-plan-title = { $kind ->
    [quickest] Быстрый путь
    [cheapest] Дешёвый путь
    [fighting] Ещё быстрее, но с боями,
   *[both] Путь
} для { $units }: { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[other] { $turns } ходов
}, всего { $cost }
desk-stage = Цикл { $cycle }: { $path }; { $details }
desk-stage-wait = Цикл { $cycle }: ждать в провинции { $province }
desk-stage-free = платить не нужно
desk-stage-supply = снабжение { $sum }
desk-stage-fares = перевозка { $sum }
desk-stage-battle = битва с { $enemies }
desk-stage-bounty = награда за захват: { $amount }

## Forces

desk-whereabouts = { $unit } ({ $faction }) стоит в провинции { $province }{ $commanded ->
    [yes] , командует { $commander }
   *[no] {""}
}{ $fighting ->
    [yes] , идёт битва
   *[no] {""}
}.
desk-loyalty = Легион { $unit }: лояльность { $loyalty }. { $mood ->
    [defiant] Пойдёт за полководцем против Сената.
    [mutinous] Приказам не подчиняется.
   *[obedient] Приказам подчиняется.
}
desk-checkers = У нападающих { $attacker ->
    [one] { $attacker } шашка
    [few] { $attacker } шашки
   *[other] { $attacker } шашек
}, у обороны — { $defender }.
desk-checkers-alone = { $pieces ->
    [one] { $pieces } шашка
    [few] { $pieces } шашки
   *[other] { $pieces } шашек
}. Чтобы учесть перевес противника, назовите обе стороны, например «4 против 6».
desk-checkers-needs = Укажите нападающих и провинцию или два числа, например «4 против 6».
desk-checkers-garrison = В обороне провинции { $province } — { $pieces ->
    [one] { $pieces } шашка
    [few] { $pieces } шашки
   *[other] { $pieces } шашек
}. Укажите нападающих, чтобы посчитать обе стороны.
desk-checkers-no-battle = Битвы не будет: оборонять провинцию { $province } некому.
desk-checkers-leaving = Не оплачены и отступят, если будет куда: { $units }
desk-side = { $side }{ $named ->
    [yes] {" "}({ $units })
   *[no] {""}
}: { $pieces }

## Accounts

desk-balance = { $account }: на счёте { $amount }.
desk-spent = В этом цикле — { $now }, за всю игру — { $ever }.
desk-spent-shares = { $state } за казну + { $himself } за себя + { $others } за других; сэкономлено на скидке: { $saved }

## The rules, retold

desk-rule-aedile = За себя и за казну эдил платит в полтора раза меньше, за других игроков — полную цену.
desk-rule-account = Покупка эдила идёт за счёт казны, если он не сказал, для кого она.
desk-rule-balance = { $enforced ->
    [yes] Платёж, на который не хватает денег, получает отказ
   *[no] Монеты одалживают и крадут, поэтому счёт может уйти в минус
}.
desk-rule-prices = Организаторы могут изменить любую цену.
desk-one-a-turn = В одной провинции — только раз за ход. За один раз: { $price }
desk-rule-build = За экономический ход провинция получает одно строение: уровень, дорогу или укрепление.
desk-rule-build-where = Строят только на земле Рима; в провинции может быть одна дорога и одно укрепление.
desk-rule-levy = Легионы, утверждённые Сенатом, собирают эдилы: по одному на исконную провинцию за ход. Провинция теряет уровень, а если терять нечего, цена выше.
desk-rule-lowest = Низший уровень — { $level }.
desk-rule-quota = Неиспользованная квота сгорает в конце цикла.
desk-rule-supply = На римской земле и там, куда от неё ведёт дорога, снабжение стоит { $near }, в прочих местах — { $far }.
desk-rule-link = Римская земля — это { $land ->
    [held] все владения римлян
   *[home] исконные провинции в руках римлян
}. Дорога нужна в каждой провинции цепочки, включая крайние, и на ней не должно быть противника.
desk-rule-each-cycle = За каждый легион платят в каждом цикле заново; платить может любой.
desk-rule-unpaid = Неоплаченный легион не выполняет приказов. При нападении он отступает, а если некуда — бьётся двумя шашками.
desk-rule-pay-any-time = Снабжение принимают в любой фазе, но не тогда, когда легион уже в битве.
desk-rule-barbarians = Варварам не нужны снабжение, плата за перевозку, командующий и лояльность.
desk-rule-income = Правила упоминают товары провинций, но никаких чисел не дают.
desk-rule-income-ours = { $rate ->
    [0] Пульт доход не начисляет
   *[other] В конце экономической фазы казна получает { $rate } за каждый уровень производящих провинций Рима
}.
desk-rule-fort = В правилах есть цена укрепления, но не сказано, что оно даёт.
desk-rule-fort-ours = { $extra ->
    [0] Укрепление шашек не добавляет
   *[other] Укрепление добавляет владельцу шашки в обороне: { $extra }, но всего не больше 12
}.
desk-rule-steps = За ход — 3 перехода, а если весь путь по дорогам — 5. Море занимает 2 из 3. Горы непроходимы, а встреча с противником завершает ход.
desk-rule-road-at-start = Для 5 переходов дорога в начальной провинции { $needed ->
    [yes] тоже нужна
   *[no] не нужна
}.
desk-rule-loyalty-unseen = Лояльность не разглашается, и в этом ответе она не учтена.
desk-rule-loyalty = Ниже −3 легион не выполняет приказов. Выше +4 он пойдёт за полководцем и против Сената.
desk-rule-fare = Плывут только по отмеченным путям. Каждый легион платит по длине пути и тратит 2 перехода из 3.
desk-rule-fare-aedile = Скидка эдила на перевозку { $given ->
    [yes] действует
   *[no] не действует
}.
desk-rule-plan = План исходит из нынешних цен и положения противника; снабжение считается там, где начинается ход, а битвы по возможности обходятся.
desk-rule-bounty = Награду дают командующему за варварскую провинцию; за римскую землю её нет.
desk-rule-bounty-once = Она одна, сколько бы легионов ни пришло, и при повторном захвате { $once ->
    [yes] не выдаётся
   *[no] выдаётся снова
}.
desk-rule-plunder = В следующем цикле после захвата командующий может потратить ход, разрушить строения и получить треть их стоимости.
desk-rule-plunder-ours = { $window ->
    [any_later] Можно и в любом последующем цикле
   *[next_cycle] Позже уже нельзя
}. Легион должен стоять там и ещё не ходить.
desk-rule-checkers = Отряд — это 4 шашки, у стороны их не больше 12. Если у обеих сторон больше трёх отрядов, меньшая теряет столько шашек, какова разница.
desk-rule-outnumbered-always = В этой игре шашки за меньшинство теряют и малые армии.

## The till

desk-ware-level = Уровень развития, { $province }
desk-ware-road = Дорога, { $province }
desk-ware-fort = Укрепление, { $province }
desk-ware-legion = Новый легион, { $province }
desk-ware-supply = Снабжение { $units }
desk-ware-voyage = Перевезти { $units } в провинцию { $province }
desk-till-basket = { $payer }: { $first }{ $more ->
    [0] {""}
   *[other] {" "}и ещё { $more }
}
desk-till-nobody = Без плательщика
desk-till-change = Сдача: { $amount }
desk-till-short = Не хватает { $amount }
desk-till-saving = Эдил экономит { $amount }
desk-till-empty = Корзина пуста.
desk-till-no-payer = Выберите, кто платит.
desk-till-too-many = В корзине не больше { $limit } строк. Сначала продайте эту.
desk-till-too-many-parked = Отложено уже { $limit } корзин. Сначала продайте или очистите часть.
desk-till-payer = Кто платит
desk-till-account = За чей счёт
desk-till-usual = как обычно
desk-till-add = Добавить: дорога умбрия…
desk-till-no-offers = Такого в продаже нет.
desk-till-remove = Убрать
desk-till-tendered = Дали монет
desk-till-reason = Почему продаём вопреки правилам
desk-till-override = Принять { $amount } вопреки правилам
desk-till-park = Отложить
desk-till-parked = Отложенные
desk-till-clear = Очистить
desk-till-receipt = Квитанция
desk-till-to-till = В кассу
desk-till-sold = Принято: { $amount }. Запись { $entry }.
desk-till-repeated = Эта продажа уже прошла, и второй раз ничего не списано.
desk-till-undone = После этого её отменили на пульте.
desk-till-refused = Правила этого не позволяют, ничего не списано.
desk-till-ask-again = Теперь выходит { $amount }, а не { $before }. Ничего не списано: назовите игроку новую сумму и подтвердите ещё раз.
desk-ask-hint = Спросите: дорога в Умбрии…
desk-questions = Вопросы
desk-related = Или, может быть

## The command line

desk-cli-ask = Ответить на вопрос игрока, как в разделе «Касса».
desk-cli-question = Несколько слов по-русски или по-английски. Без них выводится список вопросов.
desk-cli-public = Отвечать только по открытым сведениям, как на телефоне игрока.

## More of the till

desk-till-payout = Выдайте { $amount }.
desk-till-set-aside = Корзина отложена. { $basket }
desk-till-taken = Эту корзину уже взял другой кассир.
desk-till-not-for-sale = «{ $text }» не добавлено: такого в продаже нет.
desk-till-which-payer = «{ $text }» не добавлено: подходят несколько сенаторов. Выберите из списка.
desk-till-usual-account = { $account } (как обычно)
desk-till-charged = Счёт: { $account }.
desk-till-charged-overdrawn = Счёт: { $account }, теперь в минусе.
desk-till-charged-balance = Счёт: { $account }, остаток { $before }.
desk-till-charged-leaving = Счёт: { $account }, остаток { $before } → { $after }.
desk-till-overdraft = Счёт окажется в минусе.
desk-till-secret-objection = Нельзя; причина не для игроков.
desk-till-objected = Правила не позволяют продать эту корзину.
desk-till-was = Названо было { $amount }
desk-till-price-moved = Цены изменились: игроку назвали { $before }, теперь выходит { $amount }.
desk-till-phase-passed = Цену называли в другой фазе (цикл { $cycle }, { $phase }).
desk-till-account-moved = Изменился счёт: теперь { $account }, а не { $before }.
desk-till-retired = { $senator } больше не в игре.
desk-till-battle = После продажи легионы вступят в битву: { $province }.
desk-till-too-few = Монет дали { $tendered }, а нужно { $amount }.
desk-till-not-coins = Это не число монет.
desk-till-confirm = Ничего не списано: чтобы подтвердить, нажмите ещё раз.
desk-till-confirm-take = Подтвердить и принять { $amount }
desk-till-withdrawn = Эта продажа не прошла, ничего не списано.
desk-till-gone-sold = Эта корзина уже продана: { $amount }, запись { $entry }, { $operator }. Второй раз ничего не списано.
desk-till-gone-parked = Эта корзина отложена.
desk-till-gone-taken = Эта корзина перешла на другую кассу.
desk-till-recent = Последние продажи
desk-till-sale-entry = Запись { $entry }
desk-till-sale-amended = потом исправлена
desk-till-sale-cancelled = потом отменена
desk-till-confirm-key = Подтвердить (F9)

## The window

desk-tab-ask = Вопрос (F2)
desk-tab-planner = План похода (F3)
desk-ask-welcome = Наберите несколько слов или выберите вопрос стрелками ↑ и ↓.
desk-ask-choose = Выберите слева стрелками ↑ и ↓; Enter берёт первый.
desk-ask-to-till = В кассу (Enter)
desk-ask-sell-now = Продать сразу (Ctrl+Enter)
desk-ask-sell-for = Продать сразу за { $amount } (Ctrl+Enter)
desk-till-title-key = Касса (F4)
desk-till-take = Продать (F9)
desk-till-take-anyway = Всё равно продать
desk-till-park-key = Отложить (F8)
desk-till-parked-count = Отложено: { $count } (F7)
