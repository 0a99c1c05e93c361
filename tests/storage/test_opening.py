import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from senate import __version__
from senate.language import LANGUAGES, words_for
from senate.session import Session
from senate.storage import database, game_file
from senate.storage.codec import encode
from senate.storage.problems import FileProblem, Trouble
from senate.storage.soundness import check_file
from tests.support.small_game import OPENING, assert_matches_file, create, pay, tamper


def refusal(path):
    """Opens a file that must be refused, and checks that it was not touched."""
    before = path.read_bytes(), path.stat().st_mtime_ns
    with pytest.raises(FileProblem) as raised:
        Session.open(path)
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before
    for language in LANGUAGES:
        assert path.name in words_for(language).explain(raised.value)
    return raised.value


@pytest.mark.parametrize("contents", [b"", b"a letter", None])
def test_creation_never_overwrites(played, contents):
    if contents is not None:
        played.write_bytes(contents)
    before = played.read_bytes()
    with pytest.raises(FileProblem) as raised:
        create(played)
    assert raised.value.kind is Trouble.EXISTS
    assert played.read_bytes() == before


def test_a_failed_creation_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "make_durable", lambda file: file.execute("PRAGMA max_page_count = 2"))
    with pytest.raises(FileProblem) as raised:
        create(tmp_path / "game.senate")
    assert raised.value.kind is Trouble.FULL
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("links", [True, False])
def test_a_name_taken_during_creation_is_not_overwritten(tmp_path, monkeypatch, links):
    path = tmp_path / "game.senate"
    monkeypatch.setattr(database, "make_durable", lambda _: path.write_text("theirs"))
    if not links:
        monkeypatch.setattr(Path, "hardlink_to", no_links)
    with pytest.raises(FileProblem):
        create(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["theirs"]


def no_links(*_):
    raise PermissionError


def test_a_game_can_be_created_where_there_are_no_links(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "hardlink_to", no_links)
    create(tmp_path / "game.senate").close()
    assert [file.name for file in tmp_path.iterdir()] == ["game.senate"]


def test_the_journal_of_a_deleted_game_is_not_played_into_a_new_one(played):
    journal = Path(f"{played}-journal")
    with closing(sqlite3.connect(played, isolation_level=None)) as writer:
        writer.executescript("PRAGMA synchronous = OFF; BEGIN; DELETE FROM entry; DELETE FROM game")
        left_behind = journal.read_bytes()
    played.unlink()
    journal.write_bytes(left_behind)
    with create(played) as fresh:
        assert fresh.history.entries == []


@pytest.mark.parametrize("name", ["Игра в Рим", "a#b", "100%20", "it's & co; x=1", "what?mode=ro"])
def test_any_path_works(tmp_path, name):
    if os.name == "nt" and "?" in name:
        pytest.skip("Windows has no such names")
    with create(tmp_path / name / f"{name}.senate") as session:
        pay(session)
        assert_matches_file(session)
    assert sorted(file.name for file in (tmp_path / name).iterdir()) == [f"{name}.senate", f"{name}.senate.backups"]


@pytest.mark.parametrize(
    ("path", "address"),
    [(r"\\server\share\a b.senate", "file:////server/share/a%20b.senate"), (r"C:\a#.senate", "file:///C:/a%23.senate")],
)
def test_windows_paths_have_addresses_that_sqlite_takes(path, address):
    assert database.address(PureWindowsPath(path).as_uri()) == f"{address}?mode=rw"


@pytest.mark.parametrize("name", ["nothing.senate", ".", "no/folder.senate", "x" * 5000])
def test_opening_what_is_not_there_creates_nothing(tmp_path, name):
    with pytest.raises(FileProblem) as raised:
        Session.open(tmp_path / name)
    assert raised.value.backup is None
    assert list(tmp_path.iterdir()) == []


SPOILED = {
    "empty": (lambda data: b"", Trouble.EMPTY),
    "zeroed": (lambda data: bytes(len(data)), Trouble.FOREIGN),
    "one byte": (lambda data: data[:1], Trouble.FOREIGN),
    "half": (lambda data: data[: len(data) // 2], Trouble.DAMAGED),
    "last byte lost": (lambda data: data[:-1], Trouble.DAMAGED),
    "a page overwritten": (lambda data: data[:4096] + b"\xff" * 4096 + data[8192:], Trouble.DAMAGED),
    "one digit changed": (lambda data: data.replace(b":7777", b":7778"), Trouble.DAMAGED),
}


@pytest.mark.parametrize("how", SPOILED)
def test_a_spoiled_file_is_left_alone_and_the_backup_offered(played, how):
    spoil, kind = SPOILED[how]
    played.write_bytes(spoil(played.read_bytes()))
    problem = refusal(played)
    assert (problem.kind, problem.backup.entries) == (kind, 5)
    assert str(problem.backup.path) in words_for("en").explain(problem)
    with pytest.raises(FileProblem):
        check_file(played)


@pytest.mark.parametrize("statement", ["DELETE FROM entry WHERE number = 2", "DROP TABLE record", "DELETE FROM game"])
def test_missing_rows_and_tables_are_damage(played, statement):
    tamper(played, statement)
    assert refusal(played).kind is Trouble.DAMAGED
    with pytest.raises(FileProblem):
        check_file(played)


def test_random_damage_is_refused_or_harmless(played):
    with Session.open(played) as original:
        entries, state = original.history.entries, original.state
    sound, chance, refused = played.read_bytes(), random.Random(8), 0
    used = [at for at, byte in enumerate(sound) if byte]
    for _ in range(150):
        at = chance.choice(used)
        played.write_bytes(sound[:at] + bytes([sound[at] ^ 1 << chance.randrange(8)]) + sound[at + 1 :])
        try:
            with Session.open(played) as session:
                assert (session.history.entries, session.state) == (entries, state)
        except FileProblem:
            refused += 1
    assert refused > 100


def test_another_programs_database_is_not_a_game(tmp_path):
    tamper(tmp_path / "cookies.db", "CREATE TABLE cookie (name)")
    assert refusal(tmp_path / "cookies.db").kind is Trouble.FOREIGN


def test_a_newer_format_is_refused_naming_both_versions(played):
    tamper(played, "PRAGMA user_version = 99", "INSERT INTO release VALUES ('12.3.4')", "DROP TABLE entry")
    problem = refusal(played)
    assert (problem.kind, problem.backup) == (Trouble.NEWER, None)
    for language in LANGUAGES:
        assert all(part in words_for(language).explain(problem) for part in ("12.3.4", __version__, "99"))


def test_a_newer_release_is_refused_even_in_our_format(played, monkeypatch):
    monkeypatch.setattr(game_file, "__version__", "10.0.0")
    with Session.open(played) as newer:
        pay(newer)
    assert refusal(played).kind is Trouble.NEWER


def test_a_later_patch_of_our_release_opens(played):
    tamper(played, f"INSERT INTO release VALUES ('{__version__.rpartition('.')[0]}.99')")
    with Session.open(played) as session:
        assert len(session.history.entries) == 6


@pytest.mark.parametrize(("rules", "fact"), [("rome", "rome.elephants_hired"), ("chess", "rome.noted")])
def test_intact_contents_that_we_do_not_know_are_not_called_damage(tmp_path, rules, fact):
    acts = encode([{"entry": 1, "order": {"verb": "next"}, "facts": [{"fact": fact}]}])
    founding = game_file.Founding("id", rules, "1", 0.0, encode(OPENING))
    game_file.write_game(tmp_path / "g.senate", founding, [(1, 0.0, "", "order", None, acts, None)], {})
    assert refusal(tmp_path / "g.senate").kind is Trouble.NEWER


def test_opening_a_game_loads_neither_the_writer_nor_the_migration_tools(played):
    code = "import sys, pathlib, senate.session as s; s.Session.open(pathlib.Path(sys.argv[1])); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code, played], text=True).split()
    assert {"sqlite3", "sqlalchemy", "alembic"}.intersection(modules) == {"sqlite3"}


@pytest.mark.parametrize("entries", [3, 4, 5])
def test_every_batch_of_rows_is_read_and_checked(tmp_path, monkeypatch, entries):
    monkeypatch.setattr("senate.storage.soundness.ROWS_AT_ONCE", 2)
    with create(tmp_path / "game.senate") as session:
        for _ in range(entries):
            pay(session)
        assert_matches_file(session)
    tamper(session.path, f"UPDATE entry SET operator = 'forger' WHERE number = {entries}")
    assert refusal(session.path).kind is Trouble.DAMAGED
