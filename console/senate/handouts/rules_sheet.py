"""The rules as they stand in this game, for the players, with our rulings marked."""

from collections.abc import Collection

from senate.handouts.handout import Handout, single
from senate.handouts.snapshot import PublicSnapshot
from senate.language import Words
from senate.rome.state import Game
from senate.views.rule_chapters import CHAPTERS, voting
from senate_printables.blocks import Block, Heading, Item, Items, Paragraph
from senate_printables.documents import Sheet


def rules_in_force(edition: PublicSnapshot) -> Handout:
    words, game = edition.words, edition.public
    content: list[Block] = [Items((Item(words("handout-rules-book")), Item(words("handout-rules-ours"), flagged=True)))]
    for name, chapter in CHAPTERS.items():
        rules = chapter(game, game.rulings)
        items = tuple(Item(words(f"handout-rule-{rule.key}", **rule.parameters), rule.ruling) for rule in rules)
        content += [Heading(words(f"handout-rules-{name}")), Items(items)] if items else []
    content += [
        Heading(words("handout-rules-fair")),
        Paragraph(words("handout-rules-fair-text")),
        Paragraph(edition.past.fingerprint, "display"),
        Paragraph(words("handout-rules-fair-command"), "note"),
    ]
    title = words("handout-rules")
    masthead = edition.masthead(title, words("handout-cycle", cycle=game.cycle))
    return single(title, Sheet(masthead, tuple(content), most_pages=2))


def rules_named(game: Game, words: Words, keys: Collection[str]) -> list[str]:
    """Those of them that are in force, as the rules sheet words them."""
    chapters = {**CHAPTERS, "senate": voting}.values()
    rules = (rule for chapter in chapters for rule in chapter(game, game.rulings) if rule.key in keys)
    return [words(f"handout-rule-{rule.key}", **rule.parameters) for rule in rules]
