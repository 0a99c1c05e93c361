"""What has happened in a battle so far, and how it ended."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.history import History
from senate.kernel.lots import LotDrawn
from senate.kernel.phrases import Phrase, phrase
from senate.kernel.records import Fact
from senate.reports.narration import account_of
from senate.reports.rome.journal import facts_in_force
from senate.rome.facts.army import Disbanded
from senate.rome.facts.land import Captured
from senate.rome.facts.money import PaidOut
from senate.rome.facts.war import BattleClosed, BattleOpened, LotSettled, ResultEntered, Retreated
from senate.rome.state import Game


class SettledLot(Struct, frozen=True):
    entry: int
    unit: str
    disbanded: bool
    drawn: LotDrawn | None
    """`None` for a lot drawn by hand."""


class Chronicle(Struct, frozen=True):
    lots: tuple[SettledLot, ...]
    result: tuple[Phrase, ...]
    aftermath: tuple[Phrase, ...]
    """Who left or was lost, and who has the province."""
    closed_by: int | None
    """The entry that ended it."""


def battles_fought(history: History[Game]) -> list[BattleOpened]:
    """Those that are over, latest first."""
    still_open = {battle.key for battle in history.state.battles.values()}
    opened = (dated.fact for dated in reversed(facts_in_force(history, BattleOpened)))
    return [fact for fact in opened if fact.key not in still_open]


def chronicle(history: History[Game], province: str, key: str) -> Chronicle:
    lots: list[SettledLot] = []
    result: list[Fact] = []
    aftermath: list[Fact] = []
    last_lot_in, closed_by = None, None
    for entry, before, fact in _since_opening(history, key):
        if closed_by is not None and entry != closed_by:
            break
        if isinstance(fact, LotSettled):
            last_lot_in = None if fact.by_hand else fact.province
        if isinstance(fact, LotDrawn):
            # The number comes after the outcome that it settled, which may be another battle's.
            if last_lot_in == province:
                lots[-1] = replace(lots[-1], drawn=fact)
            last_lot_in = None
        elif isinstance(fact, Retreated | Disbanded) and before.units[fact.unit].province == province:
            aftermath.append(fact)
        elif getattr(fact, "province", None) != province:
            continue
        elif isinstance(fact, LotSettled):
            lots.append(SettledLot(entry, fact.unit, fact.disbanded, None))
        elif isinstance(fact, ResultEntered):
            result.append(fact)
        elif isinstance(fact, BattleClosed):
            closed_by = entry
        elif isinstance(fact, Captured | PaidOut) and closed_by:
            aftermath.append(fact)
    told = account_of(history.rulebook, history.state, aftermath)
    verdict = account_of(history.rulebook, history.state, result).story
    if closed_by and not verdict:
        verdict = (phrase("battles-no-game"),)
    kept = closed_by and not any(isinstance(fact, Captured) for fact in aftermath)
    ending = (phrase("battles-province-kept"),) if kept else ()
    return Chronicle(tuple(lots), verdict, (*told.story, *told.receipt, *ending), closed_by)


def _since_opening(history: History[Game], key: str) -> Iterator[tuple[int, Game, Fact]]:
    """Each fact from a battle's opening on, with its entry and the state before it."""
    openings = [dated for dated in facts_in_force(history, BattleOpened) if dated.fact.key == key]
    start = (openings[-1].entry, openings[-1].position) if openings else (0, 0)
    fork, acts = history.now.split(start[0])
    state = history.state_of(fork)
    for act in acts:
        for position, fact in enumerate(act.facts):
            if (act.entry, position) >= start:
                yield act.entry, state, fact
            state = history.rulebook.apply(state, fact)
