"""Reads a parsed scenario file key by key. A bad value is noted and replaced, so one pass finds every problem."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Any, TypeVar

from msgspec import Struct

from senate.kernel.fields import fields_of
from senate.kernel.names import Name, fold
from senate.kernel.phrases import BadInput, Parameter, Phrase, phrase
from senate.kernel.records import LARGEST_NUMBER
from senate.scenario import limits
from senate.scenario.directory import Directory
from senate.scenario.findings import Finding, Severity

Default = TypeVar("Default")
Choice = TypeVar("Choice")
Record = TypeVar("Record", bound=Struct)

_TRANSLATION = re.compile(r"(.+)_([a-z]{2})")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_FEW = 10


class Table:
    """One TOML table. A key that nothing asks for is reported as unknown by `close`."""

    def __init__(self, values: Mapping[str, Any], path: str = "", root: "Table | None" = None) -> None:
        self.values = values
        self.path = path
        self._asked: set[str] = set()
        self.findings: list[Finding] = root.findings if root else []
        self._opened: list[Table] = root._opened if root else []
        self._opened.append(self)

    def __contains__(self, key: str) -> bool:
        self._asked.add(key)
        return key in self.values

    @property
    def sound(self) -> bool:
        """Nothing read so far, anywhere in the file, was in error."""
        return not any(finding.severity is Severity.ERROR for finding in self.findings)

    def where(self, key: str) -> str:
        return ".".join(filter(None, (self.path, key[:100])))

    def complain(self, key: str, message: str, /, **parameters: Parameter) -> None:
        self.findings.append(Finding(Severity.ERROR, Phrase(message, parameters), self.where(key)))
        if len(self.findings) > limits.PROBLEMS:
            raise BadInput(*map(located, self.findings[: limits.PROBLEMS]), phrase("scenario-many-more"))

    def warn(self, key: str, what: Phrase) -> None:
        self.findings.append(Finding(Severity.WARNING, what, self.where(key)))

    def require(self, *keys: str) -> None:
        for key in keys:
            if key not in self:
                self.complain(key, "scenario-missing")

    def get(self, key: str, kind: type, expected: str) -> Any:
        """The value if it is of this kind, else `None`. `expected` ends the catalogue key that says what was wanted."""
        if key not in self:
            return None
        if type(self.values[key]) is kind:
            return self.values[key]
        self.complain(key, f"scenario-expected-{expected}", word=shown(self.values[key]))
        return None

    def text(self, key: str, default: Default, longest: int = limits.NAME_LENGTH) -> str | Default:
        value: str | None = self.get(key, str, "text")
        if value is not None and len(value) > longest:
            self.complain(key, "scenario-too-long", limit=longest)
            return default
        return default if value is None else value

    def flag(self, key: str, default: bool = False) -> bool:
        value: bool | None = self.get(key, bool, "flag")
        return default if value is None else value

    def number(self, key: str, default: Default, low: int = 0, high: int = LARGEST_NUMBER) -> int | Default:
        value: int | None = self.get(key, int, "number")
        if value is not None and not low <= value <= high:
            self.complain(key, "scenario-out-of-range", low=low, high=high, word=shown(value))
            return default
        return default if value is None else value

    def choice(self, key: str, choices: Iterable[Choice], default: Default) -> Choice | Default:
        if key not in self:
            return default
        spelled = {str(choice.value if isinstance(choice, Enum) else choice): choice for choice in choices}
        typed = shown(self.values[key])
        if fold(typed) in spelled:
            return spelled[fold(typed)]
        self.complain(key, "scenario-not-a-choice", word=typed, choices=tuple(spelled))
        return default

    def colour(self, key: str = "colour") -> str | None:
        value = self.text(key, None)
        if value is not None and not _COLOUR.fullmatch(value):
            self.complain(key, "scenario-expected-colour", word=value)
            return None
        return value

    def name(self, key: str, default: Default, longest: int = limits.NAME_LENGTH) -> Name | Default:
        """`key`, with its translations from `key_ru`, `key_en` and so on."""
        self._asked.update((f"{key}_ru", f"{key}_en"))
        spelled = [found for found in map(_TRANSLATION.fullmatch, self.values) if found and found[1] == key]
        translations = {found[2]: text for found in spelled if (text := self.text(found[0], "", longest).strip())}
        text = self.text(key, "", longest).strip() or next(iter(translations.values()), "")
        composed = {language: unicodedata.normalize("NFC", spelling) for language, spelling in translations.items()}
        return Name(unicodedata.normalize("NFC", text), composed) if text else default

    def items(self, key: str, longest: int = limits.LINKS) -> list[Any]:
        found: list[Any] = self.get(key, list, "list") or []
        if len(found) > longest:
            raise BadInput(located_at(self.where(key), phrase("scenario-too-many", limit=longest)))
        return found

    def texts(self, key: str, longest: int = limits.FILE_BYTES) -> tuple[str, ...]:
        """A list of texts, or one text alone."""
        found = [self.values[key]] if key in self and isinstance(self.values[key], str) else self.items(key)
        for number, item in enumerate(found, 1):
            if not isinstance(item, str):
                self.complain(f"{key}[{number}]", "scenario-expected-text", word=shown(item))
            elif len(item) > longest:
                self.complain(f"{key}[{number}]", "scenario-too-long", limit=longest)
        return tuple(item for item in found if isinstance(item, str) and len(item) <= longest)

    def table(self, key: str) -> "Table":
        return Table(self.get(key, dict, "table") or {}, self.where(key), self)

    def tables(self, key: str) -> dict[str, "Table"]:
        """The tables inside `[key]`, by id."""
        outer = self.table(key)
        if len(outer.values) > limits.THINGS:
            raise BadInput(located_at(outer.path, phrase("scenario-too-many", limit=limits.THINGS)))
        return {inner: outer.table(inner) for inner in outer.values}

    def rows(self, key: str) -> list["Table"]:
        """The tables of a list."""
        numbered = {f"{key}[{number}]": item for number, item in enumerate(self.items(key), 1)}
        outer = Table(numbered, self.path, self)
        rows = [outer.table(inner) for inner in numbered]
        return [row for row, item in zip(rows, numbered.values(), strict=True) if isinstance(item, dict)]

    def reference(self, key: str, among: Directory, kind: str) -> str | None:
        """The id of the thing that the value names. `kind` is `province`, `faction`, `senator`, `unit` or `account`."""
        typed = self.text(key, "")
        return self.resolve(key, typed, among, kind) if typed else None

    def references(self, key: str, among: Directory, kind: str) -> tuple[str, ...]:
        found = (self.resolve(key, typed, among, kind) for typed in self.texts(key))
        return tuple(dict.fromkeys(filter(None, found)))

    def resolve(self, key: str, typed: str, among: Directory, kind: str) -> str | None:
        found = among.find(typed)
        if len(found) == 1:
            return found[0]
        why = unresolved(typed, found, among, kind)
        self.complain(key, why.key, **why.parameters)
        return None

    def pair(self, key: str, value: Any, among: Directory, kind: str) -> tuple[str, str] | None:
        if not (isinstance(value, list) and len(value) == 2 and all(isinstance(end, str) for end in value)):
            self.complain(key, "scenario-expected-pair", word=shown(value))
            return None
        one, other = (self.resolve(key, end, among, kind) for end in value)
        if one is None or other is None:
            return None
        if one == other:
            self.complain(key, "scenario-paired-with-itself", word=one)
            return None
        return one, other

    def pairs(self, key: str, among: Directory, kind: str) -> tuple[tuple[str, str], ...]:
        """A pair listed twice, in either order, counts once."""
        found: dict[frozenset[str], tuple[str, str]] = {}
        for number, item in enumerate(self.items(key), 1):
            if ends := self.pair(f"{key}[{number}]", item, among, kind):
                found.setdefault(frozenset(ends), ends)
        return tuple(found.values())

    def record(self, kind: type[Record]) -> Record:
        """A struct of flags, numbers, choices and texts that all have defaults."""
        values: dict[str, Any] = {}
        for field in fields_of(kind):
            if field.key not in self:
                continue
            if field.shape == "flag":
                values[field.attribute] = self.flag(field.key, field.default)
            elif field.shape == "number":
                values[field.attribute] = self.number(field.key, field.default, field.low, field.high)
            elif field.shape == "choice":
                values[field.attribute] = self.choice(field.key, field.choices.values(), field.default)
            else:
                values[field.attribute] = self.text(field.key, field.default, field.high)
        return kind(**values)

    def close(self) -> None:
        """Reports the unknown keys of every table in the file."""
        for table in self._opened:
            for key in table.values:
                if key not in table._asked:
                    table.complain(key, "scenario-unknown-key", guess=guess(Directory.of(table._asked).nearest(key)))


def shown(value: object) -> str:
    """A value as a message quotes it."""
    try:
        text = str(value).lower() if isinstance(value, bool) else str(value)
    except (ValueError, RecursionError):
        return "…"
    return text if len(text) <= 60 else f"{text[:60]}…"


def guess(nearest: str | None) -> Parameter:
    return phrase("scenario-guess", guess=nearest) if nearest else ""


def unresolved(typed: str, found: list[str], among: Directory, kind: str) -> Phrase:
    """Why a name that matches none of these things, or several, can't be taken."""
    if found:
        return phrase("scenario-ambiguous", word=shown(typed), ids=tuple(found[:10]))
    hint = guess(among.suggestion(typed))
    if not hint and 0 < len(among.names) <= _FEW:
        hint = phrase("scenario-choices", names=tuple(among.names.values()))
    return phrase("scenario-unknown", kind=kind, word=shown(typed), guess=hint)


def located(finding: Finding) -> Phrase:
    return located_at(finding.key, finding.phrase) if finding.key else finding.phrase


def located_at(key: str, what: Phrase) -> Phrase:
    return phrase("scenario-at", key=key, what=what)


def spelled(key: str, name: Name | None) -> dict[str, str]:
    """The keys from which `Table.name` reads this name back."""
    if name is None:
        return {}
    return {key: name.text} | {f"{key}_{language}": text for language, text in name.translations.items()}


def present(**values: Any) -> dict[str, Any]:
    """The values that a reader would not assume: all but `None`, false, zero and the empty."""
    return {key: value for key, value in values.items() if value}
