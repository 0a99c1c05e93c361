"""The kinds of record that a game keeps outside undo."""

from typing import Any, Generic, Self, TypeVar

Record = TypeVar("Record")

TOPICS: "dict[str, Topic[Any]]" = {}
"""Those of the modules loaded so far."""


class Topic(str, Generic[Record]):
    """A topic's name in the game file, with the type of its records. Both are frozen with the other stored names."""

    kind: type[Record]

    def __new__(cls, name: str, kind: type[Record]) -> Self:
        topic = super().__new__(cls, name)
        topic.kind = kind
        if TOPICS.setdefault(name, topic).kind != kind:
            raise ValueError(f"the topic {name} is taken")
        return topic
