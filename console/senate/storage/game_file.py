"""One game's SQLite file: rollback journal and full sync, so it is whole after a crash and can be copied while open."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Connection, NullPool, delete, exc, insert, select
from sqlmodel import SQLModel, col, create_engine

from senate.kernel.phrases import Problem, phrase
from senate.storage.tables import EntryRow, GameRow, RecordRow

FORMAT_VERSION = 1
APPLICATION_ID = int.from_bytes(b"SPQR")
LOCK_WAIT_SECONDS = 5.0


class FileProblem(Problem):
    """The file can't be read or written. Whatever was being saved has not been."""


class GameFile:
    """Not safe across threads: the session's lock guards it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._translated():
            self._connection = self._connect()

    @classmethod
    def create(cls, path: Path, game: GameRow) -> Self:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(exist_ok=False)
        except FileExistsError:
            raise FileProblem(phrase("file-exists", path=str(path))) from None
        except OSError as error:
            raise FileProblem(phrase("file-unusable", path=str(path), cause=str(error))) from error
        file = cls(path)
        with file.writing():
            file._connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
            file._connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT_VERSION}")
            SQLModel.metadata.create_all(file._connection)
            file._connection.execute(insert(GameRow), game.model_dump())
        return file

    @classmethod
    def open(cls, path: Path) -> Self:
        if not path.is_file():
            raise FileProblem(phrase("file-missing", path=str(path)))
        return cls(path)

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction, holding the write lock from its start so that no other process can slip in."""
        with self._translated():
            self._connection.exec_driver_sql("BEGIN IMMEDIATE")
            try:
                yield
                self._connection.commit()
            except BaseException:
                self._connection.rollback()
                raise

    def outside_changes(self) -> int:
        """A number that changes whenever another connection has written."""
        with self._translated():
            return int(self._connection.exec_driver_sql("PRAGMA data_version").scalar_one())

    def game(self) -> GameRow:
        with self._translated():
            return GameRow(**self._connection.execute(select(GameRow)).mappings().one())

    def entries_after(self, number: int) -> Sequence[Any]:
        """Rows with the columns of `EntryRow`."""
        query = select(EntryRow).where(col(EntryRow.number) > number).order_by(col(EntryRow.number))
        with self._translated():
            return self._connection.execute(query).all()

    def add_entry(self, row: EntryRow) -> None:
        self._connection.execute(insert(EntryRow), row.model_dump())

    def records(self, topic: str) -> dict[str, str]:
        query = select(col(RecordRow.key), col(RecordRow.value)).where(col(RecordRow.topic) == topic)
        with self._translated():
            return {key: value for key, value in self._connection.execute(query)}  # noqa: C416 (rows aren't pairs)

    def put_record(self, topic: str, key: str, value: str | None) -> None:
        self._connection.execute(delete(RecordRow).where(col(RecordRow.topic) == topic, col(RecordRow.key) == key))
        if value is not None:
            self._connection.execute(insert(RecordRow), {"topic": topic, "key": key, "value": value})

    def _connect(self) -> Connection:
        def connect() -> sqlite3.Connection:
            address = f"{self.path.absolute().as_uri()}?mode=rw"
            return sqlite3.connect(address, LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True)

        connection = create_engine("sqlite://", creator=connect, poolclass=NullPool).connect()
        connection.exec_driver_sql("PRAGMA synchronous = FULL")
        return connection

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except (exc.SQLAlchemyError, sqlite3.Error) as error:
            cause = str(getattr(error, "orig", error))
            raise FileProblem(phrase("file-unusable", path=str(self.path), cause=cause)) from error
