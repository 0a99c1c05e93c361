"""What the hall calls a unit: its name if it has one, even after it has gone, and else its id."""

from functools import cached_property

from msgspec.structs import replace

from senate.kernel.history import History
from senate.kernel.names import Name
from senate.kernel.phrases import Parameter, Phrase
from senate.kernel.records import Fact
from senate.language import FALLBACK, words_for
from senate.reports.rome.journal import Dated, facts_in_force
from senate.rome.facts.army import LegionRaised, Mustered, UnitNamed
from senate.rome.state import Game

Naming = LegionRaised | Mustered | UnitNamed


class UnitNames:
    def __init__(self, history: History[Game]) -> None:
        self._history = history

    def of(self, unit: str, entry: int) -> Name:
        """The unit that had this id at an entry, since a later one may have taken it over."""
        first = self._history.opening.units.get(unit)
        name = first.name if first else None
        for dated in self._namings.get(unit, ()):
            if dated.entry > entry and not isinstance(dated.fact, UnitNamed):
                break
            name = Name(dated.fact.name) if dated.fact.name else None
        return name or Name(unit)

    def people(self, unit: str, entry: int) -> Name | None:
        """Whose it is, for a barbarian unit with no name of its own."""
        game, first = self._history.state, self._history.opening.units.get(unit)
        faction = first.faction if first else None
        for dated in self._namings.get(unit, ()):
            if dated.entry <= entry and not isinstance(dated.fact, UnitNamed):
                faction = dated.fact.faction
        if faction is None or game.is_roman(faction) or self.of(unit, entry) != Name(unit):
            return None
        return game.faction_names[faction]

    def put_into(self, told: Phrase, fact: Fact, entry: int) -> Phrase:
        """A fact's telling, with names in place of its units' ids."""
        named: dict[str, Parameter] = {}
        if unit := getattr(fact, "unit", None):
            if (people := self.people(unit, entry)) and words_for(FALLBACK).has(nameless := f"{told.key}-nameless"):
                return Phrase(nameless, told.parameters | {"people": people})
            named["unit"] = self.of(unit, entry)
        if units := getattr(fact, "units", None):
            named["units"] = tuple(self.of(key, entry) for key in units)
        return replace(told, parameters=told.parameters | named)

    @cached_property
    def _namings(self) -> dict[str, list[Dated[Naming]]]:
        kinds: tuple[type[Naming], ...] = (LegionRaised, Mustered, UnitNamed)
        found: dict[str, list[Dated[Naming]]] = {}
        for dated in facts_in_force(self._history, *kinds):
            found.setdefault(dated.fact.unit, []).append(dated)
        return found
