"""What a rehearsal tells the organiser, in plain words."""

import math
from collections.abc import Iterator

from senate.kernel.phrases import Phrase, phrase
from senate.players.curia import army_of, regular_income
from senate.rehearsal.report import MINUTES_TO_SET_UP, SECONDS_A_MOVE, Forecast, Report, spread
from senate.rome.plunder import structures
from senate.rome.prices import aedile_price
from senate.rome.settings import Item

SPARE_COINS = 1.2
"""For change in the cash box, and for what the floor swallows."""
ONES_EACH, FIVES_EACH = 5, 1
"""With these and tens, any account can hold any sum."""
MOST_NAMED = 4


def findings(forecast: Forecast, games: int) -> list[Phrase]:
    return [*_money(forecast, games), _coins(forecast), *_battles(forecast), *_land(forecast, games)]


def assumptions(report: Report) -> list[Phrase]:
    told = ("senate", "purses", "war", "barbarians")
    battles = phrase("rehearsal-assumes-battles", seconds=SECONDS_A_MOVE, minutes=MINUTES_TO_SET_UP)
    lots = phrase("rehearsal-assumes-lots", seed=str(report.terms.seed))
    return [*(phrase(f"rehearsal-assumes-{what}") for what in told), battles, lots]


def price_changes(report: Report) -> list[Phrase]:
    ours, theirs = report.forecast.opening.prices, report.forecasts[-1].opening.prices
    return [
        phrase("rehearsal-price-differs", item=phrase(f"item-{item}"), ours=ours[item], theirs=theirs[item])
        for item in Item
        if ours[item] != theirs[item]
    ]


def _money(forecast: Forecast, games: int) -> Iterator[Phrase]:
    broke_in, opening = forecast.broke_in, forecast.opening
    army, kept = len(army_of(opening, opening.rome)), int(forecast.figures["legions"].median)
    if broke_in:
        usually = int(spread(broke_in).median)
        when = phrase(
            "rehearsal-broke-usually" if usually > broke_in[0] else "rehearsal-broke-from",
            usually=usually,
            earliest=broke_in[0],
        )
        yield phrase("rehearsal-broke", count=len(broke_in), games=games, when=when)
    elif kept < max(army, 1):
        yield phrase("rehearsal-few-to-pay")
    else:
        yield phrase("rehearsal-solvent", games=games)
    if regular_income(opening) <= 0:
        yield phrase("rehearsal-no-income")
    if kept < army:
        yield phrase("rehearsal-army-shrinks", start=army, usually=kept)
    legion, band = aedile_price(opening, Item.LEGION), forecast.bands["treasury"]
    last_rich = max((number for number, cycle in enumerate(band) if cycle.median >= legion), default=-1)
    if last_rich < len(band) - 1:
        yield phrase("rehearsal-tight", cycle=opening.cycle + last_rich + 1, price=legion)


def _coins(forecast: Forecast) -> Phrase:
    if not forecast.most_coins:
        return phrase("rehearsal-no-coins")
    total = math.ceil(forecast.most_coins * SPARE_COINS / 50) * 50
    # The senators, the treasury and the cash box.
    purses = min(len(forecast.opening.senators) + 2, total // 10)
    ones, fives = purses * ONES_EACH, purses * FIVES_EACH
    usually, tens = int(forecast.figures["coins"].median), (total - ones - 5 * fives) // 10
    return phrase(
        "rehearsal-coins", total=total, tens=tens, fives=fives, ones=ones, usually=usually, most=forecast.most_coins
    )


def _battles(forecast: Forecast) -> Iterator[Phrase]:
    boards, one, whole = (forecast.figures[name] for name in ("boards", "battle_minutes", "game_minutes"))
    if not boards.high:
        yield phrase("rehearsal-no-battles")
        return
    yield phrase("rehearsal-boards", boards=int(boards.high))
    yield phrase(
        "rehearsal-minutes", one=int(one.median), long=int(one.high), whole=int(whole.median), most=int(whole.high)
    )
    band = forecast.bands["battles"]
    last = max((number for number, cycle in enumerate(band) if cycle.median), default=len(band))
    if last < len(band) - 1:
        yield phrase("rehearsal-war-dies", cycle=forecast.opening.cycle + last + 1)


def _land(forecast: Forecast, games: int) -> Iterator[Phrase]:
    game, held = forecast.opening, forecast.figures["rome_provinces"]
    own = [key for key, land in game.provinces.items() if land.owner == game.rome]
    yield phrase("rehearsal-land", start=len(own), usually=int(held.median), low=int(held.low), high=int(held.high))
    # The rules know no capital, so the best built province stands for it.
    best = max(own, key=lambda key: sum(structures(game, key).values()), default=None)
    if best and forecast.taken_in[best]:
        yield phrase("rehearsal-falls", province=game.province_name(best), count=forecast.taken_in[best], games=games)
    busiest = sorted(filter(forecast.changes.get, forecast.changes), key=lambda key: -forecast.changes[key])
    if busiest:
        yield phrase("rehearsal-contested", provinces=tuple(map(game.province_name, busiest[:MOST_NAMED])))
