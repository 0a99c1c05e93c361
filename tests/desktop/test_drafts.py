"""Drafts outlive a crash and an upgrade. Release 0.1 itself wrote the files in `drafts-0.1`."""

import os
import shutil
from pathlib import Path

import pytest

from senate.desktop.drafts import DraftStore
from senate.rome.settings import Item
from senate.scenario.files import load_scenario
from senate.session import Session
from tests.support.desktop import button, click, notices, open_window, settle

GAME_OF_THE_FORMS = "0123456789abcdef"


@pytest.fixture
def left_by_the_release(private_home):
    shutil.copytree(Path(__file__).with_name("drafts-0.1"), private_home, dirs_exist_ok=True)


@pytest.fixture
def resume(qtbot, left_by_the_release):
    """Begins a new game, and takes up the draft that is offered under a name."""

    def take_up(name):
        window = open_window()
        qtbot.addWidget(window)
        window.show_new_game()
        settle()
        assert name in notices(window)
        click(button(next(one for one in window.notices.notices if name in one.text.text()), "setup-resume"))
        return window.screen_shown

    return take_up


def test_the_releases_half_filled_forms_come_back(referee, left_by_the_release, monkeypatch, tmp_path):
    with monkeypatch.context() as patch:
        patch.setattr("senate.session.secrets.token_hex", lambda _: GAME_OF_THE_FORMS)
        Session.create(tmp_path / "old.senate", "rome", load_scenario().state).close()
    table = referee(path=tmp_path / "old.senate").table
    note = table.console.session.rulebook.verbs["note"]
    table.console.open_form(note)
    assert table.drawer.forms[note].fields.order().text == "Красс должен 5"
    assert table.console.notepad.recall("prices", dict[Item, int]) == {Item.SUPPLY: 17}


def test_the_releases_unfinished_set_up_comes_back(resume):
    assert resume("Наш Рим").setup.name.in_language("ru") == "Наш Рим"


def test_the_releases_map_comes_back_in_the_editor(resume):
    editor = resume("Наша Галлия").editing.editor
    assert editor.document.subject.name.in_language("ru") == "Наша Галлия"
    editor.close()


def test_a_write_that_fails_leaves_the_earlier_draft_whole(qapp, tmp_path, monkeypatch):
    store, problems = DraftStore(None, tmp_path / "one.draft"), []
    store.failed.connect(problems.append)
    store.keep(lambda: b"first")
    assert store.flush()
    monkeypatch.setattr(os, "fsync", lambda _: os.close(-1))
    store.keep(lambda: b"second")
    assert (store.flush(), len(problems), store.read(bytes)) == (False, 1, b"first")
