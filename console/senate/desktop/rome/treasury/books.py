"""The aediles' spending, the cash box with the coins still to hand out, and production."""

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.table import Cell, RowTable
from senate.reports.rome import telling, treasury
from senate.reports.rome.journal import Dated, facts_in_force
from senate.rome.facts.money import PaidOut
from senate.rome.state import Game

MARGINS = (0, 10, 0, 0)
LATEST_LINES = 150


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


class CashBox(View[Game]):
    topics = (treasury.HANDED_OUT_TOPIC,)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self._payouts: dict[tuple[int, int], Dated[PaidOut]] = {}
        self.cycles = RowTable(ui, ("field-cycle", "field-cost", "field-payout", "treasury-contents"))
        self.payouts = RowTable(ui, ("treasury-handed", "treasury-to", "field-amount", "treasury-purpose"), many=True)
        self.handed = ui.button("treasury-tick", lambda: self._tick(True), "check", "primary")
        self.not_handed = ui.button("treasury-untick", lambda: self._tick(False), role="flat")
        self.payouts.picked.connect(self._enable)
        left = column(
            ui.label("treasury-box-title", "heading"),
            ui.label("treasury-box-note", "muted", wrap=True),
            (self.cycles, 1),
        )
        right = column(
            ui.label("treasury-payouts", "heading"), (self.payouts, 1), row(self.handed, self.not_handed, None)
        )
        self.setLayout(row((left, 1), (right, 1), spacing=16, margins=MARGINS))

    def refresh(self) -> None:
        session, words = self.console.session, self.ui.words
        self.cycles.set_rows(
            {b.cycle: (b.cycle, b.taken, b.paid_out, b.contents) for b in treasury.cash_box(session.history)}
        )
        owed = {(dated.entry, dated.position): dated for dated in treasury.coins_owed(session)}
        latest = reversed(facts_in_force(session.history, PaidOut, latest=LATEST_LINES))
        self._payouts = owed | {(dated.entry, dated.position): dated for dated in latest}
        waiting, done = (
            Cell(words("treasury-waiting"), 0, "checkbox-blank-outline", "warn"),
            Cell(words("word-yes"), 1, "check", "good"),
        )
        self.payouts.set_rows(
            {
                key: (
                    *(
                        waiting if key in owed else done,
                        self.console.name("account", dated.fact.target),
                        dated.fact.amount,
                    ),
                    words.say(telling.purpose(self.state, dated.fact)),
                )
                for key, dated in self._payouts.items()
            }
        )
        self._enable()

    def _enable(self) -> None:
        for button in (self.handed, self.not_handed):
            button.setEnabled(bool(self.payouts.selected()))

    def _tick(self, handed: bool) -> None:
        payouts = [self._payouts[key] for key in self.payouts.selected()]
        self.console.attempt(lambda: treasury.hand_out(self.console.session, *payouts, handed=handed))


class Production(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.table = RowTable(
            self.ui, ("field-province", "field-owner", "field-level", "field-goods", "treasury-this-cycle")
        )
        self.table.activated.connect(lambda: console.jump("province", self.table.selected()[0]))
        self.setLayout(column(self.table, margins=MARGINS))

    def refresh(self) -> None:
        game, words, name = self.state, self.ui.words, self.console.name
        yields, idle = (
            Cell(words("treasury-produces"), 0, "check", "good"),
            Cell(words("treasury-idle"), 1, "close", "bad"),
        )
        lands = {key: game.provinces[key] for key in treasury.production(game)}
        self.table.set_rows(
            {
                key: (
                    name("province", key),
                    name("faction", land.owner),
                    land.level,
                    words.say(land.goods or "—"),
                    yields if land.producing else idle,
                )
                for key, land in lands.items()
            }
        )
