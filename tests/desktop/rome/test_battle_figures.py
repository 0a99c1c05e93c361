"""Each figure that the Battles page and the board paint, against the log."""

import re

import pytest

from senate.desktop.rome.battles.diagram import MEN
from senate.kernel.lots import LotDrawn
from senate.outside_undo.checkers.match import keep_match
from senate.outside_undo.checkers.setup import SIZE
from senate.rome.facts.army import LoyaltyChanged
from senate.rome.facts.money import PaidOut
from senate.rome.facts.war import LotSettled, PlayBegan, ResultEntered, Retreated
from senate.rome.state import SIDES
from tests.support.battles import CISALPINA, TWO_BATTLES, WON
from tests.support.checkers import FALSE_DRAW, paths
from tests.support.desktop import click, settle
from tests.support.painted_text import painted

ROUT = "result province=cisalpina winner=attacker attacker_left=3 defender_left=0"
"""All four units are damaged."""


def logged(table, kind):
    return [fact for act in table.session.history.now.acts() for fact in act.facts if isinstance(fact, kind)]


def lots_logged(table):
    """By unit: the number, or nothing for a lot drawn by hand, and whether it disbands."""
    found = {}
    for act in table.session.history.now.acts():
        numbers = [str(fact.value) for fact in act.facts if isinstance(fact, LotDrawn)]
        found |= {fact.unit: ("".join(numbers), fact.disbanded) for fact in act.facts if isinstance(fact, LotSettled)}
    return found


def lots_painted(*cards):
    rows = {unit: row for card in cards for unit, row in card.lots.rows.items()}
    fates = {f"{unit} {fate}": fate != "survives" for unit in rows for fate in ("survives", "is disbanded")}
    assert all(painted(row.fate).startswith(f"{unit} ") for unit, row in rows.items())
    return {unit: (painted(row.coin), fates[painted(row.fate)]) for unit, row in rows.items()}


def numbers(widget):
    return [int(number) for number in re.findall(r"\b\d+\b", painted(widget))]


def men_painted(board):
    """Counted by the colour in the middle of each square."""
    image = board.grab().toImage()
    spots = [board.box_of((file, rank)).center() for file in range(SIZE) for rank in range(SIZE)]
    colours = [image.pixelColor((spot * image.devicePixelRatio()).toPoint()).lightness() for spot in spots]
    return tuple(sum(abs(colour - MEN[side][0].lightness()) < 10 for colour in colours) for side in SIDES)


def test_each_coin_shows_its_own_units_number(sit):
    table = sit(*CISALPINA, ROUT)
    card = table.page("battles").cards["cisalpina"]
    assert {painted(row.coin) for row in card.lots.rows.values()} == {"?"}
    click(card.lots.draw)
    click(card.lots)
    assert len({number for number, _ in lots_logged(table).values()}) == 4
    assert lots_painted(card) == lots_logged(table)


def test_lots_of_two_battles_by_hand_and_redrawn_are_not_mixed_up(sit):
    table = sit(*TWO_BATTLES, ROUT, "result province=africa winner=defender attacker_left=0 defender_left=8")
    cards = table.page("battles").cards
    table.play("lot unit=I", "lot unit=II outcome=survives", "lot unit=VI", "lot unit=g1")
    table.console.undo()
    table.play("lot unit=g1 redraw=yes override=upset", "lot unit=g2")
    for card in cards.values():
        card.lots.reveal()
    assert lots_painted(*cards.values()) == lots_logged(table)
    assert lots_logged(table)["II"] == ("", False)


def test_an_undone_lot_and_the_odds_are_told_as_they_are(sit):
    table = sit("ruling name=disband_percent value=35", *CISALPINA, ROUT, "lot unit=II", "lot unit=I")
    lot = logged(table, LotDrawn)[-1]
    table.console.undo()
    lots = table.page("battles").cards["cisalpina"].lots
    assert numbers(lots.rows["I"].note) == [lot.value] and not lots.rows["g1"].note.isVisible()
    assert ("disbanded" in painted(lots.rows["I"].note)) is lot.falls
    assert numbers(lots)[:3] == [1, lot.sides, lot.threshold] == [1, 100, 35]


def test_the_counts_are_those_with_which_play_begins(sit):
    table = sit(*TWO_BATTLES)
    card = table.page("battles").cards["africa"]

    def shown():
        headings = tuple(numbers(card.forces.armies[side].heading)[0] for side in SIDES)
        assert men_painted(card.forces.diagram) == headings
        assert [numbers(card.result.left[side]) for side in SIDES] == [list(range(n + 1)) for n in headings]
        return headings

    promised = shown()
    assert promised == tuple(numbers(card.forces.armies[side].arithmetic)[-1] for side in SIDES)
    click(card.begin)
    (began,) = logged(table, PlayBegan)
    assert promised == shown() == (began.attacker_pieces, began.defender_pieces) == (4, 8)
    table.play("set_checkers province=africa attacker_pieces=11 defender_pieces=2")
    assert shown() == (11, 2)


def test_the_numbers_clicked_and_the_units_ticked_are_the_result_stored_and_told(sit):
    table = sit(*CISALPINA)
    card = table.page("battles").cards["cisalpina"]
    click(card.result.winner.buttons["defender"])
    for side, number in (("attacker", 2), ("defender", 7)):
        strip = card.result.left[side]
        click(strip, strip.position_of(number))
        assert painted(strip, strip._box(number).toRect()) == str(number)
    ticked = [painted(chip) for chip in card.result.damaged.buttons.values() if chip.isChecked()]
    assert re.findall(r"(\d+) checkers? lost, so (\d+)", painted(card.result.remarks)) == [("6", "2"), ("1", "1")]
    click(card.result.submit)
    (result,) = logged(table, ResultEntered)
    assert (result.attacker_left, result.defender_left, sorted(result.damaged)) == (2, 7, sorted(ticked))
    assert numbers(card.verdict) == [result.attacker_left, result.defender_left] and "defender wins" in painted(
        card.verdict
    )


def test_retreats_and_the_pay_out_are_told_as_logged_on_the_card_and_afterwards(sit):
    table = sit(*CISALPINA, WON)
    page = table.page("battles")
    card = page.cards["cisalpina"]
    assert "g1, g2" in painted(card.retreat.prompt)
    click(card.retreat.units.buttons["g1"])
    for place in ("Liguria", "Venetia"):
        click(next(one for one in card.retreat.refuges.buttons.values() if painted(one) == place))
    assert [(fact.unit, fact.to) for fact in logged(table, Retreated)] == [("g2", "liguria"), ("g1", "venetia")]
    (bounty,) = logged(table, PaidOut)
    ending = painted(card.ending)
    assert re.search(r"g2[^.]*Liguria.*g1[^.]*Venetia", ending) and numbers(card.ending) == [bounty.amount]
    told = f"{painted(card.verdict)} {ending}"
    click(card.dismiss)
    assert told in painted(page)


@pytest.mark.parametrize(("language", "secret"), [("en", "loyal|rebel|augury"), ("ru", "лояльн|верност|мятеж|augury")])
def test_no_stage_shows_loyalty_or_a_private_reason(sit, language, secret):
    table = sit(*CISALPINA, "loyalty unit=I change=9 reason=augury", language=language)
    page = table.page("battles")
    steps = ("lot unit=I outcome=survives override=augury", "lot unit=II outcome=disbanded")
    retreats = ("retreat unit=g1 to=raetia override=augury", "retreat unit=g2 to=venetia")
    for line in ("result province=cisalpina winner=attacker attacker_left=3 defender_left=8", *steps, *retreats):
        table.play(line)
        assert painted(page) and not re.search(secret, painted(page), re.IGNORECASE), line
    assert len(logged(table, LoyaltyChanged)) > 1


def test_the_board_paints_the_stored_game_and_the_win_that_follows_a_crowning(sit):
    table = sit(*CISALPINA, "set_checkers province=cisalpina attacker_pieces=4 defender_pieces=2")
    card = table.page("battles").cards["cisalpina"]
    click(card.on_screen)
    window = table.page("battles").boards["cisalpina"]
    assert men_painted(window.board) == (4, 2)
    match = window.match.with_limit(5).after_thinking(61)
    for path in paths(FALSE_DRAW):
        match = match.after_move(path)
    keep_match(table.session, window.match, match)
    settle()
    assert [numbers(window.seats[side].men) for side in SIDES] == [[2], [1]]
    assert [painted(window.seats[side].clock) for side in SIDES] == ["3:59", "5:00"]
    assert painted(window.record).endswith("15. e5-c3 g5-f6")
    assert painted(window.status) == "White to move, and must capture." and card.result.draft.winner is None
    for square in paths("c3:g7")[0]:
        click(window.board, window.board.box_of(square).center())
    assert painted(window.status).startswith("White wins.")
    click(card.result.submit)
    (result,) = logged(table, ResultEntered)
    assert (result.winner, result.attacker_left, result.defender_left) == ("attacker", 2, 0)
