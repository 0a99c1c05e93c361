"""Memory over 10,000 actions in an open window, beside the same actions with no window: the log itself must grow."""

import os
import shutil
import tempfile
from pathlib import Path

from tests.benchmarks import long_game, open_window
from tests.benchmarks.gauges import in_a_new_process

ACTIONS, EVERY = 10_000, 2_000


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SENATE_HOME"] = folder
        path = long_game.write(Path(folder, "game.senate"), 1)
        lines = long_game.next_orders(path, ACTIONS)
        counts = range(EVERY, ACTIONS + 1, EVERY)
        rows = [f"| MB after | {' | '.join(f'{count:,}' for count in counts)} | kB an action |"]
        rows.append("|---" * (len(counts) + 2) + "|")
        for label, with_window in (("in the window", True), ("with no window", False)):
            copy = Path(shutil.copy(path, path.with_stem(label)))
            sizes = in_a_new_process(open_window.memory_over, copy, lines, EVERY, with_window)
            growth = (sizes[-1] - sizes[0]) * 1000 / (ACTIONS - EVERY)
            rows.append(f"| {label} | {' | '.join(f'{size:.0f}' for size in sizes)} | {growth:.1f} |")
    print(*rows, sep="\n")


if __name__ == "__main__":
    main()
