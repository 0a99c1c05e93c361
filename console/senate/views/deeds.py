"""Who bought, took and plundered what. The hall knows of works, levies and supply, but not of sums, fares or wares."""

from senate.kernel.history import History
from senate.reports.rome.journal import facts_in_force
from senate.rome.facts.money import Bought, PaidOut, WareBought
from senate.rome.settings import Item
from senate.rome.state import Game
from senate.views.hall import Deed

LATEST_DEEDS = 1000


def public_deeds(history: History[Game]) -> tuple[Deed, ...]:
    bought = (
        Deed(dated.cycle, fact.item, fact.by, fact.province, fact.unit)
        for dated in facts_in_force(history, Bought, latest=LATEST_DEEDS)
        if not isinstance(fact := dated.fact, WareBought) and fact.item is not Item.SEA
    )
    won = (
        Deed(dated.cycle, dated.fact.reason, dated.fact.target, dated.fact.province)
        for dated in facts_in_force(history, PaidOut, latest=LATEST_DEEDS)
        if dated.fact.reason in ("bounty", "plunder")
    )
    return (*bought, *won)


def all_purchases(history: History[Game]) -> list[Deed]:
    """For the staff."""
    return [
        Deed(dated.cycle, fact.item, fact.by, fact.province, fact.unit, fact)
        for dated in facts_in_force(history, Bought)
        for fact in [dated.fact]
    ]
