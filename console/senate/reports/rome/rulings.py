"""The rulings in plain words: what the rulebook says, what we chose, and what is in force."""

from msgspec import Struct

from senate.kernel.fields import Field, fields_of
from senate.kernel.phrases import Parameter, Phrase, phrase
from senate.language import FALLBACK, words_for
from senate.rome.offices import office_id, office_name
from senate.rome.settings import Rulings


class RulingInWords(Struct, frozen=True):
    field: Field
    title: Phrase
    book: Phrase
    """What the rulebook says, or that it is silent."""
    ours: Phrase
    """Our default and the alternative."""
    in_force: Parameter
    changed: bool


def rulings_in_words(rulings: Rulings) -> list[RulingInWords]:
    return [
        RulingInWords(
            field,
            phrase(f"ruling-{field.key}"),
            phrase(f"ruling-{field.key}-book"),
            phrase(f"ruling-{field.key}-ours"),
            ruling_value(field.key, getattr(rulings, field.attribute)),
            getattr(rulings, field.attribute) != field.default,
        )
        for field in fields_of(Rulings)
    ]


def ruling_value(name: str, value: bool | int | str | None) -> Parameter:
    if isinstance(value, bool):
        return phrase("word-yes" if value else "word-no")
    if value is None:
        return phrase("word-unset")
    if name == "veto_office":
        return office_name(office_id(str(value)))
    key = f"ruling-{name}-is-{value}"
    return phrase(key) if words_for(FALLBACK).has(key) else str(value).replace("-", "−")
