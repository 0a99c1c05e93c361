"""Who may see what. A field or a fact is the organisers' secret until it is marked otherwise."""

import typing
from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import Annotated, Any, TypeAlias, TypeVar

from msgspec import NODEFAULT, Struct
from msgspec.structs import FieldInfo, fields, replace

Value = TypeVar("Value")
Record = TypeVar("Record", bound=Struct)


class Audience(Enum):
    HALL = "hall"
    ORGANISERS = "organisers"


Public: TypeAlias = Annotated[Value, Audience.HALL]
"""The hall may see this field, less whatever the records inside it keep to themselves."""
Secret: TypeAlias = Annotated[Value, Audience.ORGANISERS]

_WHOLLY_PUBLIC: set[type] = set()


def wholly_public(record: type[Record]) -> type[Record]:
    """For what is printed or projected as a whole, such as a name, the map or the rulings."""
    _WHOLLY_PUBLIC.add(record)
    return record


def public_part(value: Value) -> Value:
    """The same value, with every field that is not marked public back at its default."""
    part: Any = value
    if isinstance(value, Struct):
        hidden, nested = _plan(type(value))
        changes = {field.name: _blank(field) for field in hidden}
        changes |= {name: public_part(getattr(value, name)) for name in nested}
        part = replace(value, **changes) if changes else value
    elif isinstance(value, dict):
        part = {key: public_part(inner) for key, inner in value.items()}
    elif isinstance(value, tuple | list):
        part = type(value)(map(public_part, value))
    return typing.cast(Value, part)


def without_secret_fields(record: Record) -> Record:
    """For a fact that the hall may hear of: a message names the fields that it tells, so only marked ones go."""
    marked = (field for field, audience in _audiences(type(record)) if audience is Audience.ORGANISERS)
    return replace(record, **{field.name: _blank(field) for field in marked})


def unmarked(record: type[Struct]) -> Iterator[str]:
    """The fields, here and in the public records inside, that name no audience."""
    for field, audience in () if record in _WHOLLY_PUBLIC else _audiences(record):
        if audience is None:
            yield f"{record.__name__}.{field.name}"
        elif audience is Audience.HALL:
            for inner in _records_in(field.type):
                yield from unmarked(inner)


@cache
def _audiences(record: type[Struct]) -> tuple[tuple[FieldInfo, Audience | None], ...]:
    return tuple(
        (field, next((mark for mark in getattr(field.type, "__metadata__", ()) if isinstance(mark, Audience)), None))
        for field in fields(record)
    )


@cache
def _plan(record: type[Struct]) -> tuple[tuple[FieldInfo, ...], tuple[str, ...]]:
    """The fields to blank, and the public ones that may hold records with secrets."""
    marked = () if record in _WHOLLY_PUBLIC else _audiences(record)
    hidden = tuple(field for field, audience in marked if audience is not Audience.HALL)
    public = (field for field, audience in marked if audience is Audience.HALL)
    return hidden, tuple(field.name for field in public if set(_records_in(field.type)) - _WHOLLY_PUBLIC)


def _records_in(hint: Any) -> Iterator[type[Struct]]:
    if isinstance(hint, type) and issubclass(hint, Struct):
        yield hint
    for argument in typing.get_args(hint):
        yield from _records_in(argument)


def _blank(field: FieldInfo) -> Any:
    if field.default_factory is not NODEFAULT:
        return field.default_factory()
    return None if field.default is NODEFAULT else field.default
