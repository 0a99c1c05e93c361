"""Every order of the Rome game in one menu."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.ui import caption
from senate.reports.narration import order_title
from senate.rome.edits import SetRuling
from senate.rome.orders import DECLARED, Group
from senate.rome.rulebook import RULEBOOK
from senate.rome.state import Game


def show_orders(console: Console[Game], parent: QWidget) -> QMenu:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for group in Group:
        section = menu.addMenu(console.ui.words(f"orders-{group}")) if group else menu
        for kind in (kind for kind in RULEBOOK.orders if DECLARED[kind].group is group):
            # Rulings are changed where each is explained, rather than by name in a form.
            go = partial(console.jump, "rulings") if kind is SetRuling else partial(console.open_form, kind)
            section.addAction(caption(console.ui.say(order_title(RULEBOOK, kind))), go)
    menu.popup(QCursor.pos())
    return menu
