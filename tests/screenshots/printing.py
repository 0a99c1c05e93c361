"""The print screen, with a page of legion cards on show."""

import tempfile
import time
from pathlib import Path

from tests.support.desktop import open_window, sample_game, settle


def draw(language: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        window = open_window(sample_game(Path(scratch, "game.senate"), "supply units=I,II,III by=cato"), language)
        page = window.table.show_page("print")
        page.handouts.setCurrentItem(page.handouts.rows["cards"])
        deadline = time.monotonic() + 20
        while page.pane.preview.image is None and time.monotonic() < deadline:
            time.sleep(0.02)
            settle()
        window.grab().save(str(folder / "printing.png"))
        window.close()
