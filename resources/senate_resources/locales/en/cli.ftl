## Help

cli-about = A referee's console for a Roman senate LARP. With a game file, or with nothing, it opens the window.
cli-game = The game file.
cli-lang = The language of the answer.
cli-json = Print JSON.
cli-operator = Who is writing, for the log.
cli-which-game = Which game's rules.
cli-new = Create a game file. Never overwrites one.
cli-scenario = A bundled scenario's name, or a scenario file.
cli-seed = A fixed seed for the lots, for rehearsals.
cli-show = Show the position.
cli-at = As it stood just after this entry; 0 is the start.
cli-demo = Play a sample game with no screen, and write its file and handouts into a folder.
cli-do = Carry out an order, or a file of them.
cli-quote = Answer as “do” would, and change nothing.
cli-orders = List a game's orders.
cli-orders-help = The orders of the Rome game. Each also takes override="reason". For the other games, see “senate orders --game GAME”.
cli-order = A verb, then key=value words.
cli-order-file = A file with one order a line; - is standard input.
cli-keep-going = Go on after a refusal.
cli-state = With --json, add the position to every answer.
cli-log = List the entries.
cli-undo = Take back the latest entry.
cli-redo = Restore the entry last undone.
cli-target = Only if this is the entry concerned.
cli-amend = Replace an old entry with an order, or strike it if none is given.
cli-dry-run = Only show what would change.
cli-drop-refused = Drop the later orders that would now be refused.
cli-keep = Keep this later entry as an override. May be repeated.
cli-reveal = Print the secret seed of the lots. For after the game.
cli-verify = Check every lot against the revealed seed.
cli-verify-seed = The seed that the organisers revealed.
cli-verify-fingerprint = The fingerprint printed on the rules handout.

## Answers

cli-created = Created { $path }.
cli-demo-wrote = The demo is played. Written:
cli-entry = Entry { $entry }
cli-quoted = Quote, nothing is changed
cli-refused = Refused.{ $overridable ->
    [yes] {" "}To do it anyway, add override="reason".
   *[no] {""}
}
cli-order-or-file = Give either an order or --file.
cli-not-text = { $path } is not a text file.
cli-input-too-big = Standard input is larger than the limit of { $limit } MB.
cli-input-unreadable = Can't read standard input: { $cause }.
cli-line-too-long = A line is longer than the limit of { $limit } characters. Each order goes on a line of its own.
cli-rome-only = This command is for the Rome game, and this file holds “{ $game }”.
cli-nothing-changed = Nothing is changed.
cli-amend-conflicts = Nothing is changed, since later orders conflict. Add --drop-refused, or --keep ENTRY for each to keep.
cli-revealed = Seed: { $seed }
    Fingerprint: { $fingerprint }
cli-fingerprint = Fingerprint { $fingerprint }
cli-verified = The seed matches the fingerprint. Lots checked: { $lots }; wrong: { $wrong }.
cli-wrong-seed = That seed doesn't match the fingerprint.

## A mistyped command

cli-usage-help = “{ $command } --help” says what can be given.
cli-usage-no-command = There is no command “{ $word }”.
cli-usage-no-option = This command has no option { $word }.
cli-usage-missing = The command still needs { $name }.
cli-usage-needs-value = { $name } needs a value after it.
cli-usage-takes-no-value = { $name } takes no value.
cli-usage-extra-words = The command has more words than it takes. Put a name with spaces in quotes.
cli-usage-too-high = { $name }: { $word } is more than { $limit }.
cli-usage-too-low = { $name }: { $word } is less than { $limit }.
cli-usage-bad-value = { $name }: this value won't do ({ $cause })
cli-usage-not-a-choice = { $name }: choose from { $choices }.
