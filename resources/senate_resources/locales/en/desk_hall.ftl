## Who, which and how many: the questions

desk-topic-legions = Which legions, and how many?
desk-topic-lands = Which provinces, and how many?
desk-topic-goods = What does the province produce?
desk-topic-bought = Who bought or built what?
desk-topic-people = Who is who in the Senate?
desk-topic-vote = What is being voted on?
desk-topic-laws = Which laws are in force?
desk-topic-turn = Which cycle and phase is it?
desk-topic-news = What is the news?
desk-topic-rule = What do the rules say?
desk-about-turn-time = How much time is left?
desk-about-turn-break = When is the break?
desk-about-news-proclaimed = What was proclaimed?
desk-about-turn-first = Who moves first?
desk-about-turn-first_next = Who moves first in the next cycle?
desk-about-turn-next = Which phase is next?
desk-about-turn-speaker = Who has the floor?
desk-about-where-commander = Who commands the legion?
desk-about-province-owner = Whose is the province?
desk-about-province-governor = Who governs the province?
desk-about-province-level = What level is the province?
desk-about-province-neighbours = What does the province border?
desk-about-lands-sides = Who are Rome's enemies and allies?
desk-about-lands-battles = Where is there a battle?
desk-about-legions-gone = Which units are disbanded?
desk-about-people-offices = Who holds which office?
desk-about-people-parties = Which parties are there?
desk-about-people-governors = Who are the governors?
desk-about-vote-election = How does the election stand?
desk-about-vote-last = How did the last vote go?
desk-about-vote-ayes = Who voted for?
desk-about-vote-noes = Who voted against?
desk-about-vote-abstained = Who abstained?
desk-about-vote-mover = Who moved it?
desk-about-vote-needs = What does it take to pass?
desk-about-laws-all = Which motions were moved?
desk-about-laws-open = What awaits a vote?
desk-about-laws-failed = Which motions failed?
desk-about-laws-vetoed = What was vetoed?
desk-about-laws-repealed = Which laws were repealed?
desk-about-reach-pace = How far does a legion go in a turn?
desk-about-reach-roads = How far does a legion go along roads?
desk-about-army-due = How much supply is left to pay?
desk-about-buildable-may = Can it be done there?
desk-about-income-state = What does the state earn?
desk-about-balance-most = Who has the most money?
desk-about-balance-least = Who has the least money?
desk-about-balance-afford = Is there money enough?
desk-about-rule-phases = The rule: the cycle
desk-about-rule-aedile = The rule: the aedile
desk-about-rule-building = The rule: building
desk-about-rule-max_level = The rule: the highest level
desk-about-rule-levy = The rule: raising legions
desk-about-rule-quota = The rule: the quota
desk-about-rule-supply = The rule: supply
desk-about-rule-unpaid = The rule: an unpaid legion
desk-about-rule-home = The rule: Roman land
desk-about-rule-movement = The rule: movement
desk-about-rule-mountains = The rule: mountains
desk-about-rule-sea = The rule: the sea
desk-about-rule-barbarians = The rule: barbarians
desk-about-rule-allies = The rule: allies
desk-about-rule-capture = The rule: capture
desk-about-rule-plunder = The rule: plunder
desk-about-rule-battle = The rule: battle
desk-about-rule-checkers = The rule: checkers
desk-about-rule-victory = The rule: a victory
desk-about-rule-defeat = The rule: a defeat
desk-about-rule-draw = The rule: a draw
desk-about-rule-lots = The rule: losses and lots
desk-about-rule-retreat = The rule: retreat
desk-about-rule-loyalty = The rule: loyalty
desk-about-rule-rebellion = The rule: rebellion
desk-about-rule-command = The rule: command
desk-about-rule-disbanding = The rule: disbanding
desk-about-rule-voting = The rule: voting
desk-about-rule-repeal = The rule: repealing a law
desk-about-rule-quorum = The rule: the quorum
desk-about-rule-veto = The rule: the veto
desk-about-rule-elections = The rule: elections
desk-about-rule-tie = The rule: a tied vote
desk-about-rule-offices = The rule: offices
desk-about-rule-parties = The rule: parties
desk-about-rule-governors = The rule: governors
desk-about-rule-goods = The rule: goods
desk-about-rule-debt = The rule: debt
desk-about-rule-transfers = The rule: handing over coins
desk-about-rule-taxes = The rule: grants and taxes
desk-about-rule-rounding = The rule: rounding
desk-about-rule-wares = The rule: the organisers' wares
desk-about-rule-no_selling = The rule: selling
desk-about-rule-no_such_thing = Is there a rule for it?
desk-about-rule-no_repairs = The rule: repairs
desk-about-rule-no_demolition = The rule: demolition
desk-about-rule-no_ending = The rule: the end of the game

## Conditions and lists

desk-is-road = with a road
desk-is-fort = with a fort
desk-is-level = level { $value }
desk-is-ours = Rome's
desk-is-enemy = the enemy's
desk-is-faction = { $value }
desk-is-governed = with a governor
desk-is-governor = governed by { $value }
desk-is-good = producing { $value }
desk-is-home = in Rome's homeland
desk-is-producing = producing
desk-is-captured = taken by Rome
desk-is-coast = with a sea route
desk-is-battle = in a battle
desk-is-garrisoned = with legions
desk-is-invaded = with enemy units
desk-is-borders = next to { $value }
desk-is-anywhere = on the whole map
desk-is-paid = paid for
desk-is-payer = paid for by { $value }
desk-is-led = with a commander
desk-is-commander = under { $value }
desk-is-place = in { $value }
desk-is-moved = moved this turn
desk-is-abroad = cut off from Roman land
desk-is-rebel = in rebellion
desk-is-office = { $value }
desk-is-in_office = in office
desk-is-party = of the party { $value }
desk-is-in_party = in a party
desk-is-present = present
desk-is-governs = governors
desk-is-commands = in command of legions
desk-is-cycle = cycle { $value }
desk-is-structure = structures
desk-is-decided = already voted on
desk-is-not = not { $what }
desk-lacks-road = with no road
desk-lacks-fort = with no fort
desk-lacks-governed = with no governor
desk-lacks-led = with no commander
desk-lacks-garrisoned = with no legions
desk-lacks-in_party = in no party
desk-list-provinces = Provinces
desk-list-legions = Legions
desk-list-units = Units
desk-list-disbanded = Disbanded units of all sides
desk-list-senators = Senators
desk-list-parties = Parties
desk-list-offices = Offices held
desk-list-governors = Provinces with a governor
desk-list-motions-laws = Laws in force
desk-list-motions-all = Motions
desk-list-motions-open = Awaiting a vote
desk-list-motions-failed = Motions rejected
desk-list-motions-vetoed = Vetoed
desk-list-motions-repealed = Laws repealed

## Answers

desk-unplaced-words = Couldn't fit into the question: { $words }.
desk-subject-level = to level { $level }
desk-none = none
desk-listing = { $what }: { $count }.
desk-owner = { $province } belongs to: { $owner }.
desk-other-lands = Outside Rome's hands, { $count } more: { $names }
desk-neighbours = { $province }. By land: { $land }. By sea: { $sea }.
desk-goods-of-rome = What Rome's provinces produce.
desk-makes-nothing = { $province } produces no goods.
desk-sides = Rome's enemies: { $enemies }. Its allies: { $allies }.
desk-pact = Allied: { $sides }
desk-commands = Legions by commander. { $commands }.
desk-units-in = { $provinces }. Units in all: { $count }.
desk-no-office = no office
desk-quoted = “{ $text }”
desk-figure = { $name } { $count }
desk-of-a-motion = “{ $text }”. { $told }.
desk-still-open = Not yet decided
desk-no-such-vote = There has been no such vote.
desk-nothing-in-hand = No question is before the Senate now.
desk-now = Cycle { $cycle }: { $phase }.
desk-next-phase = Next: { $phase }.
desk-no-speaker = The chair has named no speaker.
desk-speech-left = The speaker has { $left }
desk-in-cycle = Cycle { $cycle }. { $text }
desk-no-break = No break is on. The organisers can say when the next will be.
desk-no-news = The latest news has nothing on that.
desk-latest-news = The latest news, newest first.
desk-never-taken = { $province } has not changed hands.
desk-deed-bounty = { $senator } took { $province } in cycle { $cycle }.
desk-deed-plunder = { $senator } plundered { $province } in cycle { $cycle }.
desk-deed = { $senator }: { $what } (cycle { $cycle })
desk-deed-priced = { $senator }: { $what }, for { $amount } (cycle { $cycle }, charged to { $account })
desk-rule-public-purchases = Building, raising and supply are public. Sums, fares and the organisers' wares are not.
desk-steps = { $steps } steps a turn, or { $faster } with roads all the way.
desk-together = In all: { $sum } = { $total }.
desk-supposing = Supposing it is in { $province }. { $price }
desk-level-reached = { $province } is at level { $level } already.
desk-income-of = The state gets { $levels } × { $rate } = { $total } a cycle: so much for each producing level.
desk-till-which-legions = Supply for { $count } is { $amount } on Roman land, before any discount. To sell it, name the legions: supply II III.
desk-counted = { $what }{ $narrowed ->
    [yes] {" "}({ $conditions })
   *[no] {""}
}: { $count ->
    [0] none.
   *[other] { $count }. { $names }.
}
desk-yes-or-no = { $verdict ->
    [yes] Yes.
   *[no] No.
} { $facts }
desk-afford = { $enough ->
    [yes] Yes.
   *[no] No.
} { $balance } { $price }
desk-governor = { $governed ->
    [yes] { $senator } governs { $province }.
   *[no] { $province } has no governor.
}
desk-commander = { $led ->
    [yes] { $senator } commands { $unit }.
   *[no] { $unit } has no commander.
}
desk-makes = { $province } produces: { $goods }{ $producing ->
    [yes] {""}
   *[no] , but none in this cycle
}.
desk-profile = { $senator }: { $offices }; { $party }{ $commands ->
    [yes] ; commands { $units }
   *[no] {""}
}{ $governs ->
    [yes] ; governs { $provinces }
   *[no] {""}
}; { $presence ->
    [retired] has left the game
    [absent] absent
   *[present] present
}.
desk-vote = “{ $text }”. { $told }{ $detailed ->
    [yes] {" "}({ $figures })
   *[no] {""}
}.
desk-side-of-a-vote = { $side ->
    [ayes] For
    [noes] Against
   *[abstained] Abstained
}: { $count }{ $named ->
    [yes] {" "}({ $names })
   *[no] , with no names recorded
}
desk-his-vote = { $senator }{ $side ->
    [ayes] {" "}voted for
    [noes] {" "}voted against
    [abstained] {" "}abstained
   *[unknown] : no vote by name is recorded
}
desk-moves-first = { $side ->
    [romans] The Romans
   *[barbarians] The barbarians
} move first.
desk-time-left = { $what }: { $left } left{ $running ->
    [yes] {""}
   *[no] , and the clock is stopped
}.
desk-purchases = Purchases: { $count }{ $priced ->
    [yes] , for { $total } in all
   *[no] {""}
}. By: { $buyers }.
desk-no-purchases = No such purchase is on { $public ->
    [yes] public record
   *[no] record
}.
desk-permitted = { $later ->
    [yes] Yes, but not just now.
   *[no] Yes.
} { $province }: { $what }. { $price }
desk-levels = { $province }, from level { $now } to { $level }, in { $cycles ->
    [one] { $cycles } cycle
   *[other] { $cycles } cycles
}. { $price }

## Rules that the handout leaves out

desk-law-anyone-builds = Any senator may pay for a structure.
desk-law-joining = Other units may join a battle until play begins.
desk-law-disbanding = The Senate may disband a legion. No coins are returned.
desk-law-motions = A motion that passes is a law until it is repealed, and a repeal undoes none of its effects.
desk-law-tie = A tied motion fails. A tie for the last seat of an election must be settled before it closes.
desk-law-offices = Consuls command the legions, aediles raise them and buy at a discount, and a tribune may veto. Any other office has the powers that the organisers give it.
desk-law-parties = A senator belongs to one party or none. The organisers record a change.
desk-law-governors = A province of Rome's may have a governor, who loses the post if Rome loses it.
desk-law-transfers = Coins may pass between senators, and to or from the treasury, at any time.
desk-law-taxes = The Senate or the organisers may grant coins, or levy a tax or a fine. A stipend is repeated as each cycle begins.
desk-law-wares = The organisers' own wares have a price in the console, and no effect. Ask the organisers what one does.
desk-law-mountains = No: neither units nor roads cross mountains.
desk-law-no-selling = The rules have no selling: nothing that was built, raised or taken can be turned back into coins.
desk-law-no-such-thing = The rules have no such thing. Ask the organisers.
desk-law-no-repairs = The rules have no repairs: a unit that survives its lot is whole, and a plundered structure is built anew.
desk-law-no-demolition = The rules have no demolition: only plunder destroys structures, and raising a legion costs a level.
desk-law-no-ending = The rules name no last cycle and no winner. Ask the organisers.
desk-law-governor-pay = A province of Rome's may have a governor, who loses the post if Rome loses it. { $amount ->
    [0] The console pays him nothing.
   *[other] He gets { $amount } a cycle for each of its levels, if it is producing.
}
desk-law-quorum = { $quorum ->
    [0] No quorum is needed.
   *[other] A vote needs { $quorum } present.
} Present now: { $present }.
desk-law-cap = { $capped ->
    [yes] No province rises above level { $level }.
   *[no] Levels have no upper limit.
}
desk-law-commanders = { $who ->
    [anyone] Any senator
   *[consuls] Only a consul
} may be given a legion. A former consul keeps his until they are reassigned, and a legion with no commander takes no orders.
