"""Opens a game in the real window, and works it as a person would."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from senate.desktop.kit.ui import Ui
from senate.desktop.shell.window import MainWindow
from senate.session import Session
from tests.support.plain_sample import plain_sample


def sample_game(path, *orders, seed=1):
    """A game of the bundled scenario less its hall, with some orders played."""
    with Session.create(path, "rome", plain_sample(), seed) as session:
        for line in orders:
            receipt = session.commit(session.parse(line))
            assert receipt.entry, (line, receipt.decision.refusals)
    return path


def open_window(path=None, language="en", theme="light", size=(1366, 768)):
    """The caller closes it. `window.table.console` is the game, `window.table.show_page(key)` a page."""
    ui = Ui(language)
    ui.set_theme(theme)
    window = MainWindow(ui)
    window.open_game(path) if path else window.show_start()
    window.resize(*size)
    window.show()
    window.activateWindow()
    settle()
    return window


def settle():
    for _ in range(3):
        QApplication.processEvents()


def button(parent, key):
    """The one visible button made from a catalogue key."""
    (found,) = [one for one in parent.findChildren(QAbstractButton, key) if one.isVisible()]
    return found


def click(widget, at=None, modifiers=Qt.KeyboardModifier.NoModifier):
    assert widget.isVisible() and widget.isEnabled(), widget
    position = QPointF(widget.rect().center()) if at is None else QPointF(at)
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, modifiers, position.toPoint())
    settle()


def type_letter(target, letter):
    """QTest's own typing knows only Latin letters."""
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        QApplication.sendEvent(target, QKeyEvent(kind, ord(letter.upper()), Qt.KeyboardModifier.NoModifier, letter))


def type_in(widget, text, then=None):
    """Types into a line, a picker or a form's editor, replacing what is there. Any alphabet will do."""
    widget.window().activateWindow()
    widget.setFocus()
    settle()
    target = QApplication.focusWidget()
    QTest.keyClick(target, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    for letter in text:
        type_letter(target, letter)
    if popup := QApplication.activePopupWidget():
        popup.hide()
        target.window().activateWindow()
    if then:
        QTest.keyClick(target, then)
    settle()


def press(window, key, modifiers=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(QApplication.focusWidget() or window, key, modifiers)
    settle()


def click_row(table, key, modifiers=Qt.KeyboardModifier.NoModifier):
    index = table.model().index(table.keys().index(key), 0)
    table.scrollTo(index)
    click(table.viewport(), table.visualRect(index).center(), modifiers)


def notices(window):
    return " ".join(notice.text.text() for notice in window.notices.notices)


def pay_at_till(window, payer):
    """Names who pays for the basket that a button has led to, and sells it."""
    settle()
    type_in(QApplication.focusWidget(), payer, Qt.Key.Key_Return)
    press(window, Qt.Key.Key_F9)


def override(window, reason="the organisers' word"):
    """Answers the refusal that is showing."""
    type_in(window.notices.notices[-1].reason, reason)
    click(button(window, "notice-anyway"))
