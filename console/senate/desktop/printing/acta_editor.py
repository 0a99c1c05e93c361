"""The Acta's editor: rewords, strikes and adds items, and picks the lead."""

from collections.abc import Callable, Mapping
from itertools import count

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QPlainTextEdit, QPushButton, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.layouts import column, fit_to_screen, row
from senate.desktop.kit.ui import plain_label, show_text
from senate.handouts.newspaper.items import Item, items_of, lead_of
from senate.handouts.snapshot import PublicSnapshot
from senate.outside_undo.acta_edits import EDITS, Edit, Wording
from senate.rome.levy import numeral
from senate.rome.state import Game
from senate.session import EVERYTHING, LOG, Session

SAVE_AFTER_MS = 500
_BLANK = Wording("", "")


class ActaEditor(QDialog):
    def __init__(self, parent: QWidget, console: Console[Game], snapshot: Callable[[], PublicSnapshot]) -> None:
        super().__init__(parent)
        ui = self._ui = console.ui
        self._console, self._snapshot = console, snapshot
        self._items: list[Item] = []
        self._issue = 0
        self._in_hand: Item | None = None
        """As it was when its text was put in the boxes: a wording is tied to the facts that it was typed for."""
        self._unsaved = False
        self.listing, self.headline, self.text = QListWidget(), ui.line_edit("acta-editor-headline"), QPlainTextEdit()
        self.listing.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.listing.setIconSize(QSize(16, 16))
        self.text.setTabChangesFocus(True)
        self.warning = plain_label(role="warn", wrap=True)
        self._lead = ui.button("acta-editor-lead", self._make_lead, "star-outline")
        self._restore = ui.button("acta-editor-restore", self._drop_wording, "restore")
        self._remove = ui.button("acta-editor-remove", self._drop_wording, "delete-outline")
        self._keep = ui.button("acta-editor-keep", self._keep_wording, "check")
        self._pause = QTimer(self, singleShot=True, interval=SAVE_AFTER_MS)

        left = column((self.listing, 1), ui.button("acta-editor-add", self._add, "plus"))
        boxes = (ui.label("acta-editor-headline"), self.headline, ui.label("acta-editor-text"), (self.text, 1))
        right = column(*boxes, self.warning, row(self._lead, self._restore, self._remove, self._keep, None))
        foot = row(
            ui.label("acta-editor-hint", "muted"), None, ui.button("acta-editor-done", self.accept, role="primary")
        )
        self.setLayout(column((row((left, 2), (right, 3), spacing=14), 1), foot, margins=12))
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)
        fit_to_screen(self, 940, 520)

        self.listing.currentRowChanged.connect(self._turn_to)
        self.listing.itemChanged.connect(self._strike)
        self.headline.textChanged.connect(self._typed)
        self.text.textChanged.connect(self._typed)
        self._pause.timeout.connect(self.save)
        console.changed.connect(self._heard)
        console.closing.connect(self.save)

    def present(self) -> None:
        self._refresh()
        self.open()

    def done(self, result: int) -> None:
        """If the game file can't be written, the text stays in the boxes for the next opening."""
        self.save()
        super().done(result)

    def save(self) -> bool:
        self._pause.stop()
        if self._unsaved and (item := self._in_hand):
            typed = Wording(self.headline.text(), self.text.toPlainText())
            wording = None if typed == item.written else typed
            basis = item.edit.basis if item.written is None else item.basis
            self._unsaved = not self._store({item.key: replace(self._edit_of(item), wording=wording, basis=basis)})
            self._refresh()
        return not self._unsaved

    def _edit_of(self, item: Item) -> Edit:
        return self._console.session.records(EDITS).get(item.key, item.edit)

    def _store(self, edits: Mapping[str, Edit | None]) -> bool:
        kept = {key: edit if edit and edit != Edit(edit.cycle) else None for key, edit in edits.items()}

        def write(session: Session[Game]) -> bool:
            session.store(EDITS, kept)
            return True

        return bool(self._console.change(write))

    def _heard(self, topic: str) -> None:
        if self.isVisible() and topic in (LOG, EVERYTHING, EDITS):
            self._refresh()

    def _refresh(self, wanted: str | None = None) -> None:
        if (snapshot := self._console.attempt(self._snapshot)) is None:
            return
        self._items, self._issue = items_of(snapshot), snapshot.past.cycles.start
        self.setWindowTitle(self._ui.words("acta-editor-title", number=numeral(self._issue)))
        lead, keys = lead_of(self._items, self._issue), [item.key for item in self._items]
        wanted = wanted or next((item.key for item in (self._in_hand, lead) if item), None)
        with QSignalBlocker(self.listing):
            # Rows are reused, because this may run inside one's own signal.
            while self.listing.count() > len(keys):
                self.listing.takeItem(len(keys))
            for place, item in enumerate(self._items):
                self._dress(self.listing.item(place) or QListWidgetItem(self.listing), item, item is lead)
            self.listing.setCurrentRow(keys.index(wanted) if wanted in keys else 0)
        if not self._unsaved:
            self._show(self._items[self.listing.currentRow()] if keys else None)

    def _dress(self, line: QListWidgetItem, item: Item, leads: bool) -> None:
        wording = item.wording or item.edit.wording or _BLANK
        line.setText(" ".join((wording.headline or wording.text).split()) or self._ui.words("acta-editor-new"))
        line.setCheckState(Qt.CheckState.Unchecked if item.edit.struck else Qt.CheckState.Checked)
        line.setIcon(self._ui.sign("warn") if item.outdated else self._ui.icon("star") if leads else QIcon())

    def _show(self, item: Item | None) -> None:
        self._in_hand = item
        wording = (item and (item.edit.wording or item.written)) or _BLANK
        with QSignalBlocker(self.headline), QSignalBlocker(self.text):
            if Wording(self.headline.text(), self.text.toPlainText()) != wording:
                self.headline.setText(wording.headline)
                self.headline.setCursorPosition(0)
                self.text.setPlainText(wording.text)
        written, outdated, warning = item and item.written, bool(item and item.outdated), ""
        if outdated and written:
            warning = self._ui.words("acta-editor-changed", text=f"{written.headline} — {written.text}")
        elif outdated:
            warning = self._ui.words("acta-editor-gone")
        show_text(self.warning, warning)
        self._lead.setVisible(not outdated)
        self._ui.enable(
            self._lead,
            bool(item and item.printed and item is not lead_of(self._items, self._issue)),
            "why-not-for-lead",
        )
        self._restore.setVisible(bool(item and written and item.edit.wording))
        self._remove.setVisible(bool(item and not written))
        self._keep.setVisible(outdated and bool(written))

    def _typed(self) -> None:
        self._unsaved = True
        self._pause.start()

    def _turn_to(self, place: int) -> None:
        key = self._items[place].key
        self._refresh(key if self.save() else None)

    def _strike(self, line: QListWidgetItem) -> None:
        item, struck = self._items[self.listing.row(line)], line.checkState() is Qt.CheckState.Unchecked
        self._store({item.key: replace(self._edit_of(item), struck=struck)})
        self._refresh()

    def _add(self) -> None:
        if self.save():
            taken = self._console.session.records(EDITS)
            key = next(key for number in count(1) if (key := f"{self._issue}/own/{number}") not in taken)
            self._store({key: Edit(self._issue, _BLANK, own=True)})
            self._refresh(key)
            self.headline.setFocus()

    def _make_lead(self) -> None:
        if self.save() and (item := self._in_hand):
            edits = self._console.session.records(EDITS).items()
            former = {key: replace(edit, leads=None) for key, edit in edits if edit.leads == self._issue}
            self._store(former | {item.key: replace(self._edit_of(item), leads=self._issue)})

    def _drop_wording(self) -> None:
        if item := self._in_hand:
            self._unsaved = False
            self._store({item.key: replace(self._edit_of(item), wording=None, basis="") if item.written else None})

    def _keep_wording(self) -> None:
        self._unsaved = True
        self.save()
