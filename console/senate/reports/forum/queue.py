"""The review queue in words: each post with its realm, its roll and its orders as understood."""

from typing import Any

from msgspec.structs import replace

from senate.forum.facts import Allied, CellsTaken, PeaceMade, Staked
from senate.forum.orders import Ally, Attack, Expand, Found, Peace
from senate.forum.threads.review import Item, Review, Step
from senate.forum.world import World
from senate.kernel.fields import fields_of
from senate.kernel.names import Name
from senate.kernel.phrases import Parameter, Phrase, phrase
from senate.kernel.syntax import write_order
from senate.language import Words
from senate.reports.forum.standings import rulebook_of
from senate.reports.narration import namer, order_title
from senate.reports.tables import Table

MOST_CELLS_NAMED = 4


def state_name(world: World, item: Item) -> str:
    """A realm whose founding is refused has no place in the world, only a name in its post."""
    founding = next((order.name for order in item.reading.orders if isinstance(order, Found)), None)
    state = item.reading.state
    return world.name(state) if state and state in world.realms else founding or state or ""


def roll_value(world: World, item: Item) -> str:
    """As players write it: 10+3."""
    rolled = item.rolled
    if rolled is None:
        return ""
    bonus = world.realms[rolled.state].bonus
    return f"{rolled.points}+{bonus}" if bonus else str(rolled.points)


def roll_pattern(item: Item, words: Words) -> str:
    rolled = item.rolled
    if rolled is None:
        return ""
    plain = {"digit": f"…{rolled.shown[-1]}", "dice": rolled.shown}
    return plain.get(rolled.pattern) or words(f"forum-pattern-{rolled.pattern}")


def understood(world: World, item: Item, words: Words) -> str:
    said = "; ".join(order_in_words(world, step, words) for step in item.steps)
    parts = [said, words("forum-says-saves") if item.reading.saves else ""]
    return "; ".join(filter(None, parts)) or (words("forum-says-nothing") if item.roll else "")


def order_in_words(world: World, step: Step, words: Words) -> str:
    rulebook, order = rulebook_of(world), step.asked
    name = namer(rulebook, world)
    if isinstance(order, Found):
        return words("forum-says-found", name=order.name, start=name("place", order.start))
    if isinstance(order, Expand):
        taken = next((len(fact.cells) for fact in step.facts if isinstance(fact, CellsTaken)), None)
        count = taken or order.count or len(order.cells)
        amount = phrase("forum-cells", count=count) if count else phrase("forum-says-expansion")
        return words("forum-says-expand", amount=amount, aim=_aim(world, order, words))
    if isinstance(order, Attack):
        points = next((fact.points for fact in step.facts if isinstance(fact, Staked)), order.points)
        amount = phrase("forum-says-points", count=points) if points else phrase("forum-says-all")
        against = name("state", order.against)
        return words("forum-says-attack", amount=amount, against=against, aim=_aim(world, order, words))
    if isinstance(order, Ally | Peace) and any(isinstance(fact, Allied | PeaceMade) for fact in step.facts):
        order = replace(order, offer=False)
    values: list[Parameter] = []
    for field in fields_of(type(order)):
        value = getattr(order, field.attribute)
        if field.key in ("state", "post", "dice", "override") or value in (None, ()) or value is field.default:
            continue
        if field.shape == "flag":
            label = words(f"field-{field.key}").lower()
            values.append(label if value else f"{label}: {words('word-no')}")
        elif field.shape == "reference":
            values.append(_few([name(field.kind, key) for key in (value if field.many else (value,))], words))
        else:
            values.append(phrase(f"choice-{value}") if field.shape == "choice" else value)
    title = words.say(order_title(rulebook, type(order)))
    return f"{title}: {words.say(tuple(values))}" if values else title


def _aim(world: World, order: Expand | Attack, words: Words) -> Parameter:
    name = namer(rulebook_of(world), world)
    if order.toward:
        return name("place", order.toward)
    if isinstance(order, Expand) and order.heading:
        return words(f"choice-{order.heading}").lower()
    return _few([name("cell", cell) for cell in order.cells], words) or "none"


def _few(names: list[Name], words: Words) -> str:
    return words.say(tuple(names[:MOST_CELLS_NAMED])) + ("…" if len(names) > MOST_CELLS_NAMED else "")


def problems(item: Item) -> list[Phrase]:
    """What holds the post up."""
    return [*item.reading.doubts, *(refusal.why for step in item.all_steps for refusal in step.refusals)]


def queue_table(review: Review, words: Words) -> Table:
    world = review.world
    keys = ("field-post", "field-state", "forum-column-roll", "field-points", "forum-column-order")
    rows = tuple(
        (
            str(item.reading.post.number),
            state_name(world, item),
            roll_pattern(item, words),
            roll_value(world, item),
            understood(world, item, words),
            words(f"forum-status-{item.status}"),
            " ".join(map(words.say, [*problems(item), *item.warnings])),
        )
        for item in review.items
    )
    columns = tuple(map(words, (*keys, "forum-column-status", "forum-column-notes")))
    return Table(words("forum-table-queue", turn=world.turn), columns, rows)


def queue_record(item: Item, words: Words) -> dict[str, Any]:
    rolled = item.rolled
    return {
        "post": str(item.reading.post.number),
        "status": item.status,
        "state": item.reading.state,
        "roll": {"pattern": rolled.pattern, "points": rolled.points} if rolled else None,
        "orders": [write_order(step.asked) for step in item.steps],
        "problems": list(map(words.say, problems(item))),
        "warnings": list(map(words.say, item.warnings)),
    }


def hindrances(review: Review, words: Words) -> list[str]:
    """Why the turn can't be resolved yet."""
    posts = [f"{item.reading.post.number}: {' '.join(map(words.say, problems(item)))}" for item in review.open_items]
    lead = [words("forum-needs-host", count=len(posts))] if posts else []
    return [*lead, *posts, *(words.say(refusal.why) for refusal in review.closing.refusals)]
