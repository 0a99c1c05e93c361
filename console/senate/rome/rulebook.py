"""Puts the Rome game together: which rule judges which order, and what follows every one."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import field
from msgspec.structs import replace

from senate.kernel.lots import LotDrawn, Lots
from senate.kernel.phrases import bad_input
from senate.kernel.records import Fact, Order
from senate.kernel.rulebook import Outcome, Rulebook
from senate.rome import building, cycle, edits, factions, levy, loyalty, movement, plunder, prices, senators, supply
from senate.rome.battle import checkers, lots, result, retreat
from senate.rome.battle.aftermath import aftermath, as_first_opened
from senate.rome.facts import army, land, money, politics, war
from senate.rome.facts import cycle as time
from senate.rome.facts.base import apply
from senate.rome.invariants import faults
from senate.rome.objections import PRECEDENCE
from senate.rome.references import directory
from senate.rome.state import Game

Batchable = (
    building.Build
    | levy.Raise
    | supply.Supply
    | movement.Move
    | prices.Transfer
    | prices.SetPrice
    | senators.Appoint
    | senators.Dismiss
    | senators.Approve
    | senators.Assign
    | senators.Relieve
    | cycle.Initiative
    | retreat.Retreat
    | edits.SetRuling
)


class Batch(Order, frozen=True, tag="batch"):
    """Several orders as one entry, all or none: a basket at the till, or a sitting of the Senate."""

    items: tuple[Batchable, ...] = field(name="item")


RULES: dict[type[Order], Callable[[Game, Any], Iterator[Outcome]]] = {
    cycle.Next: cycle.next_phase,
    cycle.Note: cycle.take_note,
    cycle.Initiative: cycle.choose_initiative,
    senators.Appoint: senators.appoint,
    senators.Dismiss: senators.dismiss,
    senators.Approve: senators.approve,
    senators.Assign: senators.assign,
    senators.Relieve: senators.relieve,
    senators.Disband: senators.disband,
    senators.Enrol: senators.enrol,
    senators.Rename: senators.rename,
    senators.Retire: senators.retire,
    senators.Reinstate: senators.reinstate,
    prices.SetPrice: prices.set_price,
    prices.Transfer: prices.transfer,
    building.Build: building.build,
    levy.Raise: levy.raise_legion,
    supply.Supply: supply.supply,
    movement.Move: movement.move,
    plunder.Plunder: plunder.plunder,
    retreat.Retreat: retreat.retreat,
    loyalty.AdjustLoyalty: loyalty.adjust_loyalty,
    factions.Rebel: factions.rebel,
    factions.Reunite: factions.reunite,
    factions.Ally: factions.ally,
    factions.BreakAlliance: factions.break_alliance,
    factions.Found: factions.found,
    levy.Muster: levy.muster,
    factions.SetFaction: factions.set_faction,
    edits.SetProvince: edits.set_province,
    edits.SetUnit: edits.set_unit,
    edits.SetGame: edits.set_game,
    edits.SetBalance: edits.set_balance,
    edits.SetBorder: edits.set_border,
    edits.SetRuling: edits.set_ruling,
    checkers.SetCheckers: checkers.set_checkers,
}
RULES_WITH_LOTS: dict[type[Order], Callable[[Game, Any, Lots], Iterator[Outcome]]] = {
    checkers.Begin: checkers.begin,
    result.Result: result.enter_result,
    lots.Lot: lots.draw_lot,
}
FACTS = tuple(
    fact
    for module in (army, land, money, politics, time, war)
    for fact in vars(module).values()
    if isinstance(fact, type) and issubclass(fact, Fact) and fact.__module__ == module.__name__
)


def rules(game: Game, order: Order, chance: Lots) -> Iterator[Outcome]:
    if isinstance(order, Batch):
        yield from _batch(game, order, chance)
        return
    kind = type(order)
    outcomes = list(RULES[kind](game, order) if kind in RULES else RULES_WITH_LOTS[kind](game, order, chance))
    facts = [outcome for outcome in outcomes if isinstance(outcome, Fact)]
    yield from (as_first_opened(outcome, chance) for outcome in outcomes)
    if not order.by_hand:
        yield from prices.overdrafts(game, facts)
        yield from prices.gifts_to_enemies(game, facts)
    yield from (as_first_opened(outcome, chance) for outcome in aftermath(game, RULEBOOK.fold(game, facts)))


def _batch(game: Game, order: Batch, chance: Lots) -> Iterator[Outcome]:
    completed = []
    for item in order.items:
        if item.override:
            raise bad_input("rome-input-override-the-batch")
        decision = RULEBOOK.decide(game, item, chance)
        yield from decision.objections
        yield from decision.remarks
        yield from decision.facts
        if not decision.overridable:
            return
        completed.append(decision.order)
        game = RULEBOOK.fold(game, decision.facts)
    yield replace(order, items=tuple(completed))


RULEBOOK = Rulebook(
    name="rome",
    state_type=Game,
    orders=(*RULES, *RULES_WITH_LOTS, Batch),
    facts=(*FACTS, LotDrawn),
    rules=rules,
    apply=apply,
    directory=directory,
    faults=faults,
    precedence=PRECEDENCE,
    milestones=(time.PhaseBegan,),
    chances=lots.CHANCES,
)
