"""How long the cycle pack takes, from the game to a file, once the program is running."""

import statistics
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace

from senate.language import words_for
from senate.outside_undo.print_settings import Kind, set_base_address
from senate.printing.edition import Edition
from senate.printing.output import save_pdf
from senate.printing.pack import cycle_pack
from senate.session import Session
from tests.support.printed_games import A_CYCLE, play, sample, set_up, with_legions

RUNS = 7


def measure(label, legions, pack=None):
    game = replace(sample(), units=sample().units | with_legions(legions - 7).units)
    with tempfile.TemporaryDirectory() as folder, Session.create(Path(folder, "g.senate"), "rome", game) as session:
        play(session, A_CYCLE)
        set_base_address(session, "http://192.168.1.5:8000")
        if pack:
            set_up(session, pack=pack)
        seconds = []
        for _ in range(RUNS):
            start = time.perf_counter()
            pdf = save_pdf(cycle_pack(Edition.of(session, words_for("ru"))), Path(folder, "pack.pdf"))
            seconds.append(time.perf_counter() - start)
        print(
            f"{label}: {len(session.state.legions)} cards, {pdf.pages} pages, "
            f"first {seconds[0]:.2f} s, median of the rest {statistics.median(seconds[1:]):.2f} s"
        )


def main():
    measure("usual pack (the first run loads the libraries and fonts)", 30)
    measure(
        "with the map, the rules and 60 price sheets", 30, {Kind.PRICES: 60, Kind.CARDS: 1, Kind.MAP: 1, Kind.RULES: 1}
    )
    measure("usual pack", 300)


if __name__ == "__main__":
    main()
