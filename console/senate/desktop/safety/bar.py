"""The strip that stays up while the game or its copies can't be written, and until news of its file has been read."""

import time
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QToolButton, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.layouts import clear, column
from senate.desktop.kit.notices import Notice
from senate.desktop.kit.ui import Message
from senate.desktop.safety.places import carry_on_elsewhere, choose_mirror, restore_beside
from senate.kernel.phrases import Phrase, phrase
from senate.storage.later_play import LaterPlay
from senate.storage.problems import Backup, FileProblem, printable

LOOK_EVERY_MS = 500


class SafetyBar(QWidget):
    """It looks for itself, since phones and the copier meet their failures on other threads."""

    other_file_wanted = Signal(object)

    def __init__(self, console: Console[Any]) -> None:
        super().__init__()
        self._console = console
        self._shown: Message | None = None
        self._not_taken: tuple[Phrase, ...] = ()
        self._later_play = console.session.later_play()
        self._rescues_read = 0
        self._column = column(spacing=0)
        self.setLayout(self._column)
        self._timer = QTimer(self, interval=LOOK_EVERY_MS)
        self._timer.timeout.connect(self.look)
        self._timer.start()
        console.changed.connect(self.look)
        console.failed.connect(self._failed)
        console.closing.connect(self._timer.stop)
        self.look()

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
        if before and before.key == "trouble" and not self._console.session.trouble:
            self._console.ui.notify("safety-saving-again", tone="good", key="saving")
            self._not_taken = ()

    def _message(self) -> Message | None:
        session, carry_on = self._console.session, ("safety-carry-on", partial(carry_on_elsewhere, self, self._console))
        if trouble := session.trouble:
            spare = [phrase("safety-spare", path=printable(str(session.spare)))] if session.spare else []
            outlook = phrase("safety-only-in-memory" if session.is_only_in_memory else "safety-kept")
            lines = (*self._not_taken, trouble.reason, outlook, *spare)
            return Message(lines, "bad", (carry_on,), key="trouble")
        if unread := session.rescues[self._rescues_read :]:
            return Message(unread[-1].phrases, "warn", (("safety-understood", self._read_rescues),))
        if play := self._later_play:
            opening = [("later-play-open", partial(self._open_later, play.copy))] if play.copy else []
            return Message(play.phrases, "bad", (*opening, ("later-play-stay", partial(self._stay, play))))
        if problem := session.copies.mirror_problem:
            actions = (
                ("safety-choose-mirror", partial(choose_mirror, self, self._console)),
                ("safety-stop-mirror", self._stop_mirror),
            )
            return Message(("copies-mirror-behind", problem.reason), "warn", actions)
        if problem := session.copies.backup_problem:
            return Message(("copies-backup-failed", problem.reason), "warn", (carry_on,))
        return None

    def _failed(self, problem: FileProblem) -> None:
        if problem is self._console.session.trouble:
            # With the time, so that a second failure doesn't look like the first one's notice.
            self._not_taken = (phrase("safety-not-taken", time=time.strftime("%H:%M:%S")),)
            self.look()
        else:
            self._console.ui.complain(problem)

    def _read_rescues(self) -> None:
        self._rescues_read = len(self._console.session.rescues)
        self.look()

    def _open_later(self, copy: Backup) -> None:
        if path := self._console.attempt(partial(restore_beside, copy, self._console.session.path)):
            self.other_file_wanted.emit(path)

    def _stay(self, play: LaterPlay) -> None:
        self._console.change(lambda session: session.give_up(play))
        self._later_play = None
        self.look()

    def _stop_mirror(self) -> None:
        self._console.change(lambda session: session.copies.mirror_to(None), slowly=True)
        self.look()
