"""What an organiser does in an open window, timed. Each function is run in a fresh process."""

import gc
import random
import sqlite3
from contextlib import closing

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from senate.desktop.app import launch
from senate.desktop.maps.canvas import MapCanvas
from senate.kernel.log import EntryKind
from senate.rome.prices import Transfer
from senate.rome.reach import reachable
from senate.session import Session
from tests.benchmarks import long_game
from tests.benchmarks.gauges import megabytes, milliseconds

SIZE = (1366, 768)
SAMPLES = 100
QUESTIONS = ("supply III", "сколько стоит дорога в Апулии", "where can legion I go", "how much has Cato spent")


def settle():
    """Runs until whatever is pending has been laid out and painted."""
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def opened(path):
    QApplication(["senate"])
    window = launch(path, "ru", "Аня")
    window.showNormal()
    window.resize(*SIZE)
    settle()
    gc.freeze()
    return window


def measure(path, lines):
    """Lists of milliseconds by name, and the peak memory."""
    window = opened(path)
    console = window.table.console
    found = (
        answers(console) | frames(window) | clicks(window, lines) | looking_back(window) | amendments(console.session)
    )
    found |= {"memory": megabytes("VmHWM"), "vote": votes(window)}
    window.close()
    return found


def answers(console):
    from senate.desk.asking import ask
    from senate.staff.books import staff_books

    game, session = console.state, console.session
    legions = list(game.legions)
    moves = [
        f"move units={key} path={','.join(way.path)}" for key in legions for way in reachable(game, (key,)).values()
    ]
    lines = [*moves[:SAMPLES], *(f"supply units={key} by=cato" for key in legions)]
    return {
        "quote": [milliseconds(lambda line=line: session.quote(session.parse(line))) for line in lines],
        "desk": [milliseconds(ask, staff_books(session), text, console.ui.words) for text in QUESTIONS * 10],
        "reach": [milliseconds(reachable, game, (key,)) for key in legions * 3],
    }


def frames(window):
    canvas = window.table.show_page("map").findChild(MapCanvas)
    blank = QWidget(autoFillBackground=True)
    blank.resize(canvas.size())
    blank.show()
    settle()

    def frame(move, amount):
        move(amount)
        canvas.repaint()

    swings = [1 if step // 20 % 2 == 0 else -1 for step in range(SAMPLES + 20)]
    found = {
        "zoom": [milliseconds(frame, canvas.zoom_by, 1.08**swing) for swing in swings],
        "pan": [milliseconds(frame, canvas.pan_by, QPointF(9, 4) * swing) for swing in swings],
        "blank frame": [milliseconds(blank.repaint) for _ in swings],
    }
    blank.close()
    canvas.fit()
    settle()
    return found


def clicks(window, lines):
    """Each click alternates with a bare commit to a database in the same folder."""
    console, pending = window.table.console, []
    button = QPushButton(window)
    button.clicked.connect(lambda: console.run(pending.pop()))
    found, entries = {"click": [], "commit": []}, len(console.session.history.entries)
    with closing(sqlite3.connect(console.session.path.with_suffix(".bare"), isolation_level=None)) as bare:
        bare.executescript("PRAGMA synchronous = FULL; CREATE TABLE entry (text)")
        for line in lines:
            pending.append(console.session.parse(line))
            found["click"].append(milliseconds(lambda: (QTest.mouseClick(button, Qt.MouseButton.LeftButton), settle())))
            found["commit"].append(milliseconds(bare.execute, "INSERT INTO entry VALUES (?)", ("x" * 400,)))
    assert len(console.session.history.entries) == entries + len(lines), "an order was refused"
    return found


def votes(window):
    console = window.table.console
    lines = list(long_game.questions(console.state, SAMPLES // 4))
    console.jump("question", "")
    settle()
    return [milliseconds(lambda line=line: (console.run(console.session.parse(line)), settle())) for line in lines]


def looking_back(window):
    console = window.table.console
    history, canvas = console.session.history, window.table.show_page("map").findChild(MapCanvas)
    undo = [milliseconds(lambda: (console.undo(), settle())) for _ in range(SAMPLES)]
    assert history.entries[-SAMPLES].kind is EntryKind.UNDO
    numbers = random.Random(1).sample(range(len(history.entries)), SAMPLES)
    past = [
        milliseconds(lambda n=number: (canvas.show_game(history.state_at(n)), canvas.repaint())) for number in numbers
    ]
    return {"undo": undo, "past": past}


def amendments(session):
    """Changes a payment, so that each of the 200 or so later orders must be judged again."""
    acts = session.history.now.acts()
    act = next(act for act in acts[-200::-1] if isinstance(act.order, Transfer))
    changed = replace(act.order, amount=act.order.amount + 1)
    return {"amend": [milliseconds(session.preview_amendment, act.entry, changed) for _ in range(7)]}


def memory_over(path, lines, every, with_window):
    """Megabytes in use after each `every` actions."""
    window = opened(path) if with_window else None
    session = window.table.console.session if window else Session.open(path)
    found = []
    for number, line in enumerate(lines, 1):
        if window:
            assert window.table.console.run(session.parse(line))
            settle()
        else:
            assert session.commit(session.parse(line)).entry
        if number % every == 0:
            session.copies.finish()
            found.append(megabytes("VmRSS"))
    (window or session).close()
    return found
