"""A turn's end: wars, eliminations and saving, and then the next turn's bonuses."""

from senate.forum.facts import Eliminated, GameEnded, TurnOpened
from senate.forum.income import open_accounts
from senate.forum.orders import Finish, Next
from senate.forum.policies import Outcomes, Table
from senate.forum.purse import deposit, forfeit
from senate.forum.war import fight_wars


def next_turn(table: Table, _: Next) -> Outcomes:
    ended = table.world.winners
    yield from _close(table)
    if table.world.winners is not ended:
        return
    yield TurnOpened(table.world.turn + 1)
    for state in table.world.living:
        yield from open_accounts(table, state)


def finish(table: Table, order: Finish) -> Outcomes:
    """The host ends the game, after what was staked has been fought out. Tied scores share the win."""
    ended = table.world.winners
    yield from _close(table)
    winners, world = order.winners, table.world
    if world.winners is not ended and not winners:
        return
    if table.policies.standing and not winners:
        scores = {state: table.policies.standing(world, state) for state in world.living}
        winners = tuple(state for state, score in scores.items() if score == max(scores.values()))
    yield GameEnded(winners, decided=bool(winners))


def _close(table: Table) -> Outcomes:
    yield from fight_wars(table)
    world = table.world
    for state in world.living:
        if not world.holdings[state]:
            yield from forfeit(table, state)
            yield Eliminated(state)
    for state in table.world.living:
        yield from deposit(table, state)
    yield from table.aftermath()
    for step in table.policies.closing:
        yield from step(table)
