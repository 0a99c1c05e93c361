"""What every step of the build needs: its folders, the project's settings, and a way to run a program."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build" / "windows"
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PROJECT = SETTINGS["project"]
ON_WINDOWS = os.name == "nt"

Word = str | Path


class Failed(Exception):
    """Its text is ready to show."""


def announce(step: str) -> None:
    print(f"== {step}", flush=True)


def run(*words: Word, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> None:
    if subprocess.call(words, cwd=cwd, env=env):
        raise Failed(f"{Path(words[0]).name} failed; the reason is above.")


def made_once(folder: Path, recipe: object, make: Callable[[Path], None]) -> Path:
    """Makes the folder anew unless the same recipe was followed to its end in the same place."""
    stamp, wanted = folder.with_suffix(".made"), ascii((str(folder), recipe))
    if not (folder.is_dir() and stamp.is_file() and stamp.read_text() == wanted):
        stamp.unlink(missing_ok=True)
        make(emptied(folder))
        stamp.write_text(wanted)
    return folder


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


@cache
def tools() -> Path:
    """The folder of programs of a private environment that holds the `windows` extra."""
    wanted = PROJECT["optional-dependencies"]["windows"]
    programs = BUILD / "tools" / ("Scripts" if ON_WINDOWS else "bin")

    def install(folder: Path) -> None:
        announce("The build's own tools")
        run(sys.executable, "-m", "venv", folder)
        run(programs / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted)

    made_once(programs.parent, (wanted, sys.version), install)
    return programs
