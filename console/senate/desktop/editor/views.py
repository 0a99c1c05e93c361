"""The map as the editor shows it: as in play, with the mouse handed to the current tool."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QMouseEvent, QPainter, QResizeEvent

from senate.desktop.editor.document import Document
from senate.desktop.editor.paint_tools import BoardBrush
from senate.desktop.editor.tool import Tool
from senate.desktop.kit.icons import draw_icon
from senate.desktop.kit.theme import font, mixed
from senate.desktop.maps.canvas import SQUEEZE, MapCanvas
from senate.desktop.maps.ground import Fill
from senate.desktop.maps.shapes import outline
from senate.desktop.rome.map.picture import RomeMap
from senate.forum.board import Board
from senate.scenario.editing import forum
from senate.scenario.editing.places import unnamed

FEATURE_ICONS: Mapping[forum.Feature, str] = {"city": "city", "town": "home", "factory": "factory", "port": "anchor"}
OUTLINE_OVER_PICTURE = {"light": "#a3195b", "dark": "#ff8fc0"}
"""Unlike any pencil, so that our borders can be told from the picture's own."""
MOST_OUTLINED = 200
BLANK_SHEET = QRectF(0, 0, 1600, 1100)
LABELLED_FROM = 30
"""Cells at least this many pixels apart show their names."""


class EditedMap(MapCanvas):
    shows_hidden_picture = True

    def __init__(self, document: Document) -> None:
        super().__init__(document.ui)
        self.document = document
        self.tool = Tool(document, self)
        document.changed.connect(self.refresh)
        document.sought.connect(lambda place: self.show_places([place], margin=1.5))
        document.renewed.connect(self.fit)
        self.clicked.connect(lambda: self.tool.click(self.tool.pointer))

    def use(self, tool: Tool) -> None:
        self.tool = tool
        self.setCursor(tool.cursor)
        self.refresh()

    def refresh(self) -> None:
        """The view stays still while places are clicked in, or the next click would land somewhere else."""
        self.update()
        draft, shown = self.document.draft, self.shapes.atlas
        if draft.atlas is shown:
            return
        self.set_atlas(draft.atlas)
        if not draft.atlas.picture and (draft.loose or not draft.atlas.places):
            self.shapes.extent = self.shapes.extent.united(BLANK_SHEET)
        is_first = not shown.places and not shown.picture
        was, now = (atlas.picture and atlas.picture.data for atlas in (shown, draft.atlas))
        if is_first or now is not was or len(draft.atlas.places) > len(shown.places) + 1:
            self.fit()

    def grab_at(self, event: QMouseEvent) -> bool:
        return self.tool.begin(event.position())

    def drag_to(self, event: QMouseEvent) -> None:
        self.tool.extend(event.position())
        self.update()

    def drop_at(self, event: QMouseEvent, dragged: bool) -> None:
        self.tool.end(event.position(), dragged)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self.tool.follows_pointer:
            self.tool.pointer = event.position()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.tool.pointer = event.position()
        super().mouseReleaseEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """An edit withdraws the notice under the map, and the next click must still land where it was aimed."""
        view, grown = self.view, event.size() - event.oldSize()
        super().resizeEvent(event)
        if grown.width() == 0 and 0 < grown.height() < SQUEEZE:
            self.view = view

    def paint_marks(self, painter: QPainter) -> None:
        if self.tool.stands_alone:
            self.tool.paint(painter)
            return
        if water := self.document.draft.water:
            # A tint alone is lost on a sea that is blue already.
            marked = self.view.map(outline(water))
            painter.fillPath(marked, self.ui.theme.colour("#2f7fc0", 60))
            painter.fillPath(marked, QBrush(self.ui.theme.colour("#0b3a66", 110), Qt.BrushStyle.BDiagPattern))
        if self.shapes.picture and len(self.shapes.paths) <= MOST_OUTLINED:
            for key in self.shapes.paths:
                self.highlight(painter, key, QColor(OUTLINE_OVER_PICTURE[self.ui.theme.name]), width=1)
        if self.document.selected in self.shapes.paths:
            gold = self.ui.theme.colour("gold")
            self.highlight(painter, self.document.selected, gold, QColor(255, 240, 190, 70), 2.5)
        super().paint_marks(painter)
        self._uncover_selected(painter)
        self.paint_cells(painter)
        self.tool.paint(painter)

    def paint_cells(self, painter: QPainter) -> None:
        pass

    def _uncover_selected(self, painter: QPainter) -> None:
        """While a province is being named, its name on the picture must not lie under our number."""
        draft, key, image = self.document.draft, self.document.selected, self.shapes.picture
        if not image or not draft.atlas.picture or not draft.is_rome or self.hasFocus() or key not in self.shapes.paths:
            return
        if key in unnamed(draft, self.ui.words("editor-province")):
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setClipPath(self.view.map(self.shapes.paths[key]))
            painter.drawImage(self.view.mapRect(QRectF(0, 0, *draft.atlas.picture.size)), image)
            painter.restore()
            self.highlight(painter, key, self.ui.theme.colour("gold"), QColor(255, 240, 190, 70), 2.5)


class EditedRomeMap(EditedMap, RomeMap):
    def refresh(self) -> None:
        super().refresh()
        if self.game is not self.document.subject:
            self.show_game(self.document.subject)


class EditedBoard(EditedMap):
    """Coloured by the kind of group that is being painted, else by region."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.ui.restyled.connect(self.refresh)

    def refresh(self) -> None:
        super().refresh()
        grouping = self.tool.grouping if isinstance(self.tool, BoardBrush) else "regions"
        fills: dict[str, Fill] = {}
        for number, (key, group) in enumerate(forum.groups(self.document.subject, grouping).items()):
            colour = mixed(QColor.fromHsvF(number * 0.618 % 1, 0.6, 0.8), self.ui.theme.colour("land"), 0.55)
            fills |= dict.fromkeys(forum.members(group), Fill(colour.name(), realm=key))
        self.set_fills(fills)

    def paint_cells(self, painter: QPainter) -> None:
        board: Board = self.document.subject
        ink, seen = self.ui.theme.colour("ink"), QRectF(self.rect()).adjusted(-30, -30, 30, 30)
        if self.under_pointer in self.shapes.paths:
            self.highlight(painter, self.under_pointer, None, QColor(255, 255, 255, 70))
        labelled = board.stride * self.view.m11() >= LABELLED_FROM or len(board.atlas.places) < 100
        featured = dict.fromkeys((*board.cities, *board.factories, *board.ports))
        side = 14 if labelled else 10
        painter.setFont(font(11))
        painter.setPen(ink)
        for cell in self.shapes.near(self.view.inverted()[0].mapRect(seen)) if labelled else featured:
            at = self.position_of(cell)
            features = FEATURE_ICONS.items() if cell in featured else ()
            marks = [icon for kind, icon in features if forum.has_feature(board, kind, cell)]
            for number, icon in enumerate(marks):
                corner = at + QPointF((number - len(marks) / 2) * side, -side if labelled else -side / 2)
                draw_icon(painter, icon, QRectF(corner.x(), corner.y(), side, side), ink)
            if labelled and seen.contains(at):
                box = QRectF(-60, 0 if marks else -8, 120, 16).translated(at)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.ui.say(board.atlas.names[cell]))
