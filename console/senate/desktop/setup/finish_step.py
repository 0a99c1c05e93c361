"""The last step: the game's name and folder, a page to try the printer, and the set-up as a scenario."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from senate.desktop.kit.files import choose_destination, choose_folder, file_stem
from senate.desktop.kit.layouts import ElidedLabel, card, column, row, scrolling
from senate.desktop.kit.ui import Handler, Ui, describe, plain_label, show_text
from senate.desktop.setup.draft import Setup
from senate.disk import first_free, suits_windows
from senate.folders import cloud_of, games_folder
from senate.scenario import limits


class FinishStep(QWidget):
    scenario_wanted = Signal(object)
    """With the path to save it at."""

    def __init__(self, ui: Ui, setup: Setup) -> None:
        super().__init__()
        self.ui, self._setup = ui, setup
        self.folder = games_folder()
        self.name, self._where = QLineEdit(maxLength=limits.NAME_LENGTH), ElidedLabel()
        change = ui.button("setup-change-folder", self._browse, "folder-open-outline")
        about = ui.label("setup-file-about", "muted", wrap=True)
        self.warning = plain_label(role="warn", wrap=True)
        saving = card(ui.label("setup-name", "heading"), self.name, row((self._where, 1), change), self.warning, about)
        trial = self._offer("setup-trial", self._print_trial, "printer-outline")
        keeping = self._offer("setup-keep-scenario", self._ask_for_scenario, "content-save-outline")
        self.setLayout(column(scrolling(column(saving, trial, keeping, None, spacing=12))))
        self.name.textChanged.connect(self._refresh)
        setup.changed.connect(self._refresh)
        ui.live(self, self._refresh)

    @property
    def title(self) -> str:
        """Empty where the scenario's own name will do."""
        return self.name.text().strip()

    def path(self, suffix: str = ".senate") -> Path:
        """A name that every system allows and no file has."""
        stem = file_stem(self.title or self._usual_title()).strip(". ")
        if not stem or not suits_windows(stem):
            stem = f"{self.ui.words('setup-usual-file')} {stem}".strip()
        return first_free(lambda number: self.folder / f"{stem}{f' {number}' if number > 1 else ''}{suffix}")

    def set_folder(self, folder: Path) -> None:
        self.folder = folder
        self._refresh()

    def _usual_title(self) -> str:
        return self.ui.say(self._setup.name)

    def _offer(self, key: str, action: Handler, icon: str) -> QWidget:
        ui = self.ui
        text = column(ui.label(f"{key}-title", "heading"), ui.label(f"{key}-about", "muted", wrap=True), spacing=4)
        return card(row((text, 1), ui.button(key, action, icon), spacing=18))

    def _refresh(self) -> None:
        self.name.setPlaceholderText(self._usual_title())
        self._where.setText(self.ui.words("setup-will-be-saved", path=str(self.path())))
        describe(self._where, str(self.path()))
        cloud = cloud_of(self.folder)
        show_text(self.warning, self.ui.words("ready-cloud-new-game", cloud=cloud) if cloud else "")

    def _browse(self) -> None:
        choose_folder(self, self.ui.words("setup-change-folder"), self.folder, self.set_folder)

    def _print_trial(self) -> None:
        from senate.desktop.printing.dialog import show_handout
        from senate.handouts.notices import trial_page

        show_handout(self, trial_page)

    def _ask_for_scenario(self) -> None:
        words = self.ui.words
        title, kinds = words("setup-keep-scenario"), words("setup-scenario-files")
        choose_destination(self, title, self.path(".toml"), kinds, self.scenario_wanted.emit)
