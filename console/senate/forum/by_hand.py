"""The host's last word: painting cells, granting points, and changing the settings and the roll table."""

import re

from senate.forum.facts import CellsFreed, CellsTaken, CellsWasted, EndingSet, Noted, Reason, RulingSet
from senate.forum.orders import Grant, Note, Paint, SetEnding, SetRuling
from senate.forum.policies import Outcomes, Table
from senate.forum.purse import debit, earn
from senate.kernel.phrases import bad_input
from senate.kernel.resolution import find_ruling, ruling_value


def paint(table: Table, order: Paint) -> Outcomes:
    cells = tuple(dict.fromkeys(order.cells))
    if order.state and order.waste:
        raise bad_input("forum-input-owned-wasteland")
    if order.state:
        yield CellsTaken(order.state, cells, "host")
    else:
        yield CellsWasted(cells) if order.waste else CellsFreed(cells)


def grant(table: Table, order: Grant) -> Outcomes:
    held = table.world.saved(order.state) if order.savings else table.world.fresh(order.state)
    yield from earn(order.state, max(order.points, 0), Reason.HOST, saved=order.savings)
    yield from debit(order.state, min(max(-order.points, 0), held), Reason.HOST, saved=order.savings)


def note(table: Table, order: Note) -> Outcomes:
    yield Noted(order.text)


def set_ruling(table: Table, order: SetRuling) -> Outcomes:
    field = find_ruling(type(table.world.rulings), order.name)
    yield RulingSet(field.attribute, ruling_value(field, order.value))


def set_ending(table: Table, order: SetEnding) -> Outcomes:
    if not re.fullmatch("[0-9]+", order.digits):
        raise bad_input("input-not-a-number", key="digits", word=order.digits)
    yield EndingSet(order.digits, order.points)
