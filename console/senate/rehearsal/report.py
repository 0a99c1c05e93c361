"""What the games of a rehearsal come to."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from msgspec import Struct
from msgspec.structs import asdict

from senate.rehearsal.play import Tally
from senate.rehearsal.terms import Terms
from senate.rome.state import Game

AT_THE_END = ("treasury", "rome_provinces", "legions")
A_CYCLE = ("unpaid_legions", "battles")
SECONDS_A_MOVE, MINUTES_TO_SET_UP = 10, 2


class Spread(Struct, frozen=True):
    """The 10th, 50th and 90th percentiles by nearest rank, so each is a figure that some game really had."""

    low: float
    median: float
    high: float


class Forecast(Struct, frozen=True):
    opening: Game
    bands: dict[str, tuple[Spread, ...]]
    """For each figure, cycle by cycle."""
    figures: dict[str, Spread]
    broke_in: tuple[int, ...]
    """Sorted: the cycle in which the money ran out, for each game in which it did."""
    most_coins: int
    changes: dict[str, float]
    """How many times in a game each province changes hands, on average."""
    taken_in: dict[str, int]
    """In how many games each province changes hands at all."""


class Report(Struct, frozen=True):
    terms: Terms
    forecast: Forecast
    against: Forecast | None = None

    @property
    def forecasts(self) -> tuple[Forecast, ...]:
        return (self.forecast, self.against) if self.against else (self.forecast,)


def spread(values: Iterable[float]) -> Spread:
    ranked = sorted(values) or [0]
    return Spread(*(ranked[math.ceil(len(ranked) * percent / 100) - 1] for percent in (10, 50, 90)))


def minutes(moves: int) -> int:
    return MINUTES_TO_SET_UP + math.ceil(moves * SECONDS_A_MOVE / 60)


def summarise(opening: Game, tallies: Sequence[Tally]) -> Forecast:
    def by_cycle(name: str) -> tuple[Spread, ...]:
        return tuple(map(spread, zip(*(tally.series[name] for tally in tallies), strict=True)))

    bands = {name: by_cycle(name) for name in (*AT_THE_END, *A_CYCLE)}
    figures = {
        **{name: bands[name][-1] for name in AT_THE_END},
        **{name: spread(round(fmean(tally.series[name]), 1) for tally in tallies) for name in A_CYCLE},
        "coins": spread(tally.coins for tally in tallies),
        "boards": spread(max(map(len, tally.turns), default=0) for tally in tallies),
        "battle_minutes": spread(minutes(moves) for tally in tallies for turn in tally.turns for moves in turn),
        "game_minutes": spread(sum(minutes(max(turn)) for turn in tally.turns) for tally in tallies),
    }
    captures = sum((tally.captures for tally in tallies), Counter[str]())
    return Forecast(
        opening,
        bands,
        figures,
        tuple(sorted(tally.broke_in for tally in tallies if tally.broke_in is not None)),
        max(tally.coins for tally in tallies),
        {key: round(captures[key] / len(tallies), 2) for key in opening.provinces},
        {key: sum(key in tally.captures for tally in tallies) for key in opening.provinces},
    )


def as_data(report: Report) -> dict[str, object]:
    """For `--json`."""

    def figures(forecast: Forecast) -> dict[str, object]:
        return {name: asdict(figure) for name, figure in forecast.figures.items()}

    def details(forecast: Forecast) -> dict[str, object]:
        return {
            "first_cycle": forecast.opening.cycle,
            "by_cycle": {name: list(map(asdict, band)) for name, band in forecast.bands.items()},
            "money_runs_out": {str(cycle): games for cycle, games in Counter(forecast.broke_in).items()},
            "most_coins": forecast.most_coins,
            "changes_of_hands": forecast.changes,
            "taken_in": forecast.taken_in,
        }

    data = {**asdict(report.terms), "figures": figures(report.forecast), "details": details(report.forecast)}
    if report.against:
        data |= {"against": figures(report.against), "against_details": details(report.against)}
    return data
