"""Names to be read across a hall. They never shrink: those that matter less give way instead."""

from collections.abc import Mapping
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath, QPen

from senate.desktop.kit.theme import font
from senate.desktop.maps.placement import Placement
from senate.desktop.rome.map import pieces
from senate.desktop.rome.map.overlays import Badge
from senate.desktop.rome.map.pieces import Piece, Style
from senate.desktop.rome.map.signs import Part, Sign
from senate.desktop.rome.projector.theatre import by_importance
from senate.language import Words
from senate.rome.state import Game

# In pixels, before the style's scale.
NAME_PIXELS, NAME_HEIGHT, LONGEST_NAME = 15, 16, 130
NEAR, FAR = 14, 47
"""How far the name of an empty province may move, and that of one with units."""
BADGES_TOP, BADGES_HEIGHT = 15, 13
"""Where a plate has its badges."""
MARGIN = 300


def lettered(
    game: Game,
    spots: Mapping[str, QPointF],
    counters: list[Sign],
    badges: Mapping[str, tuple[Badge, ...]],
    screen: QSizeF,
    words: Words,
    style: Style,
) -> list[tuple[Sign, QPointF]]:
    """Each sign and its offset from its province's spot on the screen. Counters go first, and badges last."""
    scale, placement = style.scale, _within(screen / style.scale)

    def room(key: str, offset: QPointF, size: QSizeF, reach: float) -> QPointF | None:
        at = (spots[key] + offset) / scale
        found = placement.find(at.x(), at.y(), size.width() / scale, size.height() / scale - 2, reach)
        return offset + QPointF(*found) * scale if found else None

    signs = []
    for row in (row for row in counters if row.province in spots):
        offset = room(row.province, QPointF(0, row.drop), QSizeF(row.width, row.height), NEAR)
        signs.append((row, QPointF(0, row.drop) if offset is None else offset))
    for key in (key for key in by_importance(game) if key in spots):
        name = name_plate(words.say(game.province_name(key)), key in game.battles, style)
        drop, reach = (name.size.height() / 2 + 3 * scale, FAR) if key in game.garrisons else (0, NEAR)
        if (offset := room(key, QPointF(0, drop), name.size, reach)) is not None:
            signs.append((Sign(key, (_part(name, 0),), drop, name.size.width(), name.size.height(), False), offset))
    for place, (sign, offset) in enumerate(signs):
        if not sign.counters and (marks := badges.get(sign.province)):
            plate, below = pieces.plate("", marks, False, style), (sign.height + BADGES_HEIGHT * scale) / 2
            size = QSizeF(plate.size.width(), BADGES_HEIGHT * scale)
            if room(sign.province, offset + QPointF(0, below), size, 0) is not None:
                parts = (*sign.parts, _part(plate, below - BADGES_TOP * scale / 2))
                signs[place] = Sign(sign.province, parts, sign.drop, sign.width, sign.height, False), offset
    return signs


@lru_cache(maxsize=512)
def name_plate(name: str, battle: bool, style: Style) -> Piece:
    face = font(NAME_PIXELS, bold=True)
    name = QFontMetricsF(face).elidedText(name, Qt.TextElideMode.ElideRight, LONGEST_NAME)

    def draw(painter: QPainter) -> None:
        letters = QPainterPath()
        letters.addText(QPointF(2, 12), face, name)
        halo = QPen(style.theme.colour("#2a2420" if battle else "panel"), 3)
        halo.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(letters, halo)
        painter.fillPath(letters, style.theme.colour("#ffd24a" if battle else "ink"))

    return Piece(QSizeF(QFontMetricsF(face).horizontalAdvance(name) + 4, NAME_HEIGHT), style, draw)


def _part(piece: Piece, below: float) -> Part:
    corner = QPointF(round(-piece.size.width() / 2), round(below - piece.size.height() / 2))
    return Part(QRectF(corner, piece.size), piece)


def _within(screen: QSizeF) -> Placement:
    """With all round the screen taken, so that no name is cut by its edge."""
    placement, width, height = Placement(), screen.width(), screen.height()
    placement.take((-MARGIN, -MARGIN, 0, height + MARGIN))
    placement.take((width, -MARGIN, width + MARGIN, height + MARGIN))
    placement.take((0, -MARGIN, width, 0))
    placement.take((0, height, width, height + MARGIN))
    return placement
