"""A volunteer's time at the laptop. The organiser's table waits outside the window, with all that he left in it."""

from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QMainWindow

from senate.desktop.kit import duty
from senate.desktop.kit.ui import Message
from senate.desktop.posts.practice import PracticeBanner
from senate.desktop.posts.screen import post_screen
from senate.desktop.rome.projector.hall import HallDisplay
from senate.desktop.rome.projector.window import projector_of
from senate.desktop.shell.table import GameTable
from senate.kernel.phrases import Problem
from senate.language import Words
from senate.outside_undo.practice.session import Practice
from senate.rome.orders import Post
from senate.rome.state import Game
from senate.session import Session

if TYPE_CHECKING:
    from senate.desktop.desk.phones import PhonesPage
    from senate.desktop.rome.header import Header

URGENT = ("crash", "phones")
"""The keys of the organiser's notices that can't wait for his return."""


class Shift(QObject):
    over = Signal()

    def __init__(
        self,
        window: QMainWindow,
        table: GameTable,
        post: str,
        volunteer: str = "",
        practice: bool = False,
        resumes: duty.Duty | None = None,
    ) -> None:
        """Raises a `Problem` before it touches the window, as for a post that this game doesn't have."""
        console, self._window, self._table = table.console, window, table
        self._post = Post(console.session.rulebook.post_named(post))
        self._practising, failure = practice, None
        try:
            session = self._game_for(practice, console.ui.words)
        except Problem as problem:
            if not resumes:
                raise
            session, failure = console.session, problem
        super().__init__(window)
        self._kept: duty.Duty | None = None
        window.takeCentralWidget()
        self._open_screen(session, console.ui.words, volunteer)
        console.ui.noticed.connect(self._overhear)
        if failure:
            self._lock(failure)
        if resumes:
            # Once the window is shown, and it is known which screen is the other one.
            QTimer.singleShot(0, self, partial(self._serve_the_hall, resumes))

    def end(self) -> None:
        """Puts the organiser's table back. The post is still remembered, unless it was left by its way out."""
        self._table.console.ui.noticed.disconnect(self._overhear)
        if self._kept:
            self._remember()
        self._close_screen()
        self._window.setCentralWidget(self._table)
        self._table.show()
        self.deleteLater()

    def _lock(self, failure: Problem) -> None:
        """With no copy to come back to, neither the organiser's window nor the real game may open unasked."""
        for part in (self.screen.job, self.screen.footer):
            self.screen.ui.enable(part, False, "practice-lost")
        for_real = ("practice-end", partial(self._switch, practice=False))
        self.screen.ui.notify("practice-lost", *failure.phrases, tone="bad", actions=[for_real])

    def _serve_the_hall(self, as_before: duty.Duty) -> None:
        if as_before.projector:
            cast("Header", self._table.bars.header).project(may_cover_console=False)
        if as_before.phones:
            cast("PhonesPage", self._table.page("phones")).resume(*as_before.phones)
        if self._kept:
            self._remember()

    def _phones(self) -> tuple[str, int] | None:
        server = cast("PhonesPage", self._table.page("phones")).server if self._table.has_built("phones") else None
        return (server.host, server.port) if server else None

    def _game_for(self, practice: bool, words: Words) -> Session[Game]:
        real = self._table.console.session
        return Practice.of(real, self._post, words) if practice else real

    def _open_screen(self, session: Session[Game], words: Words, volunteer: str) -> None:
        screen = self.screen = post_screen(session, self._post, words.language, volunteer, self._table.console)
        if isinstance(session, Practice):
            screen.body.insertWidget(0, banner := PracticeBanner(screen.ui))
            screen.practise.hide()
            banner.again.connect(partial(self._switch, practice=True))
            banner.ended.connect(partial(self._switch, practice=False))
        self._close_other_windows()
        self._window.setCentralWidget(screen)
        screen.show()
        screen.setFocus()
        screen.leaving.connect(self._leave)
        screen.practice_wanted.connect(partial(self._switch, practice=True))
        screen.volunteer.editingFinished.connect(self._remember)
        screen.console.changed.connect(self._remember)
        self._remember()

    def _close_screen(self) -> None:
        console = self.screen.console
        self.screen.volunteer.editingFinished.disconnect(self._remember)
        console.changed.disconnect(self._remember)
        console.close()
        self._close_other_windows()
        if isinstance(console.session, Practice):
            console.session.close()

    def _switch(self, practice: bool) -> None:
        """To a fresh practice copy, or to the same post in the real game."""
        ui = self.screen.ui
        with ui.complaining():
            session = self._game_for(practice, ui.words)
            self._close_screen()
            self._practising = practice
            self._open_screen(session, ui.words, ui.operator)
            if not practice:
                self.screen.ui.notify("practice-over", tone="warn", key="practice")

    def _remember(self) -> None:
        """The game may move to another file in mid-play. A failure is told once."""
        session, ui = self._table.console.session, self.screen.ui
        path, projecting = str(session.path.absolute()), projector_of(self._table.console) is not None
        now = duty.Duty(str(self._post), path, ui.operator, self._practising, projecting, self._phones())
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
