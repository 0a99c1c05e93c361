"""The tool for lettering that belongs to no place, such as a sea's name."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from senate.desktop.editor.fields import UndoPassesThrough
from senate.desktop.editor.tool import Tool
from senate.desktop.maps.ground import pen
from senate.kernel.atlas import Caption, Line, Point
from senate.kernel.names import Name
from senate.scenario import limits
from senate.scenario.editing.shapes import rounded

_REACH_PIXELS = 36


class Captions(Tool):
    name, icon, key = "captions", "format-text", "T"
    _spot: Point | None = None
    """Where the caption being typed stands. There is none there until it has some text."""

    def make_options(self) -> QWidget:
        self.text = QLineEdit(maxLength=limits.NAME_LENGTH)
        self.text.setFixedWidth(230)
        self.text.installEventFilter(UndoPassesThrough(self.text))
        self.ui.live(self.text, lambda: self.text.setAccessibleName(self.ui.words("editor-tool-captions")))
        self.text.textEdited.connect(self._write)
        self.text.returnPressed.connect(self.canvas.setFocus)
        self.document.changed.connect(self._show)
        return self.text

    def takes(self, position: QPointF) -> bool:
        return self._near(position) is not None

    def click(self, position: QPointF) -> None:
        self._spot = self._near(position) or rounded(self.point(position))
        self._show()
        self.text.setFocus()
        self.text.selectAll()

    def finish(self, stroke: Line, position: QPointF) -> None:
        self._spot = self._near(self.canvas.to_screen(stroke[0]))
        if caption := self._chosen():
            self._spot = rounded(stroke[-1])
            self._swap(caption, Caption(caption.name, self._spot))

    def abandon(self) -> None:
        self._spot = None
        self._show()
        super().abandon()

    def paint(self, painter: QPainter) -> None:
        """Underlines each caption, since a map seen from afar leaves their text out."""
        self.draw_drag(painter)
        for spot in filter(None, {self._spot, *(caption.position for caption in self.document.draft.atlas.captions)}):
            painter.setPen(pen(self.ui.theme.colour("focus"), 3 if spot == self._spot else 1))
            at = self.canvas.to_screen(spot)
            painter.drawLine(at + QPointF(-_REACH_PIXELS, 12), at + QPointF(_REACH_PIXELS, 12))

    def _near(self, position: QPointF) -> Point | None:
        def distance(spot: Point) -> float:
            return (self.canvas.to_screen(spot) - position).manhattanLength()

        spots = (caption.position for caption in self.document.draft.atlas.captions)
        return min((spot for spot in spots if distance(spot) < _REACH_PIXELS), key=distance, default=None)

    def _chosen(self) -> Caption | None:
        return next((caption for caption in self.document.draft.atlas.captions if caption.position == self._spot), None)

    def _write(self, text: str) -> None:
        if self._spot:
            self._swap(self._chosen(), Caption(Name(text.strip()), self._spot), run=(self.name, self._spot))

    def _swap(self, old: Caption | None, new: Caption, run: object = None) -> None:
        draft = self.document.draft
        captions = tuple(caption for caption in (*draft.atlas.captions, new) if caption != old and caption.name.text)
        if old != new:
            self.apply(lambda: draft.with_atlas(replace(draft.atlas, captions=captions)), run)

    def _show(self) -> None:
        text = self.ui.say(caption.name) if (caption := self._chosen()) else ""
        self.text.setEnabled(self._spot is not None)
        if text != self.text.text().strip():
            self.text.setText(text)
        self.canvas.update()
