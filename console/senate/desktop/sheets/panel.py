"""Takes spreadsheets from files or the clipboard, and shows what they would change before anything does."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QFileDialog, QStackedWidget, QWidget

from senate.desktop.column_chooser import ColumnChooser
from senate.desktop.kit.files import choose_destination, local_files
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import card, column, framed, row, scrolling
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.remark_list import RemarkList
from senate.desktop.kit.ui import Tone, Ui
from senate.desktop.kit.work import WorkBar, Worker, by_share
from senate.desktop.sheets.preview import SheetPreview
from senate.folders import games_folder
from senate.kernel.phrases import Phrase, Problem, phrase
from senate.rome.state import Game
from senate.scenario.saving import save_bytes
from senate.scenario.sheets.choosing import choosable, laid_out_as_before, likeliest_cast
from senate.scenario.sheets.grids import Grid, Progress
from senate.scenario.sheets.plan import Plan, plan_import
from senate.scenario.sheets.remarks import Remark, Spot
from senate.scenario.sheets.sources import read_files, read_paste
from senate.scenario.sheets.vocabulary import Kind, named

Source = Callable[[Progress], list[Grid]]


class SheetImportPanel(QWidget):
    imported = Signal(object)
    """With the whole new `Game`."""
    cancelled = Signal()

    def __init__(self, ui: Ui, base: Callable[[], Game | None], *, offers_new_map: bool = False) -> None:
        """With `offers_new_map`, a list of provinces may start a map of its own rather than amend that of `base`."""
        super().__init__()
        self._ui, self._base, self._offers_new_map = ui, base, offers_new_map
        self._source: Source | None = None
        self._grids: list[Grid] = []
        self._planned_on: Game | None = None
        self._spots: list[Spot | None] = []
        self.plan: Plan | None = None
        self.work, self.preview, self.remarks, self.kind = Worker(self), SheetPreview(ui), RemarkList(ui), Picker()
        self.keep = {kind: ui.checkbox(f"setup-keep-{kind}") for kind in Kind if kind is not Kind.PRICES}
        self.keep[Kind.PROVINCES].setChecked(True)
        self.new_map = ui.checkbox("setup-new-map")
        self.accept = ui.button("setup-import", self._accept, "check", "primary")
        self._again = ui.button("setup-read-again", self._read, "refresh")
        self._columns = ui.button("setup-columns", self._choose_columns, "table-column")
        self._pages, self.chooser = QStackedWidget(), ColumnChooser(ui)
        self.chooser.chosen.connect(self._take)
        self._lay_out()
        ui.live(self, self._word)
        self.kind.set_value(None)
        self.kind.changed.connect(self._replan)
        for box in (self.new_map, *self.keep.values()):
            box.toggled.connect(self._replan)
        self.remarks.chosen.connect(self._reveal)
        shortcut(self, "Ctrl+V", self.paste, local=True)
        self.setAcceptDrops(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._forget()

    def open_files(self, paths: Sequence[Path]) -> None:
        self._source, self._grids = lambda progress: read_files(paths, progress), []
        self._again.show()
        self._read()

    def paste(self) -> None:
        """Cells copied in a spreadsheet, or files copied in a file manager."""
        data = QGuiApplication.clipboard().mimeData()
        if data and (paths := local_files(data)):
            self.open_files(paths)
            return
        text = data.text() if data else ""
        self._source, self._grids = lambda progress: read_paste(text, progress), []
        self._again.hide()
        self._read()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(local_files(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_files(local_files(event.mimeData()))

    def _lay_out(self) -> None:
        ui = self._ui
        tools = row(
            ui.button("setup-open-sheets", self._browse, "folder-open-outline"),
            ui.button("setup-paste", self.paste, "content-paste"),
            *(
                self._again,
                self._columns,
                None,
                ui.button("setup-template", self._ask_for_template, "file-download-outline"),
            ),
        )
        lines = [ui.label(f"setup-sheets-help-{line}", wrap=True) for line in (1, 2, 3)]
        self._pages.addWidget(card(ui.label("setup-sheets-help", "heading"), *lines, None, spacing=12))
        options = ui.label("setup-sheet-kind", "muted"), self.kind, self.new_map, *self.keep.values()
        side = scrolling(card(*options, (self.remarks, 1)))
        side.setFixedWidth(380)
        self._pages.addWidget(framed(row((self.preview, 1), side, spacing=12)))
        other = ui.button("setup-columns-not-people", self._show_preview)
        self._pages.addWidget(card((self.chooser, 1), row(other, None)))
        note, cancel = ui.label("setup-nothing-yet", "muted"), ui.button("setup-cancel", self._leave)
        self.footer = framed(row(note, None, cancel, self.accept, margins=(16, 8, 16, 8)), "footer")
        title = ui.label("setup-sheets-title", "title")
        self.bar = WorkBar(self.work, ui.button("setup-stop", self._forget, "stop-circle-outline"))
        body = column(title, tools, self.bar, (self._pages, 1), spacing=10, margins=(16, 12, 16, 12))
        self.setLayout(column((body, 1), self.footer, spacing=0))

    def _word(self) -> None:
        kinds = {kind: self._ui.say(named(kind)) for kind in Kind}
        self.kind.set_options({None: self._ui.words("setup-sheet-kind-auto"), **kinds})

    def _browse(self) -> None:
        words = self._ui.words
        dialog = QFileDialog(self, words("setup-open-sheets"), "", words("setup-sheet-files"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.filesSelected.connect(lambda names: self.open_files(list(map(Path, names))))
        dialog.open()

    def _ask_for_template(self) -> None:
        words = self._ui.words
        suggestion = games_folder().parent / f"{words('setup-template-name')}.xlsx"
        choose_destination(self, words("setup-template"), suggestion, "Excel (*.xlsx)", self.save_template)

    def save_template(self, path: Path) -> None:
        # The workbook library is slow to load.
        from senate.exports.template import template_bytes

        try:
            save_bytes(path, template_bytes(self._ui.words))
        except Problem as problem:
            self._refuse(problem)
            return
        opening = ("setup-open-it", lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
        self._ui.notify(phrase("sheets-saved", path=str(path)), tone="good", actions=[opening], key="template")

    def _read(self) -> None:
        if self._source:
            self._ui.enable(self.accept, False, "why-reading")
            self._columns.hide()
            self.work.run(
                by_share(self._source), lambda grids: self._take(laid_out_as_before(grids, self._grids)), self._refuse
            )

    def _take(self, grids: list[Grid]) -> None:
        self._grids = grids
        self._replan()

    def _replan(self) -> None:
        if not self._grids:
            return
        grids, kind, base = self._grids, self.kind.value(), self._base()
        keep = [kind for kind, box in self.keep.items() if box.isChecked()]
        anew, self._planned_on = self.new_map.isChecked(), base
        self._ui.enable(self.accept, False, "why-reading")
        self._columns.hide()
        plan = by_share(lambda progress: plan_import(grids, base, anew=anew, keep=keep, kind=kind, progress=progress))
        self.work.run(plan, self._show, self._refuse)

    def _refuse(self, problem: Problem) -> None:
        self._grids = []
        self._show(Plan(None, [], list(map(Remark, problem.phrases)), []))

    def _show(self, plan: Plan) -> None:
        self.plan = plan
        remarks: list[tuple[Tone, Phrase, Spot | None]] = [("bad", p.phrase, p.spot) for p in plan.problems]
        remarks += (("warn" if tally.removed else "good", tally.phrase, None) for tally in plan.tallies)
        remarks += (("info", note.phrase, note.spot) for note in plan.notes)
        self._spots = [spot for _, _, spot in remarks]
        self.remarks.set_remarks([(tone, what) for tone, what, _ in remarks])
        self.preview.show_plan(plan, self._grids)
        listed = {listing.kind for listing in plan.listings}
        amends = self._planned_on is not None and not (self.new_map.isChecked() and Kind.PROVINCES in listed)
        self.new_map.setVisible(self._offers_new_map and Kind.PROVINCES in listed)
        for kind, box in self.keep.items():
            box.setVisible(amends and kind in listed)
        self._show_preview()
        if plan.problems:
            self.remarks.setCurrentRow(0)
        if plan.doubts:
            self._choose_columns()

    def _show_preview(self) -> None:
        self._pages.setCurrentIndex(1)
        self._columns.setVisible(bool(choosable(self._grids)))
        self._ui.enable(self.accept, bool(self.plan and self.plan.state), "why-sheet-faults")

    def _choose_columns(self) -> None:
        if plan := self.plan:
            self.chooser.ask(self._grids, plan.doubts[0] if plan.doubts else likeliest_cast(self._grids, plan.listings))
            self._pages.setCurrentIndex(2)
            self._columns.hide()
            self._ui.enable(self.accept, False, "setup-columns-first")

    def _reveal(self, position: int) -> None:
        if spot := self._spots[position]:
            self.preview.reveal(spot)

    def _accept(self) -> None:
        if self._base() != self._planned_on:
            # The scenario was edited meanwhile, and taking the old plan would undo that.
            self._replan()
        elif self.plan and (state := self.plan.state):
            self._forget()
            self.imported.emit(state)

    def _leave(self) -> None:
        self._forget()
        self.cancelled.emit()

    def _forget(self) -> None:
        self.work.cancel()
        self.plan, self._source, self._grids = None, None, []
        self.kind.set_value(None)
        self._pages.setCurrentIndex(0)
        self._columns.hide()
        self._again.hide()
        self._ui.enable(self.accept, False, "why-nothing-to-import")
