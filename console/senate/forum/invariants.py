"""What holds in every sound forum game, overrides or not."""

from collections.abc import Iterator

from senate.forum.world import World
from senate.kernel.ledger import BANK
from senate.kernel.phrases import Phrase, phrase


def faults(world: World) -> Iterator[Phrase]:
    yield from world.board.faults()
    if sum(world.balances.values()) or any(held < 0 for account, held in world.balances.items() if account != BANK):
        yield phrase("forum-fault-ledger")
    places = world.board.atlas.places
    astray = [cell for cell, owner in world.owners.items() if owner not in world.living or cell in world.wasteland]
    if astray := astray + [cell for cell in (*world.owners, *world.wasteland, *world.buildings) if cell not in places]:
        yield phrase("forum-fault-cells", cells=tuple(astray[:10]))
    ties = [*world.wars, *world.alliances]
    pairs = [*ties, *world.passages, *((stake.state, stake.against) for stake in world.stakes)]
    pairs += [(state, realm.lord) for state, realm in world.realms.items() if realm.lord]
    doubled = len({frozenset(pair) for pair in ties}) < len(ties)
    if doubled or any(one == other or not {one, other} <= world.living.keys() for one, other in pairs):
        yield phrase("forum-fault-relations")
    for state, realm in world.realms.items():
        kept = not realm.alive and (world.fresh(state) or world.saved(state) or realm.arsenal)
        if kept or realm.bonus < 0 or any(count < 0 for count in realm.arsenal.values()):
            yield phrase("forum-fault-state", state=realm.name)
