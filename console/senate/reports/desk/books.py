"""What the desk may consult: everything for staff, and the public view alone for players."""

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.history import History
from senate.reports.desk.questions import Topic
from senate.reports.rome.public import PublicView
from senate.rome.state import Game
from senate.session import Session


class Books(Struct, frozen=True):
    game: Game
    history: History[Game] | None = None
    shows_loyalty: bool = False

    @property
    def for_staff(self) -> bool:
        return self.history is not None

    @property
    def topics(self) -> tuple[Topic, ...]:
        """Those that these books can answer."""
        withheld = set() if self.for_staff else {Topic.SPENT, Topic.BALANCE}
        withheld |= set() if self.shows_loyalty else {Topic.LOYALTY}
        return tuple(topic for topic in Topic if topic not in withheld)


def staff_books(session: Session[Game]) -> Books:
    return Books(session.state, session.history, shows_loyalty=True)


def public_books(view: PublicView) -> Books:
    # The view's accounts are blank, so enforcing funds would refuse everything.
    game = replace(view.game, rulings=replace(view.game.rulings, enforce_funds=False))
    return Books(game, shows_loyalty=view.shows_loyalty)
