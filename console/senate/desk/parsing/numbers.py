"""What a number is, by the words round it: a legion's, a count, a level, a cycle or a price."""

from collections.abc import Sequence
from typing import Literal

from senate.desk.parsing.context import around
from senate.desk.parsing.vocabulary import Sense
from senate.rome.levy import numeral
from senate.rome.prices import aedile_price
from senate.rome.settings import Item
from senate.rome.state import Game

Use = Literal["unit", "number", "level_number", "cycle_number", "supply_price", "lowest", "again", "sum"]

_COUNTED = {"legions", "turn", "turns", "road", "fort", "checkers", "steps", "structures", "land", "vote", "army"}
_ABOUT_ONE_LEGION = {
    *("supply", "pay", "paid", "unpaid", "loyalty", "why", "where", "go", "plan", "command", "whose", "who"),
    *("plunder", "moved", "rebel"),
}
_TAKING_A_GENITIVE = ("ие", "ия", "сть", "ир", "та", "для", "у")
"""Ends of words after which «3 легиона» is "of the third legion": «снабжение», «лояльность», «командир»."""


def use_of(game: Game, words: Sequence[str], roles: Sequence[str], position: int, sense: Sense) -> Use:
    number, said, word = int(sense.key), set(roles), words[position]
    (before, after), (word_before, word_after) = around(roles, position), around(words, position)
    if "level" in (before, after) and after not in ("legion", "legions", "road", "fort"):
        counted = sense.kind == "number" and after == "level" and before != "to" and number > 0
        many = word.isalpha() or word_after in ("levels", "уровней") or (word_after == "уровня" and number < 5)
        named = said & {"which", "where", "land", "list"} or word_before in ("с", "со", "from")
        return "number" if counted and many and not named else "level_number" if number else "lowest"
    if "level" in said and (before in ("to", "from") or word_before in ("с", "со")) and after != "legion":
        return "level_number" if number else "lowest"
    if (after == "turn" and (sense.kind == "ordinal" or before == "place")) or (before == "turn" and word.isdecimal()):
        return "cycle_number"
    if sense.kind == "ordinal":
        return "again" if after in ("road", "fort", "structures") else "unit"
    if after == "money" or (before == "loyalty" and "if" in said) or (before == "debt" and "loyalty" in said):
        return "sum"
    if "if" in said and "cost" in roles[max(position - 2, 0) : position] and after not in (*_COUNTED, "legion"):
        return "sum"
    if (before in ("from", "place") or word_before == "с") and after in ("", "for") and said & {"road", "fort", "buy"}:
        return "sum"
    if after == "legion":
        genitive = word_after == "легиона" and (number not in (2, 3, 4) or word_before.endswith(_TAKING_A_GENITIVE))
        one = word.isdecimal() and (genitive or word_after != "легиона") and said & _ABOUT_ONE_LEGION
        return "unit" if one else "number"
    if after in _COUNTED or said & {"against", "checkers"}:
        return "number"
    if before == "legion" and not (word.isalpha() and not word.isascii()) and ("why" not in said or number < 8):
        return "unit"
    supply = (Item.SUPPLY, Item.SUPPLY_FAR)
    if number in {price for item in supply for price in (game.prices[item], aedile_price(game, item))}:
        return "unit" if "why" not in said and legion_numbered(game, number) else "supply_price"
    if "why" in said or (word.isalpha() and not word.isascii()):
        return "number"
    if said & {"road", "fort", "raise"}:
        return "number"
    return "unit" if legion_numbered(game, number) or said & _ABOUT_ONE_LEGION else "number"


def legion_numbered(game: Game, number: int) -> str | None:
    return next((key for key in (str(number), numeral(min(number, 3999))) if key in game.units), None)
