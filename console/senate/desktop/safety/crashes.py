"""An exception that nobody expected goes to the error log, and the organiser gets a notice."""

import sys
import threading
import time
import traceback
from contextlib import suppress
from types import TracebackType

from PySide6.QtCore import QCoreApplication

from senate.desktop.kit.mailbox import Mailbox
from senate.desktop.kit.ui import Ui
from senate.kernel.phrases import Problem

QUIET_SECONDS = 3.0
LOOK_EVERY_MS = 250


def install(ui: Ui) -> None:
    last_seen: dict[object, float] = {}

    def tell(problem: Problem) -> None:
        # The window may be gone already.
        with suppress(RuntimeError):
            ui.notify(*problem.phrases, tone="warn", key="crash")

    notices = Mailbox(ui, tell, LOOK_EVERY_MS)

    def report(kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        if error is None or not isinstance(error, Exception):
            # Ctrl+C in the terminal arrives here, raised inside whichever slot ran next.
            if issubclass(kind, KeyboardInterrupt):
                QCoreApplication.exit(130)
            return
        # An error in painting or in a timer repeats without end, and its own notice would cause the next one.
        origin = (kind, *[(frame.f_code, line) for frame, line in traceback.walk_tb(trace)][-1:])
        if time.monotonic() < last_seen.get(origin, -QUIET_SECONDS) + QUIET_SECONDS:
            return
        last_seen[origin] = time.monotonic()
        # Only a failure needs the logging library.
        from senate import error_log

        notices.post(error if isinstance(error, Problem) else error_log.record(error))

    sys.excepthook = report
    threading.excepthook = lambda failure: report(failure.exc_type, failure.exc_value, failure.exc_traceback)
