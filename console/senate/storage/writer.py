"""Every change to a game's tables, through SQLModel.

SQLModel takes longer to import than all the rest of the console, so this module is loaded only once a game is to be
written, and reading goes without it.
"""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence

from sqlalchemy import NullPool
from sqlmodel import SQLModel, col, create_engine, delete, insert

from senate.storage.checksums import checksum
from senate.storage.tables import EntryRow, GameRow, RecordRow, ReleaseRow


class Writer:
    """Make it before a transaction begins. The caller commits, and closing it closes `database`."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.connection = create_engine("sqlite://", creator=lambda: database, poolclass=NullPool).connect()

    def close(self) -> None:
        self.connection.close()

    def found(self, game: Sequence[object]) -> None:
        SQLModel.metadata.create_all(self.connection, checkfirst=False)
        self._insert(GameRow, [game])

    def sign(self, version: str) -> None:
        self.connection.execute(insert(ReleaseRow).prefix_with("OR IGNORE"), {"version": version})

    def add_entries(self, entries: Iterable[Sequence[object]]) -> None:
        self._insert(EntryRow, entries)

    def put_records(self, topic: str, values: Mapping[str, str | None]) -> None:
        for key in values:
            self.connection.execute(delete(RecordRow).where(col(RecordRow.topic) == topic, col(RecordRow.key) == key))
        self._insert(RecordRow, [(topic, key, value) for key, value in values.items() if value is not None])

    def _insert(self, table: type[SQLModel], rows: Iterable[Sequence[object]]) -> None:
        """Each row has the values of every column but the checksum."""
        columns = tuple(table.model_fields)
        if sealed := [dict(zip(columns, (*row, checksum(row)), strict=True)) for row in rows]:
            self.connection.execute(insert(table), sealed)
