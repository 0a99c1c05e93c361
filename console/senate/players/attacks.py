"""Which battle a power would start or join, judged by the checkers that the rules would really set up."""

from msgspec import Struct

from senate.players.outlook import Outlook
from senate.players.table import after
from senate.rome.battle.checkers import PER_UNIT, pieces
from senate.rome.movement import Move
from senate.rome.state import Game

CLEAR_LEAD = 2
"""In checkers. The computer's own games are won four times in five with such a lead, and under half without any."""
SAFE_LEAD = PER_UNIT
"""Enough: no more units are sent."""


class Assault(Struct, frozen=True):
    province: str
    moves: tuple[Move, ...]
    ours: int
    theirs: int

    @property
    def lead(self) -> int:
        return self.ours - self.theirs


def lead_needed(outlook: Outlook, all_present: bool) -> int:
    """Invaders accept even odds once nobody else is on the way, or else a full board would stop them for good."""
    return 0 if outlook.temper == "invading" and all_present else CLEAR_LEAD


def assault(game: Game, faction: str, province: str, ways: dict[str, tuple[str, ...]], lead: int) -> Assault | None:
    """`ways` is the path of each unit that can get there. No battle is started with less than that `lead`."""
    units, tried = sorted(ways, key=lambda unit: len(ways[unit])), None
    for size in range(1, len(units) + 1):
        stacks: dict[tuple[str, tuple[str, ...]], list[str]] = {}
        for unit in units[:size]:
            stacks.setdefault((game.units[unit].province, ways[unit]), []).append(unit)
        moves = tuple(Move(tuple(stack), path) for (_, path), stack in stacks.items())
        joined = after(game, moves)
        if joined is None or province not in joined.battles:
            break
        tried = Assault(province, moves, *checkers_in(joined, province, faction))
        if tried.lead >= SAFE_LEAD:
            break
    if tried and province in game.battles:
        ours, theirs = checkers_in(game, province, faction, joined or game)
        return tried if ours - theirs < min(SAFE_LEAD, tried.lead) and tried.lead >= 0 else None
    return tried if tried and tried.lead >= lead else None


def checkers_in(game: Game, province: str, faction: str, joined: Game | None = None) -> tuple[int, int]:
    """Its own side's first. Which side that is may be known only once it has `joined`."""
    attacker, defender = pieces(game, game.battles[province])
    return (attacker, defender) if faction in (joined or game).battles[province].attacking else (defender, attacker)
