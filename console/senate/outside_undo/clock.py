"""The phase clock. It lives outside undo, runs on through a restart, and ignores changes of the system's time."""

from senate.kernel.topics import Topic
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
    _keep(session, Clock.from_now(current_clock(session).remaining(), running))


def add_time(session: Session[Game], seconds: float) -> None:
    """Time added to a phase that has overrun counts from now."""
    clock = current_clock(session)
    _keep(session, Clock.from_now(max(max(clock.remaining(), 0) + seconds, 0), clock.running))


def reset(session: Session[Game]) -> None:
    session.store(TOPIC, {phase_key(session.state): None})


def minutes(session: Session[Game]) -> dict[Phase, int]:
    chosen = session.records(LENGTHS_TOPIC)
    return {phase: chosen.get(phase, usual) for phase, usual in USUAL_MINUTES.items()}


def set_minutes(session: Session[Game], phase: Phase, length: int) -> None:
    session.store(LENGTHS_TOPIC, {phase.value: length})


def _keep(session: Session[Game], clock: Clock) -> None:
    session.store(TOPIC, {phase_key(session.state): clock})


def phase_key(game: Game) -> str:
    return f"{game.cycle}/{game.phase}"
