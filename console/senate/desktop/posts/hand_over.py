"""The organiser's choice of a post to hand the laptop to."""

from functools import partial

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import card, column
from senate.desktop.kit.pin import PinSetter
from senate.rome.orders import Post
from senate.rome.state import Game

ICONS = {Post.TILL: "cash-register", Post.MAP: "map-outline", Post.BATTLES: "sword-cross", Post.CHAIR: "bank-outline"}


class HandOverPanel(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.pin = PinSetter(ui)
        choices = (
            column(
                ui.button(f"post-{post}", partial(self._hand_over, post), ICONS[post], "row"),
                ui.label(f"posts-about-{post}", "muted", wrap=True),
                spacing=2,
            )
            for post in Post
        )
        guard = card(ui.label("pin-title", "heading"), self.pin)
        self.setLayout(column(ui.label("posts-about", wrap=True), *choices, guard, None, spacing=12))

    def _hand_over(self, post: Post) -> None:
        if self.pin.keep_typed():
            self.console.jump("post", post)
