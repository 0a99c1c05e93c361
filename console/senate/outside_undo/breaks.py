"""Named breaks in the day. Each has a clock of its own, and the phase's clock waits for it."""

from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.names import Name
from senate.kernel.topics import Topic
from senate.outside_undo import clock
from senate.outside_undo.countdown import Break, Clock
from senate.rome.state import Game
from senate.session import Session


class PlannedBreak(Struct, frozen=True):
    name: Name
    minutes: int


class Plan(Struct, frozen=True):
    breaks: tuple[PlannedBreak, ...]


TOPIC = Topic("break", Break)
PLAN_TOPIC = Topic("break_plan", Plan)
PLAIN_BREAK = PlannedBreak(Name("Break", {"ru": "Перерыв"}), 10)
USUAL_BREAKS = (
    PLAIN_BREAK,
    PlannedBreak(Name("Lunch", {"ru": "Обед"}), 45),
    PlannedBreak(Name("Free play", {"ru": "Свободная игра"}), 20),
)


def planned_breaks(session: Session[Game]) -> tuple[PlannedBreak, ...]:
    return session.records(PLAN_TOPIC).get("plan", Plan(USUAL_BREAKS)).breaks


def plan_breaks(session: Session[Game], breaks: Iterable[PlannedBreak]) -> None:
    session.store(PLAN_TOPIC, {"plan": Plan(tuple(breaks))})


def current_break(session: Session[Game]) -> Break | None:
    """It lasts until it is ended, however far its clock has overrun."""
    return session.records(TOPIC).get("now")


def start_break(session: Session[Game], planned: PlannedBreak) -> None:
    """It takes the place of any that is under way."""
    earlier = current_break(session)
    resumes = earlier.resumes if earlier else clock.current_clock(session).running
    clock.pause_all(session)
    session.store(TOPIC, {"now": Break(planned.name, clock.from_now(60 * planned.minutes), resumes)})


def end_break(session: Session[Game]) -> None:
    if ended := current_break(session):
        session.store(TOPIC, {"now": None})
        if ended.resumes:
            clock.set_running(session, True)


def set_running(session: Session[Game], running: bool) -> None:
    _reset(session, lambda was: clock.from_now(was.remaining(), running))


def add_time(session: Session[Game], seconds: float) -> None:
    _reset(session, lambda was: clock.extended(was, seconds))


def _reset(session: Session[Game], change: Callable[[Clock], Clock]) -> None:
    if now := current_break(session):
        session.store(TOPIC, {"now": replace(now, clock=change(now.clock))})
