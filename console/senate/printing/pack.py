"""Any handout by its kind, and the cycle pack."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from senate.handouts import bulletins, notices
from senate.handouts.badges import senators_badges
from senate.handouts.battle import battle_sheets, sheet_for
from senate.handouts.checklist import map_checklist
from senate.handouts.handout import Handout, bound, nothing
from senate.handouts.map_sheet import map_sheet
from senate.handouts.minutes import minutes
from senate.handouts.prices import price_sheet
from senate.handouts.receipts import order_slips
from senate.handouts.rules_sheet import rules_in_force
from senate.handouts.snapshot import PublicSnapshot
from senate.handouts.voting import ballots, roll_call
from senate.kernel.phrases import phrase
from senate.language import Words
from senate.outside_undo.floor import question_in_hand
from senate.outside_undo.print_settings import Kind, base_address
from senate.printing.badge_codes import badge_code
from senate.printing.cards import cards
from senate.printing.carry_on import carry_on_sheet
from senate.printing.edition import Edition
from senate.printing.payouts import payout_list
from senate.printing.purses import briefs, purse_list
from senate.printing.receipts import receipts
from senate.rome.state import Game
from senate.session import Session


class Request(Struct, frozen=True):
    kind: Kind
    copies: int = 1
    """For order slips, pages: every slip gets its own number."""
    only_changed: bool = False
    units: tuple[str, ...] = ()
    provinces: tuple[str, ...] = ()
    entry: int | None = None
    senators: tuple[str, ...] = ()
    """Whose badges, briefs or purses; with none, those of all who are in the game."""
    question: str | None = None
    """For ballots or a roll call; with none, the question in hand."""


_HANDOUTS: dict[Kind, Callable[[PublicSnapshot], Handout]] = {
    Kind.PRICES: price_sheet,
    Kind.ACTA: bulletins.acta,
    Kind.AEDILES: bulletins.aediles_report,
    Kind.PRODUCTION: bulletins.production_list,
    Kind.MAP: map_sheet,
    Kind.CHECKLIST: map_checklist,
    Kind.RULES: rules_in_force,
    Kind.BADGE: lambda public: notices.badge(public.words),
}
"""Those that need nothing but the snapshot."""


def make(edition: Edition, request: Request) -> Handout:
    kind, copies = request.kind, request.copies
    if kind is Kind.SLIPS:
        return order_slips(edition.for_players, copies)
    if kind in (Kind.CARDS, Kind.BARBARIANS):
        legions = kind is Kind.CARDS
        return cards(edition, legions=legions, only_changed=request.only_changed, units=request.units, copies=copies)
    handout = _one_copy(edition, request)
    return replace(handout, parts=tuple(replace(part, copies=copies) for part in handout.parts))


def cycle_pack(edition: Edition, *, only_changed: bool = True) -> Handout:
    """The organiser's saved choice. Its secret pages are in `apart`."""
    title, chosen = edition.words("handout-pack-title", cycle=edition.game.cycle), edition.settings.pack
    requests = [Request(kind, chosen[kind], only_changed) for kind in Kind if chosen.get(kind)]
    if not requests:
        return nothing(title, phrase("handout-pack-empty"))
    secret_title = edition.words("handout-pack-secret-title", cycle=edition.game.cycle)
    return bound(title, (make(edition, request) for request in requests), secret_title)


def battle_sheet(session: Session[Game], province: str, words: Words) -> Handout:
    return sheet_for(Edition.of(session, words).for_players, province, base_address(session))


def _one_copy(edition: Edition, request: Request) -> Handout:
    match request.kind:
        case Kind.POSTER:
            return map_sheet(edition.for_players, edition.settings.poster_across)
        case Kind.BATTLES:
            return battle_sheets(edition.for_players, request.provinces, base_address(edition.session))
        case Kind.RECEIPTS:
            return receipts(edition, request.entry)
        case Kind.CARRY_ON:
            return carry_on_sheet(edition)
        case Kind.BADGES:
            codes = {key: badge_code(edition.session, key) for key in _senators(edition, request)}
            return senators_badges(edition.for_players, codes)
        case Kind.BRIEFS:
            return briefs(edition, _senators(edition, request))
        case Kind.PURSES:
            return purse_list(edition, _senators(edition, request))
        case Kind.PAYOUTS:
            return payout_list(edition)
        case Kind.BALLOTS | Kind.ROLL_CALL:
            paper = ballots if request.kind is Kind.BALLOTS else roll_call
            return paper(edition.for_players, request.question or question_in_hand(edition.session))
        case Kind.MINUTES:
            return minutes(edition.for_players, edition.chosen_cycle)
    return _HANDOUTS[request.kind](edition.for_players)


def _senators(edition: Edition, request: Request) -> list[str]:
    everyone, chosen = edition.game.senators, request.senators
    return [key for key, senator in everyone.items() if (key in chosen if chosen else not senator.retired)]
