"""The phase clock. It lives outside undo, runs on through a restart, and ignores changes of the system's time."""

import time
from functools import cache

from msgspec import Struct

from senate.kernel.topics import Topic
from senate.outside_undo import uptime
from senate.rome.state import Game, Phase
from senate.session import Session

LENGTHS_TOPIC = Topic("clock_lengths", int)
USUAL_MINUTES = {Phase.SENATE: 20, Phase.ECONOMY: 10, Phase.ROMANS: 10, Phase.BARBARIANS: 5}


class Clock(Struct, frozen=True):
    seconds: float
    """Left when it was last started or paused."""
    started: float | None = None
    """When, in seconds since 1970; `None` while paused."""
    boot: str = ""
    uptime: float = 0
    """The same moment by the computer's own count, which holds until it is switched off."""

    @property
    def running(self) -> bool:
        return self.started is not None

    def remaining(self, now: float | None = None) -> float:
        """Negative once the phase has overrun. `now` is in seconds since 1970."""
        if self.started is None:
            return self.seconds
        if now:
            return self.seconds - (now - self.started)
        began = self.uptime if self.boot == uptime.boot() else _uptime_at(self.started)
        return self.seconds - max(uptime.seconds() - began, 0)


TOPIC = Topic("clock", Clock)


def current_clock(session: Session[Game]) -> Clock:
    """Each phase of each cycle has its own, so undoing Next brings the old one back."""
    return session.records(TOPIC).get(_key(session.state)) or Clock(60 * minutes(session)[session.state.phase])


def set_running(session: Session[Game], running: bool) -> None:
    _keep(session, _from_now(current_clock(session).remaining(), running))


def add_time(session: Session[Game], seconds: float) -> None:
    """Time added to a phase that has overrun counts from now."""
    clock = current_clock(session)
    _keep(session, _from_now(max(max(clock.remaining(), 0) + seconds, 0), clock.running))


def reset(session: Session[Game]) -> None:
    session.store(TOPIC, {_key(session.state): None})


def minutes(session: Session[Game]) -> dict[Phase, int]:
    chosen = session.records(LENGTHS_TOPIC)
    return {phase: chosen.get(phase, usual) for phase, usual in USUAL_MINUTES.items()}


def set_minutes(session: Session[Game], phase: Phase, length: int) -> None:
    session.store(LENGTHS_TOPIC, {phase.value: length})


def dial(seconds: float) -> str:
    """`12:05`, or `−0:30` for an overrun."""
    whole_minutes, rest = divmod(abs(round(seconds)), 60)
    return f"{'−' if round(seconds) < 0 else ''}{whole_minutes}:{rest:02}"


def _from_now(seconds: float, running: bool) -> Clock:
    return Clock(seconds, time.time(), uptime.boot(), uptime.seconds()) if running else Clock(seconds)


@cache
def _uptime_at(started: float) -> float:
    """Only the calendar spans a switching off. It is asked once, and can't give a clock more time than it had."""
    return uptime.seconds() - max(time.time() - started, 0)


def _keep(session: Session[Game], clock: Clock) -> None:
    session.store(TOPIC, {_key(session.state): clock})


def _key(game: Game) -> str:
    return f"{game.cycle}/{game.phase}"
