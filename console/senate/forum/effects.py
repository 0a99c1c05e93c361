"""How each fact changes the world. No rule lives here: a fact carries its outcome."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import asdict, replace

from senate.forum import facts
from senate.forum.world import Building, Offer, Realm, Stake, Throw, Weariness, Works, World
from senate.kernel import ledger
from senate.kernel.atlas import Pair
from senate.kernel.records import Fact


def apply(world: World, fact: Fact) -> World:
    match fact:
        case facts.Points():
            paid = world.paid | {fact.state} if fact.reason is facts.Reason.BONUS else world.paid
            return replace(world, balances=ledger.posted(world.balances, fact), paid=paid)
        case facts.CellsTaken(state, cells, how):
            world = _realm(world, state, capital=cells[0]) if how == "founding" else world
            owners = world.owners | dict.fromkeys(cells, state)
            return replace(world, owners=owners, wasteland=world.wasteland.difference(cells))
        case facts.CellsFreed(cells):
            return replace(world, owners=_unowned(world, cells), wasteland=world.wasteland.difference(cells))
        case facts.CellsWasted(cells):
            return replace(world, owners=_unowned(world, cells), wasteland=world.wasteland.union(cells))
        case facts.Relation():
            return _apply_relation(world, fact)
        case facts.Built() | facts.Upgraded() | facts.Mothballed() | facts.Razed():
            return _apply_building(world, fact)
        case facts.Rolled(state):
            return replace(world, throws=world.throws | {state: Throw(fact.post, fact.points)})
        case facts.Staked():
            return replace(world, stakes=(*world.stakes, Stake(**asdict(fact))))
        case facts.Fought(state, against):
            return replace(world, stakes=_stakes_without(world, state, against))
        case facts.SalvoFired(state):
            return replace(world, salvos=world.salvos | {state: world.salvos.get(state, 0) + 1})
        case facts.MissilesUnlocked():
            return replace(world, missiles_unlocked=True)
        case facts.TurnOpened(turn):
            return replace(world, turn=turn, throws={}, paid=frozenset(), salvos={}, winners=None)
        case facts.GameEnded(winners):
            return replace(world, winners=winners)
        case facts.RulingSet(name, value):
            return replace(world, rulings=replace(world.rulings, **{name: value}))
        case facts.EndingSet(digits, points):
            endings = world.endings | {digits: points}
            return replace(world, endings={ending: worth for ending, worth in endings.items() if worth})
    return _apply_to_realm(world, fact)


def _apply_to_realm(world: World, fact: Fact) -> World:
    match fact:
        case facts.Founded(state, name, colour, flag, post):
            return replace(world, realms=world.realms | {state: Realm(name, colour, world.turn, post, flag)})
        case facts.Restyled(state, name, colour, flag):
            return _realm(world, state, name=name, colour=colour, flag=flag)
        case facts.BonusSet(state, income):
            return _realm(world, state, income=income)
        case facts.Armed(state, weapon, change):
            held = world.realms[state].arsenal
            stock = held | {weapon: held.get(weapon, 0) + change}
            return _realm(world, state, arsenal={kind: count for kind, count in stock.items() if count})
        case facts.Wearied(state, prewar_bonus):
            return _realm(world, state, weariness=Weariness(world.turn, prewar_bonus))
        case facts.Rested(state):
            return _realm(world, state, weariness=None)
        case facts.Eliminated(state):
            return _removed(world, state)
    return world


def _apply_building(world: World, fact: facts.Built | facts.Upgraded | facts.Mothballed | facts.Razed) -> World:
    standing = {building.kind: building for building in world.buildings.get(fact.cell, ())}
    match fact:
        case facts.Built(state, _, what, price):
            standing[what] = Building(what, price)
            if what is Works.FACTORY:
                world = _realm(world, state, factories_built=world.realms[state].factories_built + 1)
        case facts.Upgraded(_, _, upgrades, price):
            factory = standing[Works.FACTORY]
            standing[Works.FACTORY] = replace(factory, upgrades=upgrades, invested=factory.invested + price)
        case facts.Mothballed(_, _, what, idle):
            standing[what] = replace(standing[what], mothballed=idle)
        case facts.Razed(_, _, what):
            del standing[what]
    buildings = world.buildings | {fact.cell: tuple(standing.values())}
    return replace(world, buildings={cell: group for cell, group in buildings.items() if group})


def _apply_relation(world: World, fact: facts.Relation) -> World:
    pair = (fact.state, fact.other)
    other_offers = tuple(offer for offer in world.offers if {offer.state, offer.other} != set(pair))
    match fact:
        case facts.WarDeclared():
            return replace(world, wars=(*world.wars, pair), offers=other_offers)
        case facts.PeaceMade():
            wars, foes = _without(world.wars, pair), (*_without(world.old_foes, pair), pair)
            return replace(world, wars=wars, old_foes=foes, stakes=_stakes_without(world, *pair), offers=other_offers)
        case facts.Offered():
            return replace(world, offers=(*other_offers, Offer(fact.pact, *pair, world.turn)))
        case facts.Allied():
            return replace(world, alliances=(*world.alliances, pair), offers=other_offers)
        case facts.NoticeGiven():
            return replace(world, leaving=(*world.leaving, pair))
        case facts.AllianceEnded():
            alliances, leaving = _without(world.alliances, pair), _without(world.leaving, pair)
            return replace(world, alliances=alliances, leaving=leaving, passages=_without(world.passages, pair))
        case facts.PassageSet():
            others = tuple(passage for passage in world.passages if passage != pair)
            return replace(world, passages=(*others, pair) if fact.granted else others)
        case facts.FealtySet():
            return _realm(world, fact.state, lord=fact.other if fact.sworn else None)
        case facts.LandGiven():
            earlier = tuple(gift for gift in world.gifts if set(gift[:2]) != set(pair))
            return replace(world, gifts=(*earlier, (*pair, world.turn)))
        case facts.Merged():
            heir = {fact.state: fact.other}
            stakes = tuple(
                replace(stake, state=heir.get(stake.state, stake.state), against=heir.get(stake.against, stake.against))
                for stake in world.stakes
            )
            return _removed(replace(world, stakes=stakes), fact.state)
    return world


def _removed(world: World, state: str) -> World:
    """The world without a realm's ties and weapons."""

    def others(pairs: tuple[Pair, ...]) -> tuple[Pair, ...]:
        return tuple(pair for pair in pairs if state not in pair)

    realms = {key: replace(realm, lord=None) if realm.lord == state else realm for key, realm in world.realms.items()}
    realms[state] = replace(realms[state], alive=False, income={}, arsenal={}, weariness=None, lord=None)
    return replace(
        world,
        realms=realms,
        throws={key: throw for key, throw in world.throws.items() if key != state},
        wars=others(world.wars),
        old_foes=others(world.old_foes),
        alliances=others(world.alliances),
        leaving=others(world.leaving),
        passages=others(world.passages),
        offers=tuple(offer for offer in world.offers if state not in (offer.state, offer.other)),
    )


def _realm(world: World, state: str, **changes: Any) -> World:
    return replace(world, realms=world.realms | {state: replace(world.realms[state], **changes)})


def _unowned(world: World, cells: Iterable[str]) -> dict[str, str]:
    owners = dict(world.owners)
    for cell in cells:
        owners.pop(cell, None)
    return owners


def _without(pairs: tuple[Pair, ...], pair: Pair) -> tuple[Pair, ...]:
    return tuple(other for other in pairs if set(other) != set(pair))


def _stakes_without(world: World, one: str, other: str) -> tuple[Stake, ...]:
    return tuple(stake for stake in world.stakes if {stake.state, stake.against} != {one, other})
