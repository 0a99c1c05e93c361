"""Text typed under the wrong one of the English and Russian keyboard layouts."""

_ENGLISH = "`qwertyuiop[]asdfghjkl;'zxcvbnm,."
_RUSSIAN = "ёйцукенгшщзхъфывапролджэячсмитьбю"
_OTHER_LAYOUT = str.maketrans(_ENGLISH + _RUSSIAN, _RUSSIAN + _ENGLISH)


def retyped(text: str) -> str:
    """What the same keys give under the other layout, in lower case."""
    return text.lower().translate(_OTHER_LAYOUT)
