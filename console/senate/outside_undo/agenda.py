"""The questions not yet put. They live outside undo.

An item is a motion or an election as it will be entered, id and all. It stays on record once it is put, and is listed
only while the game lacks that question: so putting it is a single write, and undoing that brings it back.
"""

import secrets

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.syntax import write_order
from senate.kernel.topics import Topic
from senate.rome.nesting import Motion
from senate.rome.sitting import Election
from senate.rome.state import Game
from senate.session import Session

Proposal = Motion | Election


class Item(Struct, frozen=True):
    place: int
    order: str


TOPIC = Topic("agenda", Item)


def waiting(session: Session[Game]) -> dict[str, Proposal]:
    """In their order, by the id that each question will have."""
    orders = {key: session.parse(item.order) for key, item in _waiting(session).items()}
    return {key: order for key, order in orders.items() if isinstance(order, Motion | Election)}


def keep(session: Session[Game], proposal: Proposal) -> str:
    """Replaces the waiting item with its id, or else joins the end. Returns the id."""
    key = proposal.id if proposal.id and proposal.id not in session.state.questions else f"q{secrets.token_hex(3)}"
    line = write_order(replace(proposal, id=key))
    session.parse(line)  # What could not be read back would spoil the whole agenda.

    def placed() -> dict[str, Item]:
        items = session.records(TOPIC)
        last = max((item.place for item in items.values()), default=0)
        return {key: Item(items[key].place if key in items else last + 1, line)}

    session.revise(TOPIC, placed)
    return key


def move(session: Session[Game], key: str, step: int) -> None:
    """Swaps an item with the one `step` places later, if there is one."""

    def swapped() -> dict[str, Item]:
        items = _waiting(session)
        keys = list(items)
        if key not in items or not 0 <= (place := keys.index(key) + step) < len(keys):
            return {}
        one, other = items[key], items[keys[place]]
        return {key: replace(one, place=other.place), keys[place]: replace(other, place=one.place)}

    session.revise(TOPIC, swapped)


def remove(session: Session[Game], key: str) -> None:
    session.store(TOPIC, {key: None})


def _waiting(session: Session[Game]) -> dict[str, Item]:
    items = ((key, item) for key, item in session.records(TOPIC).items() if key not in session.state.questions)
    return dict(sorted(items, key=lambda pair: pair[1].place))
