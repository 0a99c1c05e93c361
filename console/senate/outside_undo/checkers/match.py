"""A game played on screen. It is stored outside undo, move by move, under its battle's key."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from senate.checkers_engine.bitboards import Board
from senate.checkers_engine.search import Strength
from senate.kernel.topics import Topic
from senate.outside_undo.checkers.drafts import ResultDraft, keep_draft
from senate.outside_undo.checkers.position import Path, Position, Variant, referee_of
from senate.rome.battle.sides import opposite
from senate.rome.state import SIDES, Battle, Game, Side, Winner
from senate.session import Session


class Ending(Struct, frozen=True):
    winner: Winner
    how: Literal["play", "resignation", "agreement", "time"]


class Match(Struct, frozen=True):
    battle_key: str
    variant: Variant
    counts: tuple[int, int]
    moves: tuple[Path, ...] = ()
    minutes: int = 0
    """For each player; 0 is no limit."""
    used: tuple[float, float] = (0.0, 0.0)
    """Seconds. Only an open board adds to them, so nobody loses on time while the console restarts."""
    declared: Ending | None = None
    computers: tuple[Strength | None, Strength | None] = (None, None)
    """How strongly the computer plays the attacker and the defender; `None` for a person."""

    @property
    def position(self) -> Position:
        return referee_of(self.battle_key, self.variant, self.counts).position_after(self.moves)

    @property
    def boards(self) -> list[Board]:
        return referee_of(self.battle_key, self.variant, self.counts).boards_after(self.moves)

    @property
    def computer_to_move(self) -> Strength | None:
        return None if self.ending else self.computer(self.position.turn)

    @property
    def ending(self) -> Ending | None:
        """A stored game may have gone on past a draw, until a player resigned."""
        winner = self.position.winner
        return self.declared or (Ending(winner, "play") if winner else None)

    @property
    def result(self) -> ResultDraft | None:
        ending, left = self.ending, self.position.left
        return ResultDraft(ending.winner, left("attacker"), left("defender")) if ending else None

    def computer(self, side: Side) -> Strength | None:
        return self.computers[SIDES.index(side)]

    def with_computer(self, side: Side, strength: Strength | None) -> "Match":
        attacker, defender = self.computers
        return replace(self, computers=(strength, defender) if side == "attacker" else (attacker, strength))

    def dial(self, side: Side) -> float:
        """Seconds left, or seconds used where there is no limit."""
        used = self.used[SIDES.index(side)]
        return max(60 * self.minutes - used, 0) if self.minutes else used

    def after_thinking(self, seconds: float) -> "Match":
        """Charges time to the player whose move it is, who loses if he has none left."""
        if self.ending or not seconds:
            return self
        turn = self.position.turn
        attacker, defender = (used + seconds * (side == turn) for side, used in zip(SIDES, self.used, strict=True))
        charged = replace(self, used=(attacker, defender))
        flagged = self.minutes and not charged.dial(turn)
        return replace(charged, declared=Ending(opposite(turn), "time")) if flagged else charged

    def after_move(self, path: Path) -> "Match":
        legal = not self.ending and any(move.path == path for move in self.position.moves)
        return replace(self, moves=(*self.moves, path)) if legal else self

    def resigned(self, side: Side) -> "Match":
        return self if self.ending else replace(self, declared=Ending(opposite(side), "resignation"))

    def drawn(self) -> "Match":
        return self if self.ending else replace(self, declared=Ending("draw", "agreement"))

    def taken_back(self) -> "Match":
        """Withdraws a resignation or a draw, or else a person's last move, with the computer's reply to it.

        After a loss on time, play goes on unlimited.
        """
        if self.declared:
            return replace(self, declared=None, minutes=0 if self.declared.how == "time" else self.minutes)
        by_people = [ply for ply in range(len(self.moves)) if not self.computers[ply % 2]]
        return replace(self, moves=self.moves[: by_people[-1]]) if by_people else self

    def with_limit(self, minutes: int) -> "Match":
        """Both clocks start afresh, so that a new limit never ends the game by itself."""
        return replace(self, minutes=minutes, used=(0.0, 0.0))


TOPIC = Topic("checkers", Match)


def match_of(session: Session[Game], battle: Battle) -> Match:
    """For a battle whose play has begun. Other counts make it another game; another ruling does only before a move."""
    assert battle.pieces
    fresh = Match(battle.key, session.state.rulings.checkers, battle.pieces)
    kept = session.records(TOPIC).get(battle.key)
    if kept is None or kept.counts != fresh.counts:
        return fresh
    return kept if kept.moves else replace(kept, variant=fresh.variant)


def keep_match(session: Session[Game], before: Match, after: Match) -> None:
    """Saves the game. Its ending fills in the battle's result, and taking the ending back clears that."""
    if after.ending != before.ending:
        keep_draft(session, after.battle_key, after.result)
    session.store(TOPIC, {after.battle_key: after})
