"""What the projector says, in lines."""

import textwrap

from senate.desktop.rome.projector.panels import Line
from senate.language import Words
from senate.reports.rome.telling import signed
from senate.rome.battle.checkers import pieces
from senate.rome.battle.stage import stage_of
from senate.rome.prices import aedile_price
from senate.rome.state import SIDES, Ware
from senate.rome.wares import ware_aedile_price
from senate.views.hall import PublicView

MOST_IN_DETAIL, MOST_BATTLES = 3, 7
LOYALTY_LETTERS, WARE_LETTERS = 80, 19
"""On one line."""
FEWEST_WARE_ROWS, MOST_WARE_ROWS = 2, 7


def price_lines(view: PublicView, words: Words) -> list[Line]:
    game, columns = view.game, (words("projector-list"), words("projector-aedile"))
    prices = [
        Line(words(f"projector-item-{item}"), (str(price), str(aedile_price(game, item))))
        for item, price in game.prices.items()
    ]
    return [Line(words("table-prices"), columns, heading=True), *prices]


def ware_lines(view: PublicView, words: Words, rows: int, turn: int) -> list[Line]:
    """One page of them, in about so many rows. The pages are equally long, so nothing else moves as they turn."""
    rows = min(max(rows - 1, FEWEST_WARE_ROWS), MOST_WARE_ROWS)
    pages: list[list[Line]] = []
    for lines in (_ware(ware, words) for ware in view.game.wares_on_sale.values()):
        if not pages or len(pages[-1]) + len(lines) > rows:
            pages.append([])
        pages[-1] += lines
    if not pages:
        return []
    page = pages[turn % len(pages)]
    heading = Line(words("projector-wares", page=turn % len(pages) + 1, pages=len(pages)), heading=True)
    return [heading, *page, *[Line("")] * (max(map(len, pages)) - len(page))]


def _ware(ware: Ware, words: Words) -> list[Line]:
    """A long name takes a second line."""
    first, *rest = textwrap.wrap(words.say(ware.name), WARE_LETTERS) or [""]
    prices = str(ware.price), str(ware_aedile_price(ware))
    return [Line(first, prices), *([Line(" ".join(rest), colour="muted")] if rest else [])]


def treasury_lines(view: PublicView, words: Words) -> list[Line]:
    if view.treasury is None:
        return []
    return [Line(words("hall-treasury"), (str(view.treasury).replace("-", "−"),), colour="gold", icon="treasure-chest")]


def battle_lines(view: PublicView, words: Words) -> list[Line]:
    game = view.game
    lines = [Line(words("table-battles"), heading=True)] if game.battles else []
    for battle in list(game.battles.values())[:MOST_BATTLES]:
        score = "{} : {}".format(*(battle.left or pieces(game, battle)))
        lines.append(Line(words.say(game.province_name(battle.province)), (score,), icon="sword-cross"))
        if len(game.battles) <= MOST_IN_DETAIL:
            sides = (words.say(tuple(game.factions[key].name for key in battle.factions(side))) for side in SIDES)
            lines.append(Line(" — ".join(sides), colour="muted"))
            lines.append(Line(words(f"stage-{stage_of(game, battle)}"), colour="muted"))
    if len(game.battles) > MOST_BATTLES:
        lines.append(Line(words("notice-more", count=len(game.battles) - MOST_BATTLES), colour="muted"))
    return lines


def loyalty_lines(view: PublicView, words: Words) -> list[Line]:
    """None unless the organisers publish it."""
    legions = [f"{words.say(unit.name or key)} {signed(unit.loyalty)}" for key, unit in view.game.legions.items()]
    if not view.shows_loyalty or not legions:
        return []
    unbroken = " · ".join(legion.replace(" ", "\N{NO-BREAK SPACE}") for legion in legions)
    rows = [row.strip(" ·") for row in textwrap.wrap(unbroken, LOYALTY_LETTERS, break_on_hyphens=False)]
    return [Line(text, icon="heart") for text in (words("projector-loyalty", legions=rows[0]), *rows[1:])]


def news_lines(view: PublicView, words: Words, count: int) -> list[Line]:
    """The latest first, and brightest."""
    latest = view.news[: -count - 1 : -1]
    lines = [
        Line(words.say(news.text), colour="ink" if news.entry == latest[0].entry else "muted", icon="bullhorn-variant")
        for news in latest
    ]
    return lines or [Line(words.say(view.game.name), colour="muted")]
