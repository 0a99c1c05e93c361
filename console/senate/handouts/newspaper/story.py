"""A story before it is put into words, and the small phrases of which stories are made."""

import hashlib
import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

import msgspec
from msgspec import Struct

from senate.kernel.names import Name, fold
from senate.kernel.phrases import Parameter, Phrase, phrase
from senate.kernel.records import Fact
from senate.language import LANGUAGES, words_for
from senate.rome.references import name_of
from senate.rome.state import Game
from senate.views.events import Event, Troop

Thing = TypeVar("Thing")
Key = TypeVar("Key", bound=Hashable)
AnyFact = TypeVar("AnyFact", bound=Fact)


class Story(Struct, frozen=True):
    """Its headline is `acta-{kind}-head`, and its first sentence `acta-{kind}`."""

    kind: str
    subject: str
    """Tells it from the cycle's other stories of its kind, and outlasts an undo."""
    parameters: dict[str, Parameter]
    more: tuple[Phrase, ...] = ()
    """Further sentences."""
    extra_weight: int = 0

    @property
    def basis(self) -> str:
        """Changes whenever a name or a figure in it does."""
        return digest((self.parameters, self.more))


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()[:16]


def of_kind(events: Iterable[Event], kind: type[AnyFact]) -> list[tuple[Event, AnyFact]]:
    return [(event, event.fact) for event in events if isinstance(event.fact, kind)]


def grouped(things: Iterable[Thing], key: Callable[[Thing], Key]) -> dict[Key, list[Thing]]:
    groups: dict[Key, list[Thing]] = {}
    for thing in things:
        groups.setdefault(key(thing), []).append(thing)
    return groups


def listed(things: Iterable[Parameter]) -> Parameter:
    """A, B and C."""
    *most, last = tuple(things) or ("",)
    return phrase("acta-and", most=tuple(most), last=last) if most else last


def named(game: Game, kind: str, keys: Iterable[str | None]) -> Parameter:
    return listed(name_of(game, kind, key) for key in dict.fromkeys(keys) if key)


def counted(count: int) -> dict[str, Parameter]:
    return {"count": count, "word": phrase("acta-number", count=count)}


def generals(game: Game, troops: Iterable[Troop]) -> dict[str, Parameter]:
    keys = {troop.commander: None for troop in troops if troop.commander}
    return {"generals": named(game, "senator", keys), "led": len(keys)}


def force(game: Game, troops: Iterable[Troop], *, say_whose: bool = True) -> Parameter:
    """Legions by name or numeral, warbands by name, and nameless warbands by their number and people."""
    return listed(_contingents(game, list(troops), say_whose))


def _contingents(game: Game, troops: list[Troop], say_whose: bool) -> Iterator[Parameter]:
    yield from _by_name("legions", [troop for troop in troops if game.is_roman(troop.faction)])
    bands = (troop for troop in troops if not game.is_roman(troop.faction))
    for (people, known), some in grouped(bands, lambda troop: (troop.faction, bool(troop.name))).items():
        told = listed(_by_name("warbands", some)) if known else phrase("acta-nameless", **counted(len(some)))
        yield phrase("acta-whose", force=told, people=game.faction_names[people]) if say_whose else told


def _by_name(kind: str, troops: list[Troop]) -> Iterator[Phrase]:
    """A name that says what it is, as the Sacred Band's does, goes without "warband" or "legion"."""
    classifiers = {word for language in LANGUAGES for word in words_for(language)(f"acta-{kind}-words").split()}

    def says_so(troop: Troop) -> bool:
        spellings = " ".join(troop.name.spellings()) if troop.name else ""
        return not classifiers.isdisjoint(re.findall(r"\w+", fold(spellings)))

    def title(troop: Troop) -> Parameter:
        return phrase("acta-unit-name", name=troop.name) if troop.name else Name(troop.key)

    yield from (phrase("acta-unit-alone", unit=title(troop)) for troop in troops if says_so(troop))
    if others := [troop for troop in troops if not says_so(troop)]:
        yield phrase(f"acta-{kind}", units=listed(map(title, others)), count=len(others))
