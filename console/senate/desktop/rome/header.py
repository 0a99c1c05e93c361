"""The cycle and its phases, the phase clock, and Next."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent

from senate.desktop.console import Console, View
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import ElidedLabel, column, row
from senate.desktop.kit.ui import describe, plain_label
from senate.desktop.rome.orders_menu import show_orders
from senate.desktop.rome.phase_clock import FORGOTTEN, PhaseClock
from senate.kernel.phrases import phrase
from senate.outside_undo import breaks, clock, countdown
from senate.reports.rome.attention import concerns
from senate.rome.cycle import Next, following_phase, phases
from senate.rome.state import Game

if TYPE_CHECKING:
    from senate.desktop.rome.projector.stage import Stage

FULL_WIDTH = 820
"""In less, the cycle moves under the phase and the clock's buttons lose their words."""
PHASE_WIDTH, CONTROLS_WIDTH = 185, 448


class Header(View[Game]):
    topics = (breaks.TOPIC,)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.cycle, self.phase = plain_label(role="title"), ElidedLabel("heading")
        self._ahead, self._below = ElidedLabel("muted"), ""
        self.clock = PhaseClock(console)
        self.next = self.ui.button("header-next", self.advance, "skip-next", "primary")
        self.hall_map = self.ui.tool("map-outline", "projector-show-map", self._switch_stage)
        self.hall_map.setCheckable(True)
        self.hall_map.hide()
        self._stage: Stage | None = None
        self.projector = self.ui.tool("projector", "header-projector", self.project)
        orders = self.ui.yielding_button(
            "header-orders", lambda: show_orders(console, self), "script-text-outline", "flat"
        )
        date = row(self.cycle, column(self.phase, self._ahead, spacing=0), spacing=14)
        self.setLayout(row(date, self.clock, self.next, None, orders, self.hall_map, self.projector, spacing=4))
        self.setMinimumWidth(CONTROLS_WIDTH)
        shortcut(self, "F5", self.advance)
        shortcut(self, "F11", self.project)

    def refresh(self) -> None:
        game, words = self.state, self.ui.words
        ahead = phrase(f"phase-{following_phase(game)}")
        self.cycle.setText(words("header-cycle", cycle=game.cycle))
        self.phase.setText(words(f"phase-{game.phase}"))
        self._below = words("header-ahead", number=phases(game).index(game.phase) + 1, phase=ahead)
        on_break = self.console.attempt(lambda: breaks.current_break(self.console.session))
        if on_break:
            left = countdown.dial(clock.current_clock(self.console.session).remaining())
            self._below = words("break-waiting", phase=self.phase.text(), left=left)
            self.phase.setText(words.say(on_break.name))
        self._word_date()
        describe(self.next, f"F5 · {words.say(ahead)}")
        self.ui.withdrawn.emit(FORGOTTEN)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_full = self.width() >= FULL_WIDTH
        self.cycle.setVisible(is_full)
        self.clock.set_terse(not is_full)
        # Fixed, so that Next stays under the pointer from phase to phase.
        for label in (self.phase, self._ahead):
            label.setFixedWidth(PHASE_WIDTH if is_full else min(self.width() - CONTROLS_WIDTH, 250))
        self._word_date()

    def advance(self) -> None:
        """Warns of what would be forgotten. An open battle is the rules' to refuse."""
        forgotten = [concern.text for concern in concerns(self.console.session, self.console.drafts) if concern.due]
        if forgotten and not self.state.battles:
            actions = [("header-next-anyway", self._end_phase)]
            self.ui.notify("header-forgotten", *forgotten, tone="warn", actions=actions, key=FORGOTTEN)
        else:
            self._end_phase()

    def _word_date(self) -> None:
        cycle = self.cycle.text() if self.cycle.isHidden() else ""
        self._ahead.setText(" · ".join(filter(None, (cycle, self._below))))

    def _end_phase(self) -> None:
        running = clock.current_clock(self.console.session).running
        self.console.run(Next(), (lambda _: self.clock.set_running(True)) if running else None)

    def project(self, *, may_cover_console: bool = True) -> None:
        # Few launches need the projector.
        from senate.desktop.rome.projector.window import toggle_projector

        if projector := toggle_projector(self.console, self.window(), may_cover_console=may_cover_console):
            self._follow_stage(projector.display.stage)
            projector.display.stage.changed.connect(self._show_stage)
            projector.display.closed.connect(lambda: self._follow_stage(None))

    def _follow_stage(self, stage: "Stage | None") -> None:
        self._stage = stage
        self._show_stage()

    def _show_stage(self) -> None:
        """The way to the map is offered only while the hall sees the Senate."""
        stage = self._stage
        self.hall_map.setVisible(stage is not None and stage.in_session)
        self.hall_map.setChecked(stage is not None and not stage.shows_senate)
        tip = "projector-show-senate" if self.hall_map.isChecked() else "projector-show-map"
        describe(self.hall_map, self.ui.words(tip))

    def _switch_stage(self) -> None:
        if self._stage:
            self._stage.switch()
