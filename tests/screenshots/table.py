"""The start screen and the everyday pages of a Rome game."""

import tempfile
from pathlib import Path

from PySide6.QtCore import Qt

from senate.rome.building import Build
from tests.support.desktop import click, open_window, sample_game, settle

PLAY = (
    *("approve legions=2", "next", "build what=road province=samnium by=cato", "supply units=I,II,III,VI by=cato"),
    *("raise province=apulia by=paullus commander=marius", "build what=level province=roma by=cato for=crassus"),
)
DONATIVE = {"en": "a donative", "ru": "подарки солдатам"}


def draw(language: str, folder: Path) -> None:
    def save(name: str) -> None:
        settle()
        window.grab().save(str(folder / f"{name}.png"))

    with tempfile.TemporaryDirectory() as scratch:
        loyalty = f'loyalty unit=I change=5 reason="{DONATIVE[language]}"'
        window = open_window(sample_game(Path(scratch, "game.senate"), *PLAY, loyalty), language)
        table, console = window.table, window.table.console
        page = table.show_page("map")
        page.select("etruria")
        save("table")
        console.run(Build("fort", "samnium", "cato"))
        page.select("samnium")
        save("refusal")
        window.notices.clear()
        table.show_page("senate").sitting.offices["consul"].set_value(["scipio", "sulla"])
        save("senate")
        table.show_page("senate").sitting.discard.click()
        table.show_page("legions")
        save("legions")
        console.run(console.session.parse("next"))
        table.show_page("map")
        settle()
        click(page.map, page.map.counter_of("I"), Qt.KeyboardModifier.ShiftModifier)
        page.map.point_at("africa")
        save("march")
        window.close()
