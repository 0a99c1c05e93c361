"""Nothing that was typed for one player's sale is taken for the next one's."""

import pytest
from PySide6.QtCore import Qt

from senate.desktop.desk.page import DeskPage
from tests.support.desktop import click, settle, type_in


@pytest.fixture
def till(window):
    window.table.show_page("desk")
    settle()
    return window.findChild(DeskPage).till


def test_the_coins_given_are_not_carried_over(till, session):
    type_in(till.prompt, "road apulia sulla", Qt.Key.Key_Return)
    type_in(till.tendered, "30", Qt.Key.Key_Return)
    assert session.state.provinces["apulia"].road
    type_in(till.prompt, "fort lucania cato", Qt.Key.Key_Return)
    assert till.bill.complete and (till.tendered.text(), till.change.text()) == ("", "")


def test_each_override_takes_a_reason_of_its_own(till, session):
    type_in(till.prompt, "fort umbria cato", Qt.Key.Key_Return)
    type_in(till.reason, "a triumph")
    click(till.override_button)
    assert session.history.entries[-1].acts[0].order.override == "a triumph"
    type_in(till.prompt, "level umbria sulla", Qt.Key.Key_Return)
    assert till.override_button.isVisible() and not till.override_button.isEnabled()
