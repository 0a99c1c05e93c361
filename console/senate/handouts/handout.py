"""A handout, and how several are bound into one."""

import time
from collections.abc import Iterable
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from senate.kernel.phrases import Phrase
from senate.kernel.topics import Topic
from senate.language import Words
from senate_printables.documents import Document, Part

NOTHING = "—"


class Handout(Struct, frozen=True):
    title: str
    parts: tuple[Part, ...]
    records: dict[Topic[Any], dict[str, object]] = field(default_factory=dict)
    """What to remember, by topic and key, once it has been printed or saved."""
    remarks: tuple[Phrase, ...] = ()
    """For the organiser. With no parts, they say why there is nothing to print."""
    secret: bool = False
    """For the organisers' eyes, so never in one job or file with pages that are handed round."""
    apart: "Handout | None" = None
    """The organisers' pages that go with this one, as a job and a file of their own."""
    watermark: str = ""
    """Printed across every page."""

    @property
    def jobs(self) -> "tuple[Handout, ...]":
        """What to print, one after the other."""
        return tuple(job for job in (self, self.apart) if job and job.parts)


def single(title: str, document: Document) -> Handout:
    return Handout(title, (Part(document),))


def nothing(title: str, why: Phrase) -> Handout:
    return Handout(title, (), remarks=(why,))


def bound(title: str, handouts: Iterable[Handout], secret_title: str = "") -> Handout:
    """Whatever is secret is bound apart."""
    every = [each for handout in handouts for each in (handout, handout.apart) if each]
    public = _joined(title, (handout for handout in every if not handout.secret))
    secret = _joined(secret_title or title, (handout for handout in every if handout.secret))
    return replace(public, apart=replace(secret, secret=True)) if secret.parts else public


def _joined(title: str, handouts: Iterable[Handout]) -> Handout:
    parts: list[Part] = []
    records: dict[Topic[Any], dict[str, object]] = {}
    remarks: list[Phrase] = []
    for handout in handouts:
        parts += handout.parts
        remarks += (remark for remark in handout.remarks if remark not in remarks)
        for topic, some in handout.records.items():
            records.setdefault(topic, {}).update(some)
    return Handout(title, tuple(parts), records, tuple(remarks))


def number_text(number: int) -> str:
    return str(number).replace("-", "−")


def time_text(words: Words, moment: float) -> str:
    return time.strftime(words("handout-time-format"), time.localtime(moment))
