"""Going back to a copy. The mirror comes along, and the game records what was left behind, since the hall saw it."""

import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from senate.kernel.log import EntryKind
from senate.kernel.phrases import Phrase, phrase
from senate.kernel.topics import Topic
from senate.operators import operator_name
from senate.storage import backups, later_play, mirror, soundness
from senate.storage.codec import encode
from senate.storage.game_file import GameFile
from senate.storage.later_play import LaterPlay
from senate.storage.problems import Backup, FileProblem, printable
from senate.storage.stored_game import StoredGame


class Restore(Struct, frozen=True):
    """The field names are keys of `senate verify --json`."""

    after_entry: int
    entries: int
    """Left behind."""
    lots: int
    """The chances settled in them, by the console or by hand."""
    unread: int
    """Those of the entries that no copy holds, so that their lots are unknown."""
    time: float
    operator: str

    @property
    def loss(self) -> Phrase:
        return phrase("copies-left-behind", entries=self.entries, lots=self.lots, unread=self.unread)


RESTORES = Topic("restores", Restore)


def restore(game: Path, backup: Backup, target: Path, operator: str = "") -> tuple[Restore, list[Phrase]]:
    """Writes `target`. Returns what it records, and what the organiser must be warned of."""
    folder, operator = backup.path.parent, operator_name(operator)
    # The backup may be another file's than the one named.
    origins = dict.fromkeys((game, folder.parent / folder.stem if folder.suffix == ".backups" else game))
    backups.restore(backup.path, target)
    with closing(GameFile(target)) as file:
        restored: StoredGame[Any] = StoredGame(file)
        identity = restored.founding.identity
        play = later_play.find(target, identity, *origins) or LaterPlay()
        record = left_behind(restored, play, operator)
        with restored.changing() as changes:
            changes.records[str(RESTORES)] = {repr(record.time): encode(record)}
    warnings = [record.loss, phrase("copies-recorded")] if record.entries else []
    if (original := play.copy) and original.path in origins and record.entries:
        warnings.insert(0, phrase("copies-original-sound", **original.details))
    try:
        mirror.carry_over(next((one for one in origins if backups.identity_at(one) == identity), backup.path), target)
    except FileProblem as problem:
        warnings += (phrase("copies-mirror-not-carried", path=printable(str(target))), problem.reason)
    return record, warnings


def left_behind(game: StoredGame[Any], play: LaterPlay, operator: str) -> Restore:
    """Entries are known by their number and time, since the copies may have gone several ways."""
    seen, lost, lots = {(entry.number, entry.time) for entry in game.history.entries}, 0, 0
    for copy in (copy for copy in play.holders if (copy.entries, copy.time) not in seen):
        # A damaged copy counts as far as it can be read.
        with suppress(FileProblem, ValueError), soundness.examining(copy.path) as file:
            for number, moment, _, kind, _, acts, _ in soundness.rows_of(file, "entry"):
                if (number, moment) not in seen:
                    facts = game.codec.acts(acts)[0].facts if kind == EntryKind.ORDER else ()
                    seen.add((number, moment))
                    lost, lots = lost + 1, lots + len(list(game.rulebook.chances.read(facts)))
    beyond = [tip.entries for tip, _ in play.lacking if tip.entries and (tip.entries, tip.time) not in seen]
    unread = max(1, max(beyond) - max(seen, default=(0,))[0]) if beyond else 0
    return Restore(len(game.history.entries), lost + unread, lots, unread, time.time(), operator_name(operator))
