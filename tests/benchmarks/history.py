"""The History and Debrief pages over a log of 20,000 entries on the tenfold map, and `senate log` over 100,000."""

import os
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path
from statistics import median

from tests.benchmarks.gauges import in_a_new_process, megabytes, milliseconds

SELL_EVERY_SECONDS = 3


def printed_log(path, *flags):
    """Seconds and peak megabytes."""
    from senate.cli.app import main as senate

    with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        took = milliseconds(senate, ["log", str(path), "--lang", "ru", *flags])
    return took / 1000, megabytes("VmHWM")


def write_longest(path):
    from senate.kernel.amendment import as_act
    from senate.kernel.log import Entry, EntryKind
    from senate.scenario.files import load_scenario
    from senate.storage.codec import encode
    from senate.storage.game_file import Founding, write_game
    from senate.storage.stored_game import columns_of
    from tests.benchmarks import long_game

    opening = long_game.with_units(load_scenario().state, long_game.UNITS)
    acts = enumerate(long_game.played(opening, 100_000), 1)
    rows = (columns_of(Entry(n, 1.8e9 + n, "Аня", EntryKind.ORDER, None, (as_act(n, act),)), None) for n, act in acts)
    write_game(path, Founding("benchmark", "rome", "1", 1.8e9, encode(opening)), rows, {})
    return path


def print_log():
    with tempfile.TemporaryDirectory() as scratch:
        path = write_longest(Path(scratch, "longest.senate"))
        for flags in ((), ("--json",)):
            seconds, peak = in_a_new_process(printed_log, path, *flags)
            print(f"{' '.join(('senate log', *flags))}, 100,000 entries: {seconds:.1f} s, {peak:.0f} MB")


def browse():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from tests.benchmarks import long_game
    from tests.support.desktop import open_window

    def timed(action):
        start = time.perf_counter()
        action()
        application.processEvents()
        return 1000 * (time.perf_counter() - start)

    def waited(title, action, busy):
        start, frames = time.perf_counter(), [timed(action)]
        while busy():
            frames.append(timed(lambda: time.sleep(0.001)))
        print(f"{title}: {time.perf_counter() - start:.1f} s; the longest frame meanwhile {max(frames):.0f} ms")

    application = QApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SENATE_HOME"] = scratch
        window = open_window(long_game.write(Path(scratch, "long.senate"), 10), "ru")
        table, console = window.table, window.table.console
        print(f"opening History: {timed(lambda: table.show_page('history')):.0f} ms")
        page = table.show_page("history")
        bar = page.table.verticalScrollBar()
        jumps = [timed(lambda row=row: bar.setValue(row)) for row in range(0, 20_000, 200)]
        print(f"scrolling to a fresh screenful: {median(jumps):.0f} ms")
        notes = [timed(lambda: console.run(console.session.parse("note text=more"))) for _ in range(20)]
        print(f"a new entry, saved and listed: {median(notes):.0f} ms")
        waited("the first search", lambda: page.search.setText("снабжение VI"), lambda: page.table.searching)
        waited("a later search", lambda: page.search.setText("дорога"), lambda: page.table.searching)
        page.search.clear()
        for back in (20, 2_000):
            entry = 20_000 - back
            waited(
                f"previewing a strike {back} entries back",
                lambda entry=entry: page.amend(entry, strike=True),
                lambda entry=entry: page.amendments[entry].amendment is None,
            )
        sold = time.perf_counter()

        def selling_until_previewed():
            nonlocal sold
            if time.perf_counter() - sold > SELL_EVERY_SECONDS:
                console.run(console.session.parse("transfer from=state to=cato amount=1"))
                sold = time.perf_counter()
            return page.amendments[2].amendment is None

        waited("previewing a strike of entry 2 amid sales", lambda: page.amend(2, strike=True), selling_until_previewed)
        sales = [
            timed(lambda: console.run(console.session.parse("transfer from=state to=cato amount=1"))) for _ in range(9)
        ]
        print(f"a new entry, saved and taken into that preview: {median(sales):.0f} ms")
        print(f"confirming it: {timed(page.amendments[2].confirm.click):.0f} ms")
        assert console.session.history.entries[-1].target == 2
        print(f"opening Debrief: {timed(lambda: table.show_page('debrief')):.0f} ms")
        window.close()
    application.quit()


def main():
    browse()
    print_log()


if __name__ == "__main__":
    main()
