"""The host's inbox. Posts and verdicts live outside undo, so a turn that is taken back returns to the queue."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from senate.forum.assembly import ForumRulebook
from senate.forum.orders import Found, Next, Posted, Roll
from senate.forum.threads.filing import Filed, Verdict, file_posts
from senate.forum.threads.gazetteer import Gazetteer
from senate.forum.threads.memory import Memory
from senate.forum.threads.posts import Post, read_thread
from senate.forum.threads.reading import Reader
from senate.forum.threads.review import Item, Review, Step, attempt, cells_lost, in_order, lay_out, rehearse
from senate.forum.world import World
from senate.kernel.log import EntryKind
from senate.kernel.lots import Lots
from senate.kernel.phrases import bad_input
from senate.kernel.records import Order
from senate.kernel.rulebook import Decision
from senate.kernel.syntax import write_order
from senate.kernel.topics import Topic
from senate.outside_undo.hosting.omissions import in_every_language, left_out
from senate.outside_undo.hosting.turn_log import acts_of_this_turn, authors_in_log
from senate.scenario import limits
from senate.scenario.decoding import decoded
from senate.scenario.saving import is_game_file
from senate.session import Session

POSTS = Topic("forum.posts", Filed)
VERDICTS = Topic("forum.verdicts", Verdict)
FLAGS = Topic("forum.flags", bytes)
"""A small PNG for each realm that has one."""


class Intake(Struct, frozen=True):
    new: int
    seen: int
    later: int
    """Of the new posts, those that wait for a later turn."""


def thread_file(path: Path) -> str:
    if is_game_file(path):
        raise bad_input("forum-thread-not-text", path=str(path))
    return thread_text(limits.read_limited(path, limits.TEXT_BYTES), str(path))


def thread_text(data: bytes, path: str) -> str:
    if (text := decoded(data)) is None:
        raise bad_input("forum-thread-not-text", path=path)
    return text


def _posts_in(source: str) -> list[Post]:
    if limits.is_too_long(source):
        raise bad_input("forum-thread-too-big", limit=limits.TEXT_BYTES // limits.MEGABYTE)
    return read_thread(source)


class Inbox:
    def __init__(self, session: Session[Any]) -> None:
        if not isinstance(session.rulebook, ForumRulebook):
            raise bad_input("forum-input-not-forum")
        self.session: Session[World] = session
        self.rulebook = session.rulebook
        self._gazetteer: Gazetteer | None = None
        self._read, self._judged, self._entries_remembered = Memory(), Memory(), 0

    @property
    def filed(self) -> dict[int, Filed]:
        return {one.post.number: one for one in self.session.records(POSTS).values()}

    @property
    def verdicts(self) -> dict[int, Verdict]:
        return {int(number): verdict for number, verdict in self.session.records(VERDICTS).items()}

    @property
    def flags(self) -> Mapping[str, bytes]:
        return self.session.records(FLAGS)

    def take_in(self, source: str) -> Intake:
        """Files a thread's JSON, saved page or pasted text. Posts already seen are skipped."""
        return self.take_in_all([source])[0]

    def take_in_all(self, sources: Iterable[str]) -> list[Intake]:
        """If one of them can't be read, none is filed."""
        return [self._file(posts) for posts in list(map(_posts_in, sources))]

    def _file(self, posts: list[Post]) -> Intake:
        turn = self.session.state.turn
        fresh = file_posts(posts, self.filed, turn)
        if fresh:
            self.session.store(POSTS, {str(one.post.number): one for one in fresh})
        return Intake(len(fresh), len(posts) - len(fresh), sum(one.turn > turn for one in fresh))

    def forget_waiting(self) -> int:
        """Drops the posts of this turn and later that have not counted, as after pasting the wrong thread."""
        counted, turn = authors_in_log(self.session.history), self.session.state.turn
        dropped = {
            str(number): None for number, one in self.filed.items() if one.turn >= turn and number not in counted
        }
        self.session.store(POSTS, dropped)
        self.session.store(VERDICTS, dropped)
        return len(dropped)

    def rule(self, post: int, **changes: Any) -> None:
        """Changes the host's verdict on a post. With no changes, withdraws it."""
        self._filed(post)
        if changes.keys() & {"dice", "state", "roll"}:
            # The reason was given for another roll.
            changes = {"override": None} | changes
        verdict = replace(self.verdicts.get(post, Verdict()), **changes) if changes else None
        self.session.store(VERDICTS, {str(post): verdict})

    def set_orders(self, post: int, orders: list[Order]) -> None:
        """Puts the host's orders in place of those understood, which settles the post."""
        lines = tuple(write_order(replace(one, post=None) if isinstance(one, Posted) else one) for one in orders)
        # Until a realm is founded, the rest of its founding post can't be read, so the host has not seen it.
        mends = [type(one) for one in orders] == [Found] and any(
            one.reading.post.number == post and one.reading.draft and not one.reading.state for one in self._items()
        )
        self.rule(post, orders=lines, settled=not mends, with_rest=mends, skip=False)

    def drop_refused(self, item: Item) -> None:
        """The post counts without the orders that the rules refuse."""
        post, pairs = item.reading.post.number, zip(item.reading.orders, item.steps, strict=True)
        self.set_orders(post, [order for order, step in pairs if not step.refusals])
        reasons = (in_every_language(refusal.why) for step in item.steps for refusal in step.refusals)
        self.rule(post, dropped=(*item.reading.verdict.dropped, *reasons))

    def allow(self, post: int, reason: str) -> None:
        """Overrides whatever the rules refuse in a post, its roll included."""
        item = next((item for item in self.review().items if item.reading.post.number == post), None)
        if item is None or not any(step.refusals for step in item.all_steps):
            raise bad_input("forum-nothing-to-allow", post=str(post))
        if not reason.strip():
            raise bad_input("forum-allow-needs-reason")
        if item.roll and item.roll.refusals:
            self.rule(post, override=reason)
        if any(step.refusals for step in item.steps):
            pairs = zip(item.reading.orders, item.steps, strict=True)
            self.set_orders(post, [replace(one, override=reason) if step.refusals else one for one, step in pairs])

    def postpone(self, post: int) -> None:
        self.session.store(POSTS, {str(post): Filed(self._filed(post).post, self.session.state.turn + 1)})

    def bring_forward(self) -> None:
        """Makes the posts that wait for a later turn part of this one, as when an announcement was misread."""
        turn = self.session.state.turn
        self.session.store(POSTS, {str(n): Filed(one.post, turn) for n, one in self.filed.items() if one.turn > turn})

    def review(self) -> Review:
        """What the turn's posts would do. Changes nothing, and throws no dice."""
        # An undo brings the same world back, but with more dice seen.
        if self._entries_remembered != (entries := len(self.session.history.entries)):
            self._judged, self._entries_remembered = Memory(), entries
        self._read.begin_review()
        self._judged.begin_review()
        return rehearse(self.rulebook, self.session.state, self._items(), self.quote, self._cells_lost(), self._judged)

    def quote(self, world: World, order: Order) -> Decision:
        return self.rulebook.decide(world, order, Lots(seen=self.session.history.lots_seen))

    def throw_dice(self, operator: str = "") -> None:
        """Commits the rolls that wait for the console's dice, and then the foundings.

        Only with the rolls known can the review tell whether an earlier post takes the land of a founding.
        """
        for kind in (Roll, Found):
            for _, step in in_order(self.review().items):
                if step.sealed and step.decision and isinstance(step.asked, kind):
                    self.session.commit(step.decision.order, operator)

    def resolve(self, operator: str = "", *, past_doubts: bool = False) -> bool:
        """Carries out the turn's posts and ends it. False if something needs the host first; the review says what.

        With `past_doubts`, what is unclear or refused is left out instead.
        """
        review = self.review()
        if review.needs_dice and (past_doubts or not review.open_items):
            self.throw_dice(operator)
            review = self.review()
        if not review.closing.ok or (review.open_items and not past_doubts):
            return False
        done = self.carry_out(review, operator, past_doubts=past_doubts)
        return done and self.session.commit(Next(), operator).decision.ok

    def carry_out(self, review: Review, operator: str = "", *, past_doubts: bool = False) -> bool:
        """Commits the orders just as they were previewed, and leaves the turn open.

        Each is an entry, so a stop halfway loses nothing.
        """
        if any(item.reading.guessed and item.steps for item in review.items):
            # The preview showed them, but orders that are only a guess wait for the host's word.
            items = self._items()
            for item in (item for item in items if item.reading.guessed):
                item.steps = [step for step in item.steps if step.done or isinstance(step.asked, Found)]
            review = rehearse(self.rulebook, self.session.state, items, self.quote, self._cells_lost())
        lost = self._cells_lost()
        for _, seen in in_order(review.items):
            comes_to_nothing = seen.decision is not None and not seen.facts and (past_doubts or not seen.refusals)
            if seen.done or comes_to_nothing:
                continue
            step = Step(seen.decision.order if seen.decision and seen.facts else seen.asked)
            attempt(step, self.session.state, lambda _, order: self.session.commit(order, operator).decision, lost)
            if step.refusals and not past_doubts:
                return False
            if step.refusals:
                seen.decision = step.decision
        self._note_omissions(review)
        return True

    def omissions(self, turn: int) -> list[Filed]:
        """The posts of a resolved turn that did not wholly count."""
        return [one for _, one in sorted(self.filed.items()) if one.turn == turn and one.left_out]

    def _note_omissions(self, review: Review) -> None:
        filed = self.filed
        noted = ((filed[item.reading.post.number], left_out(item)) for item in review.items)
        if changed := {str(one.post.number): replace(one, left_out=why) for one, why in noted if one.left_out != why}:
            self.session.store(POSTS, changed)

    def take_back(self, operator: str = "") -> int:
        """Undoes the last resolved turn's end and its posts' orders, if nothing was entered since. Returns how many."""
        history, undone = self.session.history, 0
        while (entry := history.to_undo) and entry.kind is EntryKind.ORDER:
            act = entry.acts[0]
            from_thread = isinstance(act.order, Posted) and act.order.post in self.filed
            if not (from_thread if undone else isinstance(act.order, Next)):
                break
            self.session.undo(operator, target=entry.number)
            undone += 1
        return undone

    def _filed(self, post: int) -> Filed:
        filed = self.session.records(POSTS).get(str(post))
        if filed is None:
            raise bad_input("forum-input-no-post", post=str(post))
        return filed

    def _cells_lost(self) -> set[str]:
        return {cell for act in acts_of_this_turn(self.session.history) for cell in cells_lost(act.facts)}

    def _items(self) -> list[Item]:
        world, history, filed = self.session.state, self.session.history, self.filed
        if self._gazetteer is None or self._gazetteer.board is not world.board:
            self._gazetteer = Gazetteer(world.board)
        posts = {number: one.post for number, one in filed.items()}
        reader = Reader(self.rulebook, world, self._gazetteer, posts, authors_in_log(history), self._read)
        due = [filed[number] for number in sorted(filed) if filed[number].turn == world.turn]
        logged = acts_of_this_turn(history)
        return lay_out(reader.read(due, self.verdicts), logged, dice=self.rulebook.policies.scorer is None)
