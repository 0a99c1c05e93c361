"""The lot that settles a tie across an election's last seat."""

from collections.abc import Generator, Iterator, Sequence

from senate.kernel.chances import Chance, Series
from senate.kernel.lots import LotDrawn, Lots
from senate.kernel.phrases import Refusal, bad_input
from senate.kernel.records import Fact
from senate.kernel.rulebook import Outcome
from senate.rome.facts.sitting import TieSettled
from senate.rome.objections import by_our_ruling
from senate.rome.offices import office_id
from senate.rome.open_words import tell_openly
from senate.rome.state import Game

ELECTION = "election "
"""Begins the subject of such a lot."""

tell_openly("rome-remark", "tie-by-lot")


def contest_for(game: Game, office: str) -> str:
    """A lot belongs to the office and the cycle, so calling the election again draws no new one."""
    return f"{ELECTION}{office_id(office)} {game.cycle}"


def office_contested(party: str) -> str | None:
    """`None` for a chance that is not an election's."""
    return party.removeprefix(ELECTION).rpartition(" ")[0] if party.startswith(ELECTION) else None


def draw(game: Game, office: str, tied: Sequence[str], seats: int, lots: Lots) -> list[LotDrawn] | None:
    """One lot a seat: a place among those still tied, in the order of their ids. `None` while the lots are sealed."""
    left, drawn = sorted(tied), []
    for _ in range(seats):
        subject = _subject(game, office, left)
        lot = lots.draw(subject, len(left)) or lots.seen.get(subject)
        if lot is None:
            return None
        if lot.sides != len(left):
            raise bad_input("amend-new-lot")
        drawn.append(lot)
        del left[lot.value - 1]
    return drawn


def chosen(tied: Sequence[str], drawn: Sequence[LotDrawn]) -> tuple[str, ...]:
    left = sorted(tied)
    return tuple(left.pop(lot.value - 1) for lot in drawn)


def by_lot(
    game: Game, key: str, leaders: tuple[str, ...], tied: tuple[str, ...], lots: Lots
) -> Generator[Outcome, None, tuple[str, ...] | None]:
    """Returns all the winners, unless the lots are sealed."""
    question = game.questions[key]
    office, seats = question.office or "", question.seats - len(leaders)
    contest = contest_for(game, office)
    if earlier := lots.taken_back((contest,), game.cycle):
        # Judged by the lots already seen, or the refusal would give a new one away.
        seen = draw(game, office, tied, seats, Lots(seen=lots.seen))
        if seen is None or earlier.is_changed_by(_outcome((*leaders, *chosen(tied, seen)))):
            yield _second_chance(earlier)
    if (drawn := draw(game, office, tied, seats, lots)) is None:
        return None
    winners = (*leaders, *chosen(tied, drawn))
    yield TieSettled(key, contest, tied, winners, by_lot=True)
    yield from drawn
    return winners


def without_lot(game: Game, key: str, tied: tuple[str, ...], winners: tuple[str, ...], lots: Lots) -> Iterator[Outcome]:
    """A lot that was taken back still binds the election: another result takes an override, and is on record."""
    contest = contest_for(game, game.questions[key].office or "")
    if earlier := lots.taken_back((contest,), game.cycle):
        if earlier.is_changed_by(_outcome(winners)):
            yield _second_chance(earlier)
        yield TieSettled(key, contest, tied, winners, by_lot=False)


def chances(facts: Sequence[Fact]) -> Iterator[Chance]:
    drawn = tuple(fact for fact in facts if isinstance(fact, LotDrawn))
    return (Chance((fact.contest,), _outcome(fact.winners), drawn) for fact in facts if isinstance(fact, TieSettled))


def _subject(game: Game, office: str, tied: Sequence[str]) -> str:
    """Counts the cycle's earlier lots for the office, so that the same men may tie again and fare otherwise."""
    lots = (one for one in game.questions.values() if one.by_lot and one.cycle == game.cycle)
    number = 1 + sum(office_id(one.office or "") == office_id(office) for one in lots)
    return f"{contest_for(game, office)}.{number}/{','.join(tied)}"


def _outcome(winners: Sequence[str]) -> str:
    return ",".join(sorted(winners))


def _second_chance(earlier: Series) -> Refusal:
    return by_our_ruling("lot_seen", "election", entry=str(earlier.latest.entry))
