"""The file to which unexpected errors go, so that the organiser sees a sentence and a developer the traceback."""

import logging
import platform
import traceback
from contextlib import closing
from logging.handlers import RotatingFileHandler
from pathlib import Path
from threading import Lock
from time import strftime

from senate import __version__
from senate.accidents import explained_accident
from senate.folders import settings_folder
from senate.kernel.phrases import Problem, phrase

LARGEST_LOG = 500_000
OLDER_LOGS = 3

_lock = Lock()


def path() -> Path:
    return settings_folder() / "errors.log"


def record(error: BaseException) -> Problem:
    """Logs an error, and returns what to tell the organiser. A log that can't be written is no second error."""
    kind = type(error).__name__
    heading = f"{strftime('%Y-%m-%d %H:%M:%S')} senate {__version__}, Python {platform.python_version()}"
    text = f"{heading}, {platform.platform()}\n{''.join(traceback.format_exception(error))}"
    try:
        _append(text)
    except OSError:
        return explained_accident(error) or Problem(phrase("crash-summary", cause=f"{kind}: {error}"[:200]))
    logged = phrase("crash-logged", path=str(path()))
    return explained_accident(error) or Problem(phrase("crash-summary", cause=kind), logged)


def _append(text: str) -> None:
    path().parent.mkdir(parents=True, exist_ok=True)
    entry = logging.makeLogRecord({"msg": text})
    # Opened for each entry: Windows can't rotate a file that another console holds open.
    with _lock, closing(RotatingFileHandler(path(), "a", LARGEST_LOG, OLDER_LOGS, "utf-8", errors="replace")) as log:
        if log.shouldRollover(entry):
            log.doRollover()
        print(text, file=log.stream)
