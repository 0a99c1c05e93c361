"""The coins that change hands for an order."""

from typing import Any

from senate.desktop.console import Console


def coins(console: Console[Any], cost: int, payout: int) -> str:
    """What to take and what to hand out, in words. Only Rome's coins change hands."""
    if console.session.rulebook.name != "rome":
        return ""
    flows = (("coins-cost", cost), ("coins-payout", payout))
    return " · ".join(console.ui.words(key, amount=amount) for key, amount in flows if amount)
