"""What of a post did not count, and why. It is kept as it was decided, since a later reader might decide otherwise."""

from collections.abc import Iterator

from senate.forum.threads.review import Item
from senate.kernel.names import Name
from senate.kernel.phrases import Phrase, phrase
from senate.language import FALLBACK, LANGUAGES, words_for

_UNCOUNTED = {f"forum-warning-{code}" for code in ("second-roll", "taken-earlier", "unfounded")}
_NOT_A_LOSS = {
    "forum-doubt-late",
    "forum-doubt-trip",
    "forum-doubt-typed-dice",
    "forum-doubt-header",
    "forum-doubt-second-plan",
}
"""Once the host waives one of these, all of the post counts."""


def in_every_language(why: Phrase) -> Name:
    return Name(
        words_for(FALLBACK).say(why), {code: words_for(code).say(why) for code in LANGUAGES if code != FALLBACK}
    )


def left_out(item: Item) -> tuple[Name, ...]:
    return (*map(in_every_language, _reasons(item)), *item.reading.verdict.dropped)


def _reasons(item: Item) -> Iterator[Phrase]:
    reading = item.reading
    if reading.kind == "skipped":
        yield phrase("forum-omitted-skipped")
    if len(item.steps) < len(reading.orders):
        yield phrase("forum-omitted-orders")
    yield from reading.doubts
    yield from (doubt for doubt in reading.waived if doubt.key not in _NOT_A_LOSS)
    yield from (refusal.why for step in item.all_steps for refusal in step.refusals)
    yield from (warning for warning in reading.warnings if warning.key in _UNCOUNTED)
    yield from (note for step in item.steps for note in step.notes if note.key in _UNCOUNTED or not step.facts)
