## Handing the laptop over

posts-rail = Post
posts-hand-over = Hand the laptop to a volunteer
posts-title = Hand over to a post
posts-about = The volunteer sees one job and no secrets. The projector and the phones carry on.
posts-about-till = Sales, transfers and the pay-out list.
posts-about-map = Marches, plunder and occupation.
posts-about-battles = Results, lots and retreats, and the board on screen.
posts-about-chair = The agenda and the votes, offices, the quota and commands.
post-needs-game = Name the game before the post: senate GAME --post till.

pin-title = PIN for leaving a post
pin-none = No PIN is set, so anyone can leave a post.
pin-is-set = A PIN is set on this laptop.
pin-new = New PIN
pin-placeholder = PIN
pin-set = Set
pin-remove = Remove
pin-too-short = A PIN needs at least { $count } digits.
pin-reset = It only guards against slips. If you forget it, delete the file { $path }

## At a post

post-leave = Organiser
post-leave-ask = The organiser's window shows secrets. Leave the post?
post-leave-pin = Only the organiser leaves a post. Type the PIN.
post-wrong-pin = That is not the PIN. If it is forgotten, the manual's page on posts says how to reset it.
post-leave-yes = Leave the post
post-stay = Stay
post-call-organiser = Call the organiser.
post-trouble = Something has gone wrong. Call the organiser: the details are in his window.
post-note = Note, if you like
post-pass-on = Pass to the organiser
post-passed-on = { $till ->
    [yes] Passed to the organiser. Take no coins now: if he agrees, they will be on the pay-out list.
   *[no] Passed to the organiser. If he agrees, it will be done without you.
}
post-waiting = With the organiser: { $count }
post-your-entry = Your last entry, { $entry }:
post-taken = Taken { $amount }
post-no-entry = You have no entry to take back.
post-take-back = Take back…
post-take-back-ask = Take back your entry { $entry }?
post-take-back-yes = Yes, take it back
post-taken-back = Entry { $entry } is taken back.
post-and-owed = { $told } { $owed }.
post-coins-listed = It is on the till's pay-out list, to tick off once the coins have changed hands.
post-payouts-tab = { $count ->
    [0] Pay-out list
   *[other] Pay-out list ({ $count })
}
post-not-for-sale = Take no coins
post-pays-fare = A senator pays for the voyage
post-treasury = Treasury: { $amount }
post-motion-sealed = Only the organiser may open this motion: it has a private reason or a secret effect. You can still put it to the vote.
post-map-hint =
    To march, click a counter and then a lit province. Point at the province first to see the way and the price.

    Shift or a double click takes the whole stack.

    To plunder or occupy, click the counter and use the buttons that appear here.

## The organiser's side

concern-referrals = { $count ->
    [one] A question from a post: { $posts }
   *[other] { $count } questions from posts: { $posts }
}
referrals-title = Questions from the posts
referrals-none = Nothing is waiting.
referral-asker = { $post } · { $operator } · { $time }
referral-note = Note: “{ $note }”
referral-allowed = The rules allow it now.
referral-reason = Your reason, for the log
referral-override = Do it anyway
referral-carry-out = Carry it out
referral-decline = Decline
referral-declined = Declined. Nothing was entered; let the player know.
referral-refused = The game has changed, and the rules refuse it. See their reasons again.
referral-done = Done, as entry { $entry }.
