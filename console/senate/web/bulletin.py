"""All that players' pages show. It is made from the public view alone, once a change, however many phones ask."""

import hashlib
import threading
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
from markupsafe import Markup
from msgspec.structs import replace

from senate.desk.answers.books import public_books
from senate.desk.answers.forces import loyalty_of
from senate.desk.answers.supply import payment_of
from senate.desk.asking import reply_to
from senate.desk.questions import Question, Topic
from senate.kernel.atlas import Atlas
from senate.kernel.phrases import phrase
from senate.language import Words, words_for
from senate.outside_undo.countdown import dial
from senate.reports.rome.colours import faction_colours
from senate.rome.battle.stage import stage_of
from senate.rome.cycle import phases
from senate.rome.prices import aedile_price
from senate.rome.references import name_of
from senate.rome.settings import Item
from senate.rome.state import AEDILE, CONSUL, Battle, Game
from senate.rome.wares import ware_aedile_price
from senate.views.battle_links import open_battle
from senate.views.hall import PublicView
from senate.views.senate_board import board_in, magistrates, standing_figures
from senate.web import drawing
from senate.web.battle_setup import setup
from senate.web.rendering import render

MOST_REMEMBERED = 512
LATEST_PROCLAMATIONS = 5


class Part(NamedTuple):
    html: Markup
    digest: str
    """Of the text alone, so it changes only when something public does."""


class Bulletin:
    def __init__(self, view: PublicView, before: "Bulletin | None" = None) -> None:
        self.view, self.books = view, public_books(view)
        game = view.game
        self.version = _digest(msgspec.json.encode((replace(game, atlas=_links(game.atlas)), view.shows_loyalty)))
        self.frame: drawing.Frame
        self._ground: Part
        if before and before.view.game.atlas is game.atlas:
            self.frame, self._ground = before.frame, before._ground
        else:
            self.frame = drawing.frame_of(game.atlas)
            self._ground = _part(render("ground", words_for("en"), atlas=game.atlas, frame=self.frame, draw=drawing))
        self._board = _board_of(game)
        self._maps: dict[str, dict[str, Part]] = before._maps if before and before._board == self._board else {}
        """By language. They are the slowest parts to draw, and most entries move nothing on them."""
        self._remembered: dict[object, Any] = {}
        self._lock = threading.Lock()

    def parts(self, words: Words, unit: str | None = None) -> dict[str, Part]:
        """By the id of the element that each one fills."""
        common: dict[str, Part] = self._once(words.language, lambda: self._common(words))
        if unit is None:
            return common
        return {**common, "legion": self._once((words.language, unit), lambda: self._legion(words, unit))}

    def with_battle(self, words: Words, code: str) -> dict[str, Part]:
        battle = open_battle(self.view.game, code)
        part = self._once((words.language, "battle", battle and code), lambda: self._battle(words, battle))
        return {**self.parts(words), "battle": part}

    def _once(self, key: object, make: Callable[[], Any]) -> Any:
        if (made := self._remembered.get(key)) is not None:
            return made
        with self._lock:
            if key not in self._remembered:
                if len(self._remembered) >= MOST_REMEMBERED:
                    self._remembered.clear()
                self._remembered[key] = make()
            return self._remembered[key]

    def _common(self, words: Words) -> dict[str, Part]:
        view, game = self.view, self.view.game
        wares = [(ware.name, ware.price, ware_aedile_price(ware)) for ware in game.wares_on_sale.values()]
        waiting = dial(view.clock.remaining()) if view.on_break else ""
        prices = [(item, game.prices[item], aedile_price(game, item)) for item in Item]
        offices = {
            office: tuple(name_of(game, "senator", key) for key in game.holders(office)) for office in (CONSUL, AEDILE)
        }
        if words.language not in self._maps:
            self._maps[words.language] = self._map(words)
        return {
            "turn": _part(
                render("turn", words, game=game, phases=phases(game), on_break=view.on_break, waiting=waiting)
            ),
            "prices": _part(render("prices", words, game=game, prices=prices, wares=wares, offices=offices)),
            "news": self._news(words),
            "senate": self._senate(words),
            "ground": self._ground,
            **self._maps[words.language],
        }

    def _map(self, words: Words) -> dict[str, Part]:
        game = self._board
        colours = faction_colours(game)
        present = {land.owner for land in game.provinces.values()} | {unit.faction for unit in game.units.values()}
        return {
            "map": _part(render("map", words, game=game, frame=self.frame, colours=colours, draw=drawing)),
            "forces": _part(render("forces", words, game=game, colours=colours, present=present, draw=drawing)),
        }

    def _news(self, words: Words) -> Part:
        """The latest proclamations stay on top, however much has happened since."""
        pinned = self.view.game.proclamations[: -LATEST_PROCLAMATIONS - 1 : -1]
        told = [phrase("fact-rome-proclaimed", text=text) for text in pinned]
        news = [item for item in self.view.news[::-1] if item.text not in told]
        return _part(render("news", words, news=news, proclamations=pinned))

    def _senate(self, words: Words) -> Part:
        view, game = self.view, self.view.game
        return _part(
            render(
                "senate",
                words,
                in_hand=view.in_hand and board_in(view, view.in_hand),
                decided=view.decided and board_in(view, view.decided.question),
                figures=standing_figures(view),
                magistrates=magistrates(game),
                laws=[question for question in reversed(game.questions.values()) if question.is_law],
            )
        )

    def _battle(self, words: Words, battle: Battle | None) -> Part:
        game = self.view.game
        sides = battle and not battle.winner and setup(game, battle, words)
        stage = battle and stage_of(game, battle)
        return _part(render("battle_seen", words, game=game, battle=battle, stage=stage, setup=sides))

    def _legion(self, words: Words, key: str) -> Part:
        game = self.view.game
        if key not in game.units:
            return _part(render("legion", words, key=key, unit=None))
        legion, commander = game.is_legion(key), game.units[key].commander
        return _part(
            render(
                "legion",
                words,
                key=key,
                unit=game.units[key],
                game=game,
                commander=commander and name_of(game, "senator", commander),
                payment=payment_of(game, key) if legion else None,
                loyalty=loyalty_of(game, key) if legion and self.view.shows_loyalty else None,
                supply=reply_to(self.books, Question(Topic.COST, Item.SUPPLY, (key,)), words) if legion else None,
                reach=reply_to(self.books, Question(Topic.REACH, units=(key,)), words),
            )
        )


def _board_of(game: Game) -> Game:
    """All that the map is drawn from."""
    return Game(
        name=game.name,
        atlas=game.atlas,
        factions=game.factions,
        provinces=game.provinces,
        units=game.units,
        battles=game.battles,
    )


def _links(atlas: Atlas) -> Atlas:
    """Without the drawing, which is most of its bulk and changes no answer."""
    return Atlas({}, atlas.borders, atlas.mountains, atlas.sea_routes)


def _part(html: Markup) -> Part:
    return Part(html, _digest(html.encode()))


def _digest(data: bytes) -> str:
    return hashlib.blake2s(data, digest_size=5).hexdigest()
