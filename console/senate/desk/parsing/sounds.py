"""Finds a name that the scenario spells in one alphabet and the player in the other: Cato and Катон."""

import re

_LATIN = str.maketrans(
    dict(zip("абвгдежзийклмнопрстуфхцчшщыэюя", "abvgdezsiiklmnoprstufhkhssieua", strict=True)) | {"ъ": "", "ь": ""}
)
_ALIKE = (
    *((r"ph", "f"), (r"th", "t"), (r"ch", "h"), (r"qu", "kv"), (r"ti(?=[aou])", "ki"), (r"[ao]e", "e")),
    *((r"c", "k"), (r"x", "ks"), (r"z", "s"), (r"[yj]", "i"), (r"(.)\1", r"\1")),
    (r"[aeiou]*(us|um|on)?[aeiou]*$", ""),
    # Russian has its own word for Rome.
    (r"^rim$", "rom"),
)
_PATTERNS = [(re.compile(pattern), sound) for pattern, sound in _ALIKE]


def sound(word: str) -> str:
    """A Latin name as Russian renders it, roughly, and without its ending."""
    word = word.translate(_LATIN)
    for pattern, alike in _PATTERNS:
        word = pattern.sub(alike, word)
    return word
