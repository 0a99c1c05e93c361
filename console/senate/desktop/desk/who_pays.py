"""Who stands at the till, and whose account he spends."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from senate.desk.basket import Basket
from senate.desk.questions import worded_options
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.ui import Ui
from senate.rome.prices import usual_account
from senate.rome.references import name_of
from senate.rome.state import Game


class WhoPays(QWidget):
    changed = Signal()
    entered = Signal()

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui, self.payer, self.account = ui, Picker(typed=True), Picker()
        titled = (("desk-till-payer", self.payer), ("desk-till-account", self.account))
        self.setLayout(row(*((column(ui.label(key, "muted"), picker, spacing=1), 1) for key, picker in titled)))
        self.payer.changed.connect(self.changed)
        self.account.changed.connect(self.changed)
        if edit := self.payer.lineEdit():
            edit.returnPressed.connect(self.entered)

    def offer(self, game: Game, basket: Basket) -> None:
        words = self._ui.words
        self.payer.set_options(worded_options(game, "senator", words, basket.payer))
        usual = words("desk-till-usual")
        if basket.payer:
            account = name_of(game, "account", usual_account(game, basket.payer))
            usual = words("desk-till-usual-account", account=account)
        self.account.set_options({None: usual, **worded_options(game, "account", words, basket.account)})
        if self.account.currentIndex() < 0:
            self.account.set_value(None)

    def show_basket(self, basket: Basket) -> None:
        for picker, key in ((self.payer, basket.payer), (self.account, basket.account)):
            with QSignalBlocker(picker):
                picker.set_value(key)
