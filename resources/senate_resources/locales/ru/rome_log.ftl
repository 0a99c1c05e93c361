## What happened

fact-rome-cycle_began = Начался цикл { $cycle }.
fact-rome-phase_began = Фаза: { $phase }.
fact-rome-initiative_set = Первыми ходят { $first ->
    [romans] римляне
   *[barbarians] варвары
}{ $from_next_cycle ->
    [yes] {" "}— со следующего цикла
   *[no] {""}
}.
fact-rome-cycle_set = Теперь идёт цикл { $cycle }.
fact-rome-noted = Заметка: { $text }
fact-rome-ruling_set = Изменено решение организаторов. { $name }: { $value }.
fact-rome-price_set = Новая цена. { $item }: { $amount } вместо { $before }.
fact-rome-senator_enrolled = Новый сенатор: { $name }.
fact-rome-senator_renamed = { $before } теперь зовётся { $name }.
fact-rome-senator_retired = { $senator } { $retired ->
    [yes] выходит из игры
   *[no] возвращается в игру
}.
fact-rome-appointed = { $senator } — теперь { $office }.
fact-rome-dismissed = { $senator } — больше не { $office }.
fact-rome-quota_approved = Сенат утверждает сбор { $legions ->
    [one] { $legions } легиона
   *[other] { $legions } легионов
}.
fact-rome-quota_set = Квота легионов теперь { $quota }.
fact-rome-faction_founded = Новая сторона: { $name }.
fact-rome-faction_restyled = Изменена сторона «{ $name }».
fact-rome-allied = Заключён союз: { $faction } и { $other }.
fact-rome-alliance_broken = Союз разорван: { $faction } и { $other } снова враги.
fact-rome-rebelled = { $commander } поднимает мятеж против Сената. За ним идут легионы: { $units }.
fact-rome-rebelled-alone = { $commander } поднимает мятеж против Сената. Ни один легион за ним не идёт.
fact-rome-faction_merged = Гражданская война окончена { $outcome ->
    [amnesty] амнистией
   *[victory] победой мятежников
}: { $faction } и { $into } снова едины.
fact-rome-built = { $province }: { $what ->
    [level] уровень развития поднят до { $level }
    [road] построена дорога
   *[fort] построено укрепление
}.
fact-rome-captured = Провинция { $province } захвачена, новый владелец — { $faction }.
fact-rome-plundered = { $province }: разграбление, отряд { $unit } ({ $faction }).
fact-rome-goods_set = { $province } производит: { $goods }.
fact-rome-province_renamed = Провинция { $before } теперь называется { $name }.
fact-rome-border_set = { $province } и { $other }: { $link ->
    [land] сухопутная граница
    [mountains] горы
    [sea] морской путь длиной { $length }
   *[none] связи нет
}.
fact-rome-legion_raised = В провинции { $province } собран легион { $unit }; { $producing ->
    [yes] её уровень снижен до { $level }
   *[no] товаров в этом цикле она не даёт
}.
fact-rome-mustered = В провинции { $province } появился отряд { $unit } ({ $faction }).
fact-rome-disbanded = Отряд { $unit } расформирован{ $cause ->
    [lot] {" "}по жребию
    [cornered] : отступать некуда
   *[decree] {" "}по решению Сената
}.
fact-rome-assigned = { $commander } принимает командование: { $units }.
fact-rome-relieved = Без командующего остаются: { $units }.
fact-rome-supplied = { $by } оплачивает снабжение: { $units }.
fact-rome-loyalty_changed = Легион { $unit }: лояльность была { $before }, стала { $loyalty } — { $cause }.
fact-rome-marched = { $units }: переход в провинцию { $goal }{ $stops ->
    [0] {""}
   *[other] {" "}(по пути: { $passed })
}.
fact-rome-unit_named = Отряд { $unit } получает имя «{ $name }».
fact-rome-battle_opened = Битва за провинцию { $province }: нападают — { $attacker }, обороняются — { $defender }.
fact-rome-battle_joined = { $faction }: вступление в битву за провинцию { $province } на стороне { $side ->
    [attacker] нападающих
   *[defender] обороны
}.
fact-rome-play_began = { $province }: шашек { $attacker_pieces } против { $defender_pieces }.
fact-rome-result_entered = { $province }: { $winner ->
    [attacker] победа нападающих
    [defender] победа обороны
   *[draw] ничья
}. Осталось шашек: у нападающих { $attacker_left }, у обороны { $defender_left }.
fact-rome-lot_settled = Жребий { $unit }{ $by_hand ->
    [yes] {" "}(вручную)
   *[no] {""}
}: { $disbanded ->
    [yes] не уцелел
   *[no] уцелел
}.
fact-rome-lot_set_aside = Прежний жребий отряда { $unit } не в счёт.
fact-rome-retreated = Отряд { $unit } отступает в провинцию { $to }.
fact-rome-battle_closed = Битва за провинцию { $province } окончена.
rome-lot-drawn = Выпало { $value } из { $sides }; расформирование — при { $threshold } и меньше.
rome-value-set = { $thing }. { $field }: { $value }.
rome-loyalty-victory = победа
rome-loyalty-defeat = поражение
rome-loyalty-capture = захват провинции
rome-loyalty-plunder = грабёж
rome-loyalty-unpaid = остался без снабжения
rome-loyalty-organisers = решение организаторов

## Payments and their arithmetic

rome-receipt-bought = { $what }: { $amount } ({ $why }). За счёт: { $account }.
rome-receipt-paid-out = { $what }: { $amount } ({ $why }). Получает: { $account }.
rome-receipt-transferred = { $what }: { $amount }.
rome-purpose-level = Уровень развития, { $province }
rome-purpose-road = Дорога, { $province }
rome-purpose-fort = Укрепление, { $province }
rome-purpose-legion = Сбор легиона { $unit }, { $province }
rome-purpose-legion_lowest = Сбор легиона { $unit }, { $province }
rome-purpose-sea = Перевозка легиона { $unit } в провинцию { $province }
rome-purpose-supply = Снабжение легиона { $unit }
rome-purpose-supply_far = Снабжение легиона { $unit }
rome-purpose-bounty = Награда, { $province }
rome-purpose-plunder = Грабёж, { $province }
rome-purpose-income = Доход
rome-purpose-transfer = Перевод со счёта «{ $source }» на счёт «{ $target }»{ $noted ->
    [yes] {" "}({ $reason })
   *[no] {""}
}
rome-why-and = { $first }; { $second }
rome-why-list = { $listed }, полная цена
rome-why-aedile = { $listed } ÷ 1,5: { $senator } — эдил
rome-why-rounded-up = с округлением вверх
rome-why-for-another = { $listed }: за другого игрока эдил платит полную цену
rome-why-no-sea-discount = { $listed }: на перевозку морем скидка эдила не действует
rome-why-route = длина пути { $length }
rome-why-far = провинция { $province } не связана дорогой с римской землёй
rome-why-lowest = провинции { $province } некуда снижать уровень
rome-why-plunder = { $worth } ÷ { $divisor }: треть стоимости строений по нынешним ценам, с округлением вниз
rome-why-income = { $levels } × { $rate }, за каждый уровень производящих провинций Рима
rome-why-bounty = за захват варварской провинции
rome-why-transfer = как указано

## Counting checkers

rome-checkers-units = { $units ->
    [one] { $units } отряд
    [few] { $units } отряда
   *[other] { $units } отрядов
} × 4 = { $pieces }
rome-checkers-unpaid = { $units } без снабжения × 2 = { $pieces }
rome-checkers-full = на доске не больше 12
rome-checkers-outnumbered = −{ $pieces }: отрядов { $units } против { $opponents }
rome-checkers-at-least-one = но не меньше 1
rome-checkers-fort = +{ $pieces } за укрепление
rome-checkers-fixed = { $pieces }, как было записано в начале партии
