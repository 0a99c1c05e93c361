"""Missiles: a point each, at any territory, one salvo a turn."""

from senate.forum.chances import salvo_parties
from senate.forum.facts import CellId, CellsWasted, MissileFell, MissilesUnlocked, Reason, SalvoFired
from senate.forum.missiles.dice import cast
from senate.forum.orders import Die, Move
from senate.forum.policies import Outcomes, Table, refuse
from senate.forum.purse import pay
from senate.kernel.phrases import phrase

FIRST_TURN = 10
HITS_NEUTRAL = 4
HITS_OWNED = 6


class Launch(Move, frozen=True, tag="launch"):
    targets: tuple[CellId, ...]
    """One for each missile, so a territory may be named several times."""
    dice: tuple[Die, ...] = ()


def unlock(table: Table) -> Outcomes:
    world = table.world
    if not world.missiles_unlocked and (world.turn >= FIRST_TURN or not world.neutral_count):
        yield MissilesUnlocked()


def launch(table: Table, order: Launch) -> Outcomes:
    """A salvo is paid in full, and each missile is judged by who held its target at the launch."""
    world, state = table.world, order.state
    if not world.missiles_unlocked:
        yield refuse("missiles_locked", turn=FIRST_TURN)
    if state in world.salvos:
        yield refuse("salvo_fired", state=world.name(state))
    if wasted := [cell for cell in dict.fromkeys(order.targets) if cell in world.wasteland]:
        yield phrase("forum-remark-wasted-already", cells=world.cell_names(wasted))
    yield from pay(table, state, len(order.targets), Reason.WEAPON)
    yield SalvoFired(state)
    purpose = f"salvo {world.salvos.get(state, 0) + 1} of {state}"
    dice = yield from cast(table, purpose, len(order.targets), order.dice, salvo_parties(state), order.targets)
    falls = [
        MissileFell(state, cell, die, die >= (HITS_OWNED if cell in world.owners else HITS_NEUTRAL))
        for cell, die in zip(order.targets, dice, strict=False)
    ]
    yield from falls
    if hit := [fall.cell for fall in falls if fall.hit and fall.cell not in world.wasteland]:
        yield CellsWasted(tuple(dict.fromkeys(hit)))
