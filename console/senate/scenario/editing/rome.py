"""Edits to a Rome scenario's provinces, factions, senators and units."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from senate.kernel.atlas import Atlas
from senate.kernel.ledger import BANK
from senate.kernel.names import Name, fresh_id
from senate.kernel.phrases import bad_input
from senate.language import LANGUAGES, words_for
from senate.rome.levy import unused_id
from senate.rome.state import CONSUL, STATE, Faction, Game, Province, Senator, Unit
from senate.scenario.departures import without_strangers
from senate.scenario.placeholders import with_legions, with_officers
from senate.scenario.rome_format import balanced

_COLOURS = ("#5b9150", "#82569f", "#cf8a3c", "#416db3", "#3f958c", "#bf6f93", "#c9b037", "#7d6b58")
_ROME_COLOUR = "#b5382f"


def blank(name: Name) -> Game:
    def named(key: str) -> Name:
        spellings = {code: words_for(code)(key) for code in LANGUAGES}
        return Name(spellings.pop("en"), spellings)

    factions = {
        "rome": Faction(named("editor-rome"), "roman", _ROME_COLOUR),
        "barbarians": Faction(named("editor-barbarians"), colour=_COLOURS[0]),
    }
    return Game(name=name, atlas=Atlas({}), factions=factions, provinces={})


def following(game: Game, parents: Mapping[str, str], heirs: Mapping[str, str]) -> Game:
    places = game.atlas.places
    owner = next((key for key, faction in game.factions.items() if faction.kind == "barbarian"), None)

    def province(key: str) -> Province:
        if key in game.provinces:
            return game.provinces[key]
        parent = game.provinces.get(parents.get(key, ""))
        return Province(parent.owner, parent.home) if parent else Province(owner)

    units = {key: replace(unit, province=heirs.get(unit.province, unit.province)) for key, unit in game.units.items()}
    units = {key: unit for key, unit in units.items() if unit.province in places}
    return _settled(replace(game, provinces={key: province(key) for key in places}, units=units))


def with_provinces(game: Game, keys: Iterable[str], **changes: Any) -> Game:
    return replace(game, provinces=game.provinces | {key: replace(game.provinces[key], **changes) for key in keys})


def owned_by(game: Game, keys: Iterable[str], faction: str | None) -> Game:
    """What Rome starts with is home, as in a scenario file, until the organiser says otherwise."""
    changing = [key for key in keys if game.provinces[key].owner != faction]
    return with_provinces(game, changing, owner=faction, home=game.is_roman(faction), governor=None)


def add_faction(game: Game, name: str) -> tuple[Game, str]:
    key = fresh_id(name, game.factions)
    used = [faction.colour for faction in game.factions.values()]
    faction = Faction(Name(name), colour=min(_COLOURS, key=used.count))
    return replace(game, factions=game.factions | {key: faction}), key


def with_faction(game: Game, key: str, **changes: Any) -> Game:
    return _with_rome(replace(game, factions=game.factions | {key: replace(game.factions[key], **changes)}))


def with_allies(game: Game, key: str, allies: Iterable[str]) -> Game:
    others = (pair for pair in game.alliances if key not in pair)
    return replace(game, alliances=(*others, *((key, ally) for ally in allies if ally != key)))


def remove_faction(game: Game, key: str) -> Game:
    """Its units go with it, and its land is left with no owner."""
    game = owned_by(game, [place for place, province in game.provinces.items() if province.owner == key], None)
    factions = {other: faction for other, faction in game.factions.items() if other != key}
    units = {other: unit for other, unit in game.units.items() if unit.faction != key}
    return _with_rome(_settled(replace(with_allies(game, key, ()), factions=factions, units=units)))


def add_senator(game: Game, name: str) -> tuple[Game, str]:
    key = fresh_id(name, {*game.senators, STATE, BANK})
    return replace(game, senators=game.senators | {key: Senator(Name(name))}), key


def with_senator(game: Game, key: str, **changes: Any) -> Game:
    return replace(game, senators=game.senators | {key: replace(game.senators[key], **changes)})


def remove_senator(game: Game, key: str) -> Game:
    units = {
        other: replace(
            unit,
            commander=None if unit.commander == key else unit.commander,
            paid_by=None if unit.paid_by == key else unit.paid_by,
            loyalties={commander: loyalty for commander, loyalty in unit.loyalties.items() if commander != key},
        )
        for other, unit in game.units.items()
    }
    senators = {other: senator for other, senator in game.senators.items() if other != key}
    factions = {other: replace(one, leader=None) if one.leader == key else one for other, one in game.factions.items()}
    return without_strangers(replace(with_coins(game, key, 0), senators=senators, units=units, factions=factions))


def with_coins(game: Game, account: str, coins: int) -> Game:
    balances = balanced(game.balances | {account: coins})
    return replace(game, balances={key: amount for key, amount in balances.items() if amount})


def add_unit(game: Game, province: str, faction: str) -> tuple[Game, str]:
    """A legion goes to the consul who has fewest."""
    key, led = unused_id(game, faction), [unit.commander for unit in game.units.values()]
    commander = min(game.holders(CONSUL), key=led.count, default=None) if game.is_roman(faction) else None
    return replace(game, units=game.units | {key: Unit(faction, province, commander=commander)}), key


def with_unit(game: Game, key: str, **changes: Any) -> Game:
    unit = replace(game.units[key], **changes)
    if not game.is_roman(unit.faction):
        unit = replace(unit, commander=None, loyalties={}, supplied=False, paid_by=None)
    return _settled(replace(game, units=game.units | {key: unit}))


def with_units_in(game: Game, keys: Iterable[str], province: str) -> Game:
    return _settled(
        replace(game, units=game.units | {key: replace(game.units[key], province=province) for key in keys})
    )


def remove_unit(game: Game, key: str) -> Game:
    return _settled(replace(game, units={other: unit for other, unit in game.units.items() if other != key}))


def with_usual_start(game: Game) -> Game:
    """Fills the offices and brings Rome up to six legions, as the rulebook starts."""
    game, _ = with_legions(with_officers(game)[0])
    if not game.legions:
        raise bad_input("editor-rome-landless")
    consuls = game.holders(CONSUL)
    for key in [key for key, unit in game.legions.items() if unit.commander is None]:
        game = with_unit(game, key, commander=min(consuls, key=[u.commander for u in game.units.values()].count))
    return game


def _with_rome(game: Game) -> Game:
    if not any(faction.kind == "roman" for faction in game.factions.values()):
        raise bad_input("editor-needs-rome")
    return game


def _settled(game: Game) -> Game:
    """A position saved in mid-turn forgets the battles and attacks that an edit has made senseless."""
    present = {key: {game.units[unit].faction for unit in units} for key, units in game.garrisons.items()}
    return replace(
        game,
        battles={
            key: battle
            for key, battle in game.battles.items()
            if {*battle.attacking, *battle.defending} <= game.factions.keys()
            and set(battle.lots_owed) <= set(game.garrisons.get(key, ()))
            and len(present.get(key, ())) > (0 if battle.winner else 1)
        },
        battles_opened={key: count for key, count in game.battles_opened.items() if key in game.provinces},
        attacks=tuple(
            attack
            for attack in game.attacks
            if attack.faction in game.factions and {attack.origin, attack.target} <= game.provinces.keys()
        ),
    )
