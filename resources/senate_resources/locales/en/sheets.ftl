## The words that sheets are read by, in every language at once. The first of each is the one that the console writes.

sheets-words-provinces = Provinces | province | map | regions | territories
sheets-words-senators = Senators | senator | senate | players | characters | roster | cast
sheets-words-legions = Legions | legion | units | armies | troops
sheets-words-prices = Prices | price | costs | pricelist | wares
sheets-words-stipends = Stipends | stipend | salaries | allowances
sheets-words-not-a-list = Read me | ledger | log | balances

sheets-words-name = Name | names | full name | title
sheets-words-thing = Name | names | title
sheets-words-name-part = Surname | last name | family name | first name | praenomen | nomen | cognomen
sheets-words-id = Id | identifier
sheets-words-province = Province | province name | provinces | name of province | territory | region
sheets-words-owner = Owner | owned by | held by | holder | controlled by | controller | faction | side
sheets-words-level = Level | development level | development | dev level | lvl
sheets-words-road = Road | roads | has road
sheets-words-fort = Fort | forts | fortification | fortifications | fortress | fortified | has fort
sheets-words-neighbours = Neighbours | neighbors | neighbour | neighbor | borders | border | land borders | adjacent | adjacent to
sheets-words-mountains = Mountains | mountain | mountain borders | beyond mountains
sheets-words-sea_routes = Sea routes | sea route | searoutes | sea | by sea | sea lanes
sheets-words-goods = Goods | good | produce | produces | product | products | resource | resources
sheets-words-home = Home | home province | homeland | starting province
sheets-words-senator = Senator | senator name | senators | character | character name | characters | roman name | in-game name | role name
sheets-words-offices = Offices | office | magistracy | position | post | rank | role
sheets-words-coins = Coins | balance | money | denarii | cash | opening balance | purse | starting purse | starting money | starting coins | wealth
sheets-words-legion = Legion | legions | legion name | legion number | unit | units | unit name | army | band
sheets-words-location = Province | location | stationed in | where | place | position
sheets-words-commander = Commander | general | leader | led by | consul
sheets-words-faction = Faction | side | owner | nation
sheets-words-loyalty = Loyalty
sheets-words-supplied = Supplied | supply | paid
sheets-words-item = Item | expense | what | purchase
sheets-words-price = Price | list price | list | cost | amount | denarii
sheets-words-ware = Ware | wares | goods | service
sheets-words-discount = Aedile's discount | discount | aedile discount | discounted
sheets-words-player = Player | player name | player's name | real name | played by | actor | participant | ooc name
sheets-words-player-part = Name | first name | last name | surname
sheets-words-role = Role | roles
sheets-words-party = Party | political party | faction | bloc
sheets-words-governs = Governs | governor | governor of | governorship | province governed | governed province | province | provinces
sheets-words-notes = Notes | note | gm notes | organiser notes | organizer notes | organisers' notes | comment | comments | remarks
sheets-words-brief = Brief | briefing | private brief | character brief | background | backstory | goals | goal | objectives | secrets | secret | goals and secrets
sheets-words-stipend = Stipend | stipend name | salary | allowance | income | tax
sheets-words-amount = Amount | per cycle | amount per cycle | sum | denarii | coins
sheets-words-recipients = To | recipients | recipient | who | senators | senator
sheets-words-office = Office | offices | magistracy
sheets-words-source = From | source | paid by | paid from | account

sheets-words-yes = yes | y | true | + | x | v | on | ✓ | ✔ | ☑ | ✅ | built
sheets-words-no = no | n | f | false | off | ✗ | ✘ | ☐ | ❌
sheets-words-nothing = none | no | - | -- | – | — | − | n/a | na | null | nan | nil
sheets-words-undecided = ? | ?? | ??? | tbd | tba | tbc | vacant | vacancy | unassigned | not cast
sheets-words-nobody = nobody | no one | neutral | unowned | unclaimed
sheets-words-and = and | &
sheets-words-total = Total | totals | grand total | subtotal | sum | average
sheets-words-measure = denarii | den | d | coins | lvl | level
sheets-words-rome = Rome | roma | roman | romans | republic | the republic | roman republic | spqr
sheets-words-consul = consul | consuls
sheets-words-tribune = tribune | tribunes | tribune of the plebs | plebeian tribune
sheets-words-no-party = independent | no party
sheets-words-everyone = all | everyone | everybody | all senators
sheets-words-state = Treasury | state | the treasury | republic
sheets-words-bank = Bank | the bank
sheets-words-aedile = aedile | aediles | edile | aedilis | curule aedile | plebeian aedile

sheets-words-magistrate = praetor | quaestor | censor | dictator | proconsul | propraetor | augur | pontifex | pontifex maximus | legate | princeps senatus

# Single words that hint at what a header or a cell is. A star stands for any ending.
sheets-hints-name = name | names | surname* | nickname* | called | call
sheets-hints-character = character* | char | senator* | role | roles | roman | persona | hero | game | ingame | ic | play | playing
sheets-hints-player = player* | participant* | attendee* | member* | guest* | applicant* | people | person | your | you | real | ooc
sheets-hints-real = real | ooc | passport | legal
sheets-hints-list = list | cast | roster | who | senate | larp
sheets-hints-filler = the | a | of | s | is | what | and | or | in | for | please | enter | full | first | last | our | should | we | how | will | be | do
sheets-hints-wish = want* | wish* | prefer* | desired | like | choice
sheets-hints-other = emergency | contact* | friend* | partner* | parent* | father* | mother* | spouse* | patron* | previous | team | group* | city | town | club | gm | file | user* | event | ticket
sheets-hints-month = january | february | march | april | may | june | july | august | september | october | november | december | jan | feb | mar | apr | jun | jul | aug | sep | sept | oct | nov | dec
sheets-hints-roman = *ius | agrippa | antony | appius | aulus | brutus | caesar | cato | catiline | catulus | cicero | cinna | claudia | cornelia | crassus | decimus | drusus | flaccus | fulvia | gnaeus | gracchus | julia | lentulus | lepidus | livia | lucullus | maecenas | marcellus | marcus | metellus | nero | octavia* | piso | pompey | quintus | regulus | rufus | scipio | seneca | sextus | sulla | titus | varro | varus
sheets-hints-staff = gm | gms | master* | gamemaster* | organi* | staff | crew | volunteer* | waiting | waitlist | reserve*
# Common first names. They only spare a question: a list that begins with any other is put to the organiser.
sheets-hints-given = adam | alex* | alice | amy | andrew | ann | anna | anne | anthony | ben | bob | charles | chris* | daniel | david | edward | elizabeth | emily | emma | eric | george | hannah | helen | henry | ivan | jack | james | jane | jennifer | jessica | john | joseph | kate | laura | lucy | maria | mark | martin | mary | matthew | michael | mike | nick | olga | oliver | paul | peter | rachel | richard | robert | sam | sarah | simon | sophie | stephen | steve | susan | thomas | tom | william

sheets-words-price-level = Development level | one more development level | development
sheets-words-price-road = Road | roads | building a road
sheets-words-price-fort = Fortification | forts | fortifications
sheets-words-price-legion = Legion | raising a legion | a legion, at the cost of a level
sheets-words-price-legion_lowest = Legion at the lowest level | a legion where there is no level to lose
sheets-words-price-sea = Sea fare | sea travel | sea transport
sheets-words-price-supply = Supply | supply in roman land
sheets-words-price-supply_far = Supply far from Rome | far supply | supply abroad
sheets-words-price-bounty = Bounty | bounty for a capture

sheets-placeholder-consul = Consul { $number }
sheets-placeholder-aedile = Aedile { $number }

## Where

sheets-where-sheet = { $file }, sheet “{ $sheet }”
sheets-where-paste = Pasted text
sheets-at-row = { $where }, row { $row }: { $what }
sheets-at-cell = { $where }, row { $row }, column { $column } ({ $header }): { $what }
sheets-at-bare-cell = { $where }, row { $row }, column { $column }: { $what }

## Problems

sheets-nothing-imported = Nothing was imported.
sheets-not-a-spreadsheet = { $file } is not a spreadsheet that the console can read. Save it as .xlsx, .xls, .ods or CSV.
sheets-encoding-unknown = { $file } is in an encoding that the console can't tell. Save it as .xlsx or as CSV in UTF-8.
sheets-nul = { $file }, line { $line }: there is a zero byte (NUL), which text never has, so the file may be damaged. Check that line in your spreadsheet program, and save the file again as .xlsx.
sheets-is-scenario = { $path } is a scenario, not a spreadsheet. Open it with New game → A scenario file, or give it as --scenario.
sheets-workbook-damaged = { $file } is damaged, or is not a spreadsheet. Open it in your spreadsheet program and save it again.
sheets-workbook-locked = { $file } is protected by a password. Save a copy without one.
sheets-too-large = { $where } is beyond the limits: { $rows } rows, { $columns } columns, { $cells } cells, { $text } MB of text and { $megabytes } MB unpacked. Look for a stray cell far from the list, or copy the lists alone into a new file.
sheets-too-many = { $where }: the list is longer than the limit of { $limit } rows.
sheets-open-quote = { $where }, row { $row }: a quotation mark is opened and never closed, or a cell is far too long.
sheets-no-header = { $where }: no header was found. Head the column of names Province, Senator or Legion; a price list needs Item and Price, and a list of stipends Stipend and Amount.
sheets-unsure = { $where }: it isn't certain which column holds the senators' names, or whether there is a heading.
sheets-unsure-kind = { $where }: no header says what this lists. If it lists people, say which column is which. Otherwise head the column of names Province or Legion; prices need Item and Price, and stipends Stipend and Amount.
sheets-first-rows = { $where }, rows { $rows }:
sheets-first-cells = {"  "}{ $column }: { $cells }
sheets-heading-in-doubt = Row { $row }, “{ $text }”, may be a heading (heading={ $row }) or the first of the senators.
sheets-say-columns = If this is right, add it to the command; if not, correct it: { $flag }
    heading is the number of the heading's row, or 0 if there is none. A column may be: { $meanings }.
sheets-say-heading = { $where }: say in --columns whether there is a heading. Add heading={ $row } if row { $row } is one, or heading=0 if there is none.
sheets-bad-columns = “{ $word }” is not understood in --columns. Write it like name=B,player=C,heading=1, each word once. A column may be: { $meanings }.
sheets-no-such-column = { $where }: “{ $word }” doesn't fit. Give the Latin letter of a filled column, and each column once.
sheets-no-such-sheet = --columns fits no sheet with rows in it. The sheets are: { $sheets }.
sheets-needs-names = Say in --columns where the senators' names are, as in name=B.
sheets-no-names = This column holds no names: only addresses, links, numbers, dates or headings. Choose another.
sheets-no-rows = { $where }: there are no rows to import.
sheets-header-repeated = An earlier column has the same header. Rename or remove one of them.
sheets-row-too-long = The row has more cells than the header. If a cell lists several names with “{ $separator }” between them, put it in quotes; if this is a remark, give its column a header.
sheets-nameless = The row has no name.
sheets-listed-twice = “{ $word }” is already in row { $row }, with other values.
sheets-not-a-number = Expected a whole number, not “{ $word }”.
sheets-two-numbers = “{ $word }” may be a fraction or thousands. Write it in digits alone.
sheets-not-a-flag = Expected yes or no (or +, -, 1, 0), not “{ $word }”.
sheets-formula-error = The cell's formula gives the error { $word }.
sheets-formula-unsaved = The cell's formula was saved without its result. Open the file in your spreadsheet program and save it again.
sheets-letters-lost = The letters of “{ $word }” were lost when the file was saved. Save it again as .xlsx or as CSV in UTF-8.
sheets-own-neighbour = “{ $word }” can't be joined to itself.
sheets-no-length = The sea route has no length. Write it as “{ $word } (2)”.
sheets-two-lengths = The route to “{ $word }” has length { $here } here, but { $there } in row { $row }.
sheets-no-cast = There is no list of senators here. Head the column of their names Senator or Character.
sheets-two-governors = “{ $word }” already has a governor in row { $row }.
sheets-item-alike = “{ $word }” looks like the rulebook's “{ $guess }”. Mend the name or, if it is a ware of your own, call it something else.
sheets-no-price = The ware “{ $word }” has no price.
sheets-no-amount = An amount other than zero is needed. Write a tax with a minus.
sheets-not-a-source = Expected Bank or Treasury, not “{ $word }”.
sheets-unit-nowhere = The unit needs a province.
sheets-no-roman-land = Rome holds no free province, so there is nowhere to put its legions. Give a province the owner Rome.

## Notes

sheets-no-header-assumed = { $where } has no header, so its columns were read in the template's order.
sheets-all-senators = { $where } has no heading, so each row became a senator, beginning with “{ $text }”.
sheets-nobody = “{ $text }” looks like { $what } rather than a name, so the row was skipped.
sheets-is-email = an e-mail address
sheets-is-phone = a phone number
sheets-is-link = a link
sheets-is-date = a date
sheets-is-number = a number
sheets-is-total = a total
sheets-is-heading = a heading
sheets-is-remark = a remark
sheets-nameless-skipped = The row has no name, so it was skipped.
sheets-answered-again = “{ $text }” answered again in row { $row }, so this answer was skipped.
sheets-hidden-row = The row of “{ $text }” is hidden, but was read like the rest. Delete it if it doesn't belong.
sheets-hidden-column = The column is hidden, but was read like the rest.
sheets-encoding-guessed = { $where } is not in Unicode, so its encoding was guessed. If “{ $word }” is misspelt, save the file as .xlsx or as CSV in UTF-8.
sheets-one-office = “{ $word }” became one office, with no powers. To give several, put commas between them.
sheets-senator-alike = “{ $word }” is added as a new senator, though “{ $guess }” is already there. If they are one man, spell the names alike.
sheets-still-listed = { $name } was struck from this row, but row { $row } still lists the link, so it stays.
sheets-above-header = The row stands above the header, so it was skipped.
sheets-header-guessed = The column was read as “{ $column }”.
sheets-columns-ignored = { $where }: these columns were not used: { $columns }.
sheets-hidden-skipped = { $where } is hidden, so it was skipped.
sheets-sheet-skipped = { $where } has no header that the console knows, so it was skipped.
sheets-others-skipped = { $where } seems to list people other than the characters, so it was skipped. If they are senators too, head their column Senator.
sheets-row-skipped = “{ $text }” looks like a remark or a total, so the row was skipped.
sheets-caption-skipped = “{ $text }” stands alone and borders nothing, so it was skipped as a caption. If it is a province, give it a level.
sheets-read-as-number = “{ $word }” was read as { $number }.
sheets-price-kept = No price is given, so it stays { $price }.
sheets-row-repeated = The row repeats row { $row }, so it was skipped.
sheets-faction-alike = “{ $word }” became a barbarian faction of its own. Did you mean “{ $guess }”?
sheets-office-alike = “{ $word }” became an office with no powers. Did you mean “{ $guess }”?
sheets-commander-added = There is no list of senators, so { $word } was added as a consul.
sheets-players-as-senators = There is no Senator or Character column, so the senators are named from this one. The hall will see these names.
sheets-ware-added = “{ $word }” is not in the rulebook, so it became a ware of your own.
sheets-stipends-removed = These stipends were only for senators who are gone, and were removed: { $names }.
sheets-bundled-map = There is no list of provinces, so the bundled map “{ $name }” was used.
sheets-units-removed = These units stood in provinces that are not in the list, so they were removed: { $units }.
sheets-legions-reassigned = These legions had no commander among the senators, so they went to the consuls, if there are any: { $units }.
sheets-legions-placed = These legions were given no province, so they start in { $province }: { $units }.
sheets-added-capital = No province has an owner, so Rome was given { $province } as a placeholder.
sheets-added-senators = Added as placeholders: { $names }.
sheets-added-legions =
    Added as placeholders: { $count ->
        [one] { $count } legion
       *[other] { $count } legions
    } in { $province } ({ $units }).
sheets-tally = { $list }: { $parts }.
sheets-tally-added = { $count } added
sheets-tally-changed = { $count } changed
sheets-tally-removed = { $count } removed
sheets-tally-same = no change

## The template

sheets-guide-title = How to fill in this workbook
sheets-guide-1 = Replace the examples on each sheet with your own. You may delete any sheet, and any column but the first.
sheets-guide-2 = Provinces: the owner Rome is Roman, and any other is barbarian. Rome's provinces are home provinces unless the Home column says no.
sheets-guide-3 = List neighbours with commas. A border written on one side holds for both. Nothing crosses a border listed under Mountains.
sheets-guide-4 = Write a sea route with its length in brackets: Africa (3).
sheets-guide-5 = Senators: the rules know the offices consul and aedile, and you may add others. Coins are what the senator starts with.
sheets-guide-6 = The senators' other columns are optional. Only organisers see the player's name and the notes, and the brief is printed for him alone. Governs is the province that he is governor of.
sheets-guide-7 = Legions: one with no faction is Rome's. Give a faction to place a barbarian band.
sheets-guide-8 = Prices are list prices in denarii. The console works out the aedile's.
sheets-guide-9 = Add your own wares under the rulebook's prices. Aedile's discount: no, if an aedile pays the full price.
sheets-guide-10 = A stipend is paid at each new cycle to all who match To, Office and Party together; with all three empty, to everyone. Write a tax with a minus. From is Bank or Treasury.
sheets-guide-11 = Then choose New game → A spreadsheet in the console. It shows what it has read before anything changes.
sheets-example-provinces =
    Latium; Rome; 2; yes; yes; Etruria, Samnium; ; Sicilia (2); wine; yes
    Etruria; Rome; 1; yes; no; Liguria; ; ; iron; yes
    Samnium; Rome; 0; no; no; ; Etruria; ; wool; yes
    Liguria; Gauls; 0; no; no; ; ; ; timber; no
    Sicilia; Carthage; 1; no; yes; ; ; ; grain; no
sheets-example-senators =
    Scipio; consul; 0; ; Optimates; ; ; Win a triumph before Marius does.
    Marius; consul; 0; ; Populares; ; ;
    Cato; aedile; 0; ; Optimates; Etruria; ;
    Brutus; ; 10; ; ; ; arrives at noon;
sheets-example-prices =
    Temple; 30; yes
sheets-example-legions =
    I; Latium; Scipio; Rome; 0; no
    II; Latium; Scipio; Rome; 0; no
    III; Etruria; Scipio; Rome; 0; no
    IV; Latium; Marius; Rome; 0; no
    V; Samnium; Marius; Rome; 0; no
    VI; Samnium; Marius; Rome; 0; no
    g1; Liguria; ; Gauls; ;

## The command line

sheets-help-import = Make a scenario from spreadsheets of provinces, senators, legions, prices and stipends.
sheets-help-scenario = Apply the lists to this scenario instead of starting a new one.
sheets-help-keep = Keep what the scenario has and the lists leave out.
sheets-help-as = What the sheets list, if their headers don't say.
sheets-help-columns = Which column of a table of people is which; heading=1 or heading=0 says where its heading is. Give it once for each table in doubt.
sheets-help-dry-run = Say what would be imported, and save nothing.
sheets-help-template = Write a workbook to fill in and import.
sheets-help-check = Verify a scenario or a game, and list all of its problems.
sheets-spare-kept = The file that this replaced is kept as { $path }.
sheets-saved = Saved { $path }.
sheets-dry-run = Nothing was saved.
sheets-needs-output = Say where to save the scenario: -o SCENARIO.toml.
sheets-wrong-ending = { $path } must end in { $endings }.
sheets-template-exists = { $path } already exists, so it was not replaced. Choose another name.
sheets-output-is-input = { $path } is one of the files being read, so it was not replaced.
sheets-check-warning = Warning: { $what }
sheets-check-scenario = The scenario is sound. Provinces: { $places }; warnings: { $warnings }.
sheets-check-game = The game is sound: the file is intact, and its log replays. Entries: { $entries }.
sheets-check-after-entry = After entry { $entry }: { $what }
