"""A run of buttons that stay in place, with the keyboard's focus, while what they offer is unchanged."""

from collections.abc import Collection, Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from senate.desktop.kit.layouts import Flow, clear
from senate.desktop.kit.ui import Ui, caption


class Choices(QWidget):
    """It only reports clicks. Its owner says which are chosen, and those carry a tick."""

    picked = Signal(object)

    def __init__(self, ui: Ui, role: str = "", *, checkable: bool = True) -> None:
        super().__init__()
        self.buttons: dict[Any, QPushButton] = {}
        self._ui, self._role, self._checkable = ui, role, checkable
        self._flow = Flow(4)
        self.setLayout(self._flow)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def offer(self, options: Mapping[Any, str], chosen: Collection[Any] = ()) -> None:
        if list(options) != list(self.buttons):
            clear(self._flow)
            self.buttons = {key: self._button(key) for key in options}
        for key, button in self.buttons.items():
            button.setText(caption(options[key]))
            if self._checkable:
                button.setChecked(key in chosen)
                button.setIcon(self._ui.icon(*(("check-circle", "accent") if key in chosen else _UNCHOSEN)))

    def _button(self, key: Any) -> QPushButton:
        button = QPushButton()
        button.setProperty("role", self._role)
        button.setCheckable(self._checkable)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setCursor(Qt.CursorShape.PointingHandCursor)
        button.clicked.connect(lambda: self.picked.emit(key))
        self._flow.addWidget(button)
        button.show()
        return button


_UNCHOSEN = ("circle-outline", "faint")
