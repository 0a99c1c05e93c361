"""The computer's Senate and legions on the small Italy."""

from msgspec.structs import replace

from senate.players import curia
from senate.players.legions import Campaign
from senate.players.table import after
from senate.rome.facts.base import with_province, with_senators, with_units
from tests.support.italy import italy

UNPAID = {"province": "etruria", "supplied": False}


def played(game, player):
    """The position after a player's orders, all of which the rules must accept."""
    positions = [game]
    for order in player(lambda: positions[-1]):
        positions.append(after(positions[-1], [order]))
        assert positions[-1], order
    return positions[-1]


def campaign(game, expands):
    return played(game, lambda now: Campaign(now, "rome", expands=expands).orders())


def test_the_treasury_pays_whom_it_can_and_then_the_commander():
    game = replace(italy("economy", dict.fromkeys(("I", "II", "III"), UNPAID)), balances={"state": 9, "scipio": 13})
    assert [one.supplied for one in played(game, curia.pay).units.values()] == [True, False, False]
    game = played(game, lambda now: curia.pay(now, from_purses=True))
    assert [one.supplied for one in game.units.values()] == [True, True, False]
    assert (game.balances["state"], game.balances["scipio"]) == (1, 1)


def test_a_legion_is_raised_only_if_it_can_be_kept():
    def army(coins):
        game = replace(italy("economy"), balances={"state": coins})
        return list(played(game, lambda now: curia.recruit(now, curia.Mood())).units.values())

    # 16 to raise, 8 for this cycle, and 8 for each of the next four.
    assert army(55) == []
    assert [(one.supplied, bool(one.commander)) for one in army(56)] == [(True, True)]
    assert len(army(1000)) == curia.LEGIONS_A_CYCLE


def test_vacant_offices_and_commands_are_filled():
    game = italy("senate", {"I": "etruria"})
    game = with_units(with_senators(game, game.senators, offices=()), ["I"], commander=None)
    game = played(game, curia.magistrates)
    assert len(game.holders("aedile")) == 1 and game.holders("consul") == [game.units["I"].commander]
    assert game.holders("aedile") != game.holders("consul")


def test_in_peace_it_retakes_its_own_and_only_in_war_conquers():
    def held(game):
        return {key for key, land in game.provinces.items() if land.owner == "rome"}

    game = italy("romans", {"I": "etruria"})
    assert held(campaign(with_province(game, "umbria", owner="gauls"), expands=False)) == held(game)
    assert held(campaign(game, expands=False)) == held(game)
    assert len(held(campaign(game, expands=True)) - held(game)) == 1


def test_it_attacks_an_invader_unless_it_is_weaker():
    assert list(campaign(italy("romans", {"I": "etruria"}, {"g1": "umbria"}), expands=False).battles) == ["umbria"]
    assert not campaign(italy("romans", {"I": "etruria"}, {"g1": "umbria", "g2": "umbria"}), expands=False).battles
