"""What was found in the picture, shown over it to be corrected before it becomes the map."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QTransform
from PySide6.QtWidgets import QListWidgetItem, QWidget

from senate.desktop.editor import picture_work
from senate.desktop.editor.document import Document
from senate.desktop.editor.shape_tools import Marking
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.remark_list import RemarkList
from senate.desktop.kit.ui import plain_label, set_role
from senate.desktop.maps.canvas import MapCanvas
from senate.desktop.maps.ground import pen
from senate.desktop.maps.shapes import outline
from senate.kernel.phrases import phrase
from senate.scenario.editing.retracing import Reading
from senate.scenario.geometry.doubts import Doubt
from senate.scenario.geometry.outlines import rings_of

RING_PIXELS = 13
DOUBT_COLOUR = "#d01818"


class ReviewPanel(QWidget):
    """Stands in place of the pages while a tracing waits for the organiser's word."""

    changed = Signal()
    closed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._ui, ui = document, document.ui, document.ui
        self.reading: Reading | None = None
        self.doubts: list[Doubt] = []
        self.pointed: Doubt | None = None
        self.summary, self.verdict = plain_label(role="heading", wrap=True), plain_label(wrap=True)
        self.list = RemarkList(ui)
        self.list.itemClicked.connect(self._point_out)
        self._keep = ui.button("editor-review-keep", self.keep, "check", "primary")
        buttons = row((self._keep, 1), ui.button("editor-review-drop", self.closed.emit))
        self._names = ui.label("editor-review-names", role="muted", wrap=True)
        self.setLayout(column(self.summary, buttons, self._names, self.verdict, (self.list, 1), None, margins=12))
        ui.live(self, self._word)

    def show_reading(self, reading: Reading | None) -> None:
        self.reading, self.doubts, self.pointed = reading, reading.doubts() if reading else [], None
        self._word()
        self.changed.emit()

    def keep(self) -> None:
        if self.reading:
            picture_work.keep_regions(self._document, self.reading, bool(self.doubts))

    def _word(self) -> None:
        count = len(self.reading.land) if self.reading else 0
        self.summary.setText(self._ui.words("editor-review-found", count=count))
        self.verdict.setText(self._ui.words("editor-review-doubtful" if self.doubts else "editor-review-compare"))
        set_role(self.verdict, "warn" if self.doubts else "")
        self.list.set_remarks([("warn", phrase(f"editor-doubt-{kind}", count=len(at))) for kind, at in self.doubts])
        self.list.setVisible(bool(self.doubts))
        self._names.setVisible(bool(self._document.draft.atlas.places))
        self._keep.setEnabled(count > 0)

    def _point_out(self, item: QListWidgetItem) -> None:
        self.pointed = self.doubts[self.list.row(item)]
        self.changed.emit()


class Review(Marking):
    name, drags, stands_alone = "review", False, True
    cursor = Qt.CursorShape.PointingHandCursor

    def __init__(self, document: Document, canvas: MapCanvas, panel: ReviewPanel) -> None:
        super().__init__(document, canvas)
        self._panel, self._paths = panel, dict[int, QPainterPath]()
        self._painted: tuple[QPixmap, QTransform] | None = None
        panel.changed.connect(self._repaint)

    def click(self, position: QPointF) -> None:
        reading = self._panel.reading
        if reading and (field := reading.survey.field_at(self.point(position))):
            self._panel.show_reading(reading.turned(field, self.takes_colour()))

    def paint(self, painter: QPainter) -> None:
        if not (reading := self._panel.reading):
            return
        if not self._painted or (self._painted[1] != self.canvas.view and not self.canvas.moving):
            self._painted = self._rendered(reading), QTransform(self.canvas.view)
        self.canvas.blit(painter, *self._painted)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for doubt in [self._panel.pointed] if self._panel.pointed else self._panel.doubts:
            for colour, width in (("white", 5), (DOUBT_COLOUR, 2.5)):
                painter.setPen(pen(QColor(colour), width))
                for spot in doubt.spots:
                    painter.drawEllipse(self.canvas.to_screen(spot), RING_PIXELS, RING_PIXELS)

    def _repaint(self) -> None:
        self._painted = None
        if self._panel.reading is None:
            self._paths = {}
        self.canvas.update()

    def _rendered(self, reading: Reading) -> QPixmap:
        """Each region in a colour of its own, so that two that ran together, or one cut in two, can be seen."""
        self._paths = self._paths or {field: outline(rings_of(area)) for field, area in reading.survey.areas.items()}
        density, view = self.canvas.devicePixelRatioF(), self.canvas.view
        picture = QPixmap(self.canvas.size() * density)
        picture.setDevicePixelRatio(density)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(QColor("#40202a"), 1))
            for field, path in self._paths.items():
                tint = QColor.fromHsvF((field * 0.618 % 1 * 0.48 + 0.9) % 1, 0.65, 0.95, 0.5)
                painter.setBrush(QColor(30, 110, 200, 130) if reading.water[field] else tint)
                painter.drawPath(view.map(path))
        return picture
