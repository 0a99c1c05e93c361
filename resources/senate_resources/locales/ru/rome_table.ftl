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
attention-tick = Нажмите, когда монеты выданы
concern-withdrawal = { $province }: отход { $units }
concern-muster = Битва: { $province }
concern-board = { $province }: ждём итог
concern-lots = { $province }: жребий { $units }
concern-retreat = { $province }: отступление { $units }
concern-debt = Выдать { $amount }: { $account }
concern-debts = Не выдано выплат: { $count }, всего { $amount }
concern-unpaid = { $count ->
    [one] { $count } легион
    [few] { $count } легиона
   *[other] { $count } легионов
} без снабжения
concern-quota = Квота не выбрана: { $count ->
    [one] { $count } легион
    [few] { $count } легиона
   *[other] { $count } легионов
}
concern-no-aedile = Нет эдила
concern-no-commander = Без командующего: { $units }
concern-plunder = { $province }: последний цикл для грабежа ({ $amount })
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
