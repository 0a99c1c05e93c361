"""Guards against heaps of combining marks, which take quadratic time to normalise."""

import re
import unicodedata

_MOST_MARKS = 30
"""On one letter, as Unicode's stream-safe format allows."""
_SIGNS = re.compile(rf"[^\w\s\x00-\x7f]{{{_MOST_MARKS + 1},}}")


def unheaped(text: str) -> str:
    return text if text.isascii() else _SIGNS.sub(_thinned, text)


def _thinned(run: re.Match[str]) -> str:
    rest = (sign for sign in run[0][_MOST_MARKS:] if not unicodedata.category(sign).startswith("M"))
    return run[0][:_MOST_MARKS] + "".join(rest)
