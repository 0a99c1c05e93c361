"""Reads some cycles' public events from the log, each with the units and the battle that it concerned."""

from collections.abc import Iterator, Sequence

from senate.kernel.audience import public_part
from senate.kernel.history import History
from senate.kernel.names import Name
from senate.kernel.records import Fact
from senate.reports.narration import tell
from senate.reports.rome.journal import facts_in_force
from senate.rome.battle.sides import units_of
from senate.rome.facts.army import Disbanded, LegionRaised
from senate.rome.facts.land import Built, Captured
from senate.rome.facts.money import Bought
from senate.rome.facts.war import BattleClosed, BattleOpened, ResultEntered, Retreated
from senate.rome.state import SIDES, Battle, Game
from senate.rome.viewing import facts_for
from senate.views.events import Event, Troop
from senate.views.headlines import GREAT_BATTLE
from senate.views.public import NEWSWORTHY
from senate.views.unit_names import UnitNames

_STAGES = (BattleOpened, ResultEntered, Retreated, Disbanded, BattleClosed)


def public_events(history: History[Game], public: Game, cycles: range) -> Iterator[Event]:
    dated = facts_in_force(history, *NEWSWORTHY, BattleClosed)
    dates = {(each.entry, each.position): each.cycle for each in dated if each.cycle in cycles}
    if not dates:
        return
    fork, acts = history.now.split(min(dates)[0])
    game, last, names = history.state_of(fork), max(dates)[0], UnitNames(history)
    for act in (act for act in acts if act.entry <= last):
        closed: dict[str, Battle] = {}
        for position, whole in enumerate(act.facts):
            before, game = game, history.rulebook.apply(game, whole)
            for fact in facts_for([whole]) if (act.entry, position) in dates else ():
                scene = before if isinstance(fact, Disbanded | Retreated | ResultEntered | BattleClosed) else game
                troops = _troops(scene, fact, names, act.entry)
                province = getattr(fact, "province", troops[0].province if troops else "")
                battle = scene.battles.get(province) if _is_stage(fact) else None
                if isinstance(fact, BattleClosed) and battle:
                    closed[province] = battle
                elif isinstance(fact, Captured):
                    battle = closed.get(province)
                fighting = sum(len(units_of(scene, battle, side)) for side in SIDES) if battle else 0
                yield Event(
                    *(act.entry, dates[act.entry, position], fact, tell(history.rulebook, public, fact), troops),
                    battle=public_part(battle) if battle else None,
                    great=fighting >= GREAT_BATTLE,
                    by=_buyer(fact, act.facts[position:]),
                )


def _is_stage(fact: Fact) -> bool:
    return isinstance(fact, _STAGES) and not (isinstance(fact, Disbanded) and fact.cause == "decree")


def _troops(game: Game, fact: Fact, names: UnitNames, entry: int) -> tuple[Troop, ...]:
    keys = [fact.unit] if hasattr(fact, "unit") else getattr(fact, "units", None)
    if keys is None:
        keys = game.garrisons.get(getattr(fact, "province", ""), [])
    units = {key: game.units[key] for key in keys}
    titles = {key: names.of(key, entry) for key in keys}
    return tuple(
        Troop(key, None if titles[key] == Name(key) else titles[key], unit.faction, unit.commander, unit.province)
        for key, unit in units.items()
    )


def _buyer(fact: Fact, following: Sequence[Fact]) -> str | None:
    """Who handed the coins over. Whose they were, and how many, is no news."""
    if not isinstance(fact, Built | LegionRaised):
        return None
    return next((each.by for each in following if isinstance(each, Bought) and each.province == fact.province), None)
