## Asking for a rehearsal

rehearsal-cli = Play many whole games in memory, and report on money, land and battles. Changes nothing.
rehearsal-cli-games = How many games: 200 unless given, and 1000 at most.
rehearsal-cli-cycles = How many cycles in each: 10 unless given, and 50 at most.
rehearsal-cli-seed = The same seed gives the same report; 1 unless given. It has nothing to do with the game's own.
rehearsal-cli-against = Another game or scenario, to be played on the same seeds.
rehearsal-cli-output = Also write the report, with its charts and map, as a PDF.
rehearsal-open = Rehearse with these prices…
rehearsal-window = Rehearsal
rehearsal-games = Games
rehearsal-cycles = Cycles
rehearsal-seed = Draw no.
rehearsal-start = Rehearse
rehearsal-cancel = Cancel
rehearsal-pdf = Print or save PDF…
rehearsal-playing = The computer is playing. Your game is not touched, and you can go on working.
rehearsal-cancelled = The rehearsal was cancelled.
rehearsal-no-report = There is no report yet.
rehearsal-bad-games = A rehearsal has from 1 to { $most } games, not { $asked }.
rehearsal-bad-cycles = A rehearsed game has from 1 to { $most } cycles, not { $asked }.
rehearsal-bad-seed = The seed is too large: the limit is { $most }.
rehearsal-no-barbarians = “{ $name }” has no barbarian units, so there is no war to rehearse. Place some on the map first.
rehearsal-output-is-input = { $path } is a game or the scenario being rehearsed. Give the PDF another name.
rehearsal-stuck = The rehearsal stopped in cycle { $cycle }, at a position that only an organiser can untangle.
rehearsal-broken = The rehearsal was cut short: the system ended one of its processes, perhaps for lack of memory. Your game is not affected.

## The report

rehearsal-title = Rehearsal: { $name }
rehearsal-terms = { $games } { $games ->
        [one] game
       *[other] games
    } of { $cycles } { $cycles ->
        [one] cycle
       *[other] cycles
    }, from cycle { $first }
rehearsal-edited = These prices
rehearsal-present = Present prices
rehearsal-published = Published prices
rehearsal-price-differs = { $item }: { $ours } against { $theirs }
rehearsal-decimal-mark = .
rehearsal-findings = What to expect
rehearsal-broke = The money runs out in { $count } of { $games } { $games ->
        [one] game
       *[other] games
    }: the treasury can't pay every legion. { $when }
rehearsal-broke-usually = It usually begins in cycle { $usually }, and in cycle { $earliest } at the earliest.
rehearsal-broke-from = It begins in cycle { $earliest }, as a rule, and never sooner.
rehearsal-solvent = The money doesn't run out: in every game the treasury pays all the legions to the end.
rehearsal-few-to-pay = No legion goes unpaid, but that doesn't show that the money is enough: the army dwindles, or there is none.
rehearsal-no-income = The treasury has no regular income, so it lives on what it holds. If you mean to top it up on the day, enter that as a stipend or an income per level, and rehearse again.
rehearsal-army-shrinks = Rome doesn't make good its losses: its legions usually go from { $start } to { $usually }.
rehearsal-tight = From cycle { $cycle } on, the treasury is usually left with less than the { $price } that a new legion costs it.
rehearsal-coins = Make coins worth { $total }: say, { $tens } tens, { $fives } fives and { $ones } ones. The treasury and the players together usually come to hold { $usually }, and never held over { $most }; the rest is spare.
rehearsal-no-coins = Nobody ever holds a coin. Give the treasury or the senators opening balances, stipends or an income.
rehearsal-boards = Bring { $boards } { $boards ->
        [one] checkers board
       *[other] checkers boards
    }. In nine games of ten, no turn has more battles than that.
rehearsal-minutes = A battle usually takes { $one } min, and a long one { $long }. With a turn's battles played side by side, allow { $whole } min for those of the whole game, or { $most } to be safe.
rehearsal-no-battles = In nine games of ten or more, no battle reaches the board.
rehearsal-land = Rome's provinces go from { $start } to { $usually } in a usual game, { $low } in a bad one and { $high } in a good one.
rehearsal-falls = { $province }, the best built of Rome's provinces, falls at least once in { $count } of { $games } { $games ->
        [one] game
       *[other] games
    }.
rehearsal-war-dies = From cycle { $cycle } on there is usually no battle. To keep the war going, have fresh barbarian units ready by then.
rehearsal-contested = Most often changing hands: { $provinces }.
rehearsal-figures = The figures
rehearsal-figure = Figure
rehearsal-usually = Usually
rehearsal-table-key = First the median; in brackets the 10th and 90th percentiles, between which eight games of ten fall.
rehearsal-figure-treasury = Treasury at the end
rehearsal-figure-rome_provinces = Rome's provinces at the end
rehearsal-figure-legions = Legions at the end
rehearsal-figure-unpaid_legions = Unpaid legions a cycle
rehearsal-figure-battles = Battles a cycle
rehearsal-figure-coins = Most denarii in hand at once
rehearsal-figure-boards = Most battles in one turn
rehearsal-figure-battle_minutes = Minutes for one battle
rehearsal-figure-game_minutes = Minutes of battles in a game
rehearsal-charts = Cycle by cycle
rehearsal-cycle = Cycle
rehearsal-plot-treasury = Treasury
rehearsal-plot-rome_provinces = Rome's provinces
rehearsal-plot-legions = Legions
rehearsal-plot-unpaid_legions = Unpaid legions
rehearsal-plot-battles = Battles
rehearsal-key = Cycles run along the bottom. The line is the median game. The band runs from the 10th to the 90th percentile, so eight games of ten fall within it. The treasury is counted as a cycle ends, before the next one's stipends.
rehearsal-key-compared = Solid line and shading: { $ours }. Dashes and dots: { $theirs }.
rehearsal-map = Changes of hands
rehearsal-map-about = How many times a province changes hands in a game, on average
rehearsal-step-0 = hardly ever
rehearsal-step-1 = in some games
rehearsal-step-2 = about once a game
rehearsal-step-3 = about twice
rehearsal-step-4 = more often still
rehearsal-assumptions = What it assumes
rehearsal-assumes-senate = Computer senators don't scheme, bribe, veto or rebel, so a real game will stray further than these bands. The Senate fills a vacant office and pays the legions first. It raises more only if it could pay them all for four cycles, and builds with what is left.
rehearsal-assumes-purses = The treasury pays, through an aedile. When it can't, a commander pays for his own legions. Otherwise senators keep their money: they buy no wares, and trade in goods and the organisers' grants are not counted.
rehearsal-assumes-war = Rome drives off invaders and retakes its land. In two cycles of three, if the next pay is in sight, it also conquers, a province at a time for each army. It never plunders. Rebels already in the field fight on while their commanders can pay.
rehearsal-assumes-barbarians = Barbarians follow their present tempers. They get no new units and make no new alliances, so their war dies down unless you muster more on the day.
rehearsal-assumes-battles = Battles end as the computer's own games of Russian checkers did with as many pieces, between equal players. A move takes { $seconds } s, and setting up and the lots { $minutes } min. A retreat without a fight is not a battle.
rehearsal-assumes-lots = Lots come from the rehearsal's own draw no. { $seed }, and tell nothing of those that the real game will draw.
