"""Answers a USB scanner: a card opens its unit, and a badge names the till's payer. Other codes go nowhere."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from senate.desktop.console import Console
from senate.desktop.kit.ui import Tone
from senate.desktop.printing.burst import holds_card
from senate.desktop.printing.replay import type_into
from senate.desktop.printing.scan_keys import ScanKeys
from senate.kernel.phrases import BadInput
from senate.printing.badge_codes import is_badge, read_badge
from senate.printing.tokens import read_card
from senate.rome.state import Game
from senate.views.card_reading import TRIAL_CODE, CardStatus

NOTICE = "scan"
_TONES: dict[CardStatus, Tone] = {CardStatus.CURRENT: "good", CardStatus.OUTDATED: "warn", CardStatus.GONE: "warn"}


class Scanner(QObject):
    """Listens, in whichever of the program's windows has the keyboard, until the game is closed."""

    def __init__(self, console: Console[Game], window: QWidget) -> None:
        super().__init__(window)
        self._organisers, self._window = console, window
        self.tried_by: Callable[[str], object] | None = None
        """While the scanner is being tried, this gets every scan and the game gets none."""
        self._keys = ScanKeys(self)
        self._keys.scanned.connect(self._answer)
        self._keys.watch_all()
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._keys.watch)
        application.focusChanged.connect(self._keys.watch_all)
        console.closing.connect(self._stop)

    @property
    def _console(self) -> Console[Game]:
        """A post's, while a volunteer has the laptop."""
        return self._organisers.in_front

    def _stop(self) -> None:
        self._keys.blockSignals(True)
        self.deleteLater()

    def _answer(self, text: str) -> None:
        console = self._console
        if self.tried_by:
            self.tried_by(text)
            return
        if TRIAL_CODE in text:
            console.ui.notify("ready-scanner-whole", tone="good", key=NOTICE)
            return
        if not holds_card(text):
            self._turn_away(text)
            return
        if is_badge(text):
            self._take_payer(text)
            return
        reading = console.attempt(lambda: read_card(console.session, text))
        if reading is None:
            return
        if reading.unit in console.state.units:
            console.jump("legion" if console.state.is_legion(reading.unit) else "unit", reading.unit)
        reprint = [("printing-new-card", partial(self._reprint, reading.unit))]
        actions = reprint if reading.status is CardStatus.OUTDATED and not console.post else []
        console.ui.notify(reading.verdict, tone=_TONES.get(reading.status, "bad"), actions=actions, key=NOTICE)

    def _take_payer(self, badge: str) -> None:
        console = self._console
        try:
            senator = read_badge(console.session, badge)
        except BadInput as fault:
            console.ui.notify(*fault.phrases, tone="bad", key=NOTICE)
        else:
            console.ui.withdrawn.emit(NOTICE)
            console.jump("page", "desk")
            console.jump("payer", senator)

    def _turn_away(self, text: str) -> None:
        """The code is not shown, since it may be the staff link. A program that types for its user looks the same."""
        field = QApplication.focusWidget()

        def type_anyway() -> None:
            if field and isValid(field) and field.isVisible():
                field.setFocus()
                type_into(field, text)

        takes_text = field is not None and field.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        actions = [("printing-type-anyway", type_anyway)] if takes_text else []
        self._console.ui.notify("printing-not-a-card", tone="warn", actions=actions, key=NOTICE)

    def _reprint(self, unit: str) -> None:
        from senate.desktop.printing.dialog import show_handout
        from senate.printing.cards import cards
        from senate.printing.edition import Edition

        session, legion = self._console.session, unit in self._console.state.legions
        dialog = show_handout(
            self._window, lambda words: cards(Edition.of(session, words), legions=legion, units=(unit,)), self._console
        )
        self._console.closing.connect(dialog.close)
