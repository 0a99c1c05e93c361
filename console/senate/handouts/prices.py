"""The price sheet. A new version begins whenever a sheet differs from the last one printed."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from senate.handouts.handout import NOTHING, Handout
from senate.handouts.snapshot import PublicSnapshot
from senate.kernel.atlas import Link
from senate.kernel.names import Name, alphabetical
from senate.kernel.phrases import by_ruling
from senate.kernel.topics import Topic
from senate.rome.plunder import PLUNDER_DIVISOR
from senate.rome.prices import aedile_price
from senate.rome.settings import Item
from senate.rome.state import Game
from senate.rome.wares import ware_aedile_price
from senate_printables import blocks
from senate_printables.blocks import Beside, Block, Column, Heading, Items, Paragraph, Strong, Table
from senate_printables.documents import Part, Sheet

MOST_ROUTES = 48
"""With more, fares are listed by length, to keep to one page."""
_MOST_CHANGES = 14
_MOST_WARES = 16
"""With more, one page would be too small to read."""


class Offer(Struct, frozen=True):
    name: Name
    listed: int
    aedile: int


class Tariff(Struct, frozen=True):
    prices: dict[Item, tuple[int, int]]
    """List and aedile."""
    routes: dict[str, int]
    """Lengths, by the two provinces' ids with a comma between."""
    wares: dict[str, Offer] = {}


class Version(Struct, frozen=True):
    number: int
    tariff: Tariff
    before: Tariff


PRICES = Topic("print-prices", Version)


def price_sheet(edition: PublicSnapshot) -> Handout:
    words, game = edition.words, edition.public
    version = _version(edition)
    changes = list(_changes(edition, version))
    if len(changes) > _MOST_CHANGES:
        changes[_MOST_CHANGES - 1 :] = [words("handout-prices-more", changes=len(changes) - _MOST_CHANGES + 1)]
    content = list(_tables(edition, version.tariff))
    content.append(Paragraph(f"{words('handout-prices-note')} {words.say(by_ruling('handout-prices-round'))}", "note"))
    if changes:
        content.append(Heading(words("handout-prices-changed", version=version.number - 1)))
        content.append(Items(tuple(map(blocks.Item, changes))))
    spoils = (
        words("handout-prices-bounty", amount=game.prices[Item.BOUNTY]),
        words("handout-prices-plunder", example=by_ruling("handout-prices-loot", sum=_plunder_example(edition))),
    )
    content += [Heading(words("handout-prices-spoils")), Items(tuple(map(blocks.Item, spoils)))]
    content += _fares(edition, version.tariff)
    title = words("handout-prices")
    masthead = edition.masthead(title, words("handout-prices-version", version=version.number, cycle=game.cycle))
    pages = 1 if len(version.tariff.wares) <= _MOST_WARES else None
    return Handout(title, (Part(Sheet(masthead, tuple(content), pages)),), {PRICES: {"": version}})


def tariff_of(game: Game) -> Tariff:
    sailed = (route for route in game.atlas.sea_routes if game.atlas.link(*route.between) is Link.SEA)
    return Tariff(
        {item: (game.prices[item], aedile_price(game, item)) for item in Item},
        {",".join(route.between): route.length for route in sailed},
        {key: Offer(ware.name, ware.price, ware_aedile_price(ware)) for key, ware in game.wares_on_sale.items()},
    )


def _version(edition: PublicSnapshot) -> Version:
    """The prices that the game began with are version 1, printed or not."""
    opening, tariff = tariff_of(edition.past.opening), tariff_of(edition.public)
    last = edition.past.last_printed(PRICES) or Version(1, opening, opening)
    return last if last.tariff == tariff else Version(last.number + 1, tariff, last.tariff)


def _changes(edition: PublicSnapshot, version: Version) -> Iterator[str]:
    words, now, before = edition.words, version.tariff, version.before
    for item, (listed, aedile) in now.prices.items():
        name = Name(words(f"item-{item}"))
        yield from _change(edition, Offer(name, listed, aedile), Offer(name, *before.prices[item]))
    for key, offer in now.wares.items():
        yield from _change(edition, offer, before.wares.get(key, offer))
    for wording, one, other in (("papers-ware-new", now, before), ("papers-ware-gone", before, now)):
        if names := tuple(offer.name for key, offer in one.wares.items() if key not in other.wares):
            yield words(wording, items=names)
    for route in _in_order(edition, {**before.routes, **now.routes}):
        if (length := now.routes.get(route, 0)) != before.routes.get(route, 0):
            yield words("handout-prices-route-is", route=_route_name(edition, route), length=length)


def _change(edition: PublicSnapshot, now: Offer, was: Offer) -> Iterator[str]:
    words = edition.words
    if now.name != was.name:
        yield words("papers-ware-renamed", item=now.name, was=was.name)
    if now.listed != was.listed:
        yield words("handout-prices-was", item=now.name, now=now.listed, was=was.listed)
    elif now.aedile != was.aedile:
        yield words("handout-prices-aedile-was", item=now.name, now=now.aedile, was=was.aedile)


def _tables(edition: PublicSnapshot, tariff: Tariff) -> Iterator[Block]:
    """Wares stand beside the rulebook's rows while they fit there."""
    words, columns = edition.words, _columns(edition, "handout-prices-item", 4)
    rows = tuple(
        (words(f"item-{item}"), Strong(str(listed)), str(aedile))
        for item, (listed, aedile) in tariff.prices.items()
        if item is not Item.BOUNTY
    )
    offers = tuple((words.say(each.name), Strong(str(each.listed)), str(each.aedile)) for each in tariff.wares.values())
    wares = Table(_columns(edition, "field-ware", 4), offers)
    if 0 < len(offers) <= _MOST_WARES:
        yield Beside((Table(columns, rows),), (wares,))
    else:
        yield Table(columns, rows, "large")
        yield from [wares] if offers else []


def _in_order(edition: PublicSnapshot, routes: Iterable[str]) -> list[str]:
    return sorted(routes, key=lambda route: [alphabetical(edition.name("province", end)) for end in route.split(",")])


def _route_name(edition: PublicSnapshot, route: str) -> str:
    return f" {NOTHING} ".join(edition.name("province", end) for end in route.split(","))


def _plunder_example(edition: PublicSnapshot) -> str:
    prices = [edition.public.prices[item] for item in (Item.LEVEL, Item.ROAD, Item.FORT)]
    arithmetic = f"({' + '.join(map(str, prices))}) ÷ {PLUNDER_DIVISOR} = {sum(prices) // PLUNDER_DIVISOR}"
    return arithmetic.replace(" ", "\N{NO-BREAK SPACE}")


def _columns(edition: PublicSnapshot, first: str, share: float) -> tuple[Column, ...]:
    prices = (edition.column(key, 1, "right") for key in ("handout-prices-list", "handout-prices-aedile"))
    return (edition.column(first, share), *prices)


def _fares(edition: PublicSnapshot, tariff: Tariff) -> Iterator[Block]:
    words, game = edition.words, edition.public
    if not tariff.routes:
        return
    if len(tariff.routes) <= MOST_ROUTES:
        routes = [(_route_name(edition, route), tariff.routes[route]) for route in _in_order(edition, tariff.routes)]
    else:
        routes = [(words("handout-prices-any-route"), length) for length in sorted(set(tariff.routes.values()))]
    rows = tuple(
        (name, str(length), Strong(str(game.prices[Item.SEA] * length)), str(aedile_price(game, Item.SEA, length)))
        for name, length in routes
    )
    route, *prices = _columns(edition, "handout-prices-route", 3.7)
    columns, half = (route, edition.column("field-length", 1, "right"), *prices), (len(rows) + 1) // 2
    yield Heading(words("handout-prices-fares"))
    if len(rows) > 4:
        yield Beside((Table(columns, rows[:half], "dense"),), (Table(columns, rows[half:], "dense"),))
    else:
        yield Table(columns, rows)
    yield Paragraph(words.say(by_ruling("handout-prices-sea", discount=game.rulings.aedile_sea_discount)), "note")
