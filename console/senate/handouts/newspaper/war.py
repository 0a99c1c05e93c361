"""Stories of rebellion, battle, conquest and plunder."""

from collections.abc import Iterator, Sequence

from senate.handouts.newspaper.story import Story, counted, force, generals, grouped, listed, named, of_kind
from senate.kernel.phrases import Parameter, Phrase, phrase
from senate.rome.facts.army import Disbanded, Mustered
from senate.rome.facts.land import Captured, Plundered
from senate.rome.facts.politics import AllianceBroken, Allied, FactionMerged, Rebelled
from senate.rome.facts.war import BattleClosed, ResultEntered, Retreated
from senate.rome.state import SIDES, Battle, Game
from senate.views.events import Event

_GREAT, _ROMAN, _PRIZE = 20, 12, 4
"""What adds to a story's weight: a great battle, Romans in it, and a province that changes hands."""


def war_stories(game: Game, events: Sequence[Event]) -> Iterator[Story]:
    yield from _civil_war(game, events)
    for key, stages in grouped(events, lambda event: event.battle and event.battle.key).items():
        if key:
            yield from _battle(game, key, stages)
    apart = [event for event in events if not event.battle]
    yield from _conquests(game, apart)
    yield from _raids(game, apart)
    yield from _treaties(game, events)


def _civil_war(game: Game, events: Sequence[Event]) -> Iterator[Story]:
    for event, fact in of_kind(events, Rebelled):
        told = {"senator": named(game, "senator", [fact.commander]), "force": force(game, event.troops)}
        yield Story("rebellion", fact.commander, told | {"count": len(event.troops)})
    for _, merged in of_kind(events, FactionMerged):
        sides = named(game, "faction", [merged.faction, merged.into])
        yield Story("amnesty" if merged.outcome == "amnesty" else "usurpation", merged.faction, {"sides": sides})


def _battle(game: Game, key: str, stages: list[Event]) -> Iterator[Story]:
    result = next((event for event in stages if isinstance(event.fact, ResultEntered)), None)
    scene = result or stages[0]
    over, taken = bool(of_kind(stages, BattleClosed)), of_kind(stages, Captured)
    battle = scene.battle
    assert battle
    winner = result.fact.winner if result and isinstance(result.fact, ResultEntered) else battle.winner
    order = SIDES[::-1] if winner == "defender" else SIDES
    first, second = (battle.factions(side) for side in order)
    leading = [troop for troop in scene.troops if troop.faction in first and winner in SIDES]
    told: dict[str, Parameter] = {
        "province": game.province_name(battle.province),
        "first": named(game, "faction", first),
        "second": named(game, "faction", second),
        "great": scene.great,
        **generals(game, leading),
    }
    kinds = {"attacker": "assault", "defender": "defence", "draw": "draw", None: "standoff" if over else "fighting"}
    armies = _armies(game, battle, scene) if result or not over else ()
    weight = _GREAT * (scene.great and bool(result)) + _ROMAN * any(map(game.is_roman, first + second))
    yield Story(kinds[winner], key, told, (*armies, *_outcome(game, stages)), weight + _PRIZE * bool(taken))


def _armies(game: Game, battle: Battle, scene: Event) -> Iterator[Phrase]:
    for side in SIDES:
        if troops := [troop for troop in scene.troops if troop.faction in battle.factions(side)]:
            army = force(game, troops, say_whose=len(battle.factions(side)) > 1)
            yield phrase(f"acta-army-{side}", force=army, count=len(troops), **generals(game, troops))


def _outcome(game: Game, stages: list[Event]) -> Iterator[Phrase]:
    for cause, lost in grouped(of_kind(stages, Disbanded), lambda each: each[1].cause).items():
        troops = [troop for event, _ in lost for troop in event.troops]
        yield phrase(f"acta-lost-{cause}", force=force(game, troops), count=len(troops))
    for goal, fled in grouped(of_kind(stages, Retreated), lambda each: each[1].to).items():
        troops = [troop for event, _ in fled for troop in event.troops]
        yield phrase("acta-retreat", force=force(game, troops), count=len(troops), province=game.province_name(goal))
    for _, fact in of_kind(stages, Captured):
        people, province = game.faction_names[fact.faction], game.province_name(fact.province)
        yield phrase("acta-taken", people=people, province=province, rome=fact.faction == game.rome)


def _conquests(game: Game, events: Sequence[Event]) -> Iterator[Story]:
    for faction, some in grouped(of_kind(events, Captured), lambda each: each[1].faction).items():
        troops = {troop.key: troop for event, _ in some for troop in event.troops if troop.faction == faction}
        losers = dict.fromkeys(fact.loser for _, fact in some if fact.loser)
        told = _lands(game, [fact.province for _, fact in some]) | {"people": game.faction_names[faction]}
        more = [phrase("acta-marchers", force=force(game, troops.values(), say_whose=False), count=len(troops))]
        if losers and all(fact.loser for _, fact in some):
            more.append(phrase("acta-losers", peoples=named(game, "faction", losers), count=len(losers)))
        kind = "conquest" if faction == game.rome else "invasion"
        weight = _ROMAN * (game.rome in losers) + len(some)
        yield Story(kind, faction, told | generals(game, troops.values()), tuple(more[not troops :]), weight)


def _raids(game: Game, events: Sequence[Event]) -> Iterator[Story]:
    for faction, some in grouped(of_kind(events, Plundered), lambda each: each[1].faction).items():
        troops = {troop.key: troop for event, _ in some for troop in event.troops}.values()
        told = _lands(game, [fact.province for _, fact in some]) | generals(game, troops)
        yield Story("plunder", faction, told | {"force": force(game, troops), "units": len(troops)})
    for faction, hosts in grouped(of_kind(events, Mustered), lambda each: each[1].faction).items():
        told = _lands(game, [fact.province for _, fact in hosts]) | {"people": game.faction_names[faction]}
        risen = force(game, (troop for event, _ in hosts for troop in event.troops), say_whose=False)
        yield Story("muster", faction, told | {"force": risen, "units": len(hosts)})


def _treaties(game: Game, events: Sequence[Event]) -> Iterator[Story]:
    """Of a pair that both allied and fell out, the last word is told."""
    pacts = (event.fact for event in events if isinstance(event.fact, Allied | AllianceBroken))
    for pair, fact in {"+".join(sorted((fact.faction, fact.other))): fact for fact in pacts}.items():
        sides = listed(game.faction_names[key] for key in (fact.faction, fact.other))
        yield Story("alliance" if isinstance(fact, Allied) else "rupture", pair, {"sides": sides})


def _lands(game: Game, provinces: list[str]) -> dict[str, Parameter]:
    return {"provinces": named(game, "province", provinces), **counted(len(set(provinces)))}
