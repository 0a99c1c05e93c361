"""The breaks that the header's clock offers. Each edit is saved as its field is left."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import clear, column, row
from senate.desktop.kit.pickers import NumberBox
from senate.kernel.names import Name
from senate.outside_undo import breaks
from senate.outside_undo.breaks import PlannedBreak
from senate.rome.state import Game

LONGEST_NAME = 40


class BreakPlan(View[Game]):
    topics = (breaks.PLAN_TOPIC,)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.rows: list[tuple[QLineEdit, NumberBox]] = []
        self._plan: list[PlannedBreak] = []
        self._list = column(spacing=4)
        self.add = self.ui.button("break-add", self._add, "plus")
        heading, note = self.ui.label("break-title", "heading"), self.ui.label("break-note", "muted", wrap=True)
        self.setLayout(column(heading, note, self._list, row(self.add, None)))

    def refresh(self) -> None:
        self._plan = list(breaks.planned_breaks(self.console.session))
        if len(self._plan) != len(self.rows):
            for field in (field for fields in self.rows for field in fields):
                field.blockSignals(True)
            clear(self._list)
            self.rows = [self._new_row(place) for place in range(len(self._plan))]
        for planned, (name, minutes) in zip(self._plan, self.rows, strict=True):
            if not name.isModified():
                name.setText(self.ui.say(planned.name))
            if not minutes.hasFocus():
                minutes.show_value(planned.minutes)

    def _new_row(self, place: int) -> tuple[QLineEdit, NumberBox]:
        name, minutes = self.ui.line_edit("break-name"), NumberBox(1, 600)
        name.setMaxLength(LONGEST_NAME)
        name.editingFinished.connect(lambda: self._keep(self._as_typed()))
        minutes.setKeyboardTracking(False)
        minutes.setFixedWidth(90)
        minutes.valueChanged.connect(lambda _: self._keep(self._as_typed()))
        remove = self.ui.tool("close", "break-remove", partial(self._remove, place))
        self._list.addLayout(row((name, 1), minutes, self.ui.label("break-minutes", "muted"), remove))
        return name, minutes

    def _as_typed(self) -> list[PlannedBreak]:
        """A name that is left as it was, or blank, keeps its translations."""
        plan = []
        for planned, (name, minutes) in zip(self._plan, self.rows, strict=True):
            typed = name.text().strip()
            minutes.blockSignals(True)
            minutes.interpretText()
            minutes.blockSignals(False)
            unchanged = typed in ("", self.ui.say(planned.name))
            plan.append(PlannedBreak(planned.name if unchanged else Name(typed), minutes.value()))
        return plan

    def _add(self) -> None:
        self._keep([*self._as_typed(), breaks.PLAIN_BREAK])
        if self.rows:
            self.rows[-1][0].setFocus()
            self.rows[-1][0].selectAll()

    def _remove(self, place: int) -> None:
        self._keep([planned for other, planned in enumerate(self._as_typed()) if other != place])

    def _keep(self, plan: list[PlannedBreak]) -> None:
        if plan != self._plan:
            self.console.change(lambda session: breaks.plan_breaks(session, plan))
        if plan == self._plan:
            for name, _ in self.rows:
                name.setModified(False)
            self.refresh()
