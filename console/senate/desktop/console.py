"""An open game as the screens see it. Every change made in the window goes through `Console.change`."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from senate.desktop.drafts import Notepad
from senate.desktop.kit.mailbox import Mailbox
from senate.desktop.kit.ui import Message, Ui
from senate.desktop.kit.waiting import Waiting
from senate.kernel.log import Entry
from senate.kernel.lots import LotDrawn
from senate.kernel.phrases import BadInput, Phrase, Problem, phrase
from senate.kernel.records import Order
from senate.kernel.rulebook import Decision, State
from senate.reports import narration
from senate.reports.options import options
from senate.session import EVERYTHING, LOG, Session
from senate.storage.problems import FileProblem
from senate.views.discretion import discretion_of

FOLLOW_EVERY_MS = 400
HEAR_PHONES_EVERY_MS = 50
REFUSAL = "refusal"
SUSPENSE = "suspense"
OPENED = "opened"
"""The topic that follows the window's first paint, for a view that left something out while `is_opening`."""
DRAFTS = "drafts"
"""The topic of a change in `Console.drafts`."""
PAYS_ENEMY = "rome-remark-pays-enemy"

Done = Callable[[Entry], object]
Result = TypeVar("Result")


class Console(QObject, Generic[State]):
    changed = Signal(str)
    """With the session's topic, always on the window's thread."""
    jumped = Signal(str, str)
    """The kind of thing to show, and its id. The kind `page` takes a page's id, and `order` an order as written."""
    form_wanted = Signal(object, object)
    failed = Signal(object)
    """With the `FileProblem` that kept something from being saved."""
    acted = Signal()
    """An order given in this window has gone through."""
    passed_on = Signal(object)
    """With a refused order that a volunteer has left to the organiser. Its form is free for the next player."""
    closing = Signal()
    is_opening = False
    in_suspense = False
    """A lot is saved but still spinning on screen. Neither the bars round the page nor the phones may tell it."""

    def __init__(self, ui: Ui, session: Session[State], post: str = "") -> None:
        """Only `PostConsole` names a `post`."""
        super().__init__()
        self.ui, self.session, self.post = ui, session, post
        self.in_front: Console[State] = self
        """The console that has the screen: this one, or the post's that the laptop was handed to."""
        self.notepad = Notepad(self, session.identity + post)
        self._kept_reminders = dict(self.notepad.recall(DRAFTS, list[tuple[tuple[str, str], str]]) or ())
        self.drafts = {target: phrase(key) for target, key in self._kept_reminders.items() if ui.words.has(key)}
        """Forms that are filled in but not in force, by where to jump for each."""
        self.waiting = Waiting(ui, self)
        self._changes_under_way = 0
        self._untold: list[str] = []
        ui.live(self, self.attend)
        self._news = Mailbox(self, self._pass_on, HEAR_PHONES_EVERY_MS)
        self._stop_listening = session.subscribe(self._news.post)
        self._follower = QTimer(self, interval=FOLLOW_EVERY_MS)
        self._follower.timeout.connect(session.refresh)
        self._follower.start()
        self._suspense = QTimer(self, singleShot=True)
        self._suspense.timeout.connect(self.end_suspense)

    @property
    def state(self) -> State:
        return self.session.state

    def attend(self) -> None:
        """A wait for the file is told on this console's screen from now on."""
        self.session.attend(self.ui.words.language, self.waiting.for_turn)

    def detach(self) -> None:
        """Stops following the game, and leaves it open."""
        self.closing.emit()
        self.notepad.flush()
        self._follower.stop()
        self._stop_listening()

    def close(self) -> None:
        self.detach()
        self.waiting.for_work(self.session.copies.finish)
        self.session.close()

    def may_give(self, kind: type[Order]) -> bool:
        return True

    def may_read(self, order: Order) -> bool:
        """Whether its fields may be put in a form."""
        return True

    def keep_from_posts(self, *widgets: QWidget) -> None:
        """Marks controls, once they are laid out, as the organiser's alone."""

    def change(
        self,
        write: Callable[[Session[State]], Result],
        done: Callable[[Result], object] | None = None,
        failed: Callable[[Problem], object] | None = None,
        *,
        slowly: bool = False,
    ) -> Result | None:
        """The one way to write. The pages refresh once, however many entries it makes; then `done` gets its result.

        A `Problem` is shown, or handed to `failed`, and gives `None`. While the file is locked the window's timers run,
        but it takes no input. Work on whole files is done `slowly`, on another thread, so it must touch no widget.
        """
        try:
            result = self._write(partial(write, self.session), slowly)
        except Problem as problem:
            (failed or self._show)(problem)
            return None
        if done:
            done(result)
        return result

    def run(self, order: Order, done: Done | None = None, *, expected_cost: int | None = None) -> bool:
        """Carries an order out. A refusal offers "do it anyway"; `done` is called whenever it does go through.

        With the cost that was shown, it is declined if it would now cost anything else.
        """
        operator, post = self.ui.operator, self.post
        receipt = self.change(lambda session: session.commit(order, operator, expected_cost=expected_cost, post=post))
        if receipt is None:
            return False
        if receipt.entry is None:
            self._refuse(order, receipt.decision, done, expected_cost)
            return False
        self.ui.withdrawn.emit(REFUSAL)
        self.ui.withdrawn.emit("problem")
        if done:
            done(receipt.entry)
        self.acted.emit()
        return True

    def give(self, order: Order, shown: Decision | BadInput | None, done: Done | None = None) -> bool:
        """As `run`, for an order whose quote was on screen: at that price, and after any question that it raises."""
        quote = shown if isinstance(shown, Decision) else None
        run = partial(self.run, order, done, expected_cost=quote.cost if quote and quote.facts else None)
        if doubts := [remark for remark in (quote.remarks if quote else ()) if remark.key == PAYS_ENEMY]:
            self.ui.notify(*doubts, tone="warn", actions=[("pay-enemy-anyway", run)], key=PAYS_ENEMY)
            return False
        return run()

    def quote(self, order: Order) -> Decision | BadInput:
        return self.foresee(order)

    def foresee(self, order: Order) -> Decision | BadInput:
        """As `quote`, whoever were to give it: what a motion's effects would be."""
        try:
            return self.session.quote(order)
        except BadInput as error:
            return error

    def attempt(self, action: Callable[[], Any]) -> Any:
        """For what writes nothing to the game: the action's result, or `None` once its `Problem` has been shown."""
        try:
            return action()
        except Problem as problem:
            self._show(problem)
            return None

    def undo(self) -> None:
        """Asks first if the entry is another operator's."""
        entry = self.session.history.to_undo
        target = entry.number if entry else None
        undo = partial(self.change, lambda session: session.undo(self.ui.operator, target=target))
        if entry is None or entry.operator == self.ui.operator:
            undo()
            return
        story = discretion_of(self.session).account_of_entry(self.session.history, entry)
        whose = phrase("undo-foreign", entry=str(entry.number), operator=entry.operator or phrase("operator-nobody"))
        lines: tuple[Phrase, ...] = (whose, *(story.story or story.receipt))
        self.ui.notify(*lines, tone="warn", actions=[("undo-anyway", undo)], key="undo")

    def redo(self) -> None:
        self.change(lambda session: session.redo(self.ui.operator))

    def keep_suspense(self, longest_ms: int) -> None:
        self.in_suspense = True
        self._suspense.start(longest_ms)

    def end_suspense(self) -> None:
        self.in_suspense = False
        self._suspense.stop()
        self.changed.emit(SUSPENSE)

    def note_draft(self, target: tuple[str, str], reminder: Phrase | None, *, is_kept: bool = False) -> None:
        """For a form that `is_kept` on the notepad, so is the reminder: after a restart its page may go unopened."""
        self._kept_reminders.pop(target, None)
        if reminder and is_kept:
            self._kept_reminders[target] = reminder.key
        self.notepad.keep(DRAFTS, sorted(self._kept_reminders.items()))
        if self.drafts.get(target) != reminder:
            self.drafts = {other: text for other, text in {**self.drafts, target: reminder}.items() if text}
            self.changed.emit(DRAFTS)

    def jump(self, kind: str, key: str = "") -> None:
        self.jumped.emit(kind, key)

    def open_form(self, order: type[Order], **values: Any) -> None:
        """Shows an order's form beside the page, with some of it filled in."""
        self.form_wanted.emit(order, values)

    def name(self, kind: str, key: str | None) -> str:
        return self.ui.say(narration.namer(self.session.rulebook, self.state)(kind, key)) if key else ""

    def options(self, kind: str) -> Mapping[str, str]:
        return options(self.session.rulebook, self.state, kind, self.ui.words)

    def _write(self, write: Callable[[], Result], slowly: bool) -> Result:
        self._changes_under_way += 1
        try:
            return self.waiting.for_work(write) if slowly else write()
        finally:
            self._news.empty()
            self._changes_under_way -= 1
            self._refresh()

    def _show(self, problem: Problem) -> None:
        (self.failed.emit if isinstance(problem, FileProblem) else self.ui.complain)(problem)

    def _pass_on(self, topic: str) -> None:
        self._untold.append(topic)
        self._refresh()

    def _refresh(self) -> None:
        if self.waiting.is_running_events:
            # A page that refreshed now could delete the very widget whose action is waiting.
            QTimer.singleShot(HEAR_PHONES_EVERY_MS, self, self._refresh)
        elif not self._changes_under_way:
            topics, self._untold = dict.fromkeys(self._untold), []
            for topic in topics:
                self.changed.emit(topic)

    def _refuse(self, order: Order, decision: Decision, done: Done | None, expected_cost: int | None) -> None:
        if expected_cost is None and decision.facts and not any(isinstance(one, LotDrawn) for one in decision.facts):
            expected_cost = decision.cost

        def insist(reason: str) -> bool:
            return self.run(replace(order, override=reason), done, expected_cost=expected_cost)

        title = phrase("notice-refused", order=narration.order_title(self.session.rulebook, type(order)))
        lines = (title, *(refusal.why for refusal in decision.refusals))
        self.ui.noticed.emit(Message(lines, "bad", key=REFUSAL, asks_reason=insist if decision.overridable else None))


class View(QWidget, Generic[State]):
    """A widget that shows the game. `refresh` runs after each change while it is visible, and else when it next is."""

    topics: tuple[str, ...] = ()
    """The records outside undo that it shows, besides the log."""

    def __init__(self, console: Console[State]) -> None:
        super().__init__()
        self.console, self.ui = console, console.ui
        self._stale = True
        console.changed.connect(self._heard)
        console.ui.restyled.connect(self.invalidate)

    @property
    def state(self) -> State:
        return self.console.state

    def refresh(self) -> None:
        """Brings the widget up to date, in today's language and theme, without touching what is half typed."""

    def jump(self, kind: str, key: str) -> None:
        """Shows a thing, for a page that its workspace says can."""

    def invalidate(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()

    def heightForWidth(self, width: int) -> int:
        """A scroll area asks this. Qt would answer with the preferred height, and scroll a page that could fit."""
        layout = self.layout()
        return layout.totalMinimumHeightForWidth(width) if layout else -1

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self._stale = False
            self.refresh()

    def _heard(self, topic: str) -> None:
        if topic in (LOG, EVERYTHING, *self.topics):
            self.invalidate()
