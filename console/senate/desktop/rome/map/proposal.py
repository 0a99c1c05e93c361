"""The computer's proposal for the barbarians' turn, which the organiser accepts, changes or drops."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from senate.desktop.console import Console
from senate.desktop.kit.layouts import clear, column, row, scrolling
from senate.desktop.kit.ui import caption, plain_label
from senate.desktop.kit.work import Worker
from senate.desktop.rome.map.marching import Preview
from senate.desktop.rome.map.proposal_rows import OrderRow, power_heading
from senate.kernel.phrases import Problem, phrase
from senate.players.barbarians import Plan, aims_of, suggest
from senate.players.outlook import Aim
from senate.players.review import review
from senate.players.table import Step
from senate.reports.rome.colours import faction_colours
from senate.rome.state import Game
from senate.rome.viewing import view_for
from senate.session import Session

Basis = tuple[Game, dict[str, Aim]]
"""All that a plan depends on. A payment at the till is no part of it."""


class ProposalPanel(QWidget):
    changed = Signal()
    """It has opened or closed, or has other arrows."""
    units_wanted = Signal(object)
    pointed_at = Signal(str)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__()
        self.console, self.ui = console, console.ui
        self.is_open = False
        self.rows: list[OrderRow] = []
        self.kept: list[Step] = []
        self.worker = Worker(self)
        self._plan: Plan | None = None
        self._basis: Basis | None = None
        self._followed: Game | None = None
        self._dropped: set[tuple[type, str]] = set()
        """By kind of order and unit, so that what was dropped stays so in a fresh plan."""
        self._list = column(spacing=4, margins=(12, 0, 6, 8))
        self.accept = self.ui.button("computer-thinking", self._accept, "check", "primary")
        close = self.ui.tool("close", "computer-close", self.put_away)
        heading = row(self.ui.label("computer-title", "heading"), None, close, margins=(12, 8, 6, 0))
        self.setLayout(
            column(heading, (scrolling(self._list, sideways=False), 1), row(self.accept, margins=10), spacing=0)
        )
        self.ui.live(self, self._fill)

    def propose(self) -> None:
        self.is_open, self._basis, self._followed = True, None, None
        self._dropped.clear()
        self.follow()

    def follow(self) -> None:
        """Thinks again if the game has overtaken the plan."""
        game = self.console.state
        if self.is_open and game is not self._followed:
            self._followed = game
            if (basis := _basis_of(game)) != self._basis:
                self._basis = basis
                self.worker.run(lambda _: suggest(game), self._show, self._give_up)
                self._show(None)

    def put_away(self) -> None:
        self.worker.cancel()
        self.is_open = False
        self._show(None)

    def arrows(self) -> list[tuple[tuple[str, ...], str]]:
        colours = faction_colours(self.console.state)
        return [(step.route, colours[step.faction]) for step in self.kept if len(step.route) > 1]

    def preview(self, province: str) -> Preview | None:
        """The reasons for all that is proposed there."""
        rows = [one for one in self.rows if one.step in self.kept and one.step.route[-1] == province]
        text = "\n\n".join(f"{one.title.text()}\n{one.reason.text()}" for one in rows)
        return (max((one.step.route for one in rows), key=len), text, True) if rows else None

    def _give_up(self, problem: Problem) -> None:
        self.put_away()
        self.ui.complain(problem)

    def _show(self, plan: Plan | None) -> None:
        self._plan = plan
        self._fill()

    def _fill(self) -> None:
        self.rows = [self._row(step) for step in self._plan.steps] if self._plan else []
        clear(self._list)
        if self._plan and self._basis:
            seen, aims = self._basis
            colours = faction_colours(seen)
            for faction in sorted(aims, key=self._plan.idle.__contains__):
                self._list.addWidget(power_heading(self.console, faction, aims[faction], colours[faction]))
                for one in (one for one in self.rows if one.step.faction == faction):
                    self._list.addWidget(one)
                if why := self._plan.idle.get(faction):
                    self._list.addWidget(plain_label(self.ui.say(why), "muted", wrap=True))
        self._list.addStretch(1)
        self._review()

    def _row(self, step: Step) -> OrderRow:
        one = OrderRow(self.console, step, partial(self.units_wanted.emit, step.units))
        one.kept.clicked.connect(lambda kept: self._keep(step, kept))
        one.pointed_at.connect(self.pointed_at)
        return one

    def _keep(self, step: Step, kept: bool) -> None:
        self._dropped = self._dropped - _marks(step) if kept else self._dropped | _marks(step)
        self._review()

    def _review(self) -> None:
        self.kept = []
        if self._plan and self._basis:
            dropped = [step for step in self._plan.steps if _marks(step) & self._dropped]
            self.kept, warnings = review(self._basis[0], self._plan.steps, dropped)
            for one, warning in zip(self.rows, warnings, strict=True):
                one.show_state(one.step not in dropped, one.step in (*self.kept, *dropped), warning)
        words = phrase("computer-accept", count=len(self.kept)) if self._plan else phrase("computer-thinking")
        self.accept.setText(caption(self.ui.say(words)))
        self.ui.enable(self.accept, bool(self.kept), "computer-none-ticked" if self._plan else "computer-thinking")
        self.changed.emit()

    def _accept(self) -> None:
        given = self.console.change(self._give_orders)
        if given:
            undo = partial(self.console.change, partial(self._undo_all, given))
            accepted = phrase("computer-accepted", count=len(given))
            self.ui.notify(accepted, tone="good", actions=[("computer-undo-all", undo)])
        elif given is not None:
            self.ui.notify("computer-overtaken", tone="warn")
            self.follow()

    def _give_orders(self, session: Session[Game]) -> list[int] | None:
        """The entries made: none of a stale plan. After a refusal, which is shown, the rest is planned afresh."""
        session.refresh()
        if _basis_of(session.state) != self._basis:
            return []
        made: list[int] = []
        if not all(self.console.run(step.order, lambda entry: made.append(entry.number)) for step in self.kept):
            return None
        self.put_away()
        return made

    def _undo_all(self, entries: list[int], session: Session[Game]) -> None:
        """It stops at anything else that has been entered since."""
        for number in reversed(entries):
            session.undo(self.ui.operator, target=number)


def _basis_of(game: Game) -> Basis:
    return view_for(game), aims_of(game)


def _marks(step: Step) -> set[tuple[type, str]]:
    return {(type(step.order), unit) for unit in step.units}
