"""Under the basket: the account that will be charged, and what the clerk should know before he sells."""

from PySide6.QtWidgets import QWidget

from senate.desk.bill import Bill, charged_to
from senate.desktop.kit.layouts import column
from senate.desktop.kit.secret import SecretText
from senate.desktop.kit.ui import Ui, plain_label, set_role, show_text
from senate.kernel.phrases import phrase
from senate.rome.state import Game
from senate.staff.veiled_bill import withheld
from senate.views.discretion import Discretion


class ChargeView(QWidget):
    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.account, self.cautions = plain_label(wrap=True), plain_label(role="warn", wrap=True)
        self.secret = SecretText(ui)
        self.setLayout(column(self.cautions, self.account, self.secret, spacing=2))

    def show_bill(self, game: Game, bill: Bill, discretion: Discretion, *, with_cautions: bool) -> None:
        say, charge = self._ui.say, bill.charge
        lines = [charged_to(game, charge, with_balance=not charge.private)] if charge else []
        lines += [phrase("desk-till-overdraft")] if bill.overdraws else []
        show_text(self.account, " ".join(map(say, lines)))
        self.account.setToolTip(say(phrase("till-balance-rule")))
        set_role(self.account, "warn" if bill.overdraws else "muted")
        self.cautions.setText(" ".join(say(caution.why) for caution in bill.cautions))
        self.cautions.setVisible(with_cautions and bool(bill.cautions))
        about = charge and charge.account, bill.grounds
        self.secret.set_text(" ".join(map(say, withheld(game, bill, discretion))), about)
