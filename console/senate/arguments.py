"""The options that are read ahead of the parser: the window starts without one, and help and errors need `--lang`."""

from collections.abc import Sequence

from senate.language import LANGUAGES

_OPTIONS = ("--lang", "--operator")


def split(arguments: Sequence[str], names: Sequence[str] = _OPTIONS) -> tuple[dict[str, str], list[str]]:
    """Those options' values, and all the other words."""
    options, words = {}, []
    remaining = list(arguments)
    while remaining:
        word = remaining.pop(0)
        name, equals, value = word.partition("=")
        if name in names and (equals or remaining):
            options[name] = value if equals else remaining.pop(0)
        else:
            words.append(word)
    return options, words


def language_in(arguments: Sequence[str]) -> str | None:
    """`None` also for one that we don't speak, which is the parser's to refuse."""
    asked = split(arguments)[0].get("--lang")
    return asked if asked in LANGUAGES else None
