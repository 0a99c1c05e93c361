"""The print screen."""

from collections.abc import Callable
from functools import cached_property, partial

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from senate.desktop.console import Console, View
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import card, column, row, scrolling
from senate.desktop.printing.acta_editor import ActaEditor
from senate.desktop.printing.choices import RunOptions, SettingsForm
from senate.desktop.printing.listing import LESSONS, PACK, TRIAL, HandoutList
from senate.desktop.printing.pane import HandoutPane
from senate.desktop.printing.runner import PrintRun
from senate.handouts.checklist import CHECKLIST
from senate.handouts.handout import Handout, nothing
from senate.handouts.notices import trial_page
from senate.handouts.prices import PRICES
from senate.handouts.receipts import SLIPS
from senate.handouts.snapshot import PublicSnapshot
from senate.kernel.phrases import Phrase, Problem
from senate.language import Words, words_for
from senate.outside_undo import floor
from senate.outside_undo.acta_edits import EDITS
from senate.outside_undo.card_records import CARDS, changed_cards
from senate.outside_undo.print_settings import (
    ADDRESS,
    SETTINGS,
    Kind,
    PrintSettings,
    print_settings,
    save_print_settings,
)
from senate.printing.edition import Edition
from senate.printing.pack import cycle_pack, make
from senate.reports.rome import debts
from senate.rome.orders import Post
from senate.rome.state import Game
from senate.session import Session

SETTLE_MS = 120

Lessons = Callable[[Session[Game], list[Post], Words], Callable[[], Handout]]
"""Makes the posts' pages. It is handed in, since the posts themselves print through this package."""


class PrintPage(View[Game]):
    topics = (SETTINGS, ADDRESS, CARDS, PRICES, CHECKLIST, SLIPS, EDITS, floor.TOPIC, *debts.TOPICS)

    def __init__(self, console: Console[Game], lessons: Lessons) -> None:
        super().__init__(console)
        self._lessons = lessons
        ui = self.ui
        self._stored: PrintSettings | None = None
        self._shown = ""
        self._pictured: tuple[object, Callable[[], Handout]] | None = None
        self.handouts, self.options = HandoutList(ui), RunOptions(ui)
        self.pane = HandoutPane(ui, console)
        self.runner = self.pane.runner
        self.settings_form = SettingsForm(ui, self.runner.printers)
        self._pack_button = ui.button("printing-print-pack", self._print_pack, "printer", "primary")
        self._pack_button.setMinimumHeight(42)
        self._again = ui.button("printing-again", self.runner.print_again, "repeat", "flat")
        self._settle = QTimer(self, singleShot=True, interval=SETTLE_MS)

        settings = card(ui.label("printing-settings", "heading"), self.settings_form)
        self._edit_acta = ui.button("acta-edit", lambda: self.acta_editor.present(), "pencil-outline")
        self._options_card = card(self.options, self._edit_acta)
        side = scrolling(column(self._pack_button, self._again, self._options_card, settings, None))
        self.handouts.setMaximumWidth(310)
        side.setFixedWidth(290)
        self.setLayout(row((self.handouts, 3), (self.pane, 2), side, spacing=10, margins=12))

        self.handouts.currentItemChanged.connect(lambda *_: self.invalidate())
        self.options.changed.connect(self.invalidate)
        for signal in (self.handouts.pack_changed, self.settings_form.changed, self.runner.printers.activated):
            signal.connect(lambda *_: self._store())
        self._settle.timeout.connect(self._present)
        self.runner.noticed.connect(ui.noticed)
        self.runner.busy_changed.connect(self._enable)
        console.closing.connect(self._settle.stop)
        shortcut(self, "Ctrl+P", self._print_chosen)
        self._enable()

    @cached_property
    def acta_editor(self) -> ActaEditor:
        def snapshot() -> PublicSnapshot:
            settings = self._settings()
            words = words_for(settings.language) if settings.language else self.ui.words
            return Edition.of(self.console.session, words, settings, self.options.chosen_cycle).for_players

        return ActaEditor(self, self.console, snapshot)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.runner.printers.search()

    def refresh(self) -> None:
        if (stored := print_settings(self.console.session)) != self._stored:
            self._stored = stored
            self.settings_form.set_value(stored)
            self.handouts.set_pack(stored.pack)
            self.runner.printers.prefer(stored.printer)
        key = self.handouts.chosen
        legions = [change.legion for change in changed_cards(self.console.session)]
        waiting = {
            Kind.CARDS: sum(legions),
            Kind.BARBARIANS: legions.count(False),
            Kind.BATTLES: len(self.state.battles),
        }
        self.handouts.set_counts({str(kind): count for kind, count in waiting.items()})
        self.handouts.hide_unused(self._unused())
        self.options.adapt(key, self.state, floor.question_in_hand(self.console.session))
        self._options_card.setVisible(key not in (PACK, TRIAL, *LESSONS))
        self._edit_acta.setVisible(key == Kind.ACTA)
        self.pane.print_button.setVisible(key != PACK)
        self.pane.choose(self._run(key))
        if key == self._shown:
            self._settle.start()
        else:
            self.pane.title.setText(self.ui.words(f"handout-{key}"))
            self._present()

    def _unused(self) -> list[Kind]:
        used = {
            (Kind.BADGES, Kind.BRIEFS, Kind.PURSES): bool(self.state.senators),
            (Kind.BALLOTS, Kind.ROLL_CALL, Kind.MINUTES): bool(self.state.questions),
            (Kind.PAYOUTS,): bool(debts.debts(self.console.session)),
        }
        return [kind for kinds, in_use in used.items() if not in_use for kind in kinds]

    def _settings(self) -> PrintSettings:
        """As the screen shows them, so that printing goes on even if the game file can't be written."""
        stored = print_settings(self.console.session)
        printer = self.runner.printers.currentText() or stored.printer
        return replace(self.settings_form.applied_to(stored), pack=self.handouts.pack, printer=printer)

    def _store(self) -> None:
        self.console.change(lambda session: save_print_settings(session, self._settings()))
        self.invalidate()

    def _run(self, key: str) -> PrintRun:
        session, settings = self.console.session, self._settings()
        words = words_for(settings.language) if settings.language else self.ui.words
        if key in LESSONS:
            return PrintRun(self._lesson(LESSONS[key], words), settings.paper)
        request, cycle = (None, None) if key in (PACK, TRIAL) else (self.options.request(), self.options.chosen_cycle)

        def build() -> Handout:
            edition = Edition.of(session, words, settings, cycle)
            if key == PACK:
                return cycle_pack(edition)
            if request is None:
                return trial_page(words)
            return nothing("", request) if isinstance(request, Phrase) else make(edition, request)

        return PrintRun(build, settings.paper)

    def _lesson(self, post: Post, words: Words) -> Callable[[], Handout]:
        """Its picture holds up the window, so it is taken again only if the page would say something else."""
        game = self.state
        subject = (post, words.language, game.prices, game.wares, game.rulings)
        if self._pictured is None or self._pictured[0] != subject:
            try:
                self._pictured = subject, self._lessons(self.console.session, [post], words)
            except Problem as problem:
                return partial(nothing, "", problem.phrases[0])
        return self._pictured[1]

    def _present(self) -> None:
        self._settle.stop()
        key, before = self.handouts.chosen, self._shown
        self._shown = key
        self.pane.show_preview(keep_place=key == before)

    def _print_pack(self) -> None:
        self.runner.print(self._run(PACK))

    def _print_chosen(self) -> None:
        self.runner.print(self._run(self.handouts.chosen))

    def _enable(self) -> None:
        self.ui.enable(self._pack_button, not self.runner.busy, "why-printing")
        self.ui.enable(
            self._again,
            not self.runner.busy and self.runner.last is not None,
            "why-printing" if self.runner.busy else "why-none-printed",
        )
