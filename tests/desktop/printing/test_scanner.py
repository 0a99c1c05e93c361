import pytest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit

from senate.desktop.printing.dialog import HandoutDialog
from senate.printing.tokens import card_token
from senate.session import Session
from tests.support.desktop import button, click, sample_game, settle
from tests.support.pdfs import codes_of
from tests.support.printed_games import play
from tests.support.scanners import LAYOUTS, press


@pytest.fixture
def console(window):
    return window.table.console


def scan(window, token):
    press(window, LAYOUTS["russian with caps lock"](f"http://192.168.1.5:8000/c/{token}") + "\r")
    settle()


def test_a_scan_opens_the_unit_and_leaves_typing_alone(window, console, told):
    jumps = []
    console.jumped.connect(lambda *jump: jumps.append(jump))
    field = window.table.operator.lineEdit()
    field.setFocus()
    press(window, "Анна", gap=90)
    scan(window, card_token(console.session, "IV"))
    scan(window, card_token(console.session, "g1"))
    assert jumps == [("legion", "IV"), ("unit", "g1")]
    assert told == [("good", "The card of legion IV is current."), ("good", "The card of unit g1 is current.")]
    assert field.text() == "Анна"


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_a_card_is_read_behind_an_aim_prefix(window, console, told, layout):
    press(window, layout("]Q1" + card_token(console.session, "IV")) + "\t")
    assert told == [("good", "The card of legion IV is current.")]


def test_a_barcode_in_any_window_is_neither_typed_nor_entered_unless_asked_for(qtbot, window, told):
    dialog = QDialog(window)
    field = QLineEdit(dialog)
    field.returnPressed.connect(lambda: pytest.fail("entered"))
    dialog.show()
    dialog.activateWindow()
    qtbot.waitUntil(lambda: QApplication.focusWindow() is dialog.windowHandle())
    field.setFocus()
    press(dialog, "4600000000015\r")
    assert told == [("warn", "The scanner read a code that is not a card. Nothing was typed or entered.")]
    assert not field.text()
    click(button(window, "printing-type-anyway"))
    assert field.text() == "4600000000015"


def test_an_old_card_offers_its_replacement(qtbot, window, console, told):
    old = card_token(console.session, "I")
    play(console.session, "assign units=I commander=marius")
    scan(window, old)
    assert "out of date" in told[-1][1]
    click(button(window, "printing-new-card"))
    preview = window.findChild(HandoutDialog).pane.preview
    qtbot.waitUntil(lambda: preview.pdf is not None, timeout=20_000)
    assert codes_of(preview.pdf) == [card_token(console.session, "I")]


def test_a_foreign_or_damaged_card_opens_nothing(window, console, told, tmp_path):
    console.jumped.connect(lambda *jump: pytest.fail(f"jumped to {jump}"))
    with Session.open(sample_game(tmp_path / "other.senate")) as other:
        scan(window, card_token(other, "I"))
    scan(window, card_token(console.session, "I")[:-3])
    assert told[0] == ("bad", "This card is from another game.")
    assert "not the code of any card" in told[1][1]


def test_the_listener_ends_with_its_game(window, console, told):
    token = card_token(console.session, "I")
    window.show_start()
    scan(window, token)
    assert not told
