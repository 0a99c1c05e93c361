"""A tiny Rome game for tests of the file, where the rules don't matter."""

import os
import sqlite3
from contextlib import closing

from senate.scenario.files import read_scenario
from senate.session import Session

SCENARIO = {
    "name": "Латиум",
    "borders": [["roma", "gallia"]],
    "factions": {"rome": {"name": "Рим", "kind": "roman"}, "gauls": {"name": "Gauls", "kind": "barbarian"}},
    "provinces": {
        "roma": {"name": "Roma", "owner": "rome", "level": 2},
        "gallia": {"name": "Gallia", "owner": "gauls"},
    },
    "senators": {"cato": {"name": "Катон", "offices": ["aedile"]}, "scipio": {"name": "Scipio", "offices": ["consul"]}},
    "units": {
        "I": {"faction": "rome", "province": "roma", "commander": "scipio"},
        "g1": {"faction": "gauls", "province": "gallia"},
    },
}
OPENING = read_scenario(SCENARIO).state


def create(path, seed=1):
    return Session.create(path, "rome", OPENING, seed)


def do(session, *lines, **options):
    for line in lines:
        receipt = session.commit(session.parse(line), **options)
        assert receipt.entry, receipt.decision.refusals
    return receipt


def pay(session, amount=1, **options):
    return do(session, f"transfer from=bank to=cato amount={amount}", **options)


def purse(session):
    return session.state.balances.get("cato", 0)


def assert_matches_file(session):
    with Session.open(session.path) as reopened:
        assert reopened.history.entries == session.history.entries
        assert reopened.state == session.state


def tamper(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        for statement in statements:
            database.execute(statement)


def bury(session):
    """Fills the log's last page, which SQLite would otherwise write again from its cache and so mend."""
    do(session, *[f"note text={'x' * 1500}"] * 2)


def spoil(path):
    """Flips one bit in the row of a payment of 7777, and as a worn disk would: the file's time stays as it was."""
    data, status = path.read_bytes(), path.stat()
    assert b":7777" in data
    # Everywhere, since some builds of SQLite leave stale copies of a row in a page's free space.
    path.write_bytes(data.replace(b":7777", b":7776"))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
