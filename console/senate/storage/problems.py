"""What can go wrong with a file, told apart so that the organiser learns what to do."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from pathlib import Path
from time import localtime, strftime

from msgspec import Struct

from senate.kernel.phrases import Parameter, Problem, phrase

NEARLY_FULL_BYTES = 256 * 1024


class Trouble(StrEnum):
    EXISTS = "exists"
    MISSING = "missing"
    EMPTY = "empty"
    FOREIGN = "foreign"
    DAMAGED = "damaged"
    NEWER = "newer"
    FULL = "full"
    READ_ONLY = "read-only"
    GONE = "gone"
    REPLACED = "replaced"
    LOCKED = "locked"
    CLOSED = "closed"
    UNUSABLE = "unusable"


class Backup(Struct, frozen=True):
    """A copy of a game, and how far its log goes."""

    path: Path
    entries: int
    time: float
    """Of its last entry."""
    is_mirror: bool = False

    @property
    def clock_time(self) -> str:
        return strftime("%Y-%m-%d %H:%M", localtime(self.time))


class FileProblem(Problem):
    """A file can't be read or written. Whatever was being saved has not been."""

    def __init__(self, kind: Trouble, path: Path, **details: Parameter) -> None:
        self.reason = phrase(f"file-{kind}", path=printable(str(path)), **details)
        """The cause alone. `phrases` go on to say what follows from it."""
        super().__init__(self.reason)
        self.kind = kind
        self.path = path
        self.backup: Backup | None = None
        """The latest good copy of a game that would not open."""

    def add(self, key: str, **parameters: Parameter) -> None:
        self.phrases = (*self.phrases, phrase(key, **parameters))


class Damage(Exception):
    """The contents of a file make no sense. `translated` names the file."""


_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_LOCKED: Trouble.LOCKED,
    sqlite3.SQLITE_READONLY: Trouble.READ_ONLY,
    sqlite3.SQLITE_PERM: Trouble.READ_ONLY,
    sqlite3.SQLITE_NOTADB: Trouble.FOREIGN,
    sqlite3.SQLITE_CORRUPT: Trouble.DAMAGED,
    # Our statements are sound, so a table or a column must be missing.
    sqlite3.SQLITE_ERROR: Trouble.DAMAGED,
}
_BY_ERRNO = {
    errno.ENOSPC: Trouble.FULL,
    errno.EDQUOT: Trouble.FULL,
    errno.EROFS: Trouble.READ_ONLY,
    errno.EACCES: Trouble.READ_ONLY,
    errno.EPERM: Trouble.READ_ONLY,
    errno.ENOENT: Trouble.GONE,
    errno.ENODEV: Trouble.GONE,
}
_WINDOWS_SHARING_ERRORS = (32, 33)


@contextmanager
def translated(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as wrapped:
        # SQLAlchemy keeps the driver's error in `orig`.
        error = getattr(wrapped, "orig", wrapped)
        if not isinstance(error, sqlite3.Error | OSError | Damage | UnicodeDecodeError):
            raise
        cause = printable(getattr(error, "strerror", None) or str(error))[:200]
        raise FileProblem(_kind_of(error, path), path, cause=cause) from wrapped


def printable(text: str) -> str:
    """Without the lone surrogates that stand for undecodable bytes in arguments and file names."""
    return text.encode(errors="replace").decode()


def _kind_of(error: BaseException, path: Path) -> Trouble:
    if isinstance(error, OSError):
        if getattr(error, "winerror", None) in _WINDOWS_SHARING_ERRORS:
            return Trouble.LOCKED
        return _BY_ERRNO.get(error.errno or 0, Trouble.UNUSABLE)
    # Errors with no code come from decoding what was read.
    code = getattr(error, "sqlite_errorcode", None) or sqlite3.SQLITE_CORRUPT
    if code == sqlite3.SQLITE_READONLY_DBMOVED:
        return Trouble.GONE
    return _BY_SQLITE_CODE.get(code & 0xFF) or _guess(path)


def _guess(path: Path) -> Trouble:
    """SQLite says only "disk I/O error" or "unable to open", so look at the folder."""
    with suppress(OSError):
        if not path.parent.is_dir():
            return Trouble.GONE
        if not os.access(path.parent, os.W_OK):
            return Trouble.READ_ONLY
        if shutil.disk_usage(path.parent).free < NEARLY_FULL_BYTES:
            return Trouble.FULL
    return Trouble.UNUSABLE
