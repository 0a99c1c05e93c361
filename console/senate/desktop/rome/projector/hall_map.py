"""The hall's map: it keeps to where play is, in large letters."""

from collections.abc import Collection

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QMouseEvent, QPainter, QRegion

from senate.desktop.kit.ui import Ui
from senate.desktop.maps.ground import pen
from senate.desktop.maps.link_signs import CROSS_RADIUS
from senate.desktop.rome.map.picture import RomeMap
from senate.desktop.rome.map.pieces import Piece, Style
from senate.desktop.rome.map.signs import Sign, counter_rows
from senate.desktop.rome.projector.berths import Berths, leader
from senate.desktop.rome.projector.focus import in_focus
from senate.desktop.rome.projector.lettering import Card, lettered
from senate.rome.state import Game

MARGIN = 0.09
"""Round the centres of the provinces in play, as a share of their span."""
LENGTH_CLEAR = 9


class HallMap(RomeMap):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._in_play: QRectF | None = None
        self._lettered: list[Card] = []
        self._lettered_for: tuple[object, ...] | None = None

    @property
    def following(self) -> bool:
        """Until the organiser moves the map or asks for the whole of it."""
        return self._framed is self._in_play

    @property
    def style_of_pieces(self) -> Style:
        return Style(self.ui.theme, self.scale, self.devicePixelRatioF())

    def show_game(self, game: Game, overlay_kind: str | None = None, selected: Collection[str] = ()) -> None:
        following = self.following
        super().show_game(game, overlay_kind, selected)
        self._lettered_for = None
        # The same rectangle is kept while it holds, since that is how `following` knows it.
        if (area := self._around(game)) != self._in_play:
            self._in_play = area
        if following and not self.following:
            self.follow()

    def follow(self) -> None:
        if self._in_play is not None:
            self._frame(self._in_play)

    def switch_view(self) -> None:
        self.fit() if self.following else self.follow()

    def named(self) -> list[str]:
        """The provinces whose names have found room."""
        return [sign.province for sign, _ in self._on_screen()]

    def leaders(self) -> dict[str, QLineF]:
        """The line to each name that found no room in its own province."""
        placed = zip(self._on_screen(), self._lettered, strict=True)
        return {
            sign.province: leader(self.position_of(sign.province), sign.parts[0].box.translated(at))
            for (sign, at), card in placed
            if card.tied
        }

    def paint_remarks(self, painter: QPainter) -> None:
        """The lines go on top, so that none seems to end at the key or at a card that it only passes."""
        super().paint_remarks(painter)
        lines = self.leaders()
        for sign, at in self._on_screen():
            if line := lines.get(sign.province):
                beside = QRegion(self.rect())
                for part in sign.parts:
                    beside -= QRegion(part.box.translated(at).toRect())
                painter.setClipRegion(beside)
                self._paint_line(painter, line)
        painter.setClipping(False)

    def _paint_line(self, painter: QPainter, line: QLineF) -> None:
        for role, width in (("panel", 3.4), ("ink", 1.6)):
            painter.setPen(pen(self.ui.theme.colour(role), width * self.scale))
            painter.setBrush(self.ui.theme.colour(role))
            painter.drawLine(line)
            painter.drawEllipse(line.p1(), 1.8 * self.scale, 1.8 * self.scale)

    def _paint_leader(self, painter: QPainter, sign: Sign, centre: QPointF) -> None:
        """The hall has bolder lines of its own."""

    def route_lengths(self) -> list[tuple[Piece, QPointF]]:
        """Those that stand well clear of every card, where none can be taken for a level."""
        clear = LENGTH_CLEAR * self.scale
        cards = [
            part.box.translated(at).adjusted(-clear, -clear, clear, clear)
            for sign, at in self._on_screen()
            for part in sign.parts
        ]
        return [(token, at) for token, at in self._all_route_lengths() if not any(card.contains(at) for card in cards)]

    def remark(self) -> str:
        """Nothing that is meant for the organiser."""
        return ""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.switch_view()

    def _around(self, game: Game) -> QRectF:
        """By centres, not outlines: one vast desert must not shrink all the rest."""
        points = [game.atlas.places[key].position for key in in_focus(game)]
        if not points:
            return QRectF(self.shapes.extent)
        xs, ys = zip(*points, strict=True)
        area = QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys)))
        pad = max(area.width(), area.height(), self.shapes.extent.width() / 2) * MARGIN
        return area.adjusted(-pad, -pad, pad, pad)

    def _kept_clear(self) -> list[QRectF]:
        """The key, and the signs of closed and added borders."""
        reach = QPointF(CROSS_RADIUS, CROSS_RADIUS) * self.scale
        centres = map(self.to_screen, self.shapes.links.in_sight)
        key = self.key()
        return [*(QRectF(at - reach, at + reach) for at in centres), *(key[1:] if key else ())]

    def _spots_in_sight(self, game: Game) -> dict[str, QPointF]:
        """A line to a spot under the key would seem to point at the key. Troops there are shown all the same."""
        screen, covered = QRectF(self.rect()), shown[1] if (shown := self.key()) else QRectF()
        spots = {key: at for key in game.provinces if screen.contains(at := self.position_of(key))}
        return {key: at for key, at in spots.items() if key in game.garrisons or not covered.contains(at)}

    def _province_at(self, position: QPointF) -> str:
        return self.shapes.place_at(self.to_map(position)) or ""

    def _on_screen(self) -> list[tuple[Sign, QPointF]]:
        if self.game is None:
            return []
        game, style = self.game, self.style_of_pieces
        basis = (self.view, self.size(), style)
        if self._lettered_for is None or (basis != self._lettered_for and not self.moving):
            self._lettered_for = basis
            spots = self._spots_in_sight(game)
            room = {key: self.shapes.boxes[key].width() * self.view.m11() * 0.8 for key in game.garrisons}
            counters = counter_rows(game, room, (), style)
            berths = Berths(QSizeF(self.size()), style.scale, spots, self._province_at)
            berths.keep_clear(self._kept_clear())
            self._lettered = lettered(game, spots, counters, self.overlay.badges, berths, self.ui.words, style)
        return [(sign, QPointF((self.position_of(sign.province) + by).toPoint())) for sign, by, _ in self._lettered]
