"""The only way to change a game: quote, commit, undo, redo, amend, and hear of changes. Safe across threads."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

import msgspec

from senate import __version__
from senate.games import rulebook_for
from senate.kernel.amendment import Amendment, Rulings, as_act, plan_amendment
from senate.kernel.history import History
from senate.kernel.log import Act, Entry, EntryKind
from senate.kernel.lots import Lots, fingerprint
from senate.kernel.phrases import Problem, phrase
from senate.kernel.records import Order
from senate.kernel.rulebook import Decision, Rulebook, State
from senate.kernel.syntax import parse_order
from senate.storage.codec import Codec, encode
from senate.storage.game_file import FileProblem, GameFile
from senate.storage.tables import EntryRow, GameRow

Record = TypeVar("Record")

LOG = "log"
"""The topic that listeners get when entries were added."""
EVERYTHING = "everything"
"""The topic that listeners get when another process wrote."""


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
        self._file = file
        self._lock = threading.RLock()
        self._listeners: list[Callable[[str], None]] = []
        self._records: dict[str, dict[str, Any]] = {}
        self._retry_keys: dict[str, int] = {}
        self._outside_changes: int | None = None
        game = file.game()
        self.identity = game.identity
        self._seed = game.seed
        self.rulebook: Rulebook[State] = rulebook_for(game.rules)
        self._codec = Codec(self.rulebook)
        with self._reading():
            self.history = History(self.rulebook, self._codec.state(game.opening))
        self.state: State = self.history.opening
        self._catch_up()

    @classmethod
    def create(cls, path: Path, game: str, opening: State, seed: int | str | None = None) -> Self:
        """Never overwrites. A seed is for rehearsals; a real game gets 128 random bits."""
        row = GameRow(
            identity=secrets.token_hex(8),
            rules=game,
            seed=secrets.token_hex(16) if seed is None else str(seed),
            created=time.time(),
            written_by=__version__,
            opening=encode(opening),
        )
        return cls(GameFile.create(path, row))

    @classmethod
    def open(cls, path: Path) -> Self:
        file = GameFile.open(path)
        try:
            return cls(file)
        except BaseException:
            file.close()
            raise

    def close(self) -> None:
        with self._lock:
            self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def fingerprint(self) -> str:
        return fingerprint(self._seed)

    def reveal_seed(self) -> str:
        """Whoever has the seed can foresee every lot, so this is for after the game."""
        return self._seed

    def parse(self, line: str) -> Order:
        return parse_order(line, self.rulebook.verbs)

    def quote(self, order: Order) -> Decision:
        """What `commit` would decide, with the lots sealed. Raises `BadInput` as it would."""
        return self.rulebook.decide(self.state, order, Lots(seen=self.history.lots_seen))

    def commit(
        self,
        order: Order,
        operator: str = "",
        *,
        retry_key: str | None = None,
        expected_cost: int | None = None,
    ) -> Receipt:
        """Judges an order against the file's latest state and, if it is accepted, saves it before returning."""
        with self._transaction() as save:
            if retry_key in self._retry_keys:
                earlier = self.history.entry(self._retry_keys[retry_key])
                return Receipt(Decision(earlier.acts[0].order or order, earlier.acts[0].facts), earlier, repeated=True)
            decision = self.rulebook.decide(self.state, order, Lots(self._seed, self.history.lots_seen))
            if not decision.ok:
                # A refused order draws nothing, so its facts must not show the lot that it would have drawn.
                return Receipt(self.quote(order))
            if expected_cost not in (None, decision.cost):
                raise Declined("price_moved", cost=decision.cost)
            entry = self._entry(operator, EntryKind.ORDER, None, (as_act(self._next_number, decision),))
            return Receipt(decision, save(entry, retry_key))

    def undo(self, operator: str = "", *, target: int | None = None) -> Entry:
        """Takes back the latest standing entry. With a `target`, only if that is still the one."""
        with self._transaction() as save:
            return save(self._step(EntryKind.UNDO, self.history.to_undo, operator, target), None)

    def redo(self, operator: str = "", *, target: int | None = None) -> Entry:
        with self._transaction() as save:
            return save(self._step(EntryKind.REDO, self.history.to_redo, operator, target), None)

    def preview_amendment(
        self, entry: int, order: Order | None, rulings: Rulings | None = None, *, drop_refused: bool = False
    ) -> Amendment[State]:
        """What replacing an entry, or striking it if `order` is `None`, would do. Changes nothing."""
        with self._lock:
            return plan_amendment(self.history, entry, order, rulings or {}, drop_refused)

    def amend(self, amendment: Amendment[State], operator: str = "") -> Entry:
        with self._transaction() as save:
            if amendment.based_on != len(self.history.entries):
                raise Declined("log_moved")
            if not amendment.ok:
                raise Declined("conflicts")
            return save(self._entry(operator, EntryKind.AMEND, amendment.original.entry, amendment.acts), None)

    def records(self, topic: str, kind: type[Record]) -> Mapping[str, Record]:
        """The records of one topic that live outside undo, by key. `kind` is anything that msgspec can decode."""
        with self._lock:
            if topic not in self._records:
                stored = self._file.records(topic)
                with self._reading():
                    self._records[topic] = {key: msgspec.json.decode(text, type=kind) for key, text in stored.items()}
            return self._records[topic]

    def store(self, topic: str, records: Mapping[str, object | None]) -> None:
        """Saves records outside undo, all or none. `None` removes one."""
        with self._lock:
            with self._file.writing():
                for key, record in records.items():
                    self._file.put_record(topic, key, None if record is None else encode(record))
            self._records.pop(topic, None)
        self._announce(topic)

    def subscribe(self, listener: Callable[[str], None]) -> Callable[[], None]:
        """Calls `listener(topic)` after each change, on the thread that made it. Returns the way to stop."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def refresh(self) -> bool:
        """Takes in what other processes wrote. Cheap enough to call several times a second."""
        with self._lock:
            changed = self._catch_up()
        if changed:
            self._announce(EVERYTHING)
        return changed

    @property
    def _next_number(self) -> int:
        return len(self.history.entries) + 1

    def _entry(self, operator: str, kind: EntryKind, target: int | None, acts: tuple[Act, ...] = ()) -> Entry:
        printable = operator.encode(errors="replace").decode()
        return Entry(self._next_number, time.time(), printable, kind, target, acts)

    def _step(self, kind: EntryKind, candidate: Entry | None, operator: str, target: int | None) -> Entry:
        if candidate is None:
            raise Declined(f"nothing_to_{kind}")
        if target not in (None, candidate.number):
            raise Declined("log_moved")
        return self._entry(operator, kind, candidate.number)

    @contextmanager
    def _transaction(self) -> Iterator[Callable[[Entry, str | None], Entry]]:
        """Catches up with the file under its write lock, and yields the way to save. Memory changes only afterwards."""
        saved: list[tuple[Entry, str | None]] = []

        def save(entry: Entry, retry_key: str | None) -> Entry:
            columns = msgspec.structs.asdict(entry) | {"acts": encode(entry.acts), "retry_key": retry_key}
            # What can't be read back must not be written: it would lock the organisers out of the whole game.
            self._codec.acts(columns["acts"])
            self._file.add_entry(EntryRow(**columns))
            saved.append((entry, retry_key))
            return entry

        topic = None
        try:
            with self._lock:
                with self._file.writing():
                    topic = EVERYTHING if self._catch_up() else None
                    yield save
                for entry, retry_key in saved:
                    self._remember(entry, retry_key)
                    self.state = self.history.state
                    topic = topic or LOG
        finally:
            if topic:
                self._announce(topic)

    def _catch_up(self) -> bool:
        changes = self._file.outside_changes()
        if changes == self._outside_changes:
            return False
        rows = self._file.entries_after(len(self.history.entries))
        with self._reading():
            for number, moment, operator, kind, target, acts, retry_key in rows:
                entry = Entry(number, moment, operator, EntryKind(kind), target, self._codec.acts(acts))
                self._remember(entry, retry_key)
            self.state = self.history.state
        self._records.clear()
        self._outside_changes = changes
        return True

    def _remember(self, entry: Entry, retry_key: str | None) -> None:
        self.history.append(entry)
        if retry_key is not None:
            self._retry_keys[retry_key] = entry.number

    def _announce(self, topic: str) -> None:
        for listener in tuple(self._listeners):
            listener(topic)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (msgspec.DecodeError, ValueError, LookupError, TypeError) as error:
            raise FileProblem(phrase("file-damaged", path=str(self.path), cause=str(error))) from error
