"""Checks an order's values and turns the names in it into ids, before any rule sees it."""

import unicodedata
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.fields import Field, fields_of
from senate.kernel.names import Name, fold, matches
from senate.kernel.phrases import bad_input, phrase
from senate.kernel.records import Order, tag_of
from senate.kernel.syntax import parse_value, unknown

Directory = Callable[[str], Mapping[str, Name]]
"""The things of one kind that exist in a game, by id."""

AnyOrder = TypeVar("AnyOrder", bound=Order)


def resolve(order: AnyOrder, directory: Directory) -> AnyOrder:
    """Nested orders are left to the rule that carries them out, since each may name what the one before created."""
    changes: dict[str, Any] = {}
    for field in fields_of(type(order)):
        value = getattr(order, field.attribute)
        if value is None or (field.many and not value):
            if field.required:
                raise bad_input("input-missing-keys", verb=tag_of(order), keys=(field.key,))
        elif field.many:
            changes[field.attribute] = tuple(checked(field, one, directory) for one in value)
        elif field.required or value != field.default:
            changes[field.attribute] = checked(field, value, directory)
    return replace(order, **changes)


def find(kind: str, typed: str, names: Mapping[str, Name]) -> str:
    found = matches(typed, names)
    if not found:
        raise unknown("input-unknown-name", typed, names, kind=phrase(f"kind-{kind}"))
    if len(found) > 1:
        raise bad_input("input-ambiguous-name", word=typed, ids=tuple(found))
    return found[0]


def find_ruling(rulings: type[Struct], typed: str) -> Field:
    fields = {field.key: field for field in fields_of(rulings)}
    if fold(typed) not in fields:
        raise unknown("input-unknown-ruling", typed, {key: Name(key) for key in fields})
    return fields[fold(typed)]


def ruling_value(field: Field, text: str) -> Any:
    return checked(field, parse_value(field, text), lambda _: {})


def checked(field: Field, value: Any, directory: Directory) -> Any:
    if field.shape == "reference":
        return find(field.kind, value, directory(field.kind))
    if field.shape == "number" and (type(value) is not int or not field.low <= value <= field.high):
        raise bad_input("input-out-of-range", key=field.key, word=str(value), low=field.low, high=field.high)
    if field.shape == "choice":
        if str(value) not in field.choices:
            raise bad_input("input-not-a-choice", key=field.key, word=str(value), choices=tuple(field.choices))
        return field.choices[str(value)]
    if field.shape in ("text", "new_id"):
        return _checked_text(field, unicodedata.normalize("NFC", value.strip()))
    return value


def _checked_text(field: Field, text: str) -> str:
    if len(text) < field.low:
        raise bad_input("input-empty-text", key=field.key)
    if len(text) > field.high:
        raise bad_input("input-text-too-long", key=field.key, limit=field.high)
    try:
        text.encode()
    except UnicodeEncodeError:
        raise bad_input("input-broken-text", key=field.key) from None
    if field.shape == "new_id" and ("," in text or not text.isprintable()):
        raise bad_input("input-bad-id", word=text)
    return text
