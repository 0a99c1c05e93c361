"""The economics desk, in the middle of a sale."""

import tempfile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.desk_game import desk_session
from tests.support.desktop import open_window, settle

TYPED = {
    "en": ("why is III 15", ("supply II III cato", "road liguria", "legion samnium")),
    "ru": ("почему III стоит 15", ("снабжение II III катон", "дорога лигурия", "легион самний")),
}


def draw(language: str, folder: Path) -> None:
    from senate.desktop.desk.page import DeskPage

    with tempfile.TemporaryDirectory() as scratch:
        desk_session(Path(scratch, "game.senate")).close()
        window = open_window(Path(scratch, "game.senate"), language)
        window.table.show_page("desk")
        settle()
        page = window.findChild(DeskPage)
        question, wares = TYPED[language]
        for ware in wares:
            page.till.prompt.setText(ware)
            QTest.keyClick(page.till.prompt, Qt.Key.Key_Return)
        page.till.tendered.setText("60")
        page.ask.prompt.setText(question)
        settle()
        window.grab().save(str(folder / "desk.png"))
        window.close()
