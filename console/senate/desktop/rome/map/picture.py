"""A position on the map: owners, roads, signs and lit provinces. It only shows; pages add what a click does."""

from collections.abc import Collection

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from senate.desktop.kit.ui import Ui
from senate.desktop.maps.canvas import MapCanvas
from senate.desktop.maps.ground import pen
from senate.desktop.rome.map import pieces
from senate.desktop.rome.map.overlays import Overlay, overlay
from senate.desktop.rome.map.signs import Sign, counter_rows, name_plates, offsets
from senate.reports.maps.stacks import roads
from senate.rome.state import Game

ROOM_FOR_A_SIGN = 5500
"""Square pixels of map for each province, sea included."""
LEADER_FROM = 16
"""A name moved further than this, in pixels, gets a line back to its province."""


class RomeMap(MapCanvas):
    def __init__(self, ui: Ui, scale: float = 1.0) -> None:
        """`scale` enlarges the lettering and counters, as for a projector."""
        super().__init__(ui)
        self.game: Game | None = None
        self.overlay = Overlay({}, {}, ())
        self.scale = scale
        self.lit: Collection[str] = ()
        self.focus: str | None = None
        self._overlay_kind = "ownership"
        self._selected: Collection[str] = ()
        self._signs: list[Sign] | None = None
        self._signs_of: object = None
        self._placed: list[tuple[Sign, QPointF, QPointF]] = []
        self._placed_at: float | None = None
        self._roads: list[QLineF] = []
        ui.restyled.connect(self._restyle)

    @property
    def style_of_pieces(self) -> pieces.Style:
        zoom = self.view.m11() * self.shapes.extent.width() / max(self.width(), 1)
        return pieces.Style(self.ui.theme, self.scale * (1.25 if zoom > 1.9 else 1), self.devicePixelRatioF())

    def show_game(self, game: Game, overlay_kind: str | None = None, selected: Collection[str] = ()) -> None:
        """`selected` are the units to ring in gold."""
        self.game, self._selected, self._overlay_kind = game, selected, overlay_kind or self._overlay_kind
        self.overlay = overlay(game, self._overlay_kind, self.ui.theme)
        self.set_atlas(game.atlas)
        self.set_fills(self.overlay.fills)
        self._roads = [QLineF(*one, *other) for one, other in roads(game)]
        # Most entries are payments and votes, which move no sign.
        board = (game.atlas, game.provinces, game.units, game.factions, game.battles, self.overlay.badges)
        if (signs_of := (board, set(selected), self.ui.words, self.style_of_pieces)) != self._signs_of:
            self._signs, self._signs_of = None, signs_of
        self.update()

    def show_home(self, margin: float = 0.17) -> None:
        """Frames Rome's home provinces, where names crowd most; the whole map if there are none."""
        provinces = self.game.provinces if self.game else {}
        self.show_places([key for key, land in provinces.items() if land.home], margin)

    def light(self, provinces: Collection[str], focus: str | None = None) -> None:
        """Dims all but some provinces, and outlines one."""
        self.lit, self.focus = provinces, focus
        self.update()

    def units_at(self, position: QPointF) -> tuple[str, ...]:
        for sign, centre in self._on_screen():
            for part in sign.parts:
                if part.units and part.box.translated(centre).contains(position):
                    return part.units
        return ()

    def counter_of(self, unit: str) -> QPointF:
        """Where a unit's counter is on the screen."""
        placed = self._on_screen()
        return next(part.box.center() + at for sign, at in placed for part in sign.parts if unit in part.units)

    def sign_of(self, province: str) -> QPointF:
        """Where a province's name is on the screen."""
        named = (at for sign, at in self._on_screen() if sign.province == province and not sign.counters)
        return next(named, self.position_of(province))

    def place_at(self, position: QPointF) -> str:
        """A sign stands for its province, wherever it had to go."""
        for sign, centre in self._on_screen():
            if any(part.box.contains(position - centre) for part in sign.parts):
                return sign.province
        return super().place_at(position)

    def paint_marks(self, painter: QPainter) -> None:
        if self.game is None:
            return
        self._paint_light(painter)
        self._paint_roads(painter)
        for token, centre in self.route_lengths():
            stamp(painter, token, centre)
        self.paint_under_signs(painter)
        shown = self._on_screen()
        painter.setPen(pen(self.ui.theme.colour("ink", 190), self.scale**2))
        painter.setBrush(self.ui.theme.colour("ink"))
        for sign, centre in shown:
            self._paint_leader(painter, sign, centre)
        for sign, centre in reversed(shown):
            for part in sign.parts:
                painter.drawPixmap(part.box.topLeft() + centre, part.piece.picture)

    def paint_under_signs(self, painter: QPainter) -> None:
        pass

    def route_lengths(self) -> list[tuple[pieces.Piece, QPointF]]:
        return self._all_route_lengths() if self._is_roomy() else []

    def _all_route_lengths(self) -> list[tuple[pieces.Piece, QPointF]]:
        style = self.style_of_pieces
        return [
            (pieces.token("", str(route.length), "sea_ink", "shallows", style), self.to_screen(route.middle))
            for route in self.shapes.links.routes
        ]

    def _is_roomy(self) -> bool:
        extent = self.view.mapRect(self.shapes.extent)
        return extent.width() * extent.height() > len(self.shapes.paths) * ROOM_FOR_A_SIGN * self.scale**2

    def _restyle(self) -> None:
        if self.game:
            self.show_game(self.game, selected=self._selected)

    def _on_screen(self) -> list[tuple[Sign, QPointF]]:
        if self.game is None:
            return []
        if self._signs is None or (self._placed_at != self.view.m11() and not self.moving):
            style, places = self.style_of_pieces, self.game.atlas.places
            self._placed_at = zoom = self.view.m11()
            room = {key: self.shapes.boxes[key].width() * zoom * 0.8 for key in self.game.garrisons}
            self._signs = counter_rows(self.game, room, self._selected, style)
            self._signs += name_plates(self.game, self.overlay.badges, self.ui.words, style)
            needs = tuple((*places[s.province].position, s.drop, s.width, s.height, s.counters) for s in self._signs)
            found = offsets(needs, zoom, style.scale, self._is_roomy(), self.shapes.links.in_sight)
            self._placed = [
                (sign, QPointF(*places[sign.province].position), QPointF(*offset))
                for sign, offset in zip(self._signs, found, strict=True)
                if offset
            ]
        visible = QRectF(self.rect()).adjusted(-80, -60, 80, 60)
        centres = ((sign, QPointF((self.view.map(anchor) + offset).toPoint())) for sign, anchor, offset in self._placed)
        return [(sign, centre) for sign, centre in centres if visible.contains(centre)]

    def _paint_light(self, painter: QPainter) -> None:
        theme = self.ui.theme
        lit = [key for key in self.lit if key in self.shapes.paths]
        if lit:
            painter.fillRect(self.rect(), QColor(20, 16, 12, 60))
        for key in lit:
            self.highlight(painter, key, theme.colour("#fff6d8"), theme.colour("#ffe9a8", 105), 1)
        if self.under_pointer in self.shapes.paths:
            self.highlight(painter, self.under_pointer, None, QColor(255, 255, 255, 55))
        if self.focus in self.shapes.paths:
            self.highlight(painter, str(self.focus), theme.colour("gold"), width=2.5)

    def _paint_roads(self, painter: QPainter) -> None:
        lines = [self.view.map(road) for road in self._roads]
        for colour, width in ((self.ui.theme.colour("coast", 170), 3.6), (QColor("#f3e3b8"), 1.8)):
            painter.setPen(pen(colour, width * self.scale))
            painter.drawLines(lines)

    def _paint_leader(self, painter: QPainter, sign: Sign, centre: QPointF) -> None:
        anchor, plate = self.position_of(sign.province), sign.parts[0].box.translated(centre)
        strayed = (anchor + QPointF(0, sign.drop) - centre).manhattanLength() > LEADER_FROM * self.scale
        if strayed and not sign.counters and not plate.contains(anchor):
            x, y = min(max(anchor.x(), plate.left()), plate.right()), min(max(anchor.y(), plate.top()), plate.bottom())
            painter.drawLine(anchor, QPointF(x, y if x == anchor.x() else plate.top() + 8 * self.scale))
            painter.drawEllipse(anchor, 1.6 * self.scale, 1.6 * self.scale)


def stamp(painter: QPainter, piece: pieces.Piece, centre: QPointF) -> None:
    size = piece.size
    painter.drawPixmap((centre - QPointF(size.width() / 2, size.height() / 2)).toPoint(), piece.picture)
