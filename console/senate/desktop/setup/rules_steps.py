"""The prices, and the rulings of whichever game is being set up."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QWidget

from senate.desktop.kit.layouts import card, clear, column, row, scrolling
from senate.desktop.kit.pickers import NumberBox
from senate.desktop.kit.ui import Ui, plain_label, set_role
from senate.desktop.rome.rehearsal.button import rehearse_button
from senate.desktop.rome.rulings import RulingsEditor
from senate.desktop.setup.cards import CardPair
from senate.desktop.setup.draft import Setup
from senate.desktop.setup.own_money import OwnMoney
from senate.kernel.phrases import BadInput, Problem
from senate.kernel.records import LARGEST_NUMBER
from senate.rome.prices import aedile_price
from senate.rome.settings import PUBLISHED_PRICES, Item


class PricesStep(QWidget):
    def __init__(self, ui: Ui, setup: Setup) -> None:
        super().__init__()
        self._ui, self._setup = ui, setup
        self.boxes = {item: NumberBox(0, LARGEST_NUMBER) for item in Item}
        self._aedile = {item: plain_label() for item in Item}
        grid = QGridLayout()
        grid.setHorizontalSpacing(28)
        grid.setVerticalSpacing(8)
        for position, key in enumerate(("field-item", "setup-price-book", "setup-price-ours", "field-aedile_price")):
            grid.addWidget(ui.label(key, "muted"), 0, position)
        for line, (item, box) in enumerate(self.boxes.items(), 1):
            box.setFixedWidth(110)
            box.valueChanged.connect(partial(self._set, item))
            title = ui.label(f"item-{item}")
            title.setBuddy(box)
            published = plain_label(str(PUBLISHED_PRICES[item]))
            for position, widget in enumerate((title, published, box, self._aedile[item])):
                grid.addWidget(widget, line, position)
        grid.setColumnStretch(4, 1)
        self._reset = ui.button("setup-prices-reset", self._as_published, "restore")
        self.rehearse = rehearse_button(ui, self, lambda: (setup.state, PUBLISHED_PRICES))
        about = ui.label("setup-prices-about", "muted", wrap=True)
        self.own = OwnMoney(ui, setup, self)
        cards = CardPair((card(grid), 1), (self.own, 1))
        self.setLayout(column(scrolling(column(about, cards, row(self._reset, self.rehearse, None), None))))
        setup.changed.connect(self._refresh)
        ui.live(self, self._refresh)

    def _refresh(self) -> None:
        if not self._setup.is_rome:
            return
        game = self._setup.state
        for item, box in self.boxes.items():
            box.show_value(game.prices[item])
            self._aedile[item].setText(str(aedile_price(game, item)))
            set_role(self._aedile[item], "" if game.prices[item] == PUBLISHED_PRICES[item] else "strong")
        self._ui.enable(self._reset, game.prices != PUBLISHED_PRICES, "why-unchanged")

    def _set(self, item: Item, price: int) -> None:
        self._setup.edit(replace(self._setup.state, prices=self._setup.state.prices | {item: price}))

    def _as_published(self) -> None:
        self._setup.edit(replace(self._setup.state, prices=dict(PUBLISHED_PRICES)))


class RulingsStep(QWidget):
    def __init__(self, ui: Ui, setup: Setup) -> None:
        super().__init__()
        self._ui, self._setup = ui, setup
        self.problem: Problem | None = None
        """What is wrong with a value as now typed. The position keeps the last good one."""
        self.editor: RulingsEditor[Struct] | None = None
        self._holder = column()
        self.setLayout(column(ui.label("setup-rulings-about", "muted", wrap=True), (self._holder, 1)))
        setup.replaced.connect(self._rebuild)
        self._rebuild()

    def _rebuild(self) -> None:
        clear(self._holder)
        self.problem = None
        self.editor = RulingsEditor(self._ui, self._setup.state.rulings)
        self.editor.changed.connect(self._take)
        self._holder.addWidget(scrolling(column(self.editor, None)))

    def _take(self) -> None:
        assert self.editor
        try:
            self._setup.edit(replace(self._setup.state, rulings=self.editor.value()))
            self.problem = None
        except BadInput as problem:
            self.problem = problem
