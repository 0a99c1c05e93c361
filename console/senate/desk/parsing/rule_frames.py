"""The shapes of the questions that a paragraph of the rules answers. They are tried after those of `frames.py`."""

GENERAL = """can cannot if happen what which how why when whether who rules effect get legion legions army turn next
    other again all or was new not_can late people compare whose"""
"""What any of them can use, besides its own words."""

FRAMES = """
rule.no_selling: sell / $ITEM $UNITS province goods good money structures senator howmuch cost state buy ware
rule.no_such_thing: bribe|merge / $UNITS number enemy money senator howmuch cost
rule.no_repairs: repair / $ITEM $UNITS province damage battle howmuch cost money structures
rule.no_demolition: destroy $WORKS|structures / $WORKS structures province own self howmuch cost enemy
rule.unpaid: not_pay|not_paid|unpaid|not_supply / left ~pay ~paid ~supply unpaid $UNITS go attack battle defend checkers
    howmuch enemy retreat loyalty money enough senator disband damage number turns
rule.rebellion: rebel / $UNITS senator senate loyalty howmuch go attack lift raise first battle against command sum pay
    supply win lose
rule.rebellion: go|attack|battle against senate / $UNITS loyalty
rule.loyalty: loyalty / fall ~loyalty $UNITS senator appoint howmuch least most sum number debt win lose battle command
    go level damage plunder destroy buy money limit lowest
rule.retreat: retreat / ~retreat draw where battle lose sea $UNITS province attack enemy go defend damage howmuch
rule.tie: draw vote|elect|voted|candidate / number howmuch vote elect voted candidate
rule.draw: draw / battle checkers win end attack
rule.lots: lot|damage / lot damage disband battle lose win howmuch checkers $UNITS
rule.defeat: lose / battle checkers attack defend $UNITS enemy province
rule.victory: win battle|checkers|attack|enemy|if / battle checkers attack defend $UNITS enemy province
rule.no_ending: win|end|turns / -legion -legions -army time howmuch turns end left
rule.disbanding: disband|destroy $RULE_FORM / $UNITS senate self money howmuch
rule.barbarians: enemy go|pay|supply|steps|sea|command $RULE_FORM|steps / go pay supply steps sea command howmuch money
    -through -land -to
rule.plunder: plunder $RULE_FORM / howmuch money enemy capture captured structures $WORKS go home own earn pay command
    cost level ~plunder
rule.capture: undefended|not_defend attack|go|capture / enemy attack go capture
rule.capture: capture|bounty|captured $RULE_FORM / capture captured bounty enemy province ~battle go attack own money
    command home ~army howmuch
rule.checkers: checkers / howmuch battle attack defend first go limit most against enemy give
rule.battle: battle|attack|defend $RULE_FORM / battle attack defend enemy ally go first appoint passed $UNITS howmuch
    limit
rule.mountains: mountains / retreat go road build province $UNITS journey
rule.sea: sea steps / howmuch go cost
rule.sea: sea $RULE_FORM / go steps howmuch road pay howlong turns
rule.veto: veto / law office senator vote repeal howmuch aedile passed elect
rule.elections: elect|candidate $RULE_FORM / office aedile vote howmuch offices candidate self -legion -legions -army
rule.command: elect $FORCES office happen
rule.elections: appoint office|aedile|offices $RULE_FORM / office aedile offices
rule.quorum: quorum / ~quorum vote howmuch
rule.repeal: repeal $RULE_FORM / law senate
rule.voting: vote|majority|abstain|law $RULE_FORM / vote majority abstain law ~passed failed propose repeal howmuch
    absent senate against aye
rule.governors: govern $RULE_FORM|appoint|pay / appoint earn money howmuch own pay
rule.parties: party|party_name $RULE_FORM / appoint party number
rule.command: command|appoint|give command|$FORCES|unit $RULE_FORM / left plain ~command appoint give office aedile
    senator unit howmuch limit go ~office
rule.debt: debt|not_money|not_enough / supply debt ~money ~enough pay buy state go build aedile office
rule.transfers: give money / senator state senators sum
rule.taxes: tax / pay howmuch money state
rule.rounding: round / cost discount aedile money
rule.quota: quota|not_quota / ~quota raise left senate end
rule.levy: raise $RULE_FORM / plain aedile ~aedile office senate ~senate where home captured ~level lowest number
    howmuch limit province senator self command phase go enemy
rule.levy: buy legion|legions $RULE_FORM / ~aedile self
rule.max_level: level limit|most / howmuch limit most
rule.building: build|structures|$WORKS $RULE_FORM / plain build structures $WORKS number howmuch limit enemy abroad
    captured ~ours ~aedile aedile phase where office self buy province senate home raise
rule.supply: supply|pay $RULE_FORM / raise supply pay abroad home road self state howmuch aedile turns command office
    phase
rule.movement: go|steps $RULE_FORM / go steps ~road enemy abroad ally number phase howmuch limit ~command plan
rule.allies: ally $RULE_FORM / go battle enemy
rule.aedile: aedile|discount $RULE_FORM / offices discount aedile pay buy self state money
rule.offices: office|offices $RULE_FORM / office offices howmuch own
rule.phases: phase|turn|turns $RULE_FORM / phase turn turns howmuch go first senate
rule.goods: goods|make $RULE_FORM / goods make ~make howmuch level
rule.home: home $RULE_FORM / howmuch
rule.governors: govern get|earn howmuch|$WH / money earn
rule.overview: rules
"""
