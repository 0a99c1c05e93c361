"""A cycle's reports: the Acta, the aediles' accounts to the Senate, and the production list."""

from collections.abc import Iterator
from itertools import groupby

from senate.handouts.handout import NOTHING, Handout, single
from senate.handouts.snapshot import PublicSnapshot
from senate.kernel.names import alphabetical
from senate.kernel.phrases import by_ruling
from senate.reports.rome.telling import purpose
from senate.rome.senators import office_name
from senate.rome.state import Game
from senate_printables.blocks import Block, Cell, Column, Heading, Item, Items, Paragraph, Strong, Table, Tick
from senate_printables.documents import Sheet


def acta(edition: PublicSnapshot) -> Handout:
    """The reported cycle's public news, and whatever the Senate has decided since."""
    words, first = edition.words, edition.past.cycles.start
    content: list[Block] = []
    for (cycle, phase), items in groupby(edition.past.news, lambda item: (item.cycle, item.phase)):
        name = words(f"phase-{phase}")
        content.append(Heading(name if cycle == first else words("handout-when", cycle=cycle, phase=name)))
        content.append(Items(tuple(Item(words.say(item.text)) for item in items)))
    content = content or [Paragraph(words("handout-acta-quiet"), "display")]
    if edition.public.cycle in edition.past.cycles:
        content += _republic(edition)
    masthead = edition.masthead(words("handout-acta-title"), words("handout-acta-subtitle", cycle=first))
    return single(words("handout-acta"), Sheet(masthead, tuple(content)))


def aediles_report(edition: PublicSnapshot) -> Handout:
    """The state's money only: what an aedile buys for himself is none of the Senate's business."""
    words, cycle, bought = edition.words, edition.past.cycles.start, edition.past.bought_for_state
    content = [block for aedile in edition.in_order("senator", bought) for block in _spending(edition, aedile)]
    total = sum(each.amount for purchases in bought.values() for each in purchases)
    content += [Paragraph(""), Paragraph(words("handout-aediles-total", amount=total), "display")]
    title = words("handout-aediles")
    return single(title, Sheet(edition.masthead(title, words("handout-aediles-subtitle", cycle=cycle)), tuple(content)))


def production(game: Game) -> list[str]:
    """The provinces in Roman hands; each one's `goods` and `producing` say what it yields this cycle."""
    return [key for key, land in game.provinces.items() if game.is_roman(land.owner)]


def production_list(edition: PublicSnapshot) -> Handout:
    words, game = edition.words, edition.public
    lands = {key: game.provinces[key] for key in edition.in_order("province", production(game))}
    rows: list[tuple[Cell, ...]] = []
    for key, land in lands.items():
        name = edition.name("province", key)
        owned = name if land.owner == game.rome else f"{name} ({edition.name('faction', land.owner)})"
        yields = words("word-yes") if land.producing else Strong(words("handout-production-idle"))
        goods = words.say(land.goods or NOTHING)
        rows.append((Strong(owned), goods, str(land.level), yields, Tick() if land.producing else NOTHING))
    columns = (
        edition.column("field-province", 3),
        edition.column("field-goods", 2.4),
        edition.column("field-level", 1.1, "centre"),
        edition.column("field-producing", 2.2, "centre"),
        edition.column("handout-production-issued", 1.1, "centre"),
    )
    content: list[Block] = [Table(columns, tuple(rows)) if rows else Paragraph(words("handout-production-none"))]
    producing: dict[str, list[int]] = {}
    for land in lands.values():
        if land.producing and land.goods:
            producing.setdefault(words.say(land.goods), []).append(land.level)
    if any(len(levels) > 1 for levels in producing.values()):
        listed = sorted(producing, key=alphabetical)
        sums = tuple((goods, str(len(producing[goods])), str(sum(producing[goods]))) for goods in listed)
        counts = (edition.column(f"handout-production-{name}", 1, "centre") for name in ("provinces", "levels"))
        content += [Heading(words("handout-production-sums")), Table((edition.column("field-goods", 2), *counts), sums)]
    if rate := game.rulings.income_per_level:
        content.append(Paragraph(words.say(by_ruling("handout-rule-income", amount=rate)), "note"))
    title = words("handout-production")
    return single(title, Sheet(edition.masthead(title, edition.when), tuple(content)))


def _republic(edition: PublicSnapshot) -> Iterator[Block]:
    words, game = edition.words, edition.public
    offices = {key: words.say(office_name(key)) for senator in game.senators.values() for key in senator.offices}
    rows: list[tuple[Cell, ...]] = [
        (title[:1].upper() + title[1:], ", ".join(edition.names("senator", game.holders(office))))
        for office, title in offices.items()
    ]
    rows.append((words("table-provinces"), str(sum(land.owner == game.rome for land in game.provinces.values()))))
    rows.append((words("handout-legions"), str(sum(unit.faction == game.rome for unit in game.units.values()))))
    yield Heading(words("handout-acta-republic"))
    yield Table((Column("", 1), Column("", 3.5)), tuple(rows))


def _spending(edition: PublicSnapshot, aedile: str) -> Iterator[Block]:
    words, bought = edition.words, edition.past.bought_for_state[aedile]
    yield Heading(edition.name("senator", aedile))
    if not bought:
        yield Paragraph(words("handout-aediles-nothing"))
        return
    figures = [(each.amount + each.saving, each.amount, each.saving) for each in bought]
    rows = tuple(
        (words.say(purpose(edition.public, each)), *map(str, row)) for each, row in zip(bought, figures, strict=True)
    )
    total = (Strong(words("handout-total")), *(Strong(str(sum(column))) for column in zip(*figures, strict=True)))
    money = (edition.column(f"handout-aediles-{name}", 1, "right") for name in ("list", "paid", "saved"))
    yield Table((edition.column("handout-prices-item", 3.6), *money), rows, total=total)
