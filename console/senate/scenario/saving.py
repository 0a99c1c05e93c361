"""Writes a file whole or not at all."""

import errno
import os
from pathlib import Path

from senate.causes import cause_of
from senate.disk import first_free, is_misnamed, make_folder_for, passing_file
from senate.kernel.phrases import Problem, phrase

_GAME_FILE_MARK = b"SQLite format 3\0"


def save_bytes(path: Path, data: bytes) -> None:
    """Replaces an earlier file only once the new one is on disk, and never replaces a game."""
    try:
        make_folder_for(path)
        if _is_game(path):
            raise Problem(phrase("scenario-would-replace-game", path=str(path)))
        with passing_file(path.parent) as draft:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise _cannot_write(path, error) from error


def keep_spare(path: Path) -> Path | None:
    """Copies a file that is about to be replaced to the first free name of `x.old1.toml`, `x.old2.toml`…"""
    try:
        if not path.is_file() or _is_game(path):
            return None
        data = path.read_bytes()
    except OSError as error:
        raise _cannot_write(path, error) from error
    spare = first_free(lambda number: path.with_suffix(f".old{number}{path.suffix}"))
    save_bytes(spare, data)
    return spare


def is_game_file(path: Path) -> bool:
    try:
        return _is_game(path)
    except OSError:
        return False


def _cannot_write(path: Path, error: OSError) -> Problem:
    if error.errno == errno.EINVAL or is_misnamed(path):
        return Problem(phrase("file-bad-name", path=str(path)))
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return Problem(phrase("scenario-disk-full", path=str(path)))
    # Denied the file itself and not its draft, it is likelier open in another program.
    if error.errno == errno.EROFS or (isinstance(error, PermissionError) and not os.path.lexists(path)):
        return Problem(phrase("scenario-read-only", path=str(path)))
    return Problem(phrase("scenario-cannot-write", path=str(path), cause=cause_of(error)))


def _is_game(path: Path) -> bool:
    if not path.is_file():
        return False
    # Opening a running game as a plain file would drop SQLite's locks on it.
    if path.suffix.lower() == ".senate":
        return True
    with path.open("rb") as file:
        return file.read(len(_GAME_FILE_MARK)) == _GAME_FILE_MARK
