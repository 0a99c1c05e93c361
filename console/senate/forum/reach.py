"""Where a realm has access: next to its land, along lanes, through allies who let it pass, and over the sea."""

from senate.forum.policies import Seafaring
from senate.forum.world import World


class Reach:
    """Grows as cells are taken, since each opens the way to more."""

    def __init__(self, world: World, sea: Seafaring, state: str) -> None:
        self._world = world
        self._sea = sea
        self._hosts = {host for host, guest in world.passages if guest == state}
        self._waters: set[str] = set()
        self.footholds: set[str] = set()
        self.free: set[str] = set()
        """The cells that can be entered with no toll."""
        self.overseas: set[str] = set()
        """Those that take a paid crossing."""
        self.add(*world.holdings[state])

    def add(self, *cells: str) -> None:
        pending = list(cells)
        while pending:
            cell = pending.pop()
            if cell in self.footholds:
                continue
            self.footholds.add(cell)
            opened = [*self._world.board.adjacent[cell], *self._landings_from(cell)]
            self.free.update(opened)
            if self._hosts:
                pending += [near for near in opened if self._world.owners.get(near) in self._hosts]

    def toll(self, cell: str) -> int | None:
        """What it costs to get to a cell, or `None` if there is no way."""
        if cell in self.free:
            return 0
        return self._sea.toll if cell in self.overseas else None

    def _landings_from(self, cell: str) -> list[str]:
        """The free landings that a cell newly opens. Paid ones are noted in `overseas`."""
        waters = set(self._sea.opens(self._world, cell)) - self._waters
        self._waters |= waters
        landings = [shore for water in waters for shore in self._sea.shores(self._world, water)]
        if not self._sea.toll:
            return landings
        self.overseas.update(landings)
        return []
