## The questions

desk-topic-cost = What does it cost?
desk-topic-aedile = Can the aedile buy it for me?
desk-topic-paid = Is the legion paid, and by whom?
desk-topic-why_far = Why is supply dearer, and which roads would fix it?
desk-topic-army = What does the whole army cost?
desk-topic-still_pay = Can I still pay?
desk-topic-buildable = Can anything more be built?
desk-topic-province = Whose is the province, and what is there?
desk-topic-cheapest_levy = Where is raising a legion cheapest?
desk-topic-quota = How much quota is left?
desk-topic-income = What does a level earn?
desk-topic-fort = What does a fort do?
desk-topic-road = What does a road do?
desk-topic-reach = Can I get there this turn?
desk-topic-crossing = What does the crossing cost?
desk-topic-plan = What is the quickest way, and the cheapest?
desk-topic-plunder = When can I plunder, and for how much?
desk-topic-checkers = How many checkers would each side have?
desk-topic-where = Where is the legion?
desk-topic-spent = What did the aedile spend?
desk-topic-balance = What is in the account?
desk-topic-loyalty = How loyal is the legion?
desk-question = { $topic } { $subjects }
desk-subject-payer = { $senator } pays
desk-subject-for = charged to { $account }
desk-an-aedile = an aedile
desk-slot-item = What
desk-slot-units = Legions
desk-slot-origin = From
desk-slot-province = Province
desk-slot-senator = Who pays
desk-slot-account = Account
desk-slot-any = any

## The frame of an answer

desk-unsure = Did you mean one of these?
desk-which-province = { $price } Which province is meant?
desk-pick = That wasn't understood. Try other words, or pick a question.
desk-unknown-words = Not recognised: { $words }.
desk-not-public = That isn't public. Ask the organisers.
desk-concealed = This answer is secret, so it is hidden until you ask for it.
desk-heading-obstacles = In the way just now
desk-heading-rules = The rule
desk-plain = { $text }
desk-pair = { $name }: { $text }
desk-and-more = …and { $count } more
desk-no-legions = Rome has no legions.

## Prices

desk-sum = { $what }: { $amount } ({ $why })
desk-one-price = { $what }: { $shown }
desk-both-prices = { $what }: { $shown }; for an aedile { $price } ÷ 1.5 = { $aedile }{ $rounded ->
    [yes] , rounded up
   *[no] {""}
}
desk-far-subject = { $what }, with no road to Roman land
desk-pays = { $senator } pays { $amount }{ $saving ->
    [0] {""}
   *[other] , and saves { $saving } as an aedile
}.
desk-costs = It costs { $amount }{ $same ->
    [yes] {""}
   *[no] , or { $aedile } for an aedile
}.
desk-costs-an-aedile = An aedile pays { $aedile }; anyone else pays { $amount }.
desk-price-list = Today's prices, in denarii.
desk-aedile-for-another = Yes, but at the list price: his discount doesn't cover other players.
desk-aedile-for-another-item = Yes, but at the list price: { $amount }, not { $aedile }.
desk-aedile-contrast = { $what }: { $amount } for another player; { $amount } ÷ 1.5 = { $aedile } for himself or the state
desk-aediles = { $count ->
    [0] Nobody is an aedile now
    [one] The aedile: { $names }
   *[other] The aediles: { $names }
}
desk-bounty = The commander gets { $amount } for taking a barbarian province.
desk-no-bounty = Taking { $province } pays no bounty.

## Supply

desk-paid = Legion { $unit } is paid for this cycle.
desk-paid-by = Legion { $unit } is paid for this cycle, by { $senator }.
desk-unpaid = Legion { $unit } is not paid for this cycle.
desk-already-paid = Already paid for this cycle. { $price }
desk-paid-count = Legions paid for this cycle: { $paid } of { $legions }.
desk-army = { $legions ->
    [one] { $legions } legion
   *[other] { $legions } legions
} for one cycle. { $whole }
desk-army-rest = { $army } Of that, { $amount } is left to pay now.
desk-army-line = { $what }: { $count } × { $each } = { $total }
desk-army-due = { $count ->
    [0] Nothing is left to pay in this cycle
   *[other] Still to pay in this cycle: { $amount }, for { $units }
}
desk-still-pay = Yes, for { $units }. { $price }
desk-nothing-to-pay = { $settled ->
    [yes] There is no need: it is all paid for this cycle.
   *[no] No: a legion can't be paid for once it is in a battle.
}
desk-turn-is-over = The Romans' turn is over in this cycle, so paying now helps only in defence.
desk-near = { $provinces }: supply is at the lower price, { $amount }. That is Roman land, or a road links it there.
desk-none-far = It is { $far } only where no road leads to Roman land. Every legion now pays { $near }.
desk-far = { $provinces }: { $far } rather than { $near }, since no road leads from there to Roman land.
desk-link-roads = To link { $province }, build { $count ->
    [one] a road
   *[other] roads
} in { $roads }: { $count } × { $each } = { $total }, or { $aedile } for an aedile
desk-link-cut = No road would help { $province } while enemy units stand on every way by land.
desk-link-impossible = No road can link { $province }: no way by land leads to Roman land.

## Land

desk-open-provinces = { $count ->
    [0] Nothing more can be built in this cycle.
    [one] { $count } province can still take a structure in this cycle.
   *[other] { $count } provinces can still take a structure in this cycle.
}
desk-can-build = Yes, { $province } can take one of: { $items }.
desk-cannot-build = No, nothing can be built in { $province } now.
desk-levy-open = Besides, a legion can be raised here for { $price }; the quota left is { $quota }
desk-province = { $province } ({ $owner }): level { $level }, { $road ->
    [yes] a road
   *[no] no road
}, { $fort ->
    [yes] a fort
   *[no] no fort
}
desk-held = Provinces that Rome holds: { $count }.
desk-garrison = { $count ->
    [0] No units stand there
   *[other] Units there: { $units }
}
desk-no-owner = nobody's
desk-nowhere-to-raise = No home province can raise another legion in this cycle.
desk-cheapest-levy = { $provinces }. { $price }
desk-quota = { $quota ->
    [0] No more legions may be raised in this cycle.
    [one] { $quota } more legion may be raised in this cycle.
   *[other] { $quota } more legions may be raised in this cycle.
}
desk-quota-used = { $count ->
    [0] None has been raised in this cycle
   *[other] Raised in this cycle: { $provinces }
}
desk-income = Each level earns the state { $rate } a cycle.
desk-no-income = No coins: the rulebook names no income, and the organisers have set none.
desk-level-pays-for-legion = In a home province, a level to lose makes raising a legion cheaper
desk-goods = Goods: { $goods }{ $producing ->
    [yes] {""}
   *[no] , but none in this cycle
}
desk-plunder-value = It adds { $price } ÷ { $divisor } to what a plunderer gets
desk-fort = Its owner defends with { $extra ->
    [one] { $extra } more checker
   *[other] { $extra } more checkers
}.
desk-fort-does-nothing = Nothing: the rulebook gives a fort no effect, and the organisers have set none.
desk-road = Along roads a legion takes { $faster } steps rather than { $steps }, and abroad its supply costs { $near } rather than { $far }.
desk-plunder-count = { $count ->
    [0] No province can be plundered in this cycle.
    [one] { $count } province can be plundered in this cycle, for { $amount }.
   *[other] { $count } provinces can be plundered in this cycle, for { $amount } in all.
}
desk-plunder-now = { $province } can be plundered in this cycle, for { $amount }.
desk-plunder-next = { $province } can be plundered in cycle { $cycle }, for { $amount }.
desk-plunder-once-taken = { $province } would yield { $amount }, in the cycle after it is taken.
desk-plunder-never = { $province } would yield { $amount }, but it is no fresh conquest, so it can't be plundered.
desk-plunder-nobody = A legion must stand in { $province } to plunder it.
desk-plunder-barbarians = Barbarians destroy the structures and get no coins.

## Marches

desk-nowhere = nowhere
desk-pace = A turn is { $steps } steps, or { $faster } along roads. Name the legion and where it is going.
desk-cannot-march = { $units } can't march now.
desk-within-reach = { $count ->
    [one] { $count } province is
   *[other] { $count } provinces are
} within one turn's march.
desk-reach-some = { $count ->
    [0] None is within one turn's march of { $province }.
   *[other] Within one turn's march of { $province }: { $units }.
}
desk-reach-yes = Yes, { $province } is { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
} away{ $fare ->
    [0] {""}
   *[other] , for a fare of { $fare }
}.
desk-reach-but = Yes, in its own turn and if paid for: { $province } is { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
} away{ $fare ->
    [0] {""}
   *[other] , for a fare of { $fare }
}.
desk-reach-held = No: { $province } is only { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
} away, but the order would be refused.
desk-reach-no = No, { $province } is out of reach in this turn.
desk-already-there = { $units }: already in { $province }.
desk-way = { $units }: { $path }; { $steps } of { $allowed } steps
desk-way-too-far = { $units }: can't get there from { $start }
desk-shortest-way = The way there: { $path }
desk-step = { $before } → { $province }{ $sea ->
    [yes] {" "}(by sea)
   *[no] {""}
}
desk-battle-ahead = A battle awaits in { $province }, against { $enemies }
desk-sea-route = { $start } – { $end }
desk-no-sea-route = No marked sea route goes that way.
desk-several-crossings = It depends on the route. These are the fares for one legion.
desk-crossing = The crossing, for { $legions ->
    [one] { $legions } legion
   *[other] { $legions } legions
}. { $price }
desk-crossing-unit = For { $legions ->
    [one] { $legions } legion
   *[other] { $legions } legions
} and each unit of the route's length. { $price }
desk-plan-needs = Name the legions and where they are going.
desk-way-between = { $turns ->
    [one] One turn
   *[other] { $turns } turns
}: { $path }.
desk-plan-too-scattered = These units stand in more than { $limit } places. Plan for fewer at a time.
desk-plan-no-way = No way leads to { $province } for { $units }.
desk-plan-one = { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
} and { $cost } in fares and supply. The quickest way is also the cheapest.
desk-plan-two = Quickest: { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
} for { $cost }. Cheapest: { $slower ->
    [one] { $slower } turn
   *[other] { $slower } turns
} for { $lower }.
desk-plan-peaceful = { $plan } That is marching round the enemy; fighting through is quicker.
desk-plan-title = { $kind ->
    [quickest] Quickest
    [cheapest] Cheapest
    [fighting] Quicker still, if the battles are won,
   *[both] The way
} for { $units }: { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}, { $cost } in all
desk-stage = Cycle { $cycle }: { $path }; { $details }
desk-stage-wait = Cycle { $cycle }: wait in { $province }
desk-stage-free = nothing to pay
desk-stage-supply = supply { $sum }
desk-stage-fares = fares { $sum }
desk-stage-battle = a battle with { $enemies }
desk-stage-bounty = bounty to win: { $amount }

## Forces

desk-whereabouts = { $unit } ({ $faction }) is in { $province }{ $commanded ->
    [yes] , under { $commander }
   *[no] {""}
}{ $fighting ->
    [yes] , in a battle
   *[no] {""}
}.
desk-loyalty = Legion { $unit }: loyalty { $loyalty }. { $mood ->
    [defiant] It would follow its commander against the Senate.
    [mutinous] It takes no orders.
   *[obedient] It obeys.
}
desk-checkers = The attacker has { $attacker ->
    [one] { $attacker } checker
   *[other] { $attacker } checkers
}, and the defender { $defender }.
desk-checkers-alone = { $pieces ->
    [one] { $pieces } checker
   *[other] { $pieces } checkers
}. Give both sides, such as “4 against 6”, to allow for being outnumbered.
desk-checkers-needs = Name the attackers and the province, or two numbers, such as “4 against 6”.
desk-checkers-garrison = { $province } would be defended with { $pieces ->
    [one] { $pieces } checker
   *[other] { $pieces } checkers
}. Name the attackers to count both sides.
desk-checkers-no-battle = There would be no battle: no enemy would stay to defend { $province }.
desk-checkers-leaving = Unpaid, and would retreat if a way is left open: { $units }
desk-side = { $side }{ $named ->
    [yes] {" "}({ $units })
   *[no] {""}
}: { $pieces }

## Accounts

desk-balance = { $account }: { $amount } in the account.
desk-spent = { $now } in this cycle, and { $ever } in the whole game.
desk-spent-shares = { $state } for the state + { $himself } for himself + { $others } for others; the discount saved { $saved }

## The rules, retold

desk-rule-aedile = An aedile pays the list price ÷ 1.5 for himself and the state, but not for other players.
desk-rule-account = An aedile's purchase is charged to the state, unless he says whom it is for.
desk-rule-balance = { $enforced ->
    [yes] A payment that the account can't cover is refused
   *[no] Coins get lent and stolen, so an account may go below zero
}.
desk-rule-prices = The organisers may change any price.
desk-one-a-turn = A province takes only one in a turn. For that one: { $price }
desk-rule-build = A province takes one structure in an economic turn: a level, a road or a fort.
desk-rule-build-where = Building is on Rome's land only, with one road and one fort to a province.
desk-rule-levy = Aediles raise the legions that the Senate approved, one to a home province in a turn. It costs the province a level; with none to lose, the price is higher.
desk-rule-lowest = The lowest level is { $level }.
desk-rule-quota = Unused quota lapses when the cycle ends.
desk-rule-supply = Supply is { $near } on Roman land or linked to it by road, and { $far } elsewhere.
desk-rule-link = Roman land is { $land ->
    [held] all that Romans hold
   *[home] the home provinces that Romans hold
}. A link needs a road in every province, both ends included, and no enemy on it.
desk-rule-each-cycle = Each legion is paid for anew in each cycle, by anyone.
desk-rule-unpaid = An unpaid legion takes no orders. Attacked, it retreats, or fights as 2 checkers if it can't.
desk-rule-pay-any-time = Supply is taken in any phase, but not once the legion is in a battle.
desk-rule-barbarians = Barbarians need no supply, fare, commander or loyalty.
desk-rule-income = The rulebook speaks of a province's goods, but gives no figure for them.
desk-rule-income-ours = { $rate ->
    [0] The console pays no income
   *[other] When the economy phase ends, the state gets { $rate } for each level of Rome's producing provinces
}.
desk-rule-fort = The rulebook prices a fort, and is silent on what it does.
desk-rule-fort-ours = { $extra ->
    [0] A fort adds no checkers
   *[other] A fort adds { $extra } to its owner's checkers in defence, up to 12
}.
desk-rule-steps = A turn is 3 steps, or 5 with roads all the way. The sea takes 2 of the 3. Mountains bar the way, and an enemy ends it.
desk-rule-road-at-start = For 5 steps, the province where the turn began { $needed ->
    [yes] needs a road too
   *[no] needs no road
}.
desk-rule-loyalty-unseen = Loyalty isn't public, so this answer leaves it out.
desk-rule-loyalty = Below −3 a legion takes no orders. Above +4 it follows its commander even against the Senate.
desk-rule-fare = Legions sail on marked routes only. Each pays by the route's length, and uses 2 of its 3 steps.
desk-rule-fare-aedile = The aedile's discount { $given ->
    [yes] covers
   *[no] doesn't cover
} fares.
desk-rule-plan = The plan takes today's prices and enemies, pays supply where each turn begins, and marches round battles where it can.
desk-rule-bounty = Taking a barbarian province pays its commander a bounty; Roman land pays none.
desk-rule-bounty-once = It is paid once however many legions came, and { $once ->
    [yes] not again
   *[no] again
} if the province is retaken.
desk-rule-plunder = In the cycle after a capture, the commander may spend the turn to destroy the structures and get a third of their cost.
desk-rule-plunder-ours = { $window ->
    [any_later] Any later cycle will do too
   *[next_cycle] Later is too late
}. The legion must stand there, and not have moved.
desk-rule-checkers = A unit is 4 checkers, and a side has 12 at most. If both have over three units, the smaller side loses the difference in checkers.
desk-rule-outnumbered-always = In this game, small armies lose checkers for being outnumbered too.

## The till

desk-ware-level = Level, { $province }
desk-ware-road = Road, { $province }
desk-ware-fort = Fort, { $province }
desk-ware-legion = New legion, { $province }
desk-ware-supply = Supply of { $units }
desk-ware-voyage = Ship { $units } to { $province }
desk-till-basket = { $payer }: { $first }{ $more ->
    [0] {""}
   *[other] {" "}and { $more } more
}
desk-till-nobody = No payer
desk-till-change = Change: { $amount }
desk-till-short = Short by { $amount }
desk-till-saving = The aedile saves { $amount }
desk-till-empty = The basket is empty.
desk-till-no-payer = Pick who pays.
desk-till-too-many = A basket holds { $limit } lines at most. Sell this one first.
desk-till-too-many-parked = { $limit } baskets are parked already. Sell or clear some first.
desk-till-payer = Who pays
desk-till-account = Charged to
desk-till-usual = as usual
desk-till-add = Add: road umbria, supply II…
desk-till-no-offers = Nothing like that is for sale.
desk-till-remove = Remove
desk-till-tendered = Coins given
desk-till-reason = Reason for overriding
desk-till-override = Override and take { $amount }
desk-till-park = Park
desk-till-parked = Parked
desk-till-clear = Clear
desk-till-receipt = Receipt
desk-till-to-till = To the till
desk-till-sold = Taken: { $amount }. Entry { $entry }.
desk-till-repeated = This sale had already gone through, so it wasn't charged again.
desk-till-undone = It has since been undone at the console.
desk-till-refused = The rules refuse this, so nothing was charged.
desk-till-ask-again = The total is now { $amount }, not { $before }. Nothing was charged: check it with the player and confirm again.
desk-ask-hint = Ask: supply III, road in Umbria…
desk-questions = Questions
desk-related = Or perhaps

## The command line

desk-cli-ask = Answer a question as the economics desk would.
desk-cli-question = A few words in Russian or English. Without them, the questions are listed.
desk-cli-public = Answer from public facts alone, as a player's phone would.

## More of the till

desk-till-payout = Hand out { $amount }.
desk-till-set-aside = Parked for now. { $basket }
desk-till-taken = Another clerk has taken that basket.
desk-till-not-for-sale = Nothing like “{ $text }” is for sale, so it wasn't added.
desk-till-which-payer = “{ $text }” may mean several senators, so it wasn't added. Pick one from the list.
desk-till-usual-account = { $account } (as usual)
desk-till-charged = Charged to: { $account }.
desk-till-charged-overdrawn = Charged to: { $account }, now below zero.
desk-till-charged-balance = Charged to: { $account }, balance { $before }.
desk-till-charged-leaving = Charged to: { $account }, balance { $before } → { $after }.
desk-till-overdraft = This leaves the account below zero.
desk-till-secret-objection = Refused, for a reason that players may not see.
desk-till-objected = The rules refuse this basket.
desk-till-was = Quoted at { $amount }
desk-till-price-moved = Prices have moved since the quote: it was { $before }, and is now { $amount }.
desk-till-phase-passed = This was quoted in another phase (cycle { $cycle }, { $phase }).
desk-till-account-moved = The account to be charged is now { $account }, not { $before }.
desk-till-retired = { $senator } has left the game.
desk-till-battle = Selling this starts or joins a battle in { $province }.
desk-till-too-few = The coins given, { $tendered }, are short of { $amount }.
desk-till-not-coins = That isn't an amount of coins.
desk-till-confirm = Nothing was charged: press again to confirm.
desk-till-confirm-take = Confirm and take { $amount }
desk-till-withdrawn = That sale didn't go through, and nothing was charged.
desk-till-gone-sold = This basket is sold already: { $amount }, entry { $entry }, { $operator }. It wasn't charged again.
desk-till-gone-parked = This basket has been parked.
desk-till-gone-taken = This basket has passed to another till.
desk-till-recent = Recent sales
desk-till-sale-entry = Entry { $entry }
desk-till-sale-amended = amended since
desk-till-sale-cancelled = cancelled since
desk-till-confirm-key = Confirm (F9)

## The window

desk-tab-ask = Ask (F2)
desk-tab-planner = Campaign planner (F3)
desk-ask-welcome = Type a few words, or pick a question with ↑ and ↓.
desk-ask-choose = Pick one on the left with ↑ and ↓, or press Enter for the first.
desk-ask-to-till = To the till (Enter)
desk-ask-sell-now = Sell now (Ctrl+Enter)
desk-ask-sell-for = Sell now for { $amount } (Ctrl+Enter)
desk-till-title-key = Till (F4)
desk-till-take = Sell (F9)
desk-till-take-anyway = Override and sell
desk-till-park-key = Park (F8)
desk-till-parked-count = Parked: { $count } (F7)
