"""Makes the Windows bundle, from a Python of its own with the console and its libraries installed in it."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from shipping import wine
from shipping.steps import BUILD, ON_WINDOWS, PROJECT, ROOT, announce, emptied, made_once, run, tools

PYTHON = "3.11"
# From 6.10 Qt imports Windows' own icuuc.dll, which Wine lacks. Builds on Windows keep to the Qt that is tried.
CEILINGS = ("PySide6-Essentials<6.10",)
CONDA_CACHE = BUILD / "cache"
ARTWORK = BUILD / "work" / "senate"
"""Where the recipe leaves the icon and the installer's picture."""


def from_conda(name: str, *specs: str) -> Path:
    def unpack(folder: Path) -> None:
        announce(f"{', '.join(specs)} for Windows")
        run(tools() / "python", "-P", Path(__file__).with_name("conda.py"), folder, CONDA_CACHE, *specs)

    return made_once(BUILD / name, specs, unpack)


def python_home() -> Path:
    return from_conda("python", f"python={PYTHON}")


def windows_python() -> Path:
    """Brings the libraries into line with pyproject.toml, and installs the console from today's source."""
    home = python_home()
    announce("The console and its libraries for Windows")
    wanted, chosen = BUILD / "libraries.in", BUILD / "libraries.txt"
    wanted.write_text("\n".join([*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["bundle"], *CEILINGS]))
    uv = (tools() / "uv", "pip", "--quiet")
    platform = ("--python", sys.executable, "--python-version", PYTHON, "--python-platform", "x86_64-pc-windows-msvc")
    target = (*platform, "--target", home / "Lib/site-packages", "--link-mode", "copy")
    # The versions chosen last time are kept for as long as pyproject.toml admits them.
    run(*uv, "compile", *platform, "--only-binary", ":all:", wanted, "--output-file", chosen)
    run(*uv, "sync", *target, "--only-binary", ":all:", chosen)
    run(*uv, "install", *target, "--no-deps", "--reinstall", ROOT)
    return home


def bundle(home: Path) -> Path:
    """Runs PyInstaller, and returns the folder that it makes."""
    announce("The bundle")
    results, work = emptied(BUILD / "bundle"), emptied(ARTWORK.parent)
    recipe = ROOT / "packaging" / "senate.spec"

    def words(named: Callable[[Path], str]) -> list[str]:
        places = ["--distpath", named(results), "--workpath", named(work), named(recipe)]
        return [named(home / "python.exe"), "-I", "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places]

    # PyInstaller takes DLLs from wherever the path leads, so it leads nowhere else.
    libraries = [home, home / "Library" / "bin"]
    if ON_WINDOWS:
        path = ";".join(map(str, [*libraries, Path(os.environ["SYSTEMROOT"], "System32")]))
        run(*words(str), env=os.environ | {"PATH": path})
    else:
        with wine.started(BUILD / "builder", "builder") as builder:
            path = ";".join(map(builder.path, libraries))
            run(builder.program, *words(builder.path), env=builder.variables | {"WINEPATH": path})
    return results / "Senate"
