"""Times reading, importing and exporting, at an evening's size and at the limits."""

import tempfile
import time
from pathlib import Path

from senate.exports.files import Form, export_game
from senate.kernel.phrases import BadInput
from senate.language import words_for
from senate.scenario import limits
from senate.scenario.files import load_scenario, save_scenario
from senate.scenario.sheets.plan import plan_import
from senate.scenario.sheets.sources import read_file
from senate.session import Session
from tests.support.spreadsheets import PROVINCES, delimited, xlsx, zipped


def lattice(count):
    side = round(count**0.5)

    def row(n):
        neighbours = ", ".join(f"Земля {other}" for other in (n + 1, n + side) if other < count)
        return [f"Земля {n}", "Рим" if n < 9 else f"Племя {n % 12}", n % 3, "да", "нет", neighbours, "", ""]

    return [PROVINCES[0], *map(row, range(count))]


def timed(title, work, *arguments):
    start = time.perf_counter()
    result = work(*arguments)
    print(f"{title:<46}{time.perf_counter() - start:7.2f} s")
    return result


def imported(path):
    return plan_import(read_file(path)).accepted()


def refused(path):
    try:
        read_file(path)
    except BadInput:
        return
    raise AssertionError(f"{path} was read")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        bundled = timed("read the bundled scenario", load_scenario).state
        for count in (30, limits.THINGS):
            (folder / "a.csv").write_bytes(delimited(lattice(count)).encode("cp1251"))
            (folder / "a.xlsx").write_bytes(xlsx({"a": lattice(count)}))
            timed(f"import {count} provinces from CSV", imported, folder / "a.csv")
            game = timed(f"import {count} provinces from .xlsx", imported, folder / "a.xlsx")
            timed("  save as a scenario", save_scenario, folder / "a.toml", "rome", game)
            timed("  read it back", load_scenario, folder / "a.toml")
        (folder / "bomb.xlsx").write_bytes(zipped({"xl/workbook.xml": bytes(limits.UNPACKED_BYTES + 1)}))
        timed("refuse a compressed bomb", refused, folder / "bomb.xlsx")
        with Session.create(folder / "game.senate", "rome", bundled) as session:
            for _ in range(3000):
                session.commit(session.parse("transfer from=state to=cato amount=1"))
            for form in Form:
                timed(f"export 3,000 entries as {form}", export_game, session, folder / f"out{form}", words_for("ru"))


if __name__ == "__main__":
    main()
