"""How much a scenario, a sheet or a thread may hold. All are far above real use; input beyond them is refused."""

from pathlib import Path

from senate.causes import cause_of
from senate.disk import is_misnamed
from senate.kernel.phrases import bad_input

MEGABYTE = 1_000_000
FILE_BYTES = 50 * MEGABYTE
PICTURE_BYTES = 35 * MEGABYTE
"""Base64 adds a third, and the scenario must still fit in a file."""
PICTURE_PIXELS = 100_000_000
TEXT_BYTES = 20 * MEGABYTE
"""A thread, and the text in a spreadsheet's cells: in a file, on standard input or pasted."""
UNPACKED_BYTES = 80 * MEGABYTE
TAGS = 3_000_000
"""In a workbook's XML. The largest position that can be exported needs most of them."""
MARKS = 3_000_000
"""The texts, commas, brackets and lines of a scenario, each of which costs the parser microseconds."""
KEY_PARTS = 16
THINGS = 20_000
"""Provinces, and likewise factions, senators and units."""
LINKS = 200_000
ROWS = 100_000
LINES = 1_100_000
"""Filled or not. A spreadsheet may pad a CSV file down to its last row, the 1,048,576th."""
COLUMNS = 500
CELLS = 2_000_000
ID_LENGTH = 60
NAME_LENGTH = 200
COORDINATE = 1e9
PROBLEMS = 200
"""A file with more than this is the wrong file, and listing the rest would help nobody."""


def read_limited(path: Path, most: int = FILE_BYTES) -> bytes:
    """A file's bytes, or a refusal that names the cause."""
    if path.is_dir():
        raise bad_input("scenario-is-folder", path=str(path))
    try:
        with path.open("rb") as file:
            too_big = path.stat().st_size > most
            data = b"" if too_big else file.read(most + 1)
    except FileNotFoundError as error:
        raise bad_input("scenario-no-file", path=str(path)) from error
    except (OSError, ValueError) as error:
        if is_misnamed(path):
            raise bad_input("file-bad-name", path=str(path)) from error
        cause = cause_of(error if isinstance(error, OSError) else OSError(error))
        raise bad_input("scenario-cannot-read", path=str(path), cause=cause) from error
    if too_big or len(data) > most:
        raise bad_input("scenario-file-too-big", path=str(path), limit=most // MEGABYTE)
    return data


def is_too_long(text: str) -> bool:
    """Whether a paste is more than a file may hold."""
    return len(text) > TEXT_BYTES or len(text.encode(errors="replace")) > TEXT_BYTES
