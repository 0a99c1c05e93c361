"""The game looked back on: figures by cycle, and the moments at which the map changed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean

from msgspec import Struct

from senate.kernel.history import History, Moment
from senate.kernel.names import Name
from senate.kernel.phrases import Phrase, phrase
from senate.reports.narration import tell
from senate.reports.rome.colours import faction_colours
from senate.reports.rome.journal import facts_in_force
from senate.rome.facts.army import Marched
from senate.rome.facts.base import NewsFact, OpenFact
from senate.rome.facts.cycle import CycleBegan, CycleSet
from senate.rome.facts.money import Bought
from senate.rome.references import name_of
from senate.rome.rulebook import FACTS
from senate.rome.settings import Item
from senate.rome.state import Game

MOST_SERIES = 6
PURPOSES: dict[str, tuple[str, ...]] = {
    "building": (Item.LEVEL, Item.ROAD, Item.FORT),
    "levy": (Item.LEGION, Item.LEGION_LOWEST),
    "supply": (Item.SUPPLY, Item.SUPPLY_FAR),
    "sea": (Item.SEA,),
    "wares": ("ware",),
}
ON_THE_MAP = tuple(fact for fact in FACTS if issubclass(fact, OpenFact | NewsFact) and fact.on_the_map)
_TOLD = (NewsFact, Marched, CycleBegan, CycleSet)


class Series(Struct, frozen=True):
    name: Name | Phrase
    values: tuple[float | None, ...]
    """One for each of the chart's cycles; `None` where there is nothing to measure."""
    colour: str | None = None


class Chart(Struct, frozen=True):
    cycles: tuple[int | None, ...]
    """`None` is the start of the game. Any other point is its cycle's end, or the present."""
    series: tuple[Series, ...]


def charts(history: History[Game]) -> dict[str, Chart]:
    ends = cycle_ends(history)
    cycles, states = (None, *ends), [history.opening, *ends.values()]
    game = history.state
    provinces = [Counter(land.owner for land in state.provinces.values() if land.owner) for state in states]
    units = [Counter(unit.faction for unit in state.units.values()) for state in states]
    return {
        "provinces": Chart(cycles, _by_faction(game, provinces, MOST_SERIES)),
        "legions": Chart(cycles, _by_faction(game, units, 0)),
        "spending": Chart(tuple(ends), _spending(history, tuple(ends))),
        "loyalty": Chart(cycles, _loyalty(game, states)),
    }


def cycle_ends(history: History[Game]) -> dict[int, Game]:
    """The last position of each cycle, in the order of cycles."""
    turning = {dated.entry for dated in facts_in_force(history, CycleBegan, CycleSet)}
    last = [moment.previous for moment in _moments(history) if moment.act and moment.act.entry in turning]
    states = [history.state_of(moment) for moment in (*last, history.now) if moment]
    return dict(sorted({state.cycle: state for state in states}.items()))


def scenes(history: History[Game]) -> list[Moment[Game]]:
    """The start, and each moment in force at which the map changed."""
    changing = {dated.entry for dated in facts_in_force(history, *ON_THE_MAP)}
    return [moment for moment in _moments(history) if moment.act is None or moment.act.entry in changing]


def caption(history: History[Game], scene: Moment[Game]) -> list[Phrase]:
    """Only what the players could see for themselves, since a replay is for showing to them."""
    if scene.act is None:
        return [phrase("debrief-opening")]
    state = history.state_of(scene)
    told = (tell(history.rulebook, state, fact) for fact in scene.act.facts if isinstance(fact, _TOLD))
    return list(filter(None, told))


def _moments(history: History[Game]) -> list[Moment[Game]]:
    moments = [history.now]
    while earlier := moments[-1].previous:
        moments.append(earlier)
    return moments[::-1]


def _by_faction(game: Game, counts: Sequence[Mapping[str, int]], room: int) -> tuple[Series, ...]:
    """Each Roman faction, and the largest of the barbarians while there is room; the rest as one."""
    colours = faction_colours(game)
    peaks = {key: max(count.get(key, 0) for count in counts) for key in game.factions}
    ranked = sorted(filter(peaks.get, peaks), key=lambda key: (not game.is_roman(key), -peaks[key]))
    alone = len(ranked) if len(ranked) <= room else max(sum(map(game.is_roman, ranked)), room - 1)
    series = [
        Series(name_of(game, "faction", key), tuple(count.get(key, 0) for count in counts), colours[key])
        for key in ranked[:alone]
    ]
    if rest := ranked[alone:]:
        others = not all(map(game.is_roman, ranked[:alone]))
        values = tuple(sum(count.get(key, 0) for key in rest) for count in counts)
        series.append(Series(phrase("debrief-barbarians", others=others), values, "muted"))
    return tuple(series)


def _spending(history: History[Game], cycles: Sequence[int]) -> tuple[Series, ...]:
    spent: Counter[tuple[int, str]] = Counter()
    for dated in facts_in_force(history, Bought):
        spent[dated.cycle, dated.fact.item] += dated.fact.amount
    return tuple(
        Series(phrase(f"debrief-spent-{purpose}"), tuple(sum(spent[cycle, item] for item in items) for cycle in cycles))
        for purpose, items in PURPOSES.items()
        if purpose != "wares" or history.state.wares
    )


def _loyalty(game: Game, states: Sequence[Game]) -> tuple[Series, ...]:
    """The mean over each commander's legions."""

    def mean(state: Game, commander: str) -> float | None:
        loyalties = [unit.loyalty for unit in state.legions.values() if unit.commander == commander]
        return round(fmean(loyalties), 1) if loyalties else None

    commanders = dict.fromkeys(unit.commander for state in states for unit in state.legions.values())
    return tuple(
        Series(name_of(game, "senator", key), tuple(mean(state, key) for state in states)) for key in commanders if key
    )
