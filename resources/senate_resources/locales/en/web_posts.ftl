## The posts' links

web-cli-till = The till's post (keep it secret): { $url }
web-cli-battles = Referees (keep it secret): { $url }
web-cli-revoke-post = Revoke the link of this post, till or battles, and make a new one.
web-phones-till = For a volunteer at the till
web-phones-till-note = Sales only: no secrets and no overrides. What the rules refuse can be passed to the organiser.
web-phones-battles = For a referee at the boards
web-phones-battles-note = Results, lots and retreats, and no secrets. Open this link once; after that, scan a battle's sheet with the same phone.

## A battle's sheet, and what it opens for the hall

referee-sheet-title = On a phone
referee-sheet-note = The referee scans this code to run the battle. Anyone else can watch it.
web-tab-battle = Battle
web-battle-over = This battle is over. See the news for how it ended.
web-battle-referee = Are you the referee? Scan the referees' code at the organiser's laptop first.

## The referee's page

web-tab-battles = Battles
referee-all = All battles
referee-pick = Pick a battle, or scan its sheet
referee-no-such-battle = That battle isn't in the game any more.
referee-name-first = Enter your name first: each entry is logged under it.
referee-setup = The starting position
referee-begin-hint = Press it at the first move. After that nobody joins the battle.
referee-left = { $side ->
    [attacker] White
   *[other] Black
} checkers left
referee-winner = { $winner ->
    [attacker] White, attackers
    [defender] Black, defenders
   *[draw] Draw
}
referee-damaged = { $side ->
    [attacker] Damaged among the attackers
   *[other] Damaged among the defenders
}
referee-damaged-hint = If the commander prefers another unit, tap it.
referee-incomplete = Pick the winner and the checkers left.
referee-by-hand = The lot was drawn at the table
referee-who-goes = { $stage ->
    [withdrawal] Unpaid defenders withdraw before play. Where to?
   *[other] Where do these units retreat?
}
referee-untick = All the ticked units go. Untick some to send them another way.
referee-elsewhere = Somewhere else
referee-sending = Sending…
referee-in-doubt = No answer from the console yet. This will be sent again until there is one, and can't be entered twice.
referee-entered = Saved: { $count ->
    [1] entry
   *[other] entries
} { $entries }.
referee-undone = It has been taken back since.
referee-not-entered = Yours was not entered.
referee-rest-not-entered = The rest was not entered.
referee-organiser = The organiser
referee-overtaken = { $operator } got there first, with entry { $entry }:
referee-lot-owed = { $unit }: no lot yet
referee-lot-fate = { $unit }: the unit { $disbanded ->
    [yes] is disbanded
   *[no] survives
}
