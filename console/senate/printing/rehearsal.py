"""A rehearsal's report on paper. It tells of the treasury and the barbarians' tempers, so it is the organisers'."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from senate.handouts.handout import Handout
from senate.rehearsal.report import Forecast
from senate.rehearsal.telling import Telling, step_of
from senate_printables.blocks import Beside, Block, Column, Heading, Item, Items, Paragraph, Table
from senate_printables.documents import Chart, Key, Masthead, Part, Region, Sheet

PATTERNS = (None, 2, 1, 5, 0)
"""Ever darker: blank, dots, lines, crossed lines and grey."""


def rehearsal_report(telling: Telling) -> Handout:
    words = telling.words
    masthead = Masthead(telling.title, telling.terms, warning=words("handout-organisers-only"))
    sheets = (Sheet(masthead, tuple(blocks), most_pages=1) for blocks in (_summary(telling), _plots(telling)))
    maps = (_map(telling, name, forecast) for name, forecast in telling.sides)
    return Handout(telling.title, (*map(Part, sheets), *map(Part, maps)), secret=True)


def _items(lines: Iterable[str]) -> Items:
    return Items(tuple(map(Item, lines)))


def _summary(telling: Telling) -> Iterator[Block]:
    words = telling.words
    for name, forecast in telling.sides:
        yield from (Heading(name or words("rehearsal-findings")), _items(telling.findings(forecast)))
    if telling.price_changes:
        yield Paragraph("; ".join(telling.price_changes), "note")
    first, *others = telling.columns
    yield Heading(words("rehearsal-figures"))
    yield Table((Column(first, 2), *(Column(title, 1, "right") for title in others)), telling.rows, "dense")
    yield Paragraph(words("rehearsal-table-key"), "note")


def _plots(telling: Telling) -> Iterator[Block]:
    plots, key = telling.plots, Paragraph(telling.plot_key, "note")
    yield from (Beside((left,), (right or key,)) for left, right in zip_longest(plots[::2], plots[1::2]))
    yield from (Heading(telling.words("rehearsal-assumptions")), _items(telling.assumptions))


def _map(telling: Telling, name: str, forecast: Forecast) -> Chart:
    words, atlas = telling.words, forecast.opening.atlas

    def region(key: str) -> Region:
        place, changes = atlas.places[key], forecast.changes[key]
        label = f"{words.say(place.name)} {telling.number(changes)}" if step_of(changes) else words.say(place.name)
        return Region(label, place.position, place.shape, PATTERNS[step_of(changes)])

    footer = " · ".join(filter(None, (words("handout-organisers-only"), telling.terms, atlas.credit)))
    return Chart(
        masthead=Masthead(
            words("rehearsal-map"), " · ".join(filter(None, (name, words("rehearsal-map-about")))), footer
        ),
        bounds=atlas.bounds,
        regions=tuple(map(region, atlas.places)),
        backdrop=atlas.backdrop,
        legend=tuple(Key(*pair) for pair in zip(PATTERNS, telling.map_key, strict=True) if pair[0] is not None),
    )
