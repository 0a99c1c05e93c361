"""An order that only declares its rule and has a title is offered all over the window."""

import subprocess
import sys

from tests.support.desktop import sample_game

# In a process of its own, as the rulebook is put together once.
WITH_A_NEW_ORDER = """
import sys
from pathlib import Path
import senate.rome
senate.rome.__path__.append(sys.argv[1])
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication
from senate.desktop.rome.orders_menu import show_orders
from senate.language import words_for
from senate.rome.parade import Parade
from tests.support.desktop import open_window, type_in
application = QApplication([])
words_for("en").sources["order-parade"] = "order-parade = Hold a parade"
window = open_window(Path(sys.argv[2]))
table = window.table
menu = show_orders(table.console, window)
(entry,) = [action for action in menu.findChildren(QAction) if action.text() == "Hold a parade"]
entry.trigger()
menu.close()
assert list(table.drawer.forms[Parade].fields.editors) == ["unit"]
table.search.begin()
type_in(table.search, "hold a par")
assert table.search.found[0].text == "Hold a parade"
history = table.show_page("history")
history.amend(1)
assert history.amendments[1].kind.options[Parade] == "Hold a parade"
window.close()
"""
PARADE = """
from senate.kernel.records import Order
from senate.rome.orders import Group, rule
class Parade(Order, frozen=True, tag="parade"):
    unit: str
@rule(Group.WAR)
def _parade(game, order: Parade):
    yield from ()
"""


def test_it_is_in_the_menu_the_search_and_the_amendment_editor(tmp_path):
    (tmp_path / "parade.py").write_text(PARADE)
    game = sample_game(tmp_path / "game.senate", "note text=first")
    result = subprocess.run([sys.executable, "-c", WITH_A_NEW_ORDER, tmp_path, game], capture_output=True, timeout=120)
    assert result.returncode == 0, result.stderr.decode()


def test_a_reminder_can_open_an_orders_form_filled_in(referee):
    table = referee().table
    order = table.console.session.parse("plunder unit=I")
    table.console.jump("order", "plunder unit=I")
    assert table.drawer.isVisible() and table.drawer.forms[type(order)].fields.order() == order
