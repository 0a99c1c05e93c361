"""A hundred model-labelled questions about `desk_game`, half in each language.

A row is the text, the question meant (its topic, then what it names), and the figure or verdict of the answer.
"""

_ENGLISH = """
supply III | cost supply III | 15
what does a road in Gallia cost Cato | cost road narbonensis cato | 6
how much is a legion | cost legion | 24
raise legion in Samnium, Paullus | cost legion samnium paullus | 30
fort price for an aedile | cost fort aedile | 14
raod in apulai | cost road apulia | 9
how much to feed the third legion, Cato pays | cost supply III cato | 10
Cato road Apulia for Sulla | cost road apulia cato for:sulla | 9
upgrade Etruria | cost level etruria | 21
ыгзздн ШШШ | cost supply III | 15
supply II, IV and V | cost supply II IV V | 36
how much do 3 legions cost | cost legion 3 | 72
what's the bounty for Venetia? | cost bounty venetia | 10
can the aedile buy a road for me | aedile road | 9
does the aedile's discount cover other players | aedile | yes
can an aedile pay for my supply | aedile supply | 12
is I paid | paid I | yes
who paid for legion 1? | paid I | yes
is the second legion supplied | paid II | no
are Marius's legions paid | paid IV V VI | 0/3
why 15 rather than 12 | why_far | 15
why is III so expensive | why_far III | 15
which roads would fix supply in Gallia | why_far narbonensis | 15
what does the whole army cost | army | 75
cost of all legions for Cato | army cato | 50
can I still pay | still_pay | 63
is it too late to pay for IV | still_pay IV | 12
can anything more be built in Umbria | buildable umbria | no
what can I build in Apulia | buildable apulia | yes
where is raising cheapest | cheapest_levy | 24
cheapest legoin for Paullus | cheapest_levy paullus | 16
how much quota is left | quota | 2
how many more legions can we raise | quota | 2
what does a level earn | income | 0
what does a fort do | fort | 0
are fortifications any use | fort | 0
can I reach Cisalpina with legion I | reach I cisalpina | 2
can IV get to Venetia this turn | reach IV venetia | no
can VI march to Numidia | reach VI numidia | no
what does the crossing cost | crossing | 6
fare from Roma to Africa | crossing roma africa | 18
ship I and II to Sardinia, Cato | crossing I II sardinia cato | 16
quickest route for VI to Lucania | plan VI lucania | 18
when can I plunder Gallia | plunder narbonensis | 7
how much would III get for lootting | plunder III | 7
what did the aedile spend | spent | 22
how much has Cato spent | spent cato | 22
how many checkers if I and II attack Cisalpina | checkers I II cisalpina | 8 : 8
chekers 4 vs 10 | checkers 4 10 | 6 : 12
how much money does Crassus have | balance for:crassus | 60
"""

_RUSSIAN = """
дорога в галлии катон | cost road narbonensis cato | 6
сколько стоит легион | cost legion | 24
снабжение третьего легиона | cost supply III | 15
почём укрепление в Апулии для Суллы | cost fort apulia sulla | 21
собрать легион в Самнии эдилу | cost legion samnium aedile | 30
ljhjuf d ufkkbb rfnjy | cost road narbonensis cato | 6
crjkmrj cnjbn ktubjy | cost legion | 24
снабжэние 3-го легеона катоном | cost supply III cato | 10
во сколько обойдётся Павлу уровень в Риме | cost level roma paullus | 14
катон строит дорогу в апулии за суллу | cost road apulia cato for:sulla | 9
cyf,;tybt IV V | cost supply IV V | 24
дорга в лукании | cost road lucania | 9
награда за захват Венетии | cost bounty venetia | 10
может ли эдил купить дорогу за меня | aedile road | 9
действует ли скидка эдила на других игроков | aedile | yes
эдил может построить мне укрепление? | aedile fort | 21
оплачен ли первый легион | paid I | yes
кто заплатил за I | paid I | yes
снабжение легиона 2 оплачено? | paid II | no
оплачены ли легионы Мария | paid IV V VI | 0/3
почему 15, а не 12 | why_far | 15
почему третий легион такой дорогой в снабжении | why_far III | 15
какие дороги нужны, чтобы связать Галлию | why_far narbonensis | 15
сколько стоит вся армия | army | 75
содержание всех легионов для Катона | army cato | 50
можно ещё заплатить? | still_pay | 63
не поздно оплатить четвёртый | still_pay IV | 12
можно ли ещё что-нибудь построить в Умбрии | buildable umbria | no
что строить в Апулии | buildable apulia | yes
где дешевле собрать легион | cheapest_levy | 24
где Павлу выгоднее набирать | cheapest_levy paullus | 16
сколько осталось квоты | quota | 2
сколько ещё легионов можно собрать | quota | 2
какой доход с уровня | income | 0
что даёт укрепление | fort | 0
зачем нужна крепость | fort | 0
дойдёт ли первый легион до Цизальпины | reach I cisalpina | 2
успеет ли IV в Венетию за ход | reach IV venetia | no
может ли шестой попасть в Нумидию | reach VI numidia | no
сколько стоит переправа | crossing | 6
морем в Африку из Рима | crossing roma africa | 18
перевезти I и II на Сардинию, платит Катон | crossing I II sardinia cato | 16
как быстрее шестому дойти до Лукании | plan VI lucania | 18
когда можно грабить Галлию | plunder narbonensis | 7
сколько даст грабёж третьему легиону | plunder III | 7
сколько потратил эдил | spent | 22
расходы Катона | spent cato | 22
сколько шашек, если I и II нападут на Цизальпину | checkers I II cisalpina | 8 : 8
шашки четыре против десяти | checkers 4 10 | 6 : 12
сколько денег в казне | balance for:state | 170
"""

_QUEUE = """
я красс, хочу построить форт в кампании, сколько с меня | cost fort campania crassus | 21
я Сулла, Катон строит дорогу в Апулии | cost road apulia cato for:sulla | 9
катон дорога апулия за свой счёт | cost road apulia cato for:cato | 6
cato builds a fort in Apulia for himself | cost fort apulia cato for:cato | 14
а через эдила дешевле? | aedile | None
прокормить все легионы мария | cost supply IV V VI marius | 36
легионы мария, платит катон | cost supply IV V VI cato | 24
cato pays for scipio's legions | cost supply I II III cato | 18
I want to pay for my legion, I am Marius | cost supply IV V VI marius | 36
сколько должен сципион | cost supply I II III scipio | 27
снабжение катон | cost supply cato | 8
снабжение всех кроме третьего | cost supply I II IV V VI | 48
supply all but II and III | cost supply I IV V VI | 36
supply II-V | cost supply II III IV V | 51
снабжение со второго по четвёртый | cost supply II III IV | 39
снабжение легионов в кампании | cost supply IV V campania | 24
снабжение \N{CYRILLIC CAPITAL LETTER BYELORUSSIAN-UKRAINIAN I}V | cost supply IV | 12
снабжение на чужой земле | cost supply_far | 15
supply abroad for cato | cost supply_far cato | 10
легион в самнии, платит катон | cost legion samnium cato | 30
pay for the legion in Gallia | cost supply narbonensis | 15
can I have a road in Apulia | cost road apulia | 9
legion with no levels | cost legion_lowest | 45
how much is a legion in Samnium | cost legion samnium | 45
what do I have to pay for a fort in Apulia | cost fort apulia | 21
почему легион такой дорогой | cost legion | 24
what do I get for taking Venetia | cost bounty venetia | 10
are forts worth it | fort | 0
стоит ли строить крепость | fort | 0
есть ли дорога в апулии | province apulia | None
does Africa have a fort | province africa | None
сколько войск в африке | legions | 2
is Sicily Roman land | province sicilia | None
успею из рима в цизальпину за ход | reach I II cisalpina | 2
from Umbria to Africa in one turn? | reach umbria africa | 3
на сколько провинций ходит легион | reach | 3
can I cross the mountains | rule | None
sail back from Africa to Roma | crossing africa roma | 18
перевезти армию мария в африку | crossing IV V VI africa marius | None
2v3 | checkers 2 3 | 8 : 12
сколько шашек у двух легионов | checkers 2 | 8
"""

QUEUE = [tuple(row.split(" | ")) for row in _QUEUE.strip().splitlines()]
"""More of the same, each of which reads much like some other question."""

PHRASINGS = [
    (language, *row.split(" | "))
    for language, table in (("en", _ENGLISH), ("ru", _RUSSIAN))
    for row in table.strip().splitlines()
]


def spelled(question):
    """A question as the table's second column gives it."""
    named = (question.item, *question.units, question.origin, question.province, question.senator)
    extras = ("aedile" * question.as_aedile, question.account and f"for:{question.account}", *question.counts)
    return " ".join(str(part) for part in (question.topic, *named, *extras) if part)
