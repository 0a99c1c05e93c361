## The rules in force, for the players

handout-rules-book = A dot marks a rule of the published rulebook.
handout-rules-ours = A lozenge marks our ruling, where the rulebook is silent or can be read two ways.
handout-rules-cycle = The cycle
handout-rules-money = Money
handout-rules-building = Building and raising
handout-rules-supply = Supply
handout-rules-movement = Movement
handout-rules-conquest = Capture and plunder
handout-rules-battle = Battle
handout-rules-loyalty = Loyalty
handout-rules-fair = Fair lots
handout-rules-fair-text = Every lot that the console draws follows from one secret, fixed before play began. This is the secret’s fingerprint. Keep this page: after the game the organisers reveal the secret, and anyone can check every lot. A lot that is taken back stays with its unit; drawing another takes an override, which the check shows.
handout-rules-fair-command = To check: senate verify GAME --seed SECRET --fingerprint "FINGERPRINT"

handout-rule-phases = A cycle has four phases: the Senate, the economy and two military turns. Just now { $first ->
    [romans] the Romans move before the barbarians
   *[barbarians] the barbarians move before the Romans
}.
handout-rule-when = Build and raise legions in the economy phase; move and plunder in your side’s turn; pay for supply at any time.
handout-rule-enemies = Factions are enemies unless allied. Allies pass through each other’s land and fight on one side.
handout-rule-last-word = The organisers have the last word, and every exception goes on record.
handout-rule-aedile = An aedile pays two thirds of the price for his own and the state’s expenses, but the full price for another player’s. The organisers may change prices: see the latest price sheet.
handout-rule-coins = Costs round up and payouts round down. The aedile’s discount { $sea ->
    [yes] covers
   *[no] does not cover
} sea fares. An account { $funds ->
    [yes] may not
   *[no] may
} go below zero.
handout-rule-income = When the economy phase ends, the state receives { $amount } for each level of Rome’s producing provinces.
handout-rule-build = In one economy phase a province may gain one structure (a level, a road or a fort) and raise one legion.
handout-rule-build-where = Build only in provinces that Rome holds. Each has room for one road and one fort.
handout-rule-max-level = No province rises above level { $level }.
handout-rule-raise = Only aediles raise legions, only in Rome’s starting provinces, and only as many as the Senate approved. Raising one costs the province a level. With no level to lose, the price is higher and the province makes no goods that turn.
handout-rule-command = The lowest level is { $level }. A new legion starts unpaid, and { $who ->
    [anyone] any senator
   *[consuls] only a consul
} may be given command.
handout-rule-supply = Every legion must be paid for every cycle, by anyone: { $near } in Roman land or where a road leads to it, otherwise { $far }.
handout-rule-roman-land = Roman land is { $land ->
    [held] any province
   *[home] a starting province
} in Roman hands. The road must run through every province on the way, with no enemy on it. A legion can’t be paid once it is in a battle.
handout-rule-unpaid = An unpaid legion takes no orders. If attacked it retreats, and with nowhere to go it fights as two checkers.
handout-rule-march = A legion makes three steps a turn, or five if roads run all the way. Nothing crosses mountains. A marked sea route takes two steps and the fare.
handout-rule-steps = For five steps, the province where the turn began { $start ->
    [yes] needs a road too
   *[no] needs no road
}. Roads add nothing in a turn spent partly at sea. A legion with no commander stays where it is.
handout-rule-attack = Entering a province with enemy units starts a battle and ends the attacker’s march.
handout-rule-barbarians = Barbarians move by the same rules, and need no supply, fare or commander.
handout-rule-capture = A province with no enemy left in it is captured. Taking a barbarian one pays the commander { $amount }.
handout-rule-bounty = Marching through captures too. The bounty is paid once however many legions came, { $once ->
    [yes] and only for a province’s first capture
   *[no] and again if the province is lost and retaken
}. Freeing a starting province pays nothing.
handout-rule-plunder = In the cycle after a capture, a commander may spend the turn on plunder: he gets a third of the structures’ cost, and they are destroyed. Barbarians plunder what they take from Rome without losing their turn.
handout-rule-plunder-when = The plundering legion must stand in the province, not having moved, and only its own turn is spent. { $window ->
    [any_later] Any later cycle will do as well.
   *[next_cycle] After that cycle the chance is gone.
}
handout-rule-checkers = A battle is a game of checkers: four to a unit, twelve at most. If both sides have more than three units, the smaller side loses the difference in checkers.
handout-rule-outnumbered = A side of three units or fewer also loses a checker for every enemy unit beyond three.
handout-rule-board = We play { $kind } checkers. The attacker is white and starts, and nobody has fewer than one checker. { $fort ->
    [0] A fort adds no checkers.
   *[other] A fort gives its defending owner { $fort } more, up to twelve.
}
handout-rule-lots = A damaged unit may be disbanded, by the organisers’ lot. Survivors retreat to the nearest province that holds no enemy and that no enemy attacked from; a unit with no such province is disbanded.
handout-rule-damage = { $who ->
    [loser] On the losing side
   *[both] On each side
}, one unit is damaged for every four checkers lost, rounded up. Its chance of being disbanded is { $percent }%.
handout-rule-retreat = Only the losers retreat (after a draw, the attackers), over one land border. Attackers who won capture the province.
handout-rule-loyalty = Success raises a legion’s loyalty to its commander, and failure lowers it. Below −3 it takes no orders. Above +4 it follows him even against the Senate.
handout-rule-sway = Loyalty changes by { $sways }.
handout-rule-sway-victory = { $change } for a victory
handout-rule-sway-defeat = { $change } for a defeat
handout-rule-sway-capture = { $change } for a capture
handout-rule-sway-plunder = { $change } for plunder
handout-rule-sway-unpaid = { $change } for a cycle unpaid
handout-rule-rebellion = Loyalty to a new commander starts at 0, and a former one is remembered. When a commander rebels, his legions above +4 go to war with Rome, and still need supply.
