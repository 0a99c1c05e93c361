"""One entry in full: what it did, its arithmetic, its marks, and the map as it stood just after."""

from datetime import datetime
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.layouts import ElidedLabel, column, framed, row, scrolling
from senate.desktop.kit.ui import plain_label, show_text
from senate.desktop.maps.canvas import MapCanvas
from senate.kernel.log import Entry, EntryKind
from senate.kernel.syntax import write_order
from senate.reports import narration
from senate.reports.logbook import Logbook
from senate.rome.state import Game

MAP_AFTER_MS = 60
"""Running down the log with an arrow key must not wait for a map at each step."""
MOST_LINES = 300


class EntryDetails(QWidget):
    amend_wanted = Signal(int, bool)
    """The entry, and whether to strike it."""

    def __init__(self, console: Console[Any], logbook: Logbook, chart: MapCanvas) -> None:
        super().__init__()
        self._console, self._logbook, ui = console, logbook, console.ui
        self.number: int | None = 0
        self._related = 0
        self.title, self.when = plain_label(role="heading"), ElidedLabel("muted")
        self.marks, self.story = plain_label(role="warn", wrap=True), plain_label(wrap=True)
        self.total, self.receipt = plain_label(role="strong"), plain_label(wrap=True)
        self.background = plain_label(role="muted", wrap=True)
        for label in (self.story, self.receipt, self.background):
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.amend = ui.button("history-amend", lambda: self.amend_wanted.emit(self.number, False), "file-edit-outline")
        self.strike = ui.button(
            "history-strike", lambda: self.amend_wanted.emit(self.number, True), "format-strikethrough-variant"
        )
        self.related = ui.yielding_button(
            "history-related", lambda: console.jump("entry", str(self._related)), "link-variant"
        )
        self.map: Any = chart
        self._caption = plain_label(role="muted")
        self._mapper = QTimer(self, singleShot=True, interval=MAP_AFTER_MS)
        self._mapper.timeout.connect(self._show_map)
        lines = column(self.marks, self.story, self.total, self.receipt, self.background, None, spacing=4)
        text = scrolling(lines, sideways=False)
        actions = row(self.amend, self.strike, self.related, None, spacing=6)
        parts = QSplitter(Qt.Orientation.Vertical)
        parts.addWidget(framed(column(row(self.title, (self.when, 1)), (text, 1), actions, margins=10), "card"))
        parts.addWidget(framed(column(self._caption, (self.map, 1), spacing=2)))
        parts.setSizes([4000, 6000])
        self.setLayout(column(parts))

    def show_entry(self, number: int | None) -> None:
        """0 is the start of the game, and `None` a search that has found nothing."""
        book, words, self.number = self._logbook, self._console.ui.words, number
        entry = book.history.entry(number) if number else None
        account = book.account(entry) if entry else narration.Account(())
        nothing = "history-none-listed" if number is None else "history-empty"
        self.title.setText(words("history-entry", entry=str(number)) if entry else words(nothing))
        written = [f"{datetime.fromtimestamp(entry.time):%d.%m %H:%M:%S}", entry.operator] if entry else []
        date = "" if number is None else words.say(book.dates[number].title)
        self.when.setText(" · ".join(filter(None, (date, *written))))
        flows = (("history-cost", account.cost), ("history-payout", account.payout))
        total = " · ".join(words(key, amount=amount) for key, amount in flows if amount)
        texts = {
            self.marks: ["; ".join(words.say(mark) for _, mark in book.marks(entry))] if entry else [],
            self.story: list(map(words.say, account.story)),
            self.total: [total] if account.receipt else [],
            self.receipt: list(map(words.say, account.receipt)),
            self.background: self._background(entry) if entry else [],
        }
        for label, lines in texts.items():
            show_text(label, self._console.ui.lines(lines, MOST_LINES))
        self._related = (entry.target or book.amended_by(entry) or 0) if entry else 0
        self.related.setVisible(bool(self._related))
        in_force = entry is not None and book.has(entry, "in_force")
        self.strike.setVisible(in_force)
        self.amend.setVisible(in_force or (entry is not None and book.has(entry, "struck")))
        self.map.setVisible(number is not None)
        self._caption.setVisible(number is not None)
        self._mapper.start()

    def _background(self, entry: Entry) -> list[str]:
        """The order as typed, what an amended entry first said, and what an amendment did to later entries."""
        book, words = self._logbook, self._console.ui.words
        history, act = book.history, book.act(entry)
        lines = [words("history-as-command", order=write_order(act.order))] if act and act.order else []
        if act and act.order and book.amended_by(entry):
            first = narration.account_of_entry(history, entry)
            lines.insert(0, words("history-first-written", told=" ".join(first.in_full(words))))
        for later in entry.acts[1 : MOST_LINES + 1] if entry.kind is EntryKind.AMEND else ():
            told = narration.account_of_act(history.rulebook, history.state, later).headline(words)
            lines.append(words("history-revised", entry=str(later.entry), told=told))
        return lines

    def _show_map(self) -> None:
        if self.number is None:
            return
        first, state = not self.map.shapes.atlas.places, self._logbook.history.state_at(self.number)
        self.map.show_game(state)
        if isinstance(state, Game):
            # The whole world is illegible at this size.
            if first:
                self.map.show_home(0.2)
            place = self._logbook.province_of(self.number)
            self.map.light((), place)
            if place:
                self.map.reveal(place)
        self._caption.setText(self._console.ui.words("history-map", entry=str(self.number), start=not self.number))
