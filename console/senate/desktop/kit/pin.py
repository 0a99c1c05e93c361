"""Setting the organiser's PIN."""

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator, QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from senate.desktop.kit import duty
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.ui import Ui, plain_label, set_role, tooltip
from senate.storage.problems import printable

FEWEST_DIGITS = 4


def pin_edit(ui: Ui, placeholder: str) -> QLineEdit:
    edit = ui.line_edit(placeholder)
    edit.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,12}"), edit))
    return edit


class PinSetter(QWidget):
    """A new PIN shows while it is typed, since a slip in a hidden one would lock the organiser out."""

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.edit, self.status = pin_edit(ui, "pin-new"), plain_label(wrap=True)
        self.edit.returnPressed.connect(self.keep_typed)
        self.remove = ui.button("pin-remove", lambda: self._set(""), role="flat")
        self._reset = plain_label(role="muted", wrap=True)
        self._reset.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._reset.setMinimumWidth(1)
        line = row((self.edit, 1), ui.button("pin-set", self.keep_typed), self.remove)
        self.setLayout(column(self.status, line, self._reset, spacing=6))
        ui.live(self, self._word)

    def keep_typed(self) -> bool:
        """False if something was typed that has not become the PIN."""
        if 0 < len(self.edit.text()) < FEWEST_DIGITS:
            self.status.setText(self._ui.words("pin-too-short", count=FEWEST_DIGITS))
            set_role(self.status, "bad")
            self.edit.setFocus()
        elif self.edit.text():
            self._set(self.edit.text())
        return not self.edit.text()

    def showEvent(self, event: QShowEvent) -> None:
        self._word()

    def _set(self, pin: str) -> None:
        with self._ui.complaining():
            duty.set_pin(pin)
            self.edit.clear()
        self._word()

    def _word(self) -> None:
        words, is_set, path = self._ui.words, duty.has_pin(), printable(str(duty.file()))
        self.status.setText(words("pin-is-set" if is_set else "pin-none"))
        set_role(self.status, "good" if is_set else "")
        self._reset.setText(words("pin-reset", path=path))
        self._reset.setToolTip(tooltip(path))
        for widget in (self.remove, self._reset):
            widget.setHidden(not is_set)
