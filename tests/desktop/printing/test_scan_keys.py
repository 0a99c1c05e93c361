import random
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QPushButton, QSpinBox, QVBoxLayout, QWidget

from senate.desktop.printing.scan_keys import ScanKeys
from senate.printing import tokens
from tests.support.scanners import LAYOUTS, LAYOUTS_WITHOUT_DIGITS, Keyboard, press

TOKEN = "7531234567890123456789012345"
BARCODE = "4600000000015"


class Form(QWidget):
    def __init__(self):
        super().__init__()
        self.line, self.number = QLineEdit(), QSpinBox(maximum=9999)
        layout = QVBoxLayout(self)
        layout.addWidget(self.line)
        layout.addWidget(self.number)
        self.submitted, self.scans = [], []
        self.line.returnPressed.connect(lambda: self.submitted.append(self.line.text()))
        self.keys = ScanKeys(self)
        self.keys.scanned.connect(self.scans.append)


@pytest.fixture
def form(qtbot):
    form = Form()
    qtbot.addWidget(form)
    with qtbot.waitActive(form):
        form.show()
        form.activateWindow()
    form.keys.watch(form.windowHandle())
    form.line.setFocus()
    return form


def test_scans_amid_fast_typing_never_touch_the_form(form):
    chance, typed, codes = random.Random(4), "", []
    for _ in range(150):
        words, keyboard = "".join(chance.choices("753htpреез Ca.0x", k=chance.randrange(20))), Keyboard(form)
        for pair in range(0, len(words), 2):
            # Fingers roll over two keys at a time.
            keyboard.type(words[pair : pair + 1], chance.randrange(110, 160))
            keyboard.type(words[pair + 1 : pair + 2], chance.randrange(10, 60))
        card = chance.choice(("", "http://192.168.0.7:8753/c/")) + "753" + "".join(chance.choices("0123456789", k=25))
        code = chance.choice(("", "]Q1")) + chance.choice(
            (card, card[:-9], BARCODE, "96385074", "SKU-42 b", "00000000")
        )
        code = chance.choice(list(LAYOUTS.values()))(code)
        press(form, code + chance.choice(("\r", "\r\n", "\t", "")), chance.choice((0, 4, 16, 30)))
        typed += words
        codes.append(code)
    press(form, "\r")
    assert form.scans == codes
    assert form.submitted == [typed]
    assert form.line.hasFocus()


@pytest.mark.parametrize("layout", LAYOUTS_WITHOUT_DIGITS.values(), ids=LAYOUTS_WITHOUT_DIGITS)
@pytest.mark.parametrize("start", ["", "]Q1", "http://10.0.0.2:80/c/"])
def test_a_card_is_read_in_a_layout_whose_digit_keys_type_something_else(form, layout, start):
    press(form, layout(start + TOKEN) + "\r")
    assert [tokens.TOKEN.search(scan)[0] for scan in form.scans] == [TOKEN]


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS reports no scan codes")
def test_a_card_is_read_by_the_keys_places_in_a_layout_nobody_listed(form):
    keyboard = Keyboard(form)
    for place in map("1234567890".index, TOKEN):
        keyboard.send(0, "ๅ/_ภถุึคตจ"[place], scan_code=place + (2 if sys.platform == "win32" else 10))
    keyboard.type("\r")
    assert form.scans == [TOKEN]


@pytest.mark.parametrize("echo", [False, True])
@pytest.mark.parametrize("code", [TOKEN, f"]Q1http://10.0.0.2/c/{TOKEN}", BARCODE])
@pytest.mark.parametrize(("spelled", "pressed"), [("", "\r"), ("\r", ""), ("", "\t"), ("", "")])
def test_a_scanner_in_alt_keypad_mode_is_read(form, qtbot, echo, code, spelled, pressed):
    keyboard = Keyboard(form)
    keyboard.spell(code + spelled, echo)
    keyboard.type(pressed)
    press(form, "\r")
    assert form.scans == [code]
    assert form.submitted == [""]


def test_a_code_of_several_lines_and_control_keys_is_swallowed_whole(form):
    keyboard = Keyboard(form)
    keyboard.type("BEGIN:VCARD\r\nN:A\r\n1\t2")
    keyboard.send(Qt.Key.Key_J, "\n", Qt.KeyboardModifier.ControlModifier)
    press(form, "\r")
    assert form.submitted == [""]


@pytest.mark.parametrize("gap", [10, 30])
def test_a_held_key_repeats(form, gap):
    keyboard = Keyboard(form)
    keyboard.type("0")
    keyboard.type("0" * 40, gap, repeated=True)
    press(form, "\r")
    assert form.submitted == ["0" * 41]


def test_a_typist_who_never_pauses_sees_the_letters_come(form):
    press(form, "appoint cato as aedile", gap=42)
    assert form.line.text().startswith("appoint cato")
    press(form, "\r")
    assert form.submitted == ["appoint cato as aedile"]


@pytest.mark.parametrize("text", ["cato", "дорога Сицилия", "supply II, III", "1000", "A very long proclamation"])
def test_words_that_a_program_types_arrive_whole(form, qtbot, text):
    press(form, text, gap=5)
    qtbot.waitUntil(lambda: form.line.text() == text)


def test_a_shortcut_of_one_letter_works_outside_a_text_field(form, qtbot):
    fired, plain = [], QPushButton(form)
    QShortcut(QKeySequence("V"), form, lambda: fired.append("v"))
    press(form, "v\r", gap=200)
    plain.show()
    plain.setFocus()
    press(form, "vvvv0001\r")
    QTest.qWait(100)
    QTest.keyClick(form.windowHandle(), "v")
    qtbot.waitUntil(lambda: fired == ["v"])
    assert form.submitted == ["v"]


def test_a_scanner_that_sends_no_enter_is_heard(form, qtbot):
    press(form, TOKEN)
    qtbot.waitUntil(lambda: form.scans == [TOKEN])
    assert not form.line.text()


@pytest.mark.parametrize("text", ["7", "753", "р", "hoplite", "http://example"])
def test_typing_that_starts_like_a_code_arrives_whole(form, qtbot, text):
    press(form, text, gap=90)
    qtbot.waitUntil(lambda: form.line.text() == text)
    assert not form.scans


def test_enter_after_a_quick_number_submits_the_number(form):
    press(form, "753\r")
    assert form.submitted == ["753"]


def test_held_keys_land_before_a_click_moves_the_focus(form):
    press(form, "75")
    QTest.mouseClick(form.windowHandle(), Qt.MouseButton.LeftButton, pos=form.number.geometry().center())
    assert form.line.text() == "75"


def test_a_scan_fires_no_shortcut_and_a_shortcut_sees_what_was_typed(form):
    fired = []
    QShortcut(QKeySequence("Return"), form, lambda: fired.append("return"))
    QShortcut(QKeySequence("Ctrl+S"), form, lambda: fired.append(form.line.text()))
    for digit in TOKEN:
        QTest.keyClick(form.windowHandle(), digit)
    QTest.keyClick(form.windowHandle(), Qt.Key.Key_Return)
    QTest.qWait(200)
    QTest.keyClick(form.windowHandle(), "7")
    QTest.keyClick(form.windowHandle(), Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    assert form.scans == [TOKEN]
    assert fired == ["7"]
