"""Hegemony, put together from its policies."""

from collections.abc import Iterable

from senate.forum import by_hand, diplomacy, income, orders, rolls
from senate.forum.assembly import assemble
from senate.forum.hegemony import treaties, weapons
from senate.forum.hegemony.settings import HegemonyWorld, rulings_of
from senate.forum.policies import Outcomes, Policies, Saving, Seafaring, Table, refuse
from senate.forum.world import World

FEWEST_PLAYERS = 3
SEA_TOLL = 30
CORRIDOR_WIDTH = 2


def _regions(world: World, state: str, _: int) -> int:
    return income.regions(world, state, ignoring_wasteland=not rulings_of(world).wasteland_spoils_region)


def _factories(world: World, state: str, _: int) -> int:
    return sum(world.owners.get(cell) == state for cell in world.board.factories)


def _open_sea(world: World, cell: str) -> Iterable[str]:
    return ("open",) if cell in world.board.shores else ()


def _quorum(table: Table) -> Outcomes:
    if table.world.turn == 1 and len(table.world.realms) < FEWEST_PLAYERS:
        yield refuse("too_few_players", needed=FEWEST_PLAYERS)


POLICIES = Policies(
    roll=rolls.roll_by_post,
    scorer=weapons.score,
    saving=Saving(deposit=lambda saved, fresh: saved + fresh // 2),
    income={"regions": _regions, "cities": income.cities, "factories": _factories},
    sea=Seafaring(_open_sea, lambda world, _: world.board.shores, toll=SEA_TOLL),
    hostility=diplomacy.open_war,
    corridor=CORRIDOR_WIDTH,
    closing=(_quorum, treaties.end_alliances),
    features=frozenset({"cities", "factories"}),
    customs=frozenset({"bold_founding", "no_capitals", "state_bonus", "bold_orders", "no_roll_on_host"}),
    rules={
        weapons.Strike: weapons.strike,
        weapons.HandOver: weapons.hand_over,
        orders.Declare: diplomacy.declare,
        orders.Peace: diplomacy.peace,
        orders.Ally: diplomacy.ally,
        orders.Leave: treaties.leave,
        orders.Send: treaties.send,
        treaties.Gift: treaties.gift,
        orders.Merge: diplomacy.merge,
        orders.SetEnding: by_hand.set_ending,
    },
)
RULEBOOK = assemble(HegemonyWorld, POLICIES)
