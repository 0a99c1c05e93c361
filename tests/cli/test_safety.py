import json

import pytest

from senate.cli.app import main
from tests.support import small_game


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
