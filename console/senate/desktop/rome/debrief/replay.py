"""The map, played back change by change."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSlider

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import ElidedLabel, column, row
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.ui import describe, plain_label
from senate.desktop.kit.wheel import ignore_wheel
from senate.desktop.rome.map.legend import Legend
from senate.desktop.rome.map.picture import RomeMap
from senate.kernel.history import Moment
from senate.reports.logbook import date_of
from senate.reports.stories.debrief import caption, scenes
from senate.rome.state import Game

MS_PER_SCENE = {"slow": 2000, "usual": 800, "fast": 150}


class Replay(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self._scenes: list[Moment[Game]] = []
        self.map, self.legend = RomeMap(ui), Legend(ui)
        self.date, self.caption = plain_label(role="heading"), ElidedLabel()
        self.slider, self.pace = QSlider(Qt.Orientation.Horizontal), Picker()
        ignore_wheel(self.slider)
        self.play = ui.tool("play", "debrief-play", self.toggle, "")
        self.back = ui.tool("step-backward", "debrief-back", lambda: self._step(-1))
        self.forward = ui.tool("step-forward", "debrief-forward", lambda: self._step(1))
        self._player = QTimer(self)
        self._player.timeout.connect(lambda: self._step(1))
        self.slider.valueChanged.connect(self._show_scene)
        self.pace.changed.connect(self._set_pace)
        controls = row(self.back, self.play, self.forward, (self.slider, 1), self.pace, spacing=6)
        heading = row(self.date, (self.caption, 1), spacing=14)
        self.setLayout(column(heading, (self.map, 1), self.legend, controls, margins=(0, 8, 0, 0), spacing=6))

    @property
    def playing(self) -> bool:
        return self._player.isActive()

    def refresh(self) -> None:
        self._scenes = scenes(self.console.session.history)
        self.pace.set_options({pace: self.ui.words(f"debrief-pace-{pace}") for pace in MS_PER_SCENE})
        self.pace.set_value(self.pace.value() or "usual")
        describe(self.slider, self.ui.words("debrief-replay"))
        self.slider.setMaximum(len(self._scenes) - 1)
        self.ui.enable(self.play, len(self._scenes) > 1, "why-nothing-to-replay")
        self._show_scene()

    def toggle(self) -> None:
        if not self.playing and self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)
        self._set_playing(not self.playing)

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_playing(False)
        super().hideEvent(event)

    def _set_playing(self, playing: bool) -> None:
        self._player.start() if playing else self._player.stop()
        self.play.setIcon(self.ui.icon("pause" if playing else "play"))

    def _set_pace(self) -> None:
        self._player.setInterval(MS_PER_SCENE[self.pace.value() or "usual"])

    def _step(self, by: int) -> None:
        self.slider.setValue(self.slider.value() + by)

    def _show_scene(self) -> None:
        history, scene = self.console.session.history, self._scenes[self.slider.value()]
        game = history.state_of(scene)
        moved = [unit for fact in (scene.act.facts if scene.act else ()) for unit in getattr(fact, "units", ())]
        self.map.show_game(game, selected=moved)
        self.legend.set_entries(self.map.overlay.legend)
        self.date.setText(self.ui.say(date_of(game).title))
        self.caption.setText(" ".join(map(self.ui.say, caption(history, scene))))
        self._set_playing(self.playing and scene is not self._scenes[-1])
