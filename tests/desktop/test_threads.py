"""Work in the background must never reach into Qt, since that crashes the process now and then."""

import subprocess
import sys
import threading

import pytest
import shiboken6
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from senate.desktop.kit.mailbox import Mailbox
from senate.desktop.kit.work import Cancelled, Worker
from tests.support.desktop import sample_game


def delete(thing):
    thing.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def on_another_thread(action):
    thread = threading.Thread(target=action)
    thread.start()
    thread.join()


def run_alone(script, *arguments):
    result = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr
    return result.stdout.split()


def test_letters_arrive_in_order_on_the_windows_thread(qtbot):
    owner, arrived = QObject(), []
    mailbox = Mailbox(owner, lambda letter: arrived.append((letter, threading.current_thread().name)), 1)
    on_another_thread(lambda: mailbox.post("first"))
    assert arrived == []
    mailbox.post("second")
    assert len(arrived) == 2
    on_another_thread(lambda: mailbox.post("third"))
    qtbot.waitUntil(lambda: len(arrived) == 3, timeout=20_000)
    assert arrived == [(letter, "MainThread") for letter in ("first", "second", "third")]


def test_deleting_its_owner_ends_a_job(qtbot):
    owner, deleted, ended = QObject(), threading.Event(), threading.Event()

    def work(progress):
        deleted.wait(20)
        with pytest.raises(Cancelled):
            progress(1, 2)
        ended.set()

    Worker(owner).run(work)
    delete(owner)
    deleted.set()
    assert ended.wait(20)


def test_a_closed_game_is_deleted_with_its_table(referee):
    window = referee()
    console = window.table.console
    window.show_start()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not shiboken6.isValid(console)


OWNERS_DELETED_IN_MID_REPORT = """
import sys
from PySide6.QtCore import QCoreApplication, QEvent, QObject
from senate.desktop.kit.work import Worker
application = QCoreApplication([])
sys.setswitchinterval(1e-5)
for number in range(3000):
    owner = QObject()
    Worker(owner).run(lambda progress: [progress(step, 50) for step in range(50)])
    owner.deleteLater()
    application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
print("survived")
"""


def test_a_job_may_report_while_its_owner_is_being_deleted():
    assert run_alone(OWNERS_DELETED_IN_MID_REPORT) == ["survived"]


LEAVING_IN_MID_JOB = """
import atexit, threading, time
from PySide6.QtCore import QCoreApplication
from senate.desktop.kit.work import Worker
application, begun = QCoreApplication([]), threading.Event()
def work(progress):
    try:
        begun.set()
        while True:
            time.sleep(0.2)
            progress(1, 2)
    finally:
        print("stopped")
atexit.register(print, "unloaded")
Worker(application).run(work)
begun.wait()
"""


def test_a_job_is_stopped_before_its_libraries_are_unloaded():
    assert run_alone(LEAVING_IN_MID_JOB) == ["stopped", "unloaded"]


GARBAGE_BESIDE_A_WORKER = """
import sys, threading, weakref
from pathlib import Path
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication
from senate.desktop.app import launch
application = QApplication([])
window = launch(Path(sys.argv[1]))
garbage, kept = QObject(), []
garbage.cycle = garbage
watch = weakref.ref(garbage, lambda _: (print(threading.current_thread().name), application.exit()))
del garbage
worker = threading.Thread(target=lambda: kept.extend([] for _ in range(100_000)))
worker.start()
worker.join()
if watch():
    application.exec()
window.close()
"""


def test_garbage_is_collected_on_the_windows_thread(tmp_path):
    assert run_alone(GARBAGE_BESIDE_A_WORKER, sample_game(tmp_path / "game.senate")) == ["MainThread"]
