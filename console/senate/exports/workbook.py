"""A game as a workbook for the organisers: the position, the books and the log."""

from datetime import datetime
from typing import Any

from senate.exports.lists import carried_sheet, position_sheets
from senate.exports.sheet_writer import Sheet, Value, workbook_bytes
from senate.kernel.history import History
from senate.kernel.ledger import BANK, Payment
from senate.language import Words
from senate.reports import narration, positions
from senate.reports.entries import is_undone
from senate.reports.rome import telling
from senate.reports.rome.journal import facts_in_force
from senate.rome.references import name_of
from senate.rome.state import STATE, Game
from senate.scenario.sheets.grids import Progress


def game_workbook(history: History[Any], words: Words, progress: Progress) -> bytes:
    state, log = history.state, _log(history, words, lambda share: progress(share * 0.3))
    if isinstance(state, Game):
        books = [_ledger(history, words), _balances(history, words)]
        sheets = [*position_sheets(state, words), *books, log, carried_sheet(state)]
    else:
        sheets = [*(Sheet(table.title, table.columns, table.rows) for table in positions.tables(state, words)), log]
    return workbook_bytes(sheets, lambda share: progress(0.3 + share * 0.7))


def _sheet(words: Words, title: str, columns: tuple[str, ...], rows: list[list[Value]]) -> Sheet:
    return Sheet(words(f"exports-sheet-{title}"), [words(f"exports-column-{column}") for column in columns], rows)


def _log(history: History[Any], words: Words, progress: Progress) -> Sheet:
    standing = history.standing()
    rows: list[list[Value]] = []
    for entry in history.entries:
        if entry.number % 200 == 0:
            progress(entry.number / len(history.entries))
        account = narration.account_of_entry(history, entry)
        marks = [*map(words.say, narration.marks(entry)), words("log-undone") if is_undone(entry, standing) else ""]
        moment = datetime.fromtimestamp(int(entry.time))
        coins = (account.cost or None, account.payout or None)
        marked = "; ".join(filter(None, marks))
        rows.append([entry.number, moment, entry.operator, account.headline(words), *coins, marked])
    return _sheet(words, "log", ("entry", "time", "operator", "event", "cost", "payout", "marks"), rows)


def _ledger(history: History[Game], words: Words) -> Sheet:
    game = history.state
    rows: list[list[Value]] = []
    for dated in facts_in_force(history, Payment):
        fact, when = dated.fact, (dated.entry, dated.cycle, words(f"phase-{dated.phase}"))
        source, target = (words.say(name_of(game, "account", account)) for account in (fact.source, fact.target))
        arithmetic = words.say(telling.arithmetic(game, fact)) if BANK in (fact.source, fact.target) else ""
        rows.append([*when, source, target, fact.amount, words.say(telling.purpose(game, fact)), arithmetic])
    return _sheet(words, "ledger", ("entry", "cycle", "phase", "from", "to", "amount", "purpose", "arithmetic"), rows)


def _balances(history: History[Game], words: Words) -> Sheet:
    game = history.state
    flows = {account: [0, 0] for account in (STATE, *game.senators, BANK, *game.balances)}
    for dated in facts_in_force(history, Payment):
        flows.setdefault(dated.fact.target, [0, 0])[0] += dated.fact.amount
        flows.setdefault(dated.fact.source, [0, 0])[1] += dated.fact.amount
    rows: list[list[Value]] = []
    for account, flow in flows.items():
        name = words.say(name_of(game, "account", account))
        rows.append([name, history.opening.balances.get(account, 0), *flow, game.balances.get(account, 0)])
    return _sheet(words, "balances", ("account", "opening", "received", "paid", "balance"), rows)
