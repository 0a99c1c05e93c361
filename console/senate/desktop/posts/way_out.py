"""The way back to the organiser's window: his PIN or, with none set, a second click."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from senate.desktop.kit import duty
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, framed, row
from senate.desktop.kit.pin import pin_edit
from senate.desktop.kit.ui import Ui, plain_label, set_role


class WayOut(QWidget):
    admitted = Signal()
    stayed = Signal()

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.question, self.pin = plain_label(wrap=True), pin_edit(ui, "pin-placeholder")
        self.pin.setEchoMode(QLineEdit.EchoMode.Password)
        self.pin.setFixedWidth(140)
        self.pin.returnPressed.connect(self._try)
        self.leave, self._stay = (
            ui.button("post-leave-yes", self._try, role="primary"),
            ui.button("post-stay", self._give_up),
        )
        line = row((self.question, 1), self.pin, self.leave, self._stay, margins=(12, 6, 12, 6))
        self.setLayout(column(framed(line, "bar")))
        shortcut(self, "Escape", self._give_up, local=True)
        ui.restyled.connect(self.hide)
        self.hide()

    def ask(self) -> None:
        guarded = duty.has_pin()
        self._say("post-leave-pin" if guarded else "post-leave-ask", "strong")
        self.pin.setVisible(guarded)
        self.show()
        (self.pin if guarded else self._stay).setFocus()

    def _give_up(self) -> None:
        self.hide()
        self.stayed.emit()

    def _try(self) -> None:
        if duty.admits(self.pin.text()):
            self.admitted.emit()
        else:
            self.ask()
            self._say("post-wrong-pin", "bad")

    def _say(self, key: str, role: str) -> None:
        self.pin.clear()
        self.question.setText(self._ui.words(key))
        set_role(self.question, role)
