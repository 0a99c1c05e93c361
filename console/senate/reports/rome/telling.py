"""Rome's facts that take more telling than their fields, and the arithmetic of its payments."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from senate.kernel.ledger import Payment
from senate.kernel.lots import LotDrawn
from senate.kernel.phrases import Parameter, Phrase, by_ruling, phrase
from senate.kernel.records import Fact, tag_of
from senate.reports.rome import hall_telling
from senate.reports.rome.rulings import ruling_value
from senate.rome.facts.army import LoyaltyChanged, Marched, UnitSet
from senate.rome.facts.cycle import PhaseBegan, RulingSet
from senate.rome.facts.land import CaptureSet, ProvinceSet
from senate.rome.facts.money import Bought, Granted, PaidOut, PriceSet, Transferred, WareBought
from senate.rome.facts.politics import Appointed, Dismissed, Rebelled
from senate.rome.offices import office_name
from senate.rome.plunder import PLUNDER_DIVISOR
from senate.rome.references import name_of
from senate.rome.settings import Item
from senate.rome.state import Game
from senate.rome.tempers import TemperSet
from senate.rome.ties import ELECTION

_KIND_OF_VALUE = {"owner": "faction", "faction": "faction", "province": "province"}


def tell_specially(game: Game, fact: Fact) -> Phrase | None:
    key = "fact-" + tag_of(fact).replace(".", "-")
    match fact:
        case PhaseBegan():
            return phrase(key, phase=phrase(f"phase-{fact.phase}"))
        case TemperSet():
            told = {
                "faction": name_of(game, "faction", fact.faction),
                "target": name_of(game, "province", fact.target or ""),
            }
            return phrase(f"{key}-target" if fact.target else key, temper=phrase(f"choice-{fact.temper}"), **told)
        case Appointed() | Dismissed():
            return phrase(key, senator=name_of(game, "senator", fact.senator), office=office_name(fact.office))
        case Rebelled(units=()):
            return phrase(f"{key}-alone", commander=name_of(game, "senator", fact.commander))
        case PriceSet():
            return phrase(key, item=phrase(f"item-{fact.item}"), amount=fact.amount, before=fact.before)
        case RulingSet():
            return phrase(key, name=phrase(f"ruling-{fact.name}"), value=ruling_value(fact.name, fact.value))
        case Marched():
            *passed, goal = (name_of(game, "province", province) for province in fact.path)
            return phrase(key, units=fact.units, goal=goal, passed=tuple(passed), stops=len(passed))
        case LoyaltyChanged():
            cause = fact.reason or Phrase(f"rome-loyalty-{fact.cause}", {}, ruling=fact.cause != "organisers")
            return phrase(
                key,
                unit=fact.unit,
                before=signed(fact.loyalty - fact.change),
                loyalty=signed(fact.loyalty),
                cause=cause,
            )
        case LotDrawn() if fact.subject.startswith(ELECTION):
            return phrase("rome-lot-drawn-election", value=fact.value, sides=fact.sides)
        case LotDrawn():
            return phrase("rome-lot-drawn", value=fact.value, sides=fact.sides, threshold=fact.threshold)
        case ProvinceSet():
            return _value_set(game, name_of(game, "province", fact.province), fact.field, fact.value)
        case UnitSet():
            return _value_set(game, fact.unit, fact.field, fact.value)
        case CaptureSet():
            cycle = fact.capture.cycle if fact.capture else None
            return _value_set(game, name_of(game, "province", fact.province), "captured_in", cycle)
    return hall_telling.tell_of_hall(game, fact, key)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def cash_correction(change: int) -> Phrase | None:
    """What to do at the cash box when the bank's balance is corrected by so much."""
    return phrase("coins-collect" if change > 0 else "coins-refund", amount=abs(change)) if change else None


def receipt(game: Game, facts: Iterable[Fact]) -> Iterator[Phrase]:
    """Equal grants that follow one another take one line."""
    for terms, group in groupby(facts, hall_telling.grant_terms):
        run = list(group)
        if terms:
            yield hall_telling.receipt_of_grants(game, [fact for fact in run if isinstance(fact, Granted)])
        else:
            yield from _lines(game, run)


def _lines(game: Game, facts: Iterable[Fact]) -> Iterator[Phrase]:
    for fact in facts:
        if isinstance(fact, Bought | PaidOut):
            account = name_of(game, "account", fact.source if isinstance(fact, Bought) else fact.target)
            key = "rome-receipt-bought" if isinstance(fact, Bought) else "rome-receipt-paid-out"
            yield phrase(key, what=purpose(game, fact), amount=fact.amount, why=arithmetic(game, fact), account=account)
        elif isinstance(fact, Transferred):
            yield phrase("rome-receipt-transferred", what=purpose(game, fact), amount=fact.amount)


def purpose(game: Game, payment: Payment) -> Phrase:
    """What a payment was for: "Road, Campania"."""
    if isinstance(payment, Granted):
        return hall_telling.purpose_of_grant(payment)
    if isinstance(payment, WareBought):
        return hall_telling.purpose_of_ware(game, payment)
    if isinstance(payment, Bought | PaidOut):
        province = name_of(game, "province", payment.province or "")
        if isinstance(payment, PaidOut):
            return phrase(f"rome-purpose-{payment.reason}", province=province)
        return phrase(f"rome-purpose-{payment.item}", province=province, unit=payment.unit or "")
    source, target = (name_of(game, "account", account) for account in (payment.source, payment.target))
    reason = payment.reason if isinstance(payment, Transferred) else None
    return phrase("rome-purpose-transfer", source=source, target=target, reason=reason or "", noted=bool(reason))


def arithmetic(game: Game, payment: Payment) -> Phrase:
    """Why a payment comes to what it does: "12 ÷ 1.5: Cato is an aedile"."""
    steps = list(_purchase(game, payment)) if isinstance(payment, Bought) else [_payout(payment)]
    whole = steps[0]
    for step in steps[1:]:
        whole = phrase("rome-why-and", first=whole, second=step)
    return whole


def _purchase(game: Game, bought: Bought) -> Iterator[Phrase]:
    by, province = name_of(game, "senator", bought.by or ""), name_of(game, "province", bought.province or "")
    listed = f"{bought.price} × {bought.quantity}" if bought.item is Item.SEA else str(bought.price)
    pieces = bought.quantity if isinstance(bought, WareBought) else 1
    if bought.discounted:
        yield Phrase("rome-why-aedile", {"listed": listed, "senator": by}, ruling=bought.item is Item.SEA)
        if bought.price * bought.quantity // pieces % 3:
            yield by_ruling("rome-why-rounded-up")
    elif bought.by_aedile and bought.source in game.senators and bought.source != bought.by:
        yield phrase("rome-why-for-another", listed=listed)
    elif bought.by_aedile and bought.item is Item.SEA:
        yield by_ruling("rome-why-no-sea-discount", listed=listed)
    else:
        yield phrase("rome-why-list", listed=listed)
    if pieces > 1:
        yield phrase("rome-why-pieces", count=pieces, each=bought.amount // pieces)
    elif bought.item is Item.SEA:
        yield phrase("rome-why-route", length=bought.quantity)
    elif bought.item is Item.SUPPLY_FAR:
        yield by_ruling("rome-why-far", province=province)
    elif bought.item is Item.LEGION_LOWEST:
        yield by_ruling("rome-why-lowest", province=province)


def _payout(payment: Payment) -> Phrase:
    if not isinstance(payment, PaidOut):
        return phrase("rome-why-transfer")
    if payment.reason == "plunder":
        return by_ruling("rome-why-plunder", worth=payment.basis, divisor=PLUNDER_DIVISOR)
    if payment.reason in ("income", "governor"):
        return by_ruling(f"rome-why-{payment.reason}", levels=payment.basis, rate=payment.amount // payment.basis)
    return phrase("rome-why-bounty")


def _value_set(game: Game, thing: Parameter, field: str, value: bool | int | str | None) -> Phrase:
    told: Parameter
    if isinstance(value, bool) or value is None:
        told = phrase("word-yes" if value else "word-no")
    else:
        told = name_of(game, _KIND_OF_VALUE[field], value) if isinstance(value, str) else value
    return phrase("rome-value-set", thing=thing, field=phrase(f"field-{field}"), value=told)
