from functools import partial

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QMainWindow

from tests.support.desktop import open_window, sample_game, settle
from tests.support.sittings import Sitting
from tests.support.stray_writes import watch_for_stray_writes


@pytest.fixture(autouse=True)
def closed_windows_are_deleted(qapp):
    """With no event loop running they would pile up, go on working, and be restyled during later tests."""
    yield
    for window in qapp.topLevelWidgets():
        if isinstance(window, QMainWindow):
            window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture(autouse=True)
def stray_writes(monkeypatch):
    """Whatever a test does in the window, no page may write to the game but through `Console.change`."""
    strays = watch_for_stray_writes(monkeypatch)
    yield strays
    assert strays == []


@pytest.fixture
def referee(qtbot, tmp_path):
    """Opens the window on the sample game after some orders, or on an existing file."""
    windows = []

    def sit_down(*orders, path=None, language="en"):
        path = path or sample_game(tmp_path / f"game {len(windows)}.senate", *orders)
        windows.append(open_window(path, language))
        return windows[-1]

    yield sit_down
    for window in windows:
        window.close()
    settle()


@pytest.fixture
def sit(referee):
    """The same, as a `Sitting`."""
    return partial(Sitting, referee)
