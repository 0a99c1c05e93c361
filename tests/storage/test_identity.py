"""Copies belong to one game, and an older copy in the game's place is noticed."""

import shutil

import pytest

from senate.session import Session
from senate.storage import backups, revoked
from tests.support.small_game import create, do, pay, purse


@pytest.fixture
def on_another_laptop(monkeypatch, tmp_path):
    """Which remembers nothing of the game, as this one doesn't of a game last played with release 0.1."""
    return lambda: monkeypatch.setenv("SENATE_HOME", str(tmp_path / "another"))


def later_play(path):
    with Session.open(path) as session:
        return session.later_play()


@pytest.mark.parametrize("elsewhere", [False, True])
def test_a_rehearsal_is_not_restored_in_place_of_the_real_game(played, elsewhere, on_another_laptop):
    played.unlink()
    with create(played) as real:
        pay(real, 42)
    played.write_bytes(b"")
    if elsewhere:
        on_another_laptop()
    assert [backup.entries for backup in backups.listed(played)] == [1]
    assert backups.of_other_games(played)
    with Session.open(backups.latest_good(played).path) as restored:
        assert (restored.identity, purse(restored)) == (real.identity, 42)


def test_a_game_lost_before_its_first_backup_has_none(session, tmp_path):
    pay(session)
    place = session.copies.mirror_to(tmp_path / "mirror")
    session.close()
    session.path.unlink()
    with create(session.path) as real:
        assert (real.copies.mirror, real.later_play(), place.exists()) == (None, None, True)
    real.path.write_bytes(b"")
    assert backups.latest_good(real.path) is None


def test_the_backups_of_another_game_are_not_rotated_out(played, monkeypatch):
    monkeypatch.setattr(backups, "KEPT", 2)
    before = backups.listed(played)
    played.unlink()
    with create(played) as real:
        for _ in range(4):
            real.copies.back_up()
    assert (backups.of_other_games(played), len(backups.listed(played))) == (before, 2)


@pytest.fixture
def older(session, tmp_path):
    """A copy at entry 1 lies in the place of a closed game of 3 entries, which has a backup of 2."""
    pay(session)
    shutil.copyfile(session.path, tmp_path / "older")
    do(session, "next")
    session.copies.finish()
    pay(session)
    session.close()
    assert later_play(session.path) is None
    return shutil.copyfile(tmp_path / "older", session.path)


@pytest.mark.parametrize(("elsewhere", "furthest"), [(False, "3"), (True, "2")])
def test_an_older_copy_is_noticed(older, on_another_laptop, elsewhere, furthest):
    if elsewhere:
        on_another_laptop()
    play = later_play(older)
    assert (play.copy.entries, play.phrases[0].parameters["entry"]) == (2, furthest)


def test_playing_on_neither_ends_the_warning_nor_pushes_the_later_backup_out(older, monkeypatch):
    monkeypatch.setattr(backups, "KEPT", 2)
    holder = later_play(older).copy
    with Session.open(older) as session:
        for _ in range(5):
            pay(session)
            session.copies.back_up()
    assert later_play(older).copy == holder
    with Session.open(older) as session:
        session.give_up(session.later_play())
    assert (later_play(older), holder.path.exists()) == (None, True)


def test_a_copy_that_lacks_only_records_is_noticed(played, tmp_path):
    shutil.copyfile(played, tmp_path / "older")
    with Session.open(played) as session:
        session.store("clock", {"left": 5})
    shutil.copyfile(tmp_path / "older", played)
    assert later_play(played).phrases[0].key == "later-play-records"


def test_a_mirror_that_went_further_is_offered(session, tmp_path):
    place = session.copies.mirror_to(tmp_path / "mirror")
    session.close()
    with Session.open(place) as spare_laptop:
        pay(spare_laptop)
    assert later_play(session.path).copy.path == place


def test_a_revoked_secret_is_remembered_without_being_kept(private_home):
    revoked.add("the secret")
    assert (revoked.holds("the secret"), revoked.holds("another")) == (True, False)
    assert not [
        path for path in private_home.rglob("*") if "secret" in path.name or (path.is_file() and path.read_bytes())
    ]
