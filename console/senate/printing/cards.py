"""Legion and barbarian cards, and the list of those to hand out and collect."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from senate.handouts.handout import NOTHING, Handout, time_text
from senate.kernel.phrases import Phrase, phrase
from senate.language import Words
from senate.outside_undo.card_records import (
    CARDS,
    CardChange,
    Face,
    PrintedCard,
    changed_cards,
    faces,
    printed_cards,
    serial_for,
)
from senate.outside_undo.print_settings import base_address
from senate.outside_undo.publicity import publishes_loyalty
from senate.printing.edition import Edition
from senate.printing.tokens import card_code, token_for
from senate.reports.rome.telling import signed
from senate.rome.battle.checkers import PER_UNIT
from senate.rome.references import unit_title
from senate.rome.state import HIGHEST_LAWFUL_LOYALTY, LOWEST_OBEDIENT_LOYALTY
from senate_printables.blocks import Column, Strong, Table, Tick
from senate_printables.documents import Card, Deck, Field, Part, Sheet, Step, Track

CYCLE_BOXES = 10
_BACKS = {
    True: ("supply", "march", "battle", "spoils", "loyalty"),
    False: ("horde-march", "horde-battle", "horde-plunder"),
}


def cards(
    edition: Edition, *, legions: bool, only_changed: bool = False, units: Collection[str] = (), copies: int = 1
) -> Handout:
    """The cards of the living legions, or else of the barbarians; or exactly those of `units`."""
    session, settings = edition.session, edition.settings
    printed, address = printed_cards(session), base_address(session)
    chosen = {
        unit: face if settings.mark_loyalty else face.unmarked()
        for unit, face in faces(edition.game).items()
        if (unit in units if units else face.legion == legions)
    }
    changes: list[CardChange] = []
    remarks: list[Phrase] = []
    if only_changed:
        every_change = changed_cards(session, edition.game, mark_loyalty=settings.mark_loyalty)
        changes = [change for change in every_change if (change.unit in units if units else change.legion == legions)]
        staying = chosen.keys() - {change.unit for change in changes}
        chosen = {unit: face for unit, face in chosen.items() if unit not in staying}
        if address and (stale := sum(printed[unit].address != address for unit in staying)):
            remarks.append(phrase("handout-cards-other-address", cards=stale))
    issued = {unit: PrintedCard(serial_for(face, printed.get(unit)), face, address) for unit, face in chosen.items()}
    retired = {
        change.unit: replace(printed[change.unit], collected=True) for change in changes if change.kind == "gone"
    }
    # A list that has a card replaced for its loyalty tells of it too, even if the new card is blank.
    marked = (*issued.values(), *(printed[change.unit] for change in changes if change.kind == "changed"))
    secret = any(card.face.loyalty is not None for card in marked) and not publishes_loyalty(session)
    warning = edition.words("handout-organisers-only") if secret else ""
    parts = []
    if issued:
        parts.append(Part(Deck(tuple(_card(edition, unit, card) for unit, card in issued.items()), warning), copies))
    if any(change.kind != "new" for change in changes):
        parts.append(Part(_exchange_list(edition, changes, printed, issued, secret)))
    if not parts:
        remarks.append(phrase("handout-cards-unchanged" if only_changed else "handout-cards-none", legion=legions))
    title = edition.words("handout-cards" if legions else "handout-barbarians")
    return Handout(title, tuple(parts), {CARDS: {**issued, **retired}}, tuple(remarks), secret)


def _card(edition: Edition, unit: str, issue: PrintedCard) -> Card:
    words, face, game = edition.words, issue.face, edition.game
    backs = _BACKS[face.legion] if edition.settings.backs else ()
    province = Field(words("field-province"), words.say(face.province))
    card = Card(
        emblem="wreath" if face.legion else "shield",
        heading=words("handout-card-heading", legion=face.legion, faction=face.faction),
        numeral=unit,
        name=words.say(face.name) if face.name else words("handout-unit-title", legion=face.legion, unit=unit),
        fields=(Field(words("handout-people"), words.say(face.faction)), province),
        figure=Field(words("handout-card-strength"), words("handout-checkers", pieces=PER_UNIT)),
        code=card_code(token_for(edition.session, unit, issue.serial, face), issue.address),
        footer=words("handout-card-footer", serial=issue.serial, cycle=game.cycle, time=time_text(words, edition.time)),
        back=tuple(Field(words(f"handout-back-{topic}"), words(f"handout-back-{topic}-text")) for topic in backs),
        back_note=words("handout-back-note"),
    )
    if face.supply is None:
        return card
    cycles = range(game.cycle, game.cycle + CYCLE_BOXES)
    paid = (Step(str(cycle), marked=cycle == game.cycle and game.units[unit].supplied) for cycle in cycles)
    return replace(
        card,
        fields=(Field(words("field-commander"), words.say(face.commander or NOTHING)), province),
        figure=Field(words("handout-supply"), words("handout-card-price", list=face.supply[0], aedile=face.supply[1])),
        boxes=Track(words("handout-card-paid"), tuple(paid)),
        scale=_loyalty_track(words, face),
    )


def _loyalty_track(words: Words, face: Face) -> Track:
    values = list(range(LOWEST_OBEDIENT_LOYALTY - 2, HIGHEST_LAWFUL_LOYALTY + 3))
    if face.loyalty is not None:
        values[0], values[-1] = min(values[0], face.loyalty), max(values[-1], face.loyalty)
    steps = tuple(
        Step(signed(value), value == face.loyalty, not LOWEST_OBEDIENT_LOYALTY <= value <= HIGHEST_LAWFUL_LOYALTY)
        for value in values
    )
    return Track(words("field-loyalty"), steps, words("handout-card-mutinous"), words("handout-card-devoted"))


def _exchange_list(
    edition: Edition,
    changes: Sequence[CardChange],
    printed: dict[str, PrintedCard],
    issued: dict[str, PrintedCard],
    secret: bool,
) -> Sheet:
    words = edition.words

    def holder(card: PrintedCard | None) -> str:
        if card is None or card.collected:
            return NOTHING
        face = card.face
        name = face.commander or (NOTHING if face.legion else face.faction)
        return words("handout-exchange-card", serial=card.serial, holder=name)

    columns = (
        Column("", 0.45),
        edition.column("field-unit", 2),
        edition.column("handout-exchange-collect", 2.6),
        edition.column("handout-exchange-give", 2.6),
        edition.column("handout-exchange-why", 2.6),
    )
    rows = tuple(
        (
            Tick(),
            Strong(words.say(unit_title(edition.public, each.unit))),
            holder(printed.get(each.unit)),
            holder(issued.get(each.unit)),
            words.say(each.why),
        )
        for each in changes
    )
    return Sheet(edition.masthead(words("handout-exchange"), edition.when, secret=secret), (Table(columns, rows),))
