"""The header's clock: the phase's or, during a break, the break's."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QLabel, QMenu

from senate.desktop.console import Console, View
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import row
from senate.desktop.kit.ui import caption, describe, plain_label, set_role
from senate.kernel.phrases import phrase
from senate.outside_undo import breaks, clock, countdown
from senate.rome.state import Game

TICK_MS = 250
FORGOTTEN = "forgotten"


class PhaseClock(View[Game]):
    topics = (clock.TOPIC, clock.LENGTHS_TOPIC, breaks.TOPIC)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.dial: QLabel = plain_label(role="figure")
        self.dial.setMinimumWidth(72)
        self.run = self.ui.tool("", "clock-run", self.toggle)
        self.more = self.ui.button("clock-add", lambda: self._add(60), role="flat")
        self.less = self.ui.button("clock-take", lambda: self._add(-60), role="flat")
        self.take_break = self.ui.tool("coffee-outline", "break-start", self._offer_breaks)
        self.resume = self.ui.button("break-resume", self.end_break, "coffee-off-outline", "urgent")
        self.resume.hide()
        self.setLayout(row(self.run, self.dial, self.less, self.more, self.take_break, self.resume, spacing=0))
        self._break: countdown.Break | None = None
        self._clock = countdown.Clock(0)
        self._had_time = self._terse = False
        self._ticker = QTimer(self, interval=TICK_MS)
        self._ticker.timeout.connect(self._tick)
        self._ticker.start()
        shortcut(self, "F6", self.toggle)
        self.ui.live(self, self._word_buttons)

    def refresh(self) -> None:
        self.console.attempt(self._read)
        self.run.setIcon(self.ui.icon("pause" if self._clock.running else "play"))
        self.take_break.setVisible(self._break is None)
        self.resume.setVisible(self._break is not None)
        describe(self.resume, self.ui.words("break-end"))
        self._had_time = self._clock.remaining() > 0
        self._tick()

    def set_terse(self, terse: bool) -> None:
        if terse != self._terse:
            self._terse = terse
            self._word_buttons()

    def toggle(self) -> None:
        self.set_running(not self._clock.running)

    def set_running(self, running: bool) -> None:
        self.console.change(partial(breaks.set_running if self._break else clock.set_running, running=running))

    def end_break(self) -> None:
        self.console.change(breaks.end_break)

    def _word_buttons(self) -> None:
        self.more.setText("+1" if self._terse else self.ui.words("clock-add"))
        self.resume.setText("" if self._terse else self.ui.words("break-resume"))

    def _read(self) -> None:
        self._break = breaks.current_break(self.console.session)
        self._clock = self._break.clock if self._break else clock.current_clock(self.console.session)

    def _offer_breaks(self) -> None:
        menu, console = QMenu(self), self.console
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for planned in breaks.planned_breaks(console.session):
            title = caption(self.ui.words("break-choice", name=planned.name, minutes=planned.minutes))
            menu.addAction(title, partial(self._start_break, planned))
        menu.addSeparator()
        menu.addAction(self.ui.words("break-plan"), lambda: console.jump("breaks"))
        menu.popup(self.take_break.mapToGlobal(self.take_break.rect().bottomLeft()))

    def _start_break(self, planned: breaks.PlannedBreak) -> None:
        self.console.change(lambda session: breaks.start_break(session, planned))

    def _add(self, seconds: int) -> None:
        self.console.change(partial(breaks.add_time if self._break else clock.add_time, seconds=seconds))

    def _tick(self) -> None:
        left = self._clock.remaining()
        self.dial.setText(countdown.dial(left))
        set_role(self.dial, "overdue" if left <= 0 else "figure")
        if self._had_time and left <= 0:
            self._had_time = False
            self._ring()

    def _ring(self) -> None:
        for stroke in range(3):
            QTimer.singleShot(600 * stroke, self, QApplication.beep)
        QApplication.alert(self.window())
        if self._break:
            bell, actions = phrase("break-bell", name=self._break.name), [("break-end", self.end_break)]
        else:
            bell, actions = phrase("clock-bell", phase=phrase(f"phase-{self.state.phase}")), []
        self.ui.notify(bell, tone="warn", actions=actions, key=FORGOTTEN)
