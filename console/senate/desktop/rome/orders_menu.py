"""The Orders menu: the few that no page offers and a game often needs, and all the rest under "More"."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.ui import caption
from senate.kernel.records import Order, tag_of
from senate.reports.narration import order_title
from senate.rome.orders import DECLARED, Group
from senate.rome.rulebook import RULEBOOK
from senate.rome.state import Game

EVERYDAY = ("transfer", "note", "muster", "ally", "proclaim")


def show_orders(console: Console[Game], parent: QWidget) -> QMenu:
    def offer(section: QMenu, kind: type[Order]) -> None:
        title = caption(console.ui.say(order_title(RULEBOOK, kind)))
        section.addAction(title, partial(console.jump, "job", tag_of(kind)))

    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for kind in (kind for kind in RULEBOOK.orders if tag_of(kind) in EVERYDAY):
        offer(menu, kind)
    menu.addSeparator()
    more = menu.addMenu(console.ui.words("orders-more"))
    for group in Group:
        section = more.addMenu(console.ui.words(f"orders-{group}")) if group else more
        for kind in (kind for kind in RULEBOOK.orders if DECLARED[kind].group is group):
            offer(section, kind)
    menu.popup(QCursor.pos())
    return menu
