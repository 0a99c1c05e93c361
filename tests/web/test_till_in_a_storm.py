"""Two clerks sell through seeded delays, losses, repeats and reloads, while the organiser moves prices and phases.

The seed fixes the choices but not the timing, and what is asserted must hold however the requests interleave.
"""

import os
import random
import time
from itertools import cycle

import pytest

from tests.support.bad_network import take_turns
from tests.support.desk_game import play
from tests.support.phone_till import confirmed_entry, sales_in_log

SEEDS = range(int(os.environ.get("SENATE_STORMS", 2)))
SALES_EACH = 3
PATIENCE_SECONDS = 240
WARES = [f"{ware} {place}" for ware in ("road", "fort") for place in ("apulia", "lucania", "samnium", "sicilia")]
SALE_FAULTS = ("lose_reply", "deliver_late", "lose_reply", "deliver_twice")
"""Sales are a small share of the requests, so each meets one of these besides whatever the storm brings."""
ACCOUNTS = {"Treasury": "state", "Sulla": "sulla"}


class Shift:
    """One clerk's work, as a generator that yields whenever somebody else may act."""

    def __init__(self, clerk, chance):
        self.clerk, self.chance, self.confirmed = clerk, chance, {}
        self.quotes, self.trap = {}, None
        self.faults = cycle(chance.sample(SALE_FAULTS, len(SALE_FAULTS)))
        self.deadline = time.monotonic() + PATIENCE_SECONDS

    def work(self):
        while len(self.confirmed) < SALES_EACH:
            yield from self.fill()
            yield from self.sell()

    def wait(self):
        while not (shown := self.clerk.look())["settled"]:
            assert time.monotonic() < self.deadline, shown
            mishap = self.chance.random()
            if mishap < 0.03:
                self.clerk.reload()
            elif mishap < 0.12:
                self.clerk.look("#withdraw")
            time.sleep(0.03)
            yield
        self.quotes = {line: self.quotes.get(line, amount) for line, amount in shown["lines"].items()}
        return shown

    def fill(self):
        shown = yield from self.wait()
        if not shown["lines"] and self.clerk.look("[data-resume]")["pressed"]:
            shown = yield from self.wait()
        if not shown["lines"]:
            first, second = self.chance.sample(WARES, 2)
            self.clerk.phone.type("#ware", f"{first} {self.chance.choice(('cato', 'sulla'))}\n{second}\n")
            yield from self.wait()
            self.clerk.look(self.chance.choice((None, None, "[data-remove]", "#park")))

    def sell(self):
        shown = yield from self.wait()
        if not shown["lines"]:
            return
        if self.clerk.phone.text("#overriding") and not self.clerk.phone.value("#reason"):
            # An override lets through what the rules would stop, so they can't hide a second charge.
            self.clerk.phone.driver.execute_script("byId('reason').value = 'allowed'; draw()")
        if self.trap is None or self.trap.sprung.is_set():
            self.trap = self.clerk.link.trap(next(self.faults), "/sell")
        yield
        if not (shown := self.clerk.look("#take, #override"))["pressed"]:
            time.sleep(0.03)
            return
        quotes, after = self.quotes, (yield from self.wait())
        if sold := confirmed_entry(after["outcome"]):
            entry, taken = sold
            assert entry not in self.confirmed and not after["lines"]
            assert shown["lines"] == quotes and taken == sum(map(int, quotes.values()))
            account = next(key for name, key in ACCOUNTS.items() if f"Charged to: {name}" in shown["charged"])
            wares = [line.lower().replace(",", "") for line in shown["lines"]]
            self.confirmed[entry] = (self.clerk.name, taken, account, wares)
        else:
            assert "othing was charged" in after["outcome"] and after["lines"].keys() == shown["lines"].keys()
            if "confirm" in after["outcome"]:
                self.quotes = {}


def organiser(session, links, shifts, chance):
    while any(len(shift.confirmed) < SALES_EACH for shift in shifts):
        whim = chance.random()
        if whim < 0.015:
            item = chance.choice(("road", "fort"))
            play(session, f"price item={item} amount={session.state.prices[item] + 3}")
        elif whim < 0.022:
            play(session, f"set_game cycle={session.state.cycle + 1}")
        elif whim < 0.1:
            chance.choice(links).deliver_late()
        yield


@pytest.mark.parametrize("seed", SEEDS)
def test_the_log_holds_exactly_the_sales_that_were_confirmed(hire, session, seed):
    clerks = hire("Anna"), hire("Boris")
    links = [clerk.link for clerk in clerks]
    shifts = [Shift(clerk, random.Random(f"{seed} {clerk.name}")) for clerk in clerks]
    for clerk in clerks:
        clerk.link.storm(f"{seed} {clerk.name}", rate=0.4)
    chance = random.Random(seed)
    take_turns(chance, organiser(session, links, shifts, chance), *(shift.work() for shift in shifts))
    for link in links:
        link.calm()
        link.deliver_late()
    assert sales_in_log(session) == shifts[0].confirmed | shifts[1].confirmed
    assert all(link.met for link in links)
    for clerk in clerks:
        assert not clerk.phone.errors()
