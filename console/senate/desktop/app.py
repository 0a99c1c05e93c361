"""Starts the window."""

import gc
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

import senate_resources
from senate.desktop.kit import duty
from senate.desktop.kit.theme import QT_ARGUMENTS
from senate.desktop.kit.ui import Ui
from senate.desktop.safety import collector, crashes, qt_callbacks
from senate.desktop.shell.window import MainWindow


def run(
    game: Path | None = None, language: str | None = None, operator: str | None = None, *, post: str | None = None
) -> int:
    application = QApplication.instance() or QApplication(QT_ARGUMENTS)
    application.setApplicationName("senate-console")
    QApplication.setWindowIcon(QIcon(str(senate_resources.FOLDER / "icons" / "senate.svg")))
    window = launch(game, language, operator, post=post)
    crashes.install(window.ui)
    # What is loaded by now lives to the end, so the collector needn't walk it in the middle of a click.
    gc.freeze()
    status = application.exec()
    window.close()
    return status


def launch(
    game: Path | None, language: str | None = None, operator: str | None = None, *, post: str | None = None
) -> MainWindow:
    qt_callbacks.guard()
    collector.take_over()
    window = MainWindow(Ui(language, operator))
    # A volunteer who starts the console again must not find himself at the start screen.
    game = game or next((Path(last) for last in window.ui.preferences.recent[:1] if duty.is_on_duty(last)), None)
    if game:
        window.open_game(game, post)
    else:
        window.show_start()
    window.resize(window.size().boundedTo(window.screen().availableSize()))
    window.showMaximized()
    return window
