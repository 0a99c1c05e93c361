"""Keeps the window alive, and says why, while an action waits for the game's file."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from senate.desktop.kit.notices import Notice
from senate.desktop.kit.ui import Ui
from senate.kernel.phrases import Phrase, phrase
from senate.storage import database
from senate.storage.keeper import Pause, pause_quietly
from senate.storage.problems import FileProblem, printable

Result = TypeVar("Result")

NOTICE = "waiting"
STEP_SECONDS = 0.01
UNNOTICED_SECONDS = 0.1
"""A shorter wait is part of ordinary play, and runs no events."""
TOLD_AFTER_SECONDS = 0.4
"""Until then keys and clicks are kept for later. After it they are dropped: they would repeat the action."""
TIMES_AS_PATIENT = 6
"""As a command is, since the organiser can stop the wait."""

_Type = QEvent.Type
_INPUT = frozenset(
    (
        *(_Type.MouseButtonPress, _Type.MouseButtonRelease, _Type.MouseButtonDblClick, _Type.Wheel, _Type.ContextMenu),
        *(_Type.KeyPress, _Type.KeyRelease, _Type.Shortcut, _Type.InputMethod, _Type.Drop, _Type.Close),
    )
)


class Waiting(QObject):
    """The action stays on the stack and the events run under it, so its caller gets the result as usual."""

    def __init__(self, ui: Ui, owner: QObject) -> None:
        super().__init__(owner)
        self._ui = ui
        self._depth = 0
        self._told: Phrase | None = None
        self._stopped = False

    @property
    def is_running_events(self) -> bool:
        return self._depth > 0

    @contextmanager
    def for_turn(self) -> Iterator[Pause]:
        """For `Session.attend`. Other threads wait as they would with no window."""
        if threading.current_thread() is not threading.main_thread():
            yield pause_quietly
            return
        try:
            yield self._pause
        finally:
            self._end()

    def for_file(self, path: Path) -> bool:
        """Whether the file is free to be read, at once or after a wait."""
        started = time.monotonic()
        with self.for_turn() as pause:
            while lock := database.lock_on(path):
                if not pause(lock, time.monotonic() - started):
                    self._ui.complain(lock)
                    return False
        return True

    def for_work(self, work: Callable[[], Result]) -> Result:
        """Does it on another thread, so it must touch no widget. It can't be stopped."""
        started = time.monotonic()
        try:
            with ThreadPoolExecutor(1) as pool:
                result = pool.submit(work)
                while wait([result], STEP_SECONDS).not_done:
                    self._live(phrase("safety-waiting-copy"), time.monotonic() - started, can_stop=False)
                return result.result()
        finally:
            self._end()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A window hands its input on to a widget, and only then is it known whose it is.
        if event.type() not in _INPUT or (watched.isWindowType() and event.type() != _Type.Close):
            return False
        if isinstance(watched, QWidget) and _is_in_our_notice(watched):
            return False
        if event.type() == _Type.Close:
            event.ignore()
        elif isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            self._stop()
        return True

    def _pause(self, lock: FileProblem | None, waited: float) -> bool:
        path = lock and printable(str(lock.path))
        self._live(phrase("safety-waiting-lock", path=path) if path else phrase("safety-waiting-turn"), waited)
        time.sleep(STEP_SECONDS)
        return not self._stopped and waited < database.LOCK_WAIT_SECONDS * TIMES_AS_PATIENT

    def _live(self, reason: Phrase, waited: float, can_stop: bool = True) -> None:
        application = QCoreApplication.instance()
        if waited < UNNOTICED_SECONDS or application is None:
            return
        # A phone that waits for the same lock makes it seem, now and then, that we only wait for the phone.
        is_news = self._told is None or (reason != self._told and reason.key == "safety-waiting-lock")
        if waited >= TOLD_AFTER_SECONDS and is_news:
            self._told = reason
            actions = [("safety-stop-waiting", self._stop)] if can_stop else []
            self._ui.notify(reason, tone="warn", actions=actions, key=NOTICE)
        flags = QEventLoop.ProcessEventsFlag
        self._depth += 1
        application.installEventFilter(self)
        try:
            application.processEvents(flags.AllEvents if self._told else flags.ExcludeUserInputEvents)
        finally:
            self._depth -= 1
            if not self._depth:
                application.removeEventFilter(self)

    def _stop(self) -> None:
        self._stopped = True

    def _end(self) -> None:
        if not self._depth:
            told, self._told, self._stopped = self._told, None, False
            if told:
                self._ui.withdrawn.emit(NOTICE)


def _is_in_our_notice(widget: QWidget) -> bool:
    return any(isinstance(one, Notice) and one.message.key == NOTICE for one in (widget, widget.parentWidget()))
