"""The map editor over a photo, and on a forum map."""

import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from senate.scenario.files import load_scenario
from tests.support.editor import Hand, photo_of_the_sample


def draw(language: str, folder: Path) -> None:
    QApplication.instance() or QApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        sea, places = photo_of_the_sample(Path(scratch, "photo.jpg"))
        hand = Hand(picture=Path(scratch, "photo.jpg"), language=language)
    hand.use("water")
    hand.click(sea)
    hand.use("add")
    ids = {}
    for key, (point, name) in list(places.items())[:24]:
        hand.click(point)
        hand.type(name.in_language(language))
        ids[key] = hand.document.selected
    hand.use("paint", ("owner", "rome"))
    hand.drag(*(ids[key] for key in ("etruria", "umbria", "roma", "samnium", "campania", "apulia", "lucania")))
    hand.use("routes")
    hand.drag(ids["campania"], ids["sicilia"])
    hand.use("borders")
    for one, other in (("cisalpina", "raetia"), ("venetia", "noricum")):
        hand.click(hand.border(ids[one], ids[other]))
    hand.use("add")
    hand.document.select(ids["cisalpina"])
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
