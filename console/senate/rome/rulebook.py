"""Puts the Rome game together from the orders and facts that this package's modules declare."""

from functools import partial

from senate.kernel.chances import ChanceRules
from senate.kernel.lots import LotDrawn
from senate.kernel.records import Fact
from senate.kernel.rulebook import Rulebook
from senate.rome import ties
from senate.rome.battle.lots import CHANCES
from senate.rome.facts.base import apply
from senate.rome.facts.cycle import PhaseBegan
from senate.rome.facts.sitting import TieSettled
from senate.rome.invariants import faults
from senate.rome.judging import rules as rules
from senate.rome.nesting import MODULES
from senate.rome.nesting import Batch as Batch
from senate.rome.nesting import Batchable as Batchable
from senate.rome.objections import PRECEDENCE
from senate.rome.orders import DECLARED, Post, in_menu_order
from senate.rome.posts import beyond
from senate.rome.references import directory
from senate.rome.state import Game

RULES = {order: one.judge for order, one in DECLARED.items() if not one.takes_lots}
RULES_WITH_LOTS = {order: one.judge for order, one in DECLARED.items() if one.takes_lots}
FACTS = tuple(
    fact
    for module in MODULES
    for fact in vars(module).values()
    if isinstance(fact, type) and issubclass(fact, Fact) and fact.__module__ == module.__name__
    if str(fact.__struct_config__.tag).startswith("rome.")
)
RULEBOOK = Rulebook(
    name="rome",
    state_type=Game,
    orders=tuple(in_menu_order()),
    facts=(*FACTS, LotDrawn),
    rules=rules,
    apply=apply,
    directory=directory,
    faults=faults,
    precedence=PRECEDENCE,
    milestones=(PhaseBegan,),
    chances=ChanceRules(
        CHANCES.facts | {TieSettled},
        lambda facts: (*CHANCES.read(facts), *ties.chances(facts)),
        CHANCES.round_of,
        CHANCES.lasting,
    ),
    posts={post.value: partial(beyond, post) for post in Post},
)
