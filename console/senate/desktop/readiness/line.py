"""One line of the dialog: its state, what to do, and the button that does it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QPushButton

from senate.desktop.kit.layouts import column, framed, row
from senate.desktop.kit.ui import Ui, plain_label, set_role
from senate.desktop.readiness.verdicts import LOOKING, Grade, Verdict
from senate.desktop.safety.places import with_path_breaks

TITLE_WIDTH, BUTTONS_WIDTH = 132, 176
_LOOKS = {
    Grade.FINE: ("check-circle", "good"),
    Grade.ATTENTION: ("alert", "warn"),
    Grade.UNTRIED: ("circle-outline", "muted"),
    Grade.UNKNOWN: ("help-circle-outline", "muted"),
}


class Line(QFrame):
    def __init__(self, ui: Ui, topic: str, remedy: Callable[[str], object]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._ui, self._remedy, self.verdict = ui, remedy, LOOKING
        self._sign, self.grade, self.text = plain_label(), plain_label(), plain_label(wrap=True)
        # A long name has nowhere to wrap, and would widen the dialog.
        self.text.setMinimumWidth(1)
        title = column(None, ui.label(f"ready-{topic}", "heading"), self.grade, None, spacing=0)
        self._made: dict[str, QPushButton] = {}
        self.buttons = row(spacing=6)
        parts = (framed(title, width=TITLE_WIDTH), (self.text, 1), framed(self.buttons, width=BUTTONS_WIDTH))
        self.setLayout(row(self._sign, *parts, spacing=10, margins=(12, 6, 10, 6)))
        ui.live(self, self._word)

    def show_verdict(self, verdict: Verdict) -> None:
        if verdict == self.verdict:
            return
        self.verdict = verdict
        for key in verdict.remedies:
            if key not in self._made:
                self._made[key] = self._ui.button(key, partial(self._remedy, key))
                # A scanner ends with Enter.
                self._made[key].setAutoDefault(False)
                self.buttons.addWidget(self._made[key])
        # They are kept, since a line may change while its button's work is still under way.
        for key, button in self._made.items():
            button.setVisible(key in verdict.remedies)
        self._word()

    def _word(self) -> None:
        ui, (icon, role) = self._ui, _LOOKS[self.verdict.grade]
        self._sign.setPixmap(ui.icon(icon, role).pixmap(24, 24))
        self.grade.setText(ui.words(f"ready-grade-{self.verdict.grade}"))
        set_role(self.grade, role)
        self.text.setText(with_path_breaks(" ".join(map(ui.say, self.verdict.says))))
