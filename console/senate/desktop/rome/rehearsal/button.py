"""The way into a rehearsal, from a price list."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QPushButton, QWidget

from senate.desktop.kit.ui import Ui
from senate.rome.settings import Item
from senate.rome.state import Game

if TYPE_CHECKING:
    from senate.desktop.console import Console

Question = Callable[[], tuple[Game, dict[Item, int]]]
"""Gives the position with the prices to try, and the prices to compare them with."""


def rehearse_button(ui: Ui, owner: QWidget, question: Question, console: "Console[Any] | None" = None) -> QPushButton:
    """Nothing of the rehearsal is loaded until it is pressed."""

    def show() -> None:
        from senate.desktop.rome.rehearsal.dialog import RehearsalDialog

        dialog = owner.findChild(RehearsalDialog) or RehearsalDialog(owner, ui, question, console)
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()
        dialog.start()

    return ui.button("rehearsal-open", show, "chart-bell-curve-cumulative", "flat")
