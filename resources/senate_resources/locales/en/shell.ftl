## The window

app-name = Senate console
page-map = Map
page-senate = Senate
page-legions = Legions
page-battles = Battles
page-desk = Desk
page-treasury = Treasury
page-print = Print
page-history = History
page-debrief = Debrief
page-phones = Phones
page-settings = Settings
shell-close-game = Close this game. Everything is already saved.
switch-language = Another language · Другой язык
switch-theme = Light or dark theme
operator-placeholder = Your name
operator-tip = Who is at the console. The log records it with each entry.
operator-nobody = an unnamed operator
search-placeholder = Find (Ctrl+K)
search-nothing = Nothing found
footer-undo = Undo
footer-redo = Redo
footer-entry = No. { $entry }
footer-empty = Every action is saved as you take it.
undo-foreign = Entry { $entry } was made by { $operator }. Take it back?
undo-anyway = Undo it

## Notices and forms

notice-close = Close
notice-refused = Not done: { $order }
notice-reason = Type the reason (F12)
notice-anyway = Do it anyway (F12)
notice-more = …and { $count } more
form-add = Add…
form-remove = Remove
form-leave-empty = Leave empty
form-unchanged = Change at least one field.
form-submit = Carry out
form-incomplete = Fill in: { $field }.
form-unrecognised = { $field }: “{ $word }” doesn't pick out one item of the list.

## The start screen

start-about = The referee's table for a game of the Roman Senate: map, legions, coins and battles.
start-sample = Play the sample
start-sample-note = The Mediterranean under the Republic. The map is our sample: the rulebook has none.
start-sample-file = Sample
start-resume = Continue the last game
start-new = New game…
start-open = Open a game…
start-recent = Recent games
start-file-kinds = Games (*.senate)
start-back = Back to the start

## More ways to find an order in the search box

search-words-build = road, fort, level, develop
search-words-raise = levy, recruit, new legion
search-words-supply = pay, feed, wages
search-words-move = march, sail, attack
search-words-plunder = loot, sack, raid
search-words-appoint = elect, election, consul, aedile
search-words-approve = quota
search-words-transfer = coins, lend, gift
search-words-rebel = civil war, revolt
search-words-reunite = amnesty, peace
search-words-result = battle, checkers, victory
search-words-grant = pay day, salary, tax
search-words-muster = barbarians, new unit

## Secrets

secret-show = Show the secret
secret-hide = Hide
secret-mark = Secret: not for players' eyes
secret-show-rest = Secret part
secret-refusal = The rules object, for a secret reason.
secret-overdraft = { $account }: { $balance } now, { $after } after this.
warn-overdraft = Not enough in the account: { $account }.
