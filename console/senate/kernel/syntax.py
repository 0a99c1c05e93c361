"""The written form of an order: a verb, then `key=value` words, quoted as in a shell."""

import re
import shlex
from collections.abc import Mapping, Sequence
from typing import Any

from senate.kernel.fields import Field, fields_of
from senate.kernel.names import Name, fold, nearest
from senate.kernel.phrases import BadInput, Parameter, Phrase, bad_input, phrase
from senate.kernel.records import Order, tag_of

LONGEST_ORDER = 200_000
FLAGS = {"true": True, "yes": True, "да": True, "1": True, "false": False, "no": False, "нет": False, "0": False}

Verbs = Mapping[str, type[Order]]


def parse_order(line: str, verbs: Verbs) -> Order:
    if len(line) > LONGEST_ORDER:
        raise bad_input("input-order-too-long", limit=LONGEST_ORDER)
    try:
        words = shlex.split(line)
    except ValueError:
        raise bad_input("input-open-quote") from None
    return parse_words(words, verbs)


def parse_words(words: Sequence[str], verbs: Verbs) -> Order:
    if not words:
        raise bad_input("input-no-order")
    verb = fold(words[0])
    if verb not in verbs:
        raise unknown("input-unknown-verb", words[0], {name: Name(name) for name in verbs})
    fields = {field.key: field for field in fields_of(verbs[verb])}
    values: dict[str, Any] = {}
    for word in words[1:]:
        key, equals, text = word.partition("=")
        if not equals:
            raise bad_input("input-not-a-pair", word=word)
        field = fields.get(fold(key))
        if field is None:
            raise bad_input("input-unknown-key", verb=verb, word=key, keys=tuple(fields))
        if field.shape == "order" and field.many:
            values[field.attribute] = (*values.get(field.attribute, ()), parse_value(field, text))
        elif field.attribute in values:
            raise bad_input("input-repeated-key", word=key)
        elif field.many:
            values[field.attribute] = tuple(parse_value(field, part) for part in text.split(",") if part.strip())
        else:
            values[field.attribute] = parse_value(field, text)
    missing = tuple(field.key for field in fields.values() if field.required and field.attribute not in values)
    if missing:
        raise bad_input("input-missing-keys", verb=verb, keys=missing)
    return verbs[verb](**values)


def parse_value(field: Field, text: str) -> Any:
    """One value of a field, from its spelling."""
    if field.shape == "order":
        verb = next(iter(text.split()), "")
        if verb and fold(verb) not in field.choices:
            raise bad_input("input-not-nestable", word=verb[:200], choices=tuple(field.choices))
        return parse_order(text, field.choices)
    if field.shape == "number":
        digits = text.strip().replace("−", "-")
        if not re.fullmatch(r"[+-]?[0-9]{1,30}", digits):
            raise bad_input("input-not-a-number", key=field.key, word=text)
        return int(digits)
    if field.shape in ("flag", "choice"):
        options = FLAGS if field.shape == "flag" else field.choices
        if fold(text) not in options:
            shown = ("yes", "no") if field.shape == "flag" else tuple(options)
            raise bad_input("input-not-a-choice", key=field.key, word=text, choices=shown)
        return options[fold(text)]
    return text.strip()


def write_order(order: Order) -> str:
    """The line that `parse_order` reads back as this order."""
    words = [tag_of(order)]
    for field in fields_of(type(order)):
        value = getattr(order, field.attribute)
        if value is None or (value == field.default and not field.required):
            continue
        values = value if field.many else (value,)
        spelled = [write_order(one) for one in values] if field.shape == "order" else [",".join(map(_spell, values))]
        words += [f"{field.key}={_quoted(text)}" for text in spelled]
    return " ".join(words)


def usage(order: type[Order]) -> str:
    """An order's syntax in one line, for help."""
    words = [tag_of(order)]
    for field in fields_of(order):
        if field.key != "override":
            word = f"{field.key}={_placeholder(field)}"
            words.append(word if field.required else f"[{word}]")
    return " ".join(words)


def unknown(key: str, typed: str, names: Mapping[str, Name], **parameters: Parameter) -> BadInput:
    """The complaint about a word that names nothing, with the nearest name as a hint."""
    complaint = Phrase(key, {"word": typed[:200], **parameters})
    guess = nearest(typed, names)
    return BadInput(complaint, phrase("input-did-you-mean", guess=guess)) if guess else BadInput(complaint)


def _spell(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _quoted(text: str) -> str:
    if re.fullmatch(r"[\w,.+#:/-]+", text):
        return text
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _placeholder(field: Field) -> str:
    if field.shape == "order":
        return '"ORDER" …'
    if field.shape == "choice":
        return "|".join(field.choices)
    one = {"number": "N", "flag": "yes|no", "new_id": "ID", "reference": field.kind.upper()}.get(field.shape, "TEXT")
    return f"{one},…" if field.many else one
