"""Names for new files: one that is allowed, one that is free, and a passing one for what must be whole or absent."""

import errno
import os
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count, takewhile
from pathlib import Path

ON_WINDOWS = os.name == "nt"
_NOT_FOR_WINDOWS = r'(?i)[\x00-\x1f<>:"/\\|?*]|[. ]$|^(con(in\$|out\$)?|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)'


def suits_windows(name: str) -> bool:
    """It has no forbidden sign, no dot or space at its end, and is no device's name, whatever follows that."""
    return not re.search(_NOT_FOR_WINDOWS, name)


def is_misnamed(path: Path) -> bool:
    """Whether this system forbids the name of the file or of a folder above it."""
    names = path.parts[bool(path.anchor) :]
    return ON_WINDOWS and not all(suits_windows(name) for name in names if name != "..")


def check_name(path: Path) -> None:
    """Before a file is made. Windows itself would take some such names for a device, or for another file."""
    if ON_WINDOWS and not suits_windows(path.name):
        raise OSError(errno.EINVAL, os.strerror(errno.EINVAL), str(path))


def make_folder_for(path: Path) -> None:
    """Makes nothing if the name of the file, or of a folder that it still needs, is forbidden."""
    check_name(path)
    missing = list(takewhile(lambda folder: not folder.is_dir(), path.parents))
    for folder in missing:
        if folder.name != "..":
            check_name(folder)
    if missing:
        path.parent.mkdir(parents=True, exist_ok=True)


def first_free(numbered: Callable[[int], Path]) -> Path:
    """The first of the names for 1, 2, 3… that nothing has."""
    return next(name for name in map(numbered, count(1)) if not os.path.lexists(name))


@contextmanager
def passing_file(folder: Path) -> Iterator[Path]:
    """A name to write under and then rename. Whatever is left under it is removed."""
    draft = folder / f".senate-{secrets.token_hex(6)}.part"
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()
