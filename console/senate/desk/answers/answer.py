"""What an answer is made of, and the pieces that several topics share."""

from collections.abc import Iterable

from msgspec import Struct

from senate.desk.basket import Basket, Line
from senate.desk.bill import bill_for
from senate.desk.questions import Question
from senate.kernel.phrases import Parameter, Phrase, by_ruling, phrase
from senate.reports.rome.telling import arithmetic, purpose
from senate.rome.facts.money import Bought
from senate.rome.objections import by_the_book
from senate.rome.prices import aedile_price
from senate.rome.references import name_of
from senate.rome.settings import Item
from senate.rome.state import AEDILE, Game

MOST_LINES = 24


class Section(Struct, frozen=True):
    title: Phrase
    lines: tuple[Phrase, ...]
    way: tuple[str, ...] = ()
    """The provinces of an itinerary, its start included."""


class Answer(Struct, frozen=True):
    headline: Phrase
    figure: int | str | None = None
    verdict: bool | None = None
    """For a question that takes yes or no."""
    arithmetic: tuple[Phrase, ...] = ()
    sections: tuple[Section, ...] = ()
    obstacles: tuple[Phrase, ...] = ()
    """Why the rules would refuse it just now."""
    rules: tuple[Phrase, ...] = ()
    sale: Basket | None = None


AEDILE_RULE = phrase("desk-rule-aedile")


def listed(lines: Iterable[Phrase]) -> tuple[Phrase, ...]:
    """A long list is cut short, and says so."""
    every = tuple(lines)
    if len(every) <= MOST_LINES:
        return every
    return (*every[: MOST_LINES - 1], phrase("desk-and-more", count=len(every) - MOST_LINES + 1))


def names(game: Game, provinces: Iterable[str]) -> tuple[Parameter, ...]:
    every = tuple(provinces)
    return (*map(game.province_name, every[:MOST_LINES]), *(("…",) if every[MOST_LINES:] else ()))


def own_legions(game: Game, question: Question) -> tuple[str, ...]:
    """The legions named, or else all of Rome's."""
    if question.units:
        return tuple(filter(game.is_legion, question.units))
    return tuple(key for key, unit in game.units.items() if unit.faction == game.rome)


def no_legions(question: Question) -> Answer:
    if question.units:
        return Answer(
            phrase("rome-input-not-a-legion", unit=question.units[0]), rules=(by_ruling("desk-rule-barbarians"),)
        )
    return Answer(phrase("desk-no-legions"), 0, rules=(phrase("desk-rule-levy"),))


def sum_of(game: Game, bought: Bought) -> Phrase:
    return phrase("desk-sum", what=purpose(game, bought), amount=bought.amount, why=arithmetic(game, bought))


def both_prices(game: Game, item: Item, what: Parameter = "", quantity: int = 1) -> Phrase:
    """The price for anyone, and the aedile's beside it with its arithmetic."""
    price, lower = game.prices[item] * quantity, aedile_price(game, item, quantity)
    shown = f"{game.prices[item]} × {quantity} = {price}" if item is Item.SEA and quantity > 1 else str(price)
    what = what or phrase(f"item-{item}")
    if lower == price:
        return phrase("desk-one-price", what=what, shown=shown)
    parameters = {"what": what, "shown": shown, "price": price, "aedile": lower, "rounded": bool(price % 3)}
    return Phrase("desk-both-prices", parameters, ruling=bool(price % 3) or item is Item.SEA)


def priced(game: Game, question: Question, charges: list[Bought], times: int = 1) -> tuple[int, Phrase]:
    """The figure and the headline of some purchases: what the payer pays, or both prices if none is named."""
    total = times * sum(bought.amount for bought in charges)
    if question.senator:
        saving = times * sum(bought.saving for bought in charges)
        return total, phrase(
            "desk-pays", senator=name_of(game, "senator", question.senator), amount=total, saving=saving
        )
    lower = times * sum(aedile_price(game, bought.item, bought.quantity) for bought in charges)
    if question.as_aedile:
        return lower, phrase("desk-costs-an-aedile", amount=total, aedile=lower)
    return total, phrase("desk-costs", amount=total, aedile=lower, same=lower == total)


def sums(game: Game, question: Question, charges: list[Bought]) -> tuple[Phrase, ...]:
    if question.senator:
        return listed(sum_of(game, bought) for bought in charges)
    return listed(both_prices(game, bought.item, _subject(game, bought), bought.quantity) for bought in charges)


def refusals(game: Game, question: Question, lines: tuple[Line, ...]) -> tuple[Phrase, ...]:
    """What the till would say. With no payer named, what it would say to anybody."""
    payer = question.senator or next(iter(game.holders(AEDILE) or game.senators), None)
    objections = bill_for(game, Basket(payer, question.account, lines)).objections
    personal = () if question.senator else ("no_funds", "not_aedile")
    return listed(objection.why for objection in objections if objection.code not in personal)


def no_right_to_raise(game: Game, question: Question, item: Item) -> tuple[Phrase, ...]:
    if item not in (Item.LEGION, Item.LEGION_LOWEST) or question.senator in (None, *game.holders(AEDILE)):
        return ()
    return (by_the_book("not_aedile", senator=name_of(game, "senator", question.senator or "")).why,)


def sale_of(question: Question, lines: tuple[Line, ...]) -> Basket | None:
    return Basket(question.senator, question.account, lines) if lines else None


def _subject(game: Game, bought: Bought) -> Phrase:
    what = purpose(game, bought)
    return by_ruling("desk-far-subject", what=what) if bought.item is Item.SUPPLY_FAR else what
