"""Counts and lists of units, and whether one meets a condition."""

from collections import Counter

from senate.desk.answers.answer import Answer, listed
from senate.desk.answers.books import PublicBooks
from senate.desk.answers.forces import whereabouts
from senate.desk.answers.lists import counted, meeting, yes_or_no
from senate.desk.answers.supply import payment_of
from senate.desk.conditions import Condition
from senate.desk.questions import Question
from senate.kernel.phrases import Phrase, phrase
from senate.rome.references import name_of
from senate.rome.state import UNMOVED, Game
from senate.rome.supply import near_provinces


def legions(books: PublicBooks, question: Question) -> Answer:
    game, conditions = books.game, question.conditions
    if question.about == "gone":
        return Answer(counted(game, "disbanded", (), game.disbanded), len(game.disbanded))
    if question.about == "most":
        return _commands(game)
    if units := question.units:
        lines = listed(whereabouts(game, key) for key in units)
        pay = listed(payment_of(game, key) for key in units if game.is_legion(key))
        if not conditions:
            return Answer(lines[0], arithmetic=(*lines[1:], *pay))
        return yes_or_no(len(meeting(game, units, conditions, _holds)) == len(units), lines[0], (*lines[1:], *pay))
    conditions = conditions or (Condition("ours"),)
    found, tests = meeting(game, game.units, conditions, _holds), {each.test for each in conditions}
    said = [each for each in conditions if each.test != "ours"]
    headline = counted(game, "legions" if "ours" in tests else "units", said, found)
    lines = listed(_line(game, key, bool(tests & {"paid", "payer"})) for key in found)
    if question.about == "any":
        return yes_or_no(bool(found), headline, lines)
    return Answer(headline, len(found), arithmetic=lines)


def _line(game: Game, key: str, of_pay: bool) -> Phrase:
    return payment_of(game, key) if of_pay and game.is_supplied(key) else whereabouts(game, key)


def _commands(game: Game) -> Answer:
    sizes = Counter(unit.commander for unit in game.legions.values() if unit.commander).most_common()
    pairs = tuple(phrase("desk-pair", name=name_of(game, "senator", key), text=size) for key, size in sizes)
    return Answer(phrase("desk-commands", commands=pairs or phrase("desk-none")))


def _holds(game: Game, key: str, condition: Condition) -> bool:
    unit, value = game.units[key], condition.value
    if condition.test == "abroad":
        return unit.province not in near_provinces(game, unit.faction)
    return {
        "ours": game.is_legion(key),
        "enemy": game.are_enemies(game.rome, unit.faction),
        "faction": unit.faction == value,
        "paid": game.is_supplied(key),
        "payer": unit.supplied and unit.paid_by == value,
        "led": unit.commander is not None,
        "commander": unit.commander == value,
        "place": unit.province == value,
        "moved": unit.march != UNMOVED,
        "battle": unit.province in game.battles,
        "rebel": game.is_rebel(unit.faction),
    }.get(condition.test, True)
