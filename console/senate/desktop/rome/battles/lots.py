"""The lots of a battle's damaged units. Each is saved first; the ceremony only shows what is already in the file."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from senate.desktop.console import Console
from senate.desktop.kit.icons import draw_icon
from senate.desktop.kit.layouts import ElidedLabel, clear, column, row
from senate.desktop.kit.theme import font
from senate.desktop.kit.ui import Ui, plain_label, set_role, show_text
from senate.kernel.lots import Lots
from senate.kernel.phrases import Phrase, by_ruling, phrase
from senate.kernel.rulebook import Decision
from senate.reports.stories.battles import SettledLot
from senate.rome.battle.lots import PERCENT, Lot, lot_taken_back
from senate.rome.state import Battle, Game

MS_PER_LOT, LONGEST_MS = 900, 2400
SPINS = 26
LARGE_COIN, SMALL_COIN = 54, 34


class Coin(QWidget):
    """Blank until its lot is drawn, then spins, and comes to rest on the number."""

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui, self._tone, self._figure, self._turn = ui, "faint", "?", 1.0

    def show_face(self, figure: str, tone: str, turn: float = 1.0) -> None:
        """`turn` narrows it, as when it is seen edge on. With no figure it shows a hand."""
        self._figure, self._tone, self._turn = figure, tone, turn
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, radius = self._ui.theme, self.height() / 2 - 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(max(self._turn, 0.08), 1)
            painter.setPen(QPen(theme.colour(self._tone), 2))
            painter.setBrush(theme.colour(self._tone, 45))
            painter.drawEllipse(QPointF(), radius, radius)
            painter.setPen(QPen(theme.colour(self._tone), 1.2, Qt.PenStyle.DotLine))
            painter.drawEllipse(QPointF(), radius - 3.5, radius - 3.5)
            face = QRectF(-radius, -radius, 2 * radius, 2 * radius)
            painter.setPen(theme.colour("ink"))
            painter.setFont(font(radius * 0.88, bold=True, serif=True))
            painter.drawText(face, Qt.AlignmentFlag.AlignCenter, self._figure)
            if not self._figure:
                inset = radius / 2
                draw_icon(painter, "hand-back-right", face.adjusted(inset, inset, -inset, -inset), theme.colour("ink"))


class LotRow(QWidget):
    def __init__(self, console: Console[Game], unit: str) -> None:
        super().__init__()
        self._ui, self.unit, self._entry = console.ui, unit, 0
        ui = console.ui
        self.coin, self.fate, self.note = Coin(ui), ElidedLabel("strong"), plain_label(role="muted", wrap=True)
        self.survives = ui.button("choice-survives", partial(console.run, Lot(unit, "survives")), role="chip")
        self.disbanded = ui.button("choice-disbanded", partial(console.run, Lot(unit, "disbanded")), role="chip")
        self.redraw = ui.button("battles-redraw", partial(console.run, Lot(unit, redraw=True)), role="chip")
        self._by_hand = ui.label("battles-by-hand", "muted")
        self._source = ui.tool("history", "battles-lot-entry", lambda: console.jump("entry", str(self._entry)))
        hand = row(self._by_hand, self.survives, self.disbanded, None, spacing=4)
        lines = column(None, row((self.fate, 1), self.redraw), self.note, hand, None, spacing=1)
        self.setLayout(row(self.coin, (lines, 1), self._source))
        console.keep_from_posts(self._source)

    def show_owed(self, earlier: Sequence[Phrase]) -> None:
        """`earlier` tells of a lot that the unit has had already."""
        words = self._ui.words
        self.coin.show_face("?", "faint")
        self._show(words("battles-lot-owed", unit=self.unit), "strong", " ".join(map(words.say, earlier)), owed=True)
        self.redraw.setVisible(bool(earlier))

    def show_spinning(self, progress: float) -> None:
        """The figures that flash by are a fixed sequence, and have nothing to do with the lot."""
        turns = SPINS * (1 - (1 - progress) ** 2)
        self.coin.show_face(str(int(turns) * 37 % PERCENT + 1), "gold", abs(1 - 2 * (turns / 4 % 1)))
        self._show(self._ui.words("battles-lot-falling", unit=self.unit), "strong")

    def show_settled(self, lot: SettledLot) -> None:
        tone, self._entry = "bad" if lot.disbanded else "good", lot.entry
        self.coin.show_face(str(lot.drawn.value) if lot.drawn else "", tone)
        self._show(self._ui.words("battles-lot-fate", unit=self.unit, disbanded=lot.disbanded), tone, settled=True)

    def _show(self, fate: str, role: str, note: str = "", *, owed: bool = False, settled: bool = False) -> None:
        self.fate.setText(fate)
        set_role(self.fate, role)
        show_text(self.note, note)
        for widget in (self._by_hand, self.survives, self.disbanded):
            widget.setVisible(owed)
        self.redraw.hide()
        self._source.setVisible(settled)


class LotsPanel(QWidget):
    revealed = Signal()

    def __init__(self, console: Console[Game]) -> None:
        super().__init__()
        self._console = console
        self.rows: dict[str, LotRow] = {}
        self._owed: tuple[str, ...] = ()
        self._settled: dict[str, SettledLot] = {}
        self._falling: list[str] = []
        self._ceremony = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._ceremony.valueChanged.connect(self._spin)
        self._ceremony.finished.connect(self.reveal)
        self._odds, self._list = plain_label(role="muted", wrap=True), column(spacing=2)
        self.draw = console.ui.button("battles-draw", self._draw_all, "dice-multiple-outline", "primary")
        self.setLayout(column(self._odds, row(self.draw, None), self._list, spacing=6))

    @property
    def in_ceremony(self) -> bool:
        return bool(self._falling)

    def show_lots(self, battle: Battle | None, settled: Sequence[SettledLot]) -> None:
        console, was_owed = self._console, self._owed
        self._owed, self._settled = battle.lots_owed if battle else (), {lot.unit: lot for lot in settled}
        units = [*self._settled, *self._owed]
        if set(units) != set(self.rows):
            clear(self._list)
            self.rows = {unit: LotRow(console, unit) for unit in units}
            for lot_row in self.rows.values():
                self._list.addWidget(lot_row)
        fresh = [lot.unit for lot in settled if lot.drawn and lot.unit in was_owed]
        self._falling = [unit for unit in self._falling if unit in self._settled] + fresh
        if fresh:
            self._ceremony.stop()
            self._ceremony.setDuration(min(MS_PER_LOT * len(self._falling), LONGEST_MS))
            self._ceremony.start()
        side = LARGE_COIN if self._owed or self._falling or battle is None else SMALL_COIN
        for unit, lot_row in self.rows.items():
            lot_row.coin.setFixedSize(side, side)
            if battle and unit in self._owed:
                lot_row.show_owed(self._objections(unit) or self._repeated(battle, unit))
            elif unit not in self._falling:
                lot_row.show_settled(self._settled[unit])
        self._spin(self._ceremony.currentValue())
        threshold = console.state.rulings.disband_percent
        self._odds.setText(console.ui.say(by_ruling("battles-odds", sides=PERCENT, threshold=threshold)))
        self._odds.setVisible(bool(self._owed or self._falling))
        self.draw.setVisible(bool(self._owed or self._falling))
        console.ui.enable(self.draw, bool(self._owed), "why-lots-drawn")

    def reveal(self) -> None:
        """Ends the ceremony, as a click on it does."""
        self._ceremony.stop()
        self._console.end_suspense()
        if self._falling:
            self._falling = []
            self.revealed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.reveal()

    def _draw_all(self) -> None:
        """A lot that takes an override comes last, so that it holds up no other and its refusal stays in sight."""
        self._console.keep_suspense(LONGEST_MS)
        for unit in sorted(self._owed, key=lambda unit: bool(self._objections(unit))):
            if not self._console.run(Lot(unit)):
                break

    def _objections(self, unit: str) -> list[Phrase]:
        quote = self._console.quote(Lot(unit))
        return [refusal.why for refusal in quote.refusals] if isinstance(quote, Decision) else []

    def _repeated(self, battle: Battle, unit: str) -> list[Phrase]:
        console = self._console
        earlier = lot_taken_back(console.state, battle, unit, Lots(seen=console.session.history.lots_seen))
        lots = earlier.drawn.lots if earlier and earlier.drawn else ()
        return [phrase("battles-lot-seen", value=lot.value, disbanded=lot.falls) for lot in lots]

    def _spin(self, progress: float) -> None:
        """All spin together, and come to rest one after another."""
        for place, unit in enumerate(self._falling, 1):
            rests_at = 0.8 * place / len(self._falling)
            if progress < rests_at:
                self.rows[unit].show_spinning(progress / rests_at)
            else:
                self.rows[unit].show_settled(self._settled[unit])
