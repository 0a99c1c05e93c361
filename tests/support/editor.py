"""Works the map editor with the mouse, in the map's own units."""

import time

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from senate.desktop.editor.window import EditorWindow
from senate.desktop.kit.ui import Ui
from senate.scenario.files import load_scenario
from senate.scenario.geometry.pictures import MAP_SIDE
from tests.support.desktop import button, click, settle, type_letter
from tests.support.map_pictures import drawing, photographed

LEFT = Qt.MouseButton.LeftButton


class Hand:
    def __init__(self, game="rome", state=None, picture=None, language="en", theme="light"):
        ui = Ui(language)
        ui.set_theme(theme)
        self.window = EditorWindow(ui, game, state, picture)
        self.document, self.work_area, self.map = self.window.document, self.window.work_area, self.window.work_area.map
        self.window.resize(1366, 720)
        self.window.show()
        self.window.activateWindow()
        self.wait()

    @property
    def atlas(self):
        return self.document.draft.atlas

    @property
    def notices(self):
        return [notice.text.text() for notice in self.window.notices.notices]

    def wait(self, until=None):
        deadline = time.monotonic() + 60
        while not (until() if until else not self.document.worker.busy):
            assert time.monotonic() < deadline
            time.sleep(0.01)
            settle()
        settle()

    def press(self, key):
        click(button(self.window, key))

    def menu(self, key):
        self.window.findChild(QAction, key).trigger()
        self.wait()

    def trace(self):
        self.menu("editor-picture-trace")
        self.press("editor-review-keep")
        self.wait()

    def use(self, tool, choice=None):
        self.press(f"editor-tool-{tool}")
        if choice:
            self.work_area.tools[tool].picker.set_value(choice)

    def page(self, key):
        self.work_area.tabs.setCurrentWidget(self.work_area.pages[key])
        settle()
        return self.work_area.pages[key]

    def field(self, key):
        (found,) = [widget for widget in self.window.findChildren(QWidget, key) if widget.isVisible()]
        return found

    def spot(self, where):
        """A place's id, or a point."""
        return self.map.to_screen(self.atlas.places[where].position if isinstance(where, str) else where).toPoint()

    def click(self, where):
        click(self.map, self.spot(where))

    def drag(self, *way):
        first, *rest = map(self.spot, way)
        QTest.mousePress(self.map, LEFT, pos=first)
        for spot in rest:
            QTest.mouseMove(self.map, spot)
        self.map.repaint()
        QTest.mouseRelease(self.map, LEFT, pos=rest[-1])
        settle()

    def type(self, text):
        """Into whatever has the focus."""
        for letter in text:
            type_letter(self.window.focusWidget(), letter)
        settle()

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.window.focusWidget(), key, modifier)
        settle()

    def undo(self):
        self.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)

    def border(self, one, other):
        line = max(self.atlas.frontier(one, other), key=len)
        (x1, y1), (x2, y2) = line[len(line) // 2 - 1 : len(line) // 2 + 1]
        return (x1 + x2) / 2, (y1 + y2) / 2


def photo_of_the_sample(path):
    """Saves a photo of a paper map. Returns a point of its sea, and each province's point and name."""
    atlas = load_scenario().state.atlas
    image, to_pixel = drawing(atlas, round(MAP_SIDE), sea="#b4cfe0", land="#efe5c8")
    photographed(image).save(path)
    places = {key: (to_pixel(place.position), place.name) for key, place in atlas.places.items()}
    return to_pixel(atlas.captions[0].position), places
