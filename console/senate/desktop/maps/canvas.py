"""A map that pans and zooms. The ground is painted once and moved as a picture, then sharpened when the hand rests."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from senate.desktop.kit.ui import Ui
from senate.desktop.maps.ground import Fill, Ground, pen
from senate.desktop.maps.link_signs import key_picture
from senate.desktop.maps.shapes import Shapes
from senate.kernel.atlas import Atlas, Point

SHARPEN_AFTER_MS = 140
ZOOM_STEP = 1.25
NEAREST, FARTHEST = 60.0, 0.6
OVERVIEW_PIXELS = 1400
SQUEEZE = 220
KEYED_FROM = 560
"""A narrower map is a preview, whose key only explains what outlines would tell wrongly."""
_ARROWS = {Qt.Key.Key_Left: (1, 0), Qt.Key.Key_Right: (-1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}


class MapCanvas(QWidget):
    """A subclass draws its pieces in `paint_marks`, and takes a drag for itself through `grab_at`."""

    hovered = Signal(str)
    """The place under the pointer, or "" for none; likewise `clicked`."""
    clicked = Signal(str)
    scale = 1.0
    """Enlarges the lettering and the signs, as for a projector."""
    shows_hidden_picture = False

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self.ui = ui
        self.shapes = Shapes(Atlas({}))
        self.view = QTransform()
        self.under_pointer = ""
        self._fills: Mapping[str, Fill] = {}
        self._framed: QRectF | None = None
        """What to keep in view as the widget resizes, until the user moves the map."""
        self._sharp: tuple[QPixmap, QTransform] | None = None
        self._overview: tuple[QPixmap, QTransform] | None = None
        self._settled = self.size()
        self._press: QPointF | None = None
        self._grabbed = self._dragging = False
        self._resting = QTimer(self, singleShot=True, interval=SHARPEN_AFTER_MS)
        self._resting.timeout.connect(self._sharpen)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(200, 150)
        ui.restyled.connect(self._repaint_ground)

    @property
    def moving(self) -> bool:
        return self._resting.isActive()

    def set_atlas(self, atlas: Atlas) -> None:
        if atlas is not self.shapes.atlas:
            first = not self.shapes.atlas.places and not self.shapes.atlas.picture
            self.shapes = Shapes(atlas, self.shapes, with_hidden=self.shows_hidden_picture)
            self._repaint_ground()
            if first:
                self.fit()

    def set_fills(self, fills: Mapping[str, Fill]) -> None:
        """Repaints only round the places whose fill has changed."""
        old, self._fills = self._fills, dict(fills)
        if changed := [key for key in self.shapes.paths if old.get(key) != fills.get(key)]:
            for picture, view in filter(None, (self._sharp, self._overview)):
                area = view.mapRect(self.shapes.around(changed)).toAlignedRect().adjusted(-3, -3, 3, 3)
                with QPainter(picture) as painter:
                    whole = QRectF(QPointF(), picture.deviceIndependentSize())
                    self._ground().paint(painter, QRectF(area).intersected(whole), view)
            self.update()

    def to_screen(self, point: Point) -> QPointF:
        return self.view.map(QPointF(*point))

    def to_map(self, position: QPointF) -> QPointF:
        return self.view.inverted()[0].map(position)

    def position_of(self, place: str) -> QPointF:
        return self.to_screen(self.shapes.atlas.places[place].position)

    def place_at(self, position: QPointF) -> str:
        return self.shapes.place_at(self.to_map(position)) or ""

    def fit(self) -> None:
        self._frame(self.shapes.extent)

    def show_places(self, places: Iterable[str], margin: float = 0.25) -> None:
        area = self.shapes.around(places)
        pad = max(area.width(), area.height(), self.shapes.extent.width() / 12) * margin
        self._frame(area.adjusted(-pad, -pad, pad, pad) if area.isValid() else self.shapes.extent)

    def reveal(self, place: str) -> None:
        """Pans only if the place is out of sight."""
        if not QRectF(self.rect()).adjusted(30, 30, -30, -30).contains(self.position_of(place)):
            self.pan_by(QRectF(self.rect()).center() - self.position_of(place))

    def pan_by(self, offset: QPointF) -> None:
        self._move(self.view * QTransform.fromTranslate(offset.x(), offset.y()))

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        whole = _fitting(self.shapes.extent, QSizeF(self.size())).m11()
        factor = min(max(self.view.m11() * factor, whole * FARTHEST), whole * NEAREST) / self.view.m11()
        x, y = (centre := around or QRectF(self.rect()).center()).x(), centre.y()
        self._move(self.view * QTransform().translate(x, y).scale(factor, factor).translate(-x, -y))

    def highlight(
        self, painter: QPainter, place: str, edge: QColor | None, wash: QColor | None = None, width: float = 2
    ) -> None:
        painter.save()
        painter.setTransform(self.view, combine=True)
        painter.setPen(pen(edge, width) if edge else Qt.PenStyle.NoPen)
        painter.setBrush(wash or Qt.BrushStyle.NoBrush)
        painter.drawPath(self.shapes.paths[place])
        painter.restore()

    def blit(self, painter: QPainter, picture: QPixmap, view: QTransform) -> None:
        if view != self.view:
            painter.setTransform(view.inverted()[0] * self.view)
        painter.drawPixmap(0, 0, picture)
        painter.resetTransform()

    def paint_marks(self, painter: QPainter) -> None:
        """Draws over the ground, in screen pixels, on every frame."""

    def key(self) -> tuple[QPixmap, QRectF] | None:
        """What the lines between places mean, and where that is shown."""
        links = self.shapes.links
        if not links.kinds or (self.width() < KEYED_FROM and not links.barriers and not links.bridges):
            return None
        entries = tuple((kind, self.ui.words(f"map-key-{kind}")) for kind in links.kinds)
        picture = key_picture(entries, self.ui.theme, self.scale, self.devicePixelRatioF())
        box = QRectF(QPointF(), picture.deviceIndependentSize())
        box.moveBottomRight(QRectF(self.rect()).bottomRight())
        return picture, box

    def paint_remarks(self, painter: QPainter) -> None:
        if key := self.key():
            painter.drawPixmap(key[1].topLeft(), key[0])
        if remark := self.remark():
            painter.setFont(self.font())
            area, wrapped = QRectF(self.rect()).adjusted(8, 4, -8, 0), Qt.TextFlag.TextWordWrap
            height = painter.boundingRect(area, wrapped, remark).height()
            painter.fillRect(QRectF(0, 0, self.width(), height + 8), self.ui.theme.colour("panel", 225))
            painter.setPen(self.ui.theme.colour("ink"))
            painter.drawText(area, wrapped, remark)

    def remark(self) -> str:
        fault = self.shapes.picture_fault
        return self.ui.say(fault) if fault else ""

    def grab_at(self, event: QMouseEvent) -> bool:
        """A left press. True sends the drag to `drag_to` and `drop_at`, instead of panning and `clicked`."""
        return False

    def drag_to(self, event: QMouseEvent) -> None:
        pass

    def drop_at(self, event: QMouseEvent, dragged: bool) -> None:
        pass

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._sharp is None or self._sharp[0].devicePixelRatio() != self.devicePixelRatioF():
            self._sharp = self._rendered(QSizeF(self.size()), self.view, self.devicePixelRatioF())
        with QPainter(self) as painter:
            picture, view = self._sharp
            covered = (view.inverted()[0] * self.view).mapRect(QRectF(QPointF(), picture.deviceIndependentSize()))
            if not covered.adjusted(-1, -1, 1, 1).contains(QRectF(self.rect())):
                painter.fillRect(self.rect(), self.ui.theme.colour("window" if self.shapes.picture else "sea"))
                self.blit(painter, *self._whole_map())
            self.blit(painter, picture, view)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_marks(painter)
            self.paint_remarks(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # A notice that comes and goes below the map must not shift it under the pointer.
        squeezed = self.width() == self._settled.width() and 0 <= self._settled.height() - self.height() < SQUEEZE
        if squeezed and self._sharp and self._sharp[0].deviceIndependentSize().height() >= self.height():
            return
        if self._framed is not None and not (squeezed and self._sharp):
            self.view = _fitting(self._framed, QSizeF(self.size()))
        self._settled, self._sharp = self.size(), None

    def hideEvent(self, event: QHideEvent) -> None:
        """The pictures take megabytes, and a frame to paint again."""
        self._sharp = self._overview = None

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _ARROWS:
            self.pan_by(QPointF(*_ARROWS[key]) * 60)
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoom_by(1 / ZOOM_STEP if key == Qt.Key.Key_Minus else ZOOM_STEP)
        elif key == Qt.Key.Key_Home:
            self.fit()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press, self._dragging = event.position(), False
        self._grabbed = event.button() == Qt.MouseButton.LeftButton and self.grab_at(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press is not None:
            travelled = event.position() - self._press
            self._dragging = self._dragging or travelled.manhattanLength() >= QApplication.startDragDistance()
            if self._grabbed:
                self.drag_to(event)
            elif self._dragging:
                self._press = event.position()
                self.pan_by(travelled)
                return
        self.point_at(self.place_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._press = self._press, None
        if pressed is not None and self._grabbed:
            self.drop_at(event, self._dragging)
        elif pressed is not None and not self._dragging and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(self.place_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at("")

    def point_at(self, place: str) -> None:
        if place != self.under_pointer:
            self.under_pointer = place
            self.hovered.emit(place)
            self.update()

    def _frame(self, area: QRectF) -> None:
        self._framed, self.view = area, _fitting(area, QSizeF(self.size()))
        self._sharpen()

    def _move(self, view: QTransform) -> None:
        # The map can't be dragged wholly out of sight.
        middle, seen = QRectF(self.rect()).center(), view.mapRect(self.shapes.extent)
        dx = max(middle.x() - seen.right(), 0) + min(middle.x() - seen.left(), 0)
        dy = max(middle.y() - seen.bottom(), 0) + min(middle.y() - seen.top(), 0)
        self._framed, self.view = None, view * QTransform.fromTranslate(dx, dy)
        self._resting.start()
        self.update()

    def _sharpen(self) -> None:
        self._sharp = None
        self.update()

    def _repaint_ground(self) -> None:
        self._overview = None
        self._sharpen()

    def _ground(self) -> Ground:
        return Ground(self.shapes, self._fills, self.ui.theme, self.ui.words, self.scale)

    def _whole_map(self) -> tuple[QPixmap, QTransform]:
        if self._overview is None:
            pad = self.shapes.extent.width() / 6
            area = self.shapes.extent.adjusted(-pad, -pad, pad, pad)
            size = area.size().scaled(OVERVIEW_PIXELS, OVERVIEW_PIXELS, Qt.AspectRatioMode.KeepAspectRatio)
            self._overview = self._rendered(size, _fitting(area, size), 1.0)
        return self._overview

    def _rendered(self, size: QSizeF, view: QTransform, density: float) -> tuple[QPixmap, QTransform]:
        picture = QPixmap((size * density).toSize())
        picture.setDevicePixelRatio(density)
        picture.fill(self.ui.theme.colour("sea"))
        with QPainter(picture) as painter:
            self._ground().paint(painter, QRectF(QPointF(), size), view)
        return picture, QTransform(view)


def _fitting(area: QRectF, size: QSizeF) -> QTransform:
    scale = max(min((size.width() - 40) / area.width(), (size.height() - 12) / area.height()), 1e-9)
    view = QTransform().translate(size.width() / 2, size.height() / 2).scale(scale, scale)
    return view.translate(-area.center().x(), -area.center().y())
