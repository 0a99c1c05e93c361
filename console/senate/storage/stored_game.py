"""A game in memory, kept equal to its file: memory changes only after the file has."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Generic

import msgspec

from senate.causes import log_cause
from senate.games import GAMES, rulebook_for
from senate.kernel.history import History
from senate.kernel.log import Entry, EntryKind
from senate.kernel.rulebook import Rulebook, State
from senate.storage.codec import Codec, encode
from senate.storage.game_file import GameFile, Records, write_game
from senate.storage.problems import Damage, translated
from senate.storage.progress import REVISION_TOPIC, Progress, Revision, Tip
from senate.storage.soundness import revision_in

_KINDS = {kind.value: kind for kind in EntryKind}
_NO_RECORDS: dict[str, str] = {}


class Changes(msgspec.Struct, kw_only=True):
    """What one transaction is to write."""

    entry: Entry | None = None
    retry_key: str | None = None
    records: dict[str, dict[str, str | None]] = {}


class StoredGame(Generic[State]):
    """But for `records`, not safe across threads: the session's lock guards it."""

    def __init__(self, file: GameFile) -> None:
        self.file = file
        self.retry_keys: dict[str, int] = {}
        self.outside_changes = 0
        """Goes up whenever something that another process wrote is taken in."""
        self._records: Records = {}
        self._decoded: dict[tuple[str, Any], tuple[dict[str, str], dict[str, Any]]] = {}
        self._revision = Revision()
        with file.reading(), self._decoding():
            file.changed_outside(None)
            self.founding = file.founding()
            if self.founding.rules not in GAMES:
                raise file.newer()
            self.rulebook: Rulebook[State] = rulebook_for(self.founding.rules)
            self.codec = Codec(self.rulebook)
            self.history = History(self.rulebook, self.codec.state(self.founding.opening))
            self.state: State = self.history.opening
            self._take_in()
            file.drop_cache()

    @property
    def progress(self) -> Progress:
        return Progress(self._tip_at(len(self.history.entries)), self._revision)

    def holds(self, earlier: Progress) -> bool:
        entries = min(earlier.tip.entries, len(self.history.entries))
        return self._tip_at(entries) == earlier.tip and self._revision.continues(earlier.revision)

    def catch_up(self, *, patient: bool) -> None:
        with self.file.reading(patient=patient):
            self._catch_up()

    @contextmanager
    def changing(self, *, patient: bool = True) -> Iterator[Changes]:
        """Catches up with the file under its write lock, and then saves what the caller puts in `Changes`."""
        changes = Changes()
        with self.file.writing(patient=patient) as writer:
            self._catch_up()
            yield changes
            if changes.entry:
                # What can't be read back and applied must not be written: the game would never open again.
                acts = self.codec.acts(encode(changes.entry.acts))
                if changes.entry.kind is EntryKind.ORDER:
                    self.rulebook.fold(self.state, acts[0].facts)
                writer.add_entries([columns_of(changes.entry, changes.retry_key)])
            revised = {REVISION_TOPIC: {"": encode(self._revision.next())}} if changes.records else {}
            written: dict[str, Mapping[str, str | None]] = {**changes.records, **revised}
            for topic, values in written.items():
                writer.put_records(topic, values)
        if changes.entry:
            self._remember(changes.entry, changes.retry_key)
            self.state = self.history.state
        for topic, values in written.items():
            merged = {**self._records.get(topic, {}), **values}
            self._set_records(self._records | {topic: {key: text for key, text in merged.items() if text is not None}})

    def records(self, topic: str, kind: Any) -> Mapping[str, Any]:
        """Needs no lock, since a topic's texts are replaced whole and never changed."""
        stored = self._records.get(topic, _NO_RECORDS)
        source, decoded = self._decoded.get((topic, kind), (None, {}))
        if source is not stored:
            try:
                decoded = {key: msgspec.json.decode(stored[key], type=kind) for key in sorted(stored)}
            except msgspec.DecodeError as error:
                with translated(self.file.path):
                    raise Damage(f"record {topic}: {error}") from error
            self._decoded[topic, kind] = stored, decoded
        return decoded

    def write_copy(self, path: Path) -> None:
        """From memory alone, so it works when the file is gone."""
        keys = {number: key for key, number in self.retry_keys.items()}
        entries = (columns_of(entry, keys.get(entry.number)) for entry in self.history.entries)
        write_game(path, self.founding, entries, self._records)

    def _tip_at(self, entries: int) -> Tip:
        moment = self.history.entries[entries - 1].time if entries else self.founding.created
        return Tip(self.founding.identity, entries, moment)

    def _catch_up(self) -> None:
        if self.file.changed_outside(*self.progress):
            with self._decoding():
                self._take_in()

    def _take_in(self) -> None:
        rows = self.file.entries_after(len(self.history.entries))
        entries = [
            (Entry(number, moment, operator, _KINDS[kind], target, self.codec.acts(acts)), retry_key)
            for number, moment, operator, kind, target, acts, retry_key in rows
        ]
        if self._set_records(self.file.records()) or entries:
            self.outside_changes += 1
        for entry, retry_key in entries:
            self._remember(entry, retry_key)
        self.state = self.history.state

    def _remember(self, entry: Entry, retry_key: str | None) -> None:
        self.history.append(entry)
        if retry_key is not None:
            self.retry_keys[retry_key] = entry.number

    def _set_records(self, records: Records) -> bool:
        stale = {topic for topic in self._records | records if self._records.get(topic, {}) != records.get(topic, {})}
        self._revision = revision_in(records.get(REVISION_TOPIC, _NO_RECORDS).get(""))
        self._records = {topic: (records if topic in stale else self._records).get(topic, {}) for topic in records}
        return bool(stale)

    @contextmanager
    def _decoding(self) -> Iterator[None]:
        try:
            yield
        except msgspec.ValidationError as error:
            # The checksum matched, so some release wrote just this: a fact or a field that we don't know.
            log_cause(f"{self.file.path}: {error}")
            raise self.file.newer() from error
        except (msgspec.DecodeError, ValueError, LookupError, TypeError) as error:
            raise Damage(f"{type(error).__name__}: {error}") from error


def columns_of(entry: Entry, retry_key: str | None) -> tuple[object, ...]:
    return entry.number, entry.time, entry.operator, entry.kind.value, entry.target, encode(entry.acts), retry_key
