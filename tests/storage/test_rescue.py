"""Damage, whoever finds it, moves the whole game from memory to a sound file."""

import random
import shutil
import sqlite3

import pytest

from senate.folders import games_folder
from senate.session import EVERYTHING, Session
from senate.storage import backups, database
from senate.storage.problems import FileProblem, Trouble
from senate.storage.soundness import check_file
from senate.storage.writer import Writer
from tests.support.small_game import assert_matches_file, bury, do, pay, purse, spoil
from tests.support.sticks import pulled_out


@pytest.fixture
def game(session):
    pay(session, 7777, retry_key="first")
    bury(session)
    session.store("clock", {"left": 60})
    session.copies.finish()
    return session


def by_the_mirror(game):
    pay(game, 1)
    game.copies.finish()


def by_a_phase_backup(game):
    do(game, "next")
    game.copies.finish()


FINDERS = {
    "mirror": by_the_mirror,
    "backup": by_a_phase_backup,
    "backup on demand": lambda game: game.copies.back_up(),
    "a new mirror": lambda game: game.copies.mirror_to(game.path.parent / "second"),
    "closing": Session.close,
}


@pytest.mark.parametrize("finder", FINDERS)
def test_a_changed_digit_in_an_old_row_is_rescued_by_whoever_finds_it(game, tmp_path, finder):
    if finder == "mirror":
        game.copies.mirror_to(tmp_path / "mirror")
    old = game.path
    spoil(old)
    FINDERS[finder](game)
    assert [rescue.path for rescue in game.rescues] == [games_folder() / "game (rescued).senate"] == [game.path]
    assert (game.trouble, game.copies.backup_problem, game.copies.mirror_problem) == (None, None, None)
    assert_matches_file(game)
    with Session.open(game.path) as rescued:
        assert rescued.records("clock", int) == {"left": 60}
        assert pay(rescued, 7777, retry_key="first").repeated
    with pytest.raises(FileProblem) as raised:
        Session.open(old)
    assert (raised.value.backup.path, raised.value.backup.is_rescued) == (game.path, True)


def test_play_and_its_mirror_go_on_in_the_rescued_file(game, tmp_path):
    mirror, heard = game.copies.mirror_to(tmp_path / "mirror"), []
    game.subscribe(heard.append)
    spoil(game.path)
    for _ in range(20):
        pay(game)
        game.copies.finish()
    game.close()
    assert EVERYTHING in heard
    for path in (game.path, mirror):
        with Session.open(path) as reopened:
            assert (len(reopened.history.entries), purse(reopened)) == (23, 7797)


@pytest.mark.parametrize("finder", [Session.refresh, pay], ids=["refresh", "commit"])
@pytest.mark.parametrize("harm", [lambda data: data[: len(data) // 2], lambda data: b"x" * 100 + data[100:]])
def test_a_broken_file_costs_not_even_the_action_that_finds_it(game, finder, harm):
    old = game.path
    old.write_bytes(broken := harm(old.read_bytes()))
    finder(game)
    assert (len(game.rescues), game.trouble, old.read_bytes()) == (1, None, broken)
    assert purse(game) == 7777 + (finder is pay)
    assert_matches_file(game)


def test_damage_that_only_the_writing_meets_saves_the_action_once(game, monkeypatch):
    def fail_once(*_):
        monkeypatch.setattr(Writer, "add_entries", add_entries)
        raise sqlite3.DatabaseError("database disk image is malformed")

    add_entries = Writer.add_entries
    monkeypatch.setattr(Writer, "add_entries", fail_once)
    assert pay(game, 3).entry.number == 4
    assert (len(game.rescues), purse(game)) == (1, 7780)
    assert_matches_file(game)


def test_no_flipped_bit_loses_an_entry(game, tmp_path):
    game.close()
    data, chance = game.path.read_bytes(), random.Random(11)
    in_use = [place for place, byte in enumerate(data) if byte]
    for trial, place in enumerate(chance.sample(in_use, 25)):
        path = tmp_path / f"{trial}.senate"
        path.write_bytes(data)
        with Session.open(path) as session:
            path.write_bytes(data[:place] + bytes([data[place] ^ 1 << chance.randrange(8)]) + data[place + 1 :])
            try:
                pay(session)
            except FileProblem:
                assert purse(session) == 7777
        with Session.open(session.spare or session.path) as reopened:
            assert reopened.history.entries == session.history.entries, place


def test_a_second_process_follows_to_the_same_file(game):
    with Session.open(game.path) as server:
        spoil(game.path)
        game.copies.back_up()
        pay(game, 1)
        pay(server, 2)
        game.refresh()
        assert (server.path, purse(server), purse(game)) == (game.path, 7780, 7780)


def test_a_rescue_that_no_disk_takes_stops_play_until_one_does(game, monkeypatch):
    spoil(game.path)
    with monkeypatch.context() as patch:
        patch.setattr(database, "make_durable", lambda file: file.execute("PRAGMA max_page_count = 2"))
        for attempt in (game.copies.back_up, lambda: pay(game)):
            with pytest.raises(FileProblem):
                attempt()
        assert (game.trouble.kind, game.is_only_in_memory) == (Trouble.DAMAGED, True)
    pay(game)
    assert (game.trouble, purse(game)) == (None, 7778)
    assert_matches_file(game)


def test_a_file_that_is_gone_gets_a_spare_at_once_and_until_it_is_back(game):
    with pulled_out(game):
        game.refresh()
        spare = game.spare
        check_file(spare)
        assert backups.latest_good(game.path).path == spare
    game.refresh()
    assert (game.spare, spare.exists()) == (None, False)


def test_a_file_put_back_from_before_a_record_changed_is_not_taken_in(game, tmp_path):
    game.store("staff-link", {"": "old"})
    shutil.copyfile(game.path, tmp_path / "before")
    game.store("staff-link", {"": "new"})
    game.copies.finish()
    shutil.copyfile(tmp_path / "before", game.path)
    game.refresh()
    assert (game.trouble.kind, game.records("staff-link", str)) == (Trouble.REPLACED, {"": "new"})
    with Session.open(game.spare) as spare:
        assert spare.records("staff-link", str) == {"": "new"}


def test_a_copy_whose_records_changed_otherwise_is_not_taken_in(game, tmp_path):
    game.save_copy(tmp_path / "fork.senate")
    game.store("staff-link", {"": "new"})
    with Session.open(tmp_path / "fork.senate") as fork:
        for left in range(3):
            fork.store("clock", {"left": left})
    shutil.copyfile(fork.path, game.path)
    game.refresh()
    assert game.trouble.kind is Trouble.REPLACED
