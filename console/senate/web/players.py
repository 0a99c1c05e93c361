"""The players' routes. They are given the bulletin and a card reader, and never the session."""

from collections.abc import Callable
from functools import lru_cache

from flask import Blueprint, Response, abort

from senate.kernel.phrases import Problem
from senate.views.battle_links import BATTLE_PATH, battle_path
from senate.views.card_reading import CARD_PATH, Reading
from senate.web import drawing, pages
from senate.web.bulletin import Bulletin

TABS = ("prices", "ask", "map", "senate", "news")
MOST_CARDS = 1024


class UnknownCard(Problem):
    pass


def routes(bulletin: Callable[[], Bulletin], read_card: Callable[[str], Reading]) -> Blueprint:
    players = Blueprint("players", __name__)

    # A token never changes its unit, and reading one waits for any save, so it is read once.
    @lru_cache(maxsize=MOST_CARDS)
    def unit_of(token: str | None) -> str | None:
        # Whether the card is out of date isn't told: a card may be marked with loyalty, and go stale with it.
        if token is None:
            return None
        if (reading := read_card(token)).unit is None:
            raise UnknownCard(reading.verdict)
        return reading.unit

    @players.get("/")
    @players.get(f"{CARD_PATH}<token>")
    def page(token: str | None = None) -> str:
        unit, now = unit_of(token), bulletin()
        tabs, base = (("legion", *TABS), f"{CARD_PATH}{token}/") if unit else (TABS, "/")
        return pages.page(now, now.parts(pages.reader(), unit), now.books, tabs, base=base, unit=unit)

    @players.get("/live")
    @players.get(f"{CARD_PATH}<token>/live")
    def live(token: str | None = None) -> Response:
        now = bulletin()
        return pages.update(now, now.parts(pages.reader(), unit_of(token)), now.version)

    @players.get("/ask")
    @players.get(f"{CARD_PATH}<token>/ask")
    @players.get(f"{BATTLE_PATH}<code>/ask")
    def ask(token: str | None = None, code: str = "") -> Response:
        unit, books = unit_of(token), bulletin().books
        return pages.answer(books, unit if unit in books.game.units else None)

    @players.get(f"{BATTLE_PATH}<code>")
    def battle(code: str) -> str:
        now, base = bulletin(), f"{battle_path(code)}/"
        return pages.page(
            now, now.with_battle(pages.reader(), code), now.books, ("battle", *TABS), base=base, code=code
        )

    @players.get(f"{BATTLE_PATH}<code>/live")
    def battle_live(code: str) -> Response:
        now = bulletin()
        return pages.update(now, now.with_battle(pages.reader(), code), now.version)

    @players.get("/picture")
    def picture() -> Response:
        background = drawing.picture_of(bulletin().view.game.atlas) or abort(404)
        response = Response(background.data, mimetype=f"image/{background.format.replace('svg', 'svg+xml')}")
        response.cache_control.max_age = 3600
        return response

    return players
