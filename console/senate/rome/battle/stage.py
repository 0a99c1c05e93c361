"""How far a battle has come."""

from enum import StrEnum

from senate.rome.battle.retreat import retreats_owed
from senate.rome.state import Battle, Game


class Stage(StrEnum):
    WITHDRAWAL = "withdrawal"
    """Unpaid defenders have yet to leave."""
    MUSTER = "muster"
    BOARD = "board"
    LOTS = "lots"
    RETREAT = "retreat"


def stage_of(game: Game, battle: Battle) -> Stage:
    if battle.pieces is None:
        return Stage.WITHDRAWAL if retreats_owed(game, battle) else Stage.MUSTER
    if battle.winner is None:
        return Stage.BOARD
    return Stage.LOTS if battle.lots_owed else Stage.RETREAT
