"""The map, on one page or as a poster."""

from collections.abc import Iterator

from senate.reports.backgrounds import as_pixels
from senate.reports.handouts.handout import Edition, Handout, single
from senate_printables.documents import Chart, Key, Lettering, Masthead, Region, Route, Sign, Tag

_MOST_NAMED = 12
"""A larger stack is labelled with its size."""


def map_sheet(edition: Edition, across: int = 1) -> Handout:
    words, game, atlas = edition.words, edition.public, edition.public.atlas
    owners = {land.owner for land in game.provinces.values()}
    # Factions are only ever added, so each keeps its pattern all game.
    patterns = {key: number for number, key in enumerate(dict.fromkeys((game.rome, *game.factions)))}
    regions = []
    for key, place in atlas.places.items():
        land = game.provinces[key]
        built: dict[Sign, bool] = {"road": land.road, "tower": land.fort}
        signs = tuple(sign for sign, present in built.items() if present)
        pattern, tags = patterns.get(land.owner or ""), tuple(_stacks(edition, key))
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
    )
    picture = atlas.picture and as_pixels(atlas.picture)
    footer = " · ".join(filter(None, (edition.masthead("", "").footer, atlas.credit)))
    chart = Chart(
        masthead=Masthead(words.say(game.name), edition.when, footer),
        bounds=atlas.bounds,
        regions=tuple(regions),
        backdrop=atlas.backdrop,
        links=tuple(
            (atlas.places[one].position, atlas.places[other].position)
            for one, other in atlas.borders
            if other in atlas.neighbours[one] and not _touch(edition, one, other)
        ),
        ridges=tuple(line for ends in atlas.mountains for line in atlas.frontier(*ends)),
        routes=tuple(Route(atlas.course(route), str(route.length)) for route in atlas.sea_routes),
        letterings=tuple(Lettering(words.say(caption.name), caption.position) for caption in atlas.captions),
        legend=legend,
        picture=picture.data if picture else None,
        picture_size=picture.size if picture else (0, 0),
        across=across,
        poster_note=words("handout-poster-note"),
    )
    return single(words("handout-map" if across == 1 else "handout-poster"), chart)


def _touch(edition: Edition, one: str, other: str) -> bool:
    """Whether two provinces' outlines show the border between them."""
    places = edition.public.atlas.places
    outline = {point for ring in places[one].shape for point in ring}
    return any(not outline.isdisjoint(ring) for ring in places[other].shape)


def _stacks(edition: Edition, province: str) -> Iterator[Tag]:
    game = edition.public
    by_faction: dict[str, list[str]] = {}
    for unit in game.garrisons.get(province, ()):
        by_faction.setdefault(game.units[unit].faction, []).append(unit)
    for faction, units in by_faction.items():
        text = " ".join(units) if len(units) <= _MOST_NAMED else edition.words("handout-map-stack", units=len(units))
        yield Tag(text, solid=game.is_roman(faction))
