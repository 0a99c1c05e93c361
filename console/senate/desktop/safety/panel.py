"""The settings of a game's safety: its file, its mirror and its backups."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import Flow, card, column, row
from senate.desktop.kit.table import RowTable
from senate.desktop.kit.ui import plain_label, set_role
from senate.desktop.safety.places import (
    carry_on_elsewhere,
    choose_mirror,
    stop_mirror,
    with_path_breaks,
    write_new_file,
)
from senate.kernel.phrases import Phrase, phrase
from senate.session import Session
from senate.storage import backups, restoring

LOOK_EVERY_MS = 1000


class SafetyPanel(View[Any]):
    def __init__(self, console: Console[Any]) -> None:
        super().__init__(console)
        ui = self.ui
        self._listed: list[Path] | None = None
        self.file, self.mirror = plain_label(wrap=True), plain_label(wrap=True)
        for label in (self.file, self.mirror):
            # A long name has nowhere to wrap, and would widen the page.
            label.setMinimumWidth(1)
        self.backups = RowTable(ui, ("copies-column-entry", "copies-column-time", "copies-column-file"))
        self.backups.setMinimumHeight(130)
        self._stop = ui.button("safety-stop-mirror", lambda: stop_mirror(console, self.refresh))
        self._restore = ui.button("safety-restore-as", self._restore_selected, "backup-restore")
        self.backups.picked.connect(self.refresh)
        save = ui.button("safety-save-copy", self._save_copy, "content-copy")
        show = ui.button("safety-show-folder", self._show_folder, "folder-open-outline")
        move = ui.button("safety-carry-on", lambda: carry_on_elsewhere(self, console), "file-move-outline")
        file = card(ui.label("safety-file", "heading"), self.file, Flow(8, save, show, move))
        choose = ui.button("safety-choose-mirror", lambda: choose_mirror(self, console), "usb")
        mirror = card(ui.label("safety-mirror", "heading"), self.mirror, Flow(8, choose, self._stop))
        copies = card(
            ui.label("copies-title", "heading"),
            ui.label(phrase("safety-backups-note", kept=backups.KEPT), "muted", wrap=True),
            (self.backups, 1),
            Flow(8, ui.button("safety-back-up", self._back_up, "plus"), self._restore),
        )
        self.setLayout(row((column(mirror, file, None, spacing=12), 1), (copies, 1), spacing=12, margins=(0, 8, 0, 0)))
        # Copies are made on another thread, which announces nothing.
        timer = QTimer(self, interval=LOOK_EVERY_MS)
        timer.timeout.connect(self.invalidate)
        timer.start()
        console.closing.connect(timer.stop)

    def refresh(self) -> None:
        session, words = self.console.session, self.ui.words
        place, problem = session.copies.mirror, session.copies.mirror_problem
        self.file.setText(with_path_breaks(words("safety-saved-to", path=str(session.path))))
        if problem:
            mirror = f"{words('copies-mirror-behind')} {words.say(problem.reason)}"
        else:
            mirror = words("copies-mirror-on", path=str(place)) if place else words("safety-no-mirror")
        self.mirror.setText(with_path_breaks(mirror))
        set_role(self.mirror, "" if place and not problem else "warn")
        self.ui.enable(self._stop, place is not None, "safety-no-mirror")
        if (files := backups.files_of(session.path)) != self._listed:
            self._listed = files
            copies = backups.listed(session.path, session.identity)
            found = (backup for backup in copies if not (backup.is_mirror or backup.is_rescued))
            self.backups.set_rows({one.path: (one.entries, one.clock_time, one.path.name) for one in found})
        self.ui.enable(self._restore, bool(self.backups.selected()), "why-no-row")

    def _back_up(self) -> None:
        self.console.change(lambda session: session.copies.back_up(), slowly=True)
        self.refresh()

    def _show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self.console.session.path.parent))

    def _save_copy(self) -> None:
        write_new_file(self, self.console, "safety-save-copy", self.console.session.path, Session.save_copy)

    def _restore_selected(self) -> None:
        (chosen,), game, operator = self.backups.selected(), self.console.session.path, self.ui.operator

        def restore(_: Session[Any], path: Path) -> list[Phrase]:
            return restoring.restore(game, backups.describe(chosen), path, operator)[1]

        write_new_file(self, self.console, "safety-restore-as", backups.restored_name(game), restore)
