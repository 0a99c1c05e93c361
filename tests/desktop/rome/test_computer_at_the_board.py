import threading

from senate.desktop.rome.battles import judging, opponent
from tests.support.battles import CISALPINA
from tests.support.checkers import square
from tests.support.desktop import click, settle


def open_board(table):
    table.page("battles").open_board("cisalpina")
    return table.page("battles").boards["cisalpina"]


def pick(board, squares):
    for name in squares.split():
        click(board, board.box_of(square(name)).center())


def test_the_computer_replies_and_keeps_its_side_through_a_take_back_and_a_restart(sit, qtbot):
    table = sit(*CISALPINA)
    window = open_board(table)
    assert not window.seats["defender"].computer.isVisible()
    window.seats["defender"].players["easy"].trigger()
    pick(window.board, "b2 c3")
    qtbot.waitUntil(lambda: len(window.match.moves) == 2)
    click(window.take_back)
    assert window.match.moves == ()
    pick(window.board, "d2 e3")
    table.restart()
    window = open_board(table)
    qtbot.waitUntil(lambda: len(window.match.moves) == 2)
    assert window.seats["defender"].computer.text() == "Computer, easy"


def test_a_take_back_or_closing_the_board_ends_a_thought(sit, qtbot, monkeypatch):
    monkeypatch.setattr(opponent, "LONGEST_THOUGHT", 60)
    window = open_board(sit(*CISALPINA))
    window.seats["defender"].players["strong"].trigger()
    for stop in (window.take_back.click, window.close):
        before = set(threading.enumerate())
        pick(window.board, "b2 c3 g7 f6")
        assert len(window.match.moves) == 1 and window.status.text() == "The computer is thinking for Black…"
        (thinker,) = (thread for thread in set(threading.enumerate()) - before if "carry_out" in thread.name)
        stop()
        qtbot.waitUntil(lambda thinker=thinker: not thinker.is_alive())


def test_an_unfinished_game_is_judged_and_becomes_the_result(sit, qtbot, monkeypatch):
    monkeypatch.setattr(judging, "SETTLED_AFTER_MS", 0)
    table = sit(*CISALPINA, "set_checkers province=cisalpina attacker_pieces=2 defender_pieces=2")
    card = table.page("battles").cards["cisalpina"]
    click(card.judge)
    window = card.judging
    pick(window.board, "c3 e1 e1 a1")
    assert "began this battle with 2" in window.verdict.text() and not window.awards["draw"].isEnabled()
    pick(window.board, "a1 a1")
    click(window.colour.buttons["defender"])
    pick(window.board, "d6")
    window.close()
    click(card.judge)
    qtbot.waitUntil(lambda: window.verdict.text() == "White wins.")
    assert "at most 2 moves" in window.sureness.text()
    click(window.awards["attacker"])
    settle()
    click(card.result.submit)
    battle = table.game.battles["cisalpina"]
    assert (battle.winner, battle.left, window.isVisible()) == ("attacker", (2, 1), False)
