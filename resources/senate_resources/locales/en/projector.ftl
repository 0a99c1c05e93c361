projector-title = Projector
projector-leave = Back to the console (Esc)
projector-list = list
projector-aedile = aedile
projector-loyalty = Loyalty: { $legions }
projector-item-level = Level
projector-item-road = Road
projector-item-fort = Fort
projector-item-legion = Legion
projector-item-legion_lowest = Legion, lowest level
projector-item-sea = Sea, per unit
projector-item-supply = Supply
projector-item-supply_far = Supply, far
projector-item-bounty = Bounty
projector-wares = Wares{ $pages ->
    [1] {""}
   *[other] {" "}{ $page }/{ $pages }
}
projector-show-map = Show the hall the map instead of the Senate (M on the projector)
projector-show-senate = Show the hall the Senate again (M on the projector)
settings-publish-treasury = Publish the treasury's balance
settings-published-note = On the projector and on players' phones. Senators' purses, real names, notes, briefs and override reasons are never shown there.

## The Senate, on the projector and on phones

web-tab-senate = Senate
hall-quota = Legion quota
hall-treasury = Treasury
hall-present = Present
hall-magistrates = Magistrates
hall-laws = Laws in force
hall-proclamations = Proclamations
hall-no-question = No question is before the Senate.
hall-in-hand = Before the Senate
hall-last-result = The last vote
hall-motion = Motion
hall-effects = { $outcome ->
    [open] If it passes:
    [passed] Enacted:
   *[other] Proposed:
}
hall-motion-by = Moved by { $senator }
hall-election = Election: { $office }, { $seats } { $seats ->
    [one] seat
   *[other] seats
}
hall-needs-simple = To pass: more for than against
hall-needs-absolute = To pass: { $votes } for, of { $present } present
hall-needs-two_thirds = To pass: two thirds, or twice as many for as against
hall-needs-most = { $seats ->
    [1] Whoever has the most votes is elected
   *[other] The { $seats } with the most votes are elected
}
hall-no-quorum = No quorum: { $present } present, { $quorum } needed
hall-verdict = { $outcome ->
    [passed] Passed
    [failed] Rejected
    [elected] Elected
    [nobody] Nobody is elected
    [vetoed] Vetoed
    [repealed] Repealed
   *[withdrawn] Withdrawn
}
hall-vetoed-by = by { $senator }
hall-uncounted = by a show of hands
hall-by-lot = a lot settled the tie
hall-run-off = A run-off: most votes win. { $senators } { $count ->
    [1] is
   *[other] are
} already elected
hall-for = For
hall-against = Against
hall-abstained = Abstained
hall-speaker = { $senator } has the floor
hall-speech = Speaker's time

## What takes the whole screen

hall-proclaimed = Proclamation
hall-rebellion = Rebellion!
hall-rebel = { $commander } rises against the Senate.
hall-rebel-legions = { $count ->
    [0] No legion follows him.
    [1] With him marches legion { $units }.
   *[other] With him march legions { $units }.
}
hall-battle = A great battle: { $province }
hall-army = { $peoples }{ $count ->
    [0] {""}
   *[other] {" "}({ $generals })
}
hall-battle-won = Victory: { $army }
hall-battle-beaten = Defeat: { $army }
hall-battle-draw = A draw between { $attacker } and { $defender }
hall-battle-lost = { $count ->
    [1] Unit lost: { $units }
   *[other] Units lost: { $units }
}

## Breaks

break-start = Take a break
break-choice = { $name } · { $minutes } min
break-plan = Plan the breaks…
break-end = End the break
break-resume = End
break-bell = The break is over: { $name }.
break-waiting = { $phase } waits at { $left }
break-title = Breaks
break-note = Start one with the cup beside the clock. The phase's clock waits meanwhile.
break-name = Name of the break
break-minutes = min
break-add = Add a break
break-remove = Remove this break
