"""Boards and games for the forum games' tests."""

from functools import cache
from string import ascii_uppercase

from senate.forum.board import Area, Board, City, Region, Sea
from senate.games import rulebook_for
from senate.kernel.atlas import Atlas, Place, SeaRoute
from senate.kernel.lots import Lots
from senate.kernel.names import Name
from senate.kernel.syntax import parse_order

GAMES = ("gdp", "hegemony", "missiles")


def square(name, x, y):
    corners = ((x, y), (x + 10, y), (x + 10, y + 10), (x, y + 10))
    return Place(Name(name), (x + 5, y + 5), (corners,))


def block(span):
    """ "A1:B2" is A1, A2, B1 and B2."""
    first, last = span.split(":")
    columns = ascii_uppercase[ascii_uppercase.index(first[0]) : ascii_uppercase.index(last[0]) + 1]
    return tuple(f"{column}{row}" for column in columns for row in range(int(first[1:]), int(last[1:]) + 1))


def named(english, russian):
    return Name(english, {"ru": russian})


@cache
def chessboard():
    """The board that tests/forum/cases/README.md draws."""
    spots = {cell: (ascii_uppercase.index(cell[0]), int(cell[1:])) for cell in block("A1:J10")}
    spots |= {f"X{row}": (12, row) for row in (1, 2, 3)} | {f"Y{row}": (12, row + 6) for row in (1, 2, 3)}
    spots["Z1"] = (-3, 5)
    at = {spot: cell for cell, spot in spots.items()}
    borders = [(cell, at[near]) for cell, (x, y) in spots.items() for near in ((x + 1, y), (x, y + 1)) if near in at]
    places = {cell: square(cell, x * 10, y * 10) for cell, (x, y) in spots.items()}
    return Board(
        Atlas(places, tuple(borders), sea_routes=(SeaRoute(("J1", "X1")),)),
        named("Chessboard", "Доска"),
        regions={
            "corner": Region(named("Corner", "Угол"), block("A1:B2"), 3),
            "isle": Region(named("Far Isle", "Дальний остров"), block("Y1:Y3"), 2),
            "strip": Region(named("Strip", "Полоса"), block("E1:J1"), 10),
        },
        areas={
            "greece": Area(named("Greece", "Греция"), block("D7:F9")),
            "egypt": Area(named("Egypt", "Египет"), block("H8:J10")),
        },
        seas={
            "east": Sea(named("Amber Sea", "Янтарное море"), (*block("J1:J10"), *block("X1:Y3"))),
            "west": Sea(named("Misty Sea", "Туманное море"), (*block("A1:A10"), "Z1")),
        },
        cities={"C3": City(named("Athens", "Афины"), large=True), "D3": City(named("Porto", "Порту"))},
        factories=("E3",),
        ports=("J5", "A5"),
    )


class Play:
    """A game in memory, with no file."""

    def __init__(self, game, board=None):
        self.rulebook = rulebook_for(game)
        self.world = self.rulebook.state_type(board or chessboard())
        self.lots = Lots("seed")

    def attempt(self, order):
        order = parse_order(order, self.rulebook.verbs) if isinstance(order, str) else order
        decision = self.rulebook.decide(self.world, order, self.lots)
        if decision.ok:
            self.world = self.rulebook.fold(self.world, decision.facts)
        return decision

    def do(self, *orders):
        for order in orders:
            decision = self.attempt(order)
            assert decision.ok, (order, decision.refusals)
        return self


def founding_lines(game):
    """Red in B5, Blue in H5 and Green in E10, on turn 2 with no points."""
    dice = " dice=1,1" if game == "missiles" else ""
    starts = {"Red": "B5", "Blue": "H5", "Green": "E10"}
    founded = [f"found name={name} colour={name} start={cell}{dice}" for name, cell in starts.items()]
    return [*founded, *(f"grant state={name} points=-2" for name in starts), "next"]
