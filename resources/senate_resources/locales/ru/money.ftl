## The pay-out list

debt-for-grant = { $what }
debt-by-law = { $what }, по закону «{ $law }»
debt-for-short = Недоплата в кассе, запись { $entry }: { $what }
payouts-total = { $purse ->
    [state] Монеты казны
   *[bank] Ящик
}: { $ways ->
    [out] выдать { $out }
    [back] забрать { $back }
   *[both] выдать { $out }, забрать { $back }
}.
payouts-find = Найти имя; Enter — отметить
payouts-keys = Щелчок по квадратику или пробел отмечает строку.
payouts-print = Печать
payouts-tick-all = Отметить все
payouts-tick-count = Отметить все ({ $count })
payouts-ticked = Отмечено — { $what }.
payouts-ticked-rows = Отмечено строк: { $count }.
payouts-found-several = Под «{ $typed }» подходит несколько имён. Допишите имя или щёлкните квадратик.
payouts-found-settled = «{ $typed }»: всё уже отмечено.
payouts-found-nobody = В списке нет имени «{ $typed }».

## The cash box

box-more = В ящике должно быть на { $coins } больше
box-less = В ящике должно быть на { $coins } меньше
box-same = В ящике должно быть столько же
box-note = По сравнению с началом игры. Неотмеченное не считается. Монеты относятся к циклу своей записи.
box-before = Было
box-taken = + Принято
box-handed = − Выдано
box-after = = Стало

## Pay day

pay-title = Выплаты и налоги
pay-what = Что
pay-give = Выплатить
pay-take = Собрать налог или штраф
pay-each = По сколько
pay-names = Поимённо
pay-any-office = не важно
pay-any-party = не важно
pay-purse = Счёт
pay-when = Когда
pay-now = Сейчас
pay-each-cycle = В начале каждого цикла
pay-label-hint = необязательно
pay-clear = Очистить
pay-set-stipend = Назначить на каждый цикл
pay-balance-now = Сейчас
pay-balance-after = Станет
pay-senators = { $count } { $count ->
    [one] сенатор
    [few] сенатора
   *[other] сенаторов
}
pay-how-much = Выбрано: { $whom }. Введите сумму.
pay-give-summary = { $whom } × { $each } = { $total } из { $purse ->
    [state] казны
   *[bank] банка
}.
pay-take-summary = { $whom } × { $each } = { $total } в { $purse ->
    [state] казну
   *[bank] банк
}.
pay-from-next-cycle = Впервые — в начале следующего цикла, для тех, кто тогда подойдёт под условия.
pay-unknown-name = Непонятно, какой это сенатор: «{ $typed }».
pay-replaces = Прежние условия «{ $stipend }» будут заменены.
pay-unnamed = { $tax ->
    [yes] Налог
   *[no] Жалованье
} { $number }
stipends-title = В начале каждого цикла
stipends-terms = Условия
stipends-total = Всего
stipends-end = Прекратить
statement-grants = { $whom } × { $each }
rome-why-governor = { $levels } × { $rate }, за каждый уровень его провинции

## Wares and goods

wares-title = Ваши товары
wares-name-hint = Храм, игры, взятка…
wares-add = Добавить
wares-save = Сохранить
wares-relist = Вернуть в продажу
wares-unlist = Снять с продажи
wares-cancel = Отмена
wares-name-taken = Такой товар уже есть. Чтобы изменить его, щёлкните его строку.
wares-aedile-pays = Эдилу: { $amount }
wares-off-sale = { $name } (не продаётся)
wares-sold = Продано
wares-sales = Кто что купил
wares-buyer = Кто
wares-bought = Что и где
goods-quantity = Сколько
goods-governor-income = Его доход

## History and the debrief

history-paid-by = Кто платил
payer-through = { $account } ({ $by })
payers-named = { $payers }
payers = { $count } { $count ->
    [one] плательщик
    [few] плательщика
   *[other] плательщиков
}
debrief-spent-wares = Прочие товары
fortunes-title = Сенаторы
fortunes-rich = Кто разбогател
fortunes-rich-note = Остаток, заданный вручную, считается начальным.
fortunes-began = Было
fortunes-now = Стало
fortunes-gain = Разница
fortunes-builders = Кто строил
fortunes-builders-note = По тому, кто вносил монеты, с любого счёта.
fortunes-level = Уровни
fortunes-road = Дороги
fortunes-fort = Укрепл.
fortunes-wares = Товары
fortunes-spent = Сумма
fortunes-own = Из своих
