"""The timer of whoever has the floor. The projector shows it too."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.matching import in_alphabetical_order
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.ui import plain_label, set_role
from senate.kernel.phrases import bad_input, phrase
from senate.outside_undo import floor
from senate.outside_undo.countdown import dial
from senate.rome.state import Game

LENGTHS = (30, 60, 90, 120, 180, 300, 600)
TICK_MS = 250


class Speaker(View[Game]):
    topics = (floor.TOPIC,)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.senator, self.length, self.left = Picker(typed=True), Picker(), plain_label(role="figure")
        self.senator.confirmed.connect(self._start)
        self.start = ui.tool("play", "speaker-start", self._start, "")
        self.stop = ui.tool("stop", "speaker-stop", lambda: console.change(floor.stop_speech), "")
        self._ticker = QTimer(self, interval=TICK_MS)
        self._ticker.timeout.connect(self._tick)
        self.setLayout(column(self.senator, row(self.length, self.start, self.stop, None, self.left), spacing=4))

    def refresh(self) -> None:
        words, last = self.ui.words, floor.current_floor(self.console.session).speech_seconds
        self.senator.set_hint(words("speaker-name"))
        names = {key: words.say(self.state.account_names[key]) for key in self.state.present}
        self.senator.set_options(in_alphabetical_order(names))
        if not self.length.value() and (speech := floor.current_speech(self.console.session)):
            self.senator.set_value(speech.speaker)
        self.length.set_options(
            {
                length: words("speaker-seconds", seconds=length)
                if length % 60
                else words("speaker-minutes", minutes=length // 60)
                for length in sorted({*LENGTHS, last})
            }
        )
        self.length.set_value(self.length.value() or last)
        self._tick()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._ticker.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._ticker.stop()

    def end_debate(self) -> None:
        """A timer that nobody stopped must not run on under the result and the next question."""
        if floor.current_speech(self.console.session):
            self.console.change(floor.stop_speech)

    def _tick(self) -> None:
        speech = floor.current_speech(self.console.session)
        left = speech.clock.remaining() if speech else 0
        self.left.setText(dial(left) if speech else "")
        set_role(self.left, "overdue" if left < 0 else "figure")
        self.ui.enable(self.stop, speech is not None, "why-nobody-speaks")

    def _start(self) -> None:
        """A speaker needs no name, but one that is typed must mean somebody."""
        if stray := self.senator.unrecognised():
            self.ui.complain(bad_input("form-unrecognised", field=phrase("field-senator"), word=stray))
        else:
            self.console.change(lambda session: floor.start_speech(session, self.length.value(), self.senator.value()))
