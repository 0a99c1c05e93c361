"""The cycle and its phases, the phase clock, and Next."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel

from senate.desktop.console import Console, View
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import ElidedLabel, column, row
from senate.desktop.kit.ui import describe, plain_label, set_role
from senate.desktop.rome.orders_menu import show_orders
from senate.kernel.phrases import phrase
from senate.outside_undo import clock, countdown
from senate.reports.rome.attention import concerns
from senate.rome.cycle import Next, following_phase, phases
from senate.rome.state import Game

TICK_MS = 250
FORGOTTEN = "forgotten"


class PhaseClock(View[Game]):
    topics = (clock.TOPIC, clock.LENGTHS_TOPIC)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.dial: QLabel = plain_label(role="figure")
        self.dial.setMinimumWidth(72)
        self.run = self.ui.tool("", "clock-run", self.toggle)
        self.more = self.ui.button("clock-add", lambda: self._add(60), role="flat")
        self.less = self.ui.button("clock-take", lambda: self._add(-60), role="flat")
        self.setLayout(row(self.run, self.dial, self.less, self.more, spacing=0))
        self._clock = countdown.Clock(0)
        self._had_time = False
        self._ticker = QTimer(self, interval=TICK_MS)
        self._ticker.timeout.connect(self._tick)
        self._ticker.start()
        shortcut(self, "F6", self.toggle)

    def refresh(self) -> None:
        self._clock = self.console.attempt(lambda: clock.current_clock(self.console.session)) or self._clock
        self.run.setIcon(self.ui.icon("pause" if self._clock.running else "play"))
        self._had_time = self._clock.remaining() > 0
        self._tick()

    def toggle(self) -> None:
        self.set_running(not self._clock.running)

    def set_running(self, running: bool) -> None:
        self.console.change(lambda session: clock.set_running(session, running))

    def _add(self, seconds: int) -> None:
        self.console.change(lambda session: clock.add_time(session, seconds))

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
        self.ui.notify(phrase("clock-bell", phase=phrase(f"phase-{self.state.phase}")), tone="warn", key=FORGOTTEN)


class Header(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.cycle, self.phase = plain_label(role="title"), plain_label(role="heading")
        self._ahead = ElidedLabel("muted")
        # Fixed, so that Next stays under the pointer from phase to phase.
        for label in (self.phase, self._ahead):
            label.setFixedWidth(185)
        self.clock = PhaseClock(console)
        self.next = self.ui.button("header-next", self.advance, "skip-next", "primary")
        self.projector = self.ui.tool("projector", "header-projector", self._project)
        orders = self.ui.button("header-orders", lambda: show_orders(console, self), "script-text-outline", "flat")
        orders.setMinimumWidth(34)
        date = row(self.cycle, column(self.phase, self._ahead, spacing=0), spacing=14)
        self.setLayout(row(date, 6, self.clock, self.next, None, orders, self.projector))
        shortcut(self, "F5", self.advance)
        shortcut(self, "F11", self._project)

    def refresh(self) -> None:
        game, words = self.state, self.ui.words
        ahead = phrase(f"phase-{following_phase(game)}")
        self.cycle.setText(words("header-cycle", cycle=game.cycle))
        self.phase.setText(words(f"phase-{game.phase}"))
        self._ahead.setText(words("header-ahead", number=phases(game).index(game.phase) + 1, phase=ahead))
        describe(self.next, f"F5 · {words.say(ahead)}")
        self.ui.withdrawn.emit(FORGOTTEN)

    def advance(self) -> None:
        """Warns of what would be forgotten. An open battle is the rules' to refuse."""
        forgotten = [concern.text for concern in concerns(self.console.session, self.console.drafts) if concern.due]
        if forgotten and not self.state.battles:
            actions = [("header-next-anyway", self._end_phase)]
            self.ui.notify("header-forgotten", *forgotten, tone="warn", actions=actions, key=FORGOTTEN)
        else:
            self._end_phase()

    def _end_phase(self) -> None:
        running = clock.current_clock(self.console.session).running
        self.console.run(Next(), (lambda _: self.clock.set_running(True)) if running else None)

    def _project(self) -> None:
        # Few launches need the projector.
        from senate.desktop.rome.projector.window import toggle_projector

        toggle_projector(self.console, self.window())
