"""Puts phrases into words, from the Fluent catalogue in `senate_resources/locales`."""

import locale
import os
import re
import sys
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Any

import senate_resources
from senate.kernel.names import Name
from senate.kernel.phrases import Parameter, Phrase, Problem

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LOCALES = senate_resources.FOLDER / "locales"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))
FALLBACK = "en"
MOST_REMEMBERED = 2048

_MESSAGE = re.compile(r"\n(([A-Za-z][\w-]*+) *=.*+(?:\n++[ }].*+)*+)")
_PLAIN = re.compile(r"[\w-]+ *= *([^{}\s](?:[^{}\n]*[^{}\s])?)")


class Words:
    """One language's wording. A message is parsed when first used, so messages can't refer to one another."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._patterns: dict[str, Any] = {}
        # Fluent is slow, and after each entry the window and the phones say much the same again.
        self._formatted = lru_cache(MOST_REMEMBERED)(self._format)

    @cached_property
    def sources(self) -> dict[str, str]:
        files = sorted((LOCALES / self.language).rglob("*.ftl"))
        return {key: source for path in files for source, key in _MESSAGE.findall("\n" + path.read_text("utf-8"))}

    def __call__(self, key: str, /, **parameters: Parameter) -> str:
        if key not in self.sources and self.language != FALLBACK:
            return words_for(FALLBACK)(key, **parameters)
        return self._formatted(key, *[(name, self._argument(value)) for name, value in parameters.items()])

    def has(self, key: str) -> bool:
        return key in self.sources

    def say(self, what: Parameter) -> str:
        """A phrase, a name, or a tuple of them as a list with commas."""
        if isinstance(what, Phrase):
            text = self(what.key, **what.parameters)
            if not what.ruling:
                return text
            return f"{text.removesuffix('.')} {self('ruling-mark')}{'.' if text.endswith('.') else ''}"
        if isinstance(what, Name):
            return what.in_language(self.language)
        if isinstance(what, tuple):
            return ", ".join(map(self.say, what))
        return str(what)

    def explain(self, problem: Problem, separator: str = " ") -> str:
        return separator.join(map(self.say, problem.phrases))

    @cached_property
    def _bundle(self) -> "FluentBundle":
        # It loads as slowly as all of Rome's rules, and the map is painted without it.
        from fluent.runtime import FluentBundle, resolver

        # Fluent caps a parameter's length against hostile catalogues. Ours are our own, and a note may be long.
        resolver.MAX_PART_LENGTH = sys.maxsize
        return FluentBundle([self.language], use_isolating=False)

    def _format(self, key: str, *arguments: tuple[str, int | str]) -> str:
        if key not in self._patterns:
            # Most labels are one line of text, and parsing them would slow the launch.
            if plain := _PLAIN.fullmatch(self.sources[key]):
                return plain[1]
            from fluent.runtime import FluentResource

            self._bundle.add_resource(FluentResource(self.sources[key]))
            self._patterns[key] = self._bundle.get_message(key).value
        text, errors = self._bundle.format_pattern(self._patterns[key], dict(arguments))
        if errors:
            raise ValueError(f"message {key}: {errors[0]}")
        return str(text)

    def _argument(self, value: Parameter) -> int | str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return value if isinstance(value, int) else self.say(value)


@cache
def words_for(language: str) -> Words:
    return Words(language)


def system_language() -> str:
    """The language of `SENATE_LANG` or else of the system, if we speak it."""
    names = [os.environ.get(variable) for variable in ("SENATE_LANG", "LC_ALL", "LC_MESSAGES", "LANG")]
    # Windows spells its locales out ("Russian_Russia"), which starts with the same two letters.
    chosen = (next(filter(None, names), None) or locale.getlocale()[0] or "")[:2].lower()
    return chosen if chosen in LANGUAGES else FALLBACK
