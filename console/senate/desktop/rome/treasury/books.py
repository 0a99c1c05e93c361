"""The aediles' spending, and production."""

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.table import Cell, RowTable, by_name
from senate.handouts.bulletins import production
from senate.reports.rome import telling, treasury
from senate.rome.grants import governors_income
from senate.rome.state import Game

MARGINS = (0, 10, 0, 0)
LATEST_LINES = 150
PRODUCTION = (
    *("field-province", "field-owner", "field-level", "field-goods", "goods-quantity"),
    *("field-governor", "goods-governor-income", "treasury-this-cycle"),
)


class Aediles(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.cycle = Picker()
        self.cycle.setFixedWidth(180)
        self.cycle.activated.connect(self.refresh)
        totals = (
            "field-senator",
            *(f"treasury-{name}" for name in ("for-state", "for-himself", "for-others", "spent", "saved")),
        )
        self.totals = RowTable(self.ui, totals)
        self.totals.picked.connect(self.refresh)
        columns = (
            "field-entry",
            "field-cycle",
            "field-by",
            "field-for",
            "field-amount",
            "treasury-saved",
            "treasury-purpose",
        )
        self.purchases = RowTable(self.ui, columns)
        self.setLayout(column(row(self.cycle, None), (self.totals, 1), (self.purchases, 2), margins=MARGINS))

    def refresh(self) -> None:
        game, words, name = self.state, self.ui.words, self.console.name
        cycles = range(game.cycle, max(game.cycle - 100, 0), -1)
        self.cycle.set_options({0: words("treasury-all-cycles")} | {n: words("header-cycle", cycle=n) for n in cycles})
        self.cycle.set_value(self.cycle.value() or 0)
        spending = treasury.aedile_spending(self.console.session.history, self.cycle.value() or None)
        self.totals.set_rows(
            {
                a.senator: (name("senator", a.senator), a.for_state, a.for_himself, a.for_others, a.spent, a.saved)
                for a in spending
            }
        )
        chosen = self.totals.selected()
        bought = [dated for aedile in spending if not chosen or aedile.senator in chosen for dated in aedile.purchases]
        self.purchases.set_rows(
            {
                (dated.entry, dated.position): (
                    *(dated.entry, dated.cycle, name("senator", dated.fact.by), name("payer", dated.fact.source)),
                    *(dated.fact.amount, dated.fact.saving, words.say(telling.purpose(game, dated.fact))),
                )
                for dated in sorted(bought, key=lambda dated: -dated.entry)[:LATEST_LINES]
            }
        )


class Production(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.table = RowTable(self.ui, PRODUCTION)
        self.table.opened.connect(lambda province: console.jump("province", province))
        self.setLayout(column(self.table, margins=MARGINS))

    def refresh(self) -> None:
        game, words, name = self.state, self.ui.words, self.console.name
        yields, idle = (
            Cell(words("treasury-produces"), 0, "check", "good"),
            Cell(words("treasury-idle"), 1, "close", "bad"),
        )
        lands = {key: game.provinces[key] for key in production(game)}
        income = {paid.province: paid.amount for paid in governors_income(game)}
        self.table.setColumnHidden(PRODUCTION.index("field-governor"), not any(one.governor for one in lands.values()))
        self.table.setColumnHidden(PRODUCTION.index("goods-governor-income"), not income)
        self.table.set_rows(
            by_name(
                {
                    key: (
                        name("province", key),
                        name("faction", land.owner),
                        land.level,
                        words.say(land.goods or "—"),
                        land.level * game.rulings.goods_per_level if land.goods and land.producing else "—",
                        name("senator", land.governor),
                        income.get(key, ""),
                        yields if land.producing else idle,
                    )
                    for key, land in lands.items()
                }
            )
        )
