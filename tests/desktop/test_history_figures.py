"""Each figure that the History page paints, against the log."""

import re
from datetime import datetime

from senate.desktop.history.table import MARKS, TOLD
from senate.kernel.ledger import BANK, Payment, cost, payout
from senate.kernel.lots import LotDrawn
from tests.support.battles import CAMPAIGN, CISALPINA
from tests.support.desktop import click, settle
from tests.support.painted_text import painted


def numbers(text):
    return [int(number.replace("−", "-")) for number in re.findall(r"[+−]?\b\d+\b", text)]


def row_painted(page, row):
    table = page.table
    return [painted(table.viewport(), table.visualRect(table.log.index(row, column))) for column in range(5)]


def test_each_row_is_its_own_entrys(sit):
    table = sit("next")
    for amount, operator in ((11, "Аня"), (22, "Борис"), (33, "Аня")):
        table.play(f"transfer from=state to=cato amount={amount}", operator=operator)
    page = table.page("history")
    table.session.undo()
    settle()
    for row, entry in enumerate(reversed(table.session.history.entries)):
        cells = row_painted(page, row)
        assert cells[:2] == [str(entry.number), f"{datetime.fromtimestamp(entry.time):%H:%M}"]
        assert (cells[MARKS], cells[-1]) == ("undone" if entry.number == 4 else "", entry.operator)
        if entry.number in (2, 3, 4):
            assert numbers(cells[TOLD]) == [entry.acts[0].facts[0].amount]
    assert painted(page.count) == "5 entries"
    page.search.setText("Борис")
    assert (row_painted(page, 0)[0], painted(page.count)) == ("3", "Found 1 of 5")


def test_the_details_give_each_entrys_own_payments(sit):
    table = sit(*CAMPAIGN)
    details, seen = table.page("history").details, 0
    for entry in table.session.history.entries:
        table.console.jump("entry", str(entry.number))
        settle()
        facts = entry.acts[0].facts
        assert painted(details.title) == f"Entry {entry.number}"
        totals = [amount for amount in (cost(facts), payout(facts)) if amount]
        assert (numbers(painted(details.total)) if details.total.isVisible() else []) == totals
        for payment, line in zip(
            (fact for fact in facts if isinstance(fact, Payment)), details.receipt.text().splitlines(), strict=True
        ):
            account = table.console.name("account", payment.target if payment.source == BANK else payment.source)
            assert numbers(line)[0] == payment.amount and account in line
            seen += 1
    assert seen > 20


def test_each_lot_is_told_with_its_own_number(sit):
    rout = "result province=cisalpina winner=attacker attacker_left=3 defender_left=0"
    table = sit(*CISALPINA, rout, *(f"lot unit={unit}" for unit in ("I", "II", "g1", "g2")))
    details = table.page("history").details
    for entry in table.session.history.entries[-4:]:
        table.console.jump("entry", str(entry.number))
        settle()
        (lot,) = (fact for fact in entry.acts[0].facts if isinstance(fact, LotDrawn))
        story = painted(details.story)
        assert story.startswith(entry.acts[0].order.unit) or f" {entry.acts[0].order.unit}" in story
        assert numbers(story)[:3] == [lot.value, lot.sides, lot.threshold]


def test_the_preview_promises_what_the_amendment_stores(sit):
    table = sit("next", "price item=fort amount=30", "build what=fort province=umbria by=brutus")
    page, before = table.page("history"), table.game.balances
    page.amend(2)
    panel = page.amendments[2]
    panel.fields.editors["amount"].set_value(45)
    settle()
    effect, coins = painted(panel.preview.rows[3].effect), painted(panel.preview.consequences)
    click(panel.confirm)
    history = table.session.history
    paid, first = cost(history.now.act.facts), cost(history.entry(3).acts[0].facts)
    assert numbers(effect) == [paid, first] == [45, 30]
    assert numbers(coins) == [table.game.balances["brutus"] - before["brutus"], paid - first]
    table.console.jump("entry", "3")
    settle()
    assert numbers(painted(page.details.total)) == [paid]


def test_another_payer_takes_the_defaulted_account_along_and_the_preview_names_him(sit):
    table = sit("next", "build what=fort province=umbria by=brutus")
    page, opening = table.page("history"), table.session.history.opening.balances
    page.amend(2)
    panel = page.amendments[2]
    panel.fields.editors["by"].set_value("marius")
    settle()
    shown, form = painted(panel.preview.payers), painted(panel.fields)
    click(panel.confirm)
    (payment,) = (fact for fact in table.session.history.now.act.facts if isinstance(fact, Payment))
    marius, brutus = (table.console.name("account", key) for key in ("marius", "brutus"))
    assert shown == f"Who pays: {marius} ({payment.amount}). Before: {brutus} (21)."
    assert (payment.source, table.game.balances.get("brutus")) == ("marius", opening.get("brutus"))
    assert "Brutus" not in form
