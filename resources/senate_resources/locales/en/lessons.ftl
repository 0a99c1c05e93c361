## A post's printed page. A variable that is named after another message is filled with it: quote buttons only so.

papers-group-posts = For volunteers
handout-lesson-till = Your post: the till
handout-lesson-map = Your post: the map
handout-lesson-battles = Your post: battles
handout-lesson-chair = Your post: the chair
lesson-print = Guide
lesson-cli-post = For posts, only this one's page: till, map, battles or chair.
lesson-subtitle = The picture is a made-up example. Prices and rules are this game's, as of cycle { $cycle }; if they change, the screen is right.
lesson-section-job = The usual job
lesson-section-also = Now and then
lesson-section-trouble = Questions, refusals and slips
lesson-section-phone = On a phone
lesson-section-rules = This game's rules
lesson-quoted = “{ $text }”
lesson-name = Fill in “{ $operator-placeholder }”. Beside it, “{ $practice-start }” lets you try things with no harm to the game.
lesson-refusal = Refused? Read the player the reason in red. If he insists, click “{ $post-pass-on }” and serve the next one.
lesson-slip = A slip? At once click “{ $post-take-back }”, then “{ $post-take-back-yes }”. It takes back only your last entry; for an earlier one, call the organiser.

lesson-till-examples = road { $province }; supply { $legion }; legion { $province }
lesson-till-payer = On the right, type who is at the till in “{ $desk-till-payer }” and press Enter. “{ $desk-till-account }” is whose money it is: usually his, even if he buys for another, or the treasury's for an aedile. If it is someone else's, type that name there.
lesson-till-add = Type what he buys, such as { $examples }. Check the lit line, and press Enter. Repeat for each thing.{ $wares ->
    [yes] {" "}The wares have buttons too.
   *[no] {""}
} The × by a line removes it.
lesson-till-total = Read him the total: any discount is in it.
lesson-till-coins = Type what he hands you in “{ $desk-till-tendered }” to see the change.
lesson-till-sell = Click “{ $desk-till-take }”. Keep the coins once the screen says that they are taken. If the button turns into “{ $desk-till-confirm-key }”, read why, then click again.
lesson-till-payouts = Coins owed to or by a player are on this tab: settle, then tick his box. Coins between accounts: “{ $order-transfer }”. A player steps away: “{ $desk-till-park-key }”.
lesson-till-question = A question? Type a few words of it here and read out the answer. Asking sells nothing.
lesson-till-refusal = “{ $post-not-for-sale }” means that the rules refuse. Read him the reason in red. Remove that line or, if he insists, click “{ $post-pass-on }” and serve the next player.
lesson-till-slip = A wrong sale? At once click “{ $post-take-back }”, then “{ $post-take-back-yes }”. Give the coins back and tick them off the pay-out list. For an earlier sale, call the organiser.
lesson-more-wares = { $count ->
    [one] One more ware is
   *[other] { $count } more wares are
} on the price sheet.

lesson-map-unit = Click the unit's counter. The provinces that it can reach light up. A double click takes the whole stack; Esc lets go.
lesson-map-goal = Point at the province to see the way and the price. Click it, and the march is made.
lesson-map-told = Read here what happened, and take a fare if one is shown. A bounty or plunder is paid at the till. Send players with a battle to its referee.
lesson-map-list = Can't see the province? Click “{ $map-whole }”, or type its name in “{ $inspector-destination }” and press Enter.
lesson-map-fare = The commander pays a sea fare. If another senator does, tick “{ $post-pays-fare }” and pick him before you click the province.
lesson-map-plunder = To plunder, or to take the enemy province that a unit stands in, click its counter and then “{ $order-plunder }” or “{ $order-occupy }”.
lesson-map-question = “Can I get there, and for how much?” Click the counter and point at the province, without clicking it. Other questions go to the till.
lesson-map-refusal = Is the province not lit? Click it, and read the player the reason. If he insists, click “{ $post-pass-on }”.
lesson-rule-fare = The fare is { $amount } a legion for each unit of the route's length ({ $aedile } for an aedile).

lesson-battles-setup = Find the battle's card by its province, scrolling right if there are many. Have the players set up the checkers as it shows.
lesson-battles-begin = At the first move, click “{ $battles-begin }”.
lesson-battles-winner = When the game ends, pick “{ $battles-who-won }”. White is “{ $choice-attacker }”, black “{ $choice-defender }”.
lesson-battles-left = Count both sides' checkers on the board, and click the two numbers under “{ $battles-left }”.
lesson-battles-result = The commander may swap the units ticked as “{ $field-damaged }”. Click “{ $battles-enter-result }”.
lesson-battles-lots = If it appears, click “{ $battles-draw }” and read out each fate.
lesson-battles-retreat = If the card asks where units retreat, ask their player and click that province's button. (Unpaid defenders are asked before play.) At “{ $battles-over }”, click “{ $battles-dismiss }”. A bounty is paid at the till.
lesson-battles-question = “Why so many checkers?” The card shows the sum. Other questions go to the till.
lesson-battles-slip = A slip? At once click “{ $post-take-back }”, then “{ $post-take-back-yes }”. A lot that is taken back falls the same way again. For an earlier entry, call the organiser.
lesson-battles-link = Once: join the game's Wi-Fi, scan the referees' code at the organiser's laptop, and enter your name.
lesson-battles-phone = Scan the battle's sheet, or pick the battle from the list. Then go through the same steps. With no answer, wait: the phone sends it again, and nothing is entered twice.
lesson-rule-unpaid = An unpaid legion counts as two checkers.

lesson-chair-attendance = Before the first vote, click “{ $vote-attendance }” and mark who is present.
lesson-chair-motion = Type the motion and press Enter: it joins the agenda. For one with a mover, another majority or effects, use “{ $agenda-motion }”.
lesson-chair-put = Pick it in the agenda and click “{ $agenda-put }”. The hall now sees it.
lesson-chair-count = Count hands, and type “{ $vote-for }” and “{ $vote-against }”. If the result is plain, skip the count and click “{ $choice-passed }” or “{ $choice-failed }”.
lesson-chair-record = Click “{ $vote-record }” and announce it.
lesson-chair-election = “{ $agenda-election }” asks for the office and the candidates. Put it, type each one's votes, and click “{ $vote-elect }”. Commands and the quota are under “{ $senate-tab-decrees }”.
lesson-chair-veto = “{ $vote-veto }” and “{ $vote-withdraw }” end a question with no vote.
lesson-chair-proclaim = To tell the whole hall something, type it here and click “{ $chamber-proclaim-button }”.
lesson-chair-needs = “How many votes does it need?” It says here. What was decided earlier is under “{ $senate-tab-laws }”.
lesson-chair-refusal = Refused? Read the reason in red, and check the count and who is present. If the Senate insists, click “{ $vote-record }” and then, at the bottom, “{ $post-pass-on }”.
lesson-rule-no-quorum = No quorum is needed.
