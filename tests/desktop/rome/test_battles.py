import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from senate.desktop.printing import dialog
from senate.outside_undo.checkers.match import keep_match
from senate.printing.output import to_pdf
from senate.session import Session
from tests.support.battles import CISALPINA, RAID, TWO_BATTLES, WON
from tests.support.desktop import button, click, override, settle
from tests.support.painted_text import painted
from tests.support.pdfs import text_of

ROUT = "result province=cisalpina winner=attacker attacker_left=5 defender_left=0"
"""With the seed of the tests, II and g2 are then disbanded, and g1 survives."""


def card_of(table, province="cisalpina"):
    return table.page("battles").cards[province]


def count(card, side, number):
    click(card.result.left[side], card.result.left[side].position_of(number))


def chosen(choices):
    return [key for key, one in choices.buttons.items() if one.isChecked()]


def insist(table, reason):
    override(table.window, reason)
    return table.session.history.entries[-1].acts[0].order


def test_from_result_to_retreat_takes_six_clicks(sit, qtbot):
    table = sit(*CISALPINA)
    card = card_of(table)
    click(card.result.winner.buttons["attacker"])
    count(card, "attacker", 5)
    count(card, "defender", 1)
    click(card.result.submit)
    click(card.lots.draw)
    qtbot.waitUntil(card.retreat.isVisible)
    click(card.retreat.refuges.buttons["venetia"])
    assert not table.game.battles
    assert (table.game.provinces["cisalpina"].owner, table.game.units["g1"].province) == ("rome", "venetia")
    assert "g1" in card.ending.text() and "Scipio" in card.ending.text()


def test_battles_stand_side_by_side_with_their_arithmetic(sit):
    page = sit(*TWO_BATTLES, language="ru").page("battles")
    first, second = page.cards.values()
    assert first.geometry().right() < second.geometry().left() < second.geometry().right() <= page.width()
    assert (first.forces.diagram.counts, second.forces.diagram.counts) == ((8, 8), (4, 8))
    assert second.forces.armies["attacker"].arithmetic.text() == "1 отряд × 4 = 4"


def test_play_begins_and_counts_can_be_set_by_hand(sit):
    table = sit(*CISALPINA)
    card = card_of(table)
    click(card.begin)
    assert table.game.battles["cisalpina"].pieces == (8, 8) and not card.begin.isVisible()
    click(card.by_hand)
    drawer = table.window.table.drawer
    drawer.findChild(object, "attacker_pieces").set_value(11)
    click(button(drawer, "form-submit"))
    assert card.forces.diagram.counts == (11, 8)


def test_a_half_entered_result_survives_other_work_and_a_restart(sit):
    table = sit(*TWO_BATTLES)
    card = card_of(table)
    click(card.result.winner.buttons["defender"])
    count(card, "attacker", 6)
    count(card, "defender", 8)
    click(card.result.damaged.buttons["I"])
    table.play("result province=africa winner=draw attacker_left=4 defender_left=8")
    table.page("map")
    table.window.ui.set_language("ru")
    table.restart()
    form = card_of(table).result
    assert (chosen(form.winner), form.left["attacker"].value, chosen(form.damaged)) == (["defender"], 6, ["I"])
    click(form.submit)
    assert table.game.battles["cisalpina"].lots_owed == ("I",)


def test_the_proposal_follows_the_losses(sit):
    card = card_of(sit(*CISALPINA))
    assert not card.result.submit.isEnabled()
    click(card.result.winner.buttons["attacker"])
    count(card, "attacker", 7)
    assert chosen(card.result.damaged) == ["II", "g1", "g2"]
    click(card.result.damaged.buttons["I"])
    assert chosen(card.result.damaged) == ["I", "g1", "g2"]
    count(card, "attacker", 2)
    assert chosen(card.result.damaged) == ["I", "II", "g1", "g2"]


def test_a_result_by_keyboard(sit):
    table = sit(*CISALPINA, "set_checkers province=cisalpina attacker_pieces=12 defender_pieces=8")
    form = card_of(table).result
    QTest.keyClick(form.winner.buttons["attacker"], Qt.Key.Key_Space)
    QTest.keyClicks(form.left["attacker"], "11")
    QTest.keyClick(form.left["defender"], Qt.Key.Key_Right)
    QTest.keyClick(form.left["defender"], Qt.Key.Key_Return)
    assert table.game.battles["cisalpina"].left == (11, 1)


def test_tab_runs_down_the_form_in_order(sit):
    form = card_of(sit(*CISALPINA)).result
    click(form.winner.buttons["attacker"])
    click(form.left["attacker"], form.left["attacker"].position_of(8))
    form.winner.buttons["attacker"].setFocus()
    expected = [*list(form.winner.buttons.values())[1:], *form.left.values(), *form.damaged.buttons.values()]
    for widget in (*expected, form.submit):
        QTest.keyClick(form.focusWidget(), Qt.Key.Key_Tab)
        assert widget.hasFocus()


def test_a_lot_is_in_the_file_before_the_ceremony_shows_it(sit):
    table = sit(*CISALPINA, ROUT)
    card = card_of(table)
    click(card.lots.draw)
    with Session.open(table.path) as other:
        assert set(other.state.disbanded) == {"II", "g2"}
    assert card.lots.in_ceremony and not card.retreat.isVisible()
    assert "survives" not in card.lots.rows["g1"].fate.text()
    click(card.lots)
    assert card.lots.rows["g1"].fate.text() == "g1 survives" and card.retreat.isVisible()


def test_lots_by_hand_can_end_the_battle(sit):
    table = sit(*CISALPINA, ROUT)
    card = card_of(table)
    click(card.lots.rows["II"].survives)
    click(card.lots.rows["g1"].disbanded)
    click(card.lots.rows["g2"].disbanded)
    assert not table.game.battles and "II" in table.game.units
    click(card.dismiss)
    page = table.page("battles")
    assert not page.cards
    assert any("attacker wins" in label.text() and label.isVisible() for label in page.findChildren(QLabel))


def test_an_undone_lot_is_redrawn_only_by_an_override(sit):
    table = sit(*CISALPINA, ROUT, "lot unit=II")
    table.console.undo()
    lot = card_of(table).lots.rows["II"]
    assert "48" in lot.note.text()
    entries = len(table.session.history.entries)
    click(lot.redraw)
    assert len(table.session.history.entries) == entries
    order = insist(table, "the urn was upset")
    assert (order.redraw, order.override) == (True, "the urn was upset")


def test_a_lot_that_was_entered_by_hand_and_undone_is_told_and_holds_up_no_other(sit):
    table = sit(*CISALPINA, ROUT, "lot unit=II outcome=survives")
    table.console.undo()
    lots = card_of(table).lots
    assert "surviv" in lots.rows["II"].note.text() and "the same" not in lots.rows["II"].note.text()
    click(lots.draw)
    assert table.game.battles["cisalpina"].lots_owed == ("II",)
    assert insist(table, "the slip was lost").override == "the slip was lost"
    assert "II" in table.game.disbanded


def test_a_battle_opened_again_tells_of_the_lot_that_it_had(sit):
    table = sit(*CISALPINA, ROUT, "lot unit=II")
    table.console.undo()
    table.console.undo()
    table.play("ally faction=rome with=gauls", "break_alliance faction=rome with=gauls", ROUT)
    lots = card_of(table).lots
    assert "48" in lots.rows["II"].note.text()
    click(lots.draw)
    click(lots)
    assert painted(lots.rows["II"].coin) == "48"


def test_losers_retreat_together_or_apart_by_the_map(sit):
    table = sit(*CISALPINA, WON)
    retreat = card_of(table).retreat
    assert set(retreat.map.lit) == set(retreat.refuges.buttons) == {"liguria", "umbria", "venetia"}
    click(retreat.map, retreat.map.sign_of("venetia"))
    assert table.game.garrisons["venetia"] == ["g1", "g2"]
    table.console.undo()
    click(retreat.units.buttons["g1"])
    click(retreat.refuges.buttons["liguria"])
    click(retreat.refuges.buttons["venetia"])
    assert (table.game.units["g1"].province, table.game.units["g2"].province) == ("venetia", "liguria")


def test_an_illegal_retreat_offers_the_override(sit):
    table = sit(*CISALPINA, WON)
    retreat = card_of(table).retreat
    click(retreat.map, retreat.map.sign_of("raetia"))
    assert "cisalpina" in table.game.battles
    assert insist(table, "a guide knew a pass").override == "a guide knew a pass"
    assert table.game.units["g1"].province == "raetia"


def test_unpaid_defenders_withdraw_before_any_game(sit):
    table = sit(*RAID)
    card = card_of(table, "etruria")
    assert card.retreat.isVisible() and not card.result.isVisible()
    click(card.retreat.refuges.buttons["roma"])
    assert table.game.provinces["etruria"].owner == "gauls"
    assert card.verdict.text() == "No game of checkers was played out."


def test_undoing_the_attack_removes_the_card(sit):
    table = sit(*TWO_BATTLES)
    page = table.page("battles")
    table.console.undo()
    assert list(page.cards) == ["cisalpina"]


def test_the_sheet_is_the_battles_own(sit, monkeypatch):
    table, built = sit(*TWO_BATTLES), []
    monkeypatch.setattr(dialog, "show_handout", lambda parent, build, console: built.append(build(console.ui.words)))
    click(card_of(table, "africa").sheet)
    assert "Africa" in text_of(to_pdf(built[0]).data)


def open_board(table):
    click(card_of(table).on_screen)
    return table.page("battles").boards["cisalpina"]


def move(window, *squares):
    for name in squares:
        click(window.board, window.board.box_of((ord(name[0]) - ord("a"), int(name[1]) - 1)).center())


@pytest.mark.parametrize("variant", ["russian", "english", "brazilian"])
def test_a_game_on_screen_survives_a_restart_and_fills_in_the_result(sit, variant):
    duel = "set_checkers province=cisalpina attacker_pieces=1 defender_pieces=1"
    table = sit(f"ruling name=checkers value={variant}", *CISALPINA, duel)
    window = open_board(table)
    move(window, "a1", "b2", "h8", "g7", "b2", "c3")
    table.restart()
    window = open_board(table)
    assert (window.match.variant, len(window.match.moves), window.running) == (variant, 3, False)
    move(window, "g7", "f6", "c3", "d4", "f6", "e5", "d4", "f6")
    form = card_of(table).result
    assert (chosen(form.winner), form.left["attacker"].value, form.left["defender"].value) == (["attacker"], 1, 0)
    click(form.submit)
    assert table.game.battles["cisalpina"].winner == "attacker"
    assert not table.page("battles").boards


def test_take_back_resign_and_draw(sit):
    table = sit(*CISALPINA)
    window, form = open_board(table), card_of(table).result
    assert table.game.battles["cisalpina"].pieces == (8, 8)
    move(window, "b2", "b3", "b2", "c3")
    click(window.take_back)
    assert window.match.moves == ()
    click(window.seats["attacker"].resign)
    assert (chosen(form.winner), form.left["attacker"].value) == (["defender"], 8)
    click(window.take_back)
    click(window.draw)
    assert chosen(form.winner) == ["draw"]


def test_the_seats_turn_with_the_board(sit):
    window = open_board(sit(*CISALPINA))
    for nearer, further in (("defender", "attacker"), ("attacker", "defender")):
        click(button(window, "board-turn"))
        assert window.seats[further].y() < window.record.y() < window.seats[nearer].y()


def test_the_board_by_keyboard(sit):
    window = open_board(sit(*CISALPINA))
    for key in ("Up", "Right", "Return", "Up", "Right", "Return"):
        QTest.keyClick(window.board, getattr(Qt.Key, f"Key_{key}"))
    assert window.record.toPlainText() == "1.  b2-c3"


def test_a_flag_falls_and_the_board_closes_with_the_game(sit, qtbot):
    table = sit(*CISALPINA)
    window = open_board(table)
    keep_match(table.session, window.match, window.match.with_limit(1).after_thinking(59.9))
    click(window.pause)
    qtbot.waitUntil(lambda: chosen(card_of(table).result.winner) == ["defender"])
    assert window.seats["attacker"].clock.text() == "0:00"
    with qtbot.waitSignal(window.closed):
        table.window.show_start()
    settle()


def test_the_keyboard_stays_on_the_card_when_its_result_is_entered(referee):
    window = referee(*CISALPINA)
    card = window.table.show_page("battles").cards["cisalpina"]
    settle()
    card.result.left["defender"].setFocus()
    window.table.console.run(window.table.console.session.parse(WON))
    assert card.hasFocus() or card.isAncestorOf(window.focusWidget())
