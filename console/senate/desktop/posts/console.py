"""The game as a post's widgets get it. They are the organiser's own widgets, so what keeps them safe is here."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from senate.desktop.console import REFUSAL, Console, Done
from senate.desktop.kit.ui import Message, Ui
from senate.kernel.phrases import BadInput, Refusal, phrase
from senate.kernel.records import Order
from senate.kernel.rulebook import Decision
from senate.kernel.syntax import write_order
from senate.outside_undo import referrals
from senate.outside_undo.practice.session import Practice
from senate.reports import narration
from senate.rome import posts
from senate.rome.nesting import Motion
from senate.rome.orders import Post
from senate.rome.sitting import items_of
from senate.rome.state import Game
from senate.rome.viewing import Viewer, view_for
from senate.session import Session
from senate.views.posts import as_told_at, viewer_at

PASSED = "passed"


class PostUi(Ui):
    """It hears none of the organiser's notices, and the volunteer's name and language don't become the organiser's."""

    keeps_secrets = True

    def remember(self, **changes: Any) -> None:
        pass


class PostConsole(Console[Game]):
    def __init__(self, ui: PostUi, session: Session[Game], post: Post, behind: Console[Game] | None = None) -> None:
        """`behind` is the organiser's console, which goes on feeding the projector and serving the phones."""
        super().__init__(ui, session, post)
        self._behind = behind
        self.is_practice = isinstance(session, Practice)
        self._seen: tuple[Game, Viewer, Game] | None = None
        if behind:
            behind.in_front = self

    @property
    def state(self) -> Game:
        """With no secret in it."""
        whole, viewer = self.session.state, viewer_at(self.session, self.post)
        if self._seen is None or self._seen[0] is not whole or self._seen[1] != viewer:
            seen = view_for(whole, viewer)
            self._seen = whole, viewer, _with_open_effects(seen, whole) if self.post == Post.CHAIR else seen
        return self._seen[2]

    def close(self) -> None:
        """The game stays open."""
        self.end_suspense()
        self.detach()
        if self.is_practice:
            self.notepad.discard()
        if self._behind:
            self._behind.in_front = self._behind
            self._behind.attend()

    def may_give(self, kind: type[Order]) -> bool:
        return posts.may_give(self.post, kind)

    def may_read(self, order: Order) -> bool:
        return _is_open(order)

    def keep_from_posts(self, *widgets: QWidget) -> None:
        """Their owners go on showing and enabling them, so each is put inside something that stays hidden and dead."""
        for widget in widgets:
            cupboard = QWidget(widget.parentWidget())
            cupboard.hide()
            cupboard.setEnabled(False)
            widget.setParent(cupboard)

    def quote(self, order: Order) -> Decision | BadInput:
        try:
            return self.told(self.session.quote(order, post=self.post))
        except BadInput as error:
            return error

    def foresee(self, order: Order) -> Decision | BadInput:
        quote = super().foresee(order)
        return quote if isinstance(quote, BadInput) else self.told(quote)

    def told(self, decision: Decision) -> Decision:
        told = as_told_at(self.session, self.post, decision)
        return replace(told, objections=tuple(map(_without_balance, told.objections)))

    def pass_on(self, order: Order, note: str) -> bool:
        """Whether the organiser has it."""

        def refer(session: Session[Game]) -> bool:
            referrals.refer(session, order, self.post, self.ui.operator, note)
            return True

        if not self.change(refer):
            return False
        self.passed_on.emit(order)
        self.ui.notify(phrase("post-passed-on", till=self.post == Post.TILL), tone="good", key=PASSED)
        return True

    def open_form(self, order: type[Order], **values: Any) -> None:
        if self.may_give(order):
            super().open_form(order, **values)

    def undo(self) -> None:
        """A post has only `Session.take_back`."""

    def redo(self) -> None:
        """Nor has it this."""

    def keep_suspense(self, longest_ms: int) -> None:
        super().keep_suspense(longest_ms)
        if self._behind and not self.is_practice:
            self._behind.keep_suspense(longest_ms)

    def end_suspense(self) -> None:
        super().end_suspense()
        if self._behind and not self.is_practice:
            self._behind.end_suspense()

    def _refuse(self, order: Order, decision: Decision, done: Done | None, expected_cost: int | None) -> None:
        title = phrase("notice-refused", order=narration.order_title(self.session.rulebook, type(order)))
        lines = (title, *(refusal.why for refusal in self.told(decision).refusals))
        self.ui.noticed.emit(Message(lines, "bad", key=REFUSAL, passes_on=partial(self.pass_on, order)))


def _without_balance(refusal: Refusal) -> Refusal:
    """The queue reads this screen too, and the account may not be the payer's own. The new code needs no veil."""
    return replace(refusal, code="too_dear", why=phrase("post-no-funds")) if refusal.code == "no_funds" else refusal


def _is_open(order: Order) -> bool:
    """Neither a secret in itself, nor with words that were typed for the log."""
    if isinstance(order, Motion):
        return all(map(_is_open, order.items))
    return not (order.private or order.by_hand or order.override or getattr(order, "reason", None))


def _with_open_effects(seen: Game, whole: Game) -> Game:
    """The chair is to know what the motion in hand would do, as far as that is no secret."""
    questions = dict(seen.questions)
    for key, question in whole.questions.items():
        if question.outcome == "open" and question.items:
            items = tuple(write_order(item) for item in items_of(question) if _is_open(item))
            questions[key] = replace(questions[key], items=items)
    return replace(seen, questions=questions)
