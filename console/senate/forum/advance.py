"""Chooses the cells that a budget buys: those a player listed, or a compact patch on the way to an aim."""

import math
from collections.abc import Callable, Collection, Iterable

from senate.forum.corridors import is_neck
from senate.forum.policies import Table
from senate.forum.reach import Reach
from senate.forum.world import Heading
from senate.kernel.atlas import Point

COMPASS: dict[str, Point] = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}
HUG = 0.6
"""How many strides farther away a cell may lie for each more side on which it touches the realm."""


class Advance:
    """One realm's taking of cells. It only ever takes what it can reach and pay for."""

    def __init__(self, table: Table, state: str, takeable: Callable[[str], bool], budget: int) -> None:
        self._world, self._board, self._policies = table.world, table.world.board, table.policies
        self._takeable = takeable
        self._home = self._world.holdings[state]
        self._held = set(self._home)
        self._most = math.inf
        self._aim: frozenset[str] = frozenset()
        self.budget = budget
        self.reach = Reach(self._world, self._policies.sea, state)
        self.cells: list[str] = []
        self.tolls = 0

    def is_open(self, cell: str) -> bool:
        return cell not in self._held and self._takeable(cell)

    def has_access(self) -> bool:
        return any(map(self.is_open, self.reach.free | self.reach.overseas))

    def take_listed(self, cells: Iterable[str]) -> list[str]:
        """Takes them in the order given, as each comes within reach. Returns those left over."""
        left = [cell for cell in dict.fromkeys(cells) if self.is_open(cell)]
        while True:
            within = (cell for zone in (self.reach.free, self.reach.overseas) for cell in left if cell in zone)
            cell = next(filter(self._affordable, within), None)
            if cell is None:
                return left
            self._take(cell)
            left.remove(cell)

    def fill(
        self,
        most: int | None,
        aim: Collection[str] = (),
        heading: Heading | None = None,
        *,
        by_sea: bool = False,
        only: bool = False,
    ) -> bool:
        """Takes cells until it holds `most` or the budget is spent. False if no way leads to the aim."""
        self._most = math.inf if most is None else most
        if not self._home or len(self.cells) >= self._most:
            return True
        if heading and len(aim) > 1:
            aim = self._side_of(aim, heading)
        self._aim = frozenset(aim)
        route = self._route(aim, by_sea) if aim else []
        if not route and not any(map(self.is_open, self.reach.free)):
            self._land_nearest(aim)
        self._march(route)
        focus = self._board.positions[route[-1]] if route else self._focus(aim, heading)
        self._grow(focus, by_sea=by_sea, only=only and bool(aim))
        return bool(route) or not aim

    def _affordable(self, cell: str) -> bool:
        toll = self.reach.toll(cell)
        if toll is None or len(self.cells) >= self._most:
            return False
        return toll + self._policies.price(self._world, cell) <= self.budget

    def _take(self, cell: str) -> None:
        toll = self.reach.toll(cell) or 0
        self.tolls += toll
        self.budget -= toll + self._policies.price(self._world, cell)
        self.cells.append(cell)
        self._held.add(cell)
        self.reach.add(cell)

    def _route(self, aim: Collection[str], by_sea: bool) -> list[str]:
        """The shortest chain of open cells to the aim. A toll is paid only if asked for, or if nothing else serves."""
        board = self._board
        middle = board.centre(aim)
        home = board.centre(self._home)
        wave = sorted(filter(self.is_open, aim)) or sorted(aim)
        onward: dict[str, str | None] = dict.fromkeys(wave)
        start = landing = None
        while wave and start is None and not (by_sea and landing):
            if free := [cell for cell in wave if cell in self.reach.free and self.is_open(cell)]:
                start = board.nearest(free, ((middle[0] + home[0]) / 2, (middle[1] + home[1]) / 2))
            elif landing is None and (
                coast := [cell for cell in wave if self.is_open(cell) and self._affordable(cell)]
            ):
                landing = board.nearest(coast, home)
            steps = {near: cell for cell in wave for near in board.adjacent[cell] if near not in onward}
            wave = list(filter(self.is_open, steps))
            onward.update((near, steps[near]) for near in wave)
        route, step = [], start or landing
        while step is not None and self.is_open(step):
            route.append(step)
            step = onward[step]
        return route

    def _side_of(self, place: Collection[str], heading: Heading) -> list[str]:
        """The half of a place that lies that way, as in "the south of France"."""
        (dx, dy), at = COMPASS[heading], self._board.positions
        return sorted(place, key=lambda cell: (at[cell][0] * dx + at[cell][1] * dy, cell))[len(place) // 2 :]

    def _land_nearest(self, aim: Collection[str]) -> None:
        if coast := [cell for cell in self.reach.overseas if self.is_open(cell) and self._affordable(cell)]:
            self._take(self._board.nearest(coast, self._board.centre(aim or self._home)))

    def _march(self, route: list[str]) -> None:
        for cell in filter(self.is_open, route):
            if not self._affordable(cell):
                return
            self._take_abreast(cell)

    def _take_abreast(self, cell: str) -> None:
        """Where corridors must be two cells wide, first widens any neck that taking the cell would make."""
        atlas = self._board.atlas
        while self._policies.corridor > 1 and (neck := self._neck_made_by(cell)):
            beside = {far for near in atlas.neighbours[neck] for far in (near, *atlas.neighbours[near])} - {cell}
            flanks = [near for near in beside if self.is_open(near) and near in self.reach.free]
            flanks.sort(key=lambda near: (near not in self._aim, near))
            held = self._held | {cell}
            flank = next((near for near in flanks if not is_neck(atlas, held | {near}, neck)), None)
            flank = flank or next((near for near in flanks if near in atlas.neighbours[neck]), None)
            if flank is None or not self._affordable(flank):
                break
            self._take(flank)
        if self._affordable(cell):
            self._take(cell)

    def _neck_made_by(self, cell: str) -> str | None:
        atlas, held = self._board.atlas, self._held | {cell}
        behind = (far for near in atlas.neighbours[cell] if near in held for far in (near, *atlas.neighbours[near]))
        recent = [near for near in dict.fromkeys(behind) if near in self.cells] if self._sides_held(cell) < 3 else []
        return next((near for near in recent if is_neck(atlas, held, near)), None)

    def _focus(self, aim: Collection[str], heading: Heading | None) -> Point:
        """Where to grow from when no route says so."""
        board = self._board
        x, y = board.centre(aim or self._home)
        front = sorted(filter(self.is_open, self.reach.free))
        if heading and front:
            dx, dy = COMPASS[heading]
            spots = (board.positions[cell] for cell in self._home)
            edge = max((far_x - x) * dx + (far_y - y) * dy for far_x, far_y in spots)
            # A little less than the radius of the patch to be painted, so that it hangs on by more than a stalk.
            reach = edge + 0.4 * math.sqrt(min(self.budget, self._most, len(board.positions))) * board.stride
            return x + dx * reach, y + dy * reach
        if front and (aim or not self._world.is_neutral(front[0])):
            return board.positions[board.nearest(front, (x, y))]
        return x, y

    def _grow(self, focus: Point, *, by_sea: bool, only: bool) -> None:
        """Cells of the aim first, then those near the focus. Unasked, it sails only once the land has run out."""
        board, aim = self._board, self._aim

        def rank(cell: str) -> tuple[bool, bool, float, str]:
            away = math.dist(board.positions[cell], focus) / board.stride
            sails = not by_sea and self.reach.footholds.isdisjoint(board.adjacent[cell])
            return cell not in aim, sails, away - HUG * self._sides_held(cell), cell

        ranks: dict[str, tuple[bool, bool, float, str]] = {}
        seen: set[str] = set()
        while self.budget and len(self.cells) < self._most:
            ranks.update((cell, rank(cell)) for cell in self.reach.free - seen if self.is_open(cell))
            seen |= self.reach.free
            if not ranks:
                return
            *_, best = min(ranks.values())
            if only and best not in aim:
                return
            del ranks[best]
            if self.is_open(best) and self._affordable(best):
                self._take_abreast(best)
                ranks.update((near, rank(near)) for near in board.adjacent[best] if near in ranks)

    def _sides_held(self, cell: str) -> int:
        return sum(near in self._held for near in self._board.atlas.neighbours[cell])
