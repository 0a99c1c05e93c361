"""The roster: every senator in a sheet, with the buttons that add, retire and print them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QPushButton

from senate.desktop.console import Console, View
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, framed, row
from senate.desktop.kit.secret import Secret
from senate.desktop.kit.ui import describe, plain_label
from senate.desktop.rome.roster.columns import SECRET, Column, is_used
from senate.desktop.rome.roster.edits import as_one
from senate.desktop.rome.roster.sheet import Sheet
from senate.desktop.rome.senate.attendance import count_present
from senate.desktop.rome.senate.finder import SenatorFinder
from senate.outside_undo.print_settings import Kind
from senate.rome.senators import Enrol, Reinstate, Retire
from senate.rome.state import Game

if TYPE_CHECKING:
    from senate.desktop.rome.roster.cast_preview import CastPreview


class Members(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.table, self.count, self._whom = Sheet(console), plain_label(role="strong"), plain_label(role="muted")
        self.cast: CastPreview | None = None
        self._used: set[Column] = set()
        """A column that has been emptied doesn't vanish from under the cursor."""
        self.table.picked.connect(self._enable)
        self.table.unsaved_changed.connect(self.invalidate)
        self.table.list_pasted.connect(self._take_block)
        self.finder = SenatorFinder(ui, self.table, "roster-find")
        self.every_column = ui.checkbox("roster-every-column")
        self.secrets = Secret(ui, plain_label(), "roster-reveal", one_line=True)
        for toggled in (self.every_column.toggled, self.secrets.toggled):
            toggled.connect(self._change_columns)
        self.name = ui.line_edit("members-new")
        self.name.returnPressed.connect(self._enrol)
        self.add = ui.tool("account-plus-outline", "order-enrol", self._enrol, "")
        self.rename = ui.tool("pencil-outline", "order-rename", self._after_typing(self._rename), "")
        self.retire = ui.tool("account-off-outline", "order-retire", self._after_typing(self._retire), "")
        self.statement = ui.tool("book-open-outline", "members-statement", self._show_statement, "")
        cast = ui.button("roster-cast", self._after_typing(self._open_cast), "table-arrow-left")
        above = row((self.finder, 1), 4, self.count, None, self.every_column, self.secrets)
        people = (self.name, 1), self.add, 6, self.rename, self.retire, self.statement, 6, cast
        below = row(*people, 24, self._whom, *map(self._printer, (Kind.BADGES, Kind.BRIEFS, Kind.PURSES)), spacing=4)
        keys = ui.label("roster-keys", "muted", wrap=True)
        self._roster = framed(column(above, (self.table, 1), keys, below, spacing=6))
        self._layout = column(self._roster, margins=(0, 8, 0, 0))
        self.setLayout(self._layout)
        shortcut(self._roster, "Ctrl+F", self._seek)

    def refresh(self) -> None:
        game = self.state
        if self.table.editor and self.table.editor.spot[0] not in game.senators:
            self.table.leave()
        self._used |= {one for one in Column if one not in self._used and is_used(game, one)}
        self._used |= {one for _, one in self.table.unsaved}
        wanted = (one for one in Column if one in self._used or self.every_column.isChecked())
        self.table.columns = [one for one in wanted if self.secrets.shown or one not in SECRET]
        self.finder.set_rows({key: self.table.row_of(key) for key in game.senators})
        self.every_column.setVisible(len(self._used) < len(Column))
        self.count.setText(self.ui.say(count_present(game)))
        self._enable()

    def _change_columns(self) -> None:
        self.table.leave()
        self.invalidate()
        if self.table.isVisible():
            self.table.setFocus()

    def _after_typing(self, action: Callable[[], object]) -> Callable[[], None]:
        """A button takes no focus, so the open cell wouldn't know that it has been left."""

        def act() -> None:
            self.table.leave()
            action()

        return act

    def _printer(self, kind: Kind) -> QPushButton:
        return self.ui.button(f"roster-print-{kind}", self._after_typing(partial(self._print, kind)), "printer-outline")

    def _enable(self) -> None:
        selected = self.table.selected()
        self.ui.enable(self.retire, bool(selected), "why-no-senator")
        for button in (self.rename, self.statement):
            self.ui.enable(button, len(selected) == 1, "why-one-senator")
        retired = self._are_retired(selected)
        self.retire.setIcon(self.ui.icon("account-reactivate-outline" if retired else "account-off-outline"))
        describe(self.retire, self.ui.words("order-reinstate" if retired else "order-retire"))
        self._whom.setText(self.ui.words("roster-print-for", count=len(selected)))

    def _are_retired(self, keys: Sequence[str]) -> bool:
        senators = self.state.senators
        return bool(keys) and all(key in senators and senators[key].retired for key in keys)

    def _seek(self) -> None:
        self.finder.setFocus()
        self.finder.selectAll()

    def _enrol(self) -> None:
        if self.name.text().strip():
            self.console.run(Enrol(self.name.text()), lambda _: self._enrolled())
        self.name.setFocus()

    def _enrolled(self) -> None:
        """He joins a list that may be long, or narrowed."""
        self.name.clear()
        self.refresh()
        self.finder.select(next(reversed(self.state.senators)))

    def _rename(self) -> None:
        self.table.select(self.table.selected(), Column.NAME)
        self.table.begin()

    def _retire(self) -> None:
        selected = self.table.selected()
        staying = [key for key in selected if not self.state.senators[key].retired]
        self.console.run(as_one([*map(Retire, staying)] if staying else [*map(Reinstate, selected)]))

    def _show_statement(self) -> None:
        self.console.jump("account", self.table.selected()[0])

    def _print(self, kind: Kind) -> None:
        # The handouts are slow to load.
        from senate.desktop.printing.papers import show_paper

        show_paper(self, self.console, kind, senators=tuple(self.table.selected()))

    def _take_block(self, block: list[list[str]]) -> None:
        columns = self.table.columns  # Read first: the secret ones are covered as the roster gives way.
        self._open_cast().take_block(block, columns)

    def _open_cast(self) -> "CastPreview":
        # So are the readers of spreadsheets.
        from senate.desktop.rome.roster.cast_preview import CastPreview

        self.cast = CastPreview(self.console)
        self.cast.finished.connect(self._close_cast)
        self._layout.addWidget(self.cast)
        self._roster.hide()
        self.cast.show()
        self.cast.setFocus()
        return self.cast

    def _close_cast(self) -> None:
        if self.cast:
            self.cast.hide()
            self.cast.deleteLater()
        self.cast = None
        self._roster.show()
        self.table.setFocus()
