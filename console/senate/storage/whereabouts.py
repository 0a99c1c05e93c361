"""What this machine remembers of the game at a path. It outlives the file, so it can tell when that was swapped.

It is only a second witness: one that can't be read or written is passed over.
"""

import hashlib
import os
import time
from contextlib import suppress
from pathlib import Path

import msgspec

from senate.disk import passing_file
from senate.folders import settings_folder
from senate.storage.progress import Progress


class Whereabouts(msgspec.Struct, frozen=True):
    identity: str = ""
    seen: float = 0.0
    reached: tuple[Progress, ...] = ()
    """Where play stood at closing. More than one if an older copy has been played on since."""
    given_up: tuple[Progress, ...] = ()
    """Later play that the organisers know of and chose to go without."""
    moved_to: bytes = b""
    """The file in which play went on. Bytes, since a path need not be valid Unicode."""
    spare: bytes = b""
    """A copy written from memory while the file was out of reach."""

    @property
    def copies(self) -> list[Path]:
        return [Path(os.fsdecode(place)) for place in (self.spare, self.moved_to) if place]


def key_of(game: Path) -> str:
    return hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(game)))).hexdigest()[:24]


def of(game: Path, identity: str | None = None) -> Whereabouts:
    """With an `identity`, what is remembered of another game at that path doesn't count."""
    with suppress(OSError, msgspec.DecodeError):
        known = msgspec.json.decode(_file(game).read_bytes(), type=Whereabouts)
        if identity in (None, known.identity):
            return known
    return Whereabouts(identity or "")


def note(game: Path, identity: str, **changes: object) -> None:
    known = msgspec.structs.replace(of(game, identity), seen=time.time(), **changes)
    file = _file(game)
    with suppress(OSError), passing_file(file.parent) as draft:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(msgspec.json.encode(known))
        draft.replace(file)


def forget(game: Path) -> None:
    with suppress(OSError):
        _file(game).unlink()


def _file(game: Path) -> Path:
    return settings_folder() / "whereabouts" / key_of(game)
