"""The way into a rehearsal, from a price list."""

from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QPushButton, QWidget

from senate.desktop.kit.ui import Ui

if TYPE_CHECKING:
    from senate.desktop.console import Console
    from senate.desktop.rome.rehearsal.dialog import Question


def rehearse_button(ui: Ui, owner: QWidget, question: "Question", console: "Console[Any] | None" = None) -> QPushButton:
    """Nothing of the rehearsal is loaded until it is pressed."""

    def show() -> None:
        from senate.desktop.rome.rehearsal.dialog import RehearsalDialog

        dialog = owner.findChild(RehearsalDialog) or RehearsalDialog(owner, ui, question, console)
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()
        dialog.start()

    return ui.button("rehearsal-open", show, "chart-bell-curve-cumulative", "flat")
