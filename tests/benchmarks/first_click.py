"""The first action after a launch, against the later ones. Each launch is a new process on a fresh copy of the game."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from tests.benchmarks import long_game, open_window
from tests.benchmarks.gauges import in_a_new_process, milliseconds

LAUNCHES = 5
CLICKS = 30
PAUSES = (0, 2000)
"""Milliseconds from the painted map to the first click."""


def clicks(path, lines, pause):
    window = open_window.opened(path)
    console = window.table.console
    orders = [console.session.parse(line) for line in reversed(lines)]
    button = QPushButton(window)
    button.clicked.connect(lambda: console.run(orders.pop()))
    entries = len(console.session.history.entries)
    QTest.qWait(pause)

    def click():
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        open_window.settle()

    times = [milliseconds(click)]
    # The first action's backup would slow the later ones, and so flatter the first.
    console.session.copies.finish()
    times += [milliseconds(click) for _ in lines[1:]]
    assert len(console.session.history.entries) == entries + len(lines), "an order was refused"
    window.close()
    return times[0], median(times[1:])


def figure(path, pause):
    """The median ratio, and what was measured beside it."""
    lines, pairs = long_game.next_orders(path, CLICKS), []
    for _ in range(LAUNCHES):
        with tempfile.TemporaryDirectory() as folder:
            pairs.append(in_a_new_process(clicks, Path(shutil.copy(path, folder)), lines, pause))
    ratios = [first / later for first, later in pairs]
    first, later = map(median, zip(*pairs, strict=True))
    return median(ratios), f"{first:.1f} ms against {later:.1f} ms; worst launch {max(ratios):.1f}×"
