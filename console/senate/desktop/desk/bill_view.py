"""The basket's lines, each with its arithmetic and whatever the rules have against it."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from senate.desk.bill import BillLine
from senate.desktop.kit.layouts import clear, column, framed, row
from senate.desktop.kit.ui import Ui, plain_label
from senate.kernel.phrases import phrase


class BillView(QWidget):
    removed = Signal(int)

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self._shown: object = None
        self.foremost: QWidget | None = None
        """The row to keep in sight: the last that is refused, or else the last."""
        # The next row moves up under the pointer, in time for the second half of a double click.
        self.second_click = QTimer(self, singleShot=True, interval=QApplication.doubleClickInterval())
        self._lines = column(spacing=6)
        self.setLayout(column(self._lines, None))

    def show_lines(self, lines: tuple[BillLine, ...]) -> None:
        if (lines, self._ui.words) == self._shown:
            return
        self._shown = lines, self._ui.words
        clear(self._lines)
        rows = [self._row(position, line) for position, line in enumerate(lines)]
        for each in rows:
            self._lines.addWidget(each)
        refused = [each for each, line in zip(rows, lines, strict=True) if line.objections]
        self.foremost = (refused or rows)[-1] if rows else None
        if not lines:
            self._lines.addWidget(plain_label(self._ui.words("desk-till-empty"), "muted"))

    def _remove(self, position: int) -> None:
        if not self.second_click.isActive():
            self.second_click.start()
            self.removed.emit(position)

    def _row(self, position: int, line: BillLine) -> QWidget:
        say = self._ui.say
        was = [] if line.quoted is None else [plain_label(say(phrase("desk-till-was", amount=line.quoted)), "warn")]
        texts = column(
            plain_label(say(line.what), "strong", wrap=True),
            *(plain_label(text, "muted", wrap=True) for text in dict.fromkeys(map(say, line.arithmetic))),
            *was,
            *(plain_label(f"✗ {say(objection.why)}", "bad", wrap=True) for objection in line.objections),
            spacing=0,
        )
        amount = plain_label("" if line.amount is None else str(line.amount), "heading")
        remove = self._ui.tool("close", "desk-till-remove", partial(self._remove, position))
        return framed(row((texts, 1), amount, remove))
