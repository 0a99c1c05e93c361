## Refusals

forum-refusal-eliminated = { $state } уже вне игры.
forum-refusal-itself = { $state }: нельзя сделать это с самим собой.
forum-refusal-game_over = Игра окончена.
forum-refusal-no_points = Нужно { $price }, а { $state } располагает только { $held }.
forum-refusal-penniless = { $state }: очков нет.
forum-refusal-rolled_already = { $state }: ролл в этом ходу уже был.
forum-refusal-dice_seen = Этот бросок уже был ({ $shown }, запись { $entry }) и отменён. Другой вместо него — это переброс.
forum-refusal-name_taken = Государство { $name } уже есть.
forum-refusal-colour_reserved = { $colour ->
    [white] Белый цвет
    [black] Чёрный цвет
   *[sea] Цвет океана
} запрещён.
forum-refusal-colour_taken = Этот цвет уже занят: { $state }.
forum-refusal-wasteland = Там пустошь: { $cells }.
forum-refusal-not_neutral = Уже занято: { $cells }.
forum-refusal-not_own = { $state } не владеет этой землёй: { $cells }.
forum-refusal-no_access = Нет доступа: { $cells }.
forum-refusal-no_way = { $place }: с этими очками туда не пройти ни по нейтральной земле, ни морем.
forum-refusal-none_left = Нейтральной земли там не осталось.
forum-refusal-nothing_to_take = { $state }: на очки этого хода нейтральной земли не достать.
forum-refusal-no_cells = Таких клеток нет.
forum-refusal-too_close = Нельзя основать государство вплотную к другому ({ $state }), если землю не даровали.
forum-refusal-too_few_players = Игра начинается, когда игроков хотя бы { $needed }.
forum-refusal-allied = { $state } и { $other } — союзники.
forum-refusal-not_allied = { $state } и { $other } не союзники.
forum-refusal-too_many_allies = { $state }: союзников уже { $limit }, больше нельзя.
forum-refusal-at_war = { $state } и { $other } воюют.
forum-refusal-not_at_war = { $state } и { $other } не воюют.
forum-refusal-never_fought = Репарации бывают только за войну, а { $state } и { $other } не воевали.
forum-refusal-vassal = { $state } — вассал и не может начать войну.
forum-refusal-own_vassal = { $state } — вассал этого государства.
forum-refusal-has_lord = { $state } уже вассал; сюзерен — { $other }.
forum-refusal-not_vassal = { $state } не сюзерен государства { $other }.
forum-refusal-built_already = Там уже есть { $what }.
forum-refusal-inland = { $cells }: это не побережье.
forum-refusal-no_building = { $state }: там нет подходящей постройки ({ $what }).
forum-refusal-which_building = { $state }: таких построек несколько ({ $what }). Укажите клетку.
forum-refusal-not_working = { $state }: нужна действующая постройка — { $what }.
forum-refusal-upgrade_limit = Предел улучшений завода — { $limit }{ $limit ->
    [3] , пока нет исследовательского центра
   *[other] {""}
}.
forum-refusal-port_stays = Порт нельзя закрыть, продать или разрушить.
forum-refusal-no_weapon = { $state }: нет такого оружия ({ $weapon }).
forum-refusal-too_many_cells = { $weapon }: не больше { $limit } клеток.
forum-refusal-own_cells = Под удар попадают свои клетки.
forum-refusal-one_enemy = Это оружие бьёт по клеткам одного противника.
forum-refusal-scattered = ЯО бьёт по клеткам в одном месте.
forum-refusal-antimatter_stays = АО передавать нельзя.
forum-refusal-no_pair = { $state }: в этом ходу не выпал дабл.
forum-refusal-gift_too_large = Передать можно не больше половины клеток: { $limit }.
forum-refusal-gift_too_soon = Следующая передача земли между ними — на ходу { $turn }.
forum-refusal-missiles_locked = Ракеты доступны с хода { $turn } или когда кончится нейтральная земля.
forum-refusal-salvo_fired = { $state }: залп в этом ходу уже был. Действителен только первый.

## Remarks

forum-remark-no-founding-roll = Номер поста не указан, так что ролла ещё не было.
forum-remark-no-flag = У государства нет флага или картинки.
forum-remark-capitals = Капс допустим только для аббревиатур.
forum-remark-colour-of-wasteland = Этот цвет похож на пустошь.
forum-remark-colour-similar = Цвет похож на чужой: { $state }.
forum-remark-crossing = Переправа вне морских путей стоит { $toll }.
forum-remark-overflow = { $place }: доступные клетки кончились, остаток взят рядом.
forum-remark-fewer = Запрошено { $asked }, а очков и доступа хватает на { $taken }.
forum-remark-smaller-stake = Заявлена ставка { $asked }, а есть только { $staked }.
forum-remark-no-front = { $state } пока вне досягаемости: сейчас победа не дала бы земли.
forum-remark-corridor = Коридор уже двух клеток: { $cells }.
forum-remark-dice-sealed = Консоль бросит { $count }d6.
forum-remark-wasted-already = Уже заражено: { $cells }.

## Orders that make no sense

forum-input-colour = «{ $word }» — не цвет. Укажите название, HEX (#c03020) или RGB (192, 48, 32).
forum-input-no-dice = В этой игре роллят номером поста, а не кубиками.
forum-input-dice-count = Нужно кубиков: { $count }.
forum-input-no-target = Укажите государство, место или клетки для удара.
forum-input-owned-wasteland = У пустоши нет владельца. Укажите либо государство, либо waste=yes.
forum-input-not-forum = Это не форумная игра.
forum-input-no-post = Пост { $post } не загружен.
forum-input-post-number = «{ $word }» — не номер поста.
forum-input-picture = Не удалось прочитать картинку { $path }.

## Boards and soundness

forum-board-empty = На карте нет клеток.
forum-board-unknown-cells = На карте нет таких клеток: { $cells }.
forum-board-regions-overlap = Эти клетки входят сразу в два региона: { $cells }.
forum-board-inland-ports = Эти порты стоят не на побережье: { $cells }.
forum-board-negative-bonus = Бонус региона не может быть отрицательным: { $regions }.
forum-board-no-regions = На карте нет регионов, поэтому бонусов не будет.
forum-board-bad-position = Сохранённую позицию не удалось прочитать: { $cause }.
forum-fault-ledger = Счёт очков не сходится.
forum-fault-cells = У этих клеток невозможный владелец, или их нет на карте: { $cells }.
forum-fault-relations = Война или договор задвоены либо касаются государства вне игры.
forum-fault-state = { $state }: невозможные очки или оружие.

## Threads

forum-thread-empty = Посты не найдены. Вставьте текст, где каждый пост начинается со строки с №123456789 или No.123456789, либо откройте JSON треда.
forum-thread-broken = JSON треда повреждён: { $cause }.
forum-thread-no-number = У поста { $place } в файле нет годного номера.
forum-thread-not-text = { $path } — не тред: в файле нет текста.
forum-doubt-whose = Чей это пост? Он не отвечает на пост какого-либо государства.
forum-doubt-whose-of = Чей это пост: { $states }?
forum-doubt-trip = { $state } пишет с трипкодом, а в этом посте его нет.
forum-doubt-late = Пост написан до объявления этого хода.
forum-doubt-maybe-roll = Государство не роллило. Это его ролл?
forum-doubt-numbers = Непонятно, сколько: «{ $words }».
forum-doubt-several-states = О каком государстве речь: { $states }?
forum-doubt-no-state = Непонятно, о каком государстве речь: «{ $words }».
forum-doubt-namesakes = «{ $word }» — название нескольких мест: { $ids }.
forum-doubt-several-places = Непонятно, как делить между местами: «{ $words }».
forum-doubt-attack-or-approach = { $state }: это нападение или движение в ту сторону?
forum-doubt-no-building = Непонятно, какая постройка: «{ $words }».
forum-doubt-foreign-building = Чужую постройку можно только захватить или уничтожить ударом: «{ $words }».
forum-doubt-who-agrees = Кто соглашается? Пост отвечает только тому, кто предлагал: «{ $words }».
forum-doubt-no-weapon = Непонятно, какое оружие: «{ $words }».
forum-doubt-no-target = Непонятно, куда удар: «{ $words }».
forum-doubt-hedged = Вопрос, просьба, условие или отрицание: «{ $words }».
forum-doubt-consent = Вассал должен согласиться в своём посте: «{ $words }».
forum-doubt-not-in-game = В этой игре нет такого приказа: «{ $words }».
forum-doubt-unknown-name = Нет места или государства «{ $word }».{ $guess ->
    [none] {""}
   *[other] {" "}Может быть, { $guess }?
}
forum-doubt-split = Несколько приказов сразу требуют все очки.
forum-doubt-founding-name = У нового государства нет названия, или оно слишком длинное.
forum-doubt-founding-colour = { $words ->
    [none] У нового государства не указан цвет.
   *[other] Что за цвет «{ $words }»?
}
forum-doubt-founding-start = { $words ->
    [none] Где старт нового государства?
   *[other] Где на карте «{ $words }»?
}
forum-warning-founding-not-bold = Название, старт и цвет нужно выделять жирным.
forum-warning-order-not-bold = Количество и цель нужно выделять жирным.
forum-warning-wrong-bonus = Указан бонус { $stated }, а на деле { $bonus }.
forum-warning-no-bonus = В ролле не указан бонус (+{ $bonus }).
forum-warning-not-apart = Ролл и бонус нужно указывать раздельно, например 10+3.
forum-warning-roll-on-host = Ролл на пост ОПа наказуем.
forum-warning-notice-unlinked = Уведомление о дипломатии должно ссылаться на пост ОПа.
forum-warning-late-roll = Пост { $post } тратил очки до этого ролла. Если роллом был он, отметьте это.
forum-warning-second-roll = Это не первый ролл за ход, он не считается.
forum-warning-taken-earlier = Более ранний пост уже занял: { $cells }.
forum-warning-unspent = Не потрачено очков: { $count }. Что позволяют правила, уйдёт в накопления.
forum-doubt-unread = Есть ли приказ в словах «{ $words }»?
forum-doubt-typed-dice = Похоже, эти кубики напечатаны, а не брошены бордой.
forum-remark-other-way = В той стороне нейтральной земли нет, поэтому взяты другие клетки.
forum-doubt-unplaced = Не понято: «{ $words }».
forum-doubt-no-offer = Этому государству ничего не предлагали: «{ $words }».
forum-doubt-no-attacker = { $state } не нападает, так что ставка начала бы войну.
forum-doubt-maybe-answer = Это ответ на предложение?
forum-doubt-greentext = Цитата или приказ: «{ $words }»?
forum-doubt-second-plan = Пост { $post } уже распорядился всеми очками. Какой из двух в силе?
forum-doubt-header = Здесь есть строка, похожая на заголовок поста, но не по порядку. Сверьте с тредом.
forum-doubt-too-long = Пост слишком длинный: прочитано только начало (слов и знаков: { $words }).
