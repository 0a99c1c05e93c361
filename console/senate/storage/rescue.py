"""Writes a game from memory to a sound file, when its own can't be trusted."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from senate.folders import games_folder
from senate.language import system_language, words_for
from senate.storage import database, mirror, soundness, whereabouts
from senate.storage.problems import FileProblem
from senate.storage.stored_game import StoredGame


class Rescuer:
    """Not safe across threads: the session's lock guards it."""

    def __init__(self, game: StoredGame[Any]) -> None:
        self._game, self._identity = game, game.founding.identity
        self.language = system_language()
        """Of the word "rescued" in a file's name."""
        self.spare: Path | None = None
        """Holds all that memory does, for as long as the game's own file is out of reach."""
        self._old_news = self._moved_to()

    def has_moved(self) -> bool:
        """Whether another process has carried this game on in another file since we opened it."""
        return self._moved_to() not in (b"", self._old_news)

    def refuge(self) -> Path:
        """A file to carry on in: the one that another process has moved to, or else a new one."""
        theirs = Path(os.fsdecode(self._moved_to()))
        return theirs if self.has_moved() and soundness.file_holds(theirs, self._game.progress) else self._write()

    def left(self, old: Path) -> None:
        """The game is in a new file. Whoever has the old one open follows, and whoever opens it later is told."""
        if old != self._game.file.path:
            whereabouts.note(old, self._identity, moved_to=os.fsencode(self._game.file.path))
        self._old_news = self._moved_to()

    def keep_spare(self) -> None:
        if self.spare is None:
            with suppress(FileProblem):
                self.spare = self._write()
                whereabouts.note(self._game.file.path, self._identity, spare=os.fsencode(self.spare))
                # Play goes on in the spare if the console is closed now.
                mirror.remember(self.spare, mirror.place_of(self._game.file.path))

    def drop_spare(self) -> None:
        """For when the game's own file is sound again. A spare that someone has played on stays."""
        spare, self.spare = self.spare, None
        if spare and spare != self._game.file.path:
            with suppress(FileProblem, OSError):
                if self._game.holds(soundness.progress_of(spare, database.BRIEF_WAIT_SECONDS)):
                    spare.unlink()
                    mirror.remember(spare, None)

    def _moved_to(self) -> bytes:
        return whereabouts.of(self._game.file.path, self._identity).moved_to

    def _write(self) -> Path:
        """The laptop's own disk comes first, since the game's may be the cause."""
        game, mark = self._game.file.path, f" ({words_for(self.language)('safety-rescued-file')})"
        # Short enough for any file system, in any alphabet.
        name = f"{game.stem.partition(mark)[0][:60]}{mark}.senate"
        others = (place.parent for place in (game, mirror.place_of(game)) if place and os.path.lexists(place.parent))
        failures = []
        for folder in (games_folder().absolute(), *others):
            try:
                self._game.write_copy(path := database.free_name(folder / name))
            except FileProblem as problem:
                failures.append(problem)
            else:
                return path
        raise failures[0]
