"""New game: five steps in any order. Every one has a sound default, so the game can start from any of them."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRect, QTimer, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QStackedWidget, QWidget

from senate.desktop.kit.buttons import one_of
from senate.desktop.kit.layouts import column, framed, row
from senate.desktop.kit.personal import StyleSwitches
from senate.desktop.kit.ui import Ui
from senate.desktop.kit.work import WorkBar, Worker
from senate.desktop.setup.cards import NARROW
from senate.desktop.setup.draft import RESTORE_NOTICE, Setup, name_of
from senate.desktop.setup.editing import Editing
from senate.desktop.setup.finish_step import FinishStep
from senate.desktop.setup.map_step import MapStep
from senate.desktop.setup.rules_steps import PricesStep, RulingsStep
from senate.desktop.setup.senate_step import SenateStep
from senate.desktop.sheets.panel import SheetImportPanel
from senate.kernel.names import Name
from senate.kernel.phrases import BadInput, Problem, phrase
from senate.rome.state import Game
from senate.scenario import starting
from senate.scenario.files import FORUM_MAP, Scenario, load_document, load_scenario, read_scenario, save_scenario
from senate.scenario.findings import Severity
from senate.scenario.sample import in_language
from senate.session import Session

_ICONS = {
    "map": "map-outline",
    "senate": "bank-outline",
    "prices": "cash-multiple",
    "rulings": "scale-balance",
    "finish": "content-save-outline",
}
_ROME_ONLY = ("senate", "prices")


class NewGamePanel(QWidget):
    created = Signal(object)
    """With the path of the new game, which is closed."""
    cancelled = Signal()
    manual_wanted = Signal()

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.setup = setup = Setup(self, ui.words)
        self.work, self.editing = Worker(self), Editing(ui, setup)
        self.sheets = SheetImportPanel(ui, lambda: setup.state, offers_new_map=True)
        self.map, self.senate, self.prices = MapStep(ui, setup), SenateStep(ui, setup), PricesStep(ui, setup)
        self.rulings, self.finish = RulingsStep(ui, setup), FinishStep(ui, setup)
        self._steps = dict(zip(_ICONS, (self.map, self.senate, self.prices, self.rulings, self.finish), strict=True))
        self._tabs = {
            key: ui.button(f"setup-step-{key}", partial(self.show_step, key), _ICONS[key], "flat") for key in _ICONS
        }
        self._next = ui.button("setup-next", self._advance, "arrow-right")
        self.start = ui.button("setup-start", self._create, "play", "primary")
        self._status = ui.button(Name(""), lambda: self.show_step("map"), "alert-outline", "urgent")
        self._pages, self._screens = QStackedWidget(), QStackedLayout(self)
        self._step = "map"
        self._lay_out()
        self._connect()
        ui.live(self, self._refresh)
        self.show_step("map")
        QTimer.singleShot(0, self, self._offer_unfinished)

    def show_step(self, key: str) -> None:
        self._step = key
        self._screens.setCurrentIndex(0)
        self._pages.setCurrentWidget(self._steps[key])
        self._tabs[key].setChecked(True)
        self._ui.enable(self._next, key != "finish", "why-last-step")

    def load(self, name_or_path: str | Path, game: str | None = None) -> None:
        """Without a `game` the file says which, except that a forum map serves the forum game already chosen."""
        forum_game = None if self.setup.is_rome else self.setup.game

        def read(_: object) -> Scenario:
            document = load_document(name_or_path)
            return read_scenario(document, game or (forum_game if document.get("game") == FORUM_MAP else None))

        def take(loaded: Scenario) -> None:
            self._replace(loaded.game, in_language(loaded.state, self._ui.words), own_work=False)

        self.work.run(read, take, self._ui.complain)

    def room_for_notices(self) -> QRect:
        """Above the buttons that lead on."""
        footer = self.sheets.footer if self.sheets.isVisible() else self._footer
        return self.rect().adjusted(0, 0, 0, -footer.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._title.setVisible(self.width() >= NARROW)

    def hideEvent(self, event: QHideEvent) -> None:
        self.setup.save()

    def _lay_out(self) -> None:
        ui = self._ui
        one_of(self, self._tabs.values())
        for key, tab in self._tabs.items():
            tab.setMinimumHeight(34)
            self._pages.addWidget(self._steps[key])
        self._title = ui.label("setup-title", "title")
        self._title.setContentsMargins(0, 0, 20, 0)
        margins = (16, 8, 16, 8)
        manual = ui.tool("help-circle-outline", "manual-open", self.manual_wanted.emit)
        top = framed(row(self._title, *self._tabs.values(), None, manual, StyleSwitches(ui), margins=margins), "bar")
        back = ui.button("setup-back", self.cancelled.emit, "arrow-left")
        bar = WorkBar(self.work, ui.button("setup-stop", self.work.cancel, "stop-circle-outline"))
        bottom = row(back, (bar, 3), None, self._status, self._next, self.start, margins=margins)
        self._footer = framed(bottom, "footer")
        steps = framed(column(top, (column(self._pages, margins=(16, 12, 16, 12)), 1), self._footer, spacing=0))
        for screen in (steps, self.sheets, self.editing):
            self._screens.addWidget(screen)

    def _connect(self) -> None:
        self.setup.changed.connect(self._refresh)
        self.setup.changed.connect(lambda: self._ui.withdrawn.emit(RESTORE_NOTICE))
        self.map.scenario_wanted.connect(self.load)
        self.map.drawing_wanted.connect(self.editing.draw_anew)
        self.map.rulings_wanted.connect(lambda: self.show_step("rulings"))
        self.map.editor_wanted.connect(self.editing.edit)
        for step in (self.map, self.senate):
            step.sheets_wanted.connect(self._show_sheets)
        self.finish.scenario_wanted.connect(self.save_scenario)
        self.sheets.imported.connect(self._take_import)
        self.sheets.cancelled.connect(lambda: self.show_step(self._step))
        self.editing.opened.connect(lambda: self._screens.setCurrentWidget(self.editing))
        self.editing.closed.connect(lambda: self.show_step("map"))
        self.editing.finished.connect(self._take_drawing)

    def _refresh(self) -> None:
        for key in _ROME_ONLY:
            self._tabs[key].setVisible(self.setup.is_rome)
        if self._step in _ROME_ONLY and not self.setup.is_rome:
            self.show_step("map")
        errors = sum(finding.severity is Severity.ERROR for finding in self.setup.findings)
        count = errors or len(self.setup.findings)
        self._status.setText(self._ui.words("setup-errors" if errors else "setup-warnings", count=count))
        self._status.setVisible(bool(count))

    def _advance(self) -> None:
        steps = [key for key in _ICONS if self.setup.is_rome or key not in _ROME_ONLY]
        self.show_step(steps[steps.index(self._step) + 1])

    def _show_sheets(self) -> None:
        """The sample's map is there to be replaced; the organiser's own is more likely being filled in."""
        self.sheets.new_map.setChecked(self.setup.state.atlas == load_scenario().state.atlas)
        self._screens.setCurrentWidget(self.sheets)
        self.sheets.setFocus()

    def _take_import(self, game: Game) -> None:
        laid_out = not game.atlas.picture and self.sheets.new_map.isChecked() and game.atlas != self.setup.state.atlas
        self._replace("rome", game, own_work=True)
        self.show_step(self._step)
        if laid_out:
            self._ui.notify("setup-laid-out", actions=[("setup-edit-map", self.editing.edit)], key="setup-laid-out")

    def _take_drawing(self, game: str, state: Any) -> None:
        state, added = starting.made_playable(state) if isinstance(state, Game) else (state, [])
        self._replace(game, state, own_work=True)
        if added:
            self._ui.notify(*added)

    def _replace(self, game: str, state: Any, own_work: bool) -> None:
        setup = self.setup
        restore = partial(setup.start_from, setup.game, setup.state, own_work=True)
        worth_keeping = setup.own_work and state != setup.state
        setup.start_from(game, state, own_work=own_work)
        if worth_keeping:
            self._ui.notify("setup-replaced", actions=[("setup-restore", restore)], key=RESTORE_NOTICE)

    def _offer_unfinished(self) -> None:
        self.editing.offer_draft()
        if draft := self.setup.unfinished():
            resume = ("setup-resume", partial(self._replace, *draft, own_work=True))
            offer = phrase("setup-unfinished", name=name_of(draft[1]))
            self._ui.notify(offer, actions=[resume], key="setup-unfinished")

    def _opening(self) -> Any:
        """Raises `BadInput`, having turned to the step that can mend it."""
        if self.rulings.problem:
            self.show_step("rulings")
            raise self.rulings.problem
        if errors := [finding.phrase for finding in self.setup.findings if finding.severity is Severity.ERROR]:
            self.show_step("map")
            raise BadInput(*errors)
        return starting.ready(self.setup.state, self.finish.title)

    def save_scenario(self, path: Path) -> None:
        with self._ui.complaining():
            save_scenario(path, self.setup.game, self._opening())
            self._ui.notify(phrase("sheets-saved", path=str(path)), tone="good")

    def _create(self) -> None:
        if self.work.busy:
            self._ui.notify("setup-still-loading", key="problem")
            return
        path = self.finish.path()
        try:
            Session.create(path, self.setup.game, self._opening()).close()
        except Problem as problem:
            if not isinstance(problem, BadInput):
                self.show_step("finish")
            self._ui.complain(problem)
            return
        self.setup.finish()
        self.created.emit(path)
