"""Whether a unit can take a military order now."""

from collections.abc import Iterator

from senate.kernel.phrases import Refusal
from senate.rome.cycle import only_in
from senate.rome.objections import by_our_ruling, by_the_book
from senate.rome.state import Game


def unable_to_act(game: Game, key: str) -> Iterator[Refusal]:
    """What holds back any unit: it isn't its turn, or it is fighting."""
    unit = game.units[key]
    yield from only_in(game, game.turn_of(unit.faction))
    if unit.province in game.battles:
        yield by_our_ruling("in_battle", unit=key, province=game.province_name(unit.province))


def unable_to_march(game: Game, key: str) -> Iterator[Refusal]:
    """Besides, its turn may be spent; and a legion needs pay, a commander and enough loyalty."""
    unit = game.units[key]
    yield from unable_to_act(game, key)
    if unit.march.spent:
        yield by_the_book("turn_spent", unit=key)
    if game.is_legion(key):
        if not unit.supplied:
            yield by_the_book("unsupplied", unit=key)
        if not unit.obeys:
            yield by_the_book("disloyal", unit=key, loyalty=unit.loyalty)
        if unit.commander is None:
            yield by_our_ruling("no_commander", unit=key)
