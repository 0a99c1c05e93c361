"""The History and Debrief pages over a log of 20,000 entries on the tenfold map."""

import os
import tempfile
import time
from pathlib import Path
from statistics import median


def main():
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
        print(f"opening Debrief: {timed(lambda: table.show_page('debrief')):.0f} ms")
        window.close()
    application.quit()


if __name__ == "__main__":
    main()
