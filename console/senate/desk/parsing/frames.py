"""The shapes of the questions that have a figure or a name for an answer. The first that fits is taken.

A line is `topic.about: what it needs / what else it can use`. `a|b` takes either, `~a` takes its negation too, `-a`
rules out a word that is otherwise harmless, and `$NAME` is one of the groups.
"""

HARMLESS = """place for from to of about have there i me my mine now still through must and total land ours list
    named_aedile pay_legion roads forts in_general howmany"""
"""No answer changes with these, unless its frame needs them or rules them out."""

GROUPS = {
    "WH": "what|which",
    "ASK": "what|which|howmuch|list",
    "FORCES": "legion|legions|army",
    "UNITS": "unit|force",
    "WORKS": "road|fort|level",
    "ITEM": "road|fort|level|raise|supply|legion|legions",
    "PRICE": "cost|howmuch|pay|money|what|which",
    "PAYER": "senator|senators|~aedile|as_aedile|office|state|self|if|~discount|plain|people|appoint|was",
    "NO_AEDILE": "not_aedile|office|plain",
    "SPAN": "turn|next",
    "LANDS": "~road|~fort|level_number|~ours|~enemy|~faction|~govern|~good|~home|~make|~captured|~coast|~battle|lowest",
    "MEN": "~office|~aedile|~party_name|~present|absent|independent|~govern|~command|as_aedile",
    "PAST": "was|last|turn|cycle_number|when",
    "RULE_FORM": "can|cannot|not_can|if|happen|how|why|when|must|rules|effect|limit|again|in_general",
    "SITTING": "law|motion|senate|was|last|agenda|whether|vote|voted|turn|people",
}

FRAMES = """
aedile: ware aedile|named_aedile me|other buy|pay|build / $PRICE $PAYER can whether cheap
balance.afford: ware enough senator|state / money whether can buy build pay province self
cost: ware / $PRICE $PAYER buy build province journey can why cheap dear enough get new how -land -howmany
cost: ware discount / $ASK whether effect aedile get
cost: ware can|enough|wares / whether $PAYER buy build province money -howmany
bought: ware bought|built|paid|who|where / $ASK $PAST who where whether senator province aedile other spent own -mine
rule.wares: ware effect|why|happen|how / $WH if buy build get can

rule.no_ending: finale / $ASK when howlong time left turns who win how
turn.break: break / $ASK when howlong time left end whether next
turn.time: time / $ASK left end turn phase senate speak whether when howlong vote
turn.time: howmuch|when|howlong end / left turn phase senate whether vote
turn.time: howmuch left turn|phase|senate
turn.first: first / who whose $WH go turn whether enemy or next
turn.first: when enemy|ours go
turn.next: next $WH|who|whose / turn phase go happen senate
turn: who|whose go|turn / whether -land
turn: $WH|whether|list|ours|enemy turn|phase / $WH whether senate howmuch enemy or
turn: phase|turn / -land
turn: howmuch turns was|passed
turn.speaker: who|whose speak
news.proclaimed: omen / $ASK was last new whether
news: news|happen was|news / $WH $PAST province senate new
news: who|how|$WH|whether win|lose|voted|end battle|province / $PAST battle province enemy how $WH who
news: who|whether|when captured|plunder province was|captured|who / $PAST who whether enemy
legions.gone: disband|damage|lose $WH|howmuch|who was|$WH|howmuch legions / was $PAST

people: all present / whether people
people.offices: offices / $ASK who people senate all own captured
people.parties: party / $ASK who people senate all most least
people.parties: second_party / $ASK who people party most least party_name or compare
people.governors: govern / $ASK who all where people
people.party_of: who party senator
people: senator $MEN|party|offices|senate / $MEN party offices $WH whether who people senate or where own
people: senator who|about|$WH / who $WH -have -of -land
people: $MEN / $MEN $ASK who whether people senate party all offices own -land
people: who of legions|army / -place
people: who office|aedile effect / office aedile
people: who command / $FORCES
people: people|senate who|howmuch|list / $ASK who all senate people
people: who ~party|~offices / people senate
rule.quorum: quorum / $ASK whether people vote senate enough present

rule.elections: elect how go|passed|effect / office aedile
vote.election: elect|candidate / who $ASK whether how $SITTING office aedile senator win lose passed howmuch get
    candidate elect
vote.election: office|aedile vote|voted|win / who $ASK how $SITTING senator get aye
rule.veto: veto who have|of
laws.vetoed: veto $WH|who|was|whether|howmuch / $ASK who $SITTING senator office effect -motion
laws.failed: failed|not_passed / $ASK $SITTING passed senator -motion -whether
laws.repealed: repeal law $ASK|was|whether / $ASK $SITTING -motion
vote.mover: propose|whose who|whose|senator motion|who|whose / $SITTING whose who senator -land
laws.all: law senator / $ASK $SITTING passed failed -motion
laws.all: propose / $ASK $SITTING senator all -motion
vote.needs: vote|majority must|enough howmuch|$WH / $SITTING passed aye majority
vote.ayes: aye / who howmuch $SITTING senator
vote.noes: against vote|voted|who|howmuch / who howmuch $SITTING senator
vote.abstained: abstain who|howmuch|senator|motion / who howmuch $SITTING senator
laws: law|passed last turn / $ASK $SITTING passed
vote.last: passed|failed|law last / $WH how $SITTING passed failed
vote: motion $WH|how|law|passed|failed|veto|vote|voted|repeal|effect / $ASK how who why $SITTING ~passed failed veto get
    repeal senator against or
laws.open: agenda howmuch|list|all|left / $ASK $SITTING all left
laws: law|passed / $ASK $SITTING passed effect all new cycle_number -agenda -vote -voted
vote: agenda|vote / $ASK how $SITTING law go -was -last -voted
vote.last: vote|voted / $ASK how who $SITTING senator against or end passed
vote: senate $WH
laws: senate passed|voted / $ASK $SITTING

balance.most: rich|money who rich|most / most rich people all
balance.least: least who / money people
balance.afford: enough senator|state $ITEM|unit / $ITEM unit money whether can buy build pay province number self
spent: spent aedile|senator|state / $ASK money aedile senator state was turn discount all effect
spent: spent / $ASK money was turn all -mine
spent: paid aedile $ASK / money was
paid: who|whether paid|unpaid $UNITS / pay other ~paid $FORCES senator supply was turn all money
province: structures province $WH / built
province: built province road|fort / whether road fort ~built -was
bought: bought|built|raised / $ASK $PAST who where whether $ITEM structures senator province aedile unit new bought
    built wares money other all -mine
bought: paid senator $ASK / $PAST $ASK money $WORKS province
bought: was who|$ASK|whether buy|build|raise / $ASK $PAST who whether $ITEM senator province aedile structures -mine
bought: who paid $WORKS / province was
bought: who paid supply|$UNITS|$FORCES last|cycle_number / $PAST supply $UNITS $FORCES

loyalty: loyalty|rebel $UNITS|senator / $ASK whether how $FORCES $UNITS senator loyalty rebel go level can command who
loyalty: loyalty $ASK|who|most|least legions|army|who|most|least|my / $FORCES all most least level who whether $ASK
loyalty: loyalty|rebel legions $WH|who / can
loyalty: loyalty / $FORCES all

where.commander: command|whose|own unit / who whose $WH $FORCES command own whether -land
where.commander: who of unit / $FORCES
legions: unit senator command|own|whether|legion / $FORCES whether command own -for -place
paid: ~paid|unpaid unit / money whether $FORCES supply ~paid unpaid turn all was or $WH
paid: paid force|senator $FORCES / whether $FORCES force senator supply turn all was province
paid: ~supply|~pay unit whether|have|$WH / whether $FORCES $WH -must -what -which
paid: not_supply unit / $FORCES whether
paid: paid legion / whether turn
paid: paid all / whether $FORCES supply turn
paid: who paid|pay|supply / $FORCES $UNITS supply turn senator -must
paid: whether paid / $FORCES supply turn
army.due: howmuch|cost left|unpaid|not_paid pay|supply|cost / $PRICE $FORCES $PAYER supply left unpaid ~paid all turn
    -howmany
legions: ~paid|unpaid|not_supply / $ASK who whose whether where $FORCES force senator province ~paid ~supply left turn
    all was
legions: $WH|who must pay|supply legions|who / $FORCES $WH left turn
paid: $WH pay|supply how|about|legions / $FORCES $WH

quota: quota / $ASK whether $FORCES left raise can senate turn limit new was get
quota: howmuch legions|legion can|left|limit raise|can / raise can left limit turn senate buy -province
quota: howmuch raise can|left / can left turn
quota: whether|can raise still|i|me|now / whether can $FORCES turn

goods: make|goods province / $ASK who whether make goods ~good turn get earn
goods: good province howmuch effect|make / turn
goods: $WH get|rich province / $WH
lands: good make howmuch land
lands: good / $WH list land where who whether make goods buy get own ~ours
goods: make|goods $ASK / $ASK where who make goods all
cost: wares|buy $ASK|wares / $ASK whether can buy cost all -land -howmany
province.governor: govern province / who $WH whether whose ~govern
province: govern province senator / whether
province.neighbours: border province / $ASK who where
province: border journey / whether province
province: i own province / whether
province.owner: whose|own province / who whose own $WH peoples -ours
province.level: level province $WH|howmuch / $WH -pay -must -for -howmuch
province.level: howmuch level province / -must -for -to -through
legions: enemy|ours province howmuch|who / whether who howmuch $WH $FORCES -land
legions: enemy province have|there / whether $FORCES -land
province: province $LANDS whether|have|own|not_road|not_fort / $LANDS whether own level or $WH -must -for
province: province road|fort left / whether
province: province ~ours|~enemy|~faction|~captured|~home / ~ours ~enemy ~faction or whether own -place
legions: unit ~moved|~battle|~command|abroad|whether / whether $FORCES province battle ~moved ~command abroad turn was
legions: $UNITS province place / $FORCES
where: where $UNITS|senator / $FORCES $UNITS senator all
where: unit $WH land / $FORCES
lands: $FORCES not_legion|not_legions|not_army|land where|which|list / $ASK where ~legion ~legions ~army enemy
legions: legion province whether|have|which|whose / whether which whose enemy faction senator force
legions: legions|army|enemy|who province / $ASK who whose whether $FORCES enemy faction force senator defend other own
    -must -for -to -from
legions: legion senator|faction have|whether of|have / whether force
legions: legion which|where|whose|not_command / which where whose ~command ~moved battle senator abroad
legions: legions|army $ASK|who|whose|where|whether|senator|faction|enemy|have / $ASK who whose where whether $FORCES
    force senator faction enemy ~command ~moved ~battle abroad all own left map rebel -mine -must -for
legions: command province who / $FORCES
legions: command senator / $WH who whether howmuch
legions: who ~command|~moved / $FORCES $WH
legions: enemy howmuch / map
legions: where enemy|faction / -land
legions.most: who most $FORCES
rule.supply: where cheap supply / $FORCES
lands.sides: battle faction / whether
lands.battles: battle where|whether|$ASK|have / $ASK where whether agenda -must
province: battle province / whether
lands.sides: ally|peoples|enemy|battle who|$ASK|whether|ally|peoples / $ASK who whether faction ally peoples enemy
    battle -land
lands.most: most level|rich $WH|where / where $WH level rich
lands.most: limit level where
lands.least: least level / where $WH
lands: land|where / $ASK where whether $LANDS own level all map left -mine -must -for
lands: road|fort whether have / built -must -for
lands: roads|forts howmuch|which|list / road fort $ASK all map built -must -for -province -mine
lands: govern senator / $WH where
lands: $WH|list own|captured / $WH ours faction enemy captured own was

aedile: aedile|named_aedile other|me|my buy|pay|build|raise|supply can|whether|if|other / $PRICE $ITEM can whether if
    senator aedile discount cheap buy build get other
rule.aedile: discount office / whether can get
aedile: discount other / $ASK whether effect aedile pay people can
aedile: aedile cheap through / whether
rule.levy: can senator|aedile raise|buy legion|legions / whether raise
rule.levy: can $NO_AEDILE raise|buy legion|legions / whether raise aedile as_aedile people if province
rule.building: can $NO_AEDILE build / whether $WORKS structures aedile as_aedile people if
rule.supply: must whether pay|supply senator / pay supply $FORCES force self
rule.aedile: discount|cheap aedile|discount / $ASK whether effect how who why aedile get discount can self state pay
cost: discount $ITEM whether|effect / whether effect aedile $ITEM -sea
cost: why legion dear / -howmany
why_far: why supply_price|supply|dear|pay|$UNITS / supply_price ~number ~supply_price supply dear cost pay $UNITS
    $FORCES province senator money abroad
why_far: cheap|fix supply|road|unit|province / how $WH where road build supply fix cheap can $UNITS $FORCES province
    cost pay whether home supply_price
why_far: $WH build supply unit / $FORCES supply_price
why_far: $WH road unit / $FORCES build
why_far: supply_price / or $FORCES $UNITS supply cost ~supply_price
still_pay: late|can|when pay|supply / whether ~late can when pay supply $UNITS $FORCES senator battle turn all
still_pay: late / whether ~late
army: army|all|legions cost|supply|pay|howmuch army|all / $PRICE $FORCES $PAYER supply all turn -howmany
army: army all / -howmany
army: supply|pay legions / $PRICE $PAYER supply turn -howmany
cheapest_levy: cheap|where|$WH raise|legion cheap|raise / where $WH $FORCES raise cheap can buy cost most $PAYER -what
buildable: build|$WORKS where|land can|build / where $WH can build $WORKS structures turn whether
buildable: built can / $WH whether province $WORKS
buildable: build|structures / $WH whether can late province structures turn why ~can cannot ~build
buildable.may: can|cannot|late $WORKS|raise|legion province / whether can ~can cannot late why build buy $WORKS raise
    legion turn $PAYER again new get -have
buildable: can province still / whether $WH

income.state: earn state / $ASK get money turn
income: earn|get|effect level|earn / $ASK why whether level earn get effect province money state turn how
income: why level / build
fort: fort happen / if build
road: road happen / if build
fort: fort effect|why|earn|get|checkers|battle|defend|what / $ASK whether why effect get earn checkers battle defend
    build how attack -pay
road: road effect|why|earn|get|what / $ASK whether why effect get earn build how go -pay
plunder: plunder province|$UNITS / $PRICE when whether can get effect earn province $UNITS $FORCES senator if turn why
    ~can cannot late give happen
plunder: plunder where|$WH|when|howmuch can|where|which|when / $ASK where when can get effect turn
cost.bounty: bounty|capture bounty|howmuch|get|money / $PRICE bounty capture get effect province enemy if whether
    command give earn -howmany
checkers: checkers|against|attack|battle|defend $UNITS|number|province|senator / $ASK checkers against attack battle
    defend $UNITS $FORCES number province journey senator if get enemy faction whether go who -howmany
checkers: happen attack province $UNITS / if $WH $FORCES senator
checkers: checkers / -howmany

cost: happen raise|$WORKS province / if build buy legion senator
cost: supply sea|go province if / $PRICE $PAYER $UNITS $FORCES sea go capture -howmany
crossing: sea / $PRICE $PAYER $UNITS $FORCES number province journey go whether cost -howmany
crossing: sea province|$UNITS can|plan|where / $PRICE $UNITS $FORCES province journey can whether plan where go senator
    -howmany
plan: plan|quick|howlong|turns|go|get plan|quick|howlong|turns|how|cost|cheap province $UNITS|senator|journey / $PRICE
    plan quick howlong turns how go get cheap $UNITS $FORCES senator journey sea road time can most or capture turn when
plan: howmuch go|get province $UNITS|journey / $PRICE $UNITS $FORCES journey senator
plan: plan|quick|howlong|turns|how|cost|howmuch go|get|plan|turns|howlong province / $PRICE plan quick howlong turns how
    go get $FORCES
reach.pace: steps|go howmuch|how|$WH|steps / $ASK how steps go can $FORCES turn ~road limit all if
reach.from: where go|get province from / can turn $FORCES
reach: go|get|steps|late|attack $UNITS|province|senator go|steps|province|where / whether can ~can cannot ~go why where
    who how $ASK go get steps late attack $UNITS $FORCES senator province journey turn road sea if capture enough
    faction
reach: enough turn unit province / whether $FORCES
reach: journey from|to|can|turn|unit / province can whether turn $UNITS $FORCES howmuch
reach: go|get can|where / can where whether turn $FORCES

cost: $ITEM|$UNITS cost|howmuch|pay|buy|build|supply|raise|enough / $PRICE $PAYER $ITEM $UNITS $SPAN army buy build
    province journey number level_number lowest ~level abroad home except all new enough get supposed_road -howmany
cost: $ITEM / $ITEM $PAYER province journey number level_number lowest ~level abroad new -legions -howmany
cost: $ITEM can cost / $PAYER $ITEM province number buy build -howmany
cost: $ITEM can have|buy|raise|build|enough / $PAYER $ITEM province number buy build whether enough money -howmany
cost: $ITEM money must
cost: enough $ITEM / whether money $PAYER province buy build -howmany
cost: why legion|raise|$WORKS cost|dear|number / cost dear number $ITEM province money ~number -howmany
cost: dear|cheap $ITEM whether|or|compare|$WH / $PRICE $ITEM whether or compare build buy province $PAYER -howmany
cost: cost $ITEM whether appoint|lift|fall / -howmany
cost: pay senator / $PRICE turn -howmany
cost: cost / $ASK all $PAYER build structures new -land -howmany
balance: senator|state money|howmuch|state|rich / $ASK how rich money left whether state senator self
balance: money / $ASK left all people -mine -for -must
where: unit / $FORCES $WH how who
province: province / $WH structures how built who -must
buildable: province can / $WH
people: senator
legions: legions|army
"""
