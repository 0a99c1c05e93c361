"""Entering a battle's result: the winner, the checkers left, and which units are damaged."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from senate.desktop.console import Console
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.theme import font
from senate.desktop.kit.ui import Ui, describe, plain_label, set_role, tooltip
from senate.desktop.rome.battles.choices import Choices
from senate.kernel.names import Name
from senate.kernel.phrases import BadInput
from senate.kernel.rulebook import Decision
from senate.outside_undo.checkers.drafts import ResultDraft, draft_of, keep_draft
from senate.rome.battle.checkers import FULL_BOARD, armies
from senate.rome.battle.result import Result
from senate.rome.state import SIDES, Battle, Game, Side
from senate.session import Session
from senate.views.discretion import discretion_of

LABEL_WIDTH, LABEL_WIDTH_AT_A_POST = 84, 110


class CountStrip(QWidget):
    """The numbers from 0 up, to pick in one click, by the arrows, or by typing."""

    picked = Signal(int)

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui, self.most = ui, FULL_BOARD
        self.value: int | None = None
        self.setFixedHeight(26)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_count(self, value: int | None, most: int) -> None:
        self.value, self.most = value, most
        self.update()

    def position_of(self, number: int) -> QPointF:
        return self._box(number).center()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._ui.theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number in range(self.most + 1):
                chosen, box = number == self.value, self._box(number).adjusted(0.5, 0.5, -1.5, -0.5)
                painter.setPen(theme.colour("focus" if self.hasFocus() else "accent" if chosen else "line"))
                painter.setBrush(theme.colour("accent" if chosen else "field"))
                painter.drawRoundedRect(box, 5, 5)
                painter.setPen(theme.colour("on_accent" if chosen else "ink"))
                painter.setFont(font(bold=chosen))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(number))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pick(int(event.position().x() // self._box(0).width()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._pick(0 if self.value is None else self.value + (1 if event.key() == Qt.Key.Key_Right else -1))
        elif event.text().isdecimal():
            longer = 10 * (self.value or 0) + int(event.text())
            self._pick(longer if longer <= self.most else int(event.text()))
        else:
            super().keyPressEvent(event)

    def _pick(self, number: int) -> None:
        if 0 <= number <= self.most:
            self.picked.emit(number)

    def _box(self, number: int) -> QRectF:
        width = min(self.width() / (self.most + 1), 34)
        return QRectF(number * width, 0, width, self.height())


class ResultForm(QWidget):
    def __init__(self, console: Console[Game], battle: Battle) -> None:
        super().__init__()
        self._console, self._battle, ui = console, battle, console.ui
        self._unsaved: ResultDraft | None = None
        """Holds what was entered while the file can't be written."""
        self._damaged: tuple[str, ...] = ()
        self.winner, self.damaged = Choices(ui), Choices(ui, "chip")
        self.left = {side: CountStrip(ui) for side in SIDES}
        self.remarks = plain_label(role="muted", wrap=True)
        self.submit = ui.button("battles-enter-result", self._submit, "check", "primary")
        self.winner.picked.connect(lambda winner: self._change(winner=winner))
        self.damaged.picked.connect(self._toggle_damaged)
        label_width = LABEL_WIDTH_AT_A_POST if console.post else LABEL_WIDTH
        self._damaged_title = ui.label("field-damaged")
        parts = column(ui.label("battles-who-won", "strong"), self.winner, spacing=4)
        parts.addWidget(ui.label("battles-left", "strong"))
        for side in SIDES:
            self.left[side].picked.connect(partial(self._set_left, side))
            title = ui.label(f"side-{side}")
            title.setFixedWidth(label_width)
            parts.addLayout(row(title, (self.left[side], 1), spacing=2))
        self._damaged_title.setFixedWidth(label_width)
        parts.addLayout(row(self._damaged_title, (self.damaged, 1), spacing=2))
        self.setLayout(column(parts, row(self.submit, None), self.remarks, spacing=5))

    @property
    def draft(self) -> ResultDraft:
        return self._unsaved or draft_of(self._console.session, self._battle.key)

    def show_battle(self, battle: Battle) -> None:
        self._battle, ui, draft = battle, self._console.ui, self.draft
        both = armies(self._console.state, battle)
        self.winner.offer({winner: ui.words(f"choice-{winner}") for winner in (*SIDES, "draw")}, [draft.winner])
        for side, strip in self.left.items():
            strip.show_count(draft.left(side), both[side].pieces)
            describe(strip, ui.words(f"field-{side}_left"))
        quote = self._quote(draft)
        proposed = quote.order.damaged if isinstance(quote, Decision) and isinstance(quote.order, Result) else None
        self._damaged = draft.damaged if proposed is None else proposed
        hurt = [unit for army in both.values() if set(army.units) & set(self._damaged) for unit in army.units]
        self.damaged.offer({unit: unit for unit in hurt}, self._damaged)
        self.damaged.setToolTip(tooltip(ui.words("battles-damaged-hint")))
        self.damaged.setVisible(bool(hurt))
        self._damaged_title.setVisible(bool(hurt))
        if isinstance(quote, Decision):
            lines = [*(refusal.why for refusal in quote.refusals), *quote.remarks]
        else:
            lines = list(quote.phrases) if quote else []
        self.remarks.setText("\n".join(map(ui.say, discretion_of(self._console.session).lines(lines))))
        set_role(self.remarks, "muted" if isinstance(quote, Decision) and quote.ok else "bad")
        ui.enable(
            self.submit,
            isinstance(quote, Decision),
            Name(self.remarks.text()) if self.remarks.text() else "why-no-result",
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.submit.click()
        else:
            super().keyPressEvent(event)

    def _quote(self, draft: ResultDraft) -> Decision | BadInput | None:
        order = draft.order(self._battle.province)
        return self._console.quote(order) if order else None

    def _set_left(self, side: Side, count: int) -> None:
        self._change(**{f"{side}_left": count})

    def _change(self, **changes: Any) -> None:
        """The commanders' choice of damaged units stays for as long as it fits the losses."""
        draft = replace(self.draft, **changes)
        self._keep(draft if isinstance(self._quote(draft), Decision) else replace(draft, damaged=()))

    def _toggle_damaged(self, unit: str) -> None:
        """One more than is due takes the place of its side's earliest."""
        others = tuple(other for other in self._damaged if other != unit)
        draft = replace(self.draft, damaged=others if unit in self._damaged else (*others, unit))
        if unit not in self._damaged and isinstance(self._quote(draft), BadInput):
            swaps = (replace(draft, damaged=tuple(one for one in draft.damaged if one != out)) for out in others)
            draft = next((swap for swap in swaps if isinstance(self._quote(swap), Decision)), draft)
        self._keep(draft)

    def _keep(self, draft: ResultDraft) -> None:
        def save(session: Session[Game]) -> None:
            keep_draft(session, self._battle.key, draft)
            self._unsaved = None

        self._unsaved = draft
        self._console.change(save)
        if self._unsaved:
            self.show_battle(self._battle)

    def _submit(self) -> None:
        if order := self.draft.order(self._battle.province):
            self._console.run(order)
