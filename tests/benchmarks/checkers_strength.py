"""The strongest computer against the weakest, repeatably: python -m tests.benchmarks.checkers_strength"""

from collections import Counter
from random import Random

from senate.checkers_engine.search import STYLES
from senate.outside_undo.checkers.position import starting_pieces
from senate.outside_undo.checkers.self_play import play_out
from senate.rome.state import SIDES

GAMES, NODES, TARGET = 100, 4000, 0.95


def main():
    tally = Counter()
    for game in range(GAMES):
        strong = SIDES[game % 2]
        styles = tuple(STYLES["strong" if side == strong else "easy"] for side in SIDES)
        winner = play_out("russian", starting_pieces((12, 12)), styles, Random(game), NODES).winner
        tally["drawn" if winner == "draw" else "won" if winner == strong else "lost"] += 1
    score = (tally["won"] + tally["drawn"] / 2) / GAMES
    print(f"Russian checkers, colours in turn, {NODES} positions a move: {dict(tally)}")
    print(f"Strong scores {score:.1%} against easy; the target is {TARGET:.0%}{'' if score >= TARGET else ', a miss'}")


if __name__ == "__main__":
    main()
