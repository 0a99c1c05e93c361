"""Takes the public view of a session."""

from collections.abc import Iterable

from senate.kernel.records import Fact, Publicity
from senate.outside_undo.breaks import current_break
from senate.outside_undo.clock import current_clock
from senate.outside_undo.floor import current_speech, question_in_hand
from senate.outside_undo.publicity import publishes_loyalty, publishes_treasury
from senate.reports.narration import tell
from senate.reports.rome.journal import Dated, facts_in_force
from senate.rome.facts.sitting import ElectionDecided, MotionDecided, Vetoed
from senate.rome.rulebook import RULEBOOK
from senate.rome.state import STATE, Game
from senate.rome.viewing import Viewer, facts_for, view_for
from senate.session import Session
from senate.views.deeds import public_deeds
from senate.views.hall import Decided, News, PublicView
from senate.views.motions import public_effects
from senate.views.unit_names import UnitNames

LATEST_NEWS = 30

NEWSWORTHY: tuple[type[Fact], ...] = tuple(fact for fact in RULEBOOK.facts if fact.publicity is Publicity.NEWS)
ENDINGS: tuple[type[MotionDecided | ElectionDecided | Vetoed], ...] = (MotionDecided, ElectionDecided, Vetoed)


def public_view(session: Session[Game]) -> PublicView:
    game, shown, in_hand = session.state, publishes_loyalty(session), question_in_hand(session)
    decided = _last_decided(session, game)
    before_the_house = [key for key, question in game.questions.items() if question.outcome == "open"]
    return PublicView(
        without_secrets(game, shown),
        shown,
        current_clock(session),
        tuple(public_news(session, latest=LATEST_NEWS)),
        session.fingerprint,
        treasury=game.balances.get(STATE, 0) if publishes_treasury(session) else None,
        # Another thread may have put it since `game` was read.
        in_hand=in_hand if in_hand in game.questions else None,
        decided=decided,
        speech=current_speech(session),
        on_break=current_break(session),
        deeds=public_deeds(session.history),
        effects=public_effects(session.history, game, before_the_house + ([decided.question] if decided else [])),
    )


def without_secrets(game: Game, shows_loyalty: bool = False) -> Game:
    return view_for(game, Viewer(loyalty=shows_loyalty))


def public_news(session: Session[Game], *, cycle: int | None = None, latest: int | None = None) -> list[News]:
    dated = facts_in_force(session.history, *NEWSWORTHY, latest=latest)
    wanted = (each for each in dated if cycle in (None, each.cycle))
    return told_as_news(session.state, wanted, UnitNames(session.history))


def told_as_news(game: Game, facts: Iterable[Dated[Fact]], names: UnitNames | None = None) -> list[News]:
    return [
        News(dated.entry, dated.cycle, dated.phase, names.put_into(text, fact, dated.entry) if names else text)
        for dated in facts
        for fact in facts_for([dated.fact])
        if (text := tell(RULEBOOK, game, fact))
    ]


def _last_decided(session: Session[Game], game: Game) -> Decided | None:
    for dated in facts_in_force(session.history, *ENDINGS, latest=1):
        if (dated.cycle, dated.phase) == (game.cycle, game.phase) and dated.fact.question in game.questions:
            return Decided(dated.entry, dated.fact.question)
    return None
