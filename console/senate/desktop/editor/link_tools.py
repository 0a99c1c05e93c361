"""The tools for borders, mountains and sea routes."""

import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from senate.desktop.editor.tool import Joining
from senate.desktop.kit.icons import draw_icon
from senate.desktop.kit.layouts import framed, row
from senate.desktop.kit.pickers import NumberBox
from senate.kernel.atlas import Atlas, Line, Link, Pair
from senate.scenario.editing import links
from senate.scenario.geometry.outlines import shared_lengths
from senate.scenario.geometry.reshaping import touching

REACH_PIXELS = 7


class _OverLines(Joining):
    follows_pointer = True

    def line_at(self, position: QPointF, lines: dict[Pair, tuple[Line, ...]]) -> Pair | None:
        spot, reach = shapely.Point(self.point(position)), REACH_PIXELS / self.canvas.view.m11()
        gaps = {pair: shapely.MultiLineString(stretches).distance(spot) for pair, stretches in lines.items()}
        return min((pair for pair in gaps if gaps[pair] < reach), key=gaps.__getitem__, default=None)


class Borders(_OverLines):
    """It also shows where shapes and borders disagree, which the game's own map doesn't."""

    name, icon, key = "borders", "image-filter-hdr", "B"
    _surveyed: Atlas | None = None

    def click(self, position: QPointF) -> None:
        if pair := self._border_at(position):
            draft, self.first = self.bench.draft, ""
            self.apply(lambda: links.with_land_link(draft, *pair, links.next_land_link(draft, *pair)))
        else:
            super().click(position)

    def join(self, one: str, other: str, stroke: Line = ()) -> None:
        self.apply(lambda: links.with_land_link(self.bench.draft, one, other, Link.LAND))

    def paint(self, painter: QPainter) -> None:
        atlas = self._survey()
        for line in (line for pair in self._closed for line in atlas.frontier(*pair)):
            self.draw_line(painter, line, "bad")
            middle = self.canvas.to_screen(line[len(line) // 2])
            draw_icon(painter, "close-circle", QRectF(-9, -9, 18, 18).translated(middle), self.ui.theme.colour("bad"))
        for pair in self._apart:
            self.draw_line(painter, [atlas.places[end].position for end in pair], "good")
        if not self.stroke and (hovered := self._border_at(self.pointer)):
            for line in self._lines(hovered):
                self.draw_line(painter, line)
        super().paint(painter)

    def _survey(self) -> Atlas:
        atlas = self.bench.draft.atlas
        if atlas is not self._surveyed:
            if self._surveyed is None or atlas.places is not self._surveyed.places:
                self._met = shared_lengths({key: place.shape for key, place in atlas.places.items()})
                self._contacts = touching(atlas, atlas.places)
            linked = {frozenset(pair): pair for pair in (*atlas.borders, *atlas.mountains)}
            met = set(map(frozenset, self._met))
            self._closed = [pair for pair in self._contacts if frozenset(pair) not in linked]
            self._apart = [pair for both, pair in linked.items() if both not in met]
            self._surveyed = atlas
        return atlas

    def _lines(self, pair: Pair) -> tuple[Line, ...]:
        atlas = self.bench.draft.atlas
        return (tuple(atlas.places[end].position for end in pair),) if pair in self._apart else atlas.frontier(*pair)

    def _border_at(self, position: QPointF) -> Pair | None:
        self._survey()
        box = QRectF(-REACH_PIXELS, -REACH_PIXELS, 2 * REACH_PIXELS, 2 * REACH_PIXELS).translated(position)
        near = set(self.canvas.shapes.near(self.canvas.view.inverted()[0].mapRect(box)))
        pairs = [*(pair for pair in self._met if near.issuperset(pair)), *self._apart[:500]]
        return self.line_at(position, {pair: self._lines(pair) for pair in pairs})


class Routes(_OverLines):
    """The length box and the button act on the route that was last drawn or clicked."""

    name, icon, key = "routes", "sail-boat", "S"
    _current: Pair | None = None

    def make_options(self) -> QWidget:
        self.length = NumberBox(1, 999)
        self.length.valueChanged.connect(self._measure)
        self._remove = self.ui.tool("delete-outline", "editor-route-remove", self._erase)
        self.bench.changed.connect(self._follow)
        self._follow()
        # A forum game's lanes have no length.
        return framed(row(*((self.ui.label("field-length"), self.length) * self.bench.draft.is_rome), self._remove))

    def click(self, position: QPointF) -> None:
        atlas = self.bench.draft.atlas
        self._current = self.line_at(position, {route.between: (atlas.course(route),) for route in atlas.sea_routes})
        if self._current:
            self._take_up()
        else:
            super().click(position)

    def join(self, one: str, other: str, stroke: Line = ()) -> None:
        route = self.bench.draft.atlas.overseas[one].get(other)
        length = route.length if route else 1
        self.apply(lambda: links.with_sea_route(self.bench.draft, one, other, length, stroke), (one, other))
        self._current = one, other
        self._take_up()

    def paint(self, painter: QPainter) -> None:
        if self._current:
            atlas, (one, other) = self.bench.draft.atlas, self._current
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
        route = self.bench.draft.atlas.overseas.get(one, {}).get(other)
        self._current = self._current if route else None
        self._remove.setEnabled(bool(route))
        self.length.setEnabled(bool(route))
        if route and route.length != self.length.value():
            self.length.blockSignals(True)
            self.length.setValue(route.length)
            self.length.blockSignals(False)

    def _measure(self, length: int) -> None:
        if pair := self._current:
            self.apply(lambda: links.with_sea_route(self.bench.draft, *pair, length), pair)

    def _erase(self) -> None:
        if pair := self._current:
            self.bench.apply("editor-route-remove", lambda: links.without_sea_route(self.bench.draft, *pair))
