"""What the desk may consult. `staff/books.py` adds what only staff may."""

from collections.abc import Sequence

from msgspec import Struct

from senate.desk.answers.answer import Answer
from senate.desk.questions import Question, Topic
from senate.kernel.phrases import phrase
from senate.rome.state import STATE, STATE_NAME, Game
from senate.views.hall import Deed, PublicView, unfunded

_OF_THE_ACCOUNTS = {Topic.SPENT, Topic.BALANCE}


class PublicBooks(Struct, frozen=True):
    game: Game
    history: object = None
    """Only the staff's books have one."""
    shows_loyalty: bool = False
    discreet: bool = False
    """A clerk's, with a player looking on: they know no secret, but list every topic and can sell."""
    hall: PublicView | None = None
    """For the clock, the question in hand, the news and the public purchases."""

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
        money = set() if self.for_staff else _OF_THE_ACCOUNTS if self.treasury is None else {Topic.SPENT}
        return money if self.shows_loyalty else {*money, Topic.LOYALTY}

    @property
    def no_answer(self) -> Answer:
        return Answer(phrase("desk-concealed" if self.discreet else "desk-not-public"))

    @property
    def treasury(self) -> int | None:
        """`None` unless it is open to this reader."""
        return self.game.balances.get(STATE, self.hall.treasury if self.hall else None)

    def purchases(self) -> Sequence[Deed]:
        return [deed for deed in self.hall.deeds if deed.what not in ("bounty", "plunder")] if self.hall else []

    def from_the_accounts(self, question: Question) -> Answer:
        if self.treasury is None or question.account not in (None, STATE) or question.about:
            return self.no_answer
        return Answer(phrase("desk-balance", account=STATE_NAME, amount=self.treasury), self.treasury)


def public_books(view: PublicView) -> PublicBooks:
    return PublicBooks(unfunded(view.game), shows_loyalty=view.shows_loyalty, hall=view)
