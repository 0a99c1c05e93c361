"""The rules as they stand in this game, chapter by chapter, for the handout and the desk."""

from collections.abc import Iterator

from senate.kernel.phrases import Phrase, by_ruling, phrase
from senate.reports.rome.telling import signed
from senate.rome.offices import office_id, office_name
from senate.rome.settings import Item as Priced
from senate.rome.settings import Rulings
from senate.rome.state import Game


def rules_by_key(game: Game) -> dict[str, Phrase]:
    rules = (rule for chapter in (*CHAPTERS.values(), voting) for rule in chapter(game, game.rulings))
    return {rule.key: Phrase(f"handout-rule-{rule.key}", rule.parameters, rule.ruling) for rule in rules}


def _cycle(game: Game, rulings: Rulings) -> Iterator[Phrase]:
    yield by_ruling("phases", first=game.first)
    yield by_ruling("when")
    yield by_ruling("enemies")
    yield by_ruling("last-word")


def _money(game: Game, rulings: Rulings) -> Iterator[Phrase]:
    yield phrase("aedile")
    yield by_ruling("coins", sea=rulings.aedile_sea_discount, funds=rulings.enforce_funds)
    if rulings.income_per_level:
        yield by_ruling("income", amount=rulings.income_per_level)
    if rulings.governor_income_per_level:
        yield by_ruling("governors", amount=rulings.governor_income_per_level)
    if rulings.goods_per_level != Rulings().goods_per_level:
        yield by_ruling("goods", amount=rulings.goods_per_level)
    if game.wares_on_sale:
        yield by_ruling("wares")


def _senate(game: Game, rulings: Rulings) -> Iterator[Phrase]:
    if game.questions or rulings.quorum or rulings.veto_office != Rulings().veto_office:
        yield from voting(game, rulings)


def voting(game: Game, rulings: Rulings) -> Iterator[Phrase]:
    yield by_ruling("majorities")
    yield by_ruling("elections")
    yield by_ruling("veto", office=office_name(office_id(rulings.veto_office)))
    if rulings.quorum:
        yield by_ruling("quorum", quorum=rulings.quorum)


def _building(game: Game, rulings: Rulings) -> Iterator[Phrase]:
    yield phrase("build")
    yield by_ruling("build-where")
    if rulings.max_level is not None:
        yield by_ruling("max-level", level=rulings.max_level)
    yield phrase("raise")
    yield by_ruling("command", level=rulings.lowest_level, who=rulings.commanders)


def _supply(game: Game, rulings: Rulings) -> Iterator[Phrase]:
    yield phrase("supply", near=game.prices[Priced.SUPPLY], far=game.prices[Priced.SUPPLY_FAR])
    yield by_ruling("roman-land", land=rulings.roman_land)
    yield phrase("unpaid")


def _movement(game: Game, rulings: Rulings) -> Iterator[Phrase]:
    yield phrase("march")
    yield by_ruling("steps", start=rulings.road_at_start)
    yield phrase("attack")
    yield by_ruling("barbarians")


def _conquest(game: Game, rulings: Rulings) -> Iterator[Phrase]:
    yield phrase("capture", amount=game.prices[Priced.BOUNTY])
    yield by_ruling("bounty", once=rulings.bounty_once)
    yield phrase("plunder")
    yield by_ruling("plunder-when", window=rulings.plunder_window)


def _battle(game: Game, rulings: Rulings) -> Iterator[Phrase]:
    yield phrase("checkers")
    if rulings.outnumbered == "always":
        yield by_ruling("outnumbered")
    yield by_ruling("board", kind=phrase(f"ruling-checkers-is-{rulings.checkers}"), fort=rulings.fort_checkers)
    yield phrase("lots")
    yield by_ruling("damage", who=rulings.lots_for, percent=rulings.disband_percent)
    yield by_ruling("retreat")
    if rulings.retreat_by_sea:
        yield by_ruling("retreat-by-sea")


def _loyalty(game: Game, rulings: Rulings) -> Iterator[Phrase]:
    yield phrase("loyalty")
    causes = ("victory", "defeat", "capture", "plunder", "unpaid")
    sways = tuple(
        phrase(f"handout-rule-sway-{cause}", change=signed(change))
        for cause in causes
        if (change := getattr(rulings, f"loyalty_{cause}"))
    )
    if sways:
        yield by_ruling("sway", sways=sways)
    yield by_ruling("rebellion")


CHAPTERS = {
    "cycle": _cycle,
    "senate": _senate,
    "money": _money,
    "building": _building,
    "supply": _supply,
    "movement": _movement,
    "conquest": _conquest,
    "battle": _battle,
    "loyalty": _loyalty,
}
"""Each yields its rules by the ends of their keys."""
