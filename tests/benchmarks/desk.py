"""How long the desk takes from a typed question to its worded answer: python -m tests.benchmarks.desk"""

import statistics
import tempfile
from pathlib import Path

from senate.desk.asking import ask
from senate.desk.parsing.lexicon import lexicon_of, stem
from senate.desk.planner import plan
from senate.language import words_for
from senate.staff.books import staff_books
from tests.benchmarks.gauges import milliseconds, percentile_99
from tests.desk.scoring import FILES, demo_session, rows
from tests.support.desk_game import desk_session
from tests.support.phrasings import PHRASINGS

TARGET_MS = 5
ROUNDS = 5


def _cold(books, text):
    stem.cache_clear()
    lexicon_of(books.game).found.clear()
    return milliseconds(ask, books, text, words_for("en" if text.isascii() else "ru"))


def main():
    with tempfile.TemporaryDirectory() as folder, desk_session(Path(folder, "game.senate")) as session:
        books = staff_books(session)
        first = milliseconds(ask, books, "quota", words_for("en"))
        times = {text: [] for _, text, *_ in PHRASINGS}
        for _ in range(ROUNDS):
            for language, text, *_ in PHRASINGS:
                # So that each question's words are as new to the desk as they are in play.
                stem.cache_clear()
                lexicon_of(books.game).found.clear()
                times[text].append(milliseconds(ask, books, text, words_for(language)))
        with demo_session(folder) as demo:
            hall = staff_books(demo)
            for text in {text for path in FILES for text, _ in rows(path)} - set(times):
                times[text] = [_cold(hall, text) for _ in range(3)]
        plans = [milliseconds(plan, books.game, ("I", "II"), goal) for goal in list(books.game.provinces)[1:]]
    typical = {text: statistics.median(each) for text, each in times.items()}
    slowest = max(typical, key=typical.get)
    print(f"{len(typical)} questions, each the median of its askings (target: {TARGET_MS} ms)")
    print(f"  median {statistics.median(typical.values()):.2f} ms, slowest {typical[slowest]:.2f} ms: {slowest}")
    print(f"  99th percentile of all askings {percentile_99([one for each in times.values() for one in each]):.2f} ms")
    print(f"The first question, which loads the vocabulary: {first:.0f} ms")
    print(f"A campaign plan from Roma: median {statistics.median(plans):.1f} ms, slowest {max(plans):.1f} ms")


if __name__ == "__main__":
    main()
