"""200 players' phones and 8 posts on loopback, while the window plays: python -m tests.benchmarks.phones

The phones are one other process, all at one address. Each holds two connections and uses them in turn, refreshing
every 2 seconds. A quarter are on a legion's page, and a fifth have an answer open, which they ask for again after each
change. Four tills each sell a basket every 6 seconds, and four referees each make a call every 4. The window commits
one order a second, each of which changes what the phones show, and opens a new battle wherever one has ended.
"""

import asyncio
import gzip
import html
import json
import multiprocessing
import os
import random
import re
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from urllib.parse import urlencode

from tests.benchmarks.gauges import milliseconds, percentile_99
from tests.support.phrasings import PHRASINGS

HOST = "127.0.0.1"
PHONES, EVERY_SECONDS, SECONDS, JOINING_SECONDS = 200, 2, 40, 10
TARGET_MS = 100
TICK_MS = 10
TILLS, SALE_EVERY, CALL_EVERY = 4, 3, 2
"""In refreshes."""
FIELDS = ("germania", "dacia", "pontus", "lusitania")
"""A referee to each."""
HORDES = ("t1", "d2", "s1", "h1")


class Browser:
    """Two connections, both kept open by being used in turn."""

    def __init__(self, port, times, language):
        self.port, self.times, self.language, self.streams = port, times, language, []

    async def ask(self, kind, path, body=None, since=None, **query):
        start = since or time.perf_counter()
        reply = await asyncio.wait_for(self._exchange(f"{path}?{urlencode({**query, 'lang': self.language})}", body), 5)
        self.times[kind].append((time.perf_counter() - start) * 1000)
        return reply if kind == "page" else json.loads(reply)

    async def refreshes(self, chance, page, *files):
        """Joins, and then yields after each refresh whether the game has changed."""
        due = time.perf_counter() + chance.uniform(0, JOINING_SECONDS)
        end, parts, version = time.perf_counter() + SECONDS, {}, None
        await asyncio.sleep(due - time.perf_counter())
        for path in (page or "/", *(f"/static/{name}" for name in ("phone.css", "phone.js", *files))):
            await self.ask("page", path)
        while (due := due + EVERY_SECONDS) < end:
            await asyncio.sleep(due - time.perf_counter())
            # Timed from when it was due, so that a slow server can't hide behind a phone that waits for it.
            news = await self.ask("refresh", f"{page.rstrip('/')}/live", since=due, have=".".join(parts.values()))
            parts |= {name: part["digest"] for name, part in news["parts"].items()}
            yield news["version"] != version
            version = news["version"]
        for _, writer in self.streams:
            writer.close()

    async def _exchange(self, path, body):
        reader, writer = self.streams.pop(0) if self.streams[1:] else await asyncio.open_connection(HOST, self.port)
        self.streams.append((reader, writer))
        data = json.dumps(body).encode() if body else b""
        head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: {HOST}:{self.port}\r\nAccept-Encoding: gzip\r\n"
        writer.write(f"{head}Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n".encode() + data)
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().lower().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        reply = await reader.readexactly(int(headers["content-length"]))
        reply = gzip.decompress(reply) if headers.get("content-encoding") == "gzip" else reply
        if status.split()[1] != "200":
            raise OSError(status, reply.decode()[:300])
        return reply


async def player(number, open_browser, cards):
    chance = random.Random(number)
    language, question, *_ = chance.choice(PHRASINGS)
    browser, page = open_browser(language), f"/c/{chance.choice(cards)}" if number % 4 == 0 else ""
    async for changed in browser.refreshes(chance, page):
        if changed and number % 5 == 0:
            await browser.ask("answer", f"{page}/ask", q=question)


async def till(number, browser, link, written):
    clerk, basket, turns = f"till {number}", {}, count(number)
    async for _ in browser.refreshes(random.Random(clerk), link, "outbox.js", "till.js"):
        selling = next(turns) % SALE_EVERY == 0
        await browser.ask("post's look", f"{link}wares", q="bread" if selling else "")
        edit = {"typed": "bread cato"} if selling else {}
        bill = await browser.ask("post's look", f"{link}basket", {"basket": basket, "clerk": clerk, **edit})
        if selling:
            sale = {"basket": bill["basket"], "clerk": clerk, "quoted": bill["total"], "accepted": []}
            bill = await browser.ask("post's entry", f"{link}sell", sale)
            written.append(bill["entry"])
        basket = bill["basket"]


async def referee(field, browser, link, written):
    look, turns = partial(browser.ask, "post's look", f"{link}battle", clerk=field), count()
    async for _ in browser.refreshes(random.Random(field), link, "outbox.js", "referee.js", "referee.css"):
        listed, turn = re.search(rf'data-battle="([^"]*~{field}~\d+)"', (await look())["parts"]["card"]), next(turns)
        if listed and turn % CALL_EVERY == 0:
            draft = {"winner": "defender", "attacker_left": 0, "defender_left": 1}
            view = await look(battle=listed[1], draft=json.dumps(draft))
            call = {"battle": listed[1], "as_of": view["as_of"], "step": f"{field}{turn}", "clerk": field}
            written += (await browser.ask("post's entry", f"{link}call", call | next_call(view)))["entries"]


def next_call(view):
    """As the page offers it. Every unit survives its lot, so that the same ones can fight again."""

    def offered(name):
        return [html.unescape(value) for value in re.findall(f'data-{name}="([^"]*)"', view["parts"]["card"])]

    if view["stage"] == "board":
        return {"act": "result", "result": view["result"]}
    if offered("call"):
        return json.loads(offered("call")[view["stage"] == "lots"])
    quiet = (way for way in offered("to") if way not in FIELDS)
    return {"act": "retreat", "units": offered("going"), "to": next(quiet)}


def hall(port, cards, links):
    times, written = defaultdict(list), []
    browser = partial(Browser, port, times)

    async def everyone():
        return await asyncio.gather(
            *(player(number, browser, cards) for number in range(PHONES)),
            *(till(number, browser("ru"), links["till"], written) for number in range(TILLS)),
            *(referee(field, browser("ru"), links["battles"], written) for field in FIELDS),
            return_exceptions=True,
        )

    errors = [repr(error) for error in asyncio.run(everyone()) if error]
    return dict(times), written, errors


def new_battles(game):
    """The orders that start a battle in each field that has none: the winner stays, and the loser comes back."""
    for number, field in enumerate(FIELDS):
        away = [
            unit for unit in (("I", "III", "IV", "V")[number], HORDES[number]) if game.units[unit].province != field
        ]
        if field not in game.battles:
            yield from (f"set_unit unit={unit} province={field}" for unit in away)


def play_until(window, finished):
    """How late a timer fires, and how long an order takes to be saved and shown."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    from tests.support.desktop import settle

    console, loop = window.table.console, QEventLoop()
    lateness, orders, last = [], [], time.perf_counter()

    def order():
        number = len(orders)
        lines = (
            f"price item=road amount={9 + number}",
            f"set_unit unit=II province={('umbria', 'roma')[number // 2 % 2]}",
        )
        assert console.run(console.session.parse(next(new_battles(console.state), lines[number % 2])))
        settle()

    def tick():
        nonlocal last
        lateness.append(max((time.perf_counter() - last) * 1000 - TICK_MS, 0))
        last = time.perf_counter()
        if finished():
            loop.quit()

    ticker, player = QTimer(interval=TICK_MS, timerType=Qt.TimerType.PreciseTimer), QTimer(interval=1000)
    ticker.timeout.connect(tick)
    player.timeout.connect(lambda: orders.append(milliseconds(order)))
    ticker.start()
    player.start()
    loop.exec()
    ticker.stop()
    player.stop()
    return lateness, orders


def summary(values):
    median = statistics.median(values)
    return f"median {median:.1f} ms, 99th percentile {percentile_99(values):.1f}, worst {max(values):.1f}"


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from senate.printing.tokens import card_token
    from senate.web.server import PhoneServer
    from senate.web.staff_link import POST_PATHS, link_path
    from tests.benchmarks.open_window import opened
    from tests.support.desk_game import desk_session

    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        os.environ["SENATE_HOME"] = folder
        paid = "supply units=III,IV,V by=cato override=benchmark"
        desk_session(Path(folder, "game.senate"), paid, "ware id=bread amount=1").close()
        window = opened(Path(folder, "game.senate"))
        session, quiet_until = window.table.console.session, time.perf_counter() + 10
        alone = play_until(window, lambda: time.perf_counter() > quiet_until)
        with PhoneServer(session, "ru", HOST, 0) as server:
            cards = [card_token(session, key) for key in session.state.legions]
            crowd = pool.submit(hall, server.port, cards, {post: link_path(session, post) for post in POST_PATHS})
            began = time.process_time()
            loaded = play_until(window, crowd.done)
            effort = time.process_time() - began
        logged = {entry.number: entry.post for entry in session.history.entries if entry.post}
        window.close()
    times, written, errors = crowd.result()
    if sorted(written) != list(logged):
        errors.append(f"the posts were told of {len(written)} entries, and the log has {len(logged)}")
    every = [one for each in times.values() for one in each]
    print(
        f"{PHONES} phones and {TILLS + len(FIELDS)} posts for {SECONDS} s: {len(every)} requests, {len(errors)} errors"
    )
    print(f"  entries written: {dict(Counter(logged.values()))}")
    print(f"  the console's processor time: {effort:.1f} s, or {effort / SECONDS:.0%} of a core")
    print(f"  all: {summary(every)} (target: {TARGET_MS} ms at the 99th)")
    for kind, each in times.items():
        print(f"  {kind} ({len(each)}): {summary(each)}")
    for name, (lateness, orders) in (("with no phones", alone), ("with the phones", loaded)):
        print(
            f"The window {name}\n  a {TICK_MS} ms timer is late by: {summary(lateness)}\n  an order: {summary(orders)}"
        )
    if errors:
        sys.exit("\n".join(errors[:5]))


if __name__ == "__main__":
    main()
