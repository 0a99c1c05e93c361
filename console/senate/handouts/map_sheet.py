"""The map, on one page or as a poster."""

from collections.abc import Iterator

from msgspec.structs import replace

from senate.handouts.handout import Handout, single
from senate.handouts.snapshot import PublicSnapshot
from senate.reports.backgrounds import background
from senate.reports.maps.links import links_of
from senate.reports.maps.stacks import stacks
from senate_printables.documents import Chart, Key, Lettering, Masthead, Region, Route, Sign, Tag

_MOST_NAMED = 12
"""A larger stack is labelled with its size."""
_MOST_IN_LEGEND = 24


def map_sheet(edition: PublicSnapshot, across: int = 1) -> Handout:
    words, game, atlas = edition.words, edition.public, edition.public.atlas
    links, behind = links_of(atlas), background(atlas.picture)
    owners = {land.owner for land in game.provinces.values()}
    # Factions are only ever added, so each keeps its pattern all game.
    patterns = {key: number for number, key in enumerate(dict.fromkeys((game.rome, *game.factions)))}
    regions = []
    for key, place in atlas.places.items():
        land = game.provinces[key]
        built: dict[Sign, bool] = {"road": land.road, "tower": land.fort}
        signs = tuple(sign for sign, present in built.items() if present)
        pattern, tags = patterns.get(land.owner or ""), tuple(_tags(edition, key))
        regions.append(
            Region(words.say(place.name), place.position, place.shape, pattern, str(land.level), signs, tags)
        )
    samples: dict[str, Sign | Tag | None] = {
        "level": None,
        "road": "road",
        "tower": "tower",
        "ridge": "ridge",
        "route": "route",
        "legions": Tag("II", solid=True),
        "barbarians": Tag("g1"),
    }
    legend = (
        *(Key(pattern, edition.name("faction", key)) for key, pattern in patterns.items() if key in owners),
        *(Key(sample, words(f"handout-map-{name}")) for name, sample in samples.items()),
        *(Key(kind, words(f"map-key-{kind}")) for kind in links.kinds if kind not in samples),
        *_named_units(edition),
    )
    picture, left_out = behind.pixels, words.say(behind.fault) if behind.fault else ""
    footer = " · ".join(filter(None, (edition.masthead("", "").footer, atlas.credit, left_out)))
    chart = Chart(
        masthead=Masthead(words.say(game.name), edition.when, footer),
        bounds=atlas.bounds,
        regions=tuple(regions),
        backdrop=atlas.backdrop,
        links=tuple(links.bridges.values()),
        barriers=links.closed,
        ridges=links.ridges,
        routes=tuple(Route(route.course, str(route.length)) for route in links.routes),
        letterings=tuple(Lettering(words.say(caption.name), caption.position) for caption in atlas.captions),
        legend=legend,
        picture=picture.data if picture else None,
        picture_size=picture.size if picture else (0, 0),
        across=across,
        poster_note=words("handout-poster-note"),
    )
    handout = single(words("handout-map" if across == 1 else "handout-poster"), chart)
    return replace(handout, remarks=(behind.fault,)) if behind.fault else handout


def _named_units(edition: PublicSnapshot) -> list[Key]:
    """A province has room only for ids, so the legend gives the names, unless they would crowd out the map."""
    game = edition.public
    named = [
        Key(Tag(key, solid=game.is_legion(key)), edition.words.say(unit.name))
        for key, unit in game.units.items()
        if unit.name
    ]
    return named if len(named) <= _MOST_IN_LEGEND else []


def _tags(edition: PublicSnapshot, province: str) -> Iterator[Tag]:
    for stack in stacks(edition.public, province):
        count = len(stack.units)
        text = stack.label(count) if count <= _MOST_NAMED else edition.words("handout-map-stack", units=count)
        yield Tag(text, solid=stack.roman)
