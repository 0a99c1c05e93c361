"""The file fails while the game is open."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

from senate.language import LANGUAGES, words_for
from senate.session import EVERYTHING, Session
from senate.storage import database
from senate.storage.problems import FileProblem, Trouble
from tests.support.small_game import assert_matches_file, create, do, pay, purse
from tests.support.sticks import break_contact, pulled_out

LONG_NOTE = f"note text={'x' * 15_000}"


@contextmanager
def reconnected(path, name, replacement):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database, name, replacement)
        os.utime(path, (1, 1))
        yield
    os.utime(path, (2, 2))


def full_disk(session):
    return reconnected(session.path, "make_durable", lambda file: file.execute("PRAGMA max_page_count = 1"))


def read_only(session):
    # Permissions don't bind the administrator, as whom the tests may run.
    return reconnected(session.path, "address", lambda uri: f"{uri}?mode=ro")


@contextmanager
def locked(session, statements="BEGIN EXCLUSIVE"):
    with closing(sqlite3.connect(session.path, isolation_level=None)) as other:
        other.executescript(statements)
        yield


def held_by_a_reader(session):
    return locked(session, "BEGIN; SELECT * FROM entry")


@contextmanager
def overwritten(session):
    path = session.path
    ours = path.read_bytes()
    with create(path.with_name("other.senate")) as other:
        pay(other)
    theirs = other.path.read_bytes()
    path.write_bytes(theirs)
    yield
    assert path.read_bytes() == theirs
    path.write_bytes(ours)


@contextmanager
def emptied(session):
    path = session.path
    ours = path.read_bytes()
    path.write_bytes(b"")
    yield
    assert path.read_bytes() == b""
    path.write_bytes(ours)


FAILURES = pytest.mark.parametrize(
    ("failure", "kind"),
    [
        (full_disk, Trouble.FULL),
        (read_only, Trouble.READ_ONLY),
        (locked, Trouble.LOCKED),
        (held_by_a_reader, Trouble.LOCKED),
        (pulled_out, Trouble.GONE),
        (overwritten, Trouble.REPLACED),
        (emptied, Trouble.EMPTY),
    ],
)


@pytest.fixture
def busy(session, impatient):
    pay(session, 5, retry_key="first")
    pay(session, 9)
    session.undo()
    session.store("clock", {"left": 60})
    session.copies.finish()
    return session


@FAILURES
def test_the_action_is_not_taken_and_works_once_the_cause_is_gone(busy, failure, kind):
    heard = []
    busy.subscribe(heard.append)
    with failure(busy):
        with pytest.raises(FileProblem) as raised:
            do(busy, LONG_NOTE)
        with pytest.raises(FileProblem):
            busy.store("clock", {"left": 10, "long": "x" * 15_000})
        busy.refresh()
        assert raised.value.kind is busy.trouble.kind is kind
    assert words_for("en").explain(raised.value).endswith("The action was not carried out.")
    assert (heard, len(busy.history.entries), busy.records("clock", int)) == ([], 3, {"left": 60})
    assert_matches_file(busy)
    do(busy, LONG_NOTE)
    assert busy.trouble is None
    assert_matches_file(busy)


@FAILURES
def test_play_goes_on_in_another_place(busy, tmp_path, failure, kind):
    old, heard = busy.path, []
    busy.subscribe(heard.append)
    with failure(busy), pytest.MonkeyPatch.context() as patch:
        with pytest.raises(FileProblem):
            do(busy, LONG_NOTE)
        patch.setattr(database, "make_durable", lambda _: None)
        patch.setattr(database, "address", lambda uri: f"{uri}?mode=rw")
        busy.move_to(tmp_path / "новое место" / "game.senate")
        assert (busy.trouble, heard) == (None, [EVERYTHING])
        busy.redo()
    with Session.open(tmp_path / "новое место" / "game.senate") as moved, Session.open(old) as left:
        assert (purse(moved), purse(left)) == (14, 5)
        assert moved.records("clock", int) == {"left": 60}
        assert (moved.identity, moved.reveal_seed()) == (left.identity, left.reveal_seed())
        assert pay(moved, 5, retry_key="first").repeated


def test_a_move_that_fails_changes_nothing(busy, tmp_path):
    old = busy.path
    (tmp_path / "taken").write_text("a letter")
    for place in (tmp_path / "taken", tmp_path / "taken" / "game.senate", old):
        with pytest.raises(FileProblem):
            busy.move_to(place)
    pay(busy)
    assert (busy.path, (tmp_path / "taken").read_text()) == (old, "a letter")
    assert_matches_file(busy)


def test_a_vanished_file_is_noticed_before_anyone_acts_and_so_is_its_return(busy):
    with pulled_out(busy):
        assert not busy.refresh()
        assert busy.trouble.kind is Trouble.GONE
    assert not busy.refresh()
    assert busy.trouble is None


def test_a_deleted_game_can_be_put_back_from_memory(busy):
    break_contact(busy)
    busy.path.unlink()
    busy.move_to(busy.path)
    pay(busy)
    assert_matches_file(busy)


def test_a_copy_that_was_played_otherwise_is_not_taken_for_our_file(busy, tmp_path):
    busy.save_copy(tmp_path / "fork.senate")
    pay(busy, 1)
    with Session.open(tmp_path / "fork.senate") as fork:
        pay(fork, 2)
        pay(fork, 3)
    shutil.copyfile(fork.path, busy.path)
    with pytest.raises(FileProblem) as raised:
        pay(busy)
    assert (raised.value.kind, purse(busy)) == (Trouble.REPLACED, 6)


def test_a_closed_game_takes_no_action(session):
    session.close()
    assert not session.refresh()
    with pytest.raises(FileProblem):
        pay(session)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_trouble_has_words_of_its_own(tmp_path, language):
    details = dict.fromkeys(("cause", "version", "format", "our_version", "our_format"), "x")
    texts = {words_for(language).explain(FileProblem(kind, tmp_path, **details)) for kind in Trouble}
    assert len(texts) == len(Trouble)
