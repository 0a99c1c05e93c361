"""A volunteer's time at the laptop. The organiser's table waits outside the window, with all that he left in it."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QMainWindow

from senate.desktop.kit import duty
from senate.desktop.kit.ui import Message
from senate.desktop.posts.screen import post_screen
from senate.desktop.rome.projector.hall import HallDisplay
from senate.desktop.shell.table import GameTable

URGENT = ("crash", "phones")
"""The keys of the organiser's notices that can't wait for his return."""


class Shift(QObject):
    over = Signal()

    def __init__(self, window: QMainWindow, table: GameTable, post: str, volunteer: str = "") -> None:
        """Raises `BadInput`, before it touches the window, for a post that this game doesn't have."""
        console, self._window, self._table = table.console, window, table
        self.screen = post_screen(console.session, post, console.ui.words.language, volunteer, console)
        super().__init__(window)
        self._kept: duty.Duty | None = None
        self._close_other_windows()
        window.takeCentralWidget()
        window.setCentralWidget(self.screen)
        self.screen.show()
        self.screen.setFocus()
        self.screen.leaving.connect(self._leave)
        self.screen.volunteer.editingFinished.connect(self._remember)
        self.screen.console.changed.connect(self._remember)
        console.ui.noticed.connect(self._overhear)
        self._remember()

    def end(self) -> None:
        """Puts the organiser's table back. The post is still remembered, unless it was left by its way out."""
        self._table.console.ui.noticed.disconnect(self._overhear)
        self.screen.volunteer.editingFinished.disconnect(self._remember)
        self.screen.console.changed.disconnect(self._remember)
        if self._kept:
            self._remember()
        self.screen.console.close()
        self._close_other_windows()
        self._window.setCentralWidget(self._table)
        self._table.show()
        self.deleteLater()

    def _remember(self) -> None:
        """The game may move to another file in mid-play. A failure is told once."""
        session, ui = self.screen.console.session, self.screen.ui
        now = duty.Duty(str(self.screen.post), str(session.path.absolute()), ui.operator)
        if now != self._kept:
            self._kept = now
            with ui.complaining():
                duty.keep_duty(session.identity, now)

    def _leave(self) -> None:
        self._kept = None
        self.over.emit()
        with self._table.console.ui.complaining():
            duty.keep_duty(self._table.console.session.identity, None)

    def _overhear(self, message: Message) -> None:
        """Never its words, which are the organiser's."""
        if message.key in URGENT:
            self.screen.ui.notify("post-trouble", tone="warn", key="trouble")

    def _close_other_windows(self) -> None:
        """A preview may hold a secret paper, and a menu or a board acts for whoever opened it."""
        for other in QApplication.topLevelWidgets():
            if other.isVisible() and not isinstance(other, QMainWindow | HallDisplay):
                other.close()
