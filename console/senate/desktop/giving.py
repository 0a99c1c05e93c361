"""Gives an order whose quote was on screen: at that price, and only after any question that the rules raise."""

from functools import partial
from typing import Any

from senate.desktop.console import Console, Done
from senate.kernel.phrases import BadInput
from senate.kernel.records import Order
from senate.kernel.rulebook import Decision

PAYS_ENEMY = "rome-remark-pays-enemy"


def give(console: Console[Any], order: Order, shown: Decision | BadInput | None, done: Done | None = None) -> bool:
    """Whether it went through at once."""
    quote = shown if isinstance(shown, Decision) else None
    run = partial(console.run, order, done, expected_cost=quote.cost if quote and quote.facts else None)
    if doubts := [remark for remark in (quote.remarks if quote else ()) if remark.key == PAYS_ENEMY]:
        console.ui.notify(*doubts, tone="warn", actions=[("pay-enemy-anyway", run)], key=PAYS_ENEMY)
        return False
    return run()
