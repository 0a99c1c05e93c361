"""Names to be read across a hall. They never shrink: those that matter less give way instead.

A province's name, marks and counters are one card, placed or left out whole, so no mark stands by another's name.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from senate.desktop.kit.icons import draw_icon
from senate.desktop.kit.theme import font
from senate.desktop.rome.map.overlays import Badge
from senate.desktop.rome.map.pieces import Piece, Style, fitted
from senate.desktop.rome.map.signs import Part, Sign
from senate.desktop.rome.projector.berths import Berths, Leeway
from senate.desktop.rome.projector.focus import by_importance, capital_of
from senate.language import Words
from senate.rome.state import Game

# In pixels, before the style's scale.
NAME_PIXELS, NAME_HEIGHT, LONGEST_NAME = 15, 17, 130
BADGE_PIXELS, PADDING = 12, 3
NEAR, ROMAN, ANYWHERE = 34, 62, 1000
"""How long a card's line may be, one to a Roman province, and one to units."""
MOST_MISSES = 3
"""After so many cards have found no room anywhere, the screen is full and the search is cut short."""
GAP, GAP_OVER_COUNTERS = 1, 5


class Card(NamedTuple):
    sign: Sign
    """Its first part is the name."""
    offset: QPointF
    """From its province's spot on the screen."""
    tied: bool
    """It is not in its province, and a line leads there."""


def lettered(
    game: Game,
    in_sight: Collection[str],
    counters: list[Sign],
    badges: Mapping[str, tuple[Badge, ...]],
    berths: Berths,
    words: Words,
    style: Style,
) -> list[Card]:
    scale, rows, cards = style.scale, {row.province: row for row in counters}, []
    keys = [key for key in by_importance(game) if key in in_sight]
    capital = capital_of(game)
    berths.reserve_dots(key for key in keys if key in rows or key == capital)
    misses = 0
    for key in keys:
        row = rows.get(key)
        sign = _sign(game, key, row, badges.get(key, ()), words, style)
        box = QRectF(-sign.width / 2, -sign.height / 2, sign.width, sign.height)
        box += QMarginsF(GAP / 2, GAP / 2 + GAP_OVER_COUNTERS * bool(row), GAP / 2, GAP / 2) * scale
        shape = key, box, sign.parts[0].box
        at_home = offset = berths.at_home(*shape)
        if offset is None:
            offset = berths.tied(*shape, ROMAN if row or game.is_roman(game.provinces[key].owner) else NEAR)
        if offset is None and (row or key == capital):
            reach = ANYWHERE if misses < MOST_MISSES else ROMAN
            offset = berths.tied(*shape, reach, Leeway.OVER_LAND) or berths.tied(*shape, reach, Leeway.ACROSS_CARDS)
            misses += offset is None
        if offset is not None:
            cards.append(Card(sign, offset, tied=at_home is None))
    return cards


def _sign(game: Game, key: str, row: Sign | None, marks: tuple[Badge, ...], words: Words, style: Style) -> Sign:
    name, battle = words.say(game.province_name(key)), key in game.battles
    if row is None:
        return _card(key, name_plate(name, battle, style, marks))
    # Beside the counters, the marks make the card no wider than it must be.
    tab = name_plate("", battle, style, marks) if marks else None
    least = (row.width + (tab.size.width() if tab else 0)) / style.scale
    return _card(key, name_plate(name, battle, style, least=least), row, tab)


@lru_cache(maxsize=512)
def name_plate(name: str, battle: bool, style: Style, badges: tuple[Badge, ...] = (), least: float = 0) -> Piece:
    """The marks follow the name, on the same plate, which is at `least` so wide."""
    face, small = font(NAME_PIXELS, bold=True), font(BADGE_PIXELS + 1, bold=True)
    name, name_width = fitted(name, face, LONGEST_NAME)
    widths = [BADGE_PIXELS + QFontMetricsF(small).horizontalAdvance(figure) for _, figure in badges]
    needed = name_width + sum(widths) + PADDING * (2 + bool(badges and name))
    size = QSizeF(max(needed, least), NAME_HEIGHT)
    paper, ink = map(style.theme.colour, ("#2a2420", "#ffd24a") if battle else ("panel", "ink"))
    paper.setAlpha(215)

    def draw(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(paper)
        painter.drawRoundedRect(QRectF(QPointF(), size), 4, 4)
        painter.translate((size.width() - needed) / 2, 0)
        painter.setPen(ink)
        painter.setFont(face)
        painter.drawText(QPointF(PADDING, 13.5), name)
        painter.setFont(small)
        x = name_width + PADDING * (1 + bool(name))
        for (icon, figure), width in zip(badges, widths, strict=True):
            draw_icon(painter, icon, QRectF(x, 2.5, BADGE_PIXELS, BADGE_PIXELS), ink)
            painter.drawText(QPointF(x + BADGE_PIXELS, 13.2), figure)
            x += width

    return Piece(size, style, draw)


def _card(province: str, plate: Piece, row: Sign | None = None, tab: Piece | None = None) -> Sign:
    """The counters and the tab of marks stand on the plate's upper edge."""
    size, rise = plate.size, round(row.height * 0.9) if row else 0
    top, tab_width = round(-(size.height() + rise) / 2), tab.size.width() if tab else 0
    parts = [Part(QRectF(QPointF(round(-size.width() / 2), top + rise), size), plate)]
    for part in row.parts if row else ():
        corner = QPointF(part.box.left() - round(tab_width / 2), top)
        parts.append(Part(QRectF(corner, part.box.size()), part.piece, part.units))
    if tab:
        parts.append(Part(QRectF(QPointF(parts[-1].box.right(), top + rise + 2 - tab.size.height()), tab.size), tab))
    width = 2 * max(max(-part.box.left(), part.box.right()) for part in parts)
    return Sign(province, tuple(parts), 0, width, size.height() + rise, False)
