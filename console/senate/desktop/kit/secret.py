"""A secret on a screen that a player may stand beside: hidden until asked for, and marked while it shows."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from senate.desktop.kit.layouts import column, framed, row
from senate.desktop.kit.ui import Ui, Wording, plain_label


class Secret(QWidget):
    """A button that gives way to `content`. It is covered again when it leaves the screen or the page is turned."""

    toggled = Signal(bool)

    def __init__(self, ui: Ui, content: QWidget, asking: Wording = "secret-show", *, one_line: bool = False) -> None:
        super().__init__()
        self.shown, self._sealed = False, ui.keeps_secrets
        self.ask = ui.button(asking, self.reveal, "eye-outline", "flat")
        self.cover = ui.tool("eye-off-outline", "secret-hide", self.conceal)
        mark = ui.label("secret-mark", "secret-mark")
        if one_line:
            self._frame = framed(row(mark, content, self.cover, margins=(8, 0, 2, 0)), "secret")
        else:
            heading = row(mark, None, self.cover)
            self._frame = framed(column(heading, content, spacing=0, margins=(8, 0, 6, 6)), "secret")
        self.setLayout(column(row(self.ask, None), self._frame, spacing=0))
        self._frame.hide()
        if self._sealed:
            self.ask.hide()
        ui.page_turned.connect(self.conceal)

    def reveal(self) -> None:
        self._set_shown(not self._sealed)

    def conceal(self) -> None:
        self._set_shown(False)

    def hideEvent(self, event: QHideEvent) -> None:
        self.conceal()

    def _set_shown(self, shown: bool) -> None:
        if shown != self.shown:
            self.shown = shown
            self.ask.setVisible(not shown)
            self._frame.setVisible(shown)
            self.toggled.emit(shown)


class SecretText(Secret):
    """Lines of text. It takes no room while it has none."""

    def __init__(self, ui: Ui, asking: Wording = "secret-show", role: str = "") -> None:
        label = plain_label(role=role, wrap=True)
        super().__init__(ui, label, asking)
        self.label = label
        self._about: object = None
        self.hide()

    def set_text(self, text: str, about: object = None) -> None:
        """`about` is whose secret it is: asking for one man's doesn't uncover the next man's."""
        if about != self._about:
            self._about = about
            self.conceal()
        self.label.setText("" if self._sealed else text)
        self.setVisible(bool(self.label.text()))
