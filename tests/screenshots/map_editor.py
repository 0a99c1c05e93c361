"""The map editor over a photo, and on a forum map."""

import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from senate.scenario.files import load_scenario
from tests.support.drawn_maps import SPOTS, hand_drawn
from tests.support.editor import Hand

LATIN = "Hispania Gallia Raetia Illyricum Dacia Achaia Roma Sicilia Mauretania Africa Libya Aegyptus"


def draw(language: str, folder: Path) -> None:
    QApplication.instance() or QApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        hand_drawn(names=SPOTS if language == "ru" else LATIN.split()).save(Path(scratch, "photo.jpg"))
        hand = Hand(picture=Path(scratch, "photo.jpg"), language=language)
    hand.menu("editor-picture-trace")
    _save(hand, folder / "editor-photo.png")

    hand = Hand("hegemony", load_scenario("europe", "hegemony").state, language=language)
    hand.page("regions").choose("greece")
    hand.use("paint")
    hand.map.show_places(hand.document.subject.regions["greece"].cells, margin=0.3)
    _save(hand, folder / "editor-forum.png")


def _save(hand, path):
    hand.work_area.checks.check()
    hand.window.notices.clear()
    hand.wait()
    hand.window.grab().save(str(path))
    hand.document.saved_as(path)
    hand.window.close()
