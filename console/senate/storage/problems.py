"""What can go wrong with a file, told apart so that the organiser learns what to do."""

import errno
import os
import shutil
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from pathlib import Path
from time import localtime, strftime

from msgspec import Struct

from senate.causes import log_cause
from senate.disk import is_misnamed, passing_file
from senate.kernel.phrases import Parameter, Problem, phrase
from senate.storage.progress import Progress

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
    BAD_NAME = "bad-name"


class Backup(Struct, frozen=True):
    """A copy of a game, and how far its log goes."""

    path: Path
    entries: int
    time: float
    """Of its last entry."""
    is_mirror: bool = False
    progress: Progress | None = None
    is_rescued: bool = False
    """Written from memory when the game's own file failed, or moved to. It is a game to open, not to restore."""

    @property
    def clock_time(self) -> str:
        return clock_time(self.time)

    @property
    def identity(self) -> str | None:
        return self.progress.tip.identity if self.progress else None

    @property
    def details(self) -> dict[str, str]:
        """The parameters of a message about it."""
        return {"entry": str(self.entries), "time": self.clock_time, "path": printable(str(self.path))}


def clock_time(moment: float) -> str:
    return strftime("%Y-%m-%d %H:%M", localtime(moment))


class FileProblem(Problem):
    """A file can't be read or written. Whatever was being saved has not been."""

    def __init__(self, kind: Trouble, path: Path, **details: Parameter) -> None:
        self.reason = phrase(f"file-{kind}", path=printable(str(path)), **details)
        """The cause alone. `phrases` go on to say what follows from it."""
        super().__init__(self.reason)
        if kind in (Trouble.DAMAGED, Trouble.UNUSABLE) and "cause" in details:
            log_cause(f"{path}: {details['cause']}")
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
    sqlite3.SQLITE_NOTADB: Trouble.FOREIGN,
    **dict.fromkeys((sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED), Trouble.LOCKED),
    **dict.fromkeys((sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM), Trouble.READ_ONLY),
    # Our statements are sound, so a plain error means that a table or a column is missing.
    **dict.fromkeys((sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR), Trouble.DAMAGED),
}
_BY_ERRNO = {
    errno.EBUSY: Trouble.LOCKED,
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), Trouble.FULL),
    **dict.fromkeys((errno.EROFS, errno.EACCES, errno.EPERM), Trouble.READ_ONLY),
    **dict.fromkeys((errno.ENOENT, errno.ENODEV, errno.ENXIO, errno.ESTALE), Trouble.GONE),
    **dict.fromkeys((errno.ENAMETOOLONG, errno.ENOTDIR, errno.EISDIR, errno.ELOOP, errno.EILSEQ), Trouble.BAD_NAME),
    **dict.fromkeys((errno.EINVAL, errno.EEXIST), Trouble.BAD_NAME),
}
# Python files most of these under EACCES or EINVAL, which would make them all read-only or bad names.
_BY_WINDOWS_CODE = {
    # No such file, path, drive or unit; not ready; the wrong disk; a network share or a device that has left.
    **dict.fromkeys((2, 3, 15, 20, 21, 34, 53, 55, 59, 64, 67, 433, 1005, 1006, 1112, 1167, 1617), Trouble.GONE),
    # Open in another program, locked in part, about to be deleted, or mapped into memory.
    **dict.fromkeys((32, 33, 108, 303, 1224), Trouble.LOCKED),
    **dict.fromkeys((19, 65, 1314), Trouble.READ_ONLY),
    **dict.fromkeys((39, 112, 223, 1295), Trouble.FULL),
    **dict.fromkeys((123, 161, 206, 267), Trouble.BAD_NAME),
}
_WINDOWS_ACCESS_DENIED = 5


@contextmanager
def translated(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as wrapped:
        # SQLAlchemy keeps the driver's error in `orig`.
        error = getattr(wrapped, "orig", wrapped)
        if not isinstance(error, sqlite3.Error | OSError | Damage | UnicodeDecodeError):
            raise
        raise FileProblem(kind_of(error, path), path, cause=str(error)[:200]) from wrapped


def printable(text: str) -> str:
    """Without the lone surrogates that stand for undecodable bytes in arguments and file names."""
    return text.encode(errors="replace").decode()


def kind_of(error: BaseException, path: Path) -> Trouble:
    if isinstance(error, OSError):
        kind = _kind_of_system_error(error, path)
        # A folder that is named like a device fails as a device would.
        return Trouble.BAD_NAME if kind in (Trouble.GONE, Trouble.UNUSABLE) and is_misnamed(path) else kind
    # Errors with no code come from decoding what was read.
    code = getattr(error, "sqlite_errorcode", None) or sqlite3.SQLITE_CORRUPT
    if code == sqlite3.SQLITE_READONLY_DBMOVED:
        return Trouble.GONE
    return _BY_SQLITE_CODE.get(code & 0xFF) or _guess(path)


def _kind_of_system_error(error: OSError, path: Path) -> Trouble:
    windows_code = getattr(error, "winerror", None)
    if windows_code == _WINDOWS_ACCESS_DENIED:
        # Windows says this also of replacing a file that another program has open.
        return _folder_trouble(path.parent) or (Trouble.LOCKED if _is_writable_file(path) else Trouble.READ_ONLY)
    if windows_code:
        return _BY_WINDOWS_CODE.get(windows_code, Trouble.UNUSABLE)
    # Opening a file gives no Windows code, and "permission denied" for a drive that is not there.
    if not os.path.lexists(path.absolute().anchor):
        return Trouble.GONE
    return _BY_ERRNO.get(error.errno or 0, Trouble.UNUSABLE)


def _guess(path: Path) -> Trouble:
    """SQLite says only "disk I/O error" or "unable to open", so look at the folder."""
    with suppress(OSError):
        if shutil.disk_usage(path.parent).free < NEARLY_FULL_BYTES and os.access(path.parent, os.W_OK):
            return Trouble.FULL
    size = NEARLY_FULL_BYTES
    with suppress(OSError):
        size += path.stat().st_size
    return _folder_trouble(path.parent, size) or Trouble.UNUSABLE


def _folder_trouble(folder: Path, size: int = 0) -> Trouble | None:
    """Found by making a file of that size: free space shows no quota, and on Windows `os.access` allows everything."""
    if not os.path.lexists(folder):
        return Trouble.GONE
    try:
        with passing_file(folder) as probe:
            probe.touch()
            os.truncate(probe, size)
    except OSError as error:
        return _BY_WINDOWS_CODE.get(getattr(error, "winerror", 0)) or _BY_ERRNO.get(error.errno or 0)
    return None


def _is_writable_file(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file() and bool(path.stat().st_mode & stat.S_IWUSR)
    return False
