"""One game's SQLite file: rollback journal and full sync, so it is whole after a crash and can be copied while open."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from senate import __version__
from senate.disk import make_folder_for
from senate.storage import backups, database, migrations, soundness
from senate.storage.problems import Damage, FileProblem, Trouble, translated
from senate.storage.progress import Progress, Revision
from senate.storage.writer import Writer

Records: TypeAlias = dict[str, dict[str, str]]
"""JSON by topic and key."""

GLANCE_SECONDS = 0.02


class Founding(NamedTuple):
    """The values of a `GameRow`."""

    identity: str
    rules: str
    seed: str
    created: float
    opening: str


def load_writer() -> type[Writer]:
    """Loads SQLModel, which is slow and which only a new file needs."""
    from senate.storage import tables  # noqa: F401

    return Writer


def write_game(path: Path, founding: Founding, entries: Iterable[Sequence[object]], records: Records) -> None:
    """Writes a whole new file, or nothing. Never overwrites."""
    with translated(path):
        make_folder_for(path)
    memory = database.in_memory()
    memory.execute(f"PRAGMA application_id = {soundness.APPLICATION_ID}")
    memory.execute(f"PRAGMA user_version = {migrations.current_format()}")
    with closing(Writer(memory)) as writer:
        writer.found(founding)
        writer.sign(__version__)
        writer.add_entries(entries)
        for topic, values in records.items():
            writer.put_records(topic, values)
        database.publish(memory, path)


class GameFile:
    """Every query runs inside `reading` or `writing`. Not safe across threads: the session's lock guards it.

    It connects afresh after a failure, or when the file has changed under it. So a USB stick that is put back just
    works, and pages cached from one file are never written into another.
    """

    _raw: sqlite3.Connection

    def __init__(self, path: Path) -> None:
        """Checks the file, and migrates it if its format is old."""
        self.path = path.absolute()
        self._writer: Writer | None = None
        self._closed = False
        self._stamp: tuple[int, ...] | None = None
        self._data_version: int | None = None
        self._signed = False
        soundness.check_presence(self.path)
        with self.reading():
            found = soundness.check_header(self._raw, self.path)
            soundness.check_pages(self._raw)
        if found < migrations.current_format():
            self._migrate()

    def close(self) -> None:
        self._closed = True
        self._disconnect()

    @contextmanager
    def reading(self, *, patient: bool = True) -> Iterator[None]:
        with self._transaction("BEGIN", patient):
            yield

    @contextmanager
    def writing(self, *, patient: bool = True) -> Iterator[Writer]:
        """Holds the write lock from its start, so that no other process can slip in.

        If not `patient` it shuts readers out too, so that a lock can stop only its start and never its commit.
        """
        with self._transaction("BEGIN IMMEDIATE" if patient else "BEGIN EXCLUSIVE", patient):
            self._writer = writer = self._writer or Writer(self._raw)
            changes = self._raw.total_changes
            yield writer
            wrote = self._raw.total_changes != changes
            if wrote and not self._signed:
                writer.sign(__version__)
        self._signed |= wrote
        with suppress(OSError):
            # Our own write moved the size and the time. The inode stays the one that we connected to.
            self._stamp = self._stamp and (*self._stamp[:2], *self._look()[2:])

    def changed_outside(self, known: soundness.Tip | None, revision: Revision | None = None) -> bool:
        """Whether someone else may have written since the last call. Refuses a file that doesn't continue `known`."""
        (version,) = self._raw.execute("PRAGMA data_version").fetchone()
        if version == self._data_version:
            return False
        found = soundness.check_header(self._raw, self.path)
        is_ours = known is None or soundness.holds(self._raw, Progress(known, revision or Revision()))
        if found != migrations.current_format() or not is_ours:
            # A changed digit in the game's identity, or in an entry's time, is damage and no other copy.
            soundness.check_contents(self._raw)
            raise FileProblem(Trouble.REPLACED, self.path)
        self._data_version = version
        return True

    def drop_cache(self) -> None:
        """Once the log is in memory, its pages are not read again."""
        self._raw.execute("PRAGMA shrink_memory")

    def newer(self) -> FileProblem:
        """The refusal of intact contents that this release can't read."""
        return soundness.newer(self._raw, self.path)

    def founding(self) -> Founding:
        rows = list(soundness.rows_of(self._raw, "game"))
        if len(rows) != 1:
            raise Damage("no game")
        return Founding(*rows[0])

    def entries_after(self, number: int) -> Iterator[Sequence[Any]]:
        """The values of each `EntryRow`."""
        return soundness.rows_of(self._raw, "entry", number)

    def records(self) -> Records:
        found: Records = {}
        for topic, key, value in soundness.rows_of(self._raw, "record"):
            found.setdefault(topic, {})[key] = value
        return found

    def _migrate(self) -> None:
        with self.writing() as writer:
            # Another process may have done it while we waited for the lock.
            found = soundness.check_header(self._raw, self.path)
            if found < migrations.current_format():
                backups.keep_before_migration(self.path, found)
                migrations.migrate(writer.connection, found)

    @contextmanager
    def _transaction(self, begin: str, patient: bool) -> Iterator[None]:
        if self._closed:
            raise FileProblem(Trouble.CLOSED, self.path)
        is_set_up, wait = False, database.LOCK_WAIT_SECONDS if patient else GLANCE_SECONDS
        try:
            with translated(self.path):
                if (stamp := self._look()) != self._stamp:
                    self._disconnect()
                    soundness.check_presence(self.path)
                    self._raw, self._stamp = database.connect(self.path, wait), stamp
                    database.make_durable(self._raw)
                is_set_up = True
                self._raw.execute(f"PRAGMA busy_timeout = {wait * 1000:.0f}")
                self._raw.execute(begin)
                try:
                    yield
                    self._raw.commit()
                finally:
                    self._raw.rollback()
        except FileProblem as problem:
            if not (is_set_up and problem.kind is Trouble.LOCKED):
                self._disconnect()
            raise

    def _look(self) -> tuple[int, ...]:
        status = self.path.stat()
        return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns

    def _disconnect(self) -> None:
        if self._stamp is not None:
            with suppress(FileProblem), translated(self.path):
                (self._writer or self._raw).close()
        self._stamp = self._data_version = self._writer = None
