"""The accounts that an order would overdraw, where the rulings let it."""

from typing import Any

from senate.kernel.ledger import BANK, net
from senate.kernel.phrases import Phrase, phrase
from senate.kernel.rulebook import Decision
from senate.reports.rome.telling import signed
from senate.rome.references import name_of
from senate.rome.state import Game


def overdrawn(state: Any, quote: Decision) -> dict[str, int]:
    """What each would be left with. Only Rome's accounts can go below zero."""
    if not isinstance(state, Game) or quote.order.by_hand:
        return {}
    spent = {account: change for account, change in net(quote.facts).items() if change < 0 and account != BANK}
    after = {account: state.balances.get(account, 0) + change for account, change in spent.items()}
    return {account: balance for account, balance in after.items() if balance < 0}


def warnings(state: Any, quote: Decision) -> tuple[Phrase, ...]:
    """With no figure, so that a player may see them."""
    return tuple(phrase("warn-overdraft", account=name_of(state, "account", key)) for key in overdrawn(state, quote))


def figures(state: Any, quote: Decision) -> tuple[Phrase, ...]:
    lines = []
    for key, after in overdrawn(state, quote).items():
        account, balance = name_of(state, "account", key), written(state.balances.get(key, 0))
        lines.append(phrase("secret-overdraft", account=account, balance=balance, after=written(after)))
    return tuple(lines)


def written(balance: int) -> str:
    return signed(balance).removeprefix("+")
