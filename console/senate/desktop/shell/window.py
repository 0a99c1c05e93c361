"""The console's one window: the start screen until a game is open, then its table."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QPaintEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from senate.desktop.console import OPENED, Console
from senate.desktop.held_keys import HeldKeys
from senate.desktop.kit import duty
from senate.desktop.kit.greyed import GreyedClicks
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import bring_into_view, column, framed, row
from senate.desktop.kit.notices import NoticeBar
from senate.desktop.kit.ui import Ui
from senate.desktop.kit.waiting import Waiting
from senate.desktop.shell.table import GameTable
from senate.kernel.phrases import Problem, phrase
from senate.session import Session
from senate.storage import database
from senate.storage.problems import FileProblem

if TYPE_CHECKING:
    from senate.desktop.manual.opener import Opener
    from senate.desktop.shell.shift import Shift

MOST_REMEMBERED = 12
SMALLEST = QSize(900, 420)
"""It fits a 1366 by 768 screen at 150%, with its taskbar."""


class MainWindow(QMainWindow):
    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self.ui = ui
        self.table: GameTable | None = None
        self.shift: Shift | None = None
        """While a volunteer has the laptop."""
        self.screen_shown: QWidget | None = None
        self.notices = NoticeBar(ui)
        ui.noticed.connect(self.notices.add)
        ui.withdrawn.connect(self.notices.withdraw)
        self._waiting = Waiting(ui, self)
        self._held_keys, self._greyed_clicks = HeldKeys(self), GreyedClicks(self)
        self._was_held_back = False
        self._manual: Opener | None = None
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._listen_for_help)
        application.focusChanged.connect(self._follow_typing)
        self.setMinimumSize(SMALLEST)
        self.resize(1366, 768)
        ui.live(self, self._entitle)

    def show_start(self) -> None:
        # This screen and the next load only when shown, as a launch straight into a game needs neither.
        from senate.desktop.shell.start import StartScreen

        start = StartScreen(self.ui)
        start.chosen.connect(self.open_game)
        start.new_wanted.connect(self.show_new_game)
        start.manual_wanted.connect(self.show_manual)
        self._show_without_game(start)

    def show_new_game(self) -> None:
        from senate.desktop.setup.new_game import NewGamePanel

        panel = NewGamePanel(self.ui)
        panel.created.connect(self.open_game)
        panel.cancelled.connect(self.show_start)
        panel.manual_wanted.connect(self.show_manual)
        self._show_without_game(panel)
        self.notices.float_over(panel, room=panel.room_for_notices)

    def show_manual(self) -> QWidget:
        """At the page for the screen in front."""
        from senate.desktop.manual.opener import Opener

        self._manual = self._manual or Opener(self)
        return self._manual.open(self.shift.screen.ui if self.shift else self.ui)

    def open_game(self, path: Path, post: str | None = None) -> None:
        """With no `post`, at the one that it was left at, if any."""
        if self.screen_shown is None and database.lock_on(path):
            # There must be a window to say what is waited for.
            self.show_start()
            QTimer.singleShot(0, self, lambda: self.open_game(path, post))
            return
        if not self._waiting.for_file(path):
            return
        try:
            session: Session[Any] = Session.open(path)
        except Problem as problem:
            self._report_unopened(problem)
            return
        self.notices.clear()
        self._close_game()
        self.table = GameTable(Console(self.ui, session), self.notices)
        self.table.console.is_opening = not self.isVisible()
        self.table.leaving.connect(self._leave_game)
        self._was_held_back = False
        self.table.console.changed.connect(self._follow_file)
        self.screen_shown = self.table
        self.setCentralWidget(self.table)
        self.table.focus_page()
        self._follow_file()
        if self.isVisible():
            self._finish_opening()
        self.table.console.jumped.connect(self._follow_jump)
        left_at = duty.duty_in(session.identity)
        if left_at and post in (None, left_at.post):
            self.hand_over(left_at.post, left_at.volunteer, left_at.practice, resumes=left_at)
        elif post:
            self.hand_over(post)

    def hand_over(
        self, post: str, volunteer: str = "", practice: bool = False, *, resumes: duty.Duty | None = None
    ) -> None:
        from senate.desktop.shell.shift import Shift

        if self.table and not self.shift:
            with self.ui.complaining():
                self.shift = Shift(self, self.table, post, volunteer, practice, resumes)
                self.shift.over.connect(self._end_shift)

    def showEvent(self, event: QShowEvent) -> None:
        """The window sees a key before any widget or shortcut does, wherever the focus is."""
        super().showEvent(event)
        self.windowHandle().installEventFilter(self._held_keys)
        self.windowHandle().installEventFilter(self._greyed_clicks)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.table and self.table.console.is_opening:
            self.table.console.is_opening = False
            QTimer.singleShot(0, self.table, self._finish_opening)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._holds_back():
            event.ignore()
            return
        self._close_game()
        if self._manual:
            self._manual.close()
        super().closeEvent(event)

    def _listen_for_help(self) -> None:
        """Each window gets its own F1, since a modal dialog silences the shortcuts of every other."""
        front = QApplication.activeWindow()
        if (
            front
            and self.isVisible()
            and not front.findChild(QShortcut, "F1", Qt.FindChildOption.FindDirectChildrenOnly)
        ):
            shortcut(front, "F1", self.show_manual).setObjectName("F1")

    def _follow_typing(self, left: QWidget | None, entered: QWidget | None) -> None:
        """On a small screen a key may lead to a field that is scrolled out of sight."""
        if left and entered and entered.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            bring_into_view(entered)

    def _follow_jump(self, kind: str, key: str) -> None:
        if kind in ("shift", "practice"):
            self.hand_over(key, practice=kind == "practice")
        elif kind == "ready" and self.table and not self.shift:
            from senate.desktop.readiness.dialog import show_readiness

            show_readiness(self.table, self.table.console, self.table.page)

    def _end_shift(self) -> None:
        if self.shift:
            shift, self.shift = self.shift, None
            shift.end()

    def _leave_game(self) -> None:
        if not self._holds_back():
            self.show_start()

    def _holds_back(self) -> bool:
        """Once, if closing would lose play. The organiser who tries again means it."""
        if self._was_held_back or not (self.table and self.table.console.session.is_only_in_memory):
            return False
        self._was_held_back = True
        self.table.console.in_front.ui.notify("safety-only-in-memory", tone="bad", key="problem")
        return True

    def _finish_opening(self) -> None:
        """All that the first sight of the map can do without."""
        from senate.desktop.safety.bar import SafetyBar

        if table := self.table:
            table.bars.rail.offer_manual(self.show_manual)
            table.console.changed.emit(OPENED)
            bar = SafetyBar(table.console)
            bar.other_file_wanted.connect(self.open_game)
            table.body.insertWidget(table.body.indexOf(table.bars.footer), bar)
            for extra in table.workspace.extras:
                extra(table.console, self)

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
        self.notices.clear()
        self._close_game()
        self.screen_shown = screen
        host = framed(column(screen))
        self.notices.float_over(host)
        self.setCentralWidget(host)
        self._entitle()

    def _close_game(self) -> None:
        self._end_shift()
        if self.table:
            table, self.table = self.table, None
            known_rescues = len(table.console.session.rescues)
            table.console.close()
            self._follow_last_rescue(table.console.session, known_rescues)

    def _follow_last_rescue(self, session: Session[Any], known_rescues: int) -> None:
        """Closing may find the file lost. The copy from memory is then the game that "Continue" opens."""
        self._remember(session.spare or session.path)
        if session.spare and session.trouble:
            self.ui.notify(session.trouble.reason, phrase("safety-spare", path=str(session.spare)), tone="warn")
        for rescue in session.rescues[known_rescues:]:
            self.ui.notify(*rescue.phrases, tone="warn")

    def _follow_file(self) -> None:
        """The game may move to another file in mid-play."""
        if self.table:
            self._remember(self.table.console.session.path)
        self._entitle()

    def _remember(self, game: Path) -> None:
        path = str(game.absolute())
        if (path,) != self.ui.preferences.recent[:1]:
            self.ui.remember(recent=tuple(dict.fromkeys((path, *self.ui.preferences.recent)))[:MOST_REMEMBERED])

    def _entitle(self) -> None:
        game = [self.table.console.session.path.stem] if self.table else []
        self.setWindowTitle(" — ".join([*game, self.ui.words("app-name")]))
