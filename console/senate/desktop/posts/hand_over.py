"""The organiser's choice of a post to hand the laptop to."""

from functools import partial

from PySide6.QtWidgets import QPushButton

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import card, column, row
from senate.desktop.kit.pin import PinSetter
from senate.language import words_for
from senate.outside_undo.print_settings import print_settings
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
                row(
                    (ui.button(f"post-{post}", partial(self._hand_over, "shift", post), ICONS[post], "row"), 1),
                    *self._teaching(post),
                    spacing=2,
                ),
                ui.label(f"posts-about-{post}", "muted", wrap=True),
                spacing=2,
            )
            for post in Post
        )
        guard = card(ui.label("pin-title", "heading"), self.pin)
        self.setLayout(column(ui.label("posts-about", wrap=True), *choices, guard, None, spacing=12))

    def _teaching(self, post: Post) -> tuple[QPushButton, QPushButton]:
        page = self.ui.button("lesson-print", partial(self._print, post), "printer-outline", "flat")
        practice = self.ui.button(
            "practice-start", partial(self._hand_over, "practice", post), "school-outline", "flat"
        )
        for button in (page, practice):
            button.setObjectName(f"{button.objectName()}-{post}")
        return page, practice

    def _hand_over(self, kind: str, post: Post) -> None:
        if self.pin.keep_typed():
            self.console.jump(kind, post)

    def _print(self, post: Post) -> None:
        # The handouts are slow to load.
        from senate.desktop.posts.lessons import lessons
        from senate.desktop.printing.dialog import show_handout

        session = self.console.session
        words = words_for(print_settings(session).language or self.ui.words.language)
        if build := self.console.attempt(lambda: lessons(session, [post], words)):
            show_handout(self, lambda _: build(), self.console)
