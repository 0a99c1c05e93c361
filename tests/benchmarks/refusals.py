"""What it costs the command line to refuse input past the limits: python -m tests.benchmarks.refusals"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.forum_threads import new_game
from tests.support.oversized import SCENARIOS, SHEETS, THREADS

INPUTS = SHEETS | SCENARIOS | THREADS


def write(title, path):
    path.write_bytes(INPUTS[title][1]())


def refuse(title, arguments, source):
    """Processor time includes the workbook reader's; memory is the larger of the two peaks. Not on Windows."""
    with source.open("rb") as given, tempfile.TemporaryFile() as said:
        command = [sys.executable, "-m", "senate", *map(str, arguments), "--lang", "en"]
        process = subprocess.Popen(command, stdin=given, stdout=said, stderr=said)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        said.seek(0)
        message = " ".join(said.read().decode().split())
    assert process.returncode and INPUTS[title][2] in message, f"{title}: {message[:300]}"
    way = " (standard input)" if "-" in arguments else ""
    print(f"{title + way:<46}{usage.ru_utime + usage.ru_stime:6.2f} s{usage.ru_maxrss / 1000:6.0f} MB")


def main():
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "game.senate")
        new_game(game, "gdp").close()
        for title, (ending, _, _) in INPUTS.items():
            path = Path(folder, f"input.{ending}")
            # A child starts with its parent's peak, so this process must never hold the input.
            writer = multiprocessing.get_context("fork").Process(target=write, args=(title, path))
            writer.start()
            writer.join()
            if title in THREADS:
                refuse(title, ["turn", "import", game, path], path)
                refuse(title, ["turn", "import", game, "-"], path)
            else:
                refuse(title, ["import", path, "--dry-run"] if title in SHEETS else ["check", path], path)


if __name__ == "__main__":
    main()
