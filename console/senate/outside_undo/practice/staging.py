"""A position with work for one post, made from what the hall knows of a game, whatever its phase."""

from itertools import chain, count, islice

from msgspec.structs import replace

from senate.kernel.ledger import BANK
from senate.kernel.names import Name, fresh_id
from senate.language import Words
from senate.rome.movement import Move
from senate.rome.orders import Post
from senate.rome.state import AEDILE, STATE, UNMOVED, Faction, Game, Phase, Senator, Unit
from senate.rome.viewing import view_for

PURSE, TREASURY, QUOTA = 200, 1000, 3
FEWEST_SENATORS, BATTLES, UNITS_A_SIDE = 3, 2, 2
_PHASES = {Post.TILL: Phase.ECONOMY, Post.MAP: Phase.ROMANS, Post.BATTLES: Phase.ROMANS, Post.CHAIR: Phase.SENATE}


def staged(real: Game, post: Post, words: Words) -> Game:
    """The map, names, prices and rulings are the real ones. The purses are made up, and every legion obeys."""
    game = _with_people(_at_peace(view_for(real)), words)
    purses = {**dict.fromkeys(game.present, PURSE), STATE: TREASURY}
    game = replace(
        game,
        phase=_PHASES[post],
        quota=max(game.quota, QUOTA),
        balances={**purses, BANK: -sum(purses.values())},
        provinces={key: replace(land, built=False, raised=False) for key, land in game.provinces.items()},
        questions={key: question for key, question in game.questions.items() if question.outcome != "open"},
    )
    game = _with_room_to_build(game) if post is Post.TILL else game
    return _with_legions(game, supplied=post is not Post.TILL)


def building_site(game: Game) -> str:
    """Rome's land first, and of that the least built on."""

    def rank(key: str) -> tuple[bool, bool, bool]:
        land = game.provinces[key]
        return land.owner != game.rome, land.fort or land.road, not land.home

    return min(game.provinces, key=rank)


def _at_peace(game: Game) -> Game:
    """Where enemies stand together, the first unit's side stays."""
    units = {
        key: replace(unit, march=UNMOVED)
        for key, unit in game.units.items()
        if not game.are_enemies(unit.faction, game.units[game.garrisons[unit.province][0]].faction)
    }
    return replace(game, units=units, battles={}, battles_opened={}, attacks=())


def _with_people(game: Game, words: Words) -> Game:
    senators = {key: replace(senator, present=True) for key, senator in game.senators.items()}
    for number in range(sum(not one.retired for one in senators.values()), FEWEST_SENATORS):
        name = words(f"practice-senator-{number + 1}")
        senators[fresh_id(name, senators)] = Senator(Name(name))
    playing = [key for key, senator in senators.items() if not senator.retired]
    if not any(AEDILE in senators[key].offices for key in playing):
        last = senators[playing[-1]]
        senators[playing[-1]] = replace(last, offices=(*last.offices, AEDILE))
    return replace(game, senators=senators)


def _with_room_to_build(game: Game) -> Game:
    site = building_site(game)
    cleared = replace(game.provinces[site], owner=game.rome, road=False, fort=False)
    foes = game.enemies_in(site, game.rome)
    units = {key: unit for key, unit in game.units.items() if key not in foes}
    return replace(game, provinces={**game.provinces, site: cleared}, units=units)


def _with_legions(game: Game, supplied: bool) -> Game:
    units = dict(game.units)
    if not any(unit.faction == game.rome for unit in units.values()):
        camp = building_site(game)
        units = {key: unit for key, unit in units.items() if unit.province != camp}
        units |= _mustered(game, game.rome, camp, 1, units)
    for key, unit in units.items():
        if game.is_roman(unit.faction):
            units[key] = replace(unit, commander=unit.commander or game.present[0], supplied=supplied, paid_by=None)
    return replace(game, units=units)


def on_the_eve_of_war(game: Game, words: Words) -> tuple[Game, list[Move]]:
    """With the marches that open the battles. Nobody else is left on the map, so the losers have somewhere to go."""
    foes = [key for key, one in game.factions.items() if not one.dissolved and game.are_enemies(game.rome, key)]
    if not (foes := [key for key in foes if not game.is_roman(key)]):
        foes = [fresh_id("barbarians", game.factions)]
        game = replace(game, factions={**game.factions, foes[0]: Faction(Name(words("practice-barbarians")))})
    neighbours, lands = game.atlas.neighbours, game.provinces
    borders = [(camp, field) for camp in lands for field in (*neighbours[camp], *game.atlas.overseas[camp])]
    units: dict[str, Unit] = {}
    marches: list[Move] = []

    def rank(border: tuple[str, str]) -> tuple[bool, ...]:
        camp, field = border
        awkward = camp not in neighbours[field], len(neighbours[field]) < 2
        crowded = any(march.path[0] in neighbours[field] for march in marches)
        return *awkward, crowded, lands[field].owner not in foes, lands[camp].owner != game.rome

    while borders and len(marches) < BATTLES:
        camp, field = min(borders, key=rank)
        foe = next((key for key in foes if key == lands[field].owner), foes[0])
        units |= (legions := _mustered(game, game.rome, camp, UNITS_A_SIDE, units))
        units |= _mustered(game, foe, field, UNITS_A_SIDE, units)
        marches.append(Move(tuple(legions), (field,)))
        borders = [border for border in borders if field not in border and border[1] != camp]
    return replace(game, units=units), marches


def _mustered(game: Game, faction: str, province: str, wanted: int, busy: dict[str, Unit]) -> dict[str, Unit]:
    """The faction's own units that are not yet `busy`, and new ones if those are too few."""
    roman = game.is_roman(faction)
    recruit = Unit(faction, province, commander=game.present[0] if roman else None, supplied=True)
    own = (key for key, unit in game.units.items() if unit.faction == faction)
    numbered = (f"{'L' if roman else 'b'}{number}" for number in count(1))
    free = (key for key in chain(own, (key for key in numbered if key not in game.units)) if key not in busy)
    return {key: replace(game.units.get(key, recruit), province=province) for key in islice(free, wanted)}
