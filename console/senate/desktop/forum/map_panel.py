"""The map with its tools, and a line that says what is under the pointer."""

from PySide6.QtWidgets import QWidget

from senate.desktop.forum.world_map import WorldMap
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import ElidedLabel, Part, column, row
from senate.desktop.kit.ui import Ui


class MapPanel(QWidget):
    def __init__(self, ui: Ui, brush_hint: str, *tools: Part) -> None:
        super().__init__()
        self._ui, self._brush_hint = ui, brush_hint
        self.map, self._line = WorldMap(ui), ElidedLabel("muted")
        self.brush = ui.button("forum-brush", icon="brush", role="flat")
        self.brush.setCheckable(True)
        self.brush.setToolTip("Ctrl+B")
        self.brush.toggled.connect(self.map.set_brush)
        self.brush.toggled.connect(self._describe)
        self.map.hovered.connect(self._describe)
        zoom = (
            ui.tool("magnify-plus-outline", "forum-zoom-in", lambda: self.map.zoom_by(1.6)),
            ui.tool("magnify-minus-outline", "forum-zoom-out", lambda: self.map.zoom_by(1 / 1.6)),
            ui.tool("fit-to-screen-outline", "forum-zoom-fit", self.map.fit),
        )
        self.setLayout(column(row(self.brush, *tools, None, *zoom, spacing=4), (self.map, 1), self._line, spacing=4))
        shortcut(self, "Ctrl+B", self.brush.toggle)
        ui.live(self, self._describe)

    def _describe(self) -> None:
        hint = self._brush_hint if self.brush.isChecked() else "forum-map-hint"
        self._line.setText(self.map.describe(self.map.under_pointer) or self._ui.words(hint))
