"""A basket priced: its lines, the account charged, and whatever the clerk must know before selling it."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from senate.desk.basket import Basket, Line, Quote, line_order, line_title, require_on_sale
from senate.kernel import ledger
from senate.kernel.phrases import BadInput, Phrase, Refusal, phrase
from senate.kernel.records import Fact
from senate.kernel.rulebook import Decision
from senate.reports.rome.telling import arithmetic
from senate.rome.facts.army import Marched
from senate.rome.facts.money import Bought
from senate.rome.facts.war import BattleOpened
from senate.rome.prices import usual_account
from senate.rome.references import name_of
from senate.rome.rulebook import RULEBOOK
from senate.rome.state import Game

MOST_CHANGE = 999
"""An amount that would need more is a slip or a barcode."""

PRICE_MOVED = "price"
PHASE_PASSED = "phase"

_REMARKS_TO_CONFIRM = ("rome-remark-pays-enemy",)


class Caution(Struct, frozen=True):
    """What the rules allow, but the clerk must confirm."""

    code: str
    why: Phrase


class BillLine(Struct, frozen=True):
    what: Phrase
    amount: int | None = None
    arithmetic: tuple[Phrase, ...] = ()
    objections: tuple[Refusal, ...] = ()
    quoted: int | None = None
    """What the player was told, if that was another amount."""


class Charge(Struct, frozen=True):
    account: str
    before: int
    after: int
    private: bool
    """The payer neither owns the account nor spends it by his office, so its balance isn't his to see."""


class Bill(Struct, frozen=True):
    lines: tuple[BillLine, ...]
    total: int = 0
    saving: int = 0
    payout: int = 0
    complete: bool = False
    """Has a payer and something to pay for."""
    charge: Charge | None = None
    cautions: tuple[Caution, ...] = ()

    @property
    def objections(self) -> tuple[Refusal, ...]:
        return tuple(objection for line in self.lines for objection in line.objections)

    @property
    def overridable(self) -> bool:
        return not any(objection.firm for objection in self.objections)

    @property
    def grounds(self) -> tuple[str, ...]:
        """Each objection's line and code: what a clerk has seen, and so what his override may lift."""
        return tuple(f"{n}/{objection.code}" for n, line in enumerate(self.lines) for objection in line.objections)

    @property
    def quoted(self) -> int:
        return sum((line.amount or 0) if line.quoted is None else line.quoted for line in self.lines)

    @property
    def overdraws(self) -> bool:
        return self.charge is not None and self.total > 0 and self.charge.after < 0

    @property
    def terms(self) -> tuple[object, ...]:
        """What a question or a refusal at the till is about. Once they change, its words are out of date."""
        amounts = tuple(line.amount for line in self.lines)
        return amounts, self.grounds, tuple(caution.code for caution in self.cautions)

    def change(self, tendered: int) -> Phrase:
        due = tendered - self.total
        if due > MOST_CHANGE:
            return phrase("desk-till-not-coins")
        return phrase("desk-till-change", amount=due) if due >= 0 else phrase("desk-till-short", amount=-due)

    def could_be_paid_with(self, tendered: int | None) -> bool:
        return tendered is None or tendered - self.total <= MOST_CHANGE


def bill_for(game: Game, basket: Basket) -> Bill:
    """Each line is judged after those before it, as the sale will be. Changes nothing."""
    if basket.payer is None:
        return Bill(tuple(BillLine(line_title(game, line)) for line in basket.lines))
    told = {quote.line: quote.amount for quote in basket.quotes}
    lines, decisions = [], []
    for line, judged in zip(basket.lines, _decisions(game, basket, basket.payer), strict=True):
        lines.append(_bill_line(game, line, judged, told.get(line)))
        decisions += [judged] if isinstance(judged, Decision) else []
    facts = tuple(fact for decision in decisions for fact in decision.facts)
    usual = usual_account(game, basket.payer)
    account = basket.account or usual
    before = game.balances.get(account, 0)
    charge = Charge(account, before, before + ledger.net(facts).get(account, 0), account not in (basket.payer, usual))
    saving = sum(bought.saving for bought in purchases(facts))
    bill = Bill(tuple(lines), ledger.cost(facts), saving, ledger.payout(facts), bool(lines), charge)
    cautions = (*_since_the_quote(game, basket, bill, account), *_consequences(game, basket, decisions))
    return replace(bill, cautions=tuple({caution.code: caution for caution in cautions}.values()))


def quoted(game: Game, basket: Basket, *, afresh: bool = False) -> Basket:
    """With a quote for every line that has a price. A quote once given stands, unless they are all given `afresh`."""
    bill, given = bill_for(game, basket), {} if afresh else {quote.line: quote for quote in basket.quotes}
    quotes = tuple(
        given.get(line) or Quote(line, priced.amount, bill.charge.account, game.cycle, game.phase)
        for line, priced in zip(basket.lines, bill.lines, strict=True)
        if bill.charge and priced.amount is not None
    )
    return replace(basket, quotes=quotes)


def purchases(facts: tuple[Fact, ...]) -> list[Bought]:
    return [fact for fact in facts if isinstance(fact, Bought)]


def charged_to(game: Game, charge: Charge, *, with_balance: bool) -> Phrase:
    account = name_of(game, "account", charge.account)
    if not with_balance:
        return phrase("desk-till-charged", account=account)
    key = "desk-till-charged-balance" if charge.after == charge.before else "desk-till-charged-leaving"
    return phrase(key, account=account, before=charge.before, after=charge.after)


def _decisions(game: Game, basket: Basket, payer: str) -> Iterator[Decision | BadInput]:
    for line in basket.lines:
        try:
            require_on_sale(game, line)
            decision = RULEBOOK.decide(game, line_order(line, payer, basket.account))
        except BadInput as fault:
            yield fault
        else:
            yield decision
            game = RULEBOOK.fold(game, decision.facts if decision.overridable else ())


def _bill_line(game: Game, line: Line, judged: Decision | BadInput, told: int | None) -> BillLine:
    if isinstance(judged, BadInput):
        faults = tuple(Refusal("bad_order", why, firm=True) for why in judged.phrases)
        return BillLine(line_title(game, line), objections=faults)
    sums = tuple(arithmetic(game, bought) for bought in purchases(judged.facts))
    return BillLine(line_title(game, line), judged.cost, sums, judged.objections, None if told == judged.cost else told)


def _since_the_quote(game: Game, basket: Basket, bill: Bill, account: str) -> Iterator[Caution]:
    if any(line.quoted is not None for line in bill.lines):
        yield Caution(PRICE_MOVED, phrase("desk-till-price-moved", before=bill.quoted, amount=bill.total))
    for quote in basket.quotes:
        if (quote.cycle, quote.phase) != (game.cycle, game.phase):
            then = phrase(f"phase-{quote.phase}")
            yield Caution(PHASE_PASSED, phrase("desk-till-phase-passed", cycle=quote.cycle, phase=then))
        if quote.charged != account:
            now, before = name_of(game, "account", account), name_of(game, "account", quote.charged)
            yield Caution("account", phrase("desk-till-account-moved", account=now, before=before))


def _consequences(game: Game, basket: Basket, decisions: list[Decision]) -> Iterator[Caution]:
    for key in (basket.payer, basket.account):
        if key and key in game.senators and game.senators[key].retired:
            yield Caution(f"retired/{key}", phrase("desk-till-retired", senator=name_of(game, "account", key)))
    for position, decision in enumerate(decisions):
        fields = [fact.province for fact in decision.facts if isinstance(fact, BattleOpened)]
        fields += (attack.target for fact in decision.facts if isinstance(fact, Marched) for attack in fact.attacks)
        for province in fields:
            yield Caution(f"battle/{province}", phrase("desk-till-battle", province=game.province_name(province)))
        for number, remark in enumerate(decision.remarks):
            if remark.key in _REMARKS_TO_CONFIRM:
                yield Caution(f"remark/{position}/{number}", remark)
