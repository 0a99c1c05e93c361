"""The "Ready for the day" dialog, half-way through."""

import tempfile
import time
from pathlib import Path

import pytest

from senate.desktop.readiness.dialog import HEIGHT, WIDTH, show_readiness
from senate.desktop.readiness.disks import Stick
from senate.desktop.readiness.mirror_watch import MirrorWatch
from senate.desktop.readiness.verdicts import Mirror
from senate.views.card_reading import TRIAL_CODE
from tests.support import scanners
from tests.support.desktop import button, click, open_window, sample_game, settle
from tests.support.hall_laptop import join_wifi
from tests.support.printers import plug_in


def draw(language: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
        patch.setenv("WAKEPY_FAKE_SUCCESS", "yes")
        patch.setattr(MirrorWatch, "look", lambda _: Mirror(stick=Stick(Path("E:"), "KINGSTON")))
        join_wifi(patch)
        plug_in(patch, Path(scratch, "paper.pdf"))
        window = open_window(sample_game(Path(scratch, "OneDrive", "game.senate")), language)
        dialog = show_readiness(window.table, window.table.console, window.table.page)
        dialog.resize(WIDTH, HEIGHT)
        for key in ("ready-keep-awake", "ready-turn-on"):
            _pause()
            click(button(dialog, key))
        scanners.press(dialog, f"{TRIAL_CODE}\r")
        _pause()
        dialog.grab().save(str(folder / "ready.png"))
        window.close()


def _pause() -> None:
    """Long enough for the dialog to look again."""
    for _ in range(75):
        time.sleep(0.02)
        settle()
