"""Finds a turn's entries in the log."""

from itertools import takewhile

from msgspec import Struct

from senate.forum.facts import Founded, GameEnded, TurnOpened
from senate.forum.orders import Move
from senate.forum.world import World
from senate.kernel.history import History
from senate.kernel.log import Act
from senate.kernel.phrases import bad_input
from senate.kernel.records import Fact


class PlayedTurn(Struct, frozen=True):
    number: int
    before: World
    facts: tuple[Fact, ...]
    """From the turn's opening to its close."""
    after: World
    """With the next turn opened, if this one is over."""
    closed: bool


def opens_turn(act: Act) -> bool:
    return any(isinstance(fact, TurnOpened) for fact in act.facts)


def acts_of_this_turn(history: History[World]) -> list[Act]:
    return list(takewhile(lambda act: not opens_turn(act), history.now.backwards()))[::-1]


def authors_in_log(history: History[World]) -> dict[int, str]:
    """The realm of every post that has counted."""
    authors: dict[int, str] = {}
    for act in history.now.acts():
        if isinstance(act.order, Move) and act.order.post:
            authors[act.order.post] = act.order.state
        else:
            authors.update((fact.post, fact.state) for fact in act.facts if isinstance(fact, Founded) and fact.post)
    return authors


def last_closed(history: History[World]) -> int:
    """The latest turn that has results to post; the present one if none has."""
    world = history.state
    return world.turn if world.winners is not None else max(history.opening.turn, world.turn - 1)


def played_turn(history: History[World], number: int) -> PlayedTurn:
    first, last = history.opening.turn, history.state.turn
    if not first <= number <= last:
        raise bad_input("input-out-of-range", key="turn", word=str(number), low=first, high=last)
    acts = history.now.acts()
    starts = [place for place, act in enumerate(acts) if opens_turn(act)]
    begin = starts[number - first - 1] if number > first else None
    end = starts[number - first] if number < last else None
    facts = [fact for act in acts[begin or 0 : None if end is None else end + 1] for fact in act.facts]
    openings = [place for place, fact in enumerate(facts) if isinstance(fact, TurnOpened)]
    own = facts[0 if begin is None else openings[0] : None if end is None else openings[-1]]

    def world_after(place: int | None) -> World:
        later = acts[place + 1 : place + 2] if place is not None else []
        return history.state_of(history.now.split(later[0].entry)[0]) if later else history.state

    before = history.opening if begin is None else world_after(begin)
    closed = end is not None or any(isinstance(fact, GameEnded) for fact in own)
    return PlayedTurn(number, before, tuple(own), world_after(end), closed)
