"""Which question a reading is. A frame fits only if it has a use for every word that isn't harmless."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from senate.desk.parsing import frames, rule_frames
from senate.desk.questions import Topic

BARE = 3
"""The most strength that a topic has while some word is unaccounted for."""
HARMLESS = frozenset(frames.HARMLESS.split())


class Frame(NamedTuple):
    topic: Topic
    about: str
    needs: tuple[frozenset[str], ...]
    uses: frozenset[str]

    def is_cued_by(self, features: set[str]) -> bool:
        return not any(map(features.isdisjoint, self.needs))


def fitting(features: set[str]) -> Frame | None:
    return next((frame for frame in _frames() if features <= frame.uses and frame.is_cued_by(features)), None)


def nearest(features: set[str]) -> list[Frame]:
    """The frames that have their cues, those that leave the fewest words over first."""
    telling = features - HARMLESS
    cued = (frame for frame in _frames() if not telling.isdisjoint(frame.needs[0]) and frame.is_cued_by(features))
    return sorted(cued, key=lambda frame: len(features - frame.uses))


def ranked(features: set[str]) -> list[tuple[Topic, int]]:
    """Each topic that has a cue among the features, with its strength; the strongest first."""
    best = fitting(features)
    strengths = {best.topic: BARE + 1} if best else {}
    for frame in nearest(features):
        strengths.setdefault(frame.topic, max(BARE - len(features - frame.uses), 1))
    return list(strengths.items())


def related(features: set[str]) -> list[Topic]:
    """The topics whose leading cue is among the features."""
    return list(dict.fromkeys(frame.topic for frame in _frames() if frame.needs[0] & features - HARMLESS))


@cache
def _frames() -> tuple[Frame, ...]:
    return (*_read(frames.FRAMES, ""), *_read(rule_frames.FRAMES, rule_frames.GENERAL))


def _read(table: str, general: str) -> Iterator[Frame]:
    for line in re.split(r"\n(?! )", table.strip()):
        if line:
            name, _, shape = line.partition(": ")
            topic, _, about = name.partition(".")
            needed, _, usable = shape.partition("/")
            needs = tuple(map(_spelled_out, needed.split()))
            others = (*usable.split(), *general.split())
            uses = HARMLESS.union(*needs, *(_spelled_out(word) for word in others if word[0] != "-"))
            barred = (_spelled_out(word[1:]) for word in others if word[0] == "-")
            yield Frame(Topic(topic), about, needs, uses.difference(*barred))


def _spelled_out(choice: str) -> frozenset[str]:
    words = re.sub(r"\$(\w+)", lambda group: frames.GROUPS[group[1]], choice).split("|")
    return frozenset([*(word.lstrip("~") for word in words), *(f"not_{word[1:]}" for word in words if word[0] == "~")])
