"""The GDP game, put together from its policies."""

import operator

from senate.forum import by_hand, diplomacy, income, orders, rolls
from senate.forum.assembly import assemble
from senate.forum.gdp import buildings, treaties, weapons
from senate.forum.gdp.settings import GdpWorld
from senate.forum.gdp.weariness import keep_clocks, weariness
from senate.forum.policies import Policies, Saving

POLICIES = Policies(
    roll=rolls.roll_by_post,
    scorer=rolls.by_table,
    saving=Saving(deposit=operator.add, land_rate=2, buys_first=True),
    income={
        "regions": income.regions,
        "cities": income.cities,
        "factories": buildings.factory_output,
        "weariness": weariness,
    },
    levy=treaties.tribute,
    sea=buildings.PORT_TO_PORT,
    site=treaties.keep_apart,
    hostility=treaties.hostility,
    price=buildings.price_in_war,
    aftermath=(keep_clocks,),
    features=frozenset({"cities"}),
    customs=frozenset({"bold_founding", "flag"}),
    rules={
        buildings.Build: buildings.build,
        buildings.Upgrade: buildings.upgrade,
        buildings.Sell: buildings.dispose,
        buildings.Mothball: buildings.dispose,
        buildings.Reopen: buildings.dispose,
        buildings.Demolish: buildings.dispose,
        weapons.Buy: weapons.buy,
        weapons.Strike: weapons.strike,
        weapons.HandOver: weapons.hand_over,
        orders.Declare: diplomacy.declare,
        orders.Peace: diplomacy.peace,
        orders.Ally: diplomacy.ally,
        orders.Leave: treaties.leave,
        treaties.Passage: treaties.passage,
        orders.Send: treaties.send,
        treaties.Reparations: treaties.reparations,
        treaties.Submit: treaties.submit,
        treaties.Release: treaties.release,
        orders.Merge: diplomacy.merge,
        orders.SetEnding: by_hand.set_ending,
    },
)
RULEBOOK = assemble(GdpWorld, POLICIES)
