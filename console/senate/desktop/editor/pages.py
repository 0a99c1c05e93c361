"""The two kinds of page beside the map: the selected place, and a list of things with a form for the chosen one."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from senate.desktop.editor.document import Document, Edited
from senate.desktop.editor.fields import Form
from senate.desktop.kit.layouts import column, framed, row, scrolling
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.table import Row, RowTable
from senate.kernel.atlas import Link
from senate.kernel.names import alphabetical
from senate.scenario import limits
from senate.scenario.editing import consequences, links, shapes
from senate.scenario.editing.draft import Draft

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
            self.ui.live(self, lambda: edit.setPlaceholderText(self.ui.words("editor-find")))
        self._delete = self.ui.tool("delete-outline", "editor-delete", self.delete)
        self._nothing = self.ui.label("editor-nothing-selected", "muted", wrap=True)
        self.form = form = Form(document, lambda: document.selected)
        self.name: QLineEdit = form.name(
            "editor-name",
            lambda key: document.draft.atlas.names[key],
            lambda key, name: shapes.rename(document.draft, key, name),
        )
        self.name.editingFinished.connect(self._refresh_if_seen)
        fill(form)
        for link in (Link.LAND, Link.MOUNTAINS, Link.SEA):
            self._add_links(link)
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

    def _add_links(self, link: Link) -> None:
        def put(key: str, others: tuple[str, ...]) -> Draft:
            return links.with_links(self.document.draft, key, link, others)

        self.form.choices(
            f"editor-links-{link}", self._names, lambda key: links.linked(self.document.draft, key, link), put
        )


class Roster(Page):
    picked = Signal(str)

    def __init__(
        self,
        document: Document,
        columns: Sequence[str],
        rows: Callable[[], Mapping[str, Row]],
        remove: Callable[[str], Edited],
        adding: tuple[str, Callable[[str], tuple[Edited, str]]] | None = None,
    ) -> None:
        """`adding` is the prompt for a new thing's name, and the edit that makes it."""
        super().__init__(document)
        self._rows, self._remove_edit, self._adding = rows, remove, adding
        self.table = RowTable(self.ui, columns, stretch=0)
        self.table.setMinimumHeight(120)
        self.table.picked.connect(self._pick)
        self.form = Form(document, self.current)
        self.new_name = self.ui.line_edit(adding[0] if adding else "editor-name")
        self.new_name.setMaxLength(limits.NAME_LENGTH)
        self.new_name.returnPressed.connect(self._add)
        self._remove = self.ui.tool("delete-outline", "editor-delete", self._remove_current)
        self.actions_row = row(
            *(((self.new_name, 1), self.ui.tool("plus", "editor-add", self._add)) if adding else ()),
            self._remove,
            spacing=2,
        )
        self.setLayout(column(scrolling(framed(column(self.actions_row, (self.table, 1), self.form, margins=10)))))

    def current(self) -> str:
        return next(iter(self.table.selected()), "")

    def choose(self, key: str) -> None:
        self.table.set_rows(self._rows())
        self.table.select([key])

    def refresh(self) -> None:
        self.table.set_rows(self._rows())
        self._remove.setEnabled(bool(self.current()))
        self.form.refresh()

    def _pick(self) -> None:
        self.refresh()
        if self.current():
            self.picked.emit(self.current())

    def _add(self) -> None:
        if not (self._adding and (name := self.new_name.text().strip())):
            self.new_name.setFocus()
            return
        make = self._adding[1]
        if key := self.document.apply("editor-add", lambda: make(name)):
            self.new_name.clear()
            self.choose(key)

    def _remove_current(self) -> None:
        if key := self.current():
            self.document.apply("editor-delete", lambda: self._remove_edit(key))


def place_names(document: Document) -> dict[str, str]:
    language = document.ui.words.language
    return in_order({key: name.in_language(language) for key, name in document.draft.atlas.names.items()})


def in_order(names: Mapping[str, str]) -> dict[str, str]:
    return dict(sorted(names.items(), key=lambda pair: _sorting_key(pair[1])))
