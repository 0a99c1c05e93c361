import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QSpinBox, QVBoxLayout, QWidget

from senate.desktop.printing.scan_keys import ScanKeys
from tests.support.scanners import LAYOUTS, press

TOKEN = "7531234567890123456789012345"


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


def test_scans_amid_typing_never_touch_the_form(form):
    chance, typed, codes = random.Random(4), "", []
    for _ in range(150):
        words = "".join(chance.choices("753htpреез Ca.0", k=chance.randrange(4))) + chance.choice("x яh7р")
        if any(opening in words for opening in ("753", "http", "реез")):
            continue
        code = chance.choice(("", "http://192.168.0.7:8753/c/")) + "753" + "".join(chance.choices("0123456789", k=25))
        code = chance.choice(list(LAYOUTS.values()))(code[: chance.choice((None, None, -1, -9))])
        press(form, words + code + chance.choice(("\r", "\r\n", "\t")))
        typed += words
        codes.append(code)
    assert form.scans == codes
    assert form.line.text() == typed
    assert form.line.hasFocus()
    assert not form.submitted


def test_a_scanner_that_sends_no_enter_is_heard(form, qtbot):
    press(form, TOKEN)
    qtbot.waitUntil(lambda: form.scans == [TOKEN])
    assert not form.line.text()


@pytest.mark.parametrize("text", ["7", "753", "р", "hoplite", "http://example"])
def test_typing_that_starts_like_a_code_arrives_whole(form, qtbot, text):
    press(form, text)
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
    QTest.keyClick(form.windowHandle(), "7")
    QTest.keyClick(form.windowHandle(), Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    assert form.scans == [TOKEN]
    assert fired == ["7"]
