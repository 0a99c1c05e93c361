"""Seeded random games, overrides and edits included, that must keep every invariant."""

import random

import pytest
from msgspec.structs import replace

from senate.kernel import ledger
from senate.kernel.fields import fields_of
from senate.kernel.phrases import BadInput
from senate.language import LANGUAGES, words_for
from senate.reports import narration
from senate.reports.rome.attention import concerns
from senate.rome.battle.checkers import pieces
from senate.rome.battle.lots import Lot
from senate.rome.battle.result import Result
from senate.rome.battle.retreat import Retreat, retreats_owed
from senate.rome.building import Build, buildable
from senate.rome.cycle import Next
from senate.rome.edits import SetRuling
from senate.rome.grants import Grant, Stipend
from senate.rome.movement import Move
from senate.rome.nesting import Motion
from senate.rome.people import Attend, Govern, Party
from senate.rome.reach import reachable
from senate.rome.rulebook import RULEBOOK
from senate.rome.senators import Approve
from senate.rome.settings import Rulings
from senate.rome.sitting import Close, Election, Repeal, Withdraw
from senate.rome.state import Phase
from senate.rome.supply import Supply, payable
from senate.rome.wares import Buy, SetWare
from senate.session import Session
from tests.support.italy import italy, started

SEEDS = range(8)
ORDERS_A_GAME = 200


def opening():
    legions = {"I": "roma", "II": {"province": "etruria", "loyalty": 5}, "III": "etruria", "IV": "bruttium"}
    bands = {"g1": "gallia", "g2": "gallia", "g3": "liguria", "c1": {"province": "africa", "faction": "carthage"}}
    return italy(legions=legions, bands=bands)


def any_value(dice, game, field):
    if field.shape == "reference":
        return dice.choice(list(RULEBOOK.directory(game, field.kind)) or ["nothing"])
    if field.shape == "order":
        return any_order(dice, game, dice.choice(list(field.choices.values())))
    if field.shape == "choice":
        return dice.choice(list(field.choices.values()))
    if field.key == "office":
        return dice.choice(["aedile", "consul"])
    return {"number": dice.randint(0, 7), "flag": dice.random() < 0.5}.get(field.shape, f"x{dice.randrange(40)}")


def any_order(dice, game, kind):
    if kind is SetRuling:
        field = dice.choice(fields_of(Rulings))
        return SetRuling(field.key, str(any_value(dice, game, field)))
    values = {}
    for field in fields_of(kind):
        if field.key != "override" and (field.required or dice.random() < 0.3):
            several = tuple(any_value(dice, game, field) for _ in range(dice.randint(1, 2)))
            values[field.attribute] = several if field.many else several[0]
    return kind(**values)


def offered(dice, game):
    """What the screens would offer. The rules must accept each, funds allowing."""
    for battle in game.battles.values():
        yield from (Lot(unit) for unit in battle.lots_owed)
        owed = retreats_owed(game, battle)
        yield from (Retreat(unit, refuge) for unit, refuges in owed.items() for refuge in refuges)
        if battle.winner is None and not owed:
            left = (dice.randint(0, most) for most in pieces(game, battle))
            yield Result(battle.province, dice.choice(["attacker", "defender", "draw"]), *left)
    for stack in dice.sample(list(game.garrisons.values()), min(len(game.garrisons), 3)):
        yield from (Move(tuple(stack), route.path) for route in reachable(game, tuple(stack)).values())
    if unpaid := payable(game):
        yield Supply(unpaid, "cato")
    if game.phase is Phase.ECONOMY:
        yield from (Build(what, "roma", "cato") for what in buildable(game, "roma"))
    if not game.battles:
        yield Next()


def in_the_hall(dice, game):
    """Sound orders about people, money and the sitting, which random words would seldom make."""
    some = tuple(dice.sample(list(game.senators), dice.randint(1, 3)))
    payment = Grant(dice.choice([-4, 3, 10]), some, source=dice.choice(["bank", "state"]))
    yield from (payment, Stipend("pay", 2, party="Populares"), Party(some, "Populares"), SetWare("temple", amount=20))
    yield from (Buy(ware, some[0], count=2) for ware in game.wares_on_sale)
    yield from (Govern(key, some[0]) for key, land in game.provinces.items() if land.home and land.owner == game.rome)
    yield Attend(some[:1], present=dice.random() < 0.7)
    yield Motion(text="So be it", items=(Approve(1), payment), majority=dice.choice(["simple", "two_thirds"]))
    yield Election(office="aedile", candidates=some)
    for key, question in game.questions.items():
        if question.outcome == "open" and game.present:
            for_it = (dice.choice(question.candidates),) if question.office else ()
            votes = dice.randint(1, len(game.present))
            counted = Close(key, votes=(f"{for_it[0]}:{votes}",)) if for_it else Close(key, ayes=game.present[:votes])
            yield from (counted, counted, counted, Withdraw(key))
        elif question.is_law:
            yield Repeal(key)


def refusals_of(session, order):
    """Short funds, or a lot seen before an undo, can stand in the way of any option."""
    return {refusal.code for refusal in session.quote(order).refusals} - {"no_funds", "lot_seen"}


def play_one(dice, session):
    game = session.state
    options = list(offered(dice, game))
    assert options, "play can't go on"
    assert not [(order, codes) for order in options if (codes := refusals_of(session, order))]
    order = dice.choice(options) if dice.random() < 0.5 else any_order(dice, game, dice.choice(RULEBOOK.orders))
    if dice.random() < 0.25:
        order = dice.choice(list(in_the_hall(dice, game)))
    if dice.random() < 0.5:
        order = replace(order, override="so")
    try:
        return session.commit(order).entry
    except BadInput:
        return None


def finish_the_cycle(dice, session):
    cycle = session.state.cycle
    for _ in range(300):
        options = (order for order in offered(dice, session.state) if isinstance(order, Lot | Retreat | Result | Next))
        order = next(options)
        assert session.commit(order).entry or session.commit(replace(order, override="so")).entry
        if session.state.cycle > cycle:
            return
    pytest.fail("the cycle never ends")


def amend_something(dice, session):
    before, acts = session.state, session.history.now.acts()
    amendment = session.preview_amendment(dice.choice(acts[-25:]).entry, None, drop_refused=True)
    session.amend(amendment)
    assert session.state == amendment.state
    session.undo()
    assert session.state == before
    session.redo()


def assert_the_hall_is_sound(game):
    assert not any(game.senators[key].retired for key in game.present)
    assert {land.governor for land in game.provinces.values()} <= {None, *game.senators}
    for question in game.questions.values():
        assert set(question.winners) <= set(question.candidates)
        assert len(question.winners) <= question.seats
        assert question.winners or question.outcome != "elected"


@pytest.mark.parametrize("seed", SEEDS)
def test_random_play_keeps_the_invariants(tmp_path, seed):
    dice = random.Random(seed)
    with started(tmp_path / "game.senate", opening(), "note text=start", seed=seed) as session:
        for _ in range(ORDERS_A_GAME):
            before = session.state
            if entry := play_one(dice, session):
                after = session.state
                for words in map(words_for, LANGUAGES):
                    assert narration.account_of_entry(session.history, entry).in_full(words)
                    assert all(words.say(concern.text) for concern in concerns(session))
                if dice.random() < 0.15:
                    session.undo()
                    assert session.state == before
                    if dice.random() < 0.5:
                        session.redo()
                        assert session.state == after
            else:
                assert session.state == before
            if dice.random() < 0.04 and session.history.now.depth:
                amend_something(dice, session)
            assert not list(RULEBOOK.faults(session.state))
            assert_the_hall_is_sound(session.state)
        assert any(question.outcome != "open" for question in session.state.questions.values())
        finish_the_cycle(dice, session)
        facts = [fact for act in session.history.now.acts() for fact in act.facts]
        players = sum(coins for account, coins in session.state.balances.items() if account != ledger.BANK)
        assert players == ledger.payout(facts) - ledger.cost(facts)
        with Session.open(session.path) as reopened:
            assert reopened.state == session.state
            assert reopened.history.entries == session.history.entries
