"""How much to rehearse, and what can't be rehearsed."""

from msgspec import Struct

from senate.kernel.phrases import bad_input
from senate.rome.state import Game

MOST_GAMES, MOST_CYCLES, LARGEST_SEED = 1000, 50, 2**63 - 1


class Terms(Struct, frozen=True):
    games: int = 200
    cycles: int = 10
    seed: int = 1


def check(terms: Terms, *openings: Game) -> None:
    if not 1 <= terms.games <= MOST_GAMES:
        raise bad_input("rehearsal-bad-games", asked=str(terms.games), most=str(MOST_GAMES))
    if not 1 <= terms.cycles <= MOST_CYCLES:
        raise bad_input("rehearsal-bad-cycles", asked=str(terms.cycles), most=str(MOST_CYCLES))
    if abs(terms.seed) > LARGEST_SEED:
        raise bad_input("rehearsal-bad-seed", most=str(LARGEST_SEED))
    for game in openings:
        if len(game.legions) == len(game.units):
            raise bad_input("rehearsal-no-barbarians", name=game.name)
