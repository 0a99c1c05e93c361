"""The public events that take the whole of the projector for a moment."""

from collections.abc import Iterator

from senate.kernel.history import History
from senate.kernel.names import Name
from senate.kernel.phrases import Phrase, phrase
from senate.reports.rome.journal import Dated, facts_in_force
from senate.rome.battle.sides import units_of
from senate.rome.facts.people import Proclaimed
from senate.rome.facts.politics import Rebelled
from senate.rome.facts.war import LotSettled, ResultEntered
from senate.rome.references import name_of
from senate.rome.state import SIDES, Battle, Game, Side
from senate.rome.viewing import facts_for, view_for
from senate.views.hall import Headline
from senate.views.unit_names import UnitNames

GREAT_BATTLE = 4
"""So many units in the field, counting both sides."""


def headlines_after(history: History[Game], entry: int) -> list[Headline]:
    """Those in force that happened after an entry. A battle has happened once its last lot is drawn."""
    names = UnitNames(history)
    found = [*_proclamations(history, entry), *_rebellions(history, entry, names), *_battles(history, entry, names)]
    return sorted(found, key=lambda headline: headline.origin)


def _proclamations(history: History[Game], after: int) -> Iterator[Headline]:
    for dated in facts_in_force(history, Proclaimed):
        for fact in facts_for([dated.fact]) if dated.entry > after else ():
            yield Headline((dated.entry, dated.position), "proclamation", phrase("hall-proclaimed"), (Name(fact.text),))


def _rebellions(history: History[Game], after: int, names: UnitNames) -> Iterator[Headline]:
    for dated in facts_in_force(history, Rebelled):
        for fact in facts_for([dated.fact]) if dated.entry > after else ():
            units = tuple(names.of(unit, dated.entry) for unit in fact.units)
            lines = (
                phrase("hall-rebel", commander=name_of(history.state, "senator", fact.commander)),
                phrase("hall-rebel-legions", units=units, count=len(units)),
            )
            yield Headline((dated.entry, dated.position), "rebellion", phrase("hall-rebellion"), lines)


def _battles(history: History[Game], after: int, names: UnitNames) -> Iterator[Headline]:
    """Only a province's latest battle can be news."""
    lots = facts_in_force(history, LotSettled)
    for province, result in {one.fact.province: one for one in facts_in_force(history, ResultEntered)}.items():
        drawn = [lot for lot in lots if lot.entry >= result.entry and lot.fact.province == province]
        still_open = history.state.battles.get(province)
        if (drawn[-1] if drawn else result).entry <= after or (still_open and still_open.lots_owed):
            continue
        game = view_for(_before(history, result))
        battle = game.battles[province]
        if sum(len(units_of(game, battle, side)) for side in SIDES) >= GREAT_BATTLE:
            gone = [lot.fact.unit for lot in drawn if lot.fact.disbanded]
            lost = tuple(names.people(unit, result.entry) or names.of(unit, result.entry) for unit in gone)
            losses = (phrase("hall-battle-lost", units=lost, count=len(lost)),) if lost else ()
            title = phrase("hall-battle", province=game.province_name(province))
            yield Headline(
                (result.entry, result.position), "battle", title, (*_verdict(game, battle, result.fact), *losses)
            )


def _before(history: History[Game], dated: Dated[ResultEntered]) -> Game:
    moment, acts = history.now.split(dated.entry)
    return history.rulebook.fold(history.state_of(moment), acts[0].facts[: dated.position] if acts else ())


def _verdict(game: Game, battle: Battle, result: ResultEntered) -> tuple[Phrase, ...]:
    attacker, defender = (_army(game, battle, side) for side in SIDES)
    if result.winner == "draw":
        return (phrase("hall-battle-draw", attacker=attacker, defender=defender),)
    winner, loser = (attacker, defender) if result.winner == "attacker" else (defender, attacker)
    return phrase("hall-battle-won", army=winner), phrase("hall-battle-beaten", army=loser)


def _army(game: Game, battle: Battle, side: Side) -> Phrase:
    peoples = tuple(name_of(game, "faction", key) for key in battle.factions(side))
    leaders = dict.fromkeys(game.units[unit].commander for unit in units_of(game, battle, side))
    generals = tuple(name_of(game, "senator", key) for key in leaders if key)
    return phrase("hall-army", peoples=peoples, generals=generals, count=len(generals))
