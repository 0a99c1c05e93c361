"""Two referees run the same battles through seeded delays, losses, repeats and reloads, while the organiser undoes.

The seed fixes the choices but not the timing, and what is asserted must hold however the requests interleave.
"""

import json
import os
import random
import time
from collections import Counter
from itertools import cycle

import pytest

from senate.kernel.records import tag_of
from senate.rome.rulebook import Batch
from tests.support.bad_network import take_turns
from tests.support.desk_game import play

SEEDS = range(int(os.environ.get("SENATE_STORMS", 2)))
PATIENCE_SECONDS = 240
BATTLES = ("supply units=II,VI by=cato", "next", "move units=I,II path=etruria,cisalpina", "move units=VI path=africa")
CALL_FAULTS = ("lose_reply", "deliver_late", "deliver_twice", "lose_request")
"""Calls are a small share of the requests, so each meets one of these besides whatever the storm brings."""


class Shift:
    """One referee's work, as a generator that yields whenever somebody else may act."""

    def __init__(self, referee, session, chance):
        self.referee, self.session, self.chance, self.confirmed = referee, session, chance, {}
        self.faults, self.trap = cycle(chance.sample(CALL_FAULTS, len(CALL_FAULTS))), None
        self.deadline = time.monotonic() + PATIENCE_SECONDS

    def work(self):
        while self.session.state.battles:
            shown = yield from self.wait()
            if self.trap is None or self.trap.sprung.is_set():
                self.trap = self.referee.link.trap(next(self.faults), "/call")
            if shown["stage"] is None:
                self.referee.look("[data-battle]")
            elif shown["stage"] == "board" and len(shown["chosen"]) < 3:
                # The winner, and then how many he has left.
                winner = shown["chosen"] and f"[data-field={shown['chosen'][0]}_left]:not([value='0'])"
                self.referee.look(winner or "[data-field=winner]:not([value=draw])", self.chance.random())
            else:
                yield from self.press()
            time.sleep(0.03)
            yield

    def wait(self):
        assert time.monotonic() < self.deadline
        while not (shown := self.referee.look())["settled"]:
            assert time.monotonic() < self.deadline, shown
            if self.chance.random() < 0.02:
                self.referee.reload()
            time.sleep(0.03)
            yield
        return shown

    def press(self):
        buttons = "#enter:not([hidden]), [data-open-to], " + self.chance.choice(("#begin, #draw", "[data-call]"))
        shown = self.referee.look(buttons, self.chance.random(), taps=2)
        if not (pressed := shown["pressed"]):
            return
        after = yield from self.wait()
        assert ("Saved" in after["outcome"]) == bool(after["entries"])
        assert after["entries"] or "Yours was not entered." in after["outcome"]
        for entry, meant in zip(after["entries"], orders_meant(shown, pressed), strict=False):
            assert entry not in self.confirmed
            self.confirmed[entry] = (self.referee.name, meant)


def orders_meant(shown, pressed):
    if pressed["id"] == "enter":
        return [("result", shown["title"].lower(), *shown["chosen"], *sorted(shown["damaged"]))]
    if "to" in pressed:
        return [("retreat", pressed["to"], *pressed["going"])]
    call = json.loads(pressed["call"])
    return [("lot", unit, call.get("outcome")) for unit in call.get("units", ())] or [("begin", shown["title"].lower())]


def as_logged(game, order):
    if isinstance(order, Batch) or tag_of(order) == "retreat":
        items = getattr(order, "items", (order,))
        return ("retreat", items[0].to, *(item.unit for item in items))
    if tag_of(order) == "lot":
        return ("lot", order.unit, order.outcome)
    result = (
        (order.winner, str(order.attacker_left), str(order.defender_left), *sorted(order.damaged))
        if tag_of(order) == "result"
        else ()
    )
    return (tag_of(order), game.province_name(order.province).text.lower(), *result)


def organiser(session, links, chance):
    """He undoes a result once, so that a late copy of the call that lost the race would fit the game again."""
    undone = False
    while session.state.battles:
        latest = session.history.to_undo
        if not undone and tag_of(latest.acts[0].order) == "result":
            undone = bool(session.undo())
            for link in links:
                link.deliver_late()
        elif (whim := chance.random()) < 0.01:
            play(session, f"price item=road amount={session.state.prices['road'] + 1}")
        elif whim < 0.1:
            chance.choice(links).deliver_late()
        yield


@pytest.mark.parametrize("seed", SEEDS)
def test_the_log_holds_exactly_the_calls_that_were_confirmed(hire, session, seed):
    play(session, *BATTLES)
    referees = hire("Anna", post="battles"), hire("Boris", post="battles")
    links = [referee.link for referee in referees]
    shifts = [Shift(referee, session, random.Random(f"{seed} {referee.name}")) for referee in referees]
    for referee in referees:
        referee.link.storm(f"{seed} {referee.name}", rate=0.4)
    chance = random.Random(seed)
    take_turns(chance, organiser(session, links, chance), *(shift.work() for shift in shifts))
    for link in links:
        link.calm()
        link.deliver_late()
    entries = (entry for entry in session.history.entries if entry.post)
    logged = {entry.number: (entry.operator, as_logged(session.state, entry.acts[0].order)) for entry in entries}
    assert logged == shifts[0].confirmed | shifts[1].confirmed
    assert set(Counter(meant[1] for _, meant in logged.values() if meant[0] == "lot").values()) == {1}
    assert all(link.met for link in links)
    for referee in referees:
        assert not referee.phone.errors()
