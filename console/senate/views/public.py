"""What players may see. The projector, players' phones and public handouts get this and nothing else."""

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.phrases import Phrase
from senate.kernel.records import Fact, Order, Publicity
from senate.kernel.rulebook import Decision
from senate.kernel.topics import Topic
from senate.outside_undo.clock import Clock, current_clock
from senate.reports.narration import tell
from senate.reports.rome.journal import facts_in_force
from senate.rome.rulebook import RULEBOOK
from senate.rome.state import Game, Phase
from senate.rome.viewing import Viewer, view_for
from senate.session import Session

TOPIC = Topic("publicity", bool)
LATEST_NEWS = 30

NEWSWORTHY: tuple[type[Fact], ...] = tuple(fact for fact in RULEBOOK.facts if fact.publicity is Publicity.NEWS)


class News(Struct, frozen=True):
    entry: int
    cycle: int
    phase: Phase
    text: Phrase


class PublicView(Struct, frozen=True):
    game: Game
    """The position with no balances, and no loyalty unless the organisers publish it."""
    shows_loyalty: bool
    clock: Clock
    news: tuple[News, ...]
    """The latest, oldest first."""
    fingerprint: str

    def quote(self, order: Order) -> Decision:
        """The rules' answer on public facts alone, so no refusal can betray loyalty or a balance."""
        return RULEBOOK.decide(replace(self.game, rulings=replace(self.game.rulings, enforce_funds=False)), order)


def public_view(session: Session[Game]) -> PublicView:
    shown = publishes_loyalty(session)
    news = tuple(public_news(session, latest=LATEST_NEWS))
    return PublicView(without_secrets(session.state, shown), shown, current_clock(session), news, session.fingerprint)


def without_secrets(game: Game, shows_loyalty: bool = False) -> Game:
    return view_for(game, Viewer(loyalty=shows_loyalty))


def public_news(session: Session[Game], *, cycle: int | None = None, latest: int | None = None) -> list[News]:
    return [
        News(dated.entry, dated.cycle, dated.phase, text)
        for dated in facts_in_force(session.history, *NEWSWORTHY, latest=latest)
        if cycle in (None, dated.cycle) and (text := tell(RULEBOOK, session.state, dated.fact))
    ]


def publishes_loyalty(session: Session[Game]) -> bool:
    return session.records(TOPIC).get("loyalty", False)


def publish_loyalty(session: Session[Game], published: bool) -> None:
    session.store(TOPIC, {"loyalty": published})
