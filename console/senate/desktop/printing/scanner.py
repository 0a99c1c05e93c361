"""Answers a USB scanner: opens the card's unit, and says whether the card is still good."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from senate.desktop.console import Console
from senate.desktop.kit.ui import Tone
from senate.desktop.printing.scan_keys import ScanKeys
from senate.reports.handouts.tokens import CardStatus, read_card
from senate.rome.state import Game

NOTICE = "scan"
_TONES: dict[CardStatus, Tone] = {CardStatus.CURRENT: "good", CardStatus.OUTDATED: "warn", CardStatus.GONE: "warn"}


class Scanner(QObject):
    def __init__(self, console: Console[Game], window: QWidget) -> None:
        super().__init__(window)
        self._console, self._window = console, window
        self._keys = ScanKeys(self)
        self._keys.scanned.connect(self._answer)
        self._keys.watch(window.windowHandle())
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._keys.watch)
        console.closing.connect(self._stop)

    def _stop(self) -> None:
        self._keys.blockSignals(True)
        self.deleteLater()

    def _answer(self, text: str) -> None:
        console = self._console
        reading = console.attempt(lambda: read_card(console.session, text))
        if reading is None:
            return
        if reading.unit in console.state.units:
            console.jump("legion" if console.state.is_legion(reading.unit) else "unit", reading.unit)
        reprint = [("printing-new-card", partial(self._reprint, reading.unit))]
        actions = reprint if reading.status is CardStatus.OUTDATED else []
        console.ui.notify(reading.verdict, tone=_TONES.get(reading.status, "bad"), actions=actions, key=NOTICE)

    def _reprint(self, unit: str) -> None:
        from senate.desktop.printing.dialog import show_handout
        from senate.reports.handouts.cards import cards
        from senate.reports.handouts.handout import Edition

        session, legion = self._console.session, unit in self._console.state.legions
        dialog = show_handout(
            self._window, lambda words: cards(Edition.of(session, words), legions=legion, units=(unit,)), session
        )
        self._console.closing.connect(dialog.close)


def install(console: Console[Game], window: QWidget) -> Scanner:
    """Listens, in whichever of the program's windows has the keyboard, until the game is closed."""
    return Scanner(console, window)
