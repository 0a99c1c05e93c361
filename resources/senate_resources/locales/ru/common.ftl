## Words that every game uses

word-yes = да
word-no = нет
word-unset = не задано
coins-cost = Принять { $amount }
coins-payout = Выдать { $amount }
coins-collect = Забрать { $amount }
coins-refund = Вернуть { $amount }
table-provinces = Провинции
table-units = Отряды
table-accounts = Счета
table-prices = Цены
table-battles = Битвы
table-log = Журнал

## Telling the log

log-undo = Отменена запись { $entry }:
log-redo = Возвращена запись { $entry }:
log-amend = Исправлена запись { $entry }{ $later ->
    [0] {""}
    [one] {" "}и ещё { $later } после неё
   *[other] {" "}и ещё { $later } после неё
}:
log-struck = Вычеркнута.
log-undone = отменена
log-override = вопреки правилам: { $reason }
log-by-hand = правка вручную
log-waived = Вопреки правилу: { $refusal }

## Amendments

amend-was = Запись { $entry }, было: { $told }
amend-becomes = Станет: { $told }
amend-revision = Запись { $entry } ({ $fate }): { $told } — { $effect }
amend-fate-changed = исход меняется
amend-fate-conflict = получила бы отказ
amend-fate-dropped = вычёркивается
amend-fate-kept = остаётся вопреки правилам
amend-cost-changes = Стоит { $after } вместо { $before }.
amend-payout-changes = Выплата { $after } вместо { $before }.
amend-otherwise = Часть последствий отпадает.
amend-difference = { $account } { $change }
amend-cash = у ящика с монетами: { $correction }
amend-coins = Счета меняются: { $differences }.
amend-cards = Перепечатать карточки: { $units }.
amend-kept-reason = оставлено при исправлении записи { $entry }

## Fields of orders and columns of tables

field-override = Причина решения вопреки правилам
field-entry = №
field-time = Время
field-operator = Оператор
field-event = Что произошло
field-cost = Принято
field-payout = Выдано
field-subject = Жребий
field-matches = Совпадает
field-text = Текст
field-first = Первыми ходят
field-senator = Сенатор
field-office = Должность
field-legions = Легионов
field-units = Отряды
field-unit = Отряд
field-commander = Командующий
field-name = Имя
field-item = Статья
field-amount = Сумма
field-from = От кого
field-to = Куда
field-reason = Причина
field-what = Что
field-province = Провинция
field-by = Платит
field-for = За чей счёт
field-path = Путь
field-change = Изменение
field-faction = Сторона
field-outcome = Исход
field-with = С кем
field-kind = Род
field-colour = Цвет
field-owner = Владелец
field-home = Исконная
field-level = Уровень
field-road = Дорога
field-fort = Укрепление
field-goods = Товар
field-producing = Производит товар
field-built = В этом цикле строили
field-raised = В этом цикле собирали легион
field-bounty_paid = Награда выплачена
field-captured_in = Захвачена в цикле
field-supplied = Снабжён
field-steps = Сделано переходов
field-spent = Ход потрачен
field-cycle = Цикл
field-phase = Фаза
field-quota = Квота легионов
field-account = Счёт
field-balance = Остаток
field-other = Другая провинция
field-link = Связь
field-length = Длина
field-value = Значение
field-attacker_pieces = Шашек у нападающих
field-defender_pieces = Шашек у обороны
field-winner = Победитель
field-attacker_left = Осталось у нападающих
field-defender_left = Осталось у обороны
field-damaged = Повреждены
field-redraw = Перебросить
field-loyalty = Лояльность
field-list_price = Цена
field-aedile_price = Для эдила
field-stage = Этап

## Coins owed either way

debt-payout = Выдать { $amount }: { $account }
debt-refund = Вернуть { $amount }: { $account }
debt-collect = Забрать { $amount }: { $account }
debt-for-change = Запись { $entry } отменяли или исправляли: { $what }
debt-for-cancelled-payout = Выдано по записи { $entry }, а её отменяли или исправляли: { $what }
