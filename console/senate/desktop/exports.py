"""Saves a running game as a workbook, a log, a map or a scenario, while play goes on."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QLayout

from senate.desktop.console import Console, View
from senate.desktop.kit.files import choose_destination
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.work import WorkBar, Worker, by_share
from senate.exports.files import Form, export_game
from senate.kernel.phrases import phrase

_ICONS = {
    Form.WORKBOOK: "file-table-outline",
    Form.PNG: "image-outline",
    Form.SVG: "vector-square",
    Form.SCENARIO: "map-outline",
    Form.LOG: "code-json",
}


class ExportPanel(View[Any]):
    def __init__(self, console: Console[Any]) -> None:
        super().__init__(console)
        self.work = Worker(self)
        bar = WorkBar(self.work, self.ui.button("setup-stop", self.work.cancel, "stop-circle-outline"))
        self._folder = console.session.path.parent
        intro = self.ui.label("exports-intro", "muted", wrap=True)
        self.setLayout(column(intro, *map(self._offer, _ICONS), bar, None, spacing=12, margins=12))
        console.closing.connect(self.work.cancel)

    def export(self, path: Path) -> None:
        session, ui, words = self.console.session, self.ui, self.ui.words
        self._folder = path.parent
        reveal = ("exports-show-folder", lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path.parent)))
        self.work.run(
            by_share(partial(export_game, session, path, words)),
            lambda _: ui.notify(phrase("sheets-saved", path=str(path)), tone="good", actions=[reveal], key="export"),
            ui.complain,
        )

    def _offer(self, form: Form) -> QLayout:
        key = f"exports-{form.name.lower()}"
        button = self.ui.button(key, partial(self._ask, form, key), _ICONS[form], "row")
        button.setFixedSize(220, 38)
        return row(button, (self.ui.label(f"{key}-about", wrap=True), 1), spacing=14)

    def _ask(self, form: Form, key: str) -> None:
        # A second export would take the first one's place.
        if self.work.busy:
            self.ui.notify("exports-busy", key="export")
            return
        title, suggestion = self.ui.words(key), self._folder / f"{self.console.session.path.stem}{form}"
        choose_destination(self, title, suggestion, f"{title} (*{form})", partial(self._chosen, form))

    def _chosen(self, form: Form, path: Path) -> None:
        """A dot in a name, as in "Rome 12.05", keeps a dialog from adding the ending."""
        self.export(path if path.suffix.lower() == form else path.with_name(path.name + form))
