import io
import json
import re
import shutil
import sys

import pytest

from senate import error_log
from senate.cli.app import main
from senate.cli.commands import orders
from senate.session import Session
from tests.support import small_game

TO_A_LOT = (
    "set_game phase=romans",
    "move units=I path=gallia override=test",
    "result province=gallia winner=attacker attacker_left=2 defender_left=0 damaged=g1",
    "lot unit=g1",
)


@pytest.fixture
def game(tmp_path):
    with small_game.create(tmp_path / "Моя игра.senate") as session:
        small_game.pay(session, 5)
    return session.path


@pytest.fixture
def senate(capsys):
    def run(*words, status=0):
        assert main([str(word) for word in words]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in words else out + err

    return run


def test_a_damaged_game_is_restored_as_the_message_says(game, senate):
    senate("do", game, "next")
    game.write_bytes(b"")
    assert f'senate restore "{game}"' in senate("show", game, status=2)
    restored = senate("restore", game, "--json")["path"]
    assert senate("show", restored, "--json")["phase"] == "economy"
    assert game.read_bytes() == b""


def test_backups_are_listed_and_any_can_be_restored(game, senate, tmp_path):
    senate("do", game, "note", "text=later")
    listed = senate("backups", game, "--now", "--json")["backups"]
    assert [(backup["entries"], backup["good"]) for backup in listed] == [(2, True), (1, True)]
    assert "резервная" in senate("backups", game, "--lang", "ru")
    assert "up to entry 1" in senate("restore", game, "--from", listed[1]["path"], "-o", tmp_path / "old.senate")
    assert "never overwritten" in senate("restore", game, "-o", game, status=2)


def test_a_game_that_never_was_has_no_backups(senate, tmp_path):
    assert "no game file" in senate("backups", tmp_path / "typo.senate", status=2)
    assert "No good backup" in senate("restore", tmp_path / "typo.senate", status=2)


def test_the_mirror_follows_commands_and_says_when_it_cannot(game, senate, tmp_path):
    place = senate("mirror", game, tmp_path / "stick", "--json")["mirror"]
    senate("do", game, "next")
    assert senate("show", place, "--json") == senate("show", game, "--json")
    (tmp_path / "stick").rename(tmp_path / "pocket")
    senate("do", game, "next")
    assert "can't be reached" in senate("mirror", game, status=2)
    assert "no mirror" in senate("mirror", game, "--off")


def test_an_older_copy_is_announced_until_it_is_accepted(game, senate):
    older = game.read_bytes()
    senate("do", game, "next")
    game.write_bytes(older)
    checked = senate("check", game)
    assert "A backup holds later play, up to entry 2" in checked and "is sound" not in checked
    assert "older copy" in senate("do", game, "note", "text=a")
    assert "different ways" in senate("do", game, "note", "text=b", "--json")["warnings"][0]
    senate("backups", game, "--stay")
    assert senate("check", game, "--json")["warnings"] == []


@pytest.mark.parametrize("harm", [lambda data: b"", lambda data: data[:5000]], ids=["emptied", "cut short"])
def test_a_file_of_orders_goes_on_in_a_rescued_file(game, senate, monkeypatch, private_home, harm):
    def lines(_):
        yield "note text=before"
        game.write_bytes(harm(game.read_bytes()))
        yield "note text=after"

    monkeypatch.setattr(orders, "lines_of", lines)
    assert senate("do", game, "--file", "-").count("Nothing is lost") == 1
    rescued = private_home / "games" / "Моя игра (rescued).senate"
    assert "after" in senate("log", rescued)
    assert str(rescued) in senate("show", game, status=2)


@pytest.mark.parametrize(
    ("flood", "cause"),
    [(lambda: b"note text=a\n" * 4_200_000, "50 MB"), (lambda: b"note text=" + b"a" * 500_000, "100,000 characters")],
)
@pytest.mark.parametrize("way_in", ["file", "pipe"])
def test_too_much_input_is_refused_before_any_order(game, senate, monkeypatch, tmp_path, flood, cause, way_in):
    source = tmp_path / "orders.txt"
    if way_in == "file":
        source.write_bytes(flood())
    else:
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(flood())))
    assert cause in senate("do", game, "--file", source if way_in == "file" else "-", status=2)
    assert senate("do", game, "next", "--json")["entry"] == 2


def test_an_operators_name_has_a_limit(game, senate):
    senate("do", game, "next", "--operator", "я" * 200)
    for command in (["do", game, "next"], ["undo", game], ["mirror", game]):
        assert "the limit is 200" in senate(*command, "--operator", "я" * 201, status=2)


@pytest.mark.parametrize("control", ["\x1b[2J", "\x9b2J", "\x07", "\x7f", "\u202e"])
def test_no_control_character_reaches_the_terminal(game, capsys, tmp_path, control):
    name, odd_file = f"Ti{control}tus", str(tmp_path / f"no{control}.senate")
    for words in (
        ["do", str(game), "note", f"text={name}", "--operator", name],
        ["do", str(game), name],
        ["log", str(game)],
        ["undo", str(game)],
        ["show", odd_file],
        [name],
    ):
        main(words)
        printed = "".join(capsys.readouterr())
        assert control[0] not in printed and f"\\u{ord(control[0]):04x}" in printed, words
    main(["log", str(game), "--json"])
    printed = capsys.readouterr().out
    assert control[0] not in printed and json.loads(printed.splitlines()[1])["operator"] == name


@pytest.fixture
def seen_lot(game, senate, tmp_path):
    """A copy at entry 1 of a mirrored game that went on to draw a lot in its fifth entry."""
    senate("mirror", game, tmp_path / "stick")
    copy = senate("backups", game, "--json")["backups"][-1]["path"]
    with Session.open(game) as session:
        small_game.do(session, *TO_A_LOT)
        session.copies.back_up()
    return copy


def restores(senate, path):
    found = senate("verify", path, "--seed", "1", "--json")["restores"]
    return [(one["after_entry"], one["entries"], one["lots"], one["unread"], one["operator"]) for one in found]


@pytest.mark.parametrize("named", ["the game", "another file"])
def test_a_restore_that_erases_a_lot_is_warned_of_and_shown_by_verify(game, senate, seen_lot, tmp_path, named):
    target, name = tmp_path / "again.senate", game if named == "the game" else tmp_path / "other.senate"
    said = senate("restore", name, "--from", seen_lot, "-o", target, "--operator", "Аня")
    assert "the original is sound" in said and "up to entry 5" in said
    assert restores(senate, target) == [(1, 4, 1, 0, "Аня")]
    assert "Отброшено записей: 4, жребиев в них: 1." in senate("verify", target, "--seed", "1", "--lang", "ru")
    assert restores(senate, game) == []
    senate("do", target, "note", "text=again")
    mirrors = [senate("mirror", path, "--json")["mirror"] for path in (game, target)]
    assert [len(senate("log", path).splitlines()) - 2 for path in mirrors] == [5, 2]


def test_staying_with_an_older_copy_is_recorded_like_a_restore(game, senate, seen_lot):
    shutil.copyfile(seen_lot, game)
    senate("backups", game, "--stay")
    assert restores(senate, game) == [(1, 4, 1, 0, "")]


def test_entries_that_no_copy_holds_are_not_said_to_have_no_lots(game, senate):
    with Session.open(game) as session:
        small_game.do(session, "note text=a", "note text=b")
    game.write_bytes(b"")
    assert "0 or more, since no copy holds 2" in senate("restore", game)


@pytest.mark.parametrize("loss", [lambda game: game.write_bytes(b""), lambda game: game.unlink()])
def test_a_restored_game_takes_over_the_mirror(game, senate, tmp_path, loss):
    place = senate("mirror", game, tmp_path / "stick", "--json")["mirror"]
    loss(game)
    restored = senate("restore", game, "--json")
    senate("do", restored["path"], "next")
    assert (restored["mirror"], senate("show", place, "--json")["phase"]) == (place, "economy")


def test_a_mirror_that_is_away_during_a_restore_is_told_of_and_kept(game, senate, tmp_path):
    place = senate("mirror", game, tmp_path / "stick", "--json")["mirror"]
    (tmp_path / "stick").rename(tmp_path / "pocket")
    game.write_bytes(b"")
    restored = senate("restore", game, "--json")
    assert "can't be reached" in restored["warnings"][-1]
    (tmp_path / "pocket").rename(tmp_path / "stick")
    senate("do", restored["path"], "next")
    assert senate("show", place, "--json")["phase"] == "economy"


@pytest.mark.parametrize("own", [1, 2, 3])
def test_copies_that_have_diverged_are_each_described(game, senate, own):
    older = game.read_bytes()
    senate("do", game, "note", "text=a")
    senate("do", game, "next")
    game.write_bytes(older)
    for _ in range(own):
        senate("do", game, "note", "text=b")
    said = senate("check", game)
    assert f"This one ends at entry {1 + own} " in said and "the other at entry 3 " in said
    assert "older" not in said and "later" not in said.replace(str(game.parent), "")


def test_damage_is_told_in_russian_and_logged_as_sqlite_words_it(game, senate):
    game.write_bytes(game.read_bytes()[:5000])
    first = senate("show", game, "--lang", "ru", status=2).splitlines()[0].replace(str(game), "")
    assert "повреждён" in first and not re.search("[a-z]", first)
    assert "malformed" in error_log.path().read_text("utf-8")


def test_the_log_says_what_an_amendment_changed(game, senate):
    senate("do", game, "next")
    senate("do", game, "build", "what=fort", "province=roma", "by=scipio", "override=test")
    senate("amend", game, 3, "build", "what=fort", "province=roma", "by=cato", "for=cato", "override=test")
    senate("amend", game, 1, "transfer", "from=bank", "to=cato", "amount=50", "--keep", 3)
    payer, amount = senate("log", game).splitlines()[-2:]
    assert re.search(r"Who pays: Катон \(\d+\)\. Before: Scipio \(\d+\)\.", payer)
    assert re.search(r"amended: .*\b50\b.* Before: .*\b5\b", amount)
