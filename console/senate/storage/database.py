"""SQLite files as wholes: connecting to one, taking a snapshot, and putting one on disk all at once.

Nothing here opens a database as a plain file. On POSIX, closing it would drop the locks of every connection to it.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from senate.disk import check_name, first_free, passing_file
from senate.storage.problems import FileProblem, Trouble, translated

LOCK_WAIT_SECONDS = 5.0
BRIEF_WAIT_SECONDS = 0.1
"""For a look that the window takes, and can do without."""


def connect(path: Path, wait: float | None = None) -> sqlite3.Connection:
    """Never creates the file. Transactions are the caller's to begin."""
    timeout = LOCK_WAIT_SECONDS if wait is None else wait
    uri = address(path.absolute().as_uri())
    return sqlite3.connect(uri, timeout=timeout, isolation_level=None, check_same_thread=False, uri=True)


def address(uri: str) -> str:
    """SQLite takes no host in a URI, so a network share goes into the path."""
    local = uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
    return f"{local}?mode=rw"


def make_durable(database: sqlite3.Connection) -> None:
    # FULL can still lose the last commit to a power cut, since it doesn't sync the journal's removal.
    database.execute("PRAGMA synchronous = EXTRA")
    database.execute("PRAGMA fullfsync = ON")


def lock_on(path: Path) -> FileProblem | None:
    """Why a file can't be read just now, if that is another program's lock. It doesn't wait."""
    try:
        with translated(path), closing(connect(path, 0)) as file:
            file.execute("PRAGMA schema_version")
    except FileProblem as problem:
        return problem if problem.kind is Trouble.LOCKED else None
    return None


def in_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", isolation_level=None)


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """A copy in memory, so that a slow USB stick never keeps the game's own file locked."""
    with closing(in_memory()) as copy:
        with translated(path), closing(connect(path)) as source:
            # Left to take the lock itself, `backup` would wait for ever.
            source.execute("BEGIN")
            source.execute("PRAGMA schema_version")
            source.backup(copy)
        yield copy


def publish(database: sqlite3.Connection, path: Path, *, replace: bool = False) -> None:
    """Writes a database under a passing name and then renames it, so that `path` is whole or absent."""
    with translated(path), passing_file(path.parent) as draft:
        check_name(path)
        if not replace and os.path.lexists(path):
            raise FileProblem(Trouble.EXISTS, path)
        draft.touch(exist_ok=False)
        with closing(connect(draft)) as file:
            file.execute("PRAGMA journal_mode = OFF")
            make_durable(file)
            database.backup(file)
        if not path.exists():
            # SQLite would play back into the new file a journal left by an earlier one of this name.
            Path(f"{path}-journal").unlink(missing_ok=True)
        if replace:
            draft.replace(path)
        else:
            _claim(draft, path)
        _sync_folder(path.parent)


def free_name(path: Path) -> Path:
    """`path`, or the first of "name (2)", "name (3)"… that nothing has."""
    return first_free(lambda number: path if number == 1 else path.with_stem(f"{path.stem} ({number})"))


def _claim(draft: Path, path: Path) -> None:
    try:
        # Unlike a rename on POSIX, a link fails if the name was taken meanwhile.
        path.hardlink_to(draft)
    except (OSError, NotImplementedError):
        if os.path.lexists(path):
            raise FileProblem(Trouble.EXISTS, path) from None
        # The file systems of USB sticks have no links.
        draft.rename(path)


def _sync_folder(folder: Path) -> None:
    # Windows can't open a folder this way.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
