"""Keeps a draft on disk while it is edited, so that a crash or a closed window loses nothing."""

import contextlib
import secrets
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from senate.folders import settings_folder
from senate.games import rulebook_for
from senate.kernel.names import Name
from senate.kernel.phrases import Problem, phrase
from senate.scenario.editing.draft import Draft
from senate.scenario.saving import save_bytes


class Kept(Struct, frozen=True):
    """A draft's file. The state is left encoded, so that listing the drafts is quick."""

    name: Name
    places: int
    draft: Draft
    state: bytes
    scenario_path: str | None = None


def new_path() -> Path:
    return settings_folder() / "drafts" / f"{secrets.token_hex(6)}.draft"


def keep(path: Path, draft: Draft, scenario_path: Path | None) -> None:
    save_bytes(path, encoded(draft, scenario_path))


def encoded(draft: Draft, scenario_path: Path | None) -> bytes:
    source = str(scenario_path) if scenario_path else None
    state = msgspec.msgpack.encode(draft.state)
    kept = Kept(draft.subject.name, len(draft.atlas.places), replace(draft, state=None), state, source)
    return msgspec.msgpack.encode(kept)


def waiting() -> Iterator[tuple[Path, Kept]]:
    """Newest first. A file that can't be read is passed over and left alone."""
    found = []
    for path in new_path().parent.glob("*.draft"):
        with contextlib.suppress(OSError, ValueError):
            found.append((path.stat().st_mtime, path, msgspec.msgpack.decode(path.read_bytes(), type=Kept)))
    return ((path, kept) for _, path, kept in sorted(found, key=lambda row: row[:2], reverse=True))


def restored(kept: Kept) -> Draft:
    try:
        state = msgspec.msgpack.decode(kept.state, type=rulebook_for(kept.draft.game).state_type)
    except ValueError as error:
        raise Problem(phrase("editor-draft-damaged")) from error
    return replace(kept.draft, state=state)


def discard(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()
