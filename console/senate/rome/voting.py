"""Counting a vote: majorities, the quorum, and who leads an election."""

import re
from collections.abc import Iterator, Sequence

from senate.kernel.phrases import Refusal, bad_input
from senate.kernel.resolution import find
from senate.rome.objections import by_our_ruling
from senate.rome.references import directory, name_of, require_distinct_senators
from senate.rome.sitting_state import Majority, Question, Tally
from senate.rome.state import Game


def votes_needed(majority: Majority, present: int, against: int) -> int:
    """The fewest in favour that carry a motion. Abstentions are never against."""
    return {"simple": against + 1, "absolute": present // 2 + 1, "two_thirds": max(2 * against, 1)}[majority]


def carries(majority: Majority, tally: Tally) -> bool:
    return tally.in_favour >= votes_needed(majority, tally.present, tally.against)


def objections(game: Game, question: Question, tally: Tally) -> Iterator[Refusal]:
    """In an election, a voter names up to as many candidates as there are seats, each once."""
    cast, voters = tally.in_favour + tally.against + tally.abstain, tally.present - tally.abstain
    if cast > tally.present:
        yield by_our_ruling("too_many_votes", votes=cast, present=tally.present)
    elif (most := max(tally.votes.values(), default=0)) > voters:
        leader = name_of(game, "senator", max(tally.votes, key=tally.votes.__getitem__))
        yield by_our_ruling("too_many_votes", "candidate", senator=leader, votes=most, present=voters)
    elif (total := sum(tally.votes.values())) > voters * question.seats:
        yield by_our_ruling("too_many_votes", "seats", votes=total, present=voters, most=voters * question.seats)
    if absent := [key for key in (*tally.ayes, *tally.noes, *tally.abstaining) if key not in game.present]:
        yield by_our_ruling("absent", senators=tuple(name_of(game, "senator", key) for key in absent))
    if tally.present < game.rulings.quorum:
        yield by_our_ruling("no_quorum", present=tally.present, quorum=game.rulings.quorum)


def leaders(question: Question, tally: Tally) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Those whom the count elects, most votes first, and those who tie across the last seat."""
    votes = {candidate: tally.votes.get(candidate, 0) for candidate in question.candidates}
    ranked = sorted(votes, key=lambda candidate: -votes[candidate])
    if len(ranked) <= question.seats or votes[ranked[question.seats - 1]] > votes[ranked[question.seats]]:
        return tuple(ranked[: question.seats]), ()
    bar = votes[ranked[question.seats]]
    return tuple(key for key in ranked if votes[key] > bar), tuple(key for key in ranked if votes[key] == bar)


def read_votes(game: Game, question: Question, written: Sequence[str]) -> dict[str, int]:
    pairs = []
    for text in written:
        if not (pair := re.fullmatch(r"(.+?) *: *([0-9]{1,9})", text)):
            raise bad_input("rome-input-bad-votes", word=text)
        pairs.append((find("senator", pair[1], directory(game, "senator")), int(pair[2])))
    require_candidates(game, question, [candidate for candidate, _ in pairs])
    return dict(pairs)


def require_candidates(game: Game, question: Question, senators: Sequence[str]) -> None:
    require_distinct_senators(game, senators)
    if outsider := next((key for key in senators if key not in question.candidates), None):
        raise bad_input("rome-input-not-a-candidate", senator=name_of(game, "senator", outsider))
