"""How much a scenario or a spreadsheet may hold. All are far above real use, and input beyond them is refused."""

from pathlib import Path

from senate.kernel.phrases import bad_input

MEGABYTE = 1_000_000
FILE_BYTES = 50 * MEGABYTE
PICTURE_BYTES = 35 * MEGABYTE
"""Base64 adds a third, and the scenario must still fit in a file."""
PICTURE_PIXELS = 100_000_000
UNPACKED_BYTES = 200 * MEGABYTE
THINGS = 20_000
"""Provinces, and likewise factions, senators and units."""
LINKS = 200_000
ROWS = 100_000
COLUMNS = 500
CELLS = 2_000_000
ID_LENGTH = 60
NAME_LENGTH = 200
COORDINATE = 1e9
PROBLEMS = 200
"""A file with more than this is the wrong file, and listing the rest would help nobody."""


def read_limited(path: Path) -> bytes:
    """A file's bytes, or a refusal that names the cause."""
    if path.is_dir():
        raise bad_input("scenario-is-folder", path=str(path))
    try:
        with path.open("rb") as file:
            too_big = path.stat().st_size > FILE_BYTES
            data = b"" if too_big else file.read(FILE_BYTES + 1)
    except FileNotFoundError as error:
        raise bad_input("scenario-no-file", path=str(path)) from error
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise bad_input("scenario-cannot-read", path=str(path), cause=cause) from error
    if too_big or len(data) > FILE_BYTES:
        raise bad_input("scenario-file-too-big", path=str(path), limit=FILE_BYTES // MEGABYTE)
    return data
