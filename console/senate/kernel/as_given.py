"""An old entry's order as it may have been typed, to start an amendment from."""

from msgspec.structs import replace

from senate.kernel.fields import fields_of
from senate.kernel.history import History
from senate.kernel.phrases import BadInput
from senate.kernel.records import Order
from senate.kernel.rulebook import Decision, Rulebook, State


def as_given(history: History[State], entry: int) -> Order | None:
    """An entry's order without the names that the rules would fill in alike, so that they follow an amended payer."""
    fork, act, _ = history.now.around(entry)
    order = act.order or history.entry(entry).acts[0].order
    return order and _without_defaults(history.rulebook, history.state_of(fork), order)


def _without_defaults(rulebook: Rulebook[State], state: State, order: Order) -> Order:
    def judged(candidate: Order) -> Decision | None:
        try:
            return rulebook.decide(state, candidate)
        except BadInput:
            return None

    whole = judged(order)
    for field in reversed(fields_of(type(order))) if whole else ():
        if field.shape == "order" and field.many:
            items, so_far = [], state
            for item in getattr(order, field.attribute):
                items.append(_without_defaults(rulebook, so_far, item))
                so_far = rulebook.fold(so_far, rulebook.decide(so_far, item).facts)
            order = replace(order, **{field.attribute: tuple(items)})
        elif field.shape == "reference" and not (field.required or field.many):
            bare = replace(order, **{field.attribute: None})
            order = bare if judged(bare) == whole else order
    return order
