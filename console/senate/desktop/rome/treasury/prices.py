"""The price editor. Several changes make one entry."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import Flow, column, row
from senate.desktop.kit.pickers import NumberBox
from senate.desktop.kit.ui import plain_label
from senate.desktop.rome.rehearsal.button import rehearse_button
from senate.desktop.rome.treasury.wares import Wares
from senate.kernel.phrases import phrase
from senate.kernel.records import LARGEST_NUMBER
from senate.rome.prices import SetPrice, aedile_price
from senate.rome.rulebook import Batch
from senate.rome.settings import PUBLISHED_PRICES, Item
from senate.rome.state import Game


class PriceEditor(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui, grid = self.ui, QGridLayout()
        self._typed = console.notepad.recall("prices", dict[Item, int]) or {}
        self.boxes = {item: NumberBox(0, LARGEST_NUMBER) for item in Item}
        self._aedile = {item: plain_label(role="strong") for item in Item}
        self._notes = {item: plain_label(role="warn") for item in Item}
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(5)
        grid.setColumnStretch(0, 1)
        grid.setColumnMinimumWidth(4, 76)
        for position, title in enumerate(
            ("field-item", "field-list_price", "field-aedile_price", "treasury-published")
        ):
            grid.addWidget(ui.label(title, "muted"), 0, position)
        for line, item in enumerate(Item, 1):
            self.boxes[item].setFixedWidth(90)
            self.boxes[item].valueChanged.connect(partial(self._edit, item))
            published = plain_label(str(PUBLISHED_PRICES[item]), "muted")
            for position, widget in enumerate(
                (
                    ui.label(f"item-{item}", wrap=True),
                    self.boxes[item],
                    self._aedile[item],
                    published,
                    self._notes[item],
                )
            ):
                grid.addWidget(widget, line, position)
        self.apply = ui.button("treasury-set-prices", self._apply, "check", "primary")
        self.discard = ui.button("sitting-discard", self._forget, role="flat")
        note = ui.label("treasury-prices-note", "muted", wrap=True)
        self.wares = Wares(console)
        self.rehearse = rehearse_button(ui, self, lambda: (self._drafted(), self.state.prices), console)
        buttons = Flow(8, self.apply, self.discard, self.rehearse)
        published_prices = column(grid, note, buttons, None, spacing=12)
        self.setLayout(row((published_prices, 3), (self.wares, 2), spacing=20, margins=(8, 12, 0, 0)))
        self.setFocusProxy(next(iter(self.boxes.values())))

    def refresh(self) -> None:
        game = self.state
        self._typed = {item: amount for item, amount in self._typed.items() if amount != game.prices[item]}
        drafted = self._drafted()
        for item, box in self.boxes.items():
            if box.value() != drafted.prices[item]:
                blocked = box.blockSignals(True)
                box.setValue(drafted.prices[item])
                box.blockSignals(blocked)
            self._aedile[item].setText(str(aedile_price(drafted, item)))
            self._notes[item].setText(
                self.ui.words("treasury-was", price=game.prices[item]) if item in self._typed else ""
            )
        self.console.notepad.keep("prices", self._typed)
        self.console.note_draft(("prices", ""), phrase("concern-draft-prices") if self._typed else None, is_kept=True)
        for button in (self.apply, self.discard):
            self.ui.enable(button, bool(self._typed), "why-unchanged")

    def _drafted(self) -> Game:
        return replace(self.state, prices=self.state.prices | self._typed)

    def _edit(self, item: Item, amount: int) -> None:
        self._typed[item] = amount
        self.refresh()

    def _apply(self) -> None:
        orders = tuple(SetPrice(item, amount) for item, amount in self._typed.items())
        self.console.run(Batch(orders) if len(orders) > 1 else orders[0])

    def _forget(self) -> None:
        self._typed = {}
        self.refresh()
