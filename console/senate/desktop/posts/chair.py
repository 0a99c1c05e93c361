"""The chair's post: the votes, the offices and commands, the laws, and the treasury's figure."""

from senate.desktop.console import View
from senate.desktop.kit.layouts import column
from senate.desktop.kit.ui import plain_label
from senate.desktop.posts.console import PostConsole
from senate.desktop.rome.senate.chamber import Chamber
from senate.desktop.rome.senate.laws import Laws
from senate.desktop.rome.senate.sitting import Sitting
from senate.kernel.records import Order
from senate.rome.people import Proclaim
from senate.rome.state import STATE, Game


class ChairJob(View[Game]):
    def __init__(self, console: PostConsole) -> None:
        super().__init__(console)
        self.chamber, self.sitting, self.laws = Chamber(console), Sitting(console), Laws(console)
        self.tabs = self.ui.tabs(
            ("senate-tab-votes", self.chamber), ("senate-tab-decrees", self.sitting), ("senate-tab-laws", self.laws)
        )
        self.treasury = plain_label(role="heading")
        self.tabs.setCornerWidget(self.treasury)
        self.setLayout(column(self.tabs, margins=(12, 4, 12, 12)))
        self.setFocusProxy(self.chamber.agenda.quick)
        console.keep_from_posts(self.laws.minutes)
        console.passed_on.connect(self._clear_for)

    def refresh(self) -> None:
        self.treasury.setText(self.ui.words("post-treasury", amount=self.state.balances[STATE]))

    def _clear_for(self, order: Order) -> None:
        if isinstance(order, Proclaim):
            self.chamber.proclamation.clear()
