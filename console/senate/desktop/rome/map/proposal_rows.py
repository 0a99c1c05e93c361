"""The lines of the computer's proposal: a power with its temper, and an order with its reason."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.layouts import column, framed, row
from senate.desktop.kit.ui import describe, plain_label, set_role
from senate.kernel.phrases import Phrase, phrase
from senate.kernel.records import tag_of
from senate.players.outlook import Aim
from senate.players.table import Step
from senate.rome.state import Game
from senate.rome.tempers import SetTemper


def power_heading(console: Console[Game], faction: str, aim: Aim, colour: str) -> QWidget:
    ui = console.ui
    swatch = plain_label("●")
    swatch.setStyleSheet(f"color: {colour}")
    edit = partial(console.open_form, SetTemper, faction=faction, temper=aim.temper, target=aim.target)
    temper = ui.button(f"choice-{aim.temper}", edit, role="chip")
    temper.setObjectName(f"temper-{faction}")
    temper.setToolTip(ui.say(f"computer-about-{aim.temper}"))
    lines = column(
        row(swatch, (plain_label(console.name("faction", faction), "strong", wrap=True), 1), temper, spacing=5),
        spacing=2,
        margins=(0, 8, 0, 0),
    )
    if aim.target:
        lines.addWidget(
            plain_label(ui.words("computer-target", province=console.name("province", aim.target)), wrap=True)
        )
    return framed(lines)


class OrderRow(QWidget):
    pointed_at = Signal(str)

    def __init__(self, console: Console[Game], step: Step, change: Callable[[], object]) -> None:
        super().__init__()
        self.step, self._ui, self._why = step, console.ui, step.explained(console.state)
        kind = "attack" if step.battle else tag_of(step.order)
        what = phrase(f"computer-order-{kind}", units=step.units, province=console.state.province_name(step.route[-1]))
        self.title, self.reason = plain_label(self._ui.say(what), wrap=True), plain_label(wrap=True)
        self.kept = QCheckBox()
        describe(self.kept, self.title.text())
        self.change = self._ui.tool("pencil-outline", "computer-change", change)
        words = column(self.title, self.reason, spacing=0)
        self.setLayout(row(column(self.kept, None), (words, 1), column(self.change, None), spacing=2))

    def show_state(self, kept: bool, possible: bool, warning: Phrase | None) -> None:
        self.kept.setChecked(kept and possible)
        self._ui.enable(self.kept, possible, "computer-impossible")
        self.reason.setText(self._ui.say(warning or self._why))
        set_role(self.title, "" if kept and possible else "muted")
        set_role(self.reason, "warn" if warning else "muted")

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed_at.emit(self.step.route[-1])

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed_at.emit("")
