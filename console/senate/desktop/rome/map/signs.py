"""Each province's sign, its counters over its name, placed so that no two overlap."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF

from senate.desktop.maps.placement import Placement
from senate.desktop.rome.map import pieces
from senate.desktop.rome.map.overlays import Badge
from senate.desktop.rome.map.pieces import Counter, Piece, Style
from senate.language import Words
from senate.reports.rome.colours import faction_colours
from senate.rome.state import Game

FAR, NEAR = 80, 14
"""How far a sign may move on a roomy map and on a cramped one, where a name with no place is left out instead."""
MOST_COUNTERS = 4
"""A larger stack is one counter with its number."""

Need = tuple[float, float, float, float, bool]
"""Where on the map a sign belongs, its size, and whether it must be shown."""


class Part(Struct, frozen=True):
    box: QRectF
    """From the sign's centre."""
    piece: Piece
    units: tuple[str, ...] = ()


class Sign(Struct, frozen=True):
    province: str
    parts: tuple[Part, ...]
    width: float
    height: float
    essential: bool


def signs(
    game: Game, badges: Mapping[str, tuple[Badge, ...]], selected: Collection[str], words: Words, style: Style
) -> list[Sign]:
    """The most important first, since they get the best places."""
    colours, made = faction_colours(game), []
    for key, land in game.provinces.items():
        stacks: dict[str, list[str]] = {}
        for unit in game.garrisons.get(key, ()):
            stacks.setdefault(game.units[unit].faction, []).append(unit)
        counters = tuple(
            (_counter(game, group, colours[faction], selected), group)
            for faction, units in stacks.items()
            for group in ([tuple(units)] if len(units) > MOST_COUNTERS else [(unit,) for unit in units])
        )
        name = words.say(game.province_name(key))
        made.append(_sign(key, name, badges.get(key, ()), land.home, counters, key in game.battles, style))
    return sorted(made, key=lambda sign: (not sign.essential, not game.provinces[sign.province].home))


@lru_cache(maxsize=16)
def offsets(needs: tuple[Need, ...], zoom: float, scale: float, roomy: bool) -> tuple[tuple[float, float] | None, ...]:
    """How far each sign moves from its province's centre, in pixels; `None` where there is no room at this zoom."""
    placement, found = Placement(), []
    for x, y, width, height, essential in needs:
        reach = FAR if roomy else NEAR if essential else 0
        room = placement.find(x * zoom / scale, y * zoom / scale, width / scale + 2, height / scale - 1, reach)
        found.append((room[0] * scale, room[1] * scale) if room else (0.0, 0.0) if essential else None)
    return tuple(found)


def _counter(game: Game, units: tuple[str, ...], colour: str, selected: Collection[str]) -> Counter:
    return Counter(
        units[0] if len(units) == 1 else f"×{len(units)}",
        colour,
        roman=game.is_legion(units[0]),
        unpaid=not all(map(game.is_supplied, units)),
        spent=all(game.units[unit].march.spent for unit in units),
        selected=any(unit in selected for unit in units),
    )


@lru_cache(maxsize=2048)
def _sign(
    province: str,
    name: str,
    badges: tuple[Badge, ...],
    home: bool,
    counters: tuple[tuple[Counter, tuple[str, ...]], ...],
    battle: bool,
    style: Style,
) -> Sign:
    top = [(pieces.counter(counter, style), units) for counter, units in counters]
    if battle:
        top.insert(0, (pieces.token("sword-cross", "", "#2a2420", "gold", style), ()))
    lines = [line for line in (top, [(pieces.plate(name, badges, home, style), ())]) if line]
    sizes = [[piece.size for piece, _ in line] for line in lines]
    widths = [sum(size.width() - 1 for size in line) for line in sizes]
    heights = [max(size.height() for size in line) - 2 for line in sizes]
    parts, y = [], -sum(heights) / 2
    for line, width, height in zip(lines, widths, heights, strict=True):
        x = -width / 2
        for piece, units in line:
            parts.append(Part(QRectF(QPointF(round(x), round(y)), piece.size), piece, units))
            x += piece.size.width() - 1
        y += height
    return Sign(province, tuple(parts), max(widths), sum(heights) + 2, bool(top))
