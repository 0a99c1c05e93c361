"""A locked file never freezes the window, and the action that waits is neither lost nor doubled."""

import sqlite3
import threading
from contextlib import closing

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from senate.desktop.kit import waiting
from senate.storage import database
from tests.support import small_game
from tests.support.desktop import button, notices, open_window, settle

PAY = "transfer from=bank to=cato amount=1"


@pytest.fixture
def game(tmp_path):
    with small_game.create(tmp_path / "game.senate") as session:
        small_game.pay(session, 5)
    return session.path


@pytest.fixture
def window(qapp, game, monkeypatch):
    monkeypatch.setattr(waiting, "UNNOTICED_SECONDS", 0)
    monkeypatch.setattr(waiting, "TOLD_AFTER_SECONDS", 0.05)
    window = open_window(game)
    yield window
    window.close()


@pytest.fixture
def other_program(game):
    with closing(sqlite3.connect(game, isolation_level=None)) as other:
        yield other


def once_it_says(window, text, *steps):
    """Only a window that runs its events while it waits ever gets to the steps."""
    timer = QTimer(window, interval=5)

    def look():
        if text in notices(window):
            timer.stop()
            for step in steps:
                step()

    timer.timeout.connect(look)
    timer.start()


WRITES = {
    "order": (lambda console: console.run(console.session.parse(PAY)), 6, {}),
    "undo": (lambda console: console.undo(), 0, {}),
    "record": (lambda console: console.change(lambda session: session.store("test", {"n": 1})), 5, {"n": 1}),
}


@pytest.mark.parametrize("lock", ["BEGIN EXCLUSIVE", "BEGIN; SELECT * FROM entry"])
@pytest.mark.parametrize("write", WRITES)
def test_a_write_waits_in_a_living_window_and_happens_once(window, other_program, write, lock):
    console, (act, purse, records), clicks = window.table.console, WRITES[write], []
    again = QPushButton(window)
    again.clicked.connect(lambda: clicks.append(act(console)))
    other_program.executescript(lock)
    once_it_says(
        window,
        "Waiting for another program",
        lambda: QTest.mouseClick(again, Qt.MouseButton.LeftButton),
        lambda: console.run(console.session.parse(PAY)) if write == "order" else None,
        window.close,
        other_program.rollback,
    )
    act(console)
    assert (small_game.purse(console.session), console.session.records("test", int), clicks) == (purse, records, [])
    assert (notices(window), window.isVisible(), console.session.trouble) == ("", True, None)
    small_game.assert_matches_file(console.session)


def test_the_wait_can_be_stopped_and_then_nothing_is_saved(window, other_program):
    console = window.table.console
    other_program.execute("BEGIN EXCLUSIVE")
    stop = lambda: QTest.mouseClick(button(window, "safety-stop-waiting"), Qt.MouseButton.LeftButton)  # noqa: E731
    asked = []
    once_it_says(window, "Waiting", stop, lambda: QTimer.singleShot(2000, window, lambda: asked.append("too late")))
    assert not console.run(console.session.parse(PAY))
    other_program.rollback()
    assert (asked, small_game.purse(console.session), console.session.trouble.kind) == ([], 5, "locked")


def test_a_phone_that_is_busy_with_the_game_does_not_freeze_the_window(window):
    console, inside, release = window.table.console, threading.Event(), threading.Event()

    def slowly():
        inside.set()
        return {"released": release.wait(20)}

    phone = threading.Thread(target=console.session.revise, args=("test", slowly))
    phone.start()
    inside.wait(20)
    assert console.session.records("test", bool) == {}
    once_it_says(window, "Waiting for another action", release.set)
    assert console.run(console.session.parse(PAY))
    phone.join()
    assert console.session.records("test", bool) == {"released": True}


def test_a_phone_and_the_window_both_outlast_a_lock(window, other_program, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 20)
    console = window.table.console
    other_program.execute("BEGIN EXCLUSIVE")
    phone = threading.Thread(target=small_game.pay, args=(console.session, 10))
    phone.start()
    once_it_says(window, "Waiting for another program", other_program.rollback)
    assert console.run(console.session.parse(PAY))
    phone.join()
    assert small_game.purse(console.session) == 16


def test_opening_and_backing_up_wait_in_the_same_way(window, game, other_program):
    other_program.execute("BEGIN EXCLUSIVE")
    once_it_says(window, "Waiting for another program", other_program.rollback)
    before = window.table
    window.open_game(game)
    settle()
    assert window.table is not before
    other_program.execute("BEGIN EXCLUSIVE")
    once_it_says(window, "Waiting for a copy", other_program.rollback)
    assert window.table.console.change(lambda session: session.copies.back_up(), slowly=True).entries == 1
