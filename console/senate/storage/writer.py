"""Every change to a game's tables.

SQLModel defines them, creates them and migrates them. It takes longer to import than all the rest of the console, so
an action's rows go in without it, and the first click after launch has nothing to wait for.
"""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import TYPE_CHECKING

from senate.storage.checksums import checksum

if TYPE_CHECKING:
    from sqlalchemy import Connection


class Writer:
    """The caller begins and commits, and closing it closes `database`."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._connection: Connection | None = None

    @property
    def connection(self) -> "Connection":
        if self._connection is None:
            from sqlalchemy import NullPool
            from sqlmodel import create_engine

            engine = create_engine("sqlite://", creator=lambda: self._database, poolclass=NullPool)
            # Connecting would roll back the caller's transaction.
            engine.dialect.do_rollback = lambda dbapi_connection: None  # type: ignore[method-assign]
            self._connection = engine.connect()
        return self._connection

    def close(self) -> None:
        (self._connection or self._database).close()

    def found(self, game: Sequence[object]) -> None:
        from senate.storage.tables import GameRow

        GameRow.metadata.create_all(self.connection, checkfirst=False)
        self._insert("game", [game])

    def sign(self, version: str) -> None:
        self._database.execute("INSERT OR IGNORE INTO release VALUES (?)", (version,))

    def add_entries(self, entries: Iterable[Sequence[object]]) -> None:
        self._insert("entry", entries)

    def put_records(self, topic: str, values: Mapping[str, str | None]) -> None:
        self._database.executemany("DELETE FROM record WHERE topic = ? AND key = ?", ((topic, key) for key in values))
        self._insert("record", ((topic, key, value) for key, value in values.items() if value is not None))

    def _insert(self, table: str, rows: Iterable[Sequence[object]]) -> None:
        """Each row has the values of every column but the checksum, in the order of `tables.py`."""
        sealed = ((*row, checksum(row)) for row in rows)
        if first := next(sealed, None):
            places = ", ".join("?" * len(first))
            self._database.executemany(f"INSERT INTO {table} VALUES ({places})", chain([first], sealed))
