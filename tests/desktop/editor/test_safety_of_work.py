import subprocess
import sys
import threading
from pathlib import Path

from senate.desktop.editor import drafts
from senate.scenario.files import bundled_scenarios

CRASH = """
import os
from PySide6.QtWidgets import QApplication
from senate.scenario.editing import recovery
from tests.support.editor import Hand

application = QApplication([])
hand = Hand()
hand.click((400, 400))
hand.type("Roma")
hand.wait(lambda: any(recovery.restored(kept).atlas.names["p1"].text == "Roma" for _, kept in recovery.waiting()))
os._exit(9)
"""


def test_work_comes_back_after_a_crash(open_editor):
    assert subprocess.run([sys.executable, "-c", CRASH], cwd=Path(__file__).parents[3], check=False).returncode == 9
    hand = open_editor()
    hand.press("editor-draft-restore")
    assert hand.atlas.names["p1"].text == "Roma"
    assert hand.document.draft.loose == {"p1"}


def test_a_draft_is_offered_once_its_window_closes_and_until_it_is_saved(open_editor, tmp_path):
    first = open_editor()
    first.click((400, 400))
    first.document.keep()
    assert drafts.waiting("rome") == []
    first.window.close()
    second = open_editor()
    second.press("editor-draft-restore")
    assert second.window.filing.save_as(tmp_path / "ours.toml")
    second.window.close()
    assert drafts.waiting("rome") == []


def test_opening_a_file_keeps_what_was_being_edited(open_editor):
    hand = open_editor()
    hand.click((400, 400))
    hand.window.filing.open(bundled_scenarios()["mediterranean"])
    hand.wait()
    assert "roma" in hand.atlas.places
    hand.press("editor-draft-restore")
    assert (list(hand.atlas.places), hand.document.scenario_path) == (["p1"], None)


def test_a_draft_that_cannot_be_kept_holds_the_window_open_once(open_editor, private_home):
    (private_home / "drafts").write_text("in the way")
    hand = open_editor()
    hand.click((400, 400))
    assert not hand.window.close()
    assert "could not be kept" in hand.notices[-1]
    assert hand.window.close()


def test_long_work_shuts_out_edits_until_it_is_cancelled(open_editor):
    hand, release, results = open_editor(), threading.Event(), []
    hand.document.work("editor-working-trace", lambda _: release.wait(), results.append)
    assert not hand.map.isEnabled()
    hand.press("editor-cancel")
    release.set()
    hand.click((400, 400))
    assert (results, len(hand.atlas.places)) == ([], 1)


def test_a_file_that_is_no_picture_is_named_and_changes_nothing(open_editor, tmp_path):
    (tmp_path / "notes.png").write_text("Not a picture")
    hand = open_editor(picture=tmp_path / "notes.png")
    assert "notes.png" in hand.notices[-1]
    assert hand.document.steps.isClean()
