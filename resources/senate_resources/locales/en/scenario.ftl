## Files

scenario-no-file = There is no file { $path }.
scenario-no-such = There is no scenario or file “{ $word }”. The bundled scenarios are: { $bundled }.{ $guess }
scenario-is-folder = { $path } is a folder, not a file.
scenario-is-game = { $path } is a game, not a scenario. Export its position to make a scenario of it.
scenario-is-spreadsheet = { $path } is a spreadsheet, not a scenario. Import it first: New game → A spreadsheet, or senate import.
scenario-is-picture = { $path } is a picture, not a scenario. Draw a map over it: New game → A picture or photo of your map.
scenario-is-log = { $path } is not a scenario. A log in JSON is only for reading; to play on from a position, export it as .toml or .xlsx.
scenario-cannot-read = Can't read { $path }: { $cause }.
scenario-disk-full = { $path } was not saved: the disk is full. Free some space, or choose another disk.
scenario-read-only = { $path } was not saved: nothing can be written in that folder. Choose another one.
scenario-cannot-write = Can't write { $path }: { $cause }. If another program has it open, close it there, or choose another name.
scenario-would-replace-game = { $path } is a game, so it was not replaced. Choose another name.
scenario-file-too-big = { $path } is larger than the limit of { $limit } MB.
scenario-not-text = { $path } is not a scenario: it is damaged, or not a text file.
scenario-empty = The scenario file is empty.
scenario-other-game = This scenario is for { $games }, not for { $game }.
scenario-newer-format = This scenario was written by a newer console. Update the console to open it.
scenario-syntax = Line { $line }, column { $column }: can't read “{ $text }” ({ $cause }). Check the quotes, commas and brackets.
scenario-syntax-repeated = Line { $line }: “{ $text }” repeats a key that is given earlier.
scenario-syntax-end = The file is cut short, or a quote or bracket is never closed ({ $cause }).

## Keys and values

scenario-at = { $key }: { $what }
scenario-guess = {" "}Did you mean “{ $guess }”?
scenario-choices = {" "}Choose from: { $names }.
scenario-many-more = There are more problems. Mend these first.
scenario-missing = This key is needed.
scenario-unknown-key = There is no such key.{ $guess }
scenario-given-twice = “{ $word }” is given twice.
scenario-expected-text = Expected text in quotes, not { $word }.
scenario-expected-flag = Expected true or false without quotes, not “{ $word }”.
scenario-expected-number = Expected a whole number without quotes, not “{ $word }”.
scenario-expected-list = Expected a list in square brackets, not “{ $word }”.
scenario-expected-table = Expected a table of keys, not “{ $word }”.
scenario-expected-pair = Expected two names, such as ["roma", "etruria"], not { $word }.
scenario-expected-point = Expected two numbers, such as [120, 80], not { $word }.
scenario-expected-checkers = Expected the checkers of both sides, such as [8, 4], not { $word }.
scenario-expected-line = Expected at least { $fewest } points written as “x,y x,y …”, not “{ $word }”.
scenario-expected-colour = Expected a colour such as #a83232, not “{ $word }”.
scenario-out-of-range = Expected a number from { $low } to { $high }, not { $word }.
scenario-not-a-choice = It can't be “{ $word }”. Choose from: { $choices }.
scenario-too-long = The text is longer than the limit of { $limit } characters.
scenario-too-deep = A key or a list is nested too deeply. The limit for a key is { $limit } parts.
scenario-too-intricate = The scenario is beyond the limit of { $limit } values, brackets and lines.
scenario-position-unknown = The saved position names what is not in the game: { $words }.
scenario-too-many = There are more than the limit of { $limit }.
scenario-unknown =
    There is no { $kind ->
        [province] province
        [faction] faction
        [senator] senator
        [unit] unit
        [account] account
        [player] player
        [item] price
       *[other] such thing as
    } “{ $word }”.{ $guess }
scenario-ambiguous = “{ $word }” could mean several things. Give one of these ids: { $ids }.
scenario-paired-with-itself = “{ $word }” is paired with itself.
scenario-two-lengths = The sea route between { $one } and { $other } is given two different lengths.
scenario-picture-damaged = The picture is damaged, or is not a PNG, JPEG or SVG.
scenario-picture-too-large = The picture is larger than the limit of { $limit } megapixels.

## The position

scenario-no-provinces = The map has no provinces.
scenario-bad-id = “{ $word }” can't be an id: it must be one line of up to { $limit } characters, with no commas and no space at either end.
scenario-reserved-id = A senator's id can't be “{ $word }”: the treasury and the bank have the ids state and bank.
scenario-nameless = “{ $word }” has no name.
scenario-ids-alike = These ids differ only in letter case, so an order must spell them exactly: { $ids }.
scenario-same-name = The name “{ $name }” is used more than once ({ $ids }).
scenario-unreachable = No border or sea route leads from the rest of the map to: { $names }.
scenario-no-rome = No faction is Roman, so there is no Rome.
scenario-no-aedile = Nobody is an aedile, so no legion can be raised until one is appointed.
scenario-no-consul = Nobody is a consul, so no legion can be given a commander until one is appointed.
scenario-no-home = Rome has no home province, so there is nowhere to raise legions.
scenario-above-max-level = { $name } is above the highest level, which is { $limit }.
scenario-enemies-together = Enemies stand together in { $name }: { $one } and { $other }. Move one of them, or ally their factions.
scenario-no-commander = Legion { $unit } has no commander, so it takes no orders until it gets one.
scenario-bad-battle = The battle in { $name } doesn't match the units that stand there.
