"""200 games of 10 cycles on the bundled map: python -m tests.benchmarks.rehearsal [A BUNDLED senate PROGRAM]"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path


def megabytes_of_tree(pid):
    """Resident, with shared libraries counted in every process. Only Linux tells."""
    with suppress(OSError, TypeError):
        own = int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024 / 1e6
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        return own + sum(megabytes_of_tree(child) for path in lists for child in path.read_text().split())
    return 0


def main():
    program = sys.argv[1:] or [sys.executable, "-m", "senate"]
    with tempfile.TemporaryDirectory() as folder:
        command = [*program, "rehearse", "mediterranean", "--json", "-o", f"{folder}/report.pdf"]
        start, peak = time.perf_counter(), 0
        with Path(folder, "answer").open("w+") as answer, subprocess.Popen(command, stdout=answer) as process:
            while process.poll() is None:
                peak = max(peak, megabytes_of_tree(process.pid))
                time.sleep(0.05)
            answer.seek(0)
            report = json.load(answer)
    seconds, used = time.perf_counter() - start, os.times()
    print(f"{report['games']} games of {report['cycles']} cycles, with the PDF (target: 60 s and 400 MB)")
    print(f"  {seconds:.1f} s, {used.children_user + used.children_system:.1f} s of processor time")
    print(f"  {peak:.0f} MB in all processes")


if __name__ == "__main__":
    main()
