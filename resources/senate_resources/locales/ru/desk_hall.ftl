## Who, which and how many: the questions

desk-topic-legions = Какие легионы и сколько их?
desk-topic-lands = Какие провинции и сколько их?
desk-topic-goods = Что производит провинция?
desk-topic-bought = Кто что купил или построил?
desk-topic-people = Кто есть кто в Сенате?
desk-topic-vote = О чём голосуют?
desk-topic-laws = Какие законы действуют?
desk-topic-turn = Какой сейчас цикл и какая фаза?
desk-topic-news = Что нового?
desk-topic-rule = Что говорят правила?
desk-about-turn-time = Сколько осталось времени?
desk-about-turn-break = Когда перерыв?
desk-about-news-proclaimed = Что объявляли?
desk-about-turn-first = Кто ходит первым?
desk-about-turn-first_next = Кто ходит первым в следующем цикле?
desk-about-turn-next = Какая фаза следующая?
desk-about-turn-speaker = Кто выступает?
desk-about-where-commander = Кто командует легионом?
desk-about-province-owner = Чья это провинция?
desk-about-province-governor = Кто наместник провинции?
desk-about-province-level = Какой у провинции уровень?
desk-about-province-neighbours = С чем граничит провинция?
desk-about-lands-sides = Кто Риму враг и кто союзник?
desk-about-lands-battles = Где идёт бой?
desk-about-legions-gone = Какие отряды распущены?
desk-about-people-offices = Кто на какой должности?
desk-about-people-parties = Какие есть партии?
desk-about-people-governors = Кто наместники?
desk-about-vote-election = Что с выборами?
desk-about-vote-last = Чем кончилось последнее голосование?
desk-about-vote-ayes = Кто голосовал за?
desk-about-vote-noes = Кто голосовал против?
desk-about-vote-abstained = Кто воздержался?
desk-about-vote-mover = Кто внёс предложение?
desk-about-vote-needs = Сколько нужно голосов?
desk-about-laws-all = Какие предложения вносили?
desk-about-laws-open = Что ждёт голосования?
desk-about-laws-failed = Какие предложения отклонены?
desk-about-laws-vetoed = На что наложено вето?
desk-about-laws-repealed = Какие законы отменены?
desk-about-reach-pace = Сколько шагов легион делает за ход?
desk-about-reach-roads = Сколько шагов легион делает по дорогам?
desk-about-army-due = Сколько осталось заплатить за снабжение?
desk-about-buildable-may = Можно ли это там сделать?
desk-about-income-state = Какой доход у казны?
desk-about-balance-most = У кого больше всех денег?
desk-about-balance-least = У кого меньше всех денег?
desk-about-balance-afford = Хватит ли денег?
desk-about-rule-phases = Правило: цикл
desk-about-rule-aedile = Правило: эдил
desk-about-rule-building = Правило: строительство
desk-about-rule-max_level = Правило: предел развития
desk-about-rule-levy = Правило: сбор легионов
desk-about-rule-quota = Правило: квота
desk-about-rule-supply = Правило: снабжение
desk-about-rule-unpaid = Правило: неоплаченный легион
desk-about-rule-home = Правило: римская земля
desk-about-rule-movement = Правило: движение
desk-about-rule-mountains = Правило: горы
desk-about-rule-sea = Правило: море
desk-about-rule-barbarians = Правило: варвары
desk-about-rule-allies = Правило: союзники
desk-about-rule-capture = Правило: захват
desk-about-rule-plunder = Правило: грабёж
desk-about-rule-battle = Правило: бой
desk-about-rule-checkers = Правило: шашки
desk-about-rule-victory = Правило: победа в бою
desk-about-rule-defeat = Правило: поражение в бою
desk-about-rule-draw = Правило: ничья
desk-about-rule-lots = Правило: потери и жребий
desk-about-rule-retreat = Правило: отступление
desk-about-rule-loyalty = Правило: лояльность
desk-about-rule-rebellion = Правило: мятеж
desk-about-rule-command = Правило: командование
desk-about-rule-disbanding = Правило: роспуск легиона
desk-about-rule-voting = Правило: голосование
desk-about-rule-repeal = Правило: отмена закона
desk-about-rule-quorum = Правило: кворум
desk-about-rule-veto = Правило: вето
desk-about-rule-elections = Правило: выборы
desk-about-rule-tie = Правило: равенство голосов
desk-about-rule-offices = Правило: должности
desk-about-rule-parties = Правило: партии
desk-about-rule-governors = Правило: наместники
desk-about-rule-goods = Правило: продукция
desk-about-rule-debt = Правило: долг
desk-about-rule-transfers = Правило: передача денег
desk-about-rule-taxes = Правило: выплаты и налоги
desk-about-rule-rounding = Правило: округление
desk-about-rule-wares = Правило: товары организаторов
desk-about-rule-no_selling = Правило: продажа
desk-about-rule-no_such_thing = Есть ли такое в правилах?
desk-about-rule-no_repairs = Правило: восстановление
desk-about-rule-no_demolition = Правило: снос
desk-about-rule-no_ending = Правило: конец игры

## Conditions and lists

desk-is-road = с дорогой
desk-is-fort = с укреплением
desk-is-level = уровень { $value }
desk-is-ours = у Рима
desk-is-enemy = у врагов
desk-is-faction = { $value }
desk-is-governed = с наместником
desk-is-governor = наместник { $value }
desk-is-good = продукция: { $value }
desk-is-home = в исконных землях
desk-is-producing = дают продукцию
desk-is-captured = захвачены Римом
desk-is-coast = с морским путём
desk-is-battle = идёт бой
desk-is-garrisoned = с легионами
desk-is-invaded = с вражескими отрядами
desk-is-borders = сосед: { $value }
desk-is-anywhere = на всей карте
desk-is-paid = оплачены
desk-is-payer = платил { $value }
desk-is-led = с командующим
desk-is-commander = командует { $value }
desk-is-place = { $value }
desk-is-moved = ходили в этот ход
desk-is-abroad = отрезаны от римской земли
desk-is-rebel = подняли мятеж
desk-is-office = { $value }
desk-is-in_office = на должности
desk-is-party = партия «{ $value }»
desk-is-in_party = в партии
desk-is-present = присутствуют
desk-is-governs = наместники
desk-is-commands = командуют легионами
desk-is-cycle = цикл { $value }
desk-is-structure = постройки
desk-is-decided = уже решённое
desk-is-not = не { $what }
desk-lacks-road = без дороги
desk-lacks-fort = без укрепления
desk-lacks-governed = без наместника
desk-lacks-led = без командующего
desk-lacks-garrisoned = без легионов
desk-lacks-in_party = вне партий
desk-list-provinces = Провинции
desk-list-legions = Легионы
desk-list-units = Отряды
desk-list-disbanded = Распущенные отряды всех сторон
desk-list-senators = Сенаторы
desk-list-parties = Партии
desk-list-offices = Занятые должности
desk-list-governors = Провинции с наместником
desk-list-motions-laws = Действующие законы
desk-list-motions-all = Предложения
desk-list-motions-open = Ждут голосования
desk-list-motions-failed = Отклонённые предложения
desk-list-motions-vetoed = Под вето
desk-list-motions-repealed = Отменённые законы

## Answers

desk-unplaced-words = Не удалось учесть: { $words }.
desk-subject-level = до уровня { $level }
desk-none = нет
desk-listing = { $what }: { $count }.
desk-owner = { $province }. Владелец: { $owner }.
desk-other-lands = Не у Рима ещё { $count }: { $names }
desk-neighbours = { $province }. По суше: { $land }. По морю: { $sea }.
desk-goods-of-rome = Что производят провинции Рима.
desk-makes-nothing = { $province } ничего не производит.
desk-sides = Враги Рима: { $enemies }. Союзники: { $allies }.
desk-pact = В союзе: { $sides }
desk-commands = Легионов у командующих. { $commands }.
desk-units-in = { $provinces }. Всего отрядов: { $count }.
desk-no-office = без должности
desk-quoted = «{ $text }»
desk-figure = { $name } { $count }
desk-of-a-motion = «{ $text }». { $told }.
desk-still-open = Решения ещё нет
desk-no-such-vote = Такого голосования не было.
desk-nothing-in-hand = Сейчас Сенат ничего не рассматривает.
desk-now = Цикл { $cycle }: { $phase }.
desk-next-phase = Дальше: { $phase }.
desk-no-speaker = Председатель никому не давал слова.
desk-speech-left = У оратора осталось { $left }
desk-in-cycle = Цикл { $cycle }. { $text }
desk-no-break = Сейчас перерыва нет. Когда будет следующий, скажут организаторы.
desk-no-news = В последних новостях об этом ничего нет.
desk-latest-news = Последние новости, начиная со свежих.
desk-never-taken = { $province }: владелец не менялся.
desk-deed-bounty = { $province }: провинцию взял { $senator } в цикле { $cycle }.
desk-deed-plunder = { $province }: провинцию разграбил { $senator } в цикле { $cycle }.
desk-deed = { $senator }: { $what } (цикл { $cycle })
desk-deed-priced = { $senator }: { $what }, за { $amount } (цикл { $cycle }, счёт: { $account })
desk-rule-public-purchases = Стройки, сбор и снабжение легионов известны всем. Суммы, переправы и товары организаторов — нет.
desk-steps = Шагов за ход: { $steps }, а если весь путь по дорогам — { $faster }.
desk-together = Всего: { $sum } = { $total }.
desk-supposing = Если место стоянки — { $province }. { $price }
desk-level-reached = { $province }: уровень уже { $level }.
desk-income-of = Казна получает за цикл { $levels } × { $rate } = { $total }, по числу уровней.
desk-till-which-legions = Снабжение на римской земле без скидки: { $amount } за { $count }. Чтобы продать, назовите легионы: снабжение II III.
desk-counted = { $what }{ $narrowed ->
    [yes] {" "}({ $conditions })
   *[no] {""}
}: { $count ->
    [0] нет.
   *[other] { $count }. { $names }.
}
desk-yes-or-no = { $verdict ->
    [yes] Да.
   *[no] Нет.
} { $facts }
desk-afford = { $enough ->
    [yes] Да.
   *[no] Нет.
} { $balance } { $price }
desk-governor = { $province }: { $governed ->
    [yes] наместник — { $senator }.
   *[no] наместника нет.
}
desk-commander = { $led ->
    [yes] Легионом { $unit } командует { $senator }.
   *[no] У { $unit } нет командующего.
}
desk-makes = { $province } производит: { $goods }{ $producing ->
    [yes] {""}
   *[no] , но не в этом цикле
}.
desk-profile = { $senator }: { $offices }; { $party }{ $commands ->
    [yes] ; командует { $units }
   *[no] {""}
}{ $governs ->
    [yes] ; наместник: { $provinces }
   *[no] {""}
}; { $presence ->
    [retired] вышел из игры
    [absent] отсутствует
   *[present] присутствует
}.
desk-vote = «{ $text }». { $told }{ $detailed ->
    [yes] {" "}({ $figures })
   *[no] {""}
}.
desk-side-of-a-vote = { $side ->
    [ayes] За
    [noes] Против
   *[abstained] Воздержались
}: { $count }{ $named ->
    [yes] {" "}({ $names })
   *[no] , поимённо не записаны
}
desk-his-vote = { $senator }: { $side ->
    [ayes] за
    [noes] против
    [abstained] воздержался
   *[unknown] поимённый голос не записан
}
desk-moves-first = Первыми ходят { $side ->
    [romans] римляне
   *[barbarians] варвары
}.
desk-time-left = { $what }: осталось { $left }{ $running ->
    [yes] {""}
   *[no] , часы стоят
}.
desk-purchases = Покупок: { $count }{ $priced ->
    [yes] , всего на { $total }
   *[no] {""}
}. Платили: { $buyers }.
desk-no-purchases = Таких покупок { $public ->
    [yes] в открытых записях нет
   *[no] не было
}.
desk-permitted = { $later ->
    [yes] Да, но не прямо сейчас.
   *[no] Да.
} { $province }: { $what }. { $price }
desk-levels = { $province }, с уровня { $now } до { $level }, за { $cycles ->
    [one] { $cycles } цикл
    [few] { $cycles } цикла
   *[many] { $cycles } циклов
}. { $price }

## Rules that the handout leaves out

desk-law-anyone-builds = Оплатить постройку может любой сенатор.
desk-law-joining = Пока партия не началась, к бою могут присоединиться другие отряды.
desk-law-disbanding = Распустить легион может Сенат. Деньги при этом не возвращают.
desk-law-motions = Принятое предложение остаётся законом, пока его не отменят; отмена не возвращает уже сделанного.
desk-law-tie = При равенстве голосов предложение не проходит. Ничью за последнее место на выборах нужно разрешить до их закрытия.
desk-law-offices = Консулы командуют легионами, эдилы собирают их и покупают со скидкой, трибун накладывает вето. Права прочих должностей определяют организаторы.
desk-law-parties = Сенатор состоит в одной партии или ни в одной. Переход записывают организаторы.
desk-law-governors = У провинции Рима может быть наместник; с потерей провинции он теряет и пост.
desk-law-transfers = Передавать деньги другому сенатору или казне можно в любое время.
desk-law-taxes = Сенат или организаторы могут назначить выплату, налог или штраф. Постоянная выплата повторяется в начале каждого цикла.
desk-law-wares = У товаров организаторов в консоли есть только цена. Что даёт товар, спросите у них.
desk-law-mountains = Нет: через горы не проходят ни отряды, ни дороги.
desk-law-no-selling = Продажи в правилах нет: построенное, собранное и захваченное обратно в деньги не превращается.
desk-law-no-such-thing = В правилах такого нет. Спросите организаторов.
desk-law-no-repairs = Починки в правилах нет: отряд, переживший жребий, снова цел, а разграбленное строят заново.
desk-law-no-demolition = Сноса в правилах нет: постройки уничтожает только грабёж, а сбор легиона отнимает уровень.
desk-law-no-ending = Правила не называют ни последнего цикла, ни победителя. Спросите организаторов.
desk-law-governor-pay = У провинции Рима может быть наместник; с потерей провинции он теряет и пост. { $amount ->
    [0] Консоль ему ничего не платит.
   *[other] Он получает за цикл по { $amount } с уровня, если провинция производит.
}
desk-law-quorum = { $quorum ->
    [0] Кворум не требуется.
   *[other] Для голосования нужно присутствующих: { $quorum }.
} Сейчас присутствует: { $present }.
desk-law-cap = { $capped ->
    [yes] Выше уровня { $level } провинцию не поднять.
   *[no] Предела уровням нет.
}
desk-law-commanders = Получить легион может { $who ->
    [anyone] любой сенатор
   *[consuls] только консул
}. Бывший консул командует, пока легионы не передадут другому; легион без командующего приказов не выполняет.
