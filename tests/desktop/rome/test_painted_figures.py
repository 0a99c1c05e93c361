"""Each figure is read from the widget's painting and compared with a plain replay of the log."""

from collections import Counter
from statistics import fmean

import pytest

from senate.kernel.ledger import BANK, Payment
from senate.rome.building import Build
from senate.rome.facts.army import LoyaltyChanged
from senate.rome.facts.money import Bought
from senate.rome.settings import Item
from senate.rome.supply import Supply
from tests.support.desktop import click, click_row, settle
from tests.support.painted import number, painted_rows
from tests.support.painted_text import painted

PLAY = (
    *("approve legions=2", "next", "price item=fort amount=25", "build what=fort province=apulia by=brutus"),
    *("supply units=I,III by=cato", "next", "move units=III path=liguria", "loyalty unit=IV change=-2 reason=mud"),
    *("next", "next", "next", "build what=level province=roma by=cato for=cato"),
    *(
        "transfer from=crassus to=brutus amount=7",
        "price item=road amount=13",
        "raise province=campania by=paullus override=x",
    ),
)


def as_played(session):
    pass


def undone(session):
    for _ in range(5):
        session.undo()


def amended(session):
    session.amend(session.preview_amendment(3, session.parse("price item=fort amount=40")))
    session.amend(session.preview_amendment(8, session.parse("loyalty unit=IV change=3 reason=gold")))
    session.amend(session.preview_amendment(12, None))


@pytest.fixture
def stages(sit):
    """Gives the table and its page; then again after an amendment, and after undoing, with the page on screen."""

    def walk(key, tab=None):
        table = sit(*PLAY)
        page = table.page(key)
        if tab:
            page.tabs.setCurrentWidget(getattr(page, tab))
        for change in (as_played, amended, undone):
            change(table.session)
            settle()
            yield table, getattr(page, tab) if tab else page, Log(table.session.history)

    return walk


class Log:
    def __init__(self, history):
        steps = list(history.replay())
        self.opening, self.game = history.opening, steps[-1][1]
        self.facts = [(act.entry, state.cycle, fact) for act, state in steps for fact in act.facts]
        self.cycle_ends = {state.cycle: state for _, state in steps}

    def of(self, kind):
        return [(entry, cycle, fact) for entry, cycle, fact in self.facts if isinstance(fact, kind)]

    def balance(self, account):
        payments = [fact for _, _, fact in self.of(Payment)]
        flows = sum(fact.amount * ((fact.target == account) - (fact.source == account)) for fact in payments)
        return self.opening.balances.get(account, 0) + flows


def test_the_header_and_reminders(stages):
    for table, _, log in stages("map"):
        shell, game = table.window.table, log.game
        assert painted(shell.header).startswith(f"Cycle {game.cycle} {table.window.ui.words(f'phase-{game.phase}')}")
        assert painted(shell.footer.number) == f"No. {len(table.session.history.entries)}"
        unpaid = sum(not legion.supplied for legion in game.legions.values())
        shown = [painted(chip) for chip in shell.banner.chips if chip.isVisible()]
        assert "Hand out 10: Scipio" in shown and f"{unpaid} legions unpaid" in shown


def test_the_footer(sit):
    table = sit("next", "build what=fort province=apulia by=brutus")
    session, coins = table.session, table.window.table.footer.coins
    steps = (
        (lambda: None, "Take 21"),
        (session.undo, "Give back 21"),
        (session.redo, ""),
        (
            lambda: session.amend(session.preview_amendment(2, Build("fort", "apulia", "cato"))),
            "Give back 21 · Collect 14",
        ),
        (lambda: table.play("supply units=III by=cato", "next", "move units=III path=liguria"), "Hand out 10"),
        (session.undo, ""),
        (session.redo, "Hand out 10"),
    )
    for step, told in steps:
        step()
        settle()
        assert painted(coins) == told


def test_the_province_panel(stages):
    for _, page, log in stages("map"):
        page.province or page.select("roma")
        settle()
        panel, prices = page.province_panel, log.game.prices
        assert f"Level {log.game.provinces['roma'].level}" in painted(panel.facts)
        assert f"Supply here: {prices[Item.SUPPLY]}" in painted(panel.facts)
        assert {what: number(painted(one.price).split(" / ")[0]) for what, one in panel.builds.items()} == {
            what: prices[Item(what)] for what in panel.builds
        }


def test_the_unit_panel(stages):
    for _, page, log in stages("map"):
        page.units or page.select(units=("IV",))
        settle()
        page.unit_panel.loyalty.reveal()
        settle()
        assert number(painted(page.unit_panel.loyalty.label).split()[-1]) == log.game.units["IV"].loyalty
        price = log.game.prices[Item.SUPPLY]
        assert painted(page.unit_panel.supply.price) == f"{price} / {price * 2 // 3}"


def test_the_legions(stages):
    for table, page, log in stages("legions"):
        changes = log.of(LoyaltyChanged)
        loyalty = {key: sum(fact.change for *_, fact in changes if fact.unit == key) for key in log.game.legions}
        assert {row[0]: number(row[5].split(",")[0]) for row in painted_rows(page.table)} == loyalty
        history = [(int(row[0]), row[1], *map(number, row[3].split(", to "))) for row in painted_rows(page.history)]
        expected = [(cycle, fact.unit, fact.change, fact.loyalty) for _, cycle, fact in reversed(changes)]
        assert history and history == expected[: len(history)]
        unpaid = tuple(key for key, legion in log.game.legions.items() if not legion.supplied)
        costs = [table.session.quote(Supply(unpaid, by)).cost for by in ("sulla", "cato")]
        assert list(map(number, painted(page.pay.price).split(" / "))) == costs
        assert f"({len(unpaid)})" in page.pay.title.text()


def test_the_senate(stages):
    for _, tab, log in stages("senate", "members"):
        tab.secrets.reveal()
        settle()
        balances = {row[0]: number(row[tab.table.columns.index("purse")]) for row in painted_rows(tab.table)}
        assert balances == {man.name.text: log.balance(key) for key, man in log.game.senators.items()}
    for _, page, log in stages("senate"):
        assert painted(page.sitting._quota_now).endswith(f" {log.game.quota}")


def test_the_civil_war(stages):
    for _, tab, log in stages("senate", "civil_war"):
        tab.commander.set_value("marius")
        loyalty = {key: legion.loyalty for key, legion in log.game.legions.items() if legion.commander == "marius"}
        assert {row[0]: number(row[1]) for row in painted_rows(tab.table)} == loyalty


def test_the_accounts_and_a_statement(stages):
    for _, tab, log in stages("treasury", "accounts"):
        keys = tab.accounts.keys()
        assert [number(row[1]) for row in painted_rows(tab.accounts)] == [log.balance(key) for key in keys]
        click_row(tab.accounts, "brutus")
        balance, expected = log.opening.balances["brutus"], []
        for entry, cycle, fact in log.of(Payment):
            if change := fact.amount * ((fact.target == "brutus") - (fact.source == "brutus")):
                expected.insert(0, [entry, cycle, change, balance := balance + change])
        assert [[number(row[n]) for n in (0, 1, 4, 5)] for row in painted_rows(tab.statement)] == expected


def test_the_aediles_books(stages):
    for _, tab, log in stages("treasury", "aediles"):
        bought = [(entry, fact) for entry, _, fact in log.of(Bought) if fact.by_aedile]
        for row in painted_rows(tab.totals):
            his = [fact for _, fact in bought if fact.by == row[0].lower()]
            for_state, spent = sum(f.amount for f in his if f.source == "state"), sum(f.amount for f in his)
            listed = sum(fact.price for fact in his)
            assert list(map(number, row[1:])) == [for_state, spent - for_state, 0, spent, listed - spent]
        lines = sorted((number(row[0]), number(row[4])) for row in painted_rows(tab.purchases))
        assert lines == sorted((entry, fact.amount) for entry, fact in bought)


def test_the_cash_box_holds_what_was_taken_until_something_is_ticked(stages):
    for table, tab, log in stages("treasury", "cash_box"):
        rows = [list(map(number, row)) for row in painted_rows(tab.cycles)]
        assert all(held + taken == now and not handed for _, held, taken, handed, now in rows)
        first_written = [entry.acts[0] for entry in table.session.history.entries[: len(PLAY)]]
        in_hand = sum(fact.amount for act in first_written for fact in act.facts if isinstance(fact, Bought))
        assert rows[-1][4] == in_hand
        amounts = [row[2].rsplit(" ", 1) for row in painted_rows(tab.payouts.table)]
        owed = sum(-int(amount) if way == "Collect" else int(amount) for way, amount in amounts)
        assert in_hand - owed == log.balance(BANK) - log.opening.balances[BANK]


def test_the_prices(stages):
    for _, tab, log in stages("treasury", "prices"):
        assert {item: number(painted(box)) for item, box in tab.boxes.items()} == log.game.prices
        assert number(painted(tab._aedile[Item.FORT])) == {25: 17, 40: 27}[log.game.prices[Item.FORT]]


def test_production(stages):
    for _, tab, log in stages("treasury", "production"):
        lands = {log.game.province_name(key).text: land for key, land in log.game.provinces.items()}
        levels = {name: land.level for name, land in lands.items() if land.owner == "rome"}
        assert {row[0]: number(row[2]) for row in painted_rows(tab.table)} == levels


def test_the_factions(stages):
    for _, tab, log in stages("settings", "factions"):
        game = log.game
        lands, units = (
            Counter(p.owner for p in game.provinces.values()),
            Counter(u.faction for u in game.units.values()),
        )
        shown = {row[0]: (number(row[2]), number(row[3])) for row in painted_rows(tab.table)}
        assert shown == {faction.name.text: (lands[key], units[key]) for key, faction in game.factions.items()}


def test_the_debrief_charts(stages):
    for _, tab, log in stages("debrief", "charts"):
        game, views = log.game, tab.views
        assert f"Rome {sum(land.owner == 'rome' for land in game.provinces.values())} " in painted(views["provinces"])
        assert f"Rome {len(game.legions)} " in painted(views["legions"])
        spent = sum(fact.amount for _, cycle, fact in log.of(Bought) if cycle == game.cycle)
        assert f"Cycle {game.cycle} in all {spent} " in painted(views["spending"])
        mean = fmean(legion.loyalty for legion in game.legions.values() if legion.commander == "marius")
        assert painted(views["loyalty"]).endswith(f"Marius {round(mean, 1):g}".replace("-", "−"))


def test_a_forms_quote_is_what_is_then_charged(stages):
    for table, _, log in stages("map"):
        table.console.open_form(Build, what="fort", province="umbria", by="sulla")
        settle()
        form = table.window.table.drawer.forms[Build]
        if table.game.phase == "economy":
            assert painted(form.quote.total) == f"Take {log.game.prices[Item.FORT]}"
    quoted = painted(form.quote.total)
    click(form.button)
    assert quoted == f"Take {20 - table.game.balances['sulla']}" == "Take 25"
