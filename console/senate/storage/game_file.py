"""One game's SQLite file: rollback journal and full sync, so it is whole after a crash and can be copied while open."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Connection, delete, insert, select
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel, col

from senate import __version__
from senate.storage import backups, database, migrations, soundness
from senate.storage.problems import Damage, FileProblem, Trouble, translated
from senate.storage.tables import EntryRow, GameRow, RecordRow, ReleaseRow, sealed

__all__ = ["FileProblem", "Founding", "GameFile", "Records", "write_game"]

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


def write_game(path: Path, founding: Founding, entries: Iterable[Sequence[object]], records: Records) -> None:
    """Writes a whole new file, or nothing. Never overwrites."""
    with translated(path):
        if not path.parent.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
    memory = database.in_memory()
    memory.execute(f"PRAGMA application_id = {soundness.APPLICATION_ID}")
    memory.execute(f"PRAGMA user_version = {migrations.current_format()}")
    flat = [(topic, key, value) for topic, values in records.items() for key, value in values.items()]
    with database.engine_over(lambda: memory).connect() as connection:
        SQLModel.metadata.create_all(connection, checkfirst=False)
        connection.execute(insert(ReleaseRow), {"version": __version__})
        for table, rows in ((GameRow, [founding]), (EntryRow, list(entries)), (RecordRow, flat)):
            if rows:
                connection.execute(insert(table), [sealed(table, row) for row in rows])
        database.publish(memory, path)


class GameFile:
    """Every query runs inside `reading` or `writing`. Not safe across threads: the session's lock guards it.

    It connects afresh after a failure, or when the file has changed under it. So a USB stick that is put back just
    works, and pages cached from one file are never written into another.
    """

    _raw: sqlite3.Connection
    _connection: Connection

    def __init__(self, path: Path) -> None:
        """Checks the file, and migrates it if its format is old."""
        self.path = path.absolute()
        self._engine = database.engine_over(lambda: self._raw)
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
        with self._transaction("BEGIN", database.LOCK_WAIT_SECONDS if patient else GLANCE_SECONDS):
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Holds the write lock from its start, so that no other process can slip in."""
        with self._transaction("BEGIN IMMEDIATE", database.LOCK_WAIT_SECONDS):
            changes = self._raw.total_changes
            yield
            wrote = self._raw.total_changes != changes
            if wrote and not self._signed:
                self._connection.execute(insert(ReleaseRow).prefix_with("OR IGNORE"), {"version": __version__})
        self._signed |= wrote
        with suppress(OSError):
            # Our own write moved the size and the time. The inode stays the one that we connected to.
            self._stamp = self._stamp and (*self._stamp[:2], *self._look()[2:])

    def changed_outside(self, known: soundness.Tip | None) -> bool:
        """Whether someone else may have written since the last call. Refuses a file that doesn't continue `known`."""
        (version,) = self._raw.execute("PRAGMA data_version").fetchone()
        if version == self._data_version:
            return False
        found = soundness.check_header(self._raw, self.path)
        if found != migrations.current_format() or (known and not soundness.continues(self._raw, known)):
            raise FileProblem(Trouble.REPLACED, self.path)
        self._data_version = version
        return True

    def newer(self) -> FileProblem:
        """The refusal of intact contents that this release can't read."""
        return soundness.newer(self._raw, self.path)

    def founding(self) -> Founding:
        rows = list(soundness.intact("game", self._connection.execute(select(GameRow))))
        if len(rows) != 1:
            raise Damage("no game")
        return Founding(*rows[0])

    def entries_after(self, number: int) -> Iterator[Sequence[Any]]:
        """The values of each `EntryRow`."""
        query = select(EntryRow).where(col(EntryRow.number) > number).order_by(col(EntryRow.number))
        return soundness.intact("entry", self._connection.execute(query).all())

    def add_entry(self, values: Sequence[object]) -> None:
        self._connection.execute(insert(EntryRow), sealed(EntryRow, values))

    def records(self) -> Records:
        found: Records = {}
        for topic, key, value in soundness.intact("record", self._connection.execute(select(RecordRow)).all()):
            found.setdefault(topic, {})[key] = value
        return found

    def put_records(self, topic: str, values: Mapping[str, str | None]) -> None:
        for key, value in values.items():
            self._connection.execute(delete(RecordRow).where(col(RecordRow.topic) == topic, col(RecordRow.key) == key))
            if value is not None:
                self._connection.execute(insert(RecordRow), sealed(RecordRow, (topic, key, value)))

    def _migrate(self) -> None:
        with self.writing():
            # Another process may have done it while we waited for the lock.
            found = soundness.check_header(self._raw, self.path)
            if found < migrations.current_format():
                backups.keep_before_migration(self.path, found)
                migrations.migrate(self._connection, found)

    @contextmanager
    def _transaction(self, begin: str, wait: float) -> Iterator[None]:
        if self._closed:
            raise FileProblem(Trouble.CLOSED, self.path)
        try:
            with translated(self.path):
                self._follow_file(wait)
                self._raw.execute(f"PRAGMA busy_timeout = {wait * 1000:.0f}")
                self._raw.execute(begin)
                try:
                    yield
                    self._raw.commit()
                finally:
                    self._raw.rollback()
        except FileProblem:
            self._disconnect()
            raise

    def _follow_file(self, wait: float) -> None:
        stamp = self._look()
        if stamp == self._stamp:
            return
        self._disconnect()
        soundness.check_presence(self.path)
        self._raw = database.connect(self.path, wait)
        try:
            database.make_durable(self._raw)
            self._connection = self._engine.connect()
        except BaseException:
            self._raw.close()
            raise
        self._stamp = stamp

    def _look(self) -> tuple[int, ...]:
        status = self.path.stat()
        return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns

    def _disconnect(self) -> None:
        if self._stamp is not None:
            with suppress(DBAPIError, sqlite3.Error):
                self._connection.close()
        self._stamp = self._data_version = None
