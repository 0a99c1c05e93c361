"""200 phones on loopback refresh every 2 seconds while the window plays: python -m tests.benchmarks.phones

The phones are one other process, all at one address, each with its own connection. A quarter are on a legion's
page, and a fifth have an answer open, which they ask for again after each change. The window commits one order a
second, each of which changes what the phones show.
"""

import asyncio
import gzip
import json
import multiprocessing
import os
import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from urllib.parse import urlencode

from tests.benchmarks.gauges import milliseconds, percentile_99
from tests.support.phrasings import PHRASINGS

HOST = "127.0.0.1"
PHONES, EVERY_SECONDS, SECONDS, JOINING_SECONDS = 200, 2, 40, 10
TARGET_MS = 100
TICK_MS = 10


async def get(streams, port, path):
    reader, writer = streams
    writer.write(f"GET {path} HTTP/1.1\r\nHost: {HOST}:{port}\r\nAccept-Encoding: gzip\r\n\r\n".encode())
    status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().lower().strip().split("\r\n")
    headers = dict(line.split(": ", 1) for line in lines)
    body = await reader.readexactly(int(headers["content-length"]))
    if status.split()[1] != "200":
        raise OSError(status)
    return gzip.decompress(body) if headers.get("content-encoding") == "gzip" else body


async def phone(number, port, cards, times):
    chance = random.Random(number)
    language, question, *_ = chance.choice(PHRASINGS)
    page = f"/c/{chance.choice(cards)}" if number % 4 == 0 else ""
    due = time.perf_counter() + chance.uniform(0, JOINING_SECONDS)
    end, parts, version = time.perf_counter() + SECONDS, {}, None
    await asyncio.sleep(due - time.perf_counter())
    streams = await asyncio.open_connection(HOST, port)

    async def timed(kind, path, since=None, **query):
        start = since or time.perf_counter()
        body = await asyncio.wait_for(get(streams, port, f"{path}?{urlencode({**query, 'lang': language})}"), 5)
        times[kind].append((time.perf_counter() - start) * 1000)
        return body

    for path in (page or "/", "/static/phone.css", "/static/phone.js"):
        await timed("page", path)
    while (due := due + EVERY_SECONDS) < end:
        await asyncio.sleep(due - time.perf_counter())
        # Timed from when it was due, so that a slow server can't hide behind a phone that waits for it.
        news = json.loads(await timed("refresh", f"{page}/live", due, have=".".join(parts.values())))
        parts |= {name: part["digest"] for name, part in news["parts"].items()}
        if news["version"] != version and number % 5 == 0:
            await timed("answer", f"{page}/ask", q=question)
        version = news["version"]
    streams[1].close()


def hall(port, cards):
    times = {"refresh": [], "answer": [], "page": []}

    async def everyone():
        return await asyncio.gather(*(phone(n, port, cards, times) for n in range(PHONES)), return_exceptions=True)

    return times, [repr(error) for error in asyncio.run(everyone()) if error]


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
        assert console.run(console.session.parse(lines[number % 2]))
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
    from tests.benchmarks.open_window import opened
    from tests.support.desk_game import desk_session

    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        os.environ["SENATE_HOME"] = folder
        desk_session(Path(folder, "game.senate")).close()
        window = opened(Path(folder, "game.senate"))
        session, quiet_until = window.table.console.session, time.perf_counter() + 10
        alone = play_until(window, lambda: time.perf_counter() > quiet_until)
        with PhoneServer(session, "ru", HOST, 0) as server:
            crowd = pool.submit(hall, server.port, [card_token(session, key) for key in session.state.legions])
            loaded = play_until(window, crowd.done)
        window.close()
    times, errors = crowd.result()
    every = [one for each in times.values() for one in each]
    print(f"{PHONES} phones, every {EVERY_SECONDS} s for {SECONDS} s: {len(every)} requests, {len(errors)} errors")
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
