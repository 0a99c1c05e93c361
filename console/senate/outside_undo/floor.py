"""Who and what has the Senate's floor: the question in hand and the speaker's timer. Both live outside undo."""

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.topics import Topic
from senate.outside_undo.clock import from_now, phase_key
from senate.outside_undo.countdown import Speech
from senate.rome.state import Game
from senate.session import Session

USUAL_SPEECH_SECONDS = 60


class Floor(Struct, frozen=True):
    picked: str | None = None
    passed_over: tuple[str, ...] = ()
    """The questions that were open when it was picked. One put later comes before it."""
    speech: Speech | None = None
    spoken_in: str = ""
    """The cycle and phase. A timer that nobody stopped ends with them."""
    speech_seconds: int = USUAL_SPEECH_SECONDS
    """What the last speaker was given."""


TOPIC = Topic("floor", Floor)


def current_floor(session: Session[Game]) -> Floor:
    return session.records(TOPIC).get("floor", Floor())


def question_in_hand(session: Session[Game]) -> str | None:
    """The latest open question, unless the chair has picked another since it was put."""
    floor, waiting = current_floor(session), _open_questions(session.state)
    if floor.picked in waiting and waiting[-1] in floor.passed_over:
        return floor.picked
    return waiting[-1] if waiting else None


def pick_question(session: Session[Game], question: str | None) -> None:
    _change(session, picked=question, passed_over=_open_questions(session.state))


def current_speech(session: Session[Game]) -> Speech | None:
    floor = current_floor(session)
    return floor.speech if floor.spoken_in == phase_key(session.state) else None


def start_speech(session: Session[Game], seconds: int, speaker: str | None = None) -> None:
    """Starts afresh, whoever was speaking. `speaker` is a senator's id."""
    speech = Speech(from_now(seconds), speaker)
    _change(session, speech=speech, spoken_in=phase_key(session.state), speech_seconds=seconds)


def stop_speech(session: Session[Game]) -> None:
    _change(session, speech=None)


def _open_questions(game: Game) -> tuple[str, ...]:
    return tuple(key for key, question in game.questions.items() if question.outcome == "open")


def _change(session: Session[Game], **changes: object) -> None:
    session.revise(TOPIC, lambda: {"floor": replace(current_floor(session), **changes)})
