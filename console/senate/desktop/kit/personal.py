"""The operator's name, the language and the theme."""

from PySide6.QtWidgets import QComboBox, QWidget

from senate.desktop.kit.layouts import row
from senate.desktop.kit.ui import Ui, describe
from senate.desktop.kit.wheel import ignore_wheel
from senate.kernel.names import Name, alphabetical
from senate.language import LANGUAGES


class OperatorBox(QComboBox):
    """Type a name, or pick one used before. The log records it with each entry."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(editable=True)
        self._ui = ui
        ignore_wheel(self)
        self.addItems(sorted(ui.preferences.operators, key=alphabetical))
        self.setEditText(ui.operator)
        edit = self.lineEdit()
        assert edit
        edit.setMaxLength(60)
        self.editTextChanged.connect(self._use)
        edit.editingFinished.connect(self._keep)
        self.activated.connect(self._keep)
        ui.live(self, lambda: edit.setPlaceholderText(ui.words("operator-placeholder")))
        ui.live(self, lambda: describe(self, ui.words("operator-tip")))

    def _use(self) -> None:
        self._ui.operator = self.currentText().strip()

    def _keep(self) -> None:
        self._ui.set_operator(self.currentText().strip())


class StyleSwitches(QWidget):
    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.language = ui.button(Name(""), lambda: ui.set_language(self._other_language()), role="flat")
        self.language.setAutoDefault(False)
        self.theme = ui.tool("theme-light-dark", "switch-theme", self._switch_theme)
        self.setLayout(row(self.language, self.theme, spacing=0))
        ui.live(self, self._word)

    def _other_language(self) -> str:
        return LANGUAGES[(LANGUAGES.index(self._ui.words.language) + 1) % len(LANGUAGES)]

    def _switch_theme(self) -> None:
        self._ui.set_theme("dark" if self._ui.theme.name == "light" else "light")

    def _word(self) -> None:
        self.language.setText(self._other_language().upper())
        describe(self.language, self._ui.words("switch-language"))
