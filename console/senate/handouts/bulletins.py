"""A cycle's reports: the Acta, the aediles' accounts to the Senate, and the production list."""

from collections.abc import Iterator

from senate.handouts.handout import NOTHING, Handout, single
from senate.handouts.newspaper.page import acta as acta
from senate.handouts.snapshot import PublicSnapshot
from senate.kernel.names import alphabetical
from senate.kernel.phrases import by_ruling
from senate.reports.rome.telling import purpose
from senate.rome.state import Game
from senate_printables.blocks import Block, Cell, Heading, Paragraph, Strong, Table, Tick
from senate_printables.documents import Sheet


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
    each, governed = game.rulings.goods_per_level, any(land.governor for land in lands.values())
    # At one a level, the level is the quantity.
    counted = each != 1
    for key, land in lands.items():
        name = edition.name("province", key)
        owned = name if land.owner == game.rome else f"{name} ({edition.name('faction', land.owner)})"
        yields = words("word-yes") if land.producing else Strong(words("handout-production-idle"))
        goods = words.say(land.goods or NOTHING)
        governor = [edition.name("senator", land.governor)] if governed else []
        quantity = [str(land.level * each) if land.producing and land.goods else NOTHING] if counted else []
        issued = Tick() if land.producing else NOTHING
        rows.append((Strong(owned), goods, str(land.level), yields, *quantity, *governor, issued))
    columns = (
        edition.column("field-province", 2.7),
        edition.column("field-goods", 2.9),
        edition.column("field-level", 1.4, "centre"),
        edition.column("field-producing", 2.2, "centre"),
        *([edition.column("goods-quantity", 1.4, "centre")] if counted else []),
        *([edition.column("field-governor", 3)] if governed else []),
        edition.column("handout-production-issued", 1.3, "centre"),
    )
    content: list[Block] = [Table(columns, tuple(rows)) if rows else Paragraph(words("handout-production-none"))]
    producing: dict[str, list[int]] = {}
    for land in lands.values():
        if land.producing and land.goods:
            producing.setdefault(words.say(land.goods), []).append(land.level)
    if any(len(levels) > 1 for levels in producing.values()):
        listed = sorted(producing, key=alphabetical)
        figures = {goods: (len(levels), sum(levels), sum(levels) * each) for goods, levels in producing.items()}
        titles = ("handout-production-provinces", "handout-production-levels", *(["goods-quantity"] if counted else []))
        sums = tuple((goods, *map(str, figures[goods][: len(titles)])) for goods in listed)
        counts = (edition.column(title, 1, "centre") for title in titles)
        content += [Heading(words("handout-production-sums")), Table((edition.column("field-goods", 2), *counts), sums)]
    if rate := game.rulings.income_per_level:
        content.append(Paragraph(words.say(by_ruling("handout-rule-income", amount=rate)), "note"))
    title = words("handout-production")
    return single(title, Sheet(edition.masthead(title, edition.when), tuple(content)))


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
