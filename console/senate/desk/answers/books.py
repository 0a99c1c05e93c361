"""What the desk may consult. `staff/books.py` adds what only staff may."""

from msgspec import Struct

from senate.desk.answers.answer import Answer
from senate.desk.questions import Question, Topic
from senate.kernel.phrases import phrase
from senate.rome.state import Game
from senate.views.hall import PublicView, unfunded

_OF_THE_ACCOUNTS = {Topic.SPENT, Topic.BALANCE}


class PublicBooks(Struct, frozen=True):
    game: Game
    history: object = None
    """Only the staff's books have one."""
    shows_loyalty: bool = False
    discreet: bool = False
    """A clerk's, with a player looking on: they know no secret, but list every topic and can sell."""

    @property
    def for_staff(self) -> bool:
        return self.history is not None

    @property
    def can_sell(self) -> bool:
        return self.for_staff or self.discreet

    @property
    def topics(self) -> tuple[Topic, ...]:
        """Those that may be asked."""
        return tuple(topic for topic in Topic if self.discreet or topic not in self.withheld)

    @property
    def withheld(self) -> set[Topic]:
        """Those that these books can't answer."""
        money = set() if self.for_staff else _OF_THE_ACCOUNTS
        return money if self.shows_loyalty else {*money, Topic.LOYALTY}

    @property
    def no_answer(self) -> Answer:
        return Answer(phrase("desk-concealed" if self.discreet else "desk-not-public"))

    def from_the_accounts(self, question: Question) -> Answer:
        return self.no_answer


def public_books(view: PublicView) -> PublicBooks:
    return PublicBooks(unfunded(view.game), shows_loyalty=view.shows_loyalty)
