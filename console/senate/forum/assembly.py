"""Puts a game's policies and the shared rules together as a rulebook."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from senate.forum import by_hand, orders
from senate.forum.chances import CHANCES
from senate.forum.effects import apply
from senate.forum.expansion import expand
from senate.forum.facts import FACTS, GameEnded, TurnOpened
from senate.forum.founding import found, restyle
from senate.forum.income import roll
from senate.forum.invariants import faults
from senate.forum.policies import Outcomes, Policies, Rule, Table, impossible, refuse
from senate.forum.turns import finish, next_turn
from senate.forum.war import attack
from senate.forum.world import STATE_PREFIX, World
from senate.kernel.fields import fields_of
from senate.kernel.lots import Lots
from senate.kernel.names import Name
from senate.kernel.records import Order
from senate.kernel.rulebook import Rulebook

PLAY: dict[type[Order], Rule] = {orders.Found: found, orders.Roll: roll, orders.Expand: expand, orders.Attack: attack}
HOSTING: dict[type[Order], Rule] = {
    orders.Next: next_turn,
    orders.Finish: finish,
    orders.Paint: by_hand.paint,
    orders.Grant: by_hand.grant,
    orders.Restyle: restyle,
    orders.SetRuling: by_hand.set_ruling,
    orders.Note: by_hand.note,
}


@dataclass(frozen=True)
class ForumRulebook(Rulebook[World]):
    policies: Policies = field(kw_only=True)


def assemble(state_type: type[World], policies: Policies) -> ForumRulebook:
    rules = {**PLAY, **policies.rules, **HOSTING}
    return ForumRulebook(
        name=state_type.game,
        state_type=state_type,
        orders=tuple(rules),
        facts=FACTS,
        rules=partial(_judge, policies, rules),
        apply=apply,
        directory=directory,
        faults=faults,
        milestones=(TurnOpened, GameEnded),
        chances=CHANCES,
        policies=policies,
    )


def directory(world: World, kind: str) -> Mapping[str, Name]:
    if kind == "cell":
        return world.board.atlas.names
    if kind == "state":
        return {state: Name(realm.name) for state, realm in world.realms.items()}
    if kind == "place":
        realms = {STATE_PREFIX + state: Name(realm.name) for state, realm in world.realms.items()}
        return ChainMap(realms, world.board.landmark_names)
    return {}


def _judge(policies: Policies, rules: Mapping[type[Order], Rule], world: World, order: Order, lots: Lots) -> Outcomes:
    fields = [field for field in fields_of(type(order)) if field.kind == "state" and not field.many]
    parties = [state for field in fields if (state := getattr(order, field.attribute))]
    if fallen := [state for state in parties if not world.realms[state].alive]:
        yield impossible("eliminated", state=world.name(fallen[0]))
        return
    if len(set(parties)) < len(parties):
        yield impossible("itself", state=world.name(parties[0]))
        return
    if world.winners is not None and isinstance(order, orders.Posted | orders.Next | orders.Finish):
        yield refuse("game_over")
    table = Table(policies, world, lots)
    yield from table.follow(rules[type(order)](table, order))
    yield from table.follow(table.aftermath())
