"""The two kinds of page beside the map: the selected place, and a list of things with a form for the chosen one."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from senate.desktop.editor.document import Document, Edited
from senate.desktop.editor.fields import Form, Get, Options, Put
from senate.desktop.kit.layouts import Part, column, row, scrolling
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.table import Row, RowTable
from senate.kernel.atlas import Link
from senate.kernel.names import alphabetical
from senate.scenario import limits
from senate.scenario.editing import consequences, links, shapes

_sorting_key = lru_cache(maxsize=limits.THINGS)(alphabetical)
"""Every name is sorted again at each edit."""


class Page(QWidget):
    """Refreshed only while it is seen."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document, self.ui = document, document.ui
        document.changed.connect(self._refresh_if_seen)
        document.ui.restyled.connect(self._refresh_if_seen)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _refresh_if_seen(self) -> None:
        if self.isVisible():
            self.refresh()


class PlacePage(Page):
    """`fill` adds the game's own fields, between the name and the links."""

    def __init__(self, document: Document, fill: Callable[[Form], None]) -> None:
        super().__init__(document)
        self._listed: dict[str, str] = {}
        self.finder = Picker(typed=True)
        self.finder.activated.connect(self._find)
        if edit := self.finder.lineEdit():
            edit.returnPressed.connect(self._find)
        self.ui.live(self, lambda: self.finder.set_hint(self.ui.words("editor-find")))
        self._delete = self.ui.tool("delete-outline", "editor-delete", self.delete)
        self._nothing = self.ui.label("editor-nothing-selected", "muted", wrap=True)
        self.form = form = Form(document, lambda: document.selected)
        self.name: QLineEdit = form.name(
            "editor-name",
            lambda _, key: document.draft.atlas.names[key],
            lambda _, key, name: shapes.rename(document.draft, key, name),
        )
        self.name.editingFinished.connect(self._refresh_if_seen)
        fill(form)
        for link in (Link.LAND, Link.MOUNTAINS, Link.SEA):
            form.choices(f"editor-links-{link}", self._names, *self._links(link))
        self.about = Form(document, lambda: "" if document.selected else "scenario")
        """For fields of the whole scenario, which show while no place is selected."""
        content = column(row((self.finder, 1), self._delete), self._nothing, self.about, form, None, margins=10)
        self.setLayout(column(scrolling(content)))

    def refresh(self) -> None:
        self.finder.set_options(self._names())
        self._delete.setEnabled(bool(self.document.selected))
        self._nothing.setVisible(not self.document.selected)
        self.about.refresh()
        self.form.refresh()

    def delete(self) -> None:
        document, before, key = self.document, self.document.draft, self.document.selected
        if key and document.apply("editor-delete", lambda: shapes.delete(before, key)) is not None:
            document.tell(consequences.of_deletion(before, document.draft, key))

    def _names(self) -> dict[str, str]:
        """Not at each keystroke of a name: refilling four lists of thousands would make typing lag."""
        if not self.name.hasFocus() or self._listed.keys() != self.document.draft.atlas.places.keys():
            self._listed = place_names(self.document)
        return self._listed

    def _find(self) -> None:
        if key := self.finder.value():
            self.finder.set_value(None)
            self.document.seek(key)

    def _links(self, link: Link) -> tuple[Get, Put]:
        return (
            lambda _, key: links.linked(self.document.draft, key, link),
            lambda _, key, others: links.with_links(self.document.draft, key, link, others),
        )


class Roster(Page):
    picked = Signal(str)

    def __init__(
        self,
        document: Document,
        things: str,
        columns: Sequence[str],
        row_of: Callable[[Any, str], Row],
        remove: Callable[[Any, str], Edited],
        adding: tuple[str, Callable[[Any, str], tuple[Edited, str]]] | None = None,
    ) -> None:
        """`things` names a table of the subject. `adding` is the prompt for a new one's name, and the edit for it."""
        super().__init__(document)
        self._things, self._row_of, self._remove_edit = things, row_of, remove
        self.table = RowTable(self.ui, columns, stretch=0)
        self.table.setMinimumHeight(120)
        self.table.picked.connect(self._pick)
        self.form = Form(document, self.current)
        self._remove = self.ui.tool("delete-outline", "editor-delete", self._remove_current)
        self.actions_row = row(*(self._adder(*adding) if adding else ()), self._remove, spacing=2)
        self.setLayout(column(scrolling(column(self.actions_row, (self.table, 1), self.form, margins=10))))

    def current(self) -> str:
        return next(iter(self.table.selected()), "")

    def choose(self, key: str) -> None:
        self.refresh()
        self.table.select([key])

    def refresh(self) -> None:
        subject = self.document.subject
        self.table.set_rows({key: self._row_of(subject, key) for key in getattr(subject, self._things)})
        self._remove.setEnabled(bool(self.current()))
        self.form.refresh()

    def _pick(self) -> None:
        self.refresh()
        if self.current():
            self.picked.emit(self.current())

    def _adder(self, prompt: str, make: Callable[[Any, str], tuple[Edited, str]]) -> tuple[Part, Part]:
        def add() -> None:
            if not (name := self.new_name.text().strip()):
                self.new_name.setFocus()
            elif key := self.document.apply("editor-add", lambda: make(self.document.subject, name)):
                self.new_name.clear()
                self.choose(key)

        self.new_name = self.ui.line_edit(prompt)
        self.new_name.setMaxLength(limits.NAME_LENGTH)
        self.new_name.returnPressed.connect(add)
        return (self.new_name, 1), self.ui.tool("plus", "editor-add", add)

    def _remove_current(self) -> None:
        if key := self.current():
            self.document.apply("editor-delete", lambda: self._remove_edit(self.document.subject, key))


def place_names(document: Document) -> dict[str, str]:
    language = document.ui.words.language
    return _in_order({key: name.in_language(language) for key, name in document.draft.atlas.names.items()})


def names_in(document: Document, table: str, none: str = "") -> Options:
    """The things in one of the subject's tables. `none` words a first option, for none of them."""
    return lambda: (
        ({"": document.ui.words(none)} if none else {})
        | _in_order({key: document.ui.say(thing.name) for key, thing in getattr(document.subject, table).items()})
    )


def _in_order(names: Mapping[str, str]) -> dict[str, str]:
    return dict(sorted(names.items(), key=lambda pair: _sorting_key(pair[1])))
