"""One battle, led through its stages."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from senate.desktop.console import Console, View
from senate.desktop.kit.focus import holds_focus
from senate.desktop.kit.layouts import ElidedLabel, column, framed, row, scrolling
from senate.desktop.kit.ui import Ui, plain_label
from senate.desktop.rome.battles.forces import Forces
from senate.desktop.rome.battles.judging import JudgingWindow
from senate.desktop.rome.battles.lots import LotsPanel
from senate.desktop.rome.battles.result import ResultForm
from senate.desktop.rome.battles.retreat import RetreatPanel
from senate.outside_undo.checkers import drafts
from senate.reports.stories.battles import chronicle
from senate.rome.battle.checkers import Begin, SetCheckers, pieces
from senate.rome.battle.stage import Stage, stage_of
from senate.rome.state import Battle, Game

NARROWEST, NARROWEST_AT_A_POST, WIDEST = 408, 500, 640
STEPS = {Stage.WITHDRAWAL: 1, Stage.MUSTER: 1, Stage.BOARD: 2, Stage.LOTS: 3, Stage.RETREAT: 4}


class BattleCard(View[Game]):
    topics = (drafts.TOPIC,)
    board_wanted = Signal()
    dismissed = Signal()

    def __init__(self, console: Console[Game], battle: Battle) -> None:
        super().__init__(console)
        ui, self.province, self.key = self.ui, battle.province, battle.key
        self.title, self.stage, self._trail = ElidedLabel("title"), plain_label(role="muted"), Trail(ui)
        self.by_hand = ui.tool("pencil-outline", "order-set_checkers", self._set_counts)
        self.sheet = ui.tool("printer-outline", "battles-sheet", self._print)
        locate = ui.tool("map-marker-outline", "battles-locate", lambda: console.jump("province", self.province))
        self.forces = Forces(console)
        self.begin = ui.button("battles-begin", lambda: console.run(Begin(self.province)), "flag-outline")
        self.on_screen = ui.button("battles-on-screen", self.board_wanted.emit, "checkerboard")
        self.judge = ui.tool("scale-balance", "judging-open", self._judge, "")
        self.judging: JudgingWindow | None = None
        self.result, self.lots, self.retreat = ResultForm(console, battle), LotsPanel(console), RetreatPanel(console)
        self.verdict, self.ending = plain_label(role="strong", wrap=True), plain_label(wrap=True)
        self.dismiss = ui.button("battles-dismiss", self.dismissed.emit, "check")
        self.lots.revealed.connect(self.invalidate)
        self._body = column(
            *(
                self.forces,
                self.verdict,
                self.lots,
                (self.retreat, 100),
                row(self.begin, self.on_screen, self.judge, None),
            ),
            *(self.result, self.ending, row(self.dismiss, None), None),
            margins=(12, 0, 12, 10),
        )
        body = scrolling(self._body, sideways=False)
        heading = row((self.title, 1), self.stage, 4, self.by_hand, self.sheet, locate, spacing=0)
        top = column(heading, self._trail, spacing=3, margins=(12, 6, 12, 0))
        self.setLayout(column(framed(column(top, (body, 1)), "card")))
        console.keep_from_posts(self.by_hand, locate)
        self.setMinimumWidth(NARROWEST_AT_A_POST if console.post else NARROWEST)
        self.setMaximumWidth(WIDEST)

    @property
    def battle(self) -> Battle | None:
        """`None` once it is over."""
        battle = self.state.battles.get(self.province)
        return battle if battle and battle.key == self.key else None

    def refresh(self) -> None:
        if self.province not in self.state.provinces:
            return
        battle, ui = self.battle, self.ui
        told = chronicle(self.console.session.history, self.province, self.key)
        self.lots.show_lots(battle, told.lots)
        # What follows from a lot would give it away before its ceremony ends.
        stage = Stage.LOTS if self.lots.in_ceremony else stage_of(self.state, battle) if battle else None
        undecided = stage in (Stage.WITHDRAWAL, Stage.MUSTER, Stage.BOARD)
        playable, leaving = stage in (Stage.MUSTER, Stage.BOARD), stage in (Stage.WITHDRAWAL, Stage.RETREAT)
        self.title.setText(self.console.name("province", self.province))
        self.stage.setText(ui.words(f"stage-{stage}" if stage else "battles-over"))
        self._trail.set_step(STEPS[stage] if stage else max(STEPS.values()))
        self.verdict.setText(" ".join(map(ui.say, told.result)))
        self.ending.setText("\n".join(map(ui.say, told.aftermath)))
        if battle and undecided:
            self.forces.show_battle(battle, with_board=playable)
        if battle and playable:
            self.result.show_battle(battle)
        if battle and leaving:
            self.retreat.show_battle(battle)
        shown = {
            self.forces: undecided,
            self.by_hand: undecided,
            self.sheet: undecided,
            self.begin: stage in (Stage.WITHDRAWAL, Stage.MUSTER),
            self.on_screen: playable,
            self.judge: playable,
            self.result: playable,
            self.verdict: not undecided,
            self.lots: stage is Stage.LOTS or bool(told.lots),
            self.retreat: leaving,
            self.ending: stage is None,
            self.dismiss: stage is None,
        }
        had_focus = holds_focus(self)
        for widget in sorted(shown, key=shown.__getitem__):
            widget.setVisible(shown[widget])
        # Qt would pass it on to a reminder, far from the next step of the battle.
        if had_focus and not holds_focus(self):
            self.setFocus()
        # Buttons are made as they are needed, so Qt's own order for Tab, that of their making, would be a jumble.
        for one, following in pairwise(_focusable(self.layout())):
            self.setTabOrder(one, following)

    def _set_counts(self) -> None:
        if battle := self.battle:
            attacker, defender = pieces(self.state, battle)
            values = {"province": self.province, "attacker_pieces": attacker, "defender_pieces": defender}
            self.console.open_form(SetCheckers, **values)

    def _judge(self) -> None:
        if battle := self.battle:
            self.judging = self.judging or JudgingWindow(self.console, battle, self)
            self.judging.present()

    def _print(self) -> None:
        from senate.desktop.printing.dialog import show_handout
        from senate.printing.pack import battle_sheet

        session, province = self.console.session, self.province
        # The preview outlasts the card.
        show_handout(self.parentWidget() or self, lambda words: battle_sheet(session, province, words), self.console)


def _focusable(layout: QLayout | None) -> Iterator[QWidget]:
    """In the order of the layout."""
    for item in filter(None, map(layout.itemAt, range(layout.count()))) if layout else ():
        widget = item.widget()
        if widget and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
        inner = widget.widget() if isinstance(widget, QScrollArea) else widget
        yield from _focusable(inner.layout() if inner else item.layout())


class Trail(QWidget):
    """A bar in as many parts as a battle has steps, filled as far as it has come."""

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui, self._step = ui, 0
        self.setFixedHeight(4)

    def set_step(self, step: int) -> None:
        self._step = step
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        steps, gap = max(STEPS.values()), 4
        width = (self.width() + gap) / steps
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for step in range(steps):
                painter.setBrush(self._ui.theme.colour("accent" if step < self._step else "line"))
                painter.drawRoundedRect(QRectF(step * width, 0, width - gap, self.height()), 2, 2)
