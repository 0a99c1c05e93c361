"""The cells that a post paints, and what a stroke of the host's brush makes of its orders."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from senate.forum.facts import CellsTaken, Fought
from senate.forum.orders import Attack, Expand, Found
from senate.forum.threads.review import Item, Review, Step
from senate.forum.world import World
from senate.kernel.records import Order

_LISTS = ("cells", "targets")
_SPOTS = ("start", "at")


def changed_cells(before: World, after: World) -> set[str]:
    return {cell for cell, _ in before.owners.items() ^ after.owners.items()} | (before.wasteland ^ after.wasteland)


def cells_of(review: Review, item: Item) -> set[str]:
    return {cell for step in item.steps for cell in _cells(review, step)}


def touched_up(review: Review, item: Item, stroke: Sequence[str], *, rubs_out: bool) -> list[Order]:
    """The post's orders, with the stroke's cells added to the one that they suit, or rubbed out of any."""
    orders = list(item.reading.orders)
    open_steps = {place: step for place, step in enumerate(item.steps) if not step.done}
    lists = {place: _cells(review, step) for place, step in open_steps.items() if _field(step.asked, _LISTS)}
    if rubs_out:
        kept = {place: [cell for cell in cells if cell not in stroke] for place, cells in lists.items()}
        changed = {place: cells for place, cells in kept.items() if len(cells) < len(lists[place])}
        revised = (_with_cells(order, changed[n]) if n in changed else order for n, order in enumerate(orders))
        return [order for place, order in enumerate(revised) if changed.get(place, True) or isinstance(order, Attack)]
    if lists:
        place = max(lists, key=lambda place: (_suits(open_steps[place], stroke[0]), place))
        orders[place] = _with_cells(orders[place], [*lists[place], *(c for c in stroke if c not in lists[place])])
        return orders
    spots = [place for place, step in open_steps.items() if _field(step.asked, _SPOTS)]
    if spots and len(stroke) == 1 and (item.status == "refused" or not isinstance(orders[spots[-1]], Found)):
        orders[spots[-1]] = replace(orders[spots[-1]], **{_field(orders[spots[-1]], _SPOTS): stroke[0]})
    elif item.reading.state:
        orders.append(Expand(item.reading.state, cells=tuple(stroke)))
    return orders


def _cells(review: Review, step: Step) -> list[str]:
    order = step.decision.order if step.decision else step.asked
    if isinstance(order, Attack) and not order.only:
        for war, spoils in pairwise(review.closing.facts):
            fought = isinstance(war, Fought) and (war.state, war.against) == (order.state, order.against)
            if fought and isinstance(spoils, CellsTaken):
                return list(spoils.cells)
    if field := _field(order, _LISTS):
        return list(getattr(order, field))
    spot = getattr(order, _field(order, _SPOTS), None)
    return [spot] if spot in review.world.atlas.places else []


def _suits(step: Step, cell: str) -> bool:
    """Neutral land suits an expansion, and an enemy's suits the attack on that enemy."""
    owner = step.before.owners.get(cell) if step.before else None
    return owner is None if isinstance(step.asked, Expand) else owner == getattr(step.asked, "against", owner)


def _with_cells(order: Order, cells: list[str]) -> Order:
    exact = {"count": None, "only": isinstance(order, Attack)}
    changes = {name: value for name, value in exact.items() if name in order.__struct_fields__}
    return replace(order, **changes, **{_field(order, _LISTS): tuple(cells)})


def _field(order: Order, among: tuple[str, ...]) -> str:
    return next((name for name in among if name in order.__struct_fields__), "")
