"""The inbox as the screens use it: one review that they all share, and the steps of the host's turn."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import astuple
from PySide6.QtCore import QObject

from senate.desktop.console import Console
from senate.desktop.kit.work import Worker
from senate.forum.orders import Next
from senate.forum.threads.review import Item, Review
from senate.forum.world import World
from senate.kernel.phrases import phrase
from senate.kernel.records import Order
from senate.outside_undo.hosting.inbox import POSTS, VERDICTS, Inbox, Intake, thread_file

NOTICE = "forum-turn"
TOPICS = (POSTS, VERDICTS)

Result = TypeVar("Result")


class Host(QObject):
    def __init__(self, console: Console[World]) -> None:
        super().__init__(console)
        self.console, self.ui = console, console.ui
        self.inbox = Inbox(console.session)
        self._worker = Worker(self)
        self._reviewed: tuple[tuple[object, ...], Review] | None = None

    @property
    def review(self) -> Review:
        """Worked out again only when the log, the posts or the verdicts have changed."""
        session = self.console.session
        basis = (session.history.now, session.records(POSTS), session.records(VERDICTS))
        if self._reviewed is None or any(old is not new for old, new in zip(self._reviewed[0], basis, strict=True)):
            self._reviewed = basis, self.inbox.review()
        return self._reviewed[1]

    def change(self, write: Callable[[Inbox], Result]) -> Result | None:
        return self.console.change(lambda _: write(self.inbox))

    def take_in(self, *sources: str | Path) -> None:
        texts = (thread_file(source) if isinstance(source, Path) else source for source in sources)
        if intakes := self.change(lambda inbox: inbox.take_in_all(texts)):
            intake = Intake(*map(sum, zip(*map(astuple, intakes), strict=True)))
            self.ui.withdrawn.emit("problem")
            told = phrase("forum-intake", new=intake.new, seen=intake.seen, later=intake.later)
            forward = ("forum-bring-forward", partial(self.change, Inbox.bring_forward))
            self.ui.notify(told, actions=[forward] if intake.later else [], key=NOTICE)
            self._show_first_open()
            self._draw_blank_map()

    def resolve(self, *, insist: bool = False) -> None:
        """Stops at what needs the host, and after throwing dice, so that nothing is painted unseen."""
        review, anyway = self.review, [("forum-resolve-anyway", partial(self.resolve, insist=True))]
        self.ui.withdrawn.emit(NOTICE)
        if review.open_items and not insist:
            self._show_first_open()
            waiting = phrase("forum-needs-host", count=len(review.open_items))
            self.ui.notify(waiting, tone="warn", actions=anyway, key=NOTICE)
        elif review.needs_dice:
            self.change(lambda inbox: inbox.throw_dice(self.ui.operator))
            self._show_first_open()
        elif not review.world.throws and not insist:
            self.ui.notify("forum-nobody-rolled", tone="warn", actions=anyway, key=NOTICE)
        elif self.change(lambda inbox: inbox.carry_out(review, self.ui.operator, past_doubts=insist)):
            self.console.run(Next(), lambda _: self.console.jump("results"))
        else:
            self._show_first_open()

    def set_orders(self, item: Item, orders: list[Order]) -> None:
        self.change(lambda inbox: inbox.set_orders(item.reading.post.number, orders))

    def take_back(self) -> None:
        if self.change(lambda inbox: inbox.take_back(self.ui.operator)):
            self.console.jump("post")
        else:
            self.ui.notify("forum-cannot-take-back", tone="warn", key=NOTICE)

    def _draw_blank_map(self) -> None:
        """It is half the work of the first posted map, and can be done while the host reads the queue."""
        board, language = self.console.session.state.board, self.ui.words.language

        def draw(_: object) -> None:
            # The painter's libraries load here, off the window's thread.
            from senate.reports.forum.survey import survey_of

            survey_of(board, language)

        self._worker.run(draw)

    def _show_first_open(self) -> None:
        self.console.jump("post", next((str(item.reading.post.number) for item in self.review.open_items), ""))


def host_of(console: Console[World]) -> Host:
    return console.findChild(Host) or Host(console)
