"""One barbarian power's turn. A unit gets one march, so a unit that the organiser has moved is left alone."""

from collections.abc import Iterator, Sequence

from senate.kernel.phrases import Parameter, Phrase, phrase
from senate.players.army import Army, Path
from senate.players.attacks import CLEAR_LEAD, Assault, assault, lead_needed
from senate.players.outlook import Outlook, distances
from senate.players.table import Table
from senate.rome.battle.checkers import UNITS_ON_FULL_BOARD
from senate.rome.movement import Move
from senate.rome.occupation import Occupy
from senate.rome.options import options
from senate.rome.plunder import Plunder, obstacles

UNITS_TO_SPARE_A_SENTRY = {"raiding": 2, "invading": 4}
FAR = 10**6


class Power(Army):
    def __init__(self, table: Table, outlook: Outlook) -> None:
        super().__init__(table, outlook)
        self.reserved: list[str] = []
        self.excuse = phrase("computer-idle" if self.free else "computer-idle-moved")
        """Why it gives no order, if it gives none."""

    def manoeuvre(self) -> None:
        """All but the attacks, whose units are only set aside."""
        self._seize(self.army)
        for attack in self._assaults():
            self.reserved += [unit for move in attack.moves for unit in move.units]
            self.table.claimed[attack.province] = self.outlook.faction
        if self.temper == "guarding":
            self._take_what_is_open()
            self._defend(len(self.army))
        else:
            self._defend(int(len(self.army) >= UNITS_TO_SPARE_A_SENTRY[self.temper]))
            if self.temper == "raiding" or self._goal_of_invasion() is None:
                self._take_what_is_open()
        self._advance()
        if self._goal_of_invasion():
            self._take_what_is_open()
        self._defend(len(self.army))

    def attack(self) -> None:
        self.free, self._paths = self.reserved, {}
        for attack in self._assaults():
            why = "computer-attacks" if attack.theirs else "computer-drives-off"
            reason = self._say(why, attack.province, ours=attack.ours, theirs=attack.theirs)
            for move in attack.moves:
                self.table.give(move, reason, attack.province)

    def _assaults(self) -> Iterator[Assault]:
        """The richest prize first. Each takes its units out of the free ones."""
        outlook, game = self.outlook, self.game
        camps = (key for key in game.garrisons if game.enemies_in(key, outlook.faction) and self._worth_a_battle(key))
        for province in sorted(camps, key=lambda key: -outlook.worth(game, key)):
            begun = province in game.battles and game.battles[province].pieces
            if begun or self._is_anothers(province):
                continue
            ways = {unit: path for unit in self.free if (path := self._ways(unit).get(province))}
            lead = lead_needed(outlook, len(ways) == len(self.army))
            if ways and (found := assault(self.game, outlook.faction, province, ways, lead)):
                is_a_gamble = found.lead < CLEAR_LEAD and province != outlook.target and province not in game.battles
                if is_a_gamble and any(self._is_prize(path[-1]) for path in self._open_ways(found.moves[0].units[0])):
                    continue
                self._engage([unit for move in found.moves for unit in move.units])
                yield found

    def _worth_a_battle(self, province: str) -> bool:
        outlook, game = self.outlook, self.game
        factions = {game.units[key].faction for key in game.garrisons[province]}
        helps = province in game.battles and any(not game.are_enemies(outlook.faction, key) for key in factions)
        intruded = game.provinces[province].owner == outlook.faction
        return outlook.wants(game, province) or intruded or (helps and not outlook.foes.isdisjoint(factions))

    def _seize(self, units: Sequence[str]) -> None:
        """Occupying and plundering cost no step."""
        faction = self.outlook.faction
        for unit in units:
            province = self.game.units[unit].province
            if self.outlook.wants(self.game, province):
                for occupy in options(self.game, faction, Occupy, [unit]):
                    self.table.give(occupy, self._say("computer-occupies", province))
            for plunder in (
                options(self.game, faction, Plunder, [unit]) if self.outlook.burns(self.game, province) else ()
            ):
                self.table.give(plunder, self._say("computer-plunders", province))

    def _take_what_is_open(self) -> None:
        """Raiders scatter, and invaders keep together."""
        outlook = self.outlook
        if not self.free or not any(outlook.wants(self.game, key) for key in self._surroundings()):
            return
        danger = outlook.danger(self.game)
        for party in self._stacks() if self.temper == "invading" else [[unit] for unit in self.free]:
            raids = [path for path in self._open_ways(party[0]) if self._is_prize(path[-1])]
            if raids:
                path = max(raids, key=lambda one: (self._spoils(one) - max(danger[one[-1]] - len(party), 0), -len(one)))
                why = "computer-undefended" if outlook.wants(self.game, path[-1]) else "computer-goes-to-plunder"
                self._march(party, path, self._say(why, path[-1]))

    def _defend(self, most: int) -> None:
        """Sends up to so many units to the richest threatened provinces, but none to be outnumbered two to one."""
        threats = self.outlook.threats(self.game) if most and self.free else {}
        manned = {self.game.units[unit].province for unit in self.army}
        for province in sorted(threats, key=lambda key: (-self.outlook.worth(self.game, key), key not in manned)):
            is_loot = self.temper == "raiding" and self.game.provinces[province].home
            if is_loot or self.game.enemies_in(province, self.outlook.faction):
                continue
            foes = threats[province]
            there = [unit for unit in self.army if self.game.units[unit].province == province]
            staying = [unit for unit in there if unit not in self.free and unit not in self.reserved]
            wanted = max(min(min(len(foes), UNITS_ON_FULL_BOARD) - len(staying), most), 0)
            sentries = [unit for unit in there if unit in self.free][:wanted]
            ways = {unit: self._ways(unit).get(province) for unit in self.free if wanted > len(sentries)}
            coming = sorted((len(path), unit, path) for unit, path in ways.items() if path)[: wanted - len(sentries)]
            if 2 * (len(staying) + len(sentries) + len(coming)) < min(len(foes), UNITS_ON_FULL_BOARD):
                coming = []
            if sentries:
                self.excuse = self._say("computer-holds", province, units=tuple(foes))
            self._engage(sentries)
            for start, path in dict.fromkeys((self.game.units[unit].province, path) for _, unit, path in coming):
                party = [unit for _, unit, _ in coming if self.game.units[unit].province == start and unit in self.free]
                self._march(party, path, self._say("computer-defends", province, units=tuple(foes)))
            most -= len(sentries) + len(coming)

    def _goal_of_invasion(self) -> str | None:
        target = self.outlook.target
        return target if target and not self.outlook.is_friendly(self.game, target) else None

    def _advance(self) -> None:
        """The nearest stack leads towards the goal, and the others close up on it. It waits short of a stronger foe."""
        goal = self._goal() if self.free else None
        if goal is None:
            return
        to_goal, trespass = self._field(goal)
        if not any(self.game.units[unit].province in to_goal for unit in self.free):
            self.excuse = self._say("computer-no-way", goal)
            return
        ours, theirs = self.outlook.odds(self.game, goal, self.army)
        danger, rally = self.outlook.danger(self.game), None
        for party in sorted(self._stacks(), key=lambda one: to_goal.get(self.game.units[one[0]].province, FAR)):
            here = self.game.units[party[0]].province
            field = self._field(rally)[0] if rally else to_goal
            paths = [
                path for path in self._open_ways(party[0], trespass) if field.get(path[-1], FAR) < field.get(here, FAR)
            ]
            if not rally and len(party) < len(self.army):
                paths = [path for path in paths if danger[path[-1]] <= len(party) or path[-1] == goal]
            if self.table.claimed.get(goal) == self.outlook.faction:
                reason = self._say("computer-follows", goal)
            elif theirs:
                reason = self._say("computer-gathers", goal, theirs=theirs)
                self.excuse = self._say("computer-waits", goal, ours=ours, theirs=theirs)
            else:
                reason = self._say(
                    "computer-guards" if self.outlook.is_friendly(self.game, goal) else "computer-advances", goal
                )
            if paths:
                path = min(paths, key=lambda one: (field[one[-1]], -self._spoils(one), len(one)))
                reason = self._say("computer-undefended", goal) if path[-1] == goal and self._is_prize(goal) else reason
                self._march(party, path, reason)
            elif here in field and (len(party) < len(self.army) or here == goal):
                self._engage(party)
            if theirs and here in to_goal:
                rally = rally or self.game.units[party[0]].province

    def _goal(self) -> str | None:
        """Its target; or the nearest prize that its whole army could win. Only invaders look past the border."""
        outlook, game = self.outlook, self.game
        if self._goal_of_invasion() or (outlook.target and self.temper == "guarding"):
            return outlook.target
        camps = [game.units[unit].province for unit in self.free]
        wanted = [key for key in self._surroundings(camps) if outlook.wants(game, key)]
        if not wanted and self.temper == "invading":
            wanted = [key for key in distances(game, camps, self._is_clear) if outlook.wants(game, key)]
        for province in wanted:
            ours, theirs = outlook.odds(game, province, self.army)
            if (
                not self._is_anothers(province)
                and province not in game.battles
                and ours - theirs >= lead_needed(outlook, all_present=True)
            ):
                return province
        if wanted:
            ours, theirs = outlook.odds(game, wanted[0], self.army)
            self.excuse = self._say("computer-waits", wanted[0], ours=ours, theirs=theirs)
        return None

    def _is_anothers(self, province: str) -> bool:
        """An enemy means to attack it in this turn, and a battle has only two sides."""
        return self.game.are_enemies(self.outlook.faction, self.table.claimed.get(province, self.outlook.faction))

    def _is_prize(self, province: str) -> bool:
        if self.outlook.wants(self.game, province):
            return True
        is_own = self.game.provinces[province].owner == self.outlook.faction
        burns = is_own and self.outlook.burns(self.game, province)
        return burns and not any(obstacles(self.game, province, self.outlook.faction))

    def _spoils(self, path: Path) -> int:
        """Raiders count the last province twice, since they plunder only where they stop."""
        plundered = path[-1:] if self.temper == "raiding" and self._is_prize(path[-1]) else ()
        taken = (key for key in path if self.outlook.wants(self.game, key))
        return sum(self.outlook.worth(self.game, key) for key in (*taken, *plundered))

    def _march(self, units: Sequence[str], path: Path, reason: Phrase) -> None:
        self._engage(units)
        self.table.give(Move(tuple(units), path), reason)
        self._seize(units[:1])

    def _say(self, key: str, province: str, **more: Parameter) -> Phrase:
        return phrase(key, province=self.game.province_name(province), **more)
