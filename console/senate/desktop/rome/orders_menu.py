"""Every order of the Rome game in one menu."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.ui import caption
from senate.reports.narration import order_title
from senate.rome.edits import SetRuling
from senate.rome.rulebook import RULEBOOK
from senate.rome.state import Game

GROUPS = {
    "senate": "appoint dismiss approve assign relieve disband initiative enrol rename retire reinstate",
    "economy": "build raise supply transfer price batch",
    "war": "move plunder begin result lot retreat loyalty",
    "factions": "rebel reunite ally break_alliance found muster",
    "edits": "set_province set_unit set_faction set_balance set_checkers set_game border ruling",
    "": "note next",
}


def show_orders(console: Console[Game], parent: QWidget) -> QMenu:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for group, verbs in GROUPS.items():
        section = menu.addMenu(console.ui.words(f"orders-{group}")) if group else menu
        for kind in (RULEBOOK.verbs[verb] for verb in verbs.split()):
            # Rulings are changed where each is explained, rather than by name in a form.
            go = partial(console.jump, "rulings") if kind is SetRuling else partial(console.open_form, kind)
            section.addAction(caption(console.ui.say(order_title(RULEBOOK, kind))), go)
    menu.popup(QCursor.pos())
    return menu
