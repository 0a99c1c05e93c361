"""A choice between two, both in view."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QRadioButton, QWidget

from senate.desktop.kit.layouts import row
from senate.desktop.kit.ui import Ui, Wording, caption


class Either(QWidget):
    """Its value is whether the second is chosen."""

    changed = Signal()

    def __init__(self, ui: Ui, usual: Wording, other: Wording) -> None:
        super().__init__()
        self.usual, self.other = QRadioButton(), QRadioButton()
        self.setLayout(row(self.usual, self.other, None, spacing=16, margins=(0, 4, 0, 4)))
        self.usual.setChecked(True)
        self.other.toggled.connect(self.changed)
        ui.live(self, lambda: self.usual.setText(caption(ui.say(usual))))
        ui.live(self, lambda: self.other.setText(caption(ui.say(other))))

    def value(self) -> bool:
        return self.other.isChecked()

    def set_value(self, other: bool) -> None:
        (self.other if other else self.usual).setChecked(True)
