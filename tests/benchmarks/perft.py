"""Our move generator beside pydraughts, from the Russian opening: python -m tests.benchmarks.perft

Both list the moves of the last ply without making them. Each goes as deep as it can in a few seconds of processor time.
"""

import time

import draughts

from senate.checkers_engine.notation import OPENING
from senate.checkers_engine.rules import RULES, perft

COUNTS = (1, 7, 49, 302, 1469, 7482, 37986, 190146, 929899)
TARGET = 1000


def library_perft(board, depth):
    moves, count = board.legal_moves(), 0
    if depth == 1:
        return len(moves)
    for move in moves:
        board.push(move)
        count += library_perft(board, depth - 1)
        board.pop()
    return count


def speed(name, depth, count):
    start = time.process_time()
    assert count(depth) == COUNTS[depth]
    rate = COUNTS[depth] / (time.process_time() - start)
    print(f"{name:<12}depth {depth}{rate:12,.0f} positions a second")
    return rate


def main():
    theirs = speed("pydraughts", 4, lambda depth: library_perft(draughts.Board("russian"), depth))
    ours = speed("ours", 8, lambda depth: perft(RULES["russian"], OPENING, depth))
    print(
        f"{ours / theirs:,.0f} times as fast; the target is {TARGET:,}{'' if ours >= TARGET * theirs else ', a miss'}"
    )


if __name__ == "__main__":
    main()
