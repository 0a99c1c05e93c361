"""Worded options: their order, and which of them a few typed letters mean."""

from collections.abc import Mapping
from typing import Any

from senate.kernel.names import alphabetical, fold

DETAILS = " · "
"""What parts an option's name from its office, place or other details."""


def in_alphabetical_order(options: Mapping[Any, str]) -> dict[Any, str]:
    return dict(sorted(options.items(), key=lambda option: alphabetical(option[1])))


def offered(typed: str, options: Mapping[Any, str]) -> list[Any]:
    """The options that hold every typed word, in any order."""
    words = fold(typed).replace(",", " ").split()
    folded = ((key, fold(text)) for key, text in options.items())
    return [key for key, text in folded if all(word in text for word in words)]


def meant(typed: str, options: Mapping[Any, str]) -> Any:
    """The one option meant, or `None`. A name outranks an id, since a renamed man keeps the id of his old name."""
    typed, wanted = typed.strip(), fold(typed)
    if not wanted:
        return None
    names = {key: (text, text.partition(DETAILS)[0]) for key, text in options.items()}
    whole = [key for key, texts in names.items() if wanted in map(fold, texts)]
    if whole:
        found = [key for key in whole if typed in names[key]] or whole
    else:
        by_id = [key for key in options if fold(str(key)) == wanted]
        by_words = offered(typed, options)
        in_order = [key for key in by_words if wanted in fold(options[key])]
        found = list(dict.fromkeys((*by_id, *(in_order or by_words))))
    return found[0] if len(found) == 1 else None
