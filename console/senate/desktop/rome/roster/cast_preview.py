"""A cast list on its way into the game: what it would change, and the button that makes that one entry."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QStackedWidget

from senate.desktop.column_chooser import ColumnChooser
from senate.desktop.console import Console, View
from senate.desktop.kit.files import choose_file, local_files
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, framed, row
from senate.desktop.kit.remark_list import RemarkList
from senate.desktop.kit.secret import Secret
from senate.desktop.kit.table import Cell, Row, RowTable
from senate.desktop.kit.ui import Tone, caption, plain_label
from senate.desktop.kit.work import WorkBar, Worker, by_share
from senate.desktop.rome.roster.blocks import write_block
from senate.desktop.rome.roster.cast import Casting, from_block, from_list
from senate.desktop.rome.roster.columns import SECRET, Column, cell_of, value_of
from senate.desktop.rome.roster.edits import as_one
from senate.kernel.names import Name
from senate.kernel.phrases import BadInput, Phrase, Problem
from senate.kernel.records import Order
from senate.rome.edits import SetBalance
from senate.rome.references import directory
from senate.rome.state import Game
from senate.scenario.sheets.cast_list import Cast, Unsure, cast_in, is_plain_block, read_source
from senate.scenario.sheets.choosing import choosable, likeliest_cast
from senate.scenario.sheets.grids import Grid
from senate.scenario.sheets.listings import Listing
from senate.scenario.sheets.remarks import Guess

COLUMNS = ("roster-column-name", "roster-cast-what", "roster-cast-now", "roster-cast-then")
COVERED = Cell("•••", tone="muted")


class CastPreview(View[Game]):
    finished = Signal()

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self._cast: Callable[[Game], Casting] | None = None
        self._grids: list[Grid] = []
        self._listings: Sequence[Listing] = ()
        self._matched_with: Mapping[str, Name] = {}
        self._orders: list[Order] = []
        self.work, self.table, self.remarks = Worker(self), RowTable(ui, COLUMNS), RemarkList(ui)
        self.summary, self.purses = plain_label(wrap=True), QCheckBox()
        self.purses.toggled.connect(self.invalidate)
        self.secrets = Secret(ui, plain_label(), "roster-reveal", one_line=True)
        self.secrets.toggled.connect(self.invalidate)
        self.accept = ui.button("roster-cast-accept", self._accept, "check", "primary")
        self.remarks.setMaximumWidth(380)
        self._columns = ui.button("setup-columns", lambda: self._choose_columns(), "table-column")
        self._pages, self.chooser = QStackedWidget(), ColumnChooser(ui)
        self.chooser.chosen.connect(self._match)
        self._pages.addWidget(framed(column(self.summary, (row((self.table, 2), (self.remarks, 1)), 1))))
        self._pages.addWidget(self.chooser)
        tools = row(
            ui.label("roster-cast-title", "heading"),
            ui.button("roster-cast-file", self._browse, "folder-open-outline"),
            ui.button("setup-paste", self.paste, "content-paste"),
            self._columns,
            None,
            self.secrets,
        )
        bar = WorkBar(self.work, ui.button("setup-stop", self.work.cancel, "stop-circle-outline"))
        closing = row(self.purses, None, ui.button("setup-cancel", self.finished.emit), self.accept)
        self.setLayout(column(tools, bar, (self._pages, 1), closing))
        self.setFocusProxy(self.table)
        shortcut(self, "Ctrl+V", self.paste, local=True)
        shortcut(self, "Escape", self.finished.emit, local=True)

    def read(self, source: Path | str) -> None:
        """A file, or pasted text."""
        self._grids = []
        self._take(None)
        self.work.run(by_share(partial(read_source, source)), self._match, self._fail)

    def paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if data and (paths := local_files(data)):
            self.read(paths[0])
        else:
            self.read(data.text() if data else "")

    def take_block(self, block: Sequence[Sequence[str]], columns: Sequence[Column]) -> None:
        """`columns` say what the block holds, unless it has headings of its own."""
        text, is_plain = write_block(block), False
        with suppress(BadInput):
            is_plain = is_plain_block(text)
        if is_plain:
            self._grids = []
            self._take(lambda game: from_block(game, self.ui.words, columns, block))
        else:
            self.read(text)

    def refresh(self) -> None:
        """Worked out anew on each change in the game, so that what is accepted is what is shown."""
        game, words = self.state, self.ui.words
        asking = self._pages.currentWidget() is self.chooser
        self.chooser.cover(not self.secrets.shown)
        self._columns.setVisible(bool(choosable(self._grids)) and not asking)
        if self._grids and not asking and self._matched_with != directory(game, "senator"):
            self._match(self._grids)
            return
        self._orders, after, purses = [], game, 0
        remarks: list[tuple[Tone, Phrase]] = []
        try:
            casting = self._cast(game) if self._cast else Casting([])
            # A list drawn up before the game would undo all that has been paid since.
            resets = [one for one in casting.orders if isinstance(one, SetBalance) and one.account in game.senators]
            orders = [one for one in casting.orders if self.purses.isChecked() or one not in resets]
            if orders:
                quote = self.console.session.quote(as_one(orders))
                after = self.console.session.rulebook.fold(game, quote.facts)
                remarks += (("bad", refusal.why) for refusal in quote.refusals)
                remarks += (("warn", remark) for remark in quote.remarks)
            remarks += (("info", note) for note in casting.notes)
            self._orders, purses = orders, len(resets)
        except BadInput as error:
            remarks = [("bad", one) for one in error.phrases]
        changes = self._changes(game, after)
        added = len(after.senators) - len(game.senators)
        counts = words("roster-cast-counts", added=added, changed=len({key for key, _ in changes}) - added)
        is_bad = any(tone == "bad" for tone, _ in remarks)
        idle = "roster-cast-unread" if is_bad else "roster-cast-same" if self._cast else "roster-cast-help"
        self.summary.setText(counts if changes else words(idle))
        self.table.set_rows(changes)
        self.remarks.set_remarks(remarks)
        self.remarks.setVisible(bool(remarks))
        self.purses.setText(caption(words("roster-cast-purses-count", count=purses)))
        self.purses.setVisible(purses > 0)
        self.ui.enable(self.accept, bool(self._orders), "why-nothing-to-import")

    def _changes(self, before: Game, after: Game) -> dict[tuple[str, Column], Row]:
        words = self.ui.words
        changes: dict[tuple[str, Column], Row] = {}
        for key in after.senators:
            name, is_new = words.say(after.account_names[key]), key not in before.senators
            for one in Column:
                value = value_of(after, key, one)
                if is_new and one is Column.NAME:
                    changes[key, one] = (name, Cell(words("roster-cast-new"), icon="plus", tone="good"), "", "")
                elif (bool(value) != (one is Column.PRESENT)) if is_new else value != value_of(before, key, one):
                    cells = Cell("") if is_new else cell_of(before, words, key, one), cell_of(after, words, key, one)
                    if one in SECRET and not self.secrets.shown:
                        cells = COVERED if cells[0].text else cells[0], COVERED
                    changes[key, one] = (name, words(one.heading), *cells)
        return changes

    def _take(self, cast: Callable[[Game], Casting] | None) -> None:
        self.work.cancel()
        self._cast = cast
        self._pages.setCurrentIndex(0)
        self.invalidate()

    def _fail(self, problem: Problem) -> None:
        def refuse(_: Game) -> Casting:
            raise BadInput(*problem.phrases)

        if isinstance(problem, Unsure):
            self._choose_columns(problem.guess)
        else:
            self._take(refuse)

    def _match(self, grids: list[Grid]) -> None:
        self._grids, self._listings, self._matched_with = grids, (), directory(self.state, "senator")
        self._take(None)
        self.work.run(by_share(partial(cast_in, grids, self.state)), self._take_list, self._fail)

    def _take_list(self, cast: Cast) -> None:
        self._listings = cast.listings
        self._take(partial(from_list, cast=cast))

    def _choose_columns(self, guess: Guess | None = None) -> None:
        self.work.cancel()
        self._cast = None
        self.chooser.cover(not self.secrets.shown)
        self.chooser.ask(self._grids, guess or likeliest_cast(self._grids, self._listings))
        self._pages.setCurrentWidget(self.chooser)
        self.invalidate()

    def _browse(self) -> None:
        title, kinds = self.ui.words("roster-cast-title"), self.ui.words("setup-sheet-files")
        choose_file(self, title, Path.home(), kinds, self.read)

    def _accept(self) -> None:
        self.console.run(as_one(self._orders), lambda _: self.finished.emit())
