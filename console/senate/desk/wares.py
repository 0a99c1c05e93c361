"""What the till offers for a few typed words, such as "road umbria" or "supply I II"."""

from collections.abc import Iterator
from itertools import groupby, islice

from msgspec import Struct

from senate.desk.basket import MOST_LINES, Basket, Line, Ware, line_title, not_on_sale, ware_line
from senate.desk.parsing.cues import HARMLESS
from senate.desk.parsing.lexicon import MOST_COMPLETIONS, lexicon_of
from senate.desk.parsing.reading import ITEMS, Reading
from senate.desk.parsing.understanding import readings_of
from senate.desk.parsing.ware_requests import WareRequest, is_a_purchase, ware_request
from senate.kernel.names import fold, told_apart
from senate.kernel.phrases import Phrase, bad_input, phrase
from senate.rome import building, levy
from senate.rome.references import directory, name_of
from senate.rome.settings import Item
from senate.rome.state import Game
from senate.rome.supply import payable
from senate.rome.wares import MOST_AT_ONCE

MOST_OFFERS = 12

ON_LAND: dict[Item, Ware] = {Item.LEVEL: "level", Item.ROAD: "road", Item.FORT: "fort", Item.LEGION: "legion"}

_OF_A_SALE = {
    *(*HARMLESS, "road", "fort", "level", "raise", "supply", "legion", "legions", "army", "all", "except", "new"),
    *("unit", "force", "province", "journey", "senator", "senators", "state", "self", "aedile", "as_aedile", "unpaid"),
    *("pay", "buy", "build", "cost", "howmuch", "turn"),
}
"""All that a typed line can use. With any other word, such as "not" or "sell", the till offers nothing."""


class Offer(Struct, frozen=True):
    title: Phrase
    basket: Basket


def offers(game: Game, text: str) -> list[Offer]:
    """With nothing typed, the supply that is still unpaid. Words that aren't understood offer nothing."""
    request = ware_request(game, text, typing=True)
    own = _own(game, request) if request else []
    usual = [] if request and request.sure else _of_the_rulebook(game, text)
    # The organisers' wares come second, but are never pushed off the list.
    return [_offer(game, basket) for basket in (*usual[: max(MOST_OFFERS - len(own), 1)], *own)[:MOST_OFFERS]]


def own_wares(game: Game) -> list[Offer]:
    """One piece of each of the organisers' wares, for a button. The key is fixed, so that the list stays the same."""
    return [
        Offer(phrase("desk-plain", text=name), Basket(lines=(ware_line(key),), key="ware"))
        for key, name in told_apart(directory(game, "ware")).items()
    ]


def why_no_offers(game: Game, text: str) -> Phrase:
    request = ware_request(game, text, typing=True)
    if request and (fault := _fault(game, request)):
        return fault
    found = readings_of(game, text, typing=True)
    reading = found.each[0]
    if reading.counts and reading.item is Item.SUPPLY and not reading.units:
        count = reading.counts[0]
        return phrase("desk-till-which-legions", count=count, amount=count * game.prices[Item.SUPPLY])
    strange = (*found.unknown, *_unplaced(reading))
    return phrase("till-not-understood", words=strange) if strange and reading.item else phrase("desk-till-no-offers")


def _unplaced(reading: Reading) -> tuple[str, ...]:
    counted = {"number"} if reading.counts in ([1], [len(reading.units) or len(reading.provinces)]) else set()
    return tuple(dict.fromkeys(word for key, word in reading.words.items() if key not in _OF_A_SALE | counted))


def _fault(game: Game, request: WareRequest) -> Phrase | None:
    if gone := not_on_sale(game, request.wares[0]):
        return gone
    if request.unknown:
        return phrase("till-not-understood", words=request.unknown)
    if not any(map(is_a_purchase, request.readings)):
        return phrase("till-ware-alone", ware=name_of(game, "ware", request.wares[0]))
    return None if request.count else phrase("till-ware-count", limit=MOST_AT_ONCE)


def _own(game: Game, request: WareRequest) -> list[Basket]:
    baskets = dict.fromkeys(
        (
            next(iter(reading.senators), None),
            reading.account,
            tuple(ware_line(ware, request.count, province) for province in reading.provinces or (None,)),
        )
        for ware in request.wares
        for reading in request.readings
    )
    return [] if _fault(game, request) else [Basket(*parts) for parts in baskets]


def _of_the_rulebook(game: Game, text: str) -> list[Basket]:
    readings = [
        reading
        for completed in _completed(game, text)
        for found in [readings_of(game, completed, typing=True)]
        if not found.doubtful or not text.strip()
        for reading in found.each
        if not _unplaced(reading)
    ]
    baskets = dict.fromkeys(
        (next(iter(reading.senators), None), reading.account, lines)
        for reading in readings
        for lines in islice(_choices(game, reading, typed=bool(text.strip())), MOST_OFFERS)
    )
    return [Basket(*parts) for parts in islice(baskets, MOST_OFFERS)]


def as_typed(game: Game, text: str) -> Basket:
    """The first offer, for a clerk who hasn't seen the list. Raises `BadInput` for none, or a doubt who or what."""
    baskets = [offer.basket for offer in offers(game, text)] if text.strip() else []
    if not baskets:
        if (why := why_no_offers(game, text)).key == "desk-till-no-offers":
            raise bad_input("desk-till-not-for-sale", text=text)
        raise bad_input("till-not-added", text=text, why=why)
    wares = [line.own for basket in baskets for line in basket.lines[:1]]
    if all(wares) and len(set(wares)) > 1:
        raise bad_input("till-ware-which", text=text)
    if len({(basket.payer, basket.account) for basket in baskets if basket.lines == baskets[0].lines}) > 1:
        raise bad_input("desk-till-which-payer", text=text)
    return baskets[0]


def supply_lines(units: tuple[str, ...]) -> tuple[Line, ...]:
    """A line a legion, so that one can be taken out again; an army too large for that is one line."""
    if len(units) > MOST_LINES // 2:
        return (Line("supply", units=units),)
    return tuple(Line("supply", units=(key,)) for key in units)


def _completed(game: Game, text: str) -> list[str]:
    """At the till, a last letter or two begin a ware, a province or a payer, even if they make a word themselves."""
    head, _, tail = fold(text).rpartition(" ")
    lexicon = lexicon_of(game)
    if len(tail) > 2 or not text[-1:].isalpha() or any(sense.kind == "unit" for sense in lexicon.words.get(tail, ())):
        return [text]
    words = {
        sense._replace(length=1): word
        for word in islice(lexicon.completions(tail), MOST_COMPLETIONS)
        for sense in lexicon.senses(word)
        if sense.kind in ("province", "senator") or (not head and sense.key in (*ITEMS, "legion"))
    }
    # What is typed first is most likely a ware, and what follows a province.
    ranked = sorted(words, key=lambda sense: (sense.kind, sense.key == "level"))
    return [f"{head} {words[sense]}" for sense in ranked[:MOST_OFFERS]] or [text]


def _offer(game: Game, basket: Basket) -> Offer:
    titles = tuple(line_title(game, line) for line in basket.lines)
    if all(line.ware == "supply" for line in basket.lines):
        titles = (line_title(game, Line("supply", units=tuple(key for line in basket.lines for key in line.units))),)
    payer = (phrase("desk-subject-payer", senator=name_of(game, "account", basket.payer)),) if basket.payer else ()
    account = (phrase("desk-subject-for", account=name_of(game, "account", basket.account)),) if basket.account else ()
    return Offer(phrase("desk-plain", text=(*(titles if basket.lines else ()), *payer, *account)), basket)


def _choices(game: Game, reading: Reading, typed: bool) -> Iterator[tuple[Line, ...]]:
    wares = [ware for item, ware in ON_LAND.items() if item in (*reading.items, reading.item)]
    legions = tuple(filter(game.is_legion, reading.units))
    if paired := _paired(reading):
        yield (*paired, *supply_lines(legions))
    elif wares and reading.provinces:
        yield (*(Line(ware, key) for key in reading.provinces for ware in wares), *supply_lines(legions))
    elif legions:
        yield supply_lines(legions)
    elif not typed or reading.item is Item.SUPPLY or reading.features & {"army", "all", "pay"}:
        unpaid = tuple(
            key for key in payable(game) if game.units[key].province in (reading.provinces or game.provinces)
        )
        if unpaid[1:]:
            yield supply_lines(unpaid)
        yield from (supply_lines((key,)) for key in unpaid)
    elif wares:
        yield from ((Line(wares[0], key),) for key in game.provinces if _is_open(game, key, wares[0]))
    elif reading.provinces:
        province = reading.provinces[0]
        by_chance = sorted(ON_LAND.values(), key=lambda ware: not _is_open(game, province, ware))
        yield from ((Line(ware, province),) for ware in by_chance)
    elif reading.senators:
        yield ()


def _paired(reading: Reading) -> tuple[Line, ...]:
    """Each run of wares with the run of provinces beside it, if there are several: "road sicilia fort corsica"."""
    named = (each for each in reading.mentions if each in ON_LAND or not isinstance(each, Item))
    runs = [list(run) for _, run in groupby(named, lambda each: isinstance(each, Item))]
    if len(runs) < 3:
        return ()
    # A run that is left over shares the one before it.
    pairs = (runs[start : start + 2] if runs[start + 1 :] else runs[-2:] for start in range(0, len(runs), 2))
    lines = (
        Line(ON_LAND[item], province)
        for first, second in pairs
        for province in (*first, *second)
        for item in (*first, *second)
        if isinstance(item, Item) and not isinstance(province, Item)
    )
    return tuple(dict.fromkeys(lines))


def _is_open(game: Game, province: str, ware: Ware) -> bool:
    return not any(levy.obstacles(game, province)) if ware == "legion" else ware in building.buildable(game, province)
