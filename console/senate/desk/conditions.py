"""What a province, a unit, a senator or a purchase may be asked to be: "with no road", "under Marius"."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from senate.kernel.phrases import Parameter, Phrase, phrase
from senate.rome.references import name_of
from senate.rome.state import Game

Test = Literal[
    "road", "fort", "level", "ours", "enemy", "faction", "governed", "governor", "good", "home", "producing",
    "captured", "coast", "battle", "garrisoned", "invaded", "borders", "anywhere",
    "paid", "payer", "led", "commander", "place", "moved", "abroad", "rebel",
    "office", "in_office", "party", "in_party", "present", "governs", "commands",
    "cycle", "structure", "decided",
]  # fmt: skip

_KINDS = {"faction": "faction", "borders": "province", "place": "province", "office": "office"}
_KINDS |= dict.fromkeys(("governor", "payer", "commander"), "senator")


class Condition(Struct, frozen=True, omit_defaults=True):
    test: Test
    value: Annotated[str, Meta(max_length=200)] = ""
    negated: bool = False


def worded(game: Game, condition: Condition) -> Phrase:
    value: Parameter = name_of(game, _KINDS.get(condition.test, ""), condition.value) if condition.value else ""
    if condition.test == "good":
        goods = (land.goods for land in game.provinces.values() if land.goods)
        value = next((name for name in goods if name.text == condition.value), value)
    said = phrase(f"desk-is-{condition.test}", value=value)
    if condition.negated and condition.test in ("road", "fort", "governed", "led", "garrisoned", "in_party"):
        return phrase(f"desk-lacks-{condition.test}")
    return phrase("desk-is-not", what=said) if condition.negated else said
