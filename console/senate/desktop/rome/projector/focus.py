"""Where play is, and whose names the hall needs most."""

from senate.rome.state import UNMOVED, Game


def in_focus(game: Game) -> set[str]:
    """Rome's provinces and legions, the battles and whoever has marched, with the next lands and the nearest shores."""
    astir = _astir(game)
    active = {key for key, land in game.provinces.items() if game.is_roman(land.owner)} | astir
    seen = active.union(*(game.atlas.neighbours[key] for key in active))
    for key in astir:
        voyages = {shore: route.length for shore, route in game.atlas.overseas[key].items() if shore not in active}
        if voyages:
            seen.add(min(voyages, key=voyages.__getitem__))
    return seen


def capital_of(game: Game) -> str | None:
    """The most developed of Rome's home provinces."""
    homes = (key for key, land in game.provinces.items() if land.home and game.is_roman(land.owner))
    return max(homes, key=lambda key: game.provinces[key].level, default=None)


def by_importance(game: Game) -> list[str]:
    astir, capital = _astir(game), capital_of(game)
    return sorted(
        game.provinces,
        key=lambda key: (
            key not in game.battles,
            key != capital,
            key not in astir,
            key not in game.garrisons,
            not game.is_roman(game.provinces[key].owner),
            -game.provinces[key].level,
        ),
    )


def _astir(game: Game) -> set[str]:
    units = (unit for key, unit in game.units.items() if game.is_legion(key) or unit.march != UNMOVED)
    return {*game.battles, *(unit.province for unit in units)}
