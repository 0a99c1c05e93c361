"""Positions whose scenario files use every key of their format."""

import base64
import tomllib

from msgspec import structs

from senate.kernel.atlas import Caption, Picture, SeaRoute
from senate.kernel.fields import fields_of
from senate.kernel.names import Name
from senate.scenario import forum_format, rome_format
from senate.scenario.files import read_scenario
from senate.scenario.table import Table
from tests.frozen.plays import PICTURE

ROME = f"""
name = "Italy"
name_ru = "Италия"
description = "Галлы у ворот"
credit = "Drawn for the tests"
cycle = 3
phase = "romans"
first = "barbarians"
first_next_cycle = "romans"
quota = 2
alliances = [["gauls", "tusci"]]
disbanded = ["IV"]
attacks = [{{unit = "I", faction = "rome", origin = "roma", target = "gallia"}}]
borders = [["roma", "etruria"], ["roma", "gallia"], ["gallia", "belgica"]]
mountains = [["etruria", "gallia"]]
sea_routes = [{{between = ["roma", "belgica"], length = 2, course = "5,5 20,-4 35,5"}}]
captions = [{{name = "Mare Nostrum", name_ru = "Наше море", position = [20, 15]}}]
backdrop = ["40,0 50,0 50,10"]
picture = {{format = "png", size = [50, 20], hidden = true, data = "{base64.b64encode(PICTURE).decode()}"}}
prices = {{road = 12}}
balances = {{state = 64, cato = -5}}
battles_opened = {{gallia = 1}}
proclamations = ["Боги довольны"]

[rulings]
max_level = 5
commanders = "anyone"
checkers = "english"
disband_percent = 30
retreat_by_sea = true
governor_income_per_level = 2
goods_per_level = 3
quorum = 2
veto_office = "трибун"

[wares]
temple = {{name = "Temple", name_ru = "Храм", price = 30}}
bribe = {{name = "Взятка", price = 7, discount = false, listed = false}}

[stipends]
"подать" = {{amount = -2, senators = ["cato"], office = "aedile", party = "Оптиматы", from = "state"}}

[questions]
m1 = {{text = "Набрать легион", by = "cato", majority = "two_thirds", items = ["approve legions=1"]}}
m2 = {{text = "Мир", outcome = "vetoed", vetoed_by = "cato", cycle = 2}}

[questions.m3]
text = "Чинить дороги"
outcome = "passed"
repealed = true
tally = {{present = 9, for = 4, against = 2, abstain = 1, ayes = ["cato"], noes = ["scipio"], abstaining = ["marius"]}}

[questions.e1]
office = "aedile"
candidates = ["cato", "marius"]
outcome = "elected"
winners = ["cato"]
seated = ["scipio"]
by_lot = true
tally = {{present = 2, votes = {{cato = 1, marius = 1}}}}

[factions]
rome = {{name = "Рим", kind = "roman", colour = "#aa2222"}}
marians = {{name = "Марианцы", kind = "roman", dissolved = true, leader = "marius"}}
gauls = {{name = "Gauls", temper = "invading", target = "roma"}}
tusci = {{name = "Этруски"}}

[senators]
cato = {{name = "Катон", offices = ["aedile", "трибун"], party = "Оптиматы", player = "Игрок 1"}}
scipio = {{name = "Scipio", name_ru = "Сципион", offices = ["consul"], present = false}}
marius = {{name = "Marius", retired = true, notes = "ушёл в обед", brief = "Цель:\\nвласть"}}

[provinces]
roma = {{owner = "rome", level = 3, road = true, fort = true, goods = "вино", built = true, raised = true}}
gallia = {{owner = "gauls", level = 1, captured = 2, captured_from_romans = true, home = true}}
etruria = {{owner = "rome", producing = false, bounty_paid = true, governor = "cato"}}
belgica = {{name = "Белгика", owner = "tusci"}}

[units.g1]
faction = "gauls"
province = "gallia"

[units.I]
name = "Victrix"
faction = "rome"
province = "gallia"
commander = "scipio"
loyalty = 2
former_loyalties = {{marius = -1}}
supplied = true
paid_by = "cato"
march = {{steps = 1, off_road = true, spent = true}}

[battles.gallia]
key = "3/romans/gallia/1"
attacking = ["rome"]
defending = ["gauls"]
pieces = [4, 4]
winner = "attacker"
left = [3, 0]
lots_owed = ["g1"]
"""


def in_full(game, played):
    """For a forum game, the position that was `played`, on a board with everything drawn and with no usual ruling."""
    if game == "rome":
        return read_scenario(tomllib.loads(ROME)).state
    atlas = played.board.atlas
    atlas = structs.replace(
        atlas,
        places={
            cell: structs.replace(place, shape=(_square(*place.position),)) for cell, place in atlas.places.items()
        },
        borders=atlas.borders[1:],
        mountains=atlas.borders[:1],
        sea_routes=(SeaRoute(("a1", "a8"), 2, ((97.0, 1.0), (95.0, 4.0), (97.0, 8.0))),),
        backdrop=(_square(110.0, 4.0),),
        captions=(Caption(Name("Океан"), (95.0, 4.0)),),
        picture=Picture(PICTURE, "png", (120.0, 10.0), hidden=True),
        credit="Drawn for the tests",
    )
    rulings = structs.replace(
        played.rulings, **{one.attribute: _unusual(one) for one in fields_of(type(played.rulings))}
    )
    return structs.replace(played, board=structs.replace(played.board, atlas=atlas), rulings=rulings)


def unused_keys(game, text):
    """Those that the reader looks for, and that no table of their kind has in this file."""
    root = Table(tomllib.loads(text))
    (rome_format if game == "rome" else forum_format).read(root, game)
    asked = {(_kind(table), key) for table in root._opened for key in table._asked if not key.endswith(("_ru", "_en"))}
    given = {(_kind(table), key) for table in root._opened for key in table.values}
    return sorted(f"{kind}.{key}".lstrip(".") for kind, key in asked - given)


def _kind(table):
    """`units.I.march` is of the kind `units.march`."""
    return ".".join(table.path.partition("[")[0].split(".")[::2])


def _square(x, y):
    return (x - 0.5, y - 0.5), (x + 0.5, y - 0.5), (x + 0.5, y + 0.5), (x - 0.5, y + 0.5)


def _unusual(field):
    if isinstance(field.default, bool):
        return not field.default
    return field.default + 1 if isinstance(field.default, int) else list(field.choices)[-1]
