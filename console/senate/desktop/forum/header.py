"""The turn, who has yet to roll, and the button that resolves it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from senate.desktop.console import Console, View
from senate.desktop.forum.host import TOPICS, host_of
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import ElidedLabel, column, row
from senate.desktop.kit.ui import caption, describe, plain_label
from senate.forum.world import World
from senate.reports.narration import order_title

ORDER_GROUPS = {
    "land": "found roll expand attack",
    "buildings": "build upgrade sell mothball reopen demolish",
    "weapons": "buy strike hand_over launch",
    "diplomacy": "declare peace ally leave passage send reparations gift submit release merge",
    "host": "paint grant restyle ending note next finish",
}


def orders_menu(console: Console[World], parent: QWidget, **values: str) -> QMenu:
    """The game's orders, each opening its form. With `values`, only those that take them."""
    rulebook, menu = console.session.rulebook, QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for group, verbs in ORDER_GROUPS.items():
        kinds = [rulebook.verbs[verb] for verb in verbs.split() if verb in rulebook.verbs]
        if kinds := [kind for kind in kinds if set(values) <= set(kind.__struct_fields__)]:
            section = menu.addMenu(console.ui.words(f"forum-orders-{group}"))
            for kind in kinds:
                title = caption(console.ui.say(order_title(rulebook, kind)))
                section.addAction(title, partial(console.open_form, kind, **values))
    menu.popup(parent.mapToGlobal(parent.rect().bottomLeft()))
    return menu


class Header(View[World]):
    topics = TOPICS

    def __init__(self, console: Console[World]) -> None:
        super().__init__(console)
        self._host = host_of(console)
        self.turn, self._game, self.rolls = plain_label(role="title"), plain_label(role="strong"), ElidedLabel("muted")
        self.resolve = self.ui.button("forum-resolve", self._host.resolve, "check-all", "primary")
        orders = self.ui.button("header-orders", icon="script-text-outline", role="flat")
        orders.clicked.connect(lambda: orders_menu(console, orders))
        self.setLayout(row(self.turn, 6, (column(self._game, self.rolls, spacing=0), 1), self.resolve, orders))
        shortcut(self, "F5", self._host.resolve)

    def refresh(self) -> None:
        review, words = self._host.review, self.ui.words
        world = review.world
        absent = tuple(realm.name for state, realm in world.living.items() if state not in world.throws)
        over = world.winners is not None
        self.turn.setText(words("forum-text-over") if over else words("forum-turn", turn=world.turn))
        self._game.setText(" · ".join(filter(None, (words(f"forum-game-{world.game}"), words.say(world.board.name)))))
        if over:
            status = words("forum-winners", states=tuple(map(world.name, world.winners))) if world.winners else ""
        elif absent:
            status = words("forum-absent", states=absent)
        else:
            status = words("forum-all-rolled" if world.living else "forum-no-states")
        self.rolls.setText(status)
        describe(self.rolls, status)
        self.resolve.setText(caption(words("forum-throw-dice" if review.needs_dice else "forum-resolve")))
        self.resolve.setToolTip("F5")
