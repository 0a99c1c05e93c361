"""Brings a file of an older format up to date, in one transaction.

To change the format, append a step to `STEPS`, change `tables.py` to match, and freeze new files in the tests.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from senate.storage.checksums import CHECKED_TABLES, checksum

if TYPE_CHECKING:
    from alembic.operations import Operations
    from sqlalchemy import Connection

FIRST_FORMAT = 1

STEPS: list[Callable[["Operations"], None]] = []
"""The first takes format 1 to format 2, and so on. `checksum` must stay each table's last column."""


def current_format() -> int:
    return FIRST_FORMAT + len(STEPS)


def migrate(connection: "Connection", found: int) -> None:
    """The caller holds the write lock, has verified the checksums and made a backup, and commits."""
    from alembic.migration import MigrationContext
    from alembic.operations import Operations

    operations = Operations(MigrationContext.configure(connection))
    for step in STEPS[found - FIRST_FORMAT :]:
        step(operations)
    for table in CHECKED_TABLES:
        rows = connection.exec_driver_sql(f"SELECT rowid, * FROM {table}").all()
        if sums := [(checksum(row[1:-1]), row[0]) for row in rows]:
            connection.exec_driver_sql(f"UPDATE {table} SET checksum = ? WHERE rowid = ?", sums)
    connection.exec_driver_sql(f"PRAGMA user_version = {current_format()}")
