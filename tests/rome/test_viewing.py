import pkgutil
from importlib import import_module

from msgspec.structs import asdict, replace

import senate.rome
from senate.kernel.audience import Public, unmarked
from senate.kernel.records import Order
from senate.rome.facts.army import LoyaltyChanged
from senate.rome.facts.base import RomeFact
from senate.rome.facts.cycle import Noted
from senate.rome.facts.money import Transferred
from senate.rome.rulebook import RULEBOOK
from senate.rome.state import Game, Province
from senate.rome.viewing import Viewer, facts_for, view_for
from tests.support.italy import italy


class MinedProvince(Province, frozen=True):
    ore: str = ""
    quarry: Public[str] = ""


class Plotted(RomeFact, frozen=True, tag="test.plotted"):
    plot: str


def test_every_field_of_the_state_names_its_audience():
    assert list(unmarked(Game)) == []
    assert list(unmarked(MinedProvince)) == ["MinedProvince.ore"]


def test_a_field_that_nobody_marked_is_secret():
    game = italy()
    mined = MinedProvince(**asdict(game.provinces["roma"]), ore="gold", quarry="marble")
    seen = view_for(replace(game, provinces={"roma": mined})).provinces["roma"]
    assert (seen.ore, seen.quarry, seen.level) == ("", "marble", mined.level)


def test_a_viewer_sees_only_what_is_opened_to_him():
    game = italy(legions={"I": {"province": "roma", "loyalty": 5}}, balances={"state": 40, "cato": 7})
    game = replace(game, units={"I": replace(game.units["I"], loyalties={"scipio": 5, "marius": -2})})
    hall, clerk = view_for(game), view_for(game, Viewer(loyalty=True, accounts=frozenset({"state"})))
    assert (hall.units["I"].loyalties, hall.balances) == ({}, {})
    assert (clerk.units["I"].loyalties, clerk.balances) == ({"scipio": 5}, {"state": 40})


def test_a_fact_that_nobody_opened_is_secret_and_so_are_typed_reasons():
    swayed = LoyaltyChanged("I", "scipio", 1, 1, "organisers", "bribed")
    bribe, salary = Transferred("cato", "marius", 5), Transferred("state", "marius", 5, "hush money")
    facts = (Plotted("poison"), Noted("a note"), swayed, bribe, salary)
    assert facts_for(facts) == (Transferred("state", "marius", 5),)
    assert facts_for(facts, Viewer(loyalty=True))[0] == replace(swayed, reason=None)


def test_no_order_is_left_without_a_rule():
    modules = [import_module(found.name) for found in pkgutil.walk_packages(senate.rome.__path__, "senate.rome.")]
    classes = {thing for module in modules for thing in vars(module).values() if isinstance(thing, type)}
    orders = {kind for kind in classes if issubclass(kind, Order) and not kind.__subclasses__()}
    assert orders == set(RULEBOOK.orders)
