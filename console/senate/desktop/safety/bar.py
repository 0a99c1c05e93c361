"""The strip that stays up while the game or its copies can't be written, and until news of its file has been read."""

import time
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QToolButton, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.layouts import clear, column
from senate.desktop.kit.notices import Notice
from senate.desktop.kit.ui import Message
from senate.desktop.safety.places import carry_on_elsewhere, choose_mirror, play_on_from, stop_mirror
from senate.kernel.phrases import Phrase, phrase
from senate.storage.later_play import LaterPlay
from senate.storage.problems import FileProblem, printable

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
        console.changed.connect(self._changed)
        console.failed.connect(self._failed)
        console.closing.connect(self._timer.stop)
        self.look()

    def look(self) -> None:
        message, before = self._message(), self._shown
        if message and self._console.post:
            # Where the game is kept is not a volunteer's to choose.
            harmless = tuple(action for action in message.actions if action[1] == self._read_rescues)
            message = replace(message, lines=("post-call-organiser", *message.lines), actions=harmless)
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

    def _changed(self) -> None:
        # Playing on in an older copy makes it a different one.
        self._later_play = self._later_play and (self._console.session.later_play() or self._later_play)
        self.look()

    def _message(self) -> Message | None:
        console, session = self._console, self._console.session
        carry_on = ("safety-carry-on", partial(carry_on_elsewhere, self, console))
        if trouble := session.trouble:
            spare = [phrase("safety-spare", path=printable(str(session.spare)))] if session.spare else []
            outlook = phrase("safety-only-in-memory" if session.is_only_in_memory else "safety-kept")
            return Message((*self._not_taken, trouble.reason, outlook, *spare), "bad", (carry_on,), key="trouble")
        if unread := session.rescues[self._rescues_read :]:
            return Message(unread[-1].phrases, "warn", (("safety-understood", self._read_rescues),))
        if play := self._later_play:
            label = "later-play-open-other" if play.has_diverged else "later-play-open"
            emit = self.other_file_wanted.emit
            opening = [(label, partial(play_on_from, console.ui, play.copy, session.path, emit))] if play.copy else []
            return Message(play.phrases, "bad", (*opening, ("later-play-stay", partial(self._stay, play))))
        if problem := session.copies.mirror_problem:
            choose = ("safety-choose-mirror", partial(choose_mirror, self, console))
            stop = ("safety-stop-mirror", partial(stop_mirror, console, self.look))
            return Message(("copies-mirror-behind", problem.reason), "warn", (choose, stop))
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

    def _stay(self, play: LaterPlay) -> None:
        def stayed(_: None) -> None:
            self._later_play = None
            self.look()

        self._console.change(lambda session: session.give_up(play, self._console.ui.operator), stayed)
