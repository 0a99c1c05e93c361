"""Tells a sound game file from an empty, foreign, damaged or newer one. It only reads."""

import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec

from senate import __version__
from senate.storage import migrations
from senate.storage.checksums import CHECKED_TABLES, checksum
from senate.storage.database import connect
from senate.storage.problems import Damage, FileProblem, Trouble, translated
from senate.storage.progress import REVISION_TOPIC, Progress, Revision
from senate.storage.progress import Tip as Tip

APPLICATION_ID = int.from_bytes(b"SPQR")
ROWS_AT_ONCE = 200


def check_file(path: Path, wait: float | None = None) -> None:
    """Raises `FileProblem` unless all is intact. It reads afresh: SQLite's cache may be sounder than the disk."""
    with examining(path, wait) as database:
        check_contents(database)


@contextmanager
def examining(path: Path, wait: float | None = None) -> Iterator[sqlite3.Connection]:
    """One read transaction on a file that is a game in a format we know."""
    check_presence(path)
    with translated(path), closing(connect(path, wait)) as database:
        database.execute("BEGIN")
        check_header(database, path)
        yield database


def check_presence(path: Path) -> None:
    with translated(path):
        if not path.is_file():
            raise FileProblem(Trouble.MISSING, path)
        # SQLite would take an empty file for a new database.
        if path.stat().st_size == 0:
            raise FileProblem(Trouble.EMPTY, path)


def check_header(database: sqlite3.Connection, path: Path) -> int:
    """Returns the file's format."""
    if _pragma(database, "application_id") != APPLICATION_ID:
        raise FileProblem(Trouble.FOREIGN, path)
    found = _pragma(database, "user_version")
    # Releases that differ only in the third number store the same things.
    if found > migrations.current_format() or _numbers(newest_release(database))[:2] > _numbers(__version__)[:2]:
        raise newer(database, path)
    if found < migrations.FIRST_FORMAT:
        raise Damage(f"format {found}")
    if path.stat().st_size < _pragma(database, "page_count") * _pragma(database, "page_size"):
        raise Damage("file is cut short")
    return found


def check_pages(database: sqlite3.Connection) -> None:
    (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Damage(verdict.splitlines()[-1])


def check_contents(database: sqlite3.Connection) -> None:
    check_pages(database)
    for table in CHECKED_TABLES:
        for _ in rows_of(database, table):
            pass
    if database.execute("SELECT count(*) FROM entry").fetchone()[0] != tip(database).entries:
        raise Damage("entries are missing")


def rows_of(database: sqlite3.Connection, table: str, after: int = 0) -> Iterator[Sequence[Any]]:
    """A table's rows less their checksums, which must match. An entry's row id is its number."""
    # In batches: the whole log would double its memory at each backup, and an open cursor would keep the file locked.
    query = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT {ROWS_AT_ONCE}"
    while rows := database.execute(query, (after,)).fetchall():
        for row in rows:
            values = row[1:-1]
            if checksum(values) != row[-1]:
                raise Damage(f"{table} {values[0]}: wrong checksum")
            yield values
        after = rows[-1][0]


def tip(database: sqlite3.Connection) -> Tip:
    game = database.execute("SELECT identity, created FROM game").fetchone()
    if game is None:
        raise Damage("no game")
    last = database.execute("SELECT number, time FROM entry ORDER BY number DESC LIMIT 1").fetchone()
    return Tip(game[0], *(last or (0, game[1])))


def continues(database: sqlite3.Connection, earlier: Tip) -> bool:
    """Whether this is the same game, played at least as far and in the same way."""
    if tip(database).identity != earlier.identity:
        return False
    there = database.execute("SELECT time FROM entry WHERE number = ?", (earlier.entries,)).fetchone()
    return earlier.entries == 0 or there == (earlier.time,)


def progress(database: sqlite3.Connection) -> Progress:
    row = database.execute("SELECT * FROM record WHERE topic = ?", (REVISION_TOPIC,)).fetchone()
    if row and checksum(row[:-1]) != row[-1]:
        raise Damage(f"record {REVISION_TOPIC}: wrong checksum")
    return Progress(tip(database), revision_in(row and row[2]))


def revision_in(record: str | None) -> Revision:
    try:
        return msgspec.json.decode(record, type=Revision) if record else Revision()
    except msgspec.DecodeError as error:
        raise Damage(f"record {REVISION_TOPIC}: {error}") from error


def holds(database: sqlite3.Connection, earlier: Progress) -> bool:
    """As `continues`, for the records too."""
    return continues(database, earlier.tip) and progress(database).revision.continues(earlier.revision)


def progress_of(path: Path, wait: float | None = None) -> Progress:
    with examining(path, wait) as database:
        return progress(database)


def file_holds(path: Path, earlier: Progress) -> bool:
    """Whether a file is intact and `holds` that much play."""
    with suppress(FileProblem), examining(path) as database:
        check_contents(database)
        return holds(database, earlier)
    return False


def newest_release(database: sqlite3.Connection) -> str:
    versions = (str(version) for (version,) in database.execute("SELECT version FROM release"))
    return max(versions, key=_numbers, default="?")


def newer(database: sqlite3.Connection, path: Path) -> FileProblem:
    theirs = "?"
    with suppress(sqlite3.Error):
        theirs = newest_release(database)
    formats = {"format": str(_pragma(database, "user_version")), "our_format": str(migrations.current_format())}
    return FileProblem(Trouble.NEWER, path, version=theirs, our_version=__version__, **formats)


def _pragma(database: sqlite3.Connection, name: str) -> int:
    return int(database.execute(f"PRAGMA {name}").fetchone()[0])


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]{1,9}", version)]
