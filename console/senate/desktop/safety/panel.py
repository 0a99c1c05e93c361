"""The settings of a game's safety: its file, its mirror and its backups."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import card, column, row
from senate.desktop.kit.table import RowTable
from senate.desktop.kit.ui import plain_label, set_role
from senate.desktop.safety.places import carry_on_elsewhere, choose_mirror, write_new_file
from senate.kernel.phrases import phrase
from senate.session import Session
from senate.storage import backups

LOOK_EVERY_MS = 1000


class SafetyPanel(View[Any]):
    def __init__(self, console: Console[Any]) -> None:
        super().__init__(console)
        ui = self.ui
        self._listed: list[Path] | None = None
        self.file, self.mirror = plain_label(wrap=True), plain_label(wrap=True)
        for label in (self.file, self.mirror):
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            # A long path has nowhere to wrap, and would widen the page.
            label.setMinimumWidth(1)
        self.backups = RowTable(ui, ("copies-column-entry", "copies-column-time", "copies-column-file"))
        self.backups.setMinimumHeight(130)
        self._stop = ui.button("safety-stop-mirror", self._stop_mirror)
        self._restore = ui.button("safety-restore-as", self._restore_selected, "backup-restore")
        self.backups.picked.connect(self.refresh)
        file = card(
            ui.label("safety-file", "heading"),
            self.file,
            row(
                ui.button("safety-save-copy", self._save_copy, "content-copy"),
                ui.button("safety-show-folder", self._show_folder, "folder-open-outline"),
                None,
            ),
            row(ui.button("safety-carry-on", lambda: carry_on_elsewhere(self, console), "file-move-outline"), None),
        )
        mirror = card(
            ui.label("safety-mirror", "heading"),
            self.mirror,
            row(ui.button("safety-choose-mirror", lambda: choose_mirror(self, console), "usb"), self._stop, None),
        )
        copies = card(
            ui.label("copies-title", "heading"),
            ui.label(phrase("safety-backups-note", kept=backups.KEPT), "muted", wrap=True),
            (self.backups, 1),
            row(ui.button("safety-back-up", self._back_up, "plus"), self._restore, None),
        )
        self.setLayout(row((column(mirror, file, None, spacing=12), 1), (copies, 1), spacing=12))
        # Copies are made on another thread, which announces nothing.
        timer = QTimer(self, interval=LOOK_EVERY_MS)
        timer.timeout.connect(self.invalidate)
        timer.start()
        console.closing.connect(timer.stop)

    def refresh(self) -> None:
        session, words = self.console.session, self.ui.words
        place, problem = session.copies.mirror, session.copies.mirror_problem
        self.file.setText(words("safety-saved-to", path=str(session.path)))
        if problem:
            self.mirror.setText(f"{words('copies-mirror-behind')} {words.say(problem.reason)}")
        else:
            self.mirror.setText(words("copies-mirror-on", path=str(place)) if place else words("safety-no-mirror"))
        set_role(self.mirror, "" if place and not problem else "warn")
        self._stop.setEnabled(place is not None)
        if (files := backups.files_of(session.path)) != self._listed:
            self._listed = files
            copies = backups.listed(session.path, session.identity)
            found = (backup for backup in copies if not (backup.is_mirror or backup.is_rescued))
            self.backups.set_rows({one.path: (one.entries, one.clock_time, one.path.name) for one in found})
        self._restore.setEnabled(bool(self.backups.selected()))

    def _back_up(self) -> None:
        self.console.change(lambda session: session.copies.back_up(), slowly=True)
        self.refresh()

    def _stop_mirror(self) -> None:
        self.console.change(lambda session: session.copies.mirror_to(None), slowly=True)
        self.refresh()

    def _show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self.console.session.path.parent))

    def _save_copy(self) -> None:
        write_new_file(self, self.console, "safety-save-copy", self.console.session.path, Session.save_copy)

    def _restore_selected(self) -> None:
        (backup,), name = self.backups.selected(), backups.restored_name(self.console.session.path)
        write_new_file(self, self.console, "safety-restore-as", name, lambda _, path: backups.restore(backup, path))
