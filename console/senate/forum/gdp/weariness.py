"""War weariness: each turn of war takes another tenth of the pre-war bonus away."""

from senate.forum.facts import Rested, Wearied
from senate.forum.gdp.settings import rulings_of
from senate.forum.policies import Outcomes, Table
from senate.forum.world import World

TURNS_TO_EXHAUSTION = 10


def keep_clocks(table: Table) -> Outcomes:
    """A realm has one clock, however many wars it starts, and only full peace resets it."""
    world = table.world
    sides = 2 if rulings_of(world).weariness_for == "both_sides" else 1
    liable = {state for war in world.wars for state in war[:sides]}
    for state, realm in world.living.items():
        if realm.weariness is None and state in liable:
            yield Wearied(state, sum(part for part in realm.income.values() if part > 0))
        elif realm.weariness and not world.enemies(state):
            yield Rested(state)


def weariness(world: World, state: str, bonus: int) -> int:
    clock = world.realms[state].weariness
    if clock is None:
        return 0
    turns = world.turn - clock.since
    left = (bonus * TURNS_TO_EXHAUSTION - clock.prewar_bonus * turns) // TURNS_TO_EXHAUSTION
    return (max(0, left) if turns < TURNS_TO_EXHAUSTION else 0) - bonus
