"""Takes the public view of a session."""

from collections.abc import Iterable

from senate.kernel.records import Fact, Publicity
from senate.outside_undo.clock import current_clock
from senate.outside_undo.publicity import publishes_loyalty
from senate.reports.narration import tell
from senate.reports.rome.journal import Dated, facts_in_force
from senate.rome.rulebook import RULEBOOK
from senate.rome.state import Game
from senate.rome.viewing import Viewer, facts_for, view_for
from senate.session import Session
from senate.views.hall import News, PublicView

LATEST_NEWS = 30

NEWSWORTHY: tuple[type[Fact], ...] = tuple(fact for fact in RULEBOOK.facts if fact.publicity is Publicity.NEWS)


def public_view(session: Session[Game]) -> PublicView:
    shown = publishes_loyalty(session)
    news = tuple(public_news(session, latest=LATEST_NEWS))
    return PublicView(without_secrets(session.state, shown), shown, current_clock(session), news, session.fingerprint)


def without_secrets(game: Game, shows_loyalty: bool = False) -> Game:
    return view_for(game, Viewer(loyalty=shows_loyalty))


def public_news(session: Session[Game], *, cycle: int | None = None, latest: int | None = None) -> list[News]:
    dated = facts_in_force(session.history, *NEWSWORTHY, latest=latest)
    return told_as_news(session.state, (each for each in dated if cycle in (None, each.cycle)))


def told_as_news(game: Game, facts: Iterable[Dated[Fact]]) -> list[News]:
    return [
        News(dated.entry, dated.cycle, dated.phase, text)
        for dated in facts
        for fact in facts_for([dated.fact])
        if (text := tell(RULEBOOK, game, fact))
    ]
