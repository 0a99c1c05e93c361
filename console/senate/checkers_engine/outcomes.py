"""How games of Russian checkers end, by the pieces that each side starts with, as the computer's own play found."""

from functools import cache

import msgspec

from senate.rome.state import Winner
from senate_data import BATTLE_OUTCOMES


class Outcome(msgspec.Struct, frozen=True):
    winner: Winner
    attacker_left: int
    defender_left: int
    plies: int
    """The moves of both players together."""


def draw_outcome(attackers: int, defenders: int, chance: float) -> Outcome:
    """For 1 to 12 pieces a side, and 0 <= `chance` < 1. A greater `chance` is never worse for the attacker."""
    games = _table()[attackers, defenders]
    return games[int(chance * len(games))]


_WINNERS: dict[str, Winner] = {"a": "attacker", "d": "defender", "=": "draw"}
_LETTERS = {winner: letter for letter, winner in _WINNERS.items()}


def write_row(counts: tuple[int, int], games: list[Outcome]) -> str:
    def attackers_fortune(game: Outcome) -> tuple[int, int, int]:
        return "d=a".index(_LETTERS[game.winner]), game.attacker_left - game.defender_left, game.plies

    ordered = sorted(games, key=attackers_fortune)
    words = (f"{_LETTERS[one.winner]}{one.attacker_left},{one.defender_left},{one.plies}" for one in ordered)
    return " ".join((*map(str, counts), *words))


@cache
def _table() -> dict[tuple[int, int], list[Outcome]]:
    rows = (line.split() for line in BATTLE_OUTCOMES.read_text("utf-8").splitlines() if not line.startswith("#"))
    return {
        (int(attackers), int(defenders)): [Outcome(_WINNERS[one[0]], *map(int, one[1:].split(","))) for one in games]
        for attackers, defenders, *games in rows
    }
