"""What the projector says, in lines."""

from senate.desktop.rome.projector.panels import Line
from senate.language import Words
from senate.reports.rome.telling import signed
from senate.rome.battle.checkers import pieces
from senate.rome.battle.stage import stage_of
from senate.rome.prices import aedile_price
from senate.rome.state import SIDES
from senate.views.hall import PublicView

MOST_IN_DETAIL, MOST_BATTLES = 3, 7
LEGIONS_ON_A_LINE = 10


def price_lines(view: PublicView, words: Words) -> list[Line]:
    game, columns = view.game, (words("projector-list"), words("projector-aedile"))
    prices = [
        Line(words(f"projector-item-{item}"), (str(price), str(aedile_price(game, item))))
        for item, price in game.prices.items()
    ]
    return [Line(words("table-prices"), columns, heading=True), *prices]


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
    legions = [f"{key}\N{NO-BREAK SPACE}{signed(unit.loyalty)}" for key, unit in view.game.legions.items()]
    if not view.shows_loyalty or not legions:
        return []
    rows = [" · ".join(legions[n : n + LEGIONS_ON_A_LINE]) for n in range(0, len(legions), LEGIONS_ON_A_LINE)]
    return [Line(text, icon="heart") for text in (words("projector-loyalty", legions=rows[0]), *rows[1:])]


def news_lines(view: PublicView, words: Words, count: int) -> list[Line]:
    """The latest first, and brightest."""
    latest = view.news[: -count - 1 : -1]
    lines = [
        Line(words.say(news.text), colour="ink" if news.entry == latest[0].entry else "muted", icon="bullhorn-variant")
        for news in latest
    ]
    return lines or [Line(words.say(view.game.name), colour="muted")]
