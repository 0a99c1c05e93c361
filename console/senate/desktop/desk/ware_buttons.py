"""The organisers' own wares at the till: two rows of buttons at most, and a menu for the rest."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from senate.desk.wares import Offer
from senate.desktop.kit.buttons import OnceButton
from senate.desktop.kit.layouts import Flow, clear
from senate.desktop.kit.ui import Ui, caption, describe

ROWS, GAP = 2, 4
LONGEST_NAME, LONGEST_IN_MENU = 165, 420


class WareButtons(QWidget):
    chosen = Signal(object)
    """With a basket that holds one piece."""

    def __init__(self, ui: Ui, width: int) -> None:
        super().__init__()
        self._ui, self._width = ui, width
        self._shown: object = None
        self._flow = Flow(GAP)
        self.setLayout(self._flow)
        self.hide()

    def show_wares(self, wares: list[Offer]) -> None:
        if (wares, self._ui.words) == self._shown:
            return
        self._shown = wares, self._ui.words
        clear(self._flow)
        self.setVisible(bool(wares))
        buttons: list[QPushButton] = []
        for ware in wares:
            buttons.append(self._button(ware))
            if not self._fit(buttons):
                break
        else:
            return
        more = self._add(QPushButton(self._ui.words("till-more-wares", count=len(wares))))
        more.setMenu(menu := QMenu(more))
        while not self._fit([*buttons, more]):
            self._flow.removeWidget(spare := buttons.pop())
            spare.hide()
            spare.deleteLater()
        more.setText(self._ui.words("till-more-wares", count=len(wares) - len(buttons)))
        for ware in wares[len(buttons) :]:
            menu.addAction(self._caption(ware, LONGEST_IN_MENU), partial(self.chosen.emit, ware.basket))

    def _button(self, ware: Offer) -> QPushButton:
        button = self._add(OnceButton(self._caption(ware, LONGEST_NAME)))
        describe(button, self._ui.say(ware.title))
        button.clicked.connect(lambda: self.chosen.emit(ware.basket))
        return button

    def _add(self, button: QPushButton) -> QPushButton:
        button.setProperty("role", "chip")
        # Tab goes from the typed line to the coins, as it does without wares.
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._flow.addWidget(button)
        button.ensurePolished()
        return button

    def _caption(self, ware: Offer, longest: int) -> str:
        return caption(self.fontMetrics().elidedText(self._ui.say(ware.title), Qt.TextElideMode.ElideRight, longest))

    def _fit(self, buttons: list[QPushButton]) -> bool:
        rows, filled = 1, 0
        for width in (button.sizeHint().width() for button in buttons):
            rows, filled = (rows + 1, width + GAP) if filled + width > self._width else (rows, filled + width + GAP)
        return rows <= ROWS
