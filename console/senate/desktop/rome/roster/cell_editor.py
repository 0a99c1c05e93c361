"""The editor that lies over a cell. It is no part of the table's model, so no change in the game disturbs it."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QPlainTextEdit, QWidget

from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.ui import Ui, plain_label, show_text
from senate.desktop.rome.roster.columns import LISTS, LONG, Spot
from senate.kernel.names import fold

Key, Reason = Qt.Key, Qt.FocusReason
ENTER = (Key.Key_Return, Key.Key_Enter)
LONG_SIZE = (520, 260)
NARROWEST = 240
MOST_OFFERED = 7


class CellEditor(QFrame):
    finished = Signal(object)
    """With the key that moves on from the cell, or `None`."""
    cancelled = Signal()
    left = Signal()
    """The focus has gone elsewhere in the window."""
    edited = Signal()

    def __init__(self, ui: Ui, parent: QWidget, spot: Spot, text: str, options: Sequence[str], note: str) -> None:
        super().__init__(parent)
        self.spot, self._options, self._note = spot, options, note
        self.touched = self._completing = False
        self.setProperty("role", "card")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hint = plain_label(role="muted", wrap=True)
        self.hint.setContentsMargins(7, 2, 7, 3)
        self.input: QLineEdit | QPlainTextEdit
        if spot[1] in LONG:
            self.input = QPlainTextEdit()
            self.input.setPlainText(text)
            self.input.moveCursor(self.input.textCursor().MoveOperation.End)
            save = ui.button("roster-save", lambda: self.finished.emit(None), "check", "primary")
            buttons = row(None, ui.button("roster-cancel", self.cancelled.emit), save)
            self.setLayout(column(self.hint, (self.input, 1), buttons, margins=8, spacing=6))
        else:
            self.input = QLineEdit(text)
            self.setLayout(column(self.input, self.hint, spacing=0))
        self.input.textChanged.connect(self._changed)
        self.input.installEventFilter(self)
        # Or a click on Cancel would hand the focus to the table, and that saves.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocusProxy(self.input)
        self._offer()

    def text(self) -> str:
        return self.input.text() if isinstance(self.input, QLineEdit) else self.input.toPlainText()

    def begin_with(self, letters: str) -> None:
        """They replace a short value, as in a spreadsheet, but are added to a long text."""
        if isinstance(self.input, QLineEdit):
            self.input.selectAll()
            self._completing = True
            self.input.insert(letters)
        else:
            self.input.insertPlainText("\n" * bool(self.text()) + letters)
        self.touched = True

    def lie_over(self, cell: QRect, room: QRect) -> None:
        if isinstance(self.input, QLineEdit):
            width = max(cell.width(), NARROWEST if self.hint.text() else 0)
            height = max(self.heightForWidth(width), self.input.sizeHint().height())
        else:
            width, height = LONG_SIZE
        left = max(min(cell.left(), room.right() + 1 - width), room.left())
        top = max(min(cell.top(), room.bottom() + 1 - height), room.top())
        self.setGeometry(left, top, min(width, room.width()), min(height, room.height()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.lostFocus():
            if event.reason() not in (Reason.ActiveWindowFocusReason, Reason.PopupFocusReason):
                # Not in the middle of whatever took the focus.
                QTimer.singleShot(0, self, self.left.emit)
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._take_key(event)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What the input has no use for must not reach the table."""

    def _take_key(self, event: QKeyEvent) -> bool:
        key, is_line = event.key(), isinstance(self.input, QLineEdit)
        self._completing = bool(event.text()) and event.text().isprintable()
        if key == Key.Key_Escape:
            self.cancelled.emit()
        elif key in (Key.Key_Tab, Key.Key_Backtab) or (is_line and key in (Key.Key_Up, Key.Key_Down)):
            self.finished.emit(Key(key))
        elif key in ENTER and (is_line or event.modifiers() & Qt.KeyboardModifier.ControlModifier):
            if not event.isAutoRepeat():
                self.finished.emit(Key.Key_Down)
        elif event.text() == "," and self.spot[1] in LISTS and isinstance(self.input, QLineEdit):
            # A comma accepts what has been completed, and begins the next of the list.
            self.input.deselect()
            return False
        else:
            return False
        return True

    def _changed(self) -> None:
        self.touched = True
        completing, self._completing = self._completing, False
        typed, offered = self._offer()
        line = self.input
        if (
            completing
            and typed
            and offered
            and isinstance(line, QLineEdit)
            and line.cursorPosition() == len(line.text())
        ):
            end, rest = len(line.text()), offered[0][len(typed) :]
            line.blockSignals(True)
            line.insert(rest)
            line.setSelection(end, len(rest))
            line.blockSignals(False)
        self.edited.emit()

    def _offer(self) -> tuple[str, list[str]]:
        """Lists the options that begin as the part being typed does."""
        typed = (re.split("[,;]", self.text())[-1] if self.spot[1] in LISTS else self.text()).lstrip()
        offered = [one for one in self._options if len(one) >= len(typed) and fold(one[: len(typed)]) == fold(typed)]
        offered.sort(key=lambda one: len(one) != len(typed))
        listed = " · ".join(offered[:MOST_OFFERED]) + " …" * (len(offered) > MOST_OFFERED)
        show_text(self.hint, "\n".join(filter(None, (listed, self._note))))
        return typed, offered
