"""Runs every benchmark, or those named, each in a process of its own: python -m tests.benchmarks [NAME…]"""

import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

FOLDER = Path(__file__).parent
FIRST = ("table", "memory")


def run(names):
    known = [path.stem for path in sorted(FOLDER.glob("[a-z]*.py")) if "\ndef main(" in path.read_text("utf-8")]
    if set(names) - set(known):
        sys.exit(f"The benchmarks are: {', '.join(known)}")
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    failed = []
    for name in names or dict.fromkeys((*FIRST, *known)):
        print(f"\n## {name}\n", flush=True)
        with tempfile.TemporaryDirectory() as home:
            variables = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "SENATE_HOME": home}
            if subprocess.call([sys.executable, "-m", f"{__package__}.{name}"], env=variables):
                failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


run(sys.argv[1:])
