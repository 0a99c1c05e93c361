"""What was worked out for the last review, so that a verdict on one post doesn't read the whole thread again."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

Value = TypeVar("Value")


class Memory:
    """It keeps only what the latest review asked for, so it never outgrows the turn."""

    def __init__(self) -> None:
        self._earlier: dict[Hashable, Any] = {}
        self._present: dict[Hashable, Any] = {}

    def begin_review(self) -> None:
        self._earlier, self._present = self._present, {}

    def recall(self, key: Hashable, work_out: Callable[[], Value], *held: object) -> Value:
        """`held` are the things whose `id` is in the key. Keeping them alive keeps those ids their own."""
        if key not in self._present:
            self._present[key] = self._earlier.get(key) or (work_out(), held)
        value: Value = self._present[key][0]
        return value
