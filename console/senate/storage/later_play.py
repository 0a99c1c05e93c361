"""Notices that a game's file lacks play which a backup, the mirror or this machine knows of."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from senate.kernel.phrases import Phrase, phrase
from senate.storage import backups, soundness, whereabouts
from senate.storage.database import BRIEF_WAIT_SECONDS
from senate.storage.problems import Backup, FileProblem, clock_time
from senate.storage.progress import Progress


class LaterPlay(NamedTuple):
    lacking: tuple[Progress, ...] = ()
    holders: tuple[Backup, ...] = ()
    """The copies that hold any of it."""
    copy: Backup | None = None
    """The latest good one of them."""
    phrases: tuple[Phrase, ...] = ()
    has_diverged: bool = False
    """The file has entries of its own, so it is not simply older."""


def find(game: Path, identity: str, *origins: Path) -> LaterPlay | None:
    """`origins` are the files that a restored game comes from. `None` also if `game` can't be read just now."""
    # The witnesses come before the file, or what another process has just added would seem to be missing.
    places, given_up = origins or (game,), whereabouts.of(game, identity).given_up
    copies = [copy for copy in backups.described(origins) if copy.identity == identity]
    copies += (copy for place in places for copy in backups.listed(place, identity))
    reached = (mark for place in places for mark in whereabouts.of(place, identity).reached)
    witnessed = dict.fromkeys((*reached, *(copy.progress for copy in copies if copy.progress)))
    with suppress(FileProblem), soundness.examining(game, BRIEF_WAIT_SECONDS) as file:
        if lacking := tuple(one for one in witnessed if one not in given_up and not soundness.holds(file, one)):
            holders = tuple(copy for copy in copies if copy.progress in lacking)
            return _told(file, LaterPlay(lacking, holders, next(filter(backups.is_good, holders), None)))
    return None


def give_up(game: Path, identity: str, play: LaterPlay) -> None:
    """Ends the warning about this play, on this machine. The copies that hold it stay."""
    known = whereabouts.of(game, identity)
    reached = tuple(one for one in known.reached if one not in play.lacking)
    whereabouts.note(game, identity, reached=reached, given_up=(*known.given_up, *play.lacking))


def _told(file: sqlite3.Connection, play: LaterPlay) -> LaterPlay:
    here, copy = soundness.tip(file), play.copy
    lost = [one.tip for one in play.lacking if not soundness.continues(file, one.tip)]
    there = max(lost or (one.tip for one in play.lacking), key=lambda tip: tip.time)
    diverged = there != here and (there.entries <= here.entries or there.time < here.time)
    if copy and not diverged:
        with suppress(FileProblem), soundness.examining(copy.path, BRIEF_WAIT_SECONDS) as other:
            diverged = not soundness.continues(other, here)
    ends = {"here": str(here.entries), "here_time": clock_time(here.time), "time": clock_time(there.time)}
    key = f"later-play-{'diverged-' if diverged else ''}{'entries' if lost else 'records'}"
    holder = phrase("later-play-copy", diverged=diverged, **copy.details) if copy else phrase("later-play-no-copy")
    return play._replace(phrases=(phrase(key, entry=str(there.entries), **ends), holder), has_diverged=diverged)
