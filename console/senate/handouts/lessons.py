"""The one page that teaches a post: its screen, the steps, what to do in trouble, and this game's prices and rules."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from senate.handouts.handout import Handout, single
from senate.handouts.prices import tariff_of
from senate.handouts.rules_sheet import rules_named
from senate.handouts.snapshot import PublicSnapshot
from senate.language import Words
from senate.outside_undo.practice.staging import building_site
from senate.rome.orders import Post
from senate.rome.prices import aedile_price
from senate.rome.settings import Item as Priced
from senate.rome.state import Game
from senate_printables.blocks import Block, Cell, Column, Heading, Item, Items, Numbered, Paragraph, Strong, Table
from senate_printables.documents import Guide, Screenshot

MOST_WARES, LONGEST_WARE, PRICES_ACROSS = 28, 40, 3
"""With more or longer, the page would be too small to read."""

_STEPS = {
    Post.TILL: {"job": "name payer add total coins sell", "also": "payouts", "trouble": "question refusal slip"},
    Post.MAP: {"job": "name unit goal told", "also": "list fare plunder", "trouble": "question refusal slip"},
    Post.BATTLES: {
        "job": "name setup begin winner left result lots retreat",
        "trouble": "question refusal slip",
        "phone": "link phone",
    },
    Post.CHAIR: {
        "job": "name attendance motion put count record",
        "also": "election veto proclaim",
        "trouble": "needs refusal slip",
    },
}
"""By section. A step's wording is `lesson-POST-STEP` or else `lesson-STEP`, and its mark has its name."""
_RULES = {
    Post.TILL: "aedile coins build raise supply",
    Post.MAP: "march steps attack capture plunder plunder-when",
    Post.BATTLES: "checkers outnumbered board damage retreat retreat-by-sea",
    Post.CHAIR: "majorities elections veto quorum",
}


def lesson(edition: PublicSnapshot, post: Post, picture: Screenshot) -> Handout:
    words, game = edition.words, edition.public
    marked, numbers = {mark.label for mark in picture.marks}, dict[str, str]()
    content: list[Block] = []
    for section, steps in _STEPS[post].items():
        content.append(Heading(words(f"lesson-section-{section}")))
        for step in steps.split():
            if step in marked:
                numbers[step] = str(len(numbers) + 1)
            content.append(Numbered(numbers.get(step, ""), _step(game, words, post, step)))
    rules = [*rules_named(game, words, _RULES[post].split()), *_more_rules(edition, post)]
    content += [Heading(words("lesson-section-rules")), Items(tuple(Item(rule) for rule in rules))]
    marks = tuple(replace(mark, label=numbers[mark.label]) for mark in picture.marks if mark.label in numbers)
    title = words(f"handout-lesson-{post}")
    masthead = edition.masthead(title, words("lesson-subtitle", cycle=game.cycle))
    below = tuple(_prices(edition)) if post is Post.TILL else ()
    return single(title, Guide(masthead, replace(picture, marks=marks), tuple(content), below))


def till_examples(game: Game, words: Words) -> list[str]:
    """What may be typed at the till, with this game's own names."""
    legion = next(iter(game.legions), "I")
    return words("lesson-till-examples", province=game.province_name(building_site(game)), legion=legion).split("; ")


def _step(game: Game, words: Words, post: Post, step: str) -> str:
    """A variable that is named after a message stands for that message, so a button is quoted as the screen has it."""
    key = own if words.has(own := f"lesson-{post}-{step}") else f"lesson-{step}"
    captions = {name: words(name) for name in re.findall(r"\$(\w+-[\w-]+)", words.sources[key])}
    examples = tuple(
        words("lesson-quoted", text=text.replace(" ", "\N{NO-BREAK SPACE}")) for text in till_examples(game, words)
    )
    return words(key, **captions, examples=examples, wares=bool(game.wares_on_sale))


def _more_rules(edition: PublicSnapshot, post: Post) -> Iterator[str]:
    words, game = edition.words, edition.public
    if post is Post.MAP:
        yield words("lesson-rule-fare", amount=game.prices[Priced.SEA], aedile=aedile_price(game, Priced.SEA))
    if post is Post.BATTLES:
        yield words("lesson-rule-unpaid")
    if post is Post.CHAIR and not game.rulings.quorum:
        yield words("lesson-rule-no-quorum")


def _prices(edition: PublicSnapshot) -> Iterator[Block]:
    words, tariff = edition.words, tariff_of(edition.public)
    wares = list(tariff.wares.values())
    rows = [(words(f"item-{item}"), *prices) for item, prices in tariff.prices.items() if item is not Priced.BOUNTY]
    rows += [(_shortened(words.say(ware.name)), ware.listed, ware.aedile) for ware in wares[:MOST_WARES]]
    cells: list[tuple[Cell, ...]] = [(name, Strong(str(listed)), str(aedile), "") for name, listed, aedile in rows]
    depth = -(-len(cells) // PRICES_ACROSS)
    cells += [("", "", "", "")] * (depth * PRICES_ACROSS - len(cells))
    prices = (
        edition.column("handout-prices-list", 1, "centre"),
        edition.column("handout-prices-aedile", 1.2, "centre"),
    )
    columns = (edition.column("handout-prices-item", 5), *prices, Column("", 0.55)) * PRICES_ACROSS
    yield Table(columns, tuple(sum(cells[row::depth], ()) for row in range(depth)), "dense")
    if len(wares) > MOST_WARES:
        yield Paragraph(words("lesson-more-wares", count=len(wares) - MOST_WARES), "note")


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_WARE else f"{name[: LONGEST_WARE - 1]}…"
