"""A short game of each kind. Together they use every fact; where the rules object, the organiser overrides."""

import base64
import sys

import msgspec

from senate.forum.board import Area, Board, City, Region, Sea
from senate.games import rulebook_for
from senate.kernel.atlas import Atlas, Place
from senate.kernel.names import Name
from senate.kernel.phrases import BadInput
from senate.scenario.files import read_scenario

SEED = 1
PICTURE = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAFklEQVR42mP8z8DAwMDAxMDAwMDAAAANHQEDaB7T3gAAAABJRU5ErkJggg=="
)
"""A red PNG, 2 by 2."""

ROME = """
enrol name="Гай Гракх" senator=gracchus
rename senator=gracchus name="Тиберий Гракх"
appoint senator=gracchus office=tribune
dismiss senator=gracchus office=tribune
retire senator=gracchus
reinstate senator=gracchus
initiative first=romans
approve legions=1
price item=road amount=12
ruling name=income_per_level value=1
next
batch item="build what=road province=roma by=cato" item="supply units=I,II by=cato for=cato"
raise province=etruria by=cato unit=III commander=marius name=Ferrata
relieve units=III
assign units=III commander=marius
next
move units=I path=gallia
found name=Этруски kind=barbarian faction=tusci
muster faction=tusci province=belgica unit=t1
ally faction=tusci with=gauls
move units=t1 path=gallia
begin province=gallia
result province=gallia winner=attacker attacker_left=1 defender_left=0
lot unit=I
undo
undo
result province=gallia winner=attacker attacker_left=4 defender_left=0 damaged=g1,t1
lot unit=t1
lot unit=g1 outcome=survives
retreat unit=g1 to=belgica
plunder unit=I
break_alliance faction=tusci with=gauls
disband units=II
loyalty unit=III change=6 reason="щедрый дар"
rebel commander=marius faction=marians
reunite faction=marians
set_faction faction=gauls name=Галлы colour=#228833
temper faction=gauls temper=invading target=roma
set_province province=etruria name=Этрурия goods=вино level=3 captured_in=1
set_unit unit=I name=Victrix supplied=yes steps=1
transfer from=state to=cato amount=5 reason=жалованье
set_game cycle=2 quota=3
border province=roma other=belgica link=sea length=4
attend senators=gracchus present=no
party senators=cato,scipio name=Оптиматы
party senators=scipio name=none
describe senators=cato player="Игрок 1" notes=заметка brief="Разрушить Карфаген"
govern province=roma senator=marius
govern province=roma senator=none
govern province=etruria senator=cato
ruling name=governor_income_per_level value=2
proclaim text="Знамения благоприятны"
grant amount=10 party=Оптиматы reason=подарок
stipend id=pay amount=2 office=consul from=state
stipend id=alms amount=1
stipend id=alms amount=0
ware id=temple name=Храм amount=20
buy ware=temple by=cato province=roma count=2
unlist ware=temple
motion id=m1 text="О легионах" by=scipio item="approve legions=1" majority=absolute
close question=m1 for=1 ayes=cato noes=marius
repeal question=m1
motion id=m2 text="О земле"
veto question=m2 by=gracchus
motion id=m3 text="О хлебе"
withdraw question=m3
election id=e1 office=censor seats=1 candidates=cato,marius
close question=e1 votes=cato:2,marius:1
election id=e2 office=praetor seats=2 candidates=cato,marius,scipio
close question=e2 votes=cato:2,marius:1,scipio:1 tie=run_off
close question=e3 votes=marius:1,scipio:1 tie=lot
next
next
"""

FORUM = """
found name=Red colour=#dd2222 start=a1 {first}
found name=Синие colour=#2222dd start=a8 {second}
found name=Green colour=#22aa22 start=h1 {first}
restyle state=Red flag=🚩
expand state=Red count=2
paint cells=d4,d5 state=Red
paint cells=e4,e5,e6,f4,f5,f6 state=Синие
paint cells=h8 waste=yes
paint cells=h8
next
grant state=Red points=900
grant state=Синие points=900
"""

GDP = """
ruling name=base_price value=25
ending digits=1453 points=20
build state=Red what=factory
build state=Red what=base
upgrade state=Red
mothball state=Red what=factory
sell state=Red what=factory
ally state=Red partner=Green offer=yes
ally state=Green partner=Red offer=yes
passage state=Red partner=Green
send state=Red partner=Green points=10
leave state=Green partner=Red
buy state=Red weapon=nuke
declare state=Red partner=Синие
attack state=Red against=Синие points=4
next
next
strike state=Red weapon=nuke cells=f5
peace state=Red partner=Синие
submit state=Green partner=Red
next
merge state=Green partner=Red
"""

HEGEMONY = """
roll state=Red post=100666
ally state=Red partner=Синие
gift state=Синие partner=Red cells=e4
leave state=Red partner=Синие
next
merge state=Green partner=Red
"""

MISSILES = """
roll state=Red
paint cells={everything} state=Green
next
grant state=Red points=20
launch state=Red targets=e5,e6,f5 dice=6,6,1
paint cells=e4,e5,e6,f4,f5,f6,a8 state=Red
next
"""

CELLS = [f"{column}{row}" for column in "abcdefgh" for row in range(1, 9)]


def play(session, line):
    if line == "undo":
        session.undo()
        return
    try:
        order = session.parse(line)
        if not session.quote(order).ok:
            order = msgspec.structs.replace(order, override="решение мастеров")
        refusals = session.commit(order, "Аня", retry_key=f"key-{len(session.history.entries)}").decision.refusals
    except BadInput as problem:
        refusals = problem.phrases
    if refusals:
        sys.exit(f"{session.rulebook.name}: mend `{line}` in tests/frozen: {refusals}")


def lines(game):
    if game == "rome":
        return ROME.strip().splitlines()
    rolls = ("dice=3,4", "dice=6,6") if game == "missiles" else ("post=100055", "post=100123")
    free = ",".join(cell for cell in CELLS if cell not in ("a8", "d4", "d5", "e4", "e5", "e6", "f4", "f5", "f6"))
    play = FORUM + {"gdp": GDP, "hegemony": HEGEMONY, "missiles": MISSILES}[game] + "finish winners=Red"
    return [line for line in play.format(first=rolls[0], second=rolls[1], everything=free).splitlines() if line]


def opening(game):
    return _italy() if game == "rome" else _chessboard(game)


def _italy():
    owners = {"roma": "rome", "etruria": "rome", "gallia": "gauls", "belgica": "gauls"}
    units = {"I": "roma", "II": "roma"}
    return read_scenario(
        {
            "name": "Италия",
            "borders": [["roma", "etruria"], ["roma", "gallia"], ["gallia", "belgica"]],
            "mountains": [["etruria", "gallia"]],
            "factions": {"rome": {"name": "Рим", "kind": "roman"}, "gauls": {"name": "Gauls", "kind": "barbarian"}},
            "provinces": {key: {"name": key.title(), "owner": owner, "level": 2} for key, owner in owners.items()},
            "senators": {
                key: {"name": key.title(), "offices": [office]}
                for key, office in (("cato", "aedile"), ("scipio", "consul"), ("marius", "consul"))
            },
            "units": {
                key: {"faction": "rome", "province": place, "commander": "scipio"} for key, place in units.items()
            }
            | {"g1": {"faction": "gauls", "province": "gallia"}},
        }
    ).state


def _chessboard(game):
    spots = {cell: (float(ord(cell[0])), float(cell[1])) for cell in CELLS}
    cell_at = {spot: cell for cell, spot in spots.items()}
    borders = [
        (cell, cell_at[near]) for cell, (x, y) in spots.items() for near in ((x + 1, y), (x, y + 1)) if near in cell_at
    ]
    board = Board(
        Atlas({cell: Place(Name(cell), spot) for cell, spot in spots.items()}, tuple(borders)),
        Name("Chessboard", {"ru": "Доска"}),
        regions={"centre": Region(Name("Centre"), ("d4", "d5"), 3)},
        areas={"corner": Area(Name("Corner"), ("g8", "h8"))},
        seas={"west": Sea(Name("West"), ("a1", "a8"))},
        cities={"d4": City(Name("Capital"), large=True)},
        factories=("e4",),
        ports=("a1",),
    )
    return rulebook_for(game).state_type(board)
