"""Reads a record's annotations. The order syntax, name lookup, forms and the log's wording all rest on this."""

import types
import typing
from enum import Enum
from functools import cache
from typing import Annotated, Any, Literal

import msgspec

from senate.kernel.audience import Audience
from senate.kernel.records import LARGEST_NUMBER, Creates, Order, Refers, Within

LONGEST_TEXT = 20_000

Shape = Literal["text", "new_id", "number", "flag", "choice", "reference", "order", "other"]


class Field(msgspec.Struct, frozen=True):
    attribute: str
    key: str
    """How an order spells the field: `for`, where the attribute is `account`."""
    shape: Shape
    required: bool
    default: Any
    many: bool
    kind: str
    """What a reference points to."""
    choices: dict[str, Any]
    """A choice's values, or the order classes that may be nested here, by their spelling."""
    low: int
    high: int


@cache
def fields_of(record: type[msgspec.Struct]) -> tuple[Field, ...]:
    hints = typing.get_type_hints(record, include_extras=True)
    return tuple(_describe(info, hints[info.name]) for info in msgspec.structs.fields(record))


def _describe(info: msgspec.structs.FieldInfo, hint: Any) -> Field:
    options = _alternatives(hint)
    many = typing.get_origin(options[0]) is tuple
    if many:
        options = _alternatives(typing.get_args(options[0])[0])
    base, *marks = typing.get_args(options[0]) if typing.get_origin(options[0]) is Annotated else options[:1]
    kind = next((mark.kind for mark in marks if isinstance(mark, Refers)), "")
    shape, choices = _shape(base, options)
    if kind:
        shape = "reference"
    elif Creates() in marks:
        shape = "new_id"
    usual = Within(-LARGEST_NUMBER, LARGEST_NUMBER) if shape == "number" else Within(1, LONGEST_TEXT)
    bounds = next((mark for mark in marks if isinstance(mark, Within)), usual)
    default = None if info.default is msgspec.NODEFAULT else info.default
    return Field(
        info.name, info.encode_name, shape, info.required, default, many, kind, choices, bounds.low, bounds.high
    )


def _alternatives(hint: Any) -> list[Any]:
    if [type(mark) for mark in getattr(hint, "__metadata__", ())] == [Audience]:
        hint = hint.__origin__
    if typing.get_origin(hint) in (typing.Union, types.UnionType):
        return [option for option in typing.get_args(hint) if option is not types.NoneType]
    return [hint]


def _shape(base: Any, options: list[Any]) -> tuple[Shape, dict[str, Any]]:
    if typing.get_origin(base) is Literal:
        return "choice", {str(value): value for value in typing.get_args(base)}
    if isinstance(base, type) and issubclass(base, Enum):
        return "choice", {str(member.value): member for member in base}
    if isinstance(base, type) and issubclass(base, Order):
        return "order", {str(option.__struct_config__.tag): option for option in options}
    plain: dict[Any, Shape] = {bool: "flag", int: "number", str: "text"}
    return (plain.get(base, "other") if len(options) == 1 else "other"), {}
