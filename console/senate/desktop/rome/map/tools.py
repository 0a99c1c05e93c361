"""The row under the map: its overlays, the key to the badges, and zoom."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from senate.desktop.console import Console
from senate.desktop.kit.buttons import one_of
from senate.desktop.kit.layouts import framed, row
from senate.desktop.kit.ui import Ui
from senate.desktop.maps.canvas import ZOOM_STEP
from senate.desktop.rome.map.overlays import ICONS, OVERLAYS
from senate.desktop.rome.map.picture import RomeMap
from senate.rome.building import STRUCTURES
from senate.rome.state import Game

ROOM_FOR_THE_KEY = 1140
"""The page's width."""


class MapTools(QWidget):
    def __init__(self, console: Console[Game], view: RomeMap, show_overlay: Callable[[str], object]) -> None:
        super().__init__()
        ui = console.ui
        self.overlays = {
            kind: ui.button(f"overlay-{kind}", partial(show_overlay, kind), role="flat") for kind in OVERLAYS
        }
        one_of(self, self.overlays.values())
        self.overlays[OVERLAYS[0]].setChecked(True)
        views = (
            ui.tool("magnify-minus-outline", "map-zoom-out", lambda: view.zoom_by(ZOOM_STEP**-2)),
            ui.tool("magnify-plus-outline", "map-zoom-in", lambda: view.zoom_by(ZOOM_STEP**2)),
            ui.tool("home-outline", "map-home", view.show_home),
            ui.yielding_button("map-whole", view.fit, "earth"),
        )
        self._key = _key_to_badges(ui)
        self.setLayout(row(*self.overlays.values(), None, self._key, 10, *views, spacing=2))
        console.keep_from_posts(self.overlays["building"], self._key)

    def fit(self, page_width: int) -> None:
        self._key.setVisible(page_width >= ROOM_FOR_THE_KEY)


def _key_to_badges(ui: Ui) -> QWidget:
    marks = [ui.button(f"field-{what}", icon=ICONS[what], role="key") for what in STRUCTURES]
    for mark in marks:
        mark.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    key = framed(row(*marks, spacing=2))
    key.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    key.setMinimumWidth(1)
    return key
