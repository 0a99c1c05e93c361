"""Writes a file whole or not at all."""

import contextlib
import os
import secrets
from pathlib import Path

from senate.kernel.phrases import Problem, phrase

_GAME_FILE_MARK = b"SQLite format 3\0"


def save_bytes(path: Path, data: bytes) -> None:
    """Replaces an earlier file only once the new one is on disk, and never replaces a game."""
    draft = path.parent / f".{secrets.token_hex(6)}.part"
    try:
        if _is_game(path):
            raise Problem(phrase("scenario-would-replace-game", path=str(path)))
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise Problem(phrase("scenario-cannot-write", path=str(path), cause=error.strerror or str(error))) from error


def is_game_file(path: Path) -> bool:
    try:
        return _is_game(path)
    except OSError:
        return False


def _is_game(path: Path) -> bool:
    if not path.is_file():
        return False
    # Opening a running game as a plain file would drop SQLite's locks on it.
    if path.suffix.lower() == ".senate":
        return True
    with path.open("rb") as file:
        return file.read(len(_GAME_FILE_MARK)) == _GAME_FILE_MARK
