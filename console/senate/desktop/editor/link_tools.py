"""The tools for borders, mountains and sea routes."""

import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from senate.desktop.editor.tool import Joining
from senate.desktop.kit.layouts import framed, row
from senate.desktop.kit.pickers import NumberBox
from senate.kernel.atlas import Line, Link, Pair
from senate.reports.maps.links import links_of
from senate.scenario.editing import links

REACH_PIXELS = 7


class _OverLines(Joining):
    def line_at(self, position: QPointF, lines: dict[Pair, tuple[Line, ...]]) -> Pair | None:
        spot, reach = shapely.Point(self.point(position)), REACH_PIXELS / self.canvas.view.m11()
        gaps = {pair: shapely.MultiLineString(stretches).distance(spot) for pair, stretches in lines.items()}
        return min((pair for pair in gaps if gaps[pair] < reach), key=gaps.__getitem__, default=None)


class Borders(_OverLines):
    name, icon, key = "borders", "image-filter-hdr", "B"

    def click(self, position: QPointF) -> None:
        if pair := self._border_at(position):
            draft, self.first = self.document.draft, ""
            self.apply(lambda: links.with_land_link(draft, *pair, links.next_land_link(draft, *pair)))
        else:
            super().click(position)

    def join(self, one: str, other: str, stroke: Line = ()) -> None:
        self.apply(lambda: links.with_land_link(self.document.draft, one, other, Link.LAND))

    def paint(self, painter: QPainter) -> None:
        if not self.stroke and (hovered := self._border_at(self.pointer)):
            for line in self._lines(hovered):
                self.draw_line(painter, line)
        super().paint(painter)

    def _lines(self, pair: Pair) -> tuple[Line, ...]:
        atlas = self.document.draft.atlas
        bridge = links_of(atlas).bridges.get(pair)
        return (bridge,) if bridge else atlas.frontier(*pair)

    def _border_at(self, position: QPointF) -> Pair | None:
        box = QRectF(-REACH_PIXELS, -REACH_PIXELS, 2 * REACH_PIXELS, 2 * REACH_PIXELS).translated(position)
        near = set(self.canvas.shapes.near(self.canvas.view.inverted()[0].mapRect(box)))
        atlas = self.document.draft.atlas
        drawn = links_of(atlas)
        nearby = [(min(pair), max(pair)) for pair in (*atlas.borders, *drawn.barriers) if near.issuperset(pair)]
        pairs = [*nearby, *[*drawn.bridges, *atlas.mountains][:500]]
        return self.line_at(position, {pair: self._lines(pair) for pair in pairs})


class Routes(_OverLines):
    """The length box and the button act on the route that was last drawn or clicked."""

    name, icon, key = "routes", "sail-boat", "S"
    _current: Pair | None = None

    def make_options(self) -> QWidget:
        self.length = NumberBox(1, 999)
        self.length.valueChanged.connect(self._measure)
        self._remove = self.ui.tool("delete-outline", "editor-route-remove", self._erase)
        self.document.changed.connect(self._follow)
        self._follow()
        # A forum game's lanes have no length.
        return framed(row(*((self.ui.label("field-length"), self.length) * self.document.draft.is_rome), self._remove))

    def click(self, position: QPointF) -> None:
        atlas = self.document.draft.atlas
        self._current = self.line_at(position, {route.between: (atlas.course(route),) for route in atlas.sea_routes})
        if self._current:
            self._take_up()
        else:
            super().click(position)

    def join(self, one: str, other: str, stroke: Line = ()) -> None:
        route = self.document.draft.atlas.overseas[one].get(other)
        length = route.length if route else 1
        self.apply(lambda: links.with_sea_route(self.document.draft, one, other, length, stroke), (one, other))
        self._current = one, other
        self._take_up()

    def paint(self, painter: QPainter) -> None:
        if self._current:
            atlas, (one, other) = self.document.draft.atlas, self._current
            self.draw_line(painter, atlas.course(atlas.overseas[one][other]), "gold")
        self.draw_line(painter, self.stroke) if self.stroke else super().paint(painter)

    def _take_up(self) -> None:
        self.first = ""
        self._follow()
        self.length.setFocus()
        self.length.selectAll()
        self.canvas.update()

    def _follow(self) -> None:
        one, other = self._current or ("", "")
        route = self.document.draft.atlas.overseas.get(one, {}).get(other)
        self._current = self._current if route else None
        self._remove.setEnabled(bool(route))
        self.length.setEnabled(bool(route))
        if route:
            self.length.show_value(route.length)

    def _measure(self, length: int) -> None:
        if pair := self._current:
            self.apply(lambda: links.with_sea_route(self.document.draft, *pair, length), pair)

    def _erase(self) -> None:
        if pair := self._current:
            self.document.apply("editor-route-remove", lambda: links.without_sea_route(self.document.draft, *pair))
