"""An issue's items: its stories weighed, folded and worded, with the organiser's edits."""

from collections import Counter
from collections.abc import Container, Iterator

from msgspec import Struct

from senate.handouts.newspaper.home import home_stories, standing_stories
from senate.handouts.newspaper.politics import senate_stories
from senate.handouts.newspaper.story import Story, grouped
from senate.handouts.newspaper.war import war_stories
from senate.handouts.snapshot import PublicSnapshot
from senate.kernel.phrases import Phrase, phrase
from senate.language import Words
from senate.outside_undo.acta_edits import Edit, Wording

WORDINGS = 3
"""A message may choose among so many by `$v`."""
WEIGHTS = {
    "war": {"rebellion": 100, "usurpation": 102, "amnesty": 101, "assault": 48, "defence": 48, "draw": 42}
    | {"conquest": 58, "invasion": 40, "fighting": 40, "standoff": 30, "plunder": 38},
    "senate": {"law": 50, "election": 46, "veto": 44, "repeal": 36, "defeat": 28, "deadlock": 27}
    | {"quota": 21, "offices": 19, "governors": 18},
    "forum": {"proclamation": 45, "market": 15, "notices": 2, "quiet": 3},
    "abroad": {"rupture": 43, "alliance": 37, "muster": 16},
    "works": {"works": 20},
    "army": {"levy": 24, "discharge": 17, "commands": 12},
    "today": {"republic": 0, "armies": 0, "enemies": 0},
}
"""By section and kind, in the order of the page."""
MOST_APART = {"law": 3, "defeat": 1, "veto": 2, "repeal": 1, "election": 3, "works": 3, "levy": 2, "muster": 1}
"""The rest of a kind share one item, `acta-{kind}-rest`, with a line each, `acta-{kind}-line`."""
_SECTIONS = {kind: section for section, kinds in WEIGHTS.items() for kind in kinds}
_ORDER = ("war", "senate", "forum", "abroad", "works", "army", "latest", "today")


class Item(Struct, frozen=True):
    key: str
    section: str
    weight: int
    written: Wording | None
    """By the console. `None` for the organiser's own item, and where the story that he reworded has gone."""
    basis: str
    edit: Edit

    @property
    def outdated(self) -> bool:
        """The organiser's wording tells of something that has since been changed or undone."""
        return self.edit.wording is not None and self.edit.basis != self.basis

    @property
    def wording(self) -> Wording | None:
        return self.written if self.outdated else self.edit.wording or self.written

    @property
    def printed(self) -> bool:
        wording = self.wording
        return not self.edit.struck and wording is not None and bool((wording.headline + wording.text).strip())


def items_of(edition: PublicSnapshot) -> list[Item]:
    """In the order of the page, struck ones included."""
    past, items = edition.past, dict[str, Item]()
    for cycle, stories in _stories(edition).items():
        told = Counter[str]()
        for story in _folded(stories, cycle, past.acta_edits):
            kind, key = story.kind.removesuffix("-rest"), _key(cycle, story)
            section = _SECTIONS[kind]
            weight = WEIGHTS[section][kind] + story.extra_weight
            written = _worded(edition.words, story, (cycle + len(kind) + told[kind]) % WORDINGS)
            told[kind] += 1
            section = section if cycle == past.cycles.start or section == "today" else "latest"
            items[key] = Item(key, section, weight, written, story.basis, past.acta_edits.get(key, Edit(cycle)))
    for key, edit in past.acta_edits.items():
        wanted = edit.cycle == past.cycles.start if edit.own else edit.cycle in past.cycles and "/quiet/" not in key
        if wanted and edit.wording and key not in items:
            items[key] = Item(key, "forum", 1, None, "", edit)
    return sorted(items.values(), key=lambda item: (_ORDER.index(item.section), -item.weight))


def lead_of(items: list[Item], issue: int) -> Item | None:
    printed = (item for item in items if item.printed)
    return max(printed, key=lambda item: (item.edit.leads == issue, item.weight), default=None)


def _stories(edition: PublicSnapshot) -> dict[int, list[Story]]:
    game, cycles, events = edition.public, edition.past.cycles, grouped(edition.past.events, lambda event: event.cycle)
    writers = (war_stories, senate_stories, home_stories)
    stories = {cycle: [story for write in writers for story in write(game, events.get(cycle, []))] for cycle in cycles}
    if all(story.kind == "notices" for some in stories.values() for story in some):
        stories[cycles.start].append(Story("quiet", "", {}))
    if game.cycle in cycles:
        stories[cycles.start] += standing_stories(game)
    return stories


def _key(cycle: int, story: Story) -> str:
    return f"{cycle}/{story.kind}/{story.subject}"


def _folded(stories: list[Story], cycle: int, edited: Container[str]) -> Iterator[Story]:
    """A story that the organiser has touched stays apart, or his change would be lost."""
    for kind, some in grouped(stories, lambda story: story.kind).items():
        ranked = sorted(some, key=lambda story: -story.extra_weight)
        rest = [story for story in ranked[MOST_APART.get(kind, len(some)) :] if _key(cycle, story) not in edited]
        rest = rest if len(rest) > 1 else []
        yield from (story for story in ranked if story not in rest)
        if rest:
            lines = tuple(Phrase(f"acta-{kind}-line", story.parameters) for story in rest)
            yield Story(f"{kind}-rest", "", {}, lines, min(0, *(story.extra_weight for story in rest)) - 1)


def _worded(words: Words, story: Story, variant: int) -> Wording:
    """A headline is followed by the same wording of its first sentence, so the two don't repeat each other."""
    opening = [Phrase(key, story.parameters)] if words.has(key := f"acta-{story.kind}") else []
    sentences = (
        words(sentence.key, **sentence.parameters, v=(variant + place) % WORDINGS)
        for place, sentence in enumerate((*opening, *story.more))
    )
    return Wording(words.say(phrase(f"acta-{story.kind}-head", **story.parameters, v=variant)), " ".join(sentences))
