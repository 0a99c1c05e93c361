"""The console's one window: the start screen until a game is open, then its table."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.layouts import column, framed, row
from senate.desktop.kit.notices import NoticeBar
from senate.desktop.kit.ui import Ui
from senate.desktop.shell.table import GameTable
from senate.desktop.workspace import load
from senate.kernel.phrases import Problem
from senate.session import Session
from senate.storage.problems import FileProblem

MOST_REMEMBERED = 12
SAFETY = "senate.desktop.safety:install"


class MainWindow(QMainWindow):
    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self.ui = ui
        self.table: GameTable | None = None
        self.screen_shown: QWidget | None = None
        self.notices = NoticeBar(ui)
        ui.noticed.connect(self.notices.add)
        ui.withdrawn.connect(self.notices.withdraw)
        self.setMinimumSize(1000, 520)
        self.resize(1366, 768)
        ui.live(self, self._entitle)

    def show_start(self) -> None:
        from senate.desktop.shell.start import StartScreen

        start = StartScreen(self.ui)
        start.chosen.connect(self.open_game)
        start.new_wanted.connect(self.show_new_game)
        self._show_without_game(start)

    def show_new_game(self) -> None:
        from senate.desktop.setup.new_game import NewGamePanel

        panel = NewGamePanel(self.ui)
        panel.created.connect(self.open_game)
        panel.cancelled.connect(self.show_start)
        self._show_without_game(panel)

    def open_game(self, path: Path) -> None:
        try:
            session: Session[Any] = Session.open(path)
        except Problem as problem:
            self._report_unopened(problem)
            return
        self._close_game()
        self.notices.clear()
        self.table = GameTable(Console(self.ui, session), self.notices)
        self.table.leaving.connect(self.show_start)
        self.table.console.changed.connect(self._follow_file)
        self.screen_shown = self.table
        self.setCentralWidget(self.table)
        self._follow_file()
        QTimer.singleShot(0, self.table, self._install_extras)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._close_game()
        super().closeEvent(event)

    def _install_extras(self) -> None:
        if self.table:
            for extra in (SAFETY, *self.table.workspace.extras):
                load(extra)(self.table.console, self)

    def _report_unopened(self, problem: Problem) -> None:
        if isinstance(problem, FileProblem) and problem.backup:
            from senate.desktop.safety.recovery import RecoveryPanel

            panel = RecoveryPanel(self.ui, problem)
            panel.restored.connect(self.open_game)
            back = self.ui.button("start-back", self.show_start, "arrow-left", "flat")
            self._show_without_game(framed(column(row(back, None, margins=12), (panel, 1))))
            return
        if self.screen_shown is None:
            self.show_start()
        self.ui.complain(problem)

    def _show_without_game(self, screen: QWidget) -> None:
        self._close_game()
        self.notices.clear()
        self.screen_shown = screen
        self.setCentralWidget(framed(column((screen, 1), self.notices, spacing=0)))
        self._entitle()

    def _close_game(self) -> None:
        if self.table:
            table, self.table = self.table, None
            table.console.close()

    def _follow_file(self) -> None:
        """The game may move to another file in mid-play."""
        path = str(self.table.console.session.path.absolute()) if self.table else None
        if path and (path,) != self.ui.preferences.recent[:1]:
            self.ui.remember(recent=tuple(dict.fromkeys((path, *self.ui.preferences.recent)))[:MOST_REMEMBERED])
        self._entitle()

    def _entitle(self) -> None:
        game = [self.table.console.session.path.stem] if self.table else []
        self.setWindowTitle(" — ".join([*game, self.ui.words("app-name")]))
