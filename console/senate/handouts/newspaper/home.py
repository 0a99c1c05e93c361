"""Stories of building, levies and prices, and the state of the Republic."""

from collections.abc import Iterator, Sequence

from senate.handouts.newspaper.story import Story, counted, force, grouped, listed, named, of_kind
from senate.kernel.phrases import Parameter, Phrase, phrase
from senate.rome.building import STRUCTURES
from senate.rome.facts.army import Assigned, Disbanded, LegionRaised
from senate.rome.facts.cycle import InitiativeSet, RulingSet
from senate.rome.facts.land import Built
from senate.rome.facts.money import PriceSet, WareSet, WareUnlisted
from senate.rome.references import name_of
from senate.rome.state import Game
from senate.views.events import Event, Troop
from senate.views.senate_board import magistrates

MOST_NEIGHBOURS = 5


def home_stories(game: Game, events: Sequence[Event]) -> Iterator[Story]:
    for builder, works in grouped(of_kind(events, Built), lambda each: each[0].by or "").items():
        yield _works(game, builder, [fact for _, fact in works])
    for aedile, levies in grouped(of_kind(events, LegionRaised), lambda each: each[0].by or "").items():
        provinces = dict.fromkeys(fact.province for _, fact in levies)
        told = {"senator": name_of(game, "senator", aedile), "provinces": named(game, "province", provinces)}
        legions = force(game, (troop for event, _ in levies for troop in event.troops))
        yield Story("levy", aedile, told | counted(len(levies)) | {"force": legions, "places": len(provinces)})
    given = {troop.key: (fact.commander, troop) for event, fact in of_kind(events, Assigned) for troop in event.troops}
    commands = grouped(given.values(), lambda each: each[0])
    if told_of := [_command(game, "acta-takes", key, [troop for _, troop in some]) for key, some in commands.items()]:
        yield Story("commands", "", {}, tuple(told_of))
    if gone := [troop for event, _ in of_kind(events, Disbanded) if not event.battle for troop in event.troops]:
        yield Story("discharge", "", {"force": force(game, gone), "count": len(gone)})
    yield from _market(events)
    rules = (event for event in events if isinstance(event.fact, RulingSet | InitiativeSet))
    if notices := {getattr(event.fact, "name", ""): event.told for event in rules if event.told}:
        yield Story("notices", "", {}, tuple(notices.values()))


def standing_stories(game: Game) -> Iterator[Story]:
    """How things stand, which gives even a quiet cycle something to read."""
    provinces = sum(land.owner == game.rome for land in game.provinces.values())
    troops = [Troop(key, unit.name, unit.faction, unit.commander, unit.province) for key, unit in game.units.items()]
    legions = [troop for troop in troops if troop.faction == game.rome]
    offices = tuple(
        phrase("acta-holders", key=office.text, office=office, senators=listed(some), count=len(some))
        for office, some in magistrates(game)
    )
    in_office = (phrase("acta-magistrates", offices=offices),) if offices else ()
    yield Story("republic", "", {"provinces": provinces, "legions": len(legions)}, in_office)
    led = grouped(legions, lambda troop: troop.commander)
    if armies := tuple(_command(game, "acta-leads", key, some) for key, some in led.items() if key):
        yield Story("armies", "", {}, armies)
    hostile = (troop for troop in troops if game.are_enemies(game.rome, troop.faction))
    ranked = sorted(grouped(hostile, lambda troop: troop.faction).items(), key=lambda each: -len(each[1]))
    if hosts := [phrase("acta-host", people=game.faction_names[key], count=len(some)) for key, some in ranked]:
        yield Story("enemies", "", {"hosts": listed(hosts[:MOST_NEIGHBOURS])})


def _works(game: Game, builder: str, works: list[Built]) -> Story:
    places = {what: [fact.province for fact in works if fact.what == what] for what in STRUCTURES}
    places = {what: list(dict.fromkeys(some)) for what, some in places.items() if some}
    told = [
        phrase(f"acta-works-{what}", provinces=named(game, "province", some), **counted(len(some)))
        for what, some in places.items()
    ]
    chief = max(places, key=lambda what: len(places[what]))
    parameters: dict[str, Parameter] = {
        "senator": name_of(game, "senator", builder),
        "works": tuple(told),
        "provinces": named(game, "province", (fact.province for fact in works)),
        "what": chief if len(places) == 1 else "many",
    }
    return Story("works", builder, parameters | counted(len(places[chief])), extra_weight=min(len(works), 9))


def _command(game: Game, key: str, commander: str, troops: list[Troop]) -> Phrase:
    return phrase(key, senator=name_of(game, "senator", commander), force=force(game, troops))


def _market(events: Sequence[Event]) -> Iterator[Story]:
    changes = grouped((fact for _, fact in of_kind(events, PriceSet)), lambda fact: fact.item)
    moves = {item: (some[0].before, some[-1].amount) for item, some in changes.items()}
    moves = {item: (before, amount) for item, (before, amount) in moves.items() if before != amount}
    prices = [
        phrase("acta-price", item=phrase(f"item-{item}"), amount=amount, before=before)
        for item, (before, amount) in moves.items()
    ]
    wares = {event.fact.ware: event.told for event in events if isinstance(event.fact, WareSet | WareUnlisted)}
    # The bounty is paid out, so it makes nothing dearer.
    trends = {"up" if amount > before else "down" for item, (before, amount) in moves.items() if item != "bounty"}
    if more := (*prices, *filter(None, wares.values())):
        yield Story("market", "", {"trend": trends.pop() if len(trends) == 1 else "mixed"}, more)
