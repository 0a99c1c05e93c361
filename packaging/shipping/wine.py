"""A Wine prefix on a screen of its own, with a Russian locale."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from shipping.debian import LOCALE, private_wine
from shipping.steps import Failed

# No Mono or Gecko, no entries in the Linux menu, no debugger. Wine's C runtime lacks `crealf`, which NumPy calls, so
# Microsoft's is preferred where there is one.
OVERRIDES = "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b"


@dataclass(frozen=True)
class Wine:
    prefix: Path
    variables: dict[str, str]

    @property
    def program(self) -> Path:
        return private_wine() / "usr/lib/wine/wine"

    def path(self, path: Path) -> str:
        """How a Windows program names it."""
        drive_c = self.prefix / "drive_c"
        name = f"C:/{path.relative_to(drive_c)}" if path.is_relative_to(drive_c) else f"Z:{path}"
        return name.replace("/", "\\")


@contextmanager
def started(folder: Path, user: str) -> Iterator[Wine]:
    """Makes the prefix if need be. Afterwards ends every program that runs in it."""
    programs = private_wine() / "usr/lib/wine"
    for part in ("prefix", "home"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    with _screen() as display, (folder / "wine.log").open("w") as log:
        # Nothing else is inherited, so that neither this machine's Python nor its home folder shows through.
        variables = {
            "PATH": os.environ["PATH"],
            "DISPLAY": display,
            "HOME": str(folder / "home"),
            "USER": user,
            "LOCPATH": str(private_wine() / "locales"),
            "LC_ALL": LOCALE,
            "WINEPREFIX": str(folder / "prefix"),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": OVERRIDES,
        }

        def stop() -> None:
            for order in ("--kill", "--wait"):
                subprocess.call([programs / "wineserver", order], env=variables)

        # A build that was killed leaves this prefix's server running.
        stop()
        try:
            for name, *options in (("wineserver", "--persistent"), ("wine", "wineboot", "--init")):
                words = [str(programs / name), *options]
                # Never into a pipe: Wine's services would hold it open.
                if subprocess.call(words, env=variables, stdin=subprocess.DEVNULL, stdout=log, stderr=log):
                    raise Failed(f"Wine didn't start; the reason is in {log.name}.")
            yield Wine(folder / "prefix", variables)
        finally:
            stop()


@contextmanager
def _screen() -> Iterator[str]:
    words = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
