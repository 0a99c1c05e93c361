"""The prices, and the rulings of whichever game is being set up."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from senate.desktop.kit.editors import FieldEditor
from senate.desktop.kit.layouts import card, clear, column, row, scrolling
from senate.desktop.kit.pickers import NumberBox
from senate.desktop.kit.ui import Ui, plain_label, set_role
from senate.desktop.rome.rulings import RulingsEditor
from senate.desktop.setup.draft import Setup
from senate.kernel.fields import fields_of
from senate.kernel.phrases import BadInput, Problem, phrase
from senate.kernel.records import LARGEST_NUMBER
from senate.kernel.resolution import checked
from senate.rome.prices import aedile_price
from senate.rome.settings import PUBLISHED_PRICES, Item


class PricesStep(QWidget):
    def __init__(self, ui: Ui, setup: Setup) -> None:
        super().__init__()
        self._setup = setup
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
        about = ui.label("setup-prices-about", "muted", wrap=True)
        self.setLayout(column(scrolling(column(about, card(grid), row(self._reset, None), None))))
        setup.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if not self._setup.is_rome:
            return
        game = self._setup.state
        for item, box in self.boxes.items():
            box.show_value(game.prices[item])
            self._aedile[item].setText(str(aedile_price(game, item)))
            set_role(self._aedile[item], "" if game.prices[item] == PUBLISHED_PRICES[item] else "strong")
        self._reset.setEnabled(game.prices != PUBLISHED_PRICES)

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
        self.editor: RulingsEditor | ForumRulingsEditor | None = None
        self._holder = column()
        self.setLayout(column(ui.label("setup-rulings-about", "muted", wrap=True), (self._holder, 1)))
        setup.replaced.connect(self._rebuild)
        self._rebuild()

    def _rebuild(self) -> None:
        clear(self._holder)
        self.problem = None
        self.editor = (RulingsEditor if self._setup.is_rome else ForumRulingsEditor)(
            self._ui, self._setup.state.rulings
        )
        self.editor.changed.connect(self._take)
        self._holder.addWidget(scrolling(column(self.editor, None)))

    def _take(self) -> None:
        assert self.editor
        try:
            self._setup.edit(replace(self._setup.state, rulings=self.editor.value()))
            self.problem = None
        except BadInput as problem:
            self.problem = problem


class ForumRulingsEditor(QWidget):
    """Our rulings in plain words, then the rulebook's table of rolls."""

    changed = Signal()

    def __init__(self, ui: Ui, rulings: Struct) -> None:
        super().__init__()
        self._kind = type(rulings)
        self.editors = {field.attribute: FieldEditor(ui, field) for field in fields_of(self._kind)}
        lines, rolls, figures = [], QGridLayout(), 0
        for attribute, editor in self.editors.items():
            editor.set_value(getattr(rulings, attribute))
            editor.changed.connect(self.changed)
            key = f"ruling-{editor.field.key}"
            if ui.words.has(f"{key}-book"):
                editor.setFixedWidth(230)
                said = (phrase(f"rulings-{part}", text=phrase(f"{key}-{part}")) for part in ("book", "ours"))
                text = column(
                    ui.label(key, "strong"), *(ui.label(line, "muted", wrap=True) for line in said), spacing=1
                )
                lines.append(row(column(editor, None), (text, 1), spacing=18))
            else:
                editor.setFixedWidth(80)
                rolls.addLayout(row(editor, (ui.label(key), 1)), *divmod(figures, 3))
                figures += 1
        table = [card(ui.label("setup-rolls", "strong"), rolls)] if figures else []
        self.setLayout(column(*lines, *table, spacing=14))

    def value(self) -> Struct:
        """A box left empty means the usual figure. Raises `BadInput`."""
        typed = {attribute: (editor.field, editor.value()) for attribute, editor in self.editors.items()}
        return self._kind(
            **{name: checked(field, value, lambda _: {}) for name, (field, value) in typed.items() if value is not None}
        )
