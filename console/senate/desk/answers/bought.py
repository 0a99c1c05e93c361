"""Who bought or built what."""

from senate.desk.answers.answer import MOST_LINES, Answer, listed
from senate.desk.answers.books import PublicBooks
from senate.desk.answers.lists import yes_or_no
from senate.desk.questions import DEARER, Question
from senate.kernel.phrases import Phrase, phrase
from senate.reports.rome.telling import purpose
from senate.rome.facts.money import WareBought
from senate.rome.offices import in_office
from senate.rome.references import name_of
from senate.rome.settings import Item
from senate.rome.state import Game
from senate.views.hall import Deed

_STRUCTURES = (Item.ROAD, Item.FORT, Item.LEVEL)


def bought(books: PublicBooks, question: Question) -> Answer:
    game = books.game
    if not books.for_staff and (question.ware or question.item is Item.SEA):
        return books.no_answer
    found = [deed for deed in reversed(books.purchases()) if _fits(game, deed, question)]
    rules = () if books.for_staff else (phrase("desk-rule-public-purchases"),)
    lines = listed(_line(game, deed) for deed in found[: MOST_LINES + 1])[: MOST_LINES - 1]
    lines += (phrase("desk-and-more", count=len(found) - len(lines)),) if found[len(lines) :] else ()
    pieces = sum(deed.receipt.quantity if isinstance(deed.receipt, WareBought) else 1 for deed in found)
    total = sum(deed.receipt.amount for deed in found if deed.receipt)
    buyers = tuple(name_of(game, "senator", key) for key in dict.fromkeys(deed.by for deed in found) if key)
    headline = phrase("desk-purchases", count=pieces, buyers=buyers, priced=books.for_staff, total=total)
    if len(found) == 1:
        headline, lines = lines[0], ()
    elif not found:
        headline = phrase("desk-no-purchases", public=not books.for_staff)
    if question.about == "any" and (found or books.for_staff or question.item):
        return yes_or_no(bool(found), headline, lines)
    figure = pieces if question.about == "count" else total if question.senator and total else None
    return Answer(headline, figure, arithmetic=lines, rules=rules)


def _fits(game: Game, deed: Deed, question: Question) -> bool:
    receipt, tests = deed.receipt, {each.test: each.value for each in question.conditions}
    ware = receipt.ware if isinstance(receipt, WareBought) else None
    by_office = "office" not in tests or (deed.by in game.senators and in_office(game, deed.by or "", tests["office"]))
    return (
        question.senator in (None, deed.by, receipt and receipt.source)
        and question.province in (None, deed.province)
        and question.ware in (None, ware)
        and (question.item is None or deed.what in (question.item, DEARER.get(question.item)))
        and (not question.units or deed.unit in question.units)
        and ("structure" not in tests or deed.what in _STRUCTURES or (ware is not None and deed.province is not None))
        and tests.get("cycle") in (None, str(deed.cycle))
        and (by_office or bool(receipt and receipt.by_aedile))
    )


def _line(game: Game, deed: Deed) -> Phrase:
    who = name_of(game, "senator", deed.by or "")
    if (receipt := deed.receipt) is None:
        where = name_of(game, "province", deed.province or "")
        what = phrase(f"rome-purpose-{deed.what}", province=where, unit=deed.unit or "")
        return phrase("desk-deed", cycle=deed.cycle, what=what, senator=who)
    account = name_of(game, "account", receipt.source)
    what = purpose(game, receipt)
    return phrase("desk-deed-priced", cycle=deed.cycle, what=what, senator=who, amount=receipt.amount, account=account)
