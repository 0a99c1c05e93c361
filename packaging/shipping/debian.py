"""What the build needs from Debian, Wine 10 above all. Debian 12's own Wine can't load pydantic or calamine."""

import importlib.util
import os
import platform
import shutil
import subprocess
from pathlib import Path

from shipping.steps import BUILD, Failed, announce, made_once, run, tools

# Of the system's Wine only the libraries that it pulls in are used.
SYSTEM_PACKAGES = ("wine64", "fonts-wine", "nsis", "xvfb", "xdotool", "locales", "debian-archive-keyring")
WINE_SUITE = "trixie"
WINE_PACKAGES = ("libwine", "wine64", "libc6", "libz-mingw-w64")
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
LOCALE = "ru_RU.UTF-8"


def install_system_packages() -> None:
    if not shutil.which("apt-get") or platform.machine() != "x86_64":
        raise Failed("The installer is built on Windows, or on Debian 12 or newer for x86-64.")
    wanted = [*SYSTEM_PACKAGES, *([] if importlib.util.find_spec("ensurepip") else ["python3-venv"])]
    if missing := [name for name in wanted if "ok installed" not in _answer("dpkg-query", "-Wf", "${Status}", name)]:
        announce(f"Debian's {', '.join(missing)}")
        _apt_as_root("update")
        _apt_as_root("install", "--yes", "--no-install-recommends", *missing)


def private_wine() -> Path:
    """Unpacks Wine under build/, with the C library that it was built for. The system is left as it was."""
    return made_once(BUILD / "wine", (WINE_SUITE, WINE_PACKAGES, LOCALE), _unpack_wine)


def _unpack_wine(root: Path) -> None:
    announce("Wine 10")
    downloads = root / "apt"
    _download(downloads)
    for package in downloads.glob("*.deb"):
        run("dpkg-deb", "--extract", package, root)
    shutil.rmtree(downloads)
    libraries, programs = root / "usr/lib/x86_64-linux-gnu", root / "usr/lib/wine"
    for name in ("wine", "wineserver"):
        loader = ("--set-interpreter", libraries / "ld-linux-x86-64.so.2", "--force-rpath", "--set-rpath", libraries)
        run(tools() / "patchelf", *loader, programs / f"{name}64")
        (programs / name).unlink(missing_ok=True)
        (programs / name).symlink_to(f"{name}64")
    (root / "usr/share/wine/wine").symlink_to(".")
    # libwine's own installation script marks zlib as one of Wine's libraries in this way.
    zlib = bytearray((root / "usr/x86_64-w64-mingw32/lib/zlib1.dll").read_bytes())
    zlib[64:96] = b"Wine builtin DLL".ljust(32, b"\0")
    (libraries / "wine/x86_64-windows/zlib1.dll").write_bytes(zlib)
    (root / "locales").mkdir()
    for locale in (LOCALE, "en_US.UTF-8"):
        run("localedef", "--inputfile", locale.split(".")[0], "--charmap", "UTF-8", root / "locales" / locale)


def _download(folder: Path) -> None:
    for part in ("lists/partial", "cache", "none"):
        (folder / part).mkdir(parents=True)
    (folder / "status").touch()
    (folder / "sources.list").write_text(f"deb [arch=amd64 signed-by={KEYRING}] {_archive()} {WINE_SUITE} main\n")
    places = {
        "Etc::sourcelist": "sources.list",
        "Etc::sourceparts": "none",
        "State::lists": "lists",
        "State::status": "status",
        "Cache": "cache",
    }
    apt = ["apt-get", "-qq", *(f"-oDir::{name}={folder / place}" for name, place in places.items())]
    run(*apt, "update", "--error-on=any")
    run(*apt, "download", *WINE_PACKAGES, cwd=folder)


def _archive() -> str:
    """The address of the Debian archive that this machine uses."""
    question = ("apt-get", "indextargets", "--format", "$(REPO_URI)", "Origin: Debian", "Label: Debian")
    if not _answer(*question):
        _apt_as_root("update")
    if addresses := _answer(*question).split():
        return addresses[0]
    raise Failed("apt's sources name no Debian archive, and Wine 10 is taken from there.")


def _apt_as_root(*words: str) -> None:
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo and not shutil.which("sudo"):
        raise Failed(f"As root, run `apt-get update; apt-get install {' '.join(SYSTEM_PACKAGES)} python3-venv` first.")
    run(*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", *words)


def _answer(*words: str) -> str:
    return subprocess.run(words, capture_output=True, text=True).stdout
