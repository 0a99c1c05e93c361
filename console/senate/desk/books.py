"""What the desk may consult: everything for staff, and the public view alone for players."""

from msgspec import Struct
from msgspec.structs import replace

from senate.desk.questions import Topic
from senate.kernel.history import History
from senate.rome.state import Game
from senate.session import Session
from senate.views.public import PublicView, publishes_loyalty, without_secrets


class Books(Struct, frozen=True):
    game: Game
    history: History[Game] | None = None
    shows_loyalty: bool = False
    discreet: bool = False
    """A clerk's, with a player looking on: they know no secret, but list every topic and can sell."""

    @property
    def for_staff(self) -> bool:
        return self.history is not None

    @property
    def topics(self) -> tuple[Topic, ...]:
        """Those that may be asked."""
        return tuple(topic for topic in Topic if self.discreet or topic not in self.withheld)

    @property
    def withheld(self) -> set[Topic]:
        """Those that these books can't answer."""
        money = set() if self.for_staff else {Topic.SPENT, Topic.BALANCE}
        return money if self.shows_loyalty else {*money, Topic.LOYALTY}


def staff_books(session: Session[Game]) -> Books:
    return Books(session.state, session.history, shows_loyalty=True)


def public_books(view: PublicView) -> Books:
    return Books(_unfunded(view.game), shows_loyalty=view.shows_loyalty)


def discreet_books(session: Session[Game]) -> Books:
    shown = publishes_loyalty(session)
    return Books(_unfunded(without_secrets(session.state, shown)), shows_loyalty=shown, discreet=True)


def _unfunded(game: Game) -> Game:
    """The accounts are blank, so enforcing funds would refuse everything."""
    return replace(game, rulings=replace(game.rulings, enforce_funds=False))
