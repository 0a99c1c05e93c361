"""The phase clock. It lives outside undo, runs on through a restart, and ignores changes of the system's time."""

import time

from senate.kernel.topics import Topic
from senate.outside_undo import uptime
from senate.outside_undo.countdown import Clock
from senate.rome.state import Game, Phase
from senate.session import Session

TOPIC = Topic("clock", Clock)
LENGTHS_TOPIC = Topic("clock_lengths", int)
USUAL_MINUTES = {Phase.SENATE: 20, Phase.ECONOMY: 10, Phase.ROMANS: 10, Phase.BARBARIANS: 5}


def current_clock(session: Session[Game]) -> Clock:
    """Each phase of each cycle has its own, so undoing Next brings the old one back."""
    return session.records(TOPIC).get(phase_key(session.state)) or Clock(60 * minutes(session)[session.state.phase])


def set_running(session: Session[Game], running: bool) -> None:
    _keep(session, from_now(current_clock(session).remaining(), running))


def add_time(session: Session[Game], seconds: float) -> None:
    _keep(session, extended(current_clock(session), seconds))


def pause_all(session: Session[Game]) -> None:
    """Those of past phases too, since an undo may bring one back."""
    running = {key: clock for key, clock in session.records(TOPIC).items() if clock.running}
    session.store(TOPIC, {key: Clock(clock.remaining()) for key, clock in running.items()})


def reset(session: Session[Game]) -> None:
    session.store(TOPIC, {phase_key(session.state): None})


def minutes(session: Session[Game]) -> dict[Phase, int]:
    chosen = session.records(LENGTHS_TOPIC)
    return {phase: chosen.get(phase, usual) for phase, usual in USUAL_MINUTES.items()}


def set_minutes(session: Session[Game], phase: Phase, length: int) -> None:
    session.store(LENGTHS_TOPIC, {phase.value: length})


def from_now(seconds: float, running: bool = True) -> Clock:
    return Clock(seconds, time.time(), uptime.boot(), uptime.seconds()) if running else Clock(seconds)


def extended(clock: Clock, seconds: float) -> Clock:
    """Time added to a clock that has overrun counts from now."""
    return from_now(max(max(clock.remaining(), 0) + seconds, 0), clock.running)


def phase_key(game: Game) -> str:
    return f"{game.cycle}/{game.phase}"


def _keep(session: Session[Game], clock: Clock) -> None:
    session.store(TOPIC, {phase_key(session.state): clock})
