"""Backups and the mirror."""

import shutil
import threading

import pytest

from senate.session import Session
from senate.storage import backups, copier
from senate.storage.problems import FileProblem, Trouble
from tests.support.small_game import create, do, pay, purse


def backed_up(session):
    session.copies.finish()
    return [backup.entries for backup in backups.listed(session.path)]


def test_the_first_entry_and_each_phase_get_a_backup(session):
    for line in ("note text=a", "note text=b", "next", "note text=c", "next"):
        do(session, line)
        session.copies.finish()
    assert backed_up(session) == [5, 3, 1]


def test_a_long_phase_gets_backups_too(session, monkeypatch):
    monkeypatch.setattr(copier, "BACKUP_EVERY_SECONDS", 0)
    for _ in range(3):
        pay(session)
        session.copies.finish()
    assert backed_up(session) == [3, 2, 1]


def test_a_run_of_short_commands_does_not_push_the_backups_out(played):
    before = backups.listed(played)
    for _ in range(3):
        with Session.open(played) as session:
            pay(session)
    assert backups.listed(played) == before


def test_the_oldest_backups_go_but_not_one_that_was_played_on(session, monkeypatch):
    monkeypatch.setattr(backups, "KEPT", 3)
    pay(session)
    session.copies.finish()
    with Session.open(backups.latest_good(session.path).path) as mistaken:
        do(mistaken, *["note text=a"] * 9)
    for _ in range(5):
        do(session, "next")
        session.copies.finish()
    assert backed_up(session) == [6, 5, 4, 10]


def test_a_backup_does_not_hold_up_the_action(session, monkeypatch):
    release = threading.Event()
    make = backups.make
    monkeypatch.setattr(backups, "make", lambda game: release.wait(30) and make(game))
    do(session, "next", "next")
    assert backups.listed(session.path) == []
    release.set()
    assert backed_up(session)[0] == 2


def test_a_failed_backup_is_reported_and_tried_again(session, monkeypatch):
    monkeypatch.setattr(copier, "RETRY_SECONDS", 0)
    backups.folder_of(session.path).write_text("in the way")
    do(session, "next")
    assert backed_up(session) == []
    assert session.copies.backup_problem
    backups.folder_of(session.path).unlink()
    session.refresh()
    assert (backed_up(session), session.copies.backup_problem) == ([1], None)


def test_a_damaged_game_is_not_backed_up(played):
    before = backups.listed(played)
    played.write_bytes(played.read_bytes().replace(b":7777", b":7778"))
    with pytest.raises(FileProblem):
        backups.make(played)
    assert backups.listed(played) == before


def test_a_damaged_backup_is_passed_over(played):
    latest = backups.make(played).path
    latest.write_bytes(latest.read_bytes().replace(b":7777", b":7778"))
    assert backups.latest_good(played).entries == 5
    with pytest.raises(FileProblem):
        backups.restore(latest, played.with_name("new.senate"))


def test_restoring_leaves_the_damaged_file(played):
    played.write_bytes(b"")
    for name in ("game-restored.senate", "game-restored (2).senate"):
        backups.restore(backups.latest_good(played).path, backups.restored_name(played))
        with Session.open(played.with_name(name)) as restored:
            assert purse(restored) == 4010
    assert played.read_bytes() == b""


@pytest.fixture
def mirrored(session, tmp_path):
    place = session.copies.mirror_to(tmp_path / "флешка")
    pay(session, 3)
    session.copies.finish()
    return place


def purse_in(path):
    with Session.open(path) as session:
        return purse(session)


def test_the_mirror_opens_on_a_spare_laptop(session, mirrored, tmp_path, monkeypatch):
    session.store("clock", {"left": 60})
    session.close()
    shutil.rmtree(session.path.parent)
    monkeypatch.setenv("SENATE_HOME", str(tmp_path / "spare"))
    with Session.open(mirrored) as spare:
        assert (spare.state, spare.records("clock", int)) == (session.state, {"left": 60})
        assert spare.copies.mirror is None
        pay(spare)


def test_every_writer_keeps_the_mirror_current_until_it_is_stopped(session, mirrored):
    with Session.open(session.path) as command:
        pay(command)
        command.copies.finish()
        command.copies.mirror_to(None)
    pay(session)
    session.close()
    assert purse_in(mirrored) == 4


def test_a_mirror_that_was_pulled_out_catches_up(session, mirrored, monkeypatch):
    monkeypatch.setattr(copier, "RETRY_SECONDS", 0)
    away = mirrored.parent.rename(mirrored.parent.with_name("pocket"))
    pay(session)
    session.copies.finish()
    assert session.copies.mirror_problem.kind is Trouble.GONE
    assert not mirrored.parent.exists()
    away.rename(mirrored.parent)
    session.refresh()
    session.copies.finish()
    assert (purse_in(mirrored), session.copies.mirror_problem) == (4, None)


def test_a_mirror_that_was_played_on_is_never_overwritten(session, mirrored):
    with Session.open(mirrored) as spare:
        pay(spare, 100)
    pay(session)
    pay(session)
    session.copies.finish()
    assert session.copies.mirror_problem.kind is Trouble.REPLACED
    assert purse_in(session.copies.mirror_to(mirrored.parent)) == 5
    assert purse_in(mirrored) == 103


def test_a_mirror_takes_no_other_games_name(session, tmp_path):
    create(tmp_path / "game.senate").close()
    assert session.copies.mirror_to(tmp_path).name == "game (2).senate"
    assert session.copies.mirror_to(session.path.parent) != session.path


def test_the_mirror_is_offered_when_it_is_the_latest_copy(session, mirrored):
    pay(session)
    session.close()
    session.path.unlink()
    with pytest.raises(FileProblem) as raised:
        Session.open(session.path)
    assert (raised.value.backup.path, raised.value.backup.entries) == (mirrored, 2)


def test_the_mirror_follows_a_game_that_moves(session, mirrored, tmp_path):
    session.move_to(tmp_path / "moved.senate")
    pay(session)
    session.close()
    assert purse_in(mirrored) == 4
