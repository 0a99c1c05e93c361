"""Any handout by its kind, and the cycle pack."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from senate.handouts import bulletins, notices, receipts
from senate.handouts.battle import battle_sheets
from senate.handouts.cards import cards
from senate.handouts.carry_on import carry_on_sheet
from senate.handouts.checklist import map_checklist
from senate.handouts.handout import Edition, Handout, bound, nothing
from senate.handouts.map_sheet import map_sheet
from senate.handouts.prices import price_sheet
from senate.handouts.rules_sheet import rules_in_force
from senate.kernel.phrases import phrase
from senate.outside_undo.print_settings import Kind


class Request(Struct, frozen=True):
    kind: Kind
    copies: int = 1
    """For order slips, pages: every slip gets its own number."""
    only_changed: bool = False
    units: tuple[str, ...] = ()
    provinces: tuple[str, ...] = ()
    entry: int | None = None


_BUILDERS: dict[Kind, Callable[[Edition, Request], Handout]] = {
    Kind.PRICES: lambda edition, _: price_sheet(edition),
    Kind.ACTA: lambda edition, _: bulletins.acta(edition),
    Kind.AEDILES: lambda edition, _: bulletins.aediles_report(edition),
    Kind.PRODUCTION: lambda edition, _: bulletins.production_list(edition),
    Kind.MAP: lambda edition, _: map_sheet(edition),
    Kind.POSTER: lambda edition, _: map_sheet(edition, edition.settings.poster_across),
    Kind.CHECKLIST: lambda edition, _: map_checklist(edition),
    Kind.BATTLES: lambda edition, request: battle_sheets(edition, request.provinces),
    Kind.RECEIPTS: lambda edition, request: receipts.receipts(edition, request.entry),
    Kind.RULES: lambda edition, _: rules_in_force(edition),
    Kind.BADGE: lambda edition, _: notices.badge(edition.words),
    Kind.CARRY_ON: lambda edition, _: carry_on_sheet(edition),
}


def make(edition: Edition, request: Request) -> Handout:
    kind, copies = request.kind, request.copies
    if kind is Kind.SLIPS:
        return receipts.order_slips(edition, copies)
    if kind in (Kind.CARDS, Kind.BARBARIANS):
        legions = kind is Kind.CARDS
        return cards(edition, legions=legions, only_changed=request.only_changed, units=request.units, copies=copies)
    handout = _BUILDERS[kind](edition, request)
    return replace(handout, parts=tuple(replace(part, copies=copies) for part in handout.parts))


def cycle_pack(edition: Edition, *, only_changed: bool = True) -> Handout:
    """The organiser's saved choice. Its secret pages are in `apart`."""
    title, chosen = edition.words("handout-pack-title", cycle=edition.game.cycle), edition.settings.pack
    requests = [Request(kind, chosen[kind], only_changed) for kind in Kind if chosen.get(kind)]
    if not requests:
        return nothing(title, phrase("handout-pack-empty"))
    secret_title = edition.words("handout-pack-secret-title", cycle=edition.game.cycle)
    return bound(title, (make(edition, request) for request in requests), secret_title)
