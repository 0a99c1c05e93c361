## Refusals by the rules

rome-refusal-wrong_phase = Это делается в фазе «{ $needed }», а сейчас — «{ $now }».
rome-refusal-in_battle = Отряд { $unit } участвует в незавершённой битве ({ $province }).
rome-refusal-in_battle-supply = Платить за легион { $unit } поздно: он уже в битве ({ $province }).
rome-refusal-turn_spent = Отряд { $unit } уже потратил ход на нападение или грабёж.
rome-refusal-battle_open = Фазу нельзя закончить, пока идёт битва: { $provinces }.
rome-refusal-battle_open-begun = В провинции { $province } партия уже началась, и вступить в битву нельзя.
rome-refusal-battle_open-third = В битве за провинцию { $province } оказалась бы третья сторона. Сначала завершите битву.
rome-refusal-already_built = В провинции { $province } в этот ход уже строили.
rome-refusal-already_raised = В провинции { $province } в этот ход уже собрали легион.
rome-refusal-not_owner = Провинция { $province } не принадлежит Риму.
rome-refusal-already_has = В провинции { $province } уже есть { $what ->
    [road] дорога
   *[fort] укрепление
}.
rome-refusal-max_level = Провинция { $province } уже достигла высшего уровня: { $level }.
rome-refusal-not_aedile = Собирать легионы могут только эдилы, а { $senator } — не эдил.
rome-refusal-no_quota = В этом цикле Сенат больше не утвердил ни одного легиона.
rome-refusal-not_home = Легионы собирают только в исконных провинциях Рима, а { $province } к ним не относится.
rome-refusal-not_consul = Легионами командуют только консулы, а { $senator } — не консул.
rome-refusal-already_supplied = Снабжение легиона { $unit } в этом цикле уже оплачено.
rome-refusal-unsupplied = Снабжение легиона { $unit } не оплачено, и он не подчиняется приказам.
rome-refusal-too_far = У отряда { $unit } вышло бы переходов за ход: { $steps }. Можно 3: в провинции { $province } нет дороги.
rome-refusal-too_far-roads = У отряда { $unit } вышло бы переходов за ход: { $steps }. Даже по дорогам можно только 5.
rome-refusal-too_far-sea = У отряда { $unit } вышло бы переходов за ход: { $steps }. Можно 3, и море занимает 2 из них.
rome-refusal-too_far-start = У отряда { $unit } вышло бы переходов за ход: { $steps }. Можно 3: не весь путь с начала хода идёт по дорогам.
rome-refusal-mountains = Между провинциями { $province } и { $other } — горы.
rome-refusal-not_adjacent = Между провинциями { $province } и { $other } нет ни границы, ни морского пути.
rome-refusal-blocked_by_enemy = В провинции { $province } стоит противник, и пройти дальше нельзя.
rome-refusal-disloyal = Легион { $unit } не подчиняется приказам: его лояльность { $loyalty }, ниже −3.
rome-refusal-no_commander = У легиона { $unit } нет командующего.
rome-refusal-not_plunderable = Провинция { $province } не захвачена стороной этого легиона.
rome-refusal-not_plunderable-early = Провинция { $province } только что захвачена. Разграбить её можно в цикле { $cycle }.
rome-refusal-not_plunderable-late = Провинцию { $province } можно было разграбить только в цикле { $cycle }.
rome-refusal-not_plunderable-barbarians = Варвары грабят только захваченные у Рима провинции, а { $province } не из их числа.
rome-refusal-nothing_to_plunder = В провинции { $province } нечего грабить.
rome-refusal-already_moved = Грабёж занимает весь ход, а легион { $unit } уже перемещался.
rome-refusal-retreat_owed = Сначала должны отступить легионы без снабжения: { $units }.
rome-refusal-bad_retreat-not_owed = Отряд { $unit } не должен отступать.
rome-refusal-bad_retreat-lots = Отряд { $unit } отступает только после жребия.
rome-refusal-bad_retreat-far = Отступают только через одну сухопутную границу, а { $province } не граничит с местом битвы.
rome-refusal-bad_retreat-enemy = В провинции { $province } стоит противник.
rome-refusal-bad_retreat-attacked = Из провинции { $province } в этот ход нападал противник.
rome-refusal-lot_seen = Жребий отряда { $unit } уже брошен: он { $disbanded ->
    [yes] расформирован
   *[no] уцелел
}. Изменить это — значит перебросить.
rome-refusal-lot_seen-spared = Жребий отряда { $unit } уже известен, и результат без него среди повреждённых — всё равно что переброс.
rome-refusal-lot_seen-elsewhere = Жребий отряда { $unit } из записи { $entry } был отменён: тогда он { $disbanded ->
    [yes] не уцелел
   *[no] уцелел
}. Новый жребий для него — это переброс.
rome-refusal-rebel_legion = Легион { $unit } — мятежный, а { $senator } не из этих мятежников.
rome-refusal-nobody_follows = { $senator } не найдёт сторонников: за ним пойдёт только легион с лояльностью выше +4.
rome-refusal-no_funds = На счёте «{ $account }» не хватает { $short }.

## Orders that make no sense

rome-input-id-taken = Обозначение «{ $word }» уже занято.
rome-input-not-a-legion = { $unit } — варварский отряд: у него нет снабжения, командующего и лояльности.
rome-input-unit-twice = Отряд { $unit } назван дважды.
rome-input-same-account = Нельзя перевести деньги на тот же самый счёт.
rome-input-same-province = Для границы нужны две разные провинции.
rome-input-not-in-office = { $senator } не занимает должность «{ $office }».
rome-input-loyal-to-nobody = У легиона { $unit } нет командующего, а лояльность бывает только к нему. Сначала назначьте его.
rome-input-already-allied = Стороны «{ $faction }» и «{ $other }» и так не враждуют.
rome-input-not-allied = Стороны «{ $faction }» и «{ $other }» не в союзе.
rome-input-not-rebels = «{ $faction }» — не римские мятежники.
rome-input-bad-colour = Цвет записывается как #rrggbb, а не «{ $word }».
rome-input-level-too-low = Уровень не может быть ниже { $level }.
rome-input-nothing-to-set = Ничего не изменено. Укажите хотя бы один из ключей: { $keys }.
rome-input-no-battle = В провинции { $province } сейчас нет битвы.
rome-input-result-entered = Итог битвы за провинцию { $province } уже внесён. Чтобы изменить его, отмените или исправьте ту запись.
rome-input-no-lot-owed = Отряд { $unit } не ждёт жребия.
rome-input-did-not-fight = Отряд { $unit } не участвовал в этой битве.
rome-input-damaged-count = { $side }: по потерям повреждённых отрядов должно быть { $due }, а названо { $named }.
rome-input-too-many-left = { $side }: шашек было { $pieces }, и остаться { $left } не может.
rome-input-override-the-batch = Причину override укажите для всего набора приказов, а не для одного из них.

## Remarks

rome-remark-unknown-office = Должность «{ $office }» по правилам ничего не даёт. Может быть, «{ $guess }»?
rome-remark-chance = Вероятность, что отряд { $unit } расформируют, — { $percent }%.
rome-remark-pays-enemy = Казна Рима заплатит за врага: { $units }.
rome-remark-damage = { $side }: { $lost ->
    [one] потеряна { $lost } шашка
    [few] потеряны { $lost } шашки
   *[other] потеряно { $lost } шашек
} — { $units ->
    [one] повреждён { $units } отряд
   *[other] повреждены { $units } отряда
}, по одному за каждые начатые 4.

## Broken invariants

rome-fault-coins = Сумма всех счетов равна { $total }, а должна быть нулём.
rome-fault-enemies = Отряд { $unit } стоит в провинции { $province } вместе с противником, но битвы нет.
rome-fault-stalled = Битву за провинцию { $province } невозможно продолжить.
rome-input-enemies-together = Враждующие отряды не могут идти вместе: { $units }.
rome-remark-drawn = Жребий отряда { $unit } уже бросали, и выпадет то же самое.
rome-remark-winner-has-none = У победителя не осталось шашек. Не перепутаны ли числа?
