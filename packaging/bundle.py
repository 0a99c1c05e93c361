"""Builds dist/Senate, a folder that runs on this kind of system with no Python installed.

python packaging/bundle.py
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"


def main() -> None:
    # An environment of its own, so that nothing that only tests or linters need gets bundled.
    python = str(BUILD / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python")
    for step in (
        [sys.executable, "-m", "venv", str(BUILD / "venv")],
        [python, "-m", "pip", "install", "--disable-pip-version-check", "--editable", ".[bundle]"],
        [python, "-P", "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", "packaging/senate.spec"],
    ):
        if subprocess.call(step, cwd=ROOT):
            sys.exit("The build failed; the reason is above.")
    print(f"Built {ROOT / 'dist' / 'Senate'}. Copy the whole folder.")


if __name__ == "__main__":
    main()
