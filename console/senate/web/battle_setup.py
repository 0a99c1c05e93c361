"""A battle as the hall may see it: the sides, and where their men stand."""

from typing import NamedTuple

from markupsafe import Markup

from senate.kernel.phrases import by_ruling, phrase
from senate.language import Words
from senate.outside_undo.checkers.setup import starting_squares
from senate.rome.battle.checkers import Army, armies
from senate.rome.references import name_of, unit_title
from senate.rome.state import Battle, Game, Side
from senate.web.rendering import render


class Force(NamedTuple):
    army: Army
    who: str
    squares: tuple[tuple[int, int], ...]


def setup(game: Game, battle: Battle, words: Words, *, with_board: bool = True) -> Markup:
    forces = {
        side: Force(army, _who(game, battle, side, army, words), starting_squares(side, army.pieces))
        for side, army in armies(game, battle).items()
    }
    rules = by_ruling("battles-setup", kind=phrase(f"ruling-checkers-is-{game.rulings.checkers}"))
    return render("battle_setup", words, forces=forces, rules=rules, with_board=with_board)


def _who(game: Game, battle: Battle, side: Side, army: Army, words: Words) -> str:
    led: dict[str | None, list[str]] = {}
    for unit in army.units:
        led.setdefault(game.units[unit].commander, []).append(words.say(unit_title(game, unit)))
    groups = "; ".join(
        ", ".join(units) + (f" ({words.say(name_of(game, 'senator', commander))})" if commander else "")
        for commander, units in led.items()
    )
    factions = ", ".join(words.say(name_of(game, "faction", faction)) for faction in battle.factions(side))
    return f"{factions}: {groups or '—'}"
