"""A window of its own for one handout, which holds up nothing else.

Pages import it, and their handout, at the first click on Print: the handouts are slow to load.
"""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, fit_to_screen, row
from senate.desktop.kit.notices import NoticeBar
from senate.desktop.kit.ui import Ui
from senate.desktop.printing.pane import HandoutPane
from senate.desktop.printing.runner import PrintRun
from senate.handouts.handout import Handout
from senate.language import Words, words_for
from senate.outside_undo.practice.session import Practice
from senate.outside_undo.print_settings import PrintSettings, print_settings

Build = Callable[[Words], Handout]


class HandoutDialog(QDialog):
    def __init__(self, parent: QWidget, ui: Ui, build: Build, console: Console[Any] | None) -> None:
        super().__init__(parent)
        settings = print_settings(console.session) if console else PrintSettings()
        self.pane, self.notices = HandoutPane(ui, console, "primary"), NoticeBar(ui)
        runner = self.pane.runner
        runner.noticed.connect(lambda message: (self.notices.add if self.isVisible() else ui.noticed.emit)(message))
        runner.busy_changed.connect(self._leave_when_done)
        runner.printers.prefer(settings.printer)
        runner.printers.search()
        printers = row(ui.label("printing-printer"), (runner.printers, 1))
        self.setLayout(column((self.pane, 1), printers, margins=12))
        self.notices.float_over(self)
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)
        shortcut(self, "Ctrl+P", self.pane.print_button.click)
        self.finished.connect(self._leave_when_done)
        fit_to_screen(self, 560, 680)

        def present() -> None:
            self.setWindowTitle(ui.words("page-print"))
            words = words_for(settings.language) if settings.language else ui.words
            is_practice = console and isinstance(console.session, Practice)
            mark = words("practice-watermark") if is_practice else ""
            self.pane.choose(PrintRun(lambda: replace(build(words), watermark=mark), settings.paper))
            self.pane.show_preview()

        ui.live(self, present)

    def _leave_when_done(self) -> None:
        """Closing the window doesn't stop a job that is under way."""
        if not self.isVisible() and not self.pane.runner.busy:
            self.deleteLater()


def show_handout(parent: QWidget, build: Build, console: Console[Any] | None = None) -> HandoutDialog:
    """`parent`, or a widget that holds it, has the `ui`. With a game, its print settings apply."""
    dialog = HandoutDialog(parent, _ui_of(parent), build, console)
    dialog.show()
    return dialog


def _ui_of(widget: QObject | None) -> Ui:
    if widget is None:
        raise TypeError("no widget on the way to the window has a ui")
    ui = getattr(widget, "ui", None)
    return ui if isinstance(ui, Ui) else _ui_of(widget.parent())
