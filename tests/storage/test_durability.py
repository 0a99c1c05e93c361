"""A power cut can't be simulated, so these hold every connection that writes to the settings that survive one."""

import os
import sqlite3
from contextlib import closing

import pytest

from senate.storage import database
from senate.storage.tables import EntryRow, GameRow, RecordRow
from tests.support.small_game import create, pay

EXTRA = 3


def settings_of(connection):
    return tuple(
        connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync", "journal_mode")
    )


@pytest.fixture
def writes(monkeypatch):
    """The settings in force at each commit that changed a game, and at each copying of a whole file."""
    seen = {"commit": [], "copy": []}

    class Watched(sqlite3.Connection):
        def commit(self):
            if self.total_changes:
                seen["commit"].append(settings_of(self))
            super().commit()

        def backup(self, target):
            if target.execute("PRAGMA database_list").fetchone()[2]:
                seen["copy"].append(settings_of(target)[:2])
            super().backup(target)

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *given, **options: connect(*given, **options, factory=Watched))
    return seen


def test_every_commit_and_every_copy_is_synced_in_full(writes, tmp_path, impatient):
    with create(tmp_path / "game.senate") as session:
        pay(session)
        session.store("clock", {"left": 1})
        session.copies.mirror_to(tmp_path / "mirror")
        session.copies.finish()
        # A connection made while the file is locked must not be left half set up.
        os.utime(session.path, (1, 1))
        with closing(database.connect(session.path)) as other:
            other.execute("BEGIN EXCLUSIVE")
            session.refresh()
        pay(session)
        session.move_to(tmp_path / "moved.senate")
        pay(session)
    assert len(writes["commit"]) >= 4 and set(writes["commit"]) == {(EXTRA, 1, "delete")}
    assert len(writes["copy"]) >= 4 and set(writes["copy"]) == {(EXTRA, 1)}


@pytest.mark.skipif(os.name == "nt", reason="Windows can't sync a folder")
def test_a_new_files_name_is_synced_too(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_ino))
    create(tmp_path / "game.senate").close()
    assert tmp_path.stat().st_ino in synced


def test_each_value_lands_in_the_column_that_the_model_names(session):
    pay(session, operator="Аня", retry_key="once")
    session.store("clock", {"left": 1})
    with closing(database.connect(session.path)) as file:
        file.row_factory = sqlite3.Row
        game, entry, record = (
            model.model_validate(dict(file.execute(f"SELECT * FROM {model.__tablename__}").fetchone()))
            for model in (GameRow, EntryRow, RecordRow)
        )
    assert (game.identity, game.rules, game.seed) == (session.identity, "rome", "1")
    assert (entry.number, entry.operator, entry.kind, entry.retry_key) == (1, "Аня", "order", "once")
    assert (record.topic, record.key, record.value) == ("clock", "left", "1")
