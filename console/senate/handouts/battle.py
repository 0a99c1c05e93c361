"""The sheet that lies beside a checkers board."""

from collections.abc import Iterator

from senate.handouts.handout import NOTHING, Handout, bound, nothing, single
from senate.handouts.snapshot import PublicSnapshot
from senate.kernel.phrases import by_ruling, phrase
from senate.language import Words
from senate.outside_undo.checkers.setup import starting_squares
from senate.rome.battle.checkers import Army, armies
from senate.rome.battle.retreat import refuges, retreats_owed
from senate.rome.battle.sides import battle_in
from senate.rome.references import unit_title
from senate.rome.state import SIDES, Battle, Side
from senate.views.battle_links import battle_code, battle_path
from senate_printables.blocks import (
    Beside,
    Blanks,
    Block,
    Board,
    Cell,
    Choices,
    Code,
    Heading,
    Item,
    Items,
    Paragraph,
    Strong,
    Table,
    Tick,
)
from senate_printables.documents import Sheet

CODE_SIDE = 26


def battle_sheets(edition: PublicSnapshot, provinces: tuple[str, ...] = (), address: str | None = None) -> Handout:
    """For the given provinces, or else for every open battle. With the phones' `address`, each has a code to scan."""
    title = edition.words("handout-battles")
    sheets = [
        sheet_for(edition, province, address)
        for province in provinces or edition.in_order("province", edition.public.battles)
    ]
    return bound(title, sheets) if sheets else nothing(title, phrase("handout-battles-none"))


def sheet_for(edition: PublicSnapshot, province: str, address: str | None = None) -> Handout:
    words, game = edition.words, edition.public
    battle = battle_in(game, province)
    both = armies(game, battle)
    white, black = (
        words("handout-battle-colour", side=side, pieces=words("handout-checkers", pieces=both[side].pieces))
        for side in SIDES
    )
    attackers, defenders = (starting_squares(side, both[side].pieces) for side in SIDES)
    board = Board(attackers, defenders, white, black)
    sides = tuple(block for side in reversed(SIDES) for block in _army(edition, battle, side, both[side]))
    content: list[Block] = [Beside((board,), sides)]
    if battle.pieces is None and (leaving := retreats_owed(game, battle)):
        content.append(
            Paragraph(words("handout-battle-unpaid", units=tuple(unit_title(game, unit) for unit in leaving)))
        )
    kind = words(f"ruling-checkers-is-{game.rulings.checkers}")
    lots = by_ruling("handout-battle-lots", who=game.rulings.lots_for, percent=game.rulings.disband_percent)
    content += [
        Paragraph(words.say(by_ruling("handout-battle-setup", kind=kind)), "note"),
        *_result(words, battle, address),
        Heading(words("handout-battle-lots-title")),
        _lots_table(edition, [unit for side in SIDES for unit in both[side].units]),
        Paragraph(words.say(lots), "note"),
    ]
    title = words("handout-battle-title", province=edition.name("province", province))
    return single(title, Sheet(edition.masthead(title, edition.when), tuple(content), most_pages=1))


def _result(words: Words, battle: Battle, address: str | None) -> tuple[Block, ...]:
    heading = Heading(words("handout-battle-result"))
    winners = tuple(words(f"handout-battle-winner-{winner}") for winner in (*SIDES, "draw"))
    left = tuple(words(f"handout-battle-left-{side}") for side in SIDES)
    if not address:
        return heading, Choices(winners), Blanks(left)
    code = Code(f"{address.rstrip('/')}{battle_path(battle_code(battle.key))}", CODE_SIDE)
    by_hand: tuple[Block, ...] = (heading, Choices(winners, per_row=1), *(Blanks((label,)) for label in left))
    return (
        Beside(by_hand, (Heading(words("referee-sheet-title")), Paragraph(words("referee-sheet-note"), "note"), code)),
    )


def _army(edition: PublicSnapshot, battle: Battle, side: Side, army: Army) -> Iterator[Block]:
    words = edition.words
    factions = ", ".join(edition.name("faction", faction) for faction in battle.factions(side))
    yield Heading(f"{words(f'side-{side}')}: {factions}")
    by_commander: dict[str | None, list[str]] = {}
    for unit in army.units:
        by_commander.setdefault(edition.public.units[unit].commander, []).append(
            words.say(unit_title(edition.public, unit))
        )
    groups = (
        (f"{edition.name('senator', commander)}: " if commander else "") + ", ".join(units)
        for commander, units in by_commander.items()
    )
    yield Paragraph("; ".join(groups) or NOTHING)
    total = words("handout-battle-total", pieces=words("handout-checkers", pieces=army.pieces))
    yield Items(tuple(map(Item, (*map(words.say, army.arithmetic), total))))


def _lots_table(edition: PublicSnapshot, units: list[str]) -> Table:
    def row(unit: str) -> tuple[Cell, ...]:
        ways_out = ", ".join(edition.names("province", refuges(edition.public, unit)))
        return (
            Strong(edition.words.say(unit_title(edition.public, unit))),
            Tick(),
            "",
            Tick(),
            ways_out or edition.words("handout-battle-cornered"),
        )

    columns = (
        edition.column("field-unit", 2.6 if any(edition.public.units[unit].name for unit in units) else 1),
        edition.column("handout-battle-damaged", 1.2, "centre"),
        edition.column("handout-battle-lot", 1, "centre"),
        edition.column("choice-disbanded", 1.6, "centre"),
        edition.column("handout-battle-retreat", 4),
    )
    return Table(columns, tuple(map(row, units)), "form")
