"""The strip that stays up for as long as the game, its mirror or its backups can't be written."""

import threading
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QToolButton, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.layouts import clear, column
from senate.desktop.kit.notices import Notice
from senate.desktop.kit.ui import Message
from senate.desktop.safety.places import carry_on_elsewhere, choose_mirror
from senate.folders import games_folder
from senate.kernel.phrases import Phrase, phrase
from senate.storage.database import free_name
from senate.storage.game_file import load_writer
from senate.storage.problems import FileProblem, Trouble

if TYPE_CHECKING:
    from senate.desktop.shell.window import MainWindow

LOOK_EVERY_MS = 500
LOAD_WRITER_AFTER_MS = 100
_FILE_STILL_WHOLE = (Trouble.FULL, Trouble.READ_ONLY, Trouble.LOCKED)


def install(console: Console[Any], window: "MainWindow") -> None:
    if table := window.table:
        table.body.insertWidget(table.body.indexOf(table.footer), SafetyBar(console))
        # After the map is up, and before the first click needs it.
        QTimer.singleShot(LOAD_WRITER_AFTER_MS, table, threading.Thread(target=load_writer).start)


class SafetyBar(QWidget):
    """It looks for itself, since phones and the copier meet their failures on other threads."""

    def __init__(self, console: Console[Any]) -> None:
        super().__init__()
        self._console = console
        self._shown: Message | None = None
        self._not_taken: tuple[Phrase, ...] = ()
        self._column = column(spacing=0)
        self.setLayout(self._column)
        self._timer = QTimer(self, interval=LOOK_EVERY_MS)
        self._timer.timeout.connect(self.look)
        self._timer.start()
        console.changed.connect(self.look)
        console.failed.connect(self._failed)
        console.closing.connect(self._rescue)

    def look(self) -> None:
        message, before = self._message(), self._shown
        if (message and message.lines) == (before and before.lines):
            return
        self._shown = message
        clear(self._column)
        if message:
            notice = Notice(self._console.ui, message)
            for close in notice.findChildren(QToolButton, "notice-close"):
                close.hide()
            self._column.addWidget(notice)
        if before and before.tone == "bad" and not self._console.session.trouble:
            self._console.ui.notify("safety-saving-again", tone="good", key="saving")
            self._not_taken = ()

    def _message(self) -> Message | None:
        session = self._console.session
        if trouble := session.trouble:
            lines = (*self._not_taken, trouble.reason, phrase("safety-kept"))
            return Message(lines, "bad", (("safety-carry-on", self._carry_on),))
        if problem := session.copies.mirror_problem:
            actions = (("safety-choose-mirror", self._choose_mirror), ("safety-stop-mirror", self._stop_mirror))
            return Message(("copies-mirror-behind", problem.reason), "warn", actions)
        if problem := session.copies.backup_problem:
            return Message(("copies-backup-failed", problem.reason), "warn", (("safety-carry-on", self._carry_on),))
        return None

    def _failed(self, problem: FileProblem) -> None:
        if problem is self._console.session.trouble:
            # With the time, so that a second failure doesn't look like the first one's notice.
            self._not_taken = (phrase("safety-not-taken", time=time.strftime("%H:%M:%S")),)
            self.look()
        else:
            self._console.ui.complain(problem)

    def _carry_on(self) -> None:
        carry_on_elsewhere(self, self._console)

    def _choose_mirror(self) -> None:
        choose_mirror(self, self._console)

    def _stop_mirror(self) -> None:
        self._console.attempt(lambda: self._console.session.copies.mirror_to(None))
        self.look()

    def _rescue(self) -> None:
        """Memory may hold the only copy of a game whose file is gone, so closing saves one to the recent games."""
        self._timer.stop()
        session, ui = self._console.session, self._console.ui
        session.refresh()
        if session.trouble and session.trouble.kind not in _FILE_STILL_WHOLE:
            path = free_name(games_folder() / f"{session.path.stem} ({ui.words('safety-rescued-file')}).senate")
            with suppress(FileProblem):
                session.save_copy(path)
                ui.remember(recent=(str(path), *ui.preferences.recent))
