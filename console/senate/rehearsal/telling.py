"""A report in one language, the same for the window, the PDF and the terminal."""

from bisect import bisect_right
from collections.abc import Sequence

from msgspec.structs import astuple

from senate.kernel.phrases import Parameter
from senate.language import Words
from senate.rehearsal import findings
from senate.rehearsal.report import Forecast, Report
from senate_printables.plots import Band, Plot

STEPS = (0.1, 0.5, 1.5, 2.5)
"""Changes of hands in a game, from which each of the map's shades begins."""


def step_of(changes: float) -> int:
    return bisect_right(STEPS, changes)


class Telling:
    def __init__(self, report: Report, words: Words, names: Sequence[Parameter] = ()) -> None:
        """`names` are those of two positions that are compared."""
        self.report, self.words = report, words
        self.names = [words.say(name) for name in names] if report.against else [""]
        terms, opening = report.terms, report.forecast.opening
        self.title = words("rehearsal-title", name=opening.name)
        self.terms = words("rehearsal-terms", games=terms.games, cycles=terms.cycles, first=opening.cycle)
        self.assumptions = [words.say(one) for one in findings.assumptions(report)]
        self.price_changes = [words.say(one) for one in findings.price_changes(report)]
        self.map_key = [words(f"rehearsal-step-{step}") for step in range(len(STEPS) + 1)]
        self.plot_key = words("rehearsal-key")
        if report.against:
            self.plot_key += " " + words("rehearsal-key-compared", ours=self.names[0], theirs=self.names[1])

    @property
    def sides(self) -> list[tuple[str, Forecast]]:
        return list(zip(self.names, self.report.forecasts, strict=True))

    def findings(self, forecast: Forecast) -> list[str]:
        return [self.words.say(one) for one in findings.findings(forecast, self.report.terms.games)]

    def number(self, value: float) -> str:
        text = f"{value:.1f}".removesuffix(".0").replace("-", "−")
        return text.replace(".", self.words("rehearsal-decimal-mark"))

    @property
    def columns(self) -> tuple[str, ...]:
        return (self.words("rehearsal-figure"), *(name or self.words("rehearsal-usually") for name in self.names))

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """The median, and in brackets the 10th and 90th percentiles."""

        def cell(forecast: Forecast, name: str) -> str:
            low, median, high = map(self.number, astuple(forecast.figures[name]))
            return f"{median} ({low} … {high})"

        return tuple(
            (self.words(f"rehearsal-figure-{name}"), *(cell(forecast, name) for forecast in self.report.forecasts))
            for name in self.report.forecast.figures
        )

    @property
    def plots(self) -> list[Plot]:
        forecasts, cycles = self.report.forecasts, range(self.report.terms.cycles)
        first, *others = {forecast.opening.cycle for forecast in forecasts}
        columns = tuple(f"+{done + 1}" if others else str(first + done) for done in cycles)
        return [
            Plot(
                self.words(f"rehearsal-plot-{name}"),
                columns,
                tuple(Band(*zip(*map(astuple, forecast.bands[name]), strict=True)) for forecast in forecasts),
            )
            for name in self.report.forecast.bands
        ]
