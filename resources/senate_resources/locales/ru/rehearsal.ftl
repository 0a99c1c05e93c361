## Запуск репетиции

rehearsal-cli = Сыграть в памяти много партий целиком и рассказать о деньгах, землях и битвах. Ничего не меняет.
rehearsal-cli-games = Число партий: по умолчанию 200, не больше 1000.
rehearsal-cli-cycles = Число циклов в партии: по умолчанию 10, не больше 50.
rehearsal-cli-seed = Одно и то же зерно даёт один и тот же отчёт; по умолчанию 1. С зерном самой игры не связано.
rehearsal-cli-against = Другая игра или сценарий для сравнения на тех же жребиях.
rehearsal-cli-output = Ещё и записать отчёт с графиками и картой в PDF.
rehearsal-open = Репетиция с этими ценами…
rehearsal-window = Репетиция
rehearsal-games = Партий
rehearsal-cycles = Циклов
rehearsal-seed = Жеребьёвка №
rehearsal-start = Сыграть
rehearsal-cancel = Отмена
rehearsal-pdf = Печать или PDF…
rehearsal-playing = Компьютер играет. Вашу игру это не затронет, можно работать дальше.
rehearsal-cancelled = Репетиция отменена.
rehearsal-no-report = Отчёта пока нет.
rehearsal-bad-games = Партий в репетиции может быть от 1 до { $most }, а не { $asked }.
rehearsal-bad-cycles = Циклов в партии может быть от 1 до { $most }, а не { $asked }.
rehearsal-bad-seed = Зерно слишком велико: предел — { $most }.
rehearsal-no-barbarians = В игре «{ $name }» нет варварских отрядов, так что воевать не с кем. Сначала поставьте их на карту.
rehearsal-output-is-input = { $path } — это игра или сам сценарий репетиции. Дайте PDF другое имя.
rehearsal-stuck = Репетиция остановилась в цикле { $cycle }: такую позицию может распутать только организатор.
rehearsal-broken = Репетиция прервалась: система завершила один из её процессов, возможно, из-за нехватки памяти. Ваша игра не пострадала.

## Отчёт

rehearsal-title = Репетиция: { $name }
rehearsal-terms = { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    } по { $cycles } { $cycles ->
        [one] циклу
        [few] цикла
       *[many] циклов
    }, начиная с цикла { $first }
rehearsal-edited = Эти цены
rehearsal-present = Нынешние цены
rehearsal-published = Цены из правил
rehearsal-price-differs = { $item }: { $ours } против { $theirs }
rehearsal-decimal-mark = ,
rehearsal-findings = Чего ждать
rehearsal-broke = Деньги кончаются в { $count } { $count ->
        [one] партии
       *[other] партиях
    } из { $games }: казна не может снабдить все легионы. Впервые это случается обычно в цикле { $usually }, самое раннее — в цикле { $earliest }.
rehearsal-solvent = Деньги не кончаются: в каждой партии казна до конца снабжает все легионы.
rehearsal-tight = Начиная с цикла { $cycle } в казне обычно остаётся меньше, чем ей стоит новый легион ({ $price }).
rehearsal-coins = Приготовьте монет на сумму { $total }: например, { $tens } по десять, { $fives } по пять и { $ones } по одному денарию. У казны и игроков вместе обычно набирается { $usually } и ни разу не было больше { $most }; остальное — запас.
rehearsal-no-coins = Ни у кого не бывает ни монеты. Задайте казне или сенаторам начальные суммы, жалованье или доход.
rehearsal-boards = Возьмите { $boards } { $boards ->
        [one] шашечную доску
        [few] шашечные доски
       *[many] шашечных досок
    }. В девяти партиях из десяти больше битв за один ход не бывает.
rehearsal-minutes = Битва обычно идёт { $one } мин, долгая — { $long }. Если битвы одного хода играть одновременно, на всю игру заложите { $whole } мин, а с запасом — { $most }.
rehearsal-no-battles = По меньшей мере в девяти партиях из десяти до доски не доходит ни одна битва.
rehearsal-land = Провинций у Рима вначале { $start }, а к концу обычно { $usually }: в неудачной партии { $low }, в удачной { $high }.
rehearsal-contested = Чаще всего переходят из рук в руки: { $provinces }.
rehearsal-figures = Цифры
rehearsal-figure = Показатель
rehearsal-usually = Обычно
rehearsal-table-key = Сначала медиана, в скобках — 10-й и 90-й процентили: между ними лежат восемь партий из десяти.
rehearsal-figure-treasury = Казна в конце
rehearsal-figure-rome_provinces = Провинций у Рима в конце
rehearsal-figure-legions = Легионов в конце
rehearsal-figure-unpaid_legions = Легионов без снабжения за цикл
rehearsal-figure-battles = Битв за цикл
rehearsal-figure-coins = Денариев на руках, самое большее
rehearsal-figure-boards = Битв за один ход, самое большее
rehearsal-figure-battle_minutes = Минут на одну битву
rehearsal-figure-game_minutes = Минут на битвы за игру
rehearsal-charts = По циклам
rehearsal-cycle = Цикл
rehearsal-plot-treasury = Казна
rehearsal-plot-rome_provinces = Провинции Рима
rehearsal-plot-legions = Легионы
rehearsal-plot-unpaid_legions = Легионы без снабжения
rehearsal-plot-battles = Битвы
rehearsal-key = По горизонтали — циклы. Линия — медиана. Полоса идёт от 10-го до 90-го процентиля: в неё попадают восемь партий из десяти. Казна считается в конце цикла, до регулярных выплат следующего.
rehearsal-key-compared = Сплошная линия и заливка: { $ours }. Штрихи и точки: { $theirs }.
rehearsal-map = Из рук в руки
rehearsal-map-about = Сколько раз за партию провинция в среднем меняет хозяина
rehearsal-step-0 = почти никогда
rehearsal-step-1 = в некоторых партиях
rehearsal-step-2 = примерно раз за партию
rehearsal-step-3 = примерно дважды
rehearsal-step-4 = трижды и чаще
rehearsal-assumptions = Допущения
rehearsal-assumes-senate = Компьютерные сенаторы не интригуют, не подкупают, не налагают вето и не бунтуют, поэтому настоящая игра уйдёт дальше этих полос. Сенат замещает пустую должность и первым делом снабжает легионы. Новые он собирает, только если сможет содержать всю армию четыре цикла, а на остаток строит.
rehearsal-assumes-purses = Платит казна, через эдила. Если она не может, полководец снабжает свои легионы сам. В остальном сенаторы деньги берегут и ничего не покупают; торговля товарами и разовые выплаты организаторов не учтены.
rehearsal-assumes-war = Рим отражает вторжения и возвращает свои земли. В двух циклах из трёх, если есть чем снабдить армию в следующем, он ещё и наступает: по провинции на войско. Он никогда не грабит. Уже восставшие легионы воюют, пока их полководцам есть чем платить.
rehearsal-assumes-barbarians = Варвары следуют своему нынешнему нраву. Новых отрядов и союзов у них не появляется, так что война затухает, если на игре вы не выставите подкрепления.
rehearsal-assumes-battles = Битвы кончаются так же, как партии компьютера с самим собой в русские шашки при том же числе шашек. На ход уходит { $seconds } с, на расстановку и жребии — { $minutes } мин. Отход без боя битвой не считается.
rehearsal-assumes-lots = Жребии взяты из собственной жеребьёвки репетиции № { $seed } и ничего не говорят о тех, что выпадут в настоящей игре.
