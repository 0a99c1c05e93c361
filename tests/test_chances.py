"""A chance is drawn once, in every game: no path gives a second one without an override."""

import json
import random
from collections import Counter, defaultdict
from contextlib import suppress

import pytest

from senate.cli.app import main
from senate.forum.facts import MissileFell, Rolled
from senate.games import rulebook_for
from senate.kernel.amendment import as_act, plan_amendment
from senate.kernel.history import History
from senate.kernel.log import Entry, EntryKind
from senate.kernel.lots import LotDrawn, Lots
from senate.kernel.phrases import BadInput
from senate.kernel.syntax import parse_order
from senate.rome.battle.checkers import pieces
from senate.rome.battle.retreat import retreats_owed
from senate.rome.facts.war import LotSettled
from senate.session import Session
from tests.support.forum_boards import chessboard, founding_lines
from tests.support.italy import italy, play, started

ATTACK = "move units=I,II path=gallia"
RESULT = "result province=gallia winner=attacker attacker_left=5 defender_left=4 damaged=I"


def rome():
    return italy("romans", {"I": "etruria", "II": "etruria"}, {"g1": "gallia", "g2": "liguria"})


@pytest.fixture
def battle(tmp_path):
    with started(tmp_path / "game.senate", rome(), ATTACK, RESULT) as session:
        yield session


def forum(tmp_path, game):
    session = Session.create(tmp_path / "game.senate", game, rulebook_for(game).state_type(chessboard()), 1)
    play(session, *founding_lines(game))
    return session


@pytest.fixture
def missiles(tmp_path):
    with forum(tmp_path, "missiles") as session:
        yield session


def drawn(receipt):
    return [fact for fact in receipt.decision.facts if isinstance(fact, LotDrawn)]


def refused(session, line):
    """By a quote and by the order itself alike, and with no word of what would have been drawn."""
    order = session.parse(line)
    receipt = session.commit(order)
    assert (receipt.entry, drawn(receipt)) == (None, [])
    assert receipt.decision.codes == session.quote(order).codes
    return receipt.decision.refusals[0].code


def undo(session, times):
    for _ in range(times):
        session.undo()


@pytest.mark.parametrize(
    "detour",
    [
        ["ally faction=rome with=gauls", "break_alliance faction=rome with=gauls"],
        ["set_unit unit=g1 province=belgica", "set_unit unit=g1 province=gallia"],
        ["set_unit unit=g1 province=belgica", "next", "move units=g1 path=gallia"],
    ],
)
def test_a_battle_opened_again_gives_the_same_lot(battle, detour):
    first = drawn(play(battle, "lot unit=I"))
    undo(battle, 2)
    play(battle, *detour)
    ours = "attacker" if "rome" in battle.state.battles["gallia"].attacking else "defender"
    left = "attacker_left=5 defender_left=4" if ours == "attacker" else "attacker_left=4 defender_left=5"
    assert drawn(play(battle, f"result province=gallia winner={ours} {left}", "lot unit=I")) == first


def test_a_lot_taken_back_binds_its_unit_in_another_battle(battle):
    first = drawn(play(battle, "lot unit=I"))
    undo(battle, 3)
    play(battle, *(line.replace("gallia", "liguria") for line in (ATTACK, RESULT)))
    assert refused(battle, "lot unit=I") == "lot_seen"
    assert drawn(play(battle, 'lot unit=I override="the march was misheard"')) != first


def test_sending_another_legion_in_place_of_one_whose_lot_was_seen_is_an_override(battle):
    play(battle, "lot unit=I")
    battle.amend(battle.preview_amendment(1, battle.parse("move units=II path=gallia"), drop_refused=True))
    assert refused(battle, "result province=gallia winner=attacker attacker_left=1 defender_left=4") == "lot_seen"


def test_a_lot_set_aside_by_an_override_binds_no_more(battle):
    play(battle, "lot unit=I")
    undo(battle, 2)
    play(battle, RESULT.replace("damaged=I", "damaged=II override=misheard"), "lot unit=II outcome=survives")
    play(battle, "retreat unit=g1 to=belgica", "set_unit unit=I province=liguria")
    assert drawn(play(battle, "result province=liguria winner=draw attacker_left=1 defender_left=4", "lot unit=I"))


def test_a_lot_drawn_by_hand_is_replaced_only_by_an_override(battle):
    play(battle, "lot unit=I outcome=disbanded")
    amended = battle.preview_amendment(3, battle.parse("lot unit=I outcome=survives"))
    assert [refusal.code for refusal in amended.refusals] == ["lot_seen"]
    battle.undo()
    with Session.open(battle.path) as reopened:
        assert refused(reopened, "lot unit=I") == refused(reopened, "lot unit=I outcome=survives") == "lot_seen"
        assert not play(reopened, "lot unit=I outcome=disbanded").entry.acts[0].waived


def test_a_refused_redraw_shows_nothing_of_the_next_lot(battle):
    play(battle, "lot unit=I")
    battle.undo()
    assert refused(battle, "lot unit=I redraw=yes") == "lot_seen"
    assert battle.commit(battle.parse("lot unit=I redraw=yes")).decision.facts == ()


@pytest.mark.parametrize(
    ("first", "second"),
    [("", "dice=6,6"), ("", "points=12"), ("dice=1,2", ""), ("dice=1,2", "dice=6,6"), ("points=3", "")],
)
def test_a_throw_is_replaced_only_by_an_override(missiles, first, second):
    play(missiles, f"roll state=Red {first}")
    missiles.undo()
    assert refused(missiles, f"roll state=Red {second}") == "dice_seen"
    assert play(missiles, f"roll state=Red {second} override=so").entry.acts[0].waived == ("dice_seen",)


def test_a_salvo_is_not_aimed_again_once_its_dice_are_known(missiles):
    play(missiles, *["next"] * 8, "grant state=Red points=5")
    first = drawn(play(missiles, "launch state=Red targets=H5,E10"))
    missiles.undo()
    assert refused(missiles, "launch state=Red targets=E10,H5") == "dice_seen"
    assert drawn(play(missiles, "launch state=Red targets=H5,E10")) == first


def test_a_founding_keeps_its_dice_under_another_post(missiles):
    first = drawn(play(missiles, "found name=Grey colour=orange start=A1 post=100"))
    missiles.undo()
    assert drawn(play(missiles, "found name=Grey colour=orange start=A1 post=101")) == first


def test_striking_a_turns_end_brings_no_later_throw_in_place_of_one_taken_back(missiles):
    play(missiles, "roll state=Red dice=1,1")
    missiles.undo()
    end = play(missiles, "next").entry.number
    play(missiles, "roll state=Red dice=6,6")
    assert [conflict.refusals[0].code for conflict in missiles.preview_amendment(end, None).conflicts] == ["lot_seen"]


def test_a_roll_by_post_is_replaced_only_by_an_override(tmp_path):
    with forum(tmp_path, "gdp") as session:
        play(session, "roll state=Red post=100201")
        session.undo()
        assert refused(session, "roll state=Red post=100277") == "dice_seen"
        play(session, "roll state=Blue post=100201", "next", "roll state=Red post=100277")


def test_verify_shows_every_chance_and_an_early_reveal(battle, capsys):
    (lot,) = drawn(play(battle, "lot unit=I"))
    battle.undo()
    first, other = ("disbanded", "survives") if lot.falls else ("survives", "disbanded")
    main(["reveal", str(battle.path), "--operator", "Аня"])
    play(battle, f"lot unit=I outcome={other} override=bribed")
    capsys.readouterr()
    assert main(["verify", str(battle.path), "--seed", "1", "--json"]) == 0
    proof = json.loads(capsys.readouterr().out)
    keys = ("entry", "values", "threshold", "outcome", "stands", "by_hand", "replaces", "override")
    assert [tuple(chance[key] for key in keys) for chance in proof["chances"]] == [
        (3, [lot.value], 50, first, False, False, None, None),
        (5, [], None, other, True, True, 3, "bribed"),
    ]
    assert [(reveal["after_entry"], reveal["operator"]) for reveal in proof["reveals"]] == [(4, "Аня")]
    main(["verify", str(battle.path), "--seed", "1"])
    said = " ".join(capsys.readouterr().out.split())
    assert f"{lot.subject} {lot.value} ≤ 50 {first} no yes" in said
    assert f"entered by hand {other} yes Replaces entry 3. override: bribed" in said
    assert "revealed after entry 4" in said


class Cheat:
    """Tries orders, undo, redo and amendments at random, in memory, and never overrides."""

    def __init__(self, game, opening, seed):
        self.dice, self.seed = random.Random(seed), str(seed)
        self.history = History(rulebook_for(game), opening)

    def write(self, kind, target=None, acts=()):
        self.history.append(Entry(len(self.history.entries) + 1, 0, "", kind, target, acts))

    def do(self, line):
        history, rulebook = self.history, self.history.rulebook
        decision = rulebook.decide(history.state, parse_order(line, rulebook.verbs), Lots(self.seed, history.lots_seen))
        if decision.ok:
            self.write(EntryKind.ORDER, acts=(as_act(len(history.entries) + 1, decision),))

    def step(self, lines, fixed=0):
        history, draw = self.history, self.dice.random()
        acts = history.now.acts()[fixed:]
        with suppress(BadInput):
            if draw < 0.25 and history.to_undo and history.to_undo.number > fixed:
                self.write(EntryKind.UNDO, history.to_undo.number)
            elif draw < 0.3 and history.to_redo:
                self.write(EntryKind.REDO, history.to_redo.number)
            elif draw < 0.42 and acts:
                order = self.dice.choice([None, parse_order(self.dice.choice(lines), history.rulebook.verbs)])
                plan = plan_amendment(history, self.dice.choice(acts[-6:]).entry, order, {}, drop_refused=True)
                if plan.ok:
                    self.write(EntryKind.AMEND, plan.original.entry, plan.acts)
            else:
                self.do(self.dice.choice(lines))


def roman_tricks(game):
    tricks = [
        *(ATTACK, "move units=I path=liguria", "move units=g1 path=etruria", "next", "ally faction=rome with=gauls"),
        *("break_alliance faction=rome with=gauls", "set_game cycle=2", "set_game cycle=1 phase=romans"),
        *("set_unit unit=I province=gallia", "set_unit unit=I province=etruria", "ruling name=disband_percent value=9"),
    ]
    for battle in game.battles.values():
        if battle.winner is None:
            left = "attacker_left={} defender_left={}".format(*(count - 1 for count in pieces(game, battle)))
            tricks += [f"result province={battle.province} winner=draw {left}"] * 9
        tricks += [f"retreat unit={unit} to={ways[0]}" for unit, ways in retreats_owed(game, battle).items()] * 4
        for unit in battle.lots_owed:
            ways = ("", "", "", "redraw=yes", "outcome=survives", "outcome=disbanded")
            tricks += [f"lot unit={unit} {way}" for way in ways] * 2
    return tricks


@pytest.mark.parametrize("seed", range(20))
def test_no_free_second_lot_can_be_found(seed):
    cheat = Cheat("rome", rome(), seed)
    most, subjects = defaultdict(Counter), defaultdict(set)
    for _ in range(400):
        cheat.step(roman_tricks(cheat.history.state))
        standing = defaultdict(Counter)
        for act in cheat.history.now.acts():
            for settled in (fact for fact in act.facts if isinstance(fact, LotSettled)):
                standing[settled.unit].update(["lots", settled.disbanded])
                subjects[settled.unit].update(fact.subject for fact in act.facts if isinstance(fact, LotDrawn))
        for unit, counts in standing.items():
            most[unit] |= counts
            # A unit has had no more numbers, and no more outcomes, than it has ever had lots in force at once.
            assert max(len(subjects[unit]), most[unit][True] + most[unit][False]) <= most[unit]["lots"]
    assert most


@pytest.mark.parametrize("seed", range(10))
def test_no_free_second_throw_can_be_found(seed):
    cheat = Cheat("missiles", rulebook_for("missiles").state_type(chessboard()), seed)
    opening = [*founding_lines("missiles"), *["next"] * 8, "grant state=Red points=5 savings=yes"]
    for line in opening:
        cheat.do(line)
    tricks = [
        *(f"roll state=Red {way}" for way in ("", "", "post=7", "dice=6,6", "dice=1,2", "points=9")),
        *(f"launch state=Red targets={way}" for way in ("A1,B1", "B1,A1", "A1", "A1,B1 dice=6,6")),
        *("next", "note text=x"),
    ]
    known = {}
    for _ in range(150):
        cheat.step(tricks, fixed=len(opening))
        for act, world in cheat.history.replay():
            rolls = [
                (fact.shown, fact.points) for fact in act.facts if isinstance(fact, Rolled) and fact.state == "red"
            ]
            falls = [(fact.cell, fact.die) for fact in act.facts if isinstance(fact, MissileFell)]
            for kind, outcome in (("roll", rolls), ("salvo", falls)):
                assert not outcome or known.setdefault((world.turn, kind), outcome) == outcome
    assert len(known) > 1
