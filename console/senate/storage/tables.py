"""The tables of a game file."""

from sqlmodel import Field, SQLModel


class GameRow(SQLModel, table=True):
    """The one row that says which game this is and how it began."""

    __tablename__ = "game"

    identity: str = Field(primary_key=True)
    rules: str
    seed: str
    created: float
    opening: str
    checksum: int = 0


class ReleaseRow(SQLModel, table=True):
    """Every release that has written to the file. No format may change this table: old releases read it to refuse."""

    __tablename__ = "release"

    version: str = Field(primary_key=True)


class EntryRow(SQLModel, table=True):
    __tablename__ = "entry"

    number: int = Field(primary_key=True)
    time: float
    operator: str
    kind: str
    target: int | None = None
    acts: str
    retry_key: str | None = Field(default=None, unique=True)
    checksum: int = 0


class RecordRow(SQLModel, table=True):
    """What lives outside undo: the clock, print records, board moves, staff links."""

    __tablename__ = "record"

    topic: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    value: str
    checksum: int = 0
