## The top bar

header-cycle = Цикл { $cycle }
header-ahead = { $number } из 4, затем: { $phase }
header-next = Дальше
header-next-anyway = Всё равно дальше
header-forgotten = Прежде чем закончить фазу:
header-projector = Проектор (F11)
header-orders = Приказы
orders-senate = Сенат
orders-economy = Экономика
orders-war = Война
orders-factions = Стороны
orders-edits = Правка вручную
clock-run = Запустить или остановить часы (F6)
clock-add = +1 мин
clock-take = −1
clock-bell = Время вышло: { $phase }.

## Needs attention

attention-title = Требует внимания
attention-nothing = ничего
attention-handed = { $collected ->
    [yes] Получено
   *[no] Выдано
} { $amount }: { $account }.
attention-tick = Нажмите, когда монеты переданы
concern-withdrawal = { $province }: отход { $units }
concern-muster = Битва: { $province }
concern-board = { $province }: ждём итог
concern-lots = { $province }: жребий { $units }
concern-retreat = { $province }: отступление { $units }
concern-debts = Выдать всего { $amount } (выплат: { $count })
concern-debts-to-collect = Забрать всего { $amount } (доплат: { $count })
concern-unpaid = { $count ->
    [one] { $count } легион
    [few] { $count } легиона
   *[other] { $count } легионов
} без снабжения
concern-quota = Можно собрать ещё { $count ->
    [one] { $count } легион
    [few] { $count } легиона
   *[other] { $count } легионов
}
concern-draft-sitting = Решения Сената не утверждены
concern-draft-prices = Новые цены не установлены
concern-draft-rulings = Новые трактовки не введены
concern-no-aedile = Нет эдила
concern-no-commander = Без командующего: { $units }
concern-plunder = { $province }: грабёж только в этом цикле, +{ $amount }
concern-mutiny = { $now ->
    [yes] Не подчиняются или на грани
   *[no] На грани неповиновения
}: { $units }
concern-rebellion = { $now ->
    [yes] Готовы к мятежу
   *[no] Близки к мятежу
}: { $units }

## The map

legend-supply = { $price }: в границах Рима или по дороге
legend-supply_far = { $price }: на чужой земле
legend-can-build = Ещё можно строить
legend-cannot-build = В этом цикле больше нельзя
legend-level = Уровень { $level }
overlay-ownership = Владения
overlay-development = Развитие
overlay-supply = Цена снабжения
overlay-building = Где строить
map-zoom-in = Приблизить (+)
map-zoom-out = Отдалить (−)
map-home = Исконные провинции Рима
map-whole = Вся карта
march-steps = Переходов: { $steps } из { $allowed }
march-fare = За перевозку платит { $payers }
march-for = { $by } (счёт: { $account })
march-takes = Захват: { $provinces }
march-battle = Будет битва

## The inspector

inspector-hint = Щёлкните провинцию, чтобы строить в ней. Чтобы пойти, щёлкните фишку, затем подсвеченную провинцию — или перетащите фишку. Shift или двойной щелчок берёт всю армию. Светлая фишка — легион без снабжения.
inspector-whole-log = Весь журнал
inspector-nobody = Ничья
inspector-owner = { $owner }{ $home ->
    [yes] {" "}· исконная провинция Рима
   *[no] {""}
}
inspector-structures = Уровень { $level }{ $road ->
    [yes] {" "}· дорога
   *[no] {""}
}{ $fort ->
    [yes] {" "}· укрепление
   *[no] {""}
}
inspector-goods = Товар: { $goods }{ $producing ->
    [yes] {""}
   *[no] {" "}(не в этом цикле)
}
inspector-supply = Снабжение здесь: { $price }{ $near ->
    [yes] {""}
   *[no] , нет дороги в Рим
}
inspector-captured = Захвачена в цикле { $cycle }; добыча: { $loot }
inspector-to-battle = Перейти к битве
inspector-stack = Выбрать здешние отряды
inspector-build-level = Поднять уровень
inspector-build-road = Построить дорогу
inspector-build-fort = Построить укрепление
inspector-legion = Легион (−1 уровень)
inspector-legion_lowest = Легион (без товара)
inspector-edit = Править
inspector-border = Границы
inspector-disband = Распустить
inspector-path = Свой путь
inspector-units = { $legion ->
    [yes] Легион
   *[no] Отряд
}{ $count ->
    [1] {""}
   *[other] ы
} { $units }
inspector-where = { $faction } · провинция { $province }
inspector-legion-line = { $unit }: { $commander }{ $published ->
    [yes] , лояльность { $loyalty }
   *[no] {""}
}, { $paid ->
    [yes] снабжён
   *[no] без снабжения
}
inspector-show-loyalty = Показать лояльность
inspector-loyalty = { $unit }: лояльность { $loyalty }
inspector-band = { $unit }: сделано переходов — { $steps }
inspector-no-commander = без командующего
inspector-destination = Куда идти…
inspector-route = { $province } · { $steps ->
    [one] { $steps } переход
    [few] { $steps } перехода
   *[other] { $steps } переходов
}
inspector-go = Идти

## Legions

legions-legion = Легион
legions-supply = Снабжение
legions-paid = оплатил { $by }
legions-unpaid = не оплачено, цена { $price }
legions-defiant = { $loyalty }, пойдёт против Сената
legions-disobedient = { $loyalty }, не подчиняется
legions-pay-count = { $count ->
    [0] Платить больше не за кого
   *[other] Оплатить всех неоплаченных ({ $count })
}
legions-pay-selected = Оплатить выбранные ({ $count })
legions-selected = Выбранные легионы
legions-reason = Почему меняется лояльность: подарки…
legions-usual-reason = решение организатора
pay-enemy-anyway = Всё равно заплатить за врага
legions-sway-up = Лояльность +1
legions-sway-down = Лояльность −1
legions-on-map = На карте
legions-history = История лояльности{ $count ->
    [0] {""}
   *[other] : { $units }
}
legions-change = { $change }, стало { $loyalty }

## The Senate

sitting-quota = Новых легионов
sitting-quota-now = сейчас квота: { $quota }
sitting-other-office = Другая должность
sitting-commands = Выберите легионы, затем нового командующего.
sitting-give-to = Кому передать…
sitting-lapsed = Не консул. Легион остаётся за ним, пока его не передадут другому.
sitting-enact = Утвердить
sitting-discard = Сбросить изменения
members-title = Сенаторы
members-find = Найти по имени или должности
members-new = Имя нового сенатора
members-retired = вышел из игры
members-statement = Выписка по счёту
civil-war-title = Гражданская война
civil-war-private = Только для организаторов. Пока мятеж не поднят, ничего не меняется.
civil-war-name = Название мятежников
civil-war-would = Как поступит
civil-war-follows = пойдёт за ним
civil-war-stays = останется с Римом

## The Treasury

treasury-statement = { $account } (в начале игры: { $opening })
treasury-whole-statement = И ранние строки
treasury-purpose = За что
treasury-arithmetic = Расчёт
treasury-aediles = Эдилы
treasury-all-cycles = Все циклы
treasury-for-state = За казну
treasury-for-himself = За себя
treasury-for-others = За других
treasury-spent = Потрачено
treasury-saved = Сэкономлено
treasury-cash-box = Ящик с монетами
treasury-payouts = Выплаты, возвраты и доплаты
treasury-handed = Сделано
treasury-to = С кем
treasury-waiting = ещё нет
treasury-untick = Снять отметку
treasury-production = Производство
treasury-this-cycle = В этом цикле
treasury-produces = производит
treasury-idle = не производит
treasury-published = В правилах
treasury-was = сейчас { $price }
treasury-set-prices = Установить эти цены
treasury-prices-note = Эдил платит цену ÷ 1,5. Округление вверх и то, что прошлые записи не пересчитываются, — наши решения.

## Settings

settings-rulings = Трактовки правил
settings-apply = Ввести в действие
settings-allies = Союзники
settings-hall = Часы и тайны
settings-export = Выгрузка
settings-minutes = Минут на фазу
settings-reset-clock = Сбросить часы этой фазы
settings-secrecy = Что видят игроки
settings-publish = Показывать лояльность легионов
settings-lots = Честный жребий
settings-lots-note = Каждый жребий вычисляется из секретного ключа. Его отпечаток (ниже) напечатан в правилах для игроков. После игры раскройте ключ, и любой проверит все жребии: senate verify ИГРА --seed КЛЮЧ
settings-reveal = Раскрыть ключ жребия
settings-reveal-warning = Кто увидит ключ, сможет предсказать все будущие жребии. Раскрытие записывается, и проверка жребиев его покажет.
settings-reveal-anyway = Игра окончена, раскрыть
rulings-book = В правилах: { $text }
rulings-ours = По умолчанию: { $text }
field-transfer-to = Кому
field-ruling-name = Настройка
field-found-name = Название
field-set_faction-name = Название
field-set_province-name = Название
field-rebel-name = Название мятежников
field-rebel-faction = Краткий код
field-found-faction = Краткий код
field-enrol-senator = Краткий код
field-raise-unit = Номер
field-muster-unit = Подпись фишки
