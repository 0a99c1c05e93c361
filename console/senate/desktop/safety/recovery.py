"""What is shown in place of a game that would not open, when it has a good backup."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from senate.desktop.kit.layouts import card, column, row
from senate.desktop.kit.ui import Ui
from senate.desktop.safety.places import ask_for_new_file, restore_beside
from senate.folders import games_folder
from senate.kernel.phrases import phrase
from senate.storage import backups
from senate.storage.problems import FileProblem

WIDTH = 680


class RecoveryPanel(QWidget):
    restored = Signal(object)
    """With the path of the new game file."""

    def __init__(self, ui: Ui, problem: FileProblem) -> None:
        super().__init__()
        assert problem.backup
        self._ui, self._backup, self._game = ui, problem.backup, problem.path
        rescued = self._backup.is_rescued
        action = "safety-open-rescued" if rescued else "safety-restore"
        self.restore = ui.button(action, self._restore_beside, "backup-restore", "primary")
        reach, path = {"entry": str(self._backup.entries), "time": self._backup.clock_time}, str(self._backup.path)
        if rescued:
            offer = [ui.label(phrase("file-rescued-offer", backup=path, **reach), "strong", wrap=True)]
            elsewhere = []
        else:
            offer = [
                ui.label(phrase("safety-backup-found", **reach), "strong", wrap=True),
                ui.label(phrase("safety-restore-note", path=path), "muted", wrap=True),
            ]
            elsewhere = [ui.button("safety-restore-elsewhere", self._restore_elsewhere)]
        box = card(
            ui.label("safety-rescued-title" if rescued else "safety-recovery-title", "title"),
            ui.label(problem.reason, wrap=True),
            *offer,
            row(self.restore, *elsewhere, None),
            spacing=14,
        )
        box.setFixedWidth(WIDTH)
        self.setLayout(column(None, row(None, box, None), None))

    def _restore_to(self, path: Path) -> None:
        with self._ui.complaining():
            backups.restore(self._backup.path, path)
            self.restored.emit(path)

    def _restore_beside(self) -> None:
        with self._ui.complaining():
            self.restored.emit(restore_beside(self._backup, self._game))

    def _restore_elsewhere(self) -> None:
        ask_for_new_file(self, self._ui, "safety-restore-elsewhere", games_folder() / self._game.name, self._restore_to)
