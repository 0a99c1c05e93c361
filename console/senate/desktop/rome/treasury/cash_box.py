"""What the cash box should hold, beside the pay-out list."""

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import column, framed, row
from senate.desktop.kit.table import RowTable
from senate.desktop.kit.ui import plain_label
from senate.desktop.rome.treasury.books import MARGINS
from senate.desktop.rome.treasury.payout_list import PayoutList
from senate.reports.rome import debts
from senate.reports.rome.cash_flow import cash_boxes
from senate.rome.state import Game

COLUMNS = ("field-cycle", "box-before", "box-taken", "box-handed", "box-after")


class CashBox(View[Game]):
    topics = debts.TOPICS

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.cycles, self.now = RowTable(ui, COLUMNS), plain_label(role="heading", wrap=True)
        self.payouts = PayoutList(console)
        box = framed(column(self.now, ui.label("box-note", "muted", wrap=True), (self.cycles, 1)))
        box.setMaximumWidth(450)
        self.setLayout(row((self.payouts, 4), (box, 3), spacing=16, margins=MARGINS))

    def refresh(self) -> None:
        boxes = cash_boxes(self.console.session)
        before = (0, *(box.contents for box in boxes))
        self.cycles.set_rows(
            {b.cycle: (b.cycle, was, b.taken, b.paid_out, b.contents) for was, b in zip(before, boxes, strict=False)}
        )
        gain = boxes[-1].contents
        self.now.setText(self.ui.words("box-more" if gain > 0 else "box-less" if gain else "box-same", coins=abs(gain)))
