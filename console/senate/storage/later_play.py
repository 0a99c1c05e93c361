"""Notices that a game's file is an older copy: a backup, the mirror or this machine knows of play that it lacks."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from senate.kernel.phrases import Phrase, phrase
from senate.storage import backups, soundness, whereabouts
from senate.storage.database import BRIEF_WAIT_SECONDS
from senate.storage.problems import Backup, FileProblem, clock_time, printable
from senate.storage.progress import Progress, Tip


class LaterPlay(NamedTuple):
    lacking: tuple[Progress, ...]
    copy: Backup | None
    """The good copy that holds the most of it."""
    phrases: tuple[Phrase, ...]


def find(game: Path, identity: str) -> LaterPlay | None:
    """`None` also if the file can't be read just now, which is another's to report."""
    # The witnesses come before the file, or what another process has just added would seem to be missing.
    known, copies = whereabouts.of(game, identity), backups.listed(game, identity)
    witnessed = dict.fromkeys((*known.reached, *(copy.progress for copy in copies if copy.progress)))
    with suppress(FileProblem), soundness.examining(game, BRIEF_WAIT_SECONDS) as file:
        lacking = tuple(one for one in witnessed if one not in known.given_up and not soundness.holds(file, one))
        if not lacking:
            return None
        lost_entries = [one.tip for one in lacking if not soundness.continues(file, one.tip)]
        furthest = max(lost_entries, key=lambda tip: tip.time, default=None)
        holding = (copy for copy in copies if copy.progress in lacking)
        copy = next(filter(backups.is_good, holding), None)
        return LaterPlay(lacking, copy, _told(soundness.tip(file), furthest, copy))
    return None


def give_up(game: Path, identity: str, play: LaterPlay) -> None:
    """Ends the warning about this play, on this machine. The copies that hold it stay."""
    known = whereabouts.of(game, identity)
    reached = tuple(one for one in known.reached if one not in play.lacking)
    whereabouts.note(game, identity, reached=reached, given_up=(*known.given_up, *play.lacking))


def _told(here: Tip, furthest: Tip | None, copy: Backup | None) -> tuple[Phrase, ...]:
    if furthest:
        times = {"entry": str(furthest.entries), "time": clock_time(furthest.time)}
        lack = phrase("later-play-entries", here=str(here.entries), **times)
    else:
        lack = phrase("later-play-records")
    if copy is None:
        return lack, phrase("later-play-no-copy")
    place = printable(str(copy.path))
    return lack, phrase("later-play-copy", entry=str(copy.entries), time=copy.clock_time, path=place)
