"""The console's speed against its targets, at the usual size and tenfold."""

import os
import subprocess
import sys
import tempfile
from operator import truediv
from pathlib import Path
from statistics import median

from tests.benchmarks import first_click, long_game, open_window
from tests.benchmarks.gauges import in_a_new_process, milliseconds, percentile_99

LAUNCHES = 30
CLICKS = 300

EMPTY_WINDOW = """
import os
from PySide6.QtWidgets import QApplication, QWidget
class Empty(QWidget):
    def paintEvent(self, event):
        os._exit(0)
application = QApplication([])
window = Empty()
window.showMaximized()
application.exec()
"""
CONSOLE = """
import gc, os
from senate.__main__ import OBJECTS_BETWEEN_COLLECTIONS, main
gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
from senate.desktop.maps.canvas import MapCanvas
paint = MapCanvas.paintEvent
MapCanvas.paintEvent = lambda self, event: (paint(self, event), os._exit(0))
main()
os._exit(1)
"""
READY = """
import gc, os
from senate.__main__ import OBJECTS_BETWEEN_COLLECTIONS, main
gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
from PySide6.QtWidgets import QApplication
from senate.desktop.shell.window import MainWindow
finish = MainWindow._finish_opening
MainWindow._finish_opening = lambda self: (finish(self), QApplication.processEvents(), self.repaint(), os._exit(0))
main()
os._exit(1)
"""
EVERY_PAGE = """
import os
from senate.__main__ import main
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QTabWidget
from tests.benchmarks.gauges import megabytes
def wait():
    loop = QEventLoop()
    QTimer.singleShot(1500, loop.quit)
    loop.exec()
def look_round():
    window = next(window for window in QApplication.topLevelWidgets() if window.isVisible())
    window.showNormal()
    window.resize(1366, 768)
    for page in window.table.workspace.pages:
        window.table.show_page(page.key)
        wait()
    window.show_manual()
    wait()
    print(megabytes("VmHWM"))
    for tabs in window.table.findChildren(QTabWidget):
        for place in range(tabs.count()):
            tabs.setCurrentIndex(place)
    window.table.header.project()
    window.table.page("phones").resume("127.0.0.1", 0)
    wait()
    assert window.table.page("phones").server
    print(megabytes("VmHWM"), flush=True)
    os._exit(0)
QApplication.exec = staticmethod(look_round)
main()
os._exit(1)
"""

TARGETS = {
    "launch to a painted map, times a bare Qt window": ("×", 2.5, None),
    "the same, until the bars round it are there": ("×", None, None),
    "the first click, made at once, times the median later one": ("×", 4, 4),
    "the first click, made after a pause, likewise": ("×", 4, 4),
    "click to saved and repainted, beyond its floor: median": (" ms", 16, 50),
    "the same: 99th percentile": (" ms", 50, None),
    "putting or closing a question, with the votes on screen": (" ms", 50, 100),
    "a quote": (" ms", 5, 16),
    "a desk answer": (" ms", 5, 16),
    "the reachable provinces": (" ms", 5, 16),
    "a frame of pan": (" ms", 16, 33),
    "a frame of zoom": (" ms", 16, 33),
    "undo, saved and repainted": (" ms", 30, 100),
    "the map at a past entry": (" ms", 30, 100),
    "previewing an amendment 200 entries back": (" ms", 200, 1000),
    "peak memory in play": (" MB", 200, 400),
    "peak memory with every page and the manual opened": (" MB", 200, 400),
    "the same, with every tab, the projector and the phones": (" MB", 200, 400),
}


def launches(path):
    """Each ratio is within one round, since a machine's speed may change between rounds."""

    def start(code):
        # With a timeout, the wait would be a poll, and round every figure up to 50 ms.
        subprocess.run([sys.executable, "-c", code, path], check=True, stderr=subprocess.DEVNULL)

    programs = (CONSOLE, EMPTY_WINDOW, READY)
    rounds = [[milliseconds(start, code) for code in programs] for _ in range(LAUNCHES + 1)]
    painted, empty, ready = zip(*rounds[1:], strict=True)
    return [
        (median(map(truediv, ours, empty)), f"{median(ours):.0f} ms; bare window {median(empty):.0f} ms")
        for ours in (painted, ready)
    ]


def figures(folder, scale):
    """In the order of `TARGETS`: each figure, and what was measured beside it."""
    path = long_game.write(folder / f"{scale}.senate", scale)
    launched = launches(path)
    firsts = [first_click.figure(path, pause) for pause in first_click.PAUSES]
    found = in_a_new_process(open_window.measure, path, long_game.next_orders(path, CLICKS))
    pages, everything = map(float, subprocess.check_output([sys.executable, "-c", EVERY_PAGE, path]).split())
    commit, blank = median(found["commit"]), median(found["blank frame"])

    def typical(name, floor=""):
        return median(found[name]), f"{floor}99th percentile {percentile_99(found[name]):.1f} ms"

    return [
        *launched,
        *firsts,
        (median(found["click"]) - commit, f"bare commit {commit:.1f} ms"),
        (percentile_99(found["click"]) - commit, ""),
        *map(typical, ("vote", "quote", "desk", "reach")),
        *(typical(name, f"blank frame {blank:.1f} ms; ") for name in ("pan", "zoom")),
        *map(typical, ("undo", "past")),
        (median(found["amend"]), ""),
        (found["memory"], ""),
        (pages, ""),
        (everything, ""),
    ]


def cell(figure, beside, unit, target):
    shown = f"{figure:.{0 if figure >= 100 else 1 if figure >= 2 else 2}f}{unit}"
    verdict = f"**{shown}, a miss**" if target and figure > target else shown
    return f"{verdict}{f' ({beside})' if beside else ''} | {f'{target}{unit}' if target else ''}"


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ["SENATE_HOME"] = folder
        # An installed console starts from compiled code. The first launch writes it, and is not counted.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        columns = [figures(Path(folder), scale) for scale in long_game.SIZES.values()]
    print("| what | usual | target | tenfold | target |\n|---|---|---|---|---|")
    for (what, (unit, *targets)), *measured in zip(TARGETS.items(), *columns, strict=True):
        cells = (cell(*one, unit, target) for one, target in zip(measured, targets, strict=True))
        print(f"| {what} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
