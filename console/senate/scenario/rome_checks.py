"""What can be wrong with a position in the Rome game."""

from collections.abc import Iterator
from itertools import combinations

from senate.kernel.ledger import BANK
from senate.kernel.names import Name, fold
from senate.kernel.phrases import phrase
from senate.rome.battle.sides import sides_opposed
from senate.rome.state import AEDILE, CONSUL, STATE, Game
from senate.scenario import limits
from senate.scenario.findings import Finding, error, warning
from senate.scenario.hall_checks import hall_findings, strangers
from senate.scenario.map_checks import name_findings, unknown


def rome_findings(game: Game) -> Iterator[Finding]:
    yield from name_findings("factions", {key: faction.name for key, faction in game.factions.items()})
    yield from name_findings("senators", {key: senator.name for key, senator in game.senators.items()})
    yield from name_findings("units", {key: unit.name or Name(key) for key, unit in game.units.items()})
    dangling = [*_dangling(game), *strangers(game)]
    yield from dangling
    yield from _senate(game)
    if not any(faction.kind == "roman" for faction in game.factions.values()):
        yield error(phrase("scenario-no-rome"), "factions")
    elif not dangling:
        yield from _land(game)
        yield from _armies(game)
        yield from _battles(game)
        yield from hall_findings(game)


def _dangling(game: Game) -> Iterator[Finding]:
    for key in game.provinces.keys() ^ game.atlas.places.keys():
        yield unknown("province", key, f"provinces.{key}", place=key if key in game.atlas.places else None)
    for key, province in game.provinces.items():
        if province.owner is not None and province.owner not in game.factions:
            yield unknown("faction", province.owner, f"provinces.{key}.owner", place=key)
    for key, unit in game.units.items():
        place = unit.province if unit.province in game.atlas.places else None
        if place is None:
            yield unknown("province", unit.province, f"units.{key}.province", unit=key)
        if unit.faction not in game.factions:
            yield unknown("faction", unit.faction, f"units.{key}.faction", place=place, unit=key)
        if unit.commander is not None and unit.commander not in game.senators:
            yield unknown("senator", unit.commander, f"units.{key}.commander", place=place, unit=key)
    for key, faction in game.factions.items():
        if faction.leader is not None and faction.leader not in game.senators:
            yield unknown("senator", faction.leader, f"factions.{key}.leader")
    for ally in (ally for pair in game.alliances for ally in pair if ally not in game.factions):
        yield unknown("faction", ally, "alliances")
    for account in sorted(game.balances.keys() - game.senators.keys() - {STATE, BANK}):
        yield unknown("account", account, f"balances.{account}")


def _senate(game: Game) -> Iterator[Finding]:
    for key in game.senators:
        if fold(key[: limits.ID_LENGTH]) in (STATE, BANK):
            yield error(phrase("scenario-reserved-id", word=key), f"senators.{key}")
    if not game.holders(AEDILE):
        yield warning(phrase("scenario-no-aedile"), "senators")
    if game.rulings.commanders == "consuls" and not game.holders(CONSUL):
        yield warning(phrase("scenario-no-consul"), "senators")


def _land(game: Game) -> Iterator[Finding]:
    if game.provinces and not any(province.home for province in game.provinces.values()):
        yield warning(phrase("scenario-no-home"), "provinces")
    highest = game.rulings.max_level
    for key, province in game.provinces.items():
        if highest is not None and province.level > highest:
            what = phrase("scenario-above-max-level", name=game.province_name(key), limit=highest)
            yield warning(what, f"provinces.{key}.level", place=key)


def _armies(game: Game) -> Iterator[Finding]:
    for key, units in game.garrisons.items():
        if key in game.battles:
            continue
        standing = {game.units[unit].faction: unit for unit in units}
        if clash := next((pair for pair in combinations(standing, 2) if game.are_enemies(*pair)), None):
            one, other = (standing[faction] for faction in clash)
            what = phrase("scenario-enemies-together", name=game.province_name(key), one=one, other=other)
            yield error(what, f"units.{other}.province", place=key, unit=other)
    for key, unit in game.legions.items():
        if unit.commander is None:
            what = phrase("scenario-no-commander", unit=unit.name or key)
            yield warning(what, f"units.{key}", place=unit.province, unit=key)


def _battles(game: Game) -> Iterator[Finding]:
    if game.battles:
        yield from list(_mismatched(game)) or _stalled(game)


def _stalled(game: Game) -> Iterator[Finding]:
    from senate.rome.invariants import faults

    yield from (error(fault, "battles") for fault in faults(game) if fault.key == "rome-fault-stalled")


def _mismatched(game: Game) -> Iterator[Finding]:
    for key, battle in game.battles.items():
        units = game.garrisons.get(key, [])
        standing = {game.units[unit].faction for unit in units}
        attacking, defending = set(battle.attacking), set(battle.defending)
        neutral = not any(sides_opposed(game, battle, faction) for faction in standing - attacking - defending)
        sided = attacking and defending and not attacking & defending and neutral
        manned = units if battle.winner else standing & attacking and standing & defending
        if not (sided and manned and set(battle.lots_owed) <= set(units)):
            yield error(phrase("scenario-bad-battle", name=game.province_name(key)), f"battles.{key}", place=key)
