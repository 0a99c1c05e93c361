"""What stands on each province: its counters, which stay put, and its name, which moves out of their way."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF

from senate.desktop.maps.link_signs import CROSS_RADIUS
from senate.desktop.rome.map import pieces
from senate.desktop.rome.map.overlays import Badge
from senate.desktop.rome.map.pieces import Counter, Piece, Style
from senate.kernel.atlas import Point
from senate.language import Words
from senate.reports.maps.stacks import stacks
from senate.reports.rome.colours import faction_colours
from senate.rome.state import Game
from senate_printables.placement import Box, Placement

NUDGE, FAR = 7, 80
"""How far, in pixels, counters may move from their province's centre, and how far a name may."""
COUNTERS_LIFT = -8
CLEAR = 4
"""Kept round counters, so that no name stands as close to them as their own."""
TWO_COUNTERS = 52
"""Even the smallest province shows a row this wide."""

Need = tuple[float, float, float, float, float, bool]
"""Where on the map a sign belongs, how far below that, its size, and whether it is a row of counters."""


class Part(Struct, frozen=True):
    box: QRectF
    """From the sign's centre."""
    piece: Piece
    units: tuple[str, ...] = ()


class Sign(Struct, frozen=True):
    province: str
    parts: tuple[Part, ...]
    drop: float
    """How far below the province's centre it belongs."""
    width: float
    height: float
    counters: bool


def counter_rows(game: Game, room: Mapping[str, float], selected: Collection[str], style: Style) -> list[Sign]:
    """A row wider than its province's `room` shrinks to one counter a faction, showing how many units it has."""
    colours, rows = faction_colours(game), []
    for province in game.garrisons:
        stacked = [stack.units for stack in stacks(game, province)]
        for groups in ([(unit,) for units in stacked for unit in units], stacked):
            counters = [(pieces.counter(_counter(game, group, colours, selected), style), group) for group in groups]
            if sum(piece.size.width() - 1 for piece, _ in counters) <= max(room[province], TWO_COUNTERS * style.scale):
                break
        if province in game.battles:
            counters.insert(0, (pieces.token("sword-cross", "", "#2a2420", "gold", style), ()))
        rows.append(_sign(province, tuple(counters), COUNTERS_LIFT * style.scale, True))
    return rows


def name_plates(game: Game, badges: Mapping[str, tuple[Badge, ...]], words: Words, style: Style) -> list[Sign]:
    """Those with units first, then home provinces, since the first get the best places."""
    plates = []
    for key in sorted(game.provinces, key=lambda key: (key not in game.garrisons, not game.provinces[key].home)):
        plate = pieces.plate(words.say(game.province_name(key)), badges.get(key, ()), game.provinces[key].home, style)
        drop = plate.size.height() / 2 + 3 * style.scale if key in game.garrisons else 0
        plates.append(_sign(key, ((plate, ()),), drop, False))
    return plates


@lru_cache(maxsize=16)
def offsets(
    needs: tuple[Need, ...], zoom: float, scale: float, roomy: bool, in_sight: tuple[Point, ...] = ()
) -> tuple[tuple[float, float] | None, ...]:
    """How far each sign is from its province's centre, in pixels. On a cramped map a name with no place gets `None`."""
    placement = Placement()
    found: list[tuple[float, float] | None] = []
    for x, y in ((x * zoom / scale, y * zoom / scale) for x, y in in_sight):
        placement.take((x - CROSS_RADIUS, y - CROSS_RADIUS, x + CROSS_RADIUS, y + CROSS_RADIUS))
    rows: dict[Point, Box] = {}
    for x, y, drop, width, height, counters in needs:
        spot = x, y
        x, y, width, height = x * zoom / scale, (y * zoom + drop) / scale, width / scale, height / scale
        room = placement.find(x, y, width + 1, height - 2, FAR if roomy and not counters else NUDGE)
        if counters:
            room = room or (0.0, 0.0)
            x, y = x + room[0], y + room[1]
            left, top, right, bottom = rows[spot] = x - width / 2, y - height / 2, x + width / 2, y + height / 2
            placement.take((left - CLEAR, top - CLEAR, right + CLEAR, bottom - 1))
        elif row := rows.get(spot):
            placement.take((row[0] - CLEAR, row[3], row[2] + CLEAR, row[3] + 2 * CLEAR))
        found.append(room and (room[0] * scale, room[1] * scale + drop))
    return tuple(found)


def _counter(game: Game, units: tuple[str, ...], colours: Mapping[str, str], selected: Collection[str]) -> Counter:
    return Counter(
        units[0] if len(units) == 1 else f"×{len(units)}",
        colours[game.units[units[0]].faction],
        roman=game.is_legion(units[0]),
        unpaid=not all(map(game.is_supplied, units)),
        spent=all(game.units[unit].march.spent for unit in units),
        selected=any(unit in selected for unit in units),
    )


@lru_cache(maxsize=2048)
def _sign(province: str, line: tuple[tuple[Piece, tuple[str, ...]], ...], drop: float, counters: bool) -> Sign:
    width, height = sum(piece.size.width() - 1 for piece, _ in line), max(piece.size.height() for piece, _ in line)
    parts, x = [], -width / 2
    for piece, units in line:
        parts.append(Part(QRectF(QPointF(round(x), round(-height / 2)), piece.size), piece, units))
        x += piece.size.width() - 1
    return Sign(province, tuple(parts), drop, width, height, counters)
