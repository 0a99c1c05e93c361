"""An organiser's account in a Wine prefix: its folders, registry, programs and windows."""

import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from shipping.steps import Failed, Word
from shipping.wine import Wine

PATIENCE = 600
"""In seconds."""

T = TypeVar("T")


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise Failed(f"Expected that {claim}.")


def wait_for(look: Callable[[], T], claim: str, seconds: float = 120) -> T:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        expect(time.monotonic() < deadline, claim)
        time.sleep(0.3)
    return found


class Account:
    def __init__(self, wine: Wine) -> None:
        self.wine = wine
        self.home = wine.prefix / "drive_c" / "users" / wine.variables["USER"]
        self.settings = self.home / "AppData/Local/senate-console"
        self.start_menu = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"

    @contextmanager
    def running(self, *words: Word) -> Iterator[tuple["subprocess.Popen[bytes]", Path]]:
        """The program, and the file that gets its output. Paths are given to it as Windows spells them."""
        spelled = [self.wine.path(word) if isinstance(word, Path) else word for word in words]
        output = self.wine.prefix.parent / "output" / f"{time.monotonic_ns()}.txt"
        output.parent.mkdir(exist_ok=True)
        with output.open("wb") as file:
            program = subprocess.Popen(
                [self.wine.program, *spelled],
                cwd=self.home,
                env=self.wine.variables,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
            )
        try:
            yield program, output
        finally:
            program.kill()
            program.wait()

    def attempt(self, *words: Word) -> tuple[int, str]:
        with self.running(*words) as (program, output):
            wait_for(lambda: program.poll() is not None, f"{words[0]} would end", PATIENCE)
            return program.returncode, output.read_text("utf-8", "replace")

    def run(self, *words: Word) -> str:
        status, said = self.attempt(*words)
        if status:
            raise Failed(f"{' '.join(map(str, words))} ended with status {status}.\n{said}{self.errors()}")
        return said

    def errors(self) -> str:
        log = self.settings / "errors.log"
        return log.read_text("utf-8") if log.exists() else ""

    def registry(self, key: str) -> str:
        """All that lies under a key, as a .reg file has it but with no escapes. Empty if there is no such key."""
        export = self.wine.prefix / "drive_c" / "export.reg"
        missing, _ = self.attempt("reg", "export", key, export, "/y")
        return "" if missing else export.read_text("utf-16").replace("\\\\", "\\").replace('\\"', '"')

    def copies_of(self, program: Path) -> int:
        return self.run("tasklist", "/fo", "csv").count(f'"{program.name}"')

    def window_titles(self) -> list[str]:
        words = ["xdotool", "search", "--onlyvisible", "--name", ".", "getwindowname", "%@"]
        return subprocess.run(words, env=self.wine.variables, capture_output=True).stdout.decode().splitlines()

    def close(self, program: Path) -> None:
        """Asks its windows to close, as the cross in the corner does."""
        self.run("taskkill", "/im", program.name)
        wait_for(lambda: not self.copies_of(program), f"{program.name} would close")
