"""Gathers the evidence for each line while it is on screen, and hands each button's work to the part that does it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from senate import awake
from senate.desktop.console import Console
from senate.desktop.desk.join_card import QrCode
from senate.desktop.desk.phones import PhonesPage
from senate.desktop.kit.layouts import column, fit_to_screen, row, scroll_to, scrolling
from senate.desktop.kit.notices import NoticeBar
from senate.desktop.kit.ui import Handler, Message, plain_label
from senate.desktop.kit.work import Worker
from senate.desktop.printing import printer
from senate.desktop.printing.dialog import show_handout
from senate.desktop.printing.scanner import Scanner
from senate.desktop.readiness import screens, verdicts
from senate.desktop.readiness.line import Line
from senate.desktop.readiness.mirror_watch import MirrorWatch
from senate.desktop.readiness.verdicts import LOOKING, Grade, Mirror, Phones, Scan, Trial
from senate.desktop.rome.header import Header
from senate.desktop.rome.projector.window import projector_of
from senate.desktop.safety.places import carry_on_elsewhere, choose_mirror, start_mirror
from senate.folders import cloud_of
from senate.handouts.notices import trial_page
from senate.rome.state import Game
from senate.web import addresses

LOOK_EVERY_MS, LOOK_FOR_PRINTERS_EVERY_MS = 1000, 5000
WIDTH, HEIGHT = 1000, 630
TOPICS = ("mirror", "cloud", "sleep", "projector", "printer", "scanner", "phones")
FOLDER_ON_STICK = "Senate"


class ReadyDialog(QDialog):
    """It is kept until the game is closed, with what has been tried. Tomorrow everything has to be tried again."""

    def __init__(self, table: QWidget, console: Console[Game], page: Callable[[str], QWidget]) -> None:
        super().__init__(table)
        self.ui, self._table, self._console, self._page = console.ui, table, console, page
        self._mirror: Mirror | None = None
        self._networks: list[str] | None = None
        self._has_printer: bool | None = None
        self._trial: Trial = "none"
        self._scan: Scan = "none"
        self._let_sleep: Handler | None = None
        self._cloud = LOOKING
        self._watch, self._looker, self._printer_finder = (
            MirrorWatch(console.session.copies),
            Worker(self),
            Worker(self),
        )
        self._remedies: dict[str, Handler] = {
            "ready-choose-mirror": partial(choose_mirror, self, console),
            "ready-use-stick": self._mirror_to_stick,
            "ready-update-mirror": self._update_mirror,
            "ready-move-game": partial(carry_on_elsewhere, self, console),
            "ready-keep-awake": self._keep_awake,
            "ready-project": self._project,
            "ready-print": self._print,
            "ready-ruler-true": partial(self._note_trial, "true"),
            "ready-ruler-false": partial(self._note_trial, "false"),
            "ready-turn-on": self._turn_phones_on,
            "ready-open-phones": self._open_phones,
        }
        self.lines = {topic: Line(self.ui, topic, self._remedy) for topic in TOPICS}
        self.code, self.summary, self.notices = QrCode(), plain_label(role="strong"), NoticeBar(self.ui)
        self.code.setMaximumHeight(self.code.minimumHeight())
        self.lines["phones"].buttons.addWidget(self.code)
        close = self.ui.button("ready-close", self.close)
        close.setAutoDefault(False)
        top = row(self.ui.label("ready-title", "title"), 8, (self.summary, 1), close)
        lines = scrolling(column(*self.lines.values(), None, spacing=6), sideways=False)
        self.setLayout(column(top, (lines, 1), margins=12))
        self.notices.float_over(self)
        self._timers = QTimer(self, interval=LOOK_EVERY_MS), QTimer(self, interval=LOOK_FOR_PRINTERS_EVERY_MS)
        for timer, look in zip(self._timers, (self.look, self._look_for_printers), strict=True):
            timer.timeout.connect(look)
        self.ui.noticed.connect(self._overhear)
        self.ui.withdrawn.connect(self.notices.withdraw)
        console.closing.connect(self._end)
        self.ui.live(self, self._judge)
        fit_to_screen(self, WIDTH, HEIGHT)

    def look(self) -> None:
        """Disks and adapters may be slow to answer, so they are asked on another thread."""
        watch, game = self._watch, self._console.session.path

        def survey(_: object) -> tuple[Mirror, str | None, list[str]]:
            return watch.look(), cloud_of(game), [address.host for address in addresses.local_addresses()]

        if self.isVisible() and not self._looker.busy:
            self._looker.run(survey, lambda seen: self._note_survey(game, *seen), self.ui.complain)
        self._judge()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.setFocus()
        self._divert_scans(self._note_scan)
        for timer in self._timers:
            timer.start()
        self._look_for_printers()
        self.look()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._divert_scans(None)
        for timer in self._timers:
            timer.stop()
        self._looker.cancel()
        self.notices.clear()
        # What was true of the disks may not be when it is next opened.
        self._mirror, self._cloud, self._networks = None, LOOKING, None

    def _remedy(self, key: str) -> None:
        self._remedies[key]()
        self.look()

    def _judge(self) -> None:
        window, page = self._table.window(), self._table.findChild(PhonesPage)
        server, failure = (page.server, page.failure) if page else (None, ())
        host, reached = (server.host, server.was_reached) if server else (None, False)
        phones = Phones(self._networks or (), host, reached, failure)
        showing = screens.faces_the_hall(projector_of(self._console), window)
        judged = {
            "mirror": verdicts.mirror(self._mirror) if self._mirror else LOOKING,
            "cloud": self._cloud,
            "sleep": verdicts.sleep(awake.is_kept_awake(), self._let_sleep is not None),
            "projector": verdicts.projector(screens.arrangement(window), showing),
            "printer": verdicts.printer(self._has_printer, self._trial),
            "scanner": verdicts.scanner(self._scan),
            "phones": LOOKING if self._networks is None else verdicts.phones(phones),
        }
        for topic, verdict in judged.items():
            self.lines[topic].show_verdict(verdict)
        self.code.show_code(server.players_url if server and phones.can_be_joined else "", "")
        self.code.setVisible(bool(self.code.text))
        fine = sum(verdict.grade is Grade.FINE for verdict in judged.values())
        self.summary.setText(self.ui.words("ready-summary", fine=fine, lines=len(judged)))
        self.setWindowTitle(self.ui.words("ready-title"))

    def _note_survey(self, game: Path, mirror: Mirror, cloud: str | None, networks: list[str]) -> None:
        self._mirror, self._cloud, self._networks = mirror, verdicts.cloud(cloud, game.absolute()), networks
        self._judge()

    def _look_for_printers(self) -> None:
        def note(names: list[str]) -> None:
            self._has_printer = bool(names)
            self._judge()

        if not self._printer_finder.busy:
            self._printer_finder.run(lambda _: printer.printer_names(), note)

    def _mirror_to_stick(self) -> None:
        if self._mirror and self._mirror.stick:
            start_mirror(self._console, self._mirror.stick.root / FOLDER_ON_STICK)

    def _update_mirror(self) -> None:
        if self._mirror and self._mirror.place:
            start_mirror(self._console, self._mirror.place.parent)

    def _keep_awake(self) -> None:
        self._let_sleep = self._let_sleep or awake.keep_awake()

    def _project(self) -> None:
        if misplaced := projector_of(self._console):
            misplaced.display.close()
        if header := self._table.findChild(Header):
            header.project(may_cover_console=False)
        self.activateWindow()

    def _print(self) -> None:
        def follow() -> None:
            if runner.last and not runner.busy:
                self._note_trial("out")

        preview = show_handout(self, trial_page, self._console)
        runner = preview.pane.runner
        runner.busy_changed.connect(follow)
        self.finished.connect(preview.close)

    def _note_trial(self, trial: Trial) -> None:
        self._trial = trial
        self._judge()

    def _divert_scans(self, listener: Callable[[str], object] | None) -> None:
        for scanner in self._table.window().findChildren(Scanner):
            scanner.tried_by = listener

    def _note_scan(self, text: str) -> None:
        self._scan = verdicts.scan_of(text)
        self._judge()
        scroll_to(self.lines["scanner"])

    def _turn_phones_on(self) -> None:
        page = self._page("phones")
        assert isinstance(page, PhonesPage)
        page.turn_on_unseen()
        self._judge()
        QTimer.singleShot(0, self, partial(scroll_to, self.lines["phones"]))

    def _open_phones(self) -> None:
        self.close()
        self._console.jump("page", "phones")

    def _overhear(self, message: Message) -> None:
        """What its buttons have to say of files would be hidden behind it."""
        if self.isVisible() and message.key in ("problem", "saving") and message.tone != "good":
            self.notices.add(message)

    def _end(self) -> None:
        self.close()
        if self._let_sleep:
            self._let_sleep()


def show_readiness(table: QWidget, console: Console[Game], page: Callable[[str], QWidget]) -> ReadyDialog:
    """`page` gives one of the table's pages by its key."""
    dialog = table.findChild(ReadyDialog, options=Qt.FindChildOption.FindDirectChildrenOnly)
    dialog = dialog or ReadyDialog(table, console, page)
    dialog.show()
    dialog.activateWindow()
    return dialog
