"""The games that the benchmarks open: the bundled map with 30 units and 2,000 entries, and ten times each.

Both have 60 senators, and begin with 200 questions put and closed.
"""

import random
from itertools import cycle

from msgspec.structs import replace

from senate.kernel.amendment import as_act
from senate.kernel.atlas import Atlas
from senate.kernel.log import Entry, EntryKind
from senate.kernel.names import Name
from senate.kernel.syntax import parse_order, write_order
from senate.rome.reach import reachable
from senate.rome.rulebook import RULEBOOK
from senate.rome.state import AEDILE, Phase, Senator
from senate.scenario.files import load_scenario
from senate.session import Session
from senate.storage.codec import encode
from senate.storage.game_file import Founding, write_game
from senate.storage.stored_game import columns_of

UNITS, ENTRIES, CYCLES = 30, 2000, 12
SENATORS, QUESTIONS = 60, 200
SIZES = {"usual": 1, "tenfold": 10}


def write(path, scale):
    """The game ends in the Romans' turn, with no legion moved yet."""
    opening = with_senators(with_units(tiled(load_scenario().state, scale), UNITS * scale))
    sitting, game = [], opening
    for line in questions(opening, QUESTIONS):
        sitting.append(RULEBOOK.decide(game, parse_order(line, RULEBOOK.verbs)))
        game = RULEBOOK.fold(game, sitting[-1].facts)
    acts = enumerate((*sitting, *played(game, ENTRIES * scale - len(sitting))), 1)
    rows = (columns_of(Entry(n, 1.8e9 + n, "Аня", EntryKind.ORDER, None, (as_act(n, act),)), None) for n, act in acts)
    write_game(path, Founding("benchmark", "rome", "1", 1.8e9, encode(opening)), rows, {})
    return path


def next_orders(path, count):
    """Lines that the game in a file accepts, one after another."""
    with Session.open(path) as session:
        return [write_order(decision.order) for decision in played(session.state, count)]


def tiled(game, copies):
    """Copies of the map side by side, each with its own provinces and units."""
    atlas, (left, top, right, bottom) = game.atlas, game.atlas.bounds
    places, provinces, units, borders, mountains, routes, backdrop = {}, {}, {}, [], [], [], []
    for copy in range(copies):
        dx, dy, mark = copy % 4 * (right - left) * 1.4, copy // 4 * (bottom - top) * 1.6, f"_{copy}" if copy else ""

        def shifted(line, dx=dx, dy=dy):
            return tuple((round(x + dx, 1), round(y + dy, 1)) for x, y in line)

        def marked(keys, mark=mark):
            return tuple(key + mark for key in keys)

        for key, place in atlas.places.items():
            name = Name(place.name.text + mark) if copy else place.name
            shape = tuple(map(shifted, place.shape))
            places[key + mark] = replace(place, name=name, position=shifted([place.position])[0], shape=shape)
            provinces[key + mark] = game.provinces[key]
        units |= {key + mark: replace(unit, province=unit.province + mark) for key, unit in game.units.items()}
        borders += map(marked, atlas.borders)
        mountains += map(marked, atlas.mountains)
        routes += [replace(way, between=marked(way.between), course=shifted(way.course)) for way in atlas.sea_routes]
        backdrop += map(shifted, atlas.backdrop)
    whole = Atlas(places, tuple(borders), tuple(mountains), tuple(routes), tuple(backdrop), atlas.captions)
    return replace(game, atlas=whole, provinces=provinces, units=units)


def with_units(game, total):
    models = cycle(game.units.values())
    return replace(game, units=game.units | {f"u{number}": next(models) for number in range(total - len(game.units))})


def with_senators(game):
    backbenchers = range(SENATORS - len(game.senators))
    return replace(game, senators=game.senators | {f"s{n}": Senator(Name(f"Гай Юлий {n}")) for n in backbenchers})


def questions(game, count):
    """Lines that put so many motions and close each by a roll call."""
    ayes, noes = ",".join(game.present[::3] + game.present[1::3]), ",".join(game.present[2::3])
    for number in range(len(game.questions), len(game.questions) + count):
        yield f'motion id=q{number} text="О дорогах и хлебе, слушание {number}" by=cato'
        yield f"close question=q{number} ayes={ayes} noes={noes}"


def played(game, entries):
    """Seeded, legal play. It avoids battles, so that the number of units stays as it is."""
    chance, phases = random.Random(1), min(4 * CYCLES + 2, entries // 30)
    phase_ends = {entries * phase // phases for phase in range(1, phases + 1)}
    for number in range(1, entries + 1):
        for line in ["next"] if number in phase_ends else candidates(game, chance):
            decision = RULEBOOK.decide(game, parse_order(line, RULEBOOK.verbs))
            if decision.ok:
                break
        game = RULEBOOK.fold(game, decision.facts)
        yield decision


def candidates(game, chance):
    """Orders to try in turn. The last is always accepted."""
    aedile, senator = game.holders(AEDILE)[0], chance.choice(list(game.senators))
    if game.phase is Phase.ECONOMY:
        unpaid = [key for key, unit in game.legions.items() if not unit.supplied]
        land = [key for key, province in game.provinces.items() if province.owner == game.rome]
        if unpaid and chance.random() < 0.6:
            yield f"supply units={unpaid[0]} by={aedile}"
        yield f"build what={chance.choice(['level', 'road', 'fort'])} province={chance.choice(land)} by={aedile}"
    elif game.phase is Phase.SENATE:
        yield chance.choice(["approve legions=1", f'note text="Выступил {senator}"'])
    else:
        movers = [key for key, unit in game.units.items() if game.turn_of(unit.faction) is game.phase]
        for unit in chance.sample(movers, 3):
            faction = game.units[unit].faction
            for goal, route in reachable(game, (unit,)).items():
                if game.provinces[goal].owner == faction and not game.enemies_in(goal, faction):
                    yield f"move units={unit} path={','.join(route.path)}"
    yield f'transfer from=state to={senator} amount={chance.randint(1, 30)} reason="по решению Сената"'
