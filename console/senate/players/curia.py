"""A plain Senate that lives within its means: it fills offices, pays, approves, raises and builds.

Each function yields orders one at a time, and reads the position afresh after each has been given.
"""

from collections.abc import Callable, Iterator

from msgspec import Struct

from senate.kernel.records import Order
from senate.players.outlook import ALARM_STEPS, distances, legs
from senate.rome import levy
from senate.rome.building import Build, buildable
from senate.rome.facts.land import Structure
from senate.rome.grants import stipends_due
from senate.rome.prices import aedile_price, charge
from senate.rome.senators import Appoint, Approve, Assign, Enrol, legions_of, may_command
from senate.rome.settings import Item
from senate.rome.state import AEDILE, CONSUL, STATE, Game
from senate.rome.supply import Supply, near_provinces, supply_items

Position = Callable[[], Game]

CYCLES_AHEAD = 4
"""A legion is raised only if the whole army could then be paid for so long."""
LEGIONS_A_CYCLE, BUILDINGS_A_CYCLE = 2, 3
SMALLEST_ARMY, PROVINCES_A_LEGION = 6, 2
PAYBACK_CYCLES = 5
"""A level that repays its cost this soon comes before roads and forts."""


class Mood(Struct, frozen=True):
    """What the Senate wants in one cycle."""

    warlike: bool = True
    """It conquers, and keeps a larger army. Otherwise it only defends."""
    builds: bool = True


def treasury(game: Game) -> int:
    return game.balances.get(STATE, 0)


def army_of(game: Game, faction: str) -> list[str]:
    return [key for key, unit in game.units.items() if unit.faction == faction]


def wages(game: Game) -> int:
    """For one cycle, where Rome's legions now stand."""
    return sum(aedile_price(game, item) for item in supply_items(game, tuple(army_of(game, game.rome))).values())


def regular_income(game: Game) -> int:
    """What the treasury gains in a cycle from its provinces and from stipends."""
    levels = sum(land.level for land in game.provinces.values() if land.owner == game.rome)
    stipends = sum(paid.amount * ((paid.target == STATE) - (paid.source == STATE)) for paid in stipends_due(game))
    return levels * game.rulings.income_per_level + stipends


def can_keep(game: Game, cost: int = 0, more_wages: int = 0) -> bool:
    """Whether the army, after a purchase, is sure of its pay."""
    deficit = max(wages(game) + more_wages - regular_income(game), 0)
    return treasury(game) - cost >= deficit * CYCLES_AHEAD


def can_expand(game: Game) -> bool:
    """The next cycle's pay is in sight."""
    return treasury(game) + regular_income(game) >= wages(game)


def magistrates(now: Position) -> Iterator[Order]:
    """An aedile and a consul if there is none, and a commander for each legion that has none whom it obeys."""
    if all(senator.retired for senator in now().senators.values()):
        yield Enrol("Quintus")
    for office in (AEDILE, CONSUL):
        if not now().holders(office):
            yield Appoint(min(_loyalists(now()), key=lambda key: len(now().senators[key].offices)), office)
    for key in army_of(now(), now().rome):
        unit = now().units[key]
        if (unit.commander is None or not unit.obeys) and (commander := _least_busy(now(), unit.commander)):
            yield Assign((key,), commander)


def pay(now: Position, *, from_purses: bool = False) -> Iterator[Order]:
    """Legions nearest to an enemy first. `from_purses`, commanders pay for rebels and for what the treasury can't."""
    game = now()
    unpaid = tuple(key for key, unit in game.legions.items() if not unit.supplied and unit.province not in game.battles)
    if not unpaid:
        return
    items, danger, aedile = supply_items(game, unpaid), _steps_from_enemies(game), game.holders(AEDILE)[0]
    purses, paid = dict(game.balances), dict[tuple[str, str], list[str]]()
    for key in sorted(unpaid, key=lambda key: danger.get(game.units[key].province, len(game.provinces))):
        unit = game.units[key]
        payers = [(aedile, STATE)] if unit.faction == game.rome else []
        for by, account in payers + ([(unit.commander, unit.commander)] if unit.commander and from_purses else []):
            cost = charge(game, items[key], by, account).amount
            if cost <= max(purses.get(account, 0), 0):
                purses[account] = purses.get(account, 0) - cost
                paid.setdefault((by, account), []).append(key)
                break
    yield from (Supply(tuple(units), by, account) for (by, account), units in paid.items())


def recruit(now: Position, mood: Mood) -> Iterator[Order]:
    """Up to the army that its land and its enemies call for. Each legion is approved, raised and paid."""
    for _ in range(LEGIONS_A_CYCLE):
        game = now()
        held = [key for key, land in game.provinces.items() if land.owner == game.rome]
        sites = [key for key in held if not any(levy.obstacles(game, key)) and not game.enemies_in(key, game.rome)]
        near = sum(len(game.enemies_in(key, game.rome)) for key in distances(game, held, lambda _: True, ALARM_STEPS))
        wanted = max(SMALLEST_ARMY, near, len(held) // PROVINCES_A_LEGION) + LEGIONS_A_CYCLE * mood.warlike
        size = len(army_of(game, game.rome))
        if not sites or size >= wanted:
            return
        site = min(sites, key=lambda key: (game.prices[levy.levy_item(game, key)], -game.provinces[key].level))
        wage, aedile = aedile_price(game, Item.SUPPLY), game.holders(AEDILE)[0]
        cost = aedile_price(game, levy.levy_item(game, site)) + wage
        if not can_keep(game, cost, wage):
            return
        if not game.quota:
            yield Approve(1)
        yield levy.Raise(site, aedile, STATE, commander=_least_busy(game))
        yield from pay(now)


def build(now: Position, mood: Mood) -> Iterator[Order]:
    """With what is left over after a cycle's pay is put by."""
    for _ in range(BUILDINGS_A_CYCLE if mood.builds else 0):
        game = now()
        what, province = next(_works(game), (None, ""))
        if what is None or not can_keep(game, aedile_price(game, Item(what)) + wages(game)):
            return
        yield Build(what, province, game.holders(AEDILE)[0], STATE)


def _works(game: Game) -> Iterator[tuple[Structure, str]]:
    """The most useful first: levels that soon pay, roads that cheapen supply, forts that count, and any level."""
    danger, near = _steps_from_enemies(game), near_provinces(game, game.rome)
    held = [key for key, land in game.provinces.items() if land.owner == game.rome and key not in game.battles]
    held.sort(key=lambda key: (not game.provinces[key].home, danger.get(key, 9) <= 1, game.provinces[key].level))

    def sites(what: Structure, fits: Callable[[str], bool]) -> Iterator[tuple[Structure, str]]:
        return ((what, key) for key in held if fits(key) and what in buildable(game, key))

    def extends_a_road(key: str) -> bool:
        return any(other in near and game.provinces[other].road for other in game.atlas.neighbours[key])

    yield from sites("road", lambda key: key not in near and key in game.garrisons and extends_a_road(key))
    if game.rulings.income_per_level * PAYBACK_CYCLES >= aedile_price(game, Item.LEVEL):
        yield from sites("level", lambda key: danger.get(key, 9) > 1)
    if game.rulings.fort_checkers:
        yield from sites("fort", lambda key: any(game.enemies_in(other, game.rome) for other, _ in legs(game, key)))
    yield from sites("level", lambda key: game.provinces[key].home and game.provinces[key].level < 2)
    yield from sites("road", extends_a_road)
    yield from sites("level", lambda _: True)


def _steps_from_enemies(game: Game) -> dict[str, int]:
    return distances(game, (key for key in game.garrisons if game.enemies_in(key, game.rome)), lambda _: True)


def _loyalists(game: Game) -> list[str]:
    """Or anyone still in the game, if all are rebels."""
    rebels = {unit.commander for unit in game.units.values() if unit.faction != game.rome}
    active = [key for key, senator in game.senators.items() if not senator.retired]
    return [key for key in active if key not in rebels] or active


def _least_busy(game: Game, but: str | None = None) -> str | None:
    able = (key for key in _loyalists(game) if key != but and may_command(game, key))
    return min(able, key=lambda key: (not game.holds_office(key, CONSUL), len(legions_of(game, key))), default=None)
