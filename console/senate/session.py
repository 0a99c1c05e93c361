"""The only way to change a game: quote, commit, undo, redo, amend, and hear of changes. Safe across threads."""

import secrets
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import takewhile
from pathlib import Path
from typing import Generic, Self, TypeVar

import msgspec

from senate.games import rulebook_for
from senate.kernel.amendment import Amendment, Rulings, as_act, plan_amendment, update_amendment
from senate.kernel.log import Act, Entry, EntryKind
from senate.kernel.lots import Lots, fingerprint
from senate.kernel.phrases import Problem, bad_input, phrase
from senate.kernel.records import Order
from senate.kernel.rulebook import Decision, State
from senate.kernel.syntax import parse_order
from senate.kernel.topics import Topic
from senate.operators import operator_name
from senate.storage import backups, later_play, mirror
from senate.storage.codec import Codec, encode
from senate.storage.game_file import Founding, GameFile, write_game
from senate.storage.keeper import Keeper, Pause
from senate.storage.later_play import LaterPlay
from senate.storage.problems import FileProblem, Trouble, printable
from senate.storage.restoring import RESTORES, left_behind
from senate.storage.stored_game import Changes, StoredGame

Record = TypeVar("Record")

LOG = "log"
"""The topic that listeners get when entries were added."""
EVERYTHING = "everything"
"""The topic that listeners get when another process wrote, or the game moved to another file."""


class Reveal(msgspec.Struct, frozen=True):
    after_entry: int
    time: float
    operator: str


REVEALS = Topic("reveals", Reveal)


class Declined(Problem):
    """A sound request that the game's present state rules out. Nothing was written."""

    def __init__(self, code: str, **parameters: int | str) -> None:
        super().__init__(phrase(f"declined-{code}", **parameters))
        self.code = code


class Receipt(msgspec.Struct, frozen=True):
    decision: Decision
    entry: Entry | None = None
    """`None` if the order was refused."""
    repeated: bool = False
    """The retry key had been used, so this is the earlier entry and nothing was charged again."""


class Session(Generic[State]):
    def __init__(self, file: GameFile) -> None:
        self._game: StoredGame[State] = StoredGame(file)
        self._keeper = Keeper(self._game)
        self._lock = self._keeper.lock
        self._entering = threading.local()
        self._listeners: list[Callable[[str], None]] = []
        self._announced = self._game.outside_changes
        self.identity = self._game.founding.identity
        self.rulebook = self._game.rulebook
        self.history = self._game.history
        self.copies = self._keeper.copies
        self.rescues = self._keeper.rescues
        """Each time that the file was found damaged, and play moved to a new one written from memory."""

    @classmethod
    def create(cls, path: Path, game: str, opening: State, seed: int | str | None = None) -> Self:
        """Never overwrites. A seed is for rehearsals; a real game gets 128 random bits."""
        secret = secrets.token_hex(16) if seed is None else printable(str(seed))
        founding = Founding(secrets.token_hex(8), game, secret, time.time(), encode(opening))
        Codec(rulebook_for(game)).state(founding.opening)
        write_game(path, founding, (), {})
        with suppress(FileProblem):
            # It was the mirror of whichever game had this name before.
            mirror.remember(path, None)
        return cls.open(path)

    @classmethod
    def open(cls, path: Path) -> Self:
        """A `FileProblem` carries the latest good backup of a game that is lost or damaged."""
        try:
            return cls(GameFile(path))
        except FileProblem as problem:
            backups.offer(problem)
            raise

    def close(self) -> None:
        """Checks the file a last time, so there may be a rescue or a spare copy to tell of afterwards."""
        self._keeper.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def state(self) -> State:
        return self._game.state

    @property
    def path(self) -> Path:
        return self._game.file.path

    @property
    def trouble(self) -> FileProblem | None:
        """Why the file can't be used just now. It clears itself once it can."""
        return self._keeper.trouble

    @trouble.setter
    def trouble(self, problem: FileProblem | None) -> None:
        self._keeper.trouble = problem

    @property
    def spare(self) -> Path | None:
        """A copy written from memory, while the game's own file is gone or holds something else."""
        return self._keeper.rescuer.spare

    @property
    def is_only_in_memory(self) -> bool:
        """The file is lost, and no disk would take a copy."""
        return self._keeper.is_only_in_memory

    @property
    def fingerprint(self) -> str:
        return fingerprint(self._game.founding.seed)

    def reveal_seed(self) -> str:
        """Whoever has the seed can foresee every lot, so a face that shows it to someone calls `reveal` instead."""
        return self._game.founding.seed

    def reveal(self, operator: str = "") -> str:
        """The seed, once it is on record that it was shown, and after which entry."""

        def noted() -> dict[str, Reveal]:
            entries = len(self.history.entries)
            reveal = Reveal(entries, time.time(), operator_name(operator))
            return {} if str(entries) in self.records(REVEALS) else {str(entries): reveal}

        self.revise(REVEALS, noted)
        return self.reveal_seed()

    def parse(self, line: str) -> Order:
        return parse_order(line, self.rulebook.verbs)

    def quote(self, order: Order, *, post: str = "") -> Decision:
        """What `commit` would decide, with the lots sealed. Raises `BadInput` as it would."""
        return self.rulebook.decide(self.state, order, Lots(seen=self.history.lots_seen), post=post)

    def commit(
        self,
        order: Order,
        operator: str = "",
        *,
        retry_key: str | None = None,
        expected_cost: int | None = None,
        guard: Callable[[Decision], None] | None = None,
        post: str = "",
    ) -> Receipt:
        """Judges an order against the file's latest state and, if it is accepted, saves it before returning.

        `guard` sees the accepted decision under the write lock, and may raise to stop it. A `post` has only its own
        orders, and the log names it.
        """
        with self._changing() as changes:
            changes.retry_key = retry_key.encode(errors="backslashreplace").decode() if retry_key else None
            if changes.retry_key in self._game.retry_keys:
                earlier = self.history.entry(self._game.retry_keys[changes.retry_key])
                return Receipt(Decision(earlier.acts[0].order or order, earlier.acts[0].facts), earlier, repeated=True)
            lots = Lots(self._game.founding.seed, self.history.lots_seen)
            decision = self.rulebook.decide(self.state, order, lots, post=post)
            if not decision.ok:
                # A refused order draws nothing, so its facts must not show the lot that it would have drawn.
                sealed = self.quote(order, post=post)
                return Receipt(Decision(order, (), decision.objections) if sealed.ok else sealed)
            if expected_cost not in (None, decision.cost):
                raise Declined("price_moved", cost=decision.cost)
            if guard:
                guard(decision)
            act = msgspec.structs.replace(as_act(self._next_number, decision), post=post)
            changes.entry = self._entry(operator, EntryKind.ORDER, None, (act,))
            return Receipt(decision, changes.entry)

    def committed(self, retry_key: str) -> Entry | None:
        """The entry that was saved under a retry key, if any."""
        with self._lock:
            number = self._game.retry_keys.get(retry_key)
            return self.history.entry(number) if number else None

    def undo(self, operator: str = "", *, target: int | None = None) -> Entry:
        """Takes back the latest standing entry. With a `target`, only if that is still the one."""
        return self._step(EntryKind.UNDO, operator, target)

    def redo(self, operator: str = "", *, target: int | None = None) -> Entry:
        return self._step(EntryKind.REDO, operator, target)

    def own_latest(self, post: str, operator: str = "") -> Entry | None:
        """The one entry that a volunteer may take back: the last that he wrote, if it is an order still in force."""
        whose = (post, operator_name(operator))
        entry = next((entry for entry in reversed(self.history.entries) if (entry.post, entry.operator) == whose), None)
        if entry is None or entry.kind is not EntryKind.ORDER:
            return None
        since = takewhile(lambda act: act.entry >= entry.number, self.history.now.backwards())
        return entry if entry.acts[0] in since else None

    def take_back(self, post: str, operator: str = "", *, target: int) -> Entry:
        """Strikes `own_latest`, if that is the `target`. Other posts' later entries stay, unless they rest on it."""
        with self._changing() as changes:
            if not (own := self.own_latest(post, operator)) or own.number != target:
                raise Declined("not_your_entry")
            strike = plan_amendment(self.history, target, None, {})
            if strike.revisions:
                raise Declined("built_upon", entry=str(strike.revisions[0].before.entry))
            act = msgspec.structs.replace(strike.replacement, post=post)
            changes.entry = self._entry(operator, EntryKind.AMEND, target, (act,))
            return changes.entry

    def preview_amendment(
        self, entry: int, order: Order | None, rulings: Rulings | None = None, *, drop_refused: bool = False
    ) -> Amendment[State]:
        """What replacing an entry, or striking it if `order` is `None`, would do. Changes nothing."""
        return plan_amendment(self.history, entry, order, rulings or {}, drop_refused)

    def update_amendment(self, amendment: Amendment[State]) -> Amendment[State]:
        """A preview with newer entries taken in, at their cost alone. Declined if they reach the amended entry."""
        if current := update_amendment(self.history, amendment):
            return current
        raise Declined("log_moved")

    def amend(self, amendment: Amendment[State], operator: str = "", *, catch_up: bool = False) -> Entry:
        """Saves exactly what was previewed. With `catch_up`, newer entries that it leaves as they are don't stop it."""
        with self._changing() as changes:
            if amendment.based_on != len(self.history.entries):
                current = self.update_amendment(amendment) if catch_up else None
                if current is None or (current.acts, current.ok) != (amendment.acts, amendment.ok):
                    raise Declined("log_moved")
            if not amendment.ok:
                raise Declined("conflicts")
            changes.entry = self._entry(operator, EntryKind.AMEND, amendment.original.entry, amendment.acts)
            return changes.entry

    def records(self, topic: Topic[Record], kind: type[Record] | None = None) -> Mapping[str, Record]:
        """The records of one topic that live outside undo, by key. A program's own topic is a text with a `kind`."""
        return self._game.records(topic, kind or topic.kind)

    def store(self, topic: Topic[Record], records: Mapping[str, Record | None]) -> None:
        """Saves records outside undo, all or none. `None` removes one."""
        self.revise(topic, lambda: records)

    def revise(self, topic: Topic[Record], decide: Callable[[], Mapping[str, Record | None]]) -> None:
        """Stores what `decide` returns. It runs under the write lock, so the state and records it reads are current."""
        with self._changing(is_entry=False) as changes:
            records = decide()
            try:
                texts = {printable(key): None if value is None else encode(value) for key, value in records.items()}
            except UnicodeEncodeError:
                raise bad_input("file-broken-text") from None
            if texts:
                changes.records[str(topic)] = texts

    def subscribe(self, listener: Callable[[str], None]) -> Callable[[], None]:
        """Calls `listener(topic)` after each change, on the thread that made it. Returns the way to stop."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def refresh(self) -> bool:
        """Takes in what other processes wrote. Cheap, never waits long, and leaves a failure in `trouble`."""
        self._keeper.refresh()
        return self._announce([])

    def save_copy(self, path: Path) -> None:
        """Writes the game as it stands to a new file, from memory. Never overwrites."""
        self.refresh()
        with self._lock:
            self._game.write_copy(path)

    def move_to(self, path: Path) -> None:
        """Carries on in a new file, even if the old one is gone. The old one is left as it is."""
        self.copies.finish()
        self._keeper.move_to(path)
        self._announce([EVERYTHING])

    def later_play(self) -> LaterPlay | None:
        """Play that the file lacks, if it is an older copy. A face asks on opening."""
        return later_play.find(self.path, self.identity)

    def give_up(self, play: LaterPlay, operator: str = "") -> None:
        """Stays with this file. That takes play back as a restore does, so it is recorded as one."""
        if (record := left_behind(self._game, play, operator)).entries:
            self.store(RESTORES, {repr(record.time): record})
        later_play.give_up(self.path, self.identity, play)

    def attend(self, language: str, waiting: Callable[[], AbstractContextManager[Pause]] | None = None) -> None:
        """For a face, which will tell of `rescues`: an emptied file is rescued too. `waiting` is how it waits."""
        self._keeper.moves_on.add(Trouble.EMPTY)
        self._keeper.rescuer.language = language
        self._keeper.waiting = waiting or self._keeper.waiting

    @property
    def _next_number(self) -> int:
        return len(self.history.entries) + 1

    def _entry(self, operator: str, kind: EntryKind, target: int | None, acts: tuple[Act, ...] = ()) -> Entry:
        return Entry(self._next_number, time.time(), operator_name(operator), kind, target, acts)

    def _step(self, kind: EntryKind, operator: str, target: int | None) -> Entry:
        with self._changing() as changes:
            candidate = self.history.to_undo if kind is EntryKind.UNDO else self.history.to_redo
            if candidate is None:
                raise Declined(f"nothing_to_{kind}")
            if target not in (None, candidate.number):
                raise Declined("log_moved")
            changes.entry = self._entry(operator, kind, candidate.number)
            return changes.entry

    @contextmanager
    def _changing(self, *, is_entry: bool = True) -> Iterator[Changes]:
        # The window runs its events while it waits for the file, and one of them may be the same click again.
        is_nested = getattr(self._entering, "now", False)
        if is_entry and is_nested:
            raise Declined("still_waiting")
        topics: list[str] = []
        self._entering.now = is_entry or is_nested
        try:
            with self._keeper.changing() as changes:
                yield changes
            topics = [LOG] if changes.entry else list(changes.records)
            if topics:
                facts = (fact for act in (changes.entry.acts if changes.entry else ()) for fact in act.facts)
                self.copies.changed(milestone=any(isinstance(fact, self.rulebook.milestones) for fact in facts))
        finally:
            self._entering.now = is_nested
            self._announce(topics)

    def _announce(self, topics: list[str]) -> bool:
        """Tells of our own changes, or of everything if another process's were taken in. True in that case."""
        seen, self._announced = self._announced, self._game.outside_changes
        outside = seen != self._announced
        for topic in [EVERYTHING] if outside else topics:
            for listener in tuple(self._listeners):
                try:
                    listener(topic)
                except Exception as error:
                    # The action is saved. Were it to seem to fail, the organiser would enter it twice.
                    sys.excepthook(type(error), error, error.__traceback__)
        return outside
