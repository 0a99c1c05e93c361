"""Names for new files: one that nothing has, and a passing one for a file that must be whole or absent."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path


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
