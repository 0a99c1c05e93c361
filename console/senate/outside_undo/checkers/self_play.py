"""The computer against itself. Run as a module, it measures the table of outcomes anew."""

from itertools import product
from random import Random

from senate.checkers_engine.notation import MOST_PIECES
from senate.checkers_engine.outcomes import Outcome, write_row
from senate.checkers_engine.search import Style, think
from senate.outside_undo.checkers.position import Path, Piece, Referee, Variant, path_of, starting_pieces
from senate.outside_undo.checkers.setup import Square
from senate_data import BATTLE_OUTCOMES

GAMES = 40
HASTY = Style(depth=2, blur=60)
"""Sees a simple shot, and often misses a deeper one."""
HEADING = f"""\
# Russian checkers, as the computer plays them in haste: {GAMES} seeded games for each pair of counts.
# Made by: python -m senate.outside_undo.checkers.self_play
# A row is the attacker's pieces, the defender's, and the games. A game is its winner (a, d, or = for a draw),
# the attacker's pieces left, the defender's, and the moves of both players together.
"""


def play_out(
    variant: Variant, pieces: dict[Square, Piece], styles: tuple[Style, Style], chance: Random, nodes: int = 100_000
) -> Outcome:
    """`styles` are the attacker's and the defender's. Neither searches more than `nodes` positions for a move."""
    referee = Referee(variant, pieces)
    paths: list[Path] = []
    while not (position := referee.position_after(paths)).winner:
        boards = referee.boards_after(paths)
        move = think(referee.rules, boards, lambda count: count >= nodes, styles[len(paths) % 2], chance.random).move
        assert move
        paths.append(path_of(variant, boards[-1], move))
    return Outcome(position.winner, position.left("attacker"), position.left("defender"), len(paths))


def measure(attackers: int, defenders: int) -> str:
    counts, chance = (attackers, defenders), Random(f"{attackers} against {defenders}")
    games = [play_out("russian", starting_pieces(counts), (HASTY, HASTY), chance) for _ in range(GAMES)]
    return write_row(counts, games)


if __name__ == "__main__":
    rows = [measure(*counts) for counts in product(range(1, MOST_PIECES + 1), repeat=2)]
    BATTLE_OUTCOMES.write_text(HEADING + "\n".join(rows) + "\n", "utf-8", newline="\n")
