"""What is shown in place of a game that would not open, when it has a good backup."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QWidget

from senate.desktop.kit.layouts import card, column, row
from senate.desktop.kit.ui import Ui, plain_label
from senate.desktop.safety.places import ask_for_new_file, play_on_from, with_path_breaks
from senate.folders import games_folder
from senate.kernel.phrases import Phrase, phrase
from senate.storage.problems import FileProblem

WIDTH = 680


class RecoveryPanel(QWidget):
    restored = Signal(object)
    """With the path of the new game file."""

    def __init__(self, ui: Ui, problem: FileProblem) -> None:
        super().__init__()
        backup, game = problem.backup, problem.path
        assert backup
        play_on = partial(play_on_from, ui, backup, game, self.restored.emit)
        if backup.is_rescued:
            title, action, elsewhere = "safety-rescued-title", "safety-open-rescued", []
            offer = [_line(ui, phrase("file-rescued-offer", **backup.details), "strong")]
        else:
            title, action = "safety-recovery-title", "safety-restore"
            offer = [
                _line(ui, phrase("safety-backup-found", **backup.details), "strong"),
                _line(ui, phrase("safety-restore-note", **backup.details), "muted"),
            ]
            ask = partial(ask_for_new_file, self, ui, "safety-restore-elsewhere", games_folder() / game.name, play_on)
            elsewhere = [ui.button("safety-restore-elsewhere", ask)]
        buttons = row(ui.button(action, play_on, "backup-restore", "primary"), *elsewhere, None)
        box = card(ui.label(title, "title"), _line(ui, problem.reason), *offer, buttons, spacing=14, width=WIDTH)
        self.setLayout(column(None, row(None, box, None), None))


def _line(ui: Ui, what: Phrase, role: str = "") -> QLabel:
    label = plain_label(role=role, wrap=True)
    ui.live(label, lambda: label.setText(with_path_breaks(ui.say(what))))
    return label
