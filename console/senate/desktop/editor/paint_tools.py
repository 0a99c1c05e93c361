"""The tools that put things on places: owners, features and units."""

from typing import Any, get_args

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from senate.desktop.editor.document import Edited
from senate.desktop.editor.tool import Tool
from senate.desktop.kit.pickers import Picker
from senate.scenario.editing import forum, rome

GROUPINGS: tuple[forum.Grouping, ...] = get_args(forum.Grouping)
_STEP_PIXELS = 4


class Picking(Tool):
    """Its option is one choice among things that the draft holds."""

    def choices(self) -> dict[Any, str]:
        raise NotImplementedError

    def make_options(self) -> QWidget:
        self.picker = Picker()
        self.picker.setMinimumWidth(280)
        self.picker.changed.connect(self.document.changed)
        self.document.changed.connect(self._offer)
        self.ui.live(self.picker, self._offer)
        return self.picker

    def _offer(self) -> None:
        self.picker.set_options(self.choices())
        if self.picker.value() is None:
            self.picker.setCurrentIndex(0)


class _Brush(Picking):
    """A stroke that begins on a place which has the thing already takes it away instead."""

    name, icon, key = "paint", "brush", "P"
    _adding = True
    _run: object = None

    def has(self, kind: str, key: str, place: str) -> bool:
        raise NotImplementedError

    def painted(self, kind: str, key: str, places: list[str], adding: bool) -> Edited:
        raise NotImplementedError

    def takes(self, position: QPointF) -> bool:
        if self.origin:
            kind, key = self.picker.value()
            # Strokes over a realm often begin inside it, so an owner is only ever replaced, never rubbed out.
            self._adding, self._run = kind == "owner" or not self.has(kind, key, self.origin), object()
            self._daub([self.origin])
        return bool(self.origin)

    def extend(self, position: QPointF) -> None:
        if self.stroke:
            start, self.stroke = self.canvas.to_screen(self.stroke[-1]), [self.point(position)]
            steps = int((position - start).manhattanLength() / _STEP_PIXELS) + 1
            self._daub([self.canvas.place_at(start + (position - start) * (n / steps)) for n in range(1, steps + 1)])

    def paint(self, painter: QPainter) -> None:
        pass

    def _daub(self, places: list[str]) -> None:
        kind, key = self.picker.value()
        due = [place for place in dict.fromkeys(places) if place and self.has(kind, key, place) != self._adding]
        if due:
            self.apply(lambda: self.painted(kind, key, due, self._adding), self._run)


class RomeBrush(_Brush):
    def choices(self) -> dict[Any, str]:
        words, factions = self.ui.words, self.document.subject.factions
        owners = {("owner", key): words("editor-brush-owner", name=faction.name) for key, faction in factions.items()}
        return owners | {("flag", flag): words(f"field-{flag}") for flag in ("home", "road", "fort")}

    def has(self, kind: str, key: str, place: str) -> bool:
        province = self.document.subject.provinces[place]
        return bool(getattr(province, key) if kind == "flag" else province.owner == key)

    def painted(self, kind: str, key: str, places: list[str], adding: bool) -> Edited:
        if kind == "flag":
            return rome.with_provinces(self.document.subject, places, **{key: adding})
        return rome.owned_by(self.document.subject, places, key)


class BoardBrush(_Brush):
    @property
    def grouping(self) -> forum.Grouping:
        """What the map is coloured by."""
        kind, _ = self.picker.value()
        return next((grouping for grouping in GROUPINGS if grouping == kind), "regions")

    def choices(self) -> dict[Any, str]:
        words = self.ui.words
        return {("feature", feature): words(f"editor-feature-{feature}") for feature in get_args(forum.Feature)} | {
            (grouping, key): words(f"editor-brush-{grouping}", name=group.name)
            for grouping in GROUPINGS
            for key, group in forum.groups(self.document.subject, grouping).items()
        }

    def has(self, kind: str, key: Any, place: str) -> bool:
        board = self.document.subject
        if kind == "feature":
            return forum.has_feature(board, key, place)
        return place in forum.members(forum.groups(board, self.grouping)[key])

    def painted(self, kind: str, key: Any, places: list[str], adding: bool) -> Edited:
        if kind == "feature":
            return forum.with_feature(self.document.subject, key, places, adding)
        return forum.painted(self.document.subject, self.grouping, key, places, adding)


class Units(Picking):
    name, icon, key = "units", "shield-plus-outline", "U"
    drags = False

    def choices(self) -> dict[Any, str]:
        return {key: self.ui.say(faction.name) for key, faction in self.document.subject.factions.items()}

    def click(self, position: QPointF) -> None:
        if place := self.canvas.place_at(position):
            self.apply(lambda: rome.add_unit(self.document.subject, place, self.picker.value()))
            self.document.select(place)
