"""A post's line in the host's queue."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from senate.desktop.kit.table import Cell, Row
from senate.forum.threads.review import Item
from senate.forum.world import World
from senate.language import Words
from senate.reports.forum import queue

COLUMNS = ("field-post", "field-state", "forum-column-roll", "field-points", "forum-column-order")
SIGNS = {
    "unclear": ("help-circle", "bad"),
    "refused": ("cancel", "bad"),
    "waiting": ("dice-multiple-outline", "warn"),
    "warned": ("alert-outline", "warn"),
    "ready": ("check", "good"),
    "done": ("check-all", "good"),
    "talk": ("chat-outline", "muted"),
    "host": ("crown-outline", "muted"),
    "skipped": ("close", "muted"),
}


class PostRow(Sequence[Cell | str | int]):
    """Worded only when it is looked at, since most rows of a long thread never are."""

    def __init__(self, world: World, item: Item, words: Words) -> None:
        self._world, self._item, self._words = world, item, words

    def __len__(self) -> int:
        return len(COLUMNS)

    def __getitem__(self, column: Any) -> Any:
        return self._cells[column]

    @cached_property
    def _cells(self) -> Row:
        world, item, words = self._world, self._item, self._words
        post, (icon, tone) = item.reading.post, SIGNS[item.status]
        status = words(f"forum-status-{item.status}")
        problems = " ".join(map(words.say, queue.problems(item)))
        warnings = " ".join(map(words.say, item.warnings))
        said = queue.understood(world, item, words)
        return (
            Cell(str(post.number), post.number, icon, tone if tone != "good" else "", f"{status}\n{post.text[:400]}"),
            queue.state_name(world, item),
            queue.roll_pattern(item, words),
            Cell(queue.roll_value(world, item), item.rolled.points if item.rolled else 0),
            Cell(problems, tone=tone) if problems else said or Cell(warnings or status, tone="muted"),
        )
