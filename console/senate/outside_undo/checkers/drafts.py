"""A battle's result while it is being entered. It is stored outside undo, so that nothing loses it."""

from msgspec import Struct

from senate.kernel.topics import Topic
from senate.rome.battle.result import Result
from senate.rome.state import Game, Side, Winner
from senate.session import Session


class ResultDraft(Struct, frozen=True):
    winner: Winner | None = None
    attacker_left: int | None = None
    defender_left: int | None = None
    damaged: tuple[str, ...] = ()
    """The commanders' own choice; empty for the console's proposal."""

    def left(self, side: Side) -> int | None:
        """A loser has no checkers left unless the organiser says otherwise."""
        entered = self.attacker_left if side == "attacker" else self.defender_left
        return 0 if entered is None and self.winner not in (None, "draw", side) else entered

    def order(self, province: str) -> Result | None:
        """`None` while something is missing."""
        attacker, defender = self.left("attacker"), self.left("defender")
        if self.winner is None or attacker is None or defender is None:
            return None
        return Result(province, self.winner, attacker, defender, self.damaged)


TOPIC = Topic("result_drafts", ResultDraft)


def draft_of(session: Session[Game], battle_key: str) -> ResultDraft:
    return session.records(TOPIC).get(battle_key) or ResultDraft()


def keep_draft(session: Session[Game], battle_key: str, draft: ResultDraft | None) -> None:
    session.store(TOPIC, {battle_key: draft})
