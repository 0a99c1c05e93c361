"""Puts the installer through an organiser's life with it, in a fresh Wine prefix."""

import json
import re
import shutil
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from shipping import wine
from shipping.account import PATIENCE, Account, expect, wait_for
from shipping.nsis import FILE_LIST, FILE_LIST_ENCODING
from shipping.runtime import python_home
from shipping.steps import BUILD, PROJECT, announce, emptied

USER = "Марк Туллий"
NAME = "Пульт Сената"
APP_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\senate-console"
FILE_TYPE_KEYS = (r"Software\Classes\.senate", r"Software\Classes\SenateConsole.Game")
REFUSED = 2


def check(installer: Path) -> None:
    expect(installer.is_file(), f"{installer} has been built")
    with wine.started(emptied(BUILD / "trial"), USER) as prefix:
        # Windows 10 has Microsoft's C runtime in this very place.
        runtime = prefix.prefix / "drive_c/windows/system32/ucrtbase.dll"
        runtime.unlink()
        shutil.copyfile(python_home() / runtime.name, runtime)
        trial = Trial(Account(prefix), installer)
        for step in (
            trial.install,
            trial.play_the_demo,
            trial.run_the_selftest,
            trial.import_a_workbook,
            trial.rehearse,
            trial.serve_the_phones,
            trial.open_from_the_start_menu,
            trial.open_by_double_click,
            trial.upgrade,
            trial.uninstall,
            trial.install_among_other_files,
        ):
            announce(f"Check: {step.__name__.replace('_', ' ')}")
            step()
            expect(not trial.user.errors(), f"nothing was logged, but there is:\n{trial.user.errors()}")


class Trial:
    def __init__(self, user: Account, installer: Path) -> None:
        self.user, self.installer = user, installer
        self.folder = user.home / "AppData/Local/Programs/Senate console"
        self.command, self.windowed = self.folder / "senate.exe", self.folder / "Senate console.exe"
        self.shortcut = user.start_menu / f"{NAME}.lnk"
        self.games = user.home / "Documents" / "Senate" / "Мартовские иды"
        self.game = self.games / "demo.senate"

    def install(self) -> None:
        self.user.run(self.installer, "/S")
        expect(_files(self.folder).keys() == _listed(self.folder), "the installed files are those of the list")
        self._expect_listed_in_apps()

    def play_the_demo(self) -> None:
        self.user.run(self.command, "demo", self.games)
        expect(self.game.is_file() and _is_pdf(self.games / "pack.pdf"), "the demo left a game and its handouts")

    def run_the_selftest(self) -> None:
        expect("программа работает" in self.user.run(self.command, "selftest"), "the selftest passes, in Russian")

    def import_a_workbook(self) -> None:
        """It is read by a second copy of the program, which must cope where the first has no streams."""
        workbook, scenario = self.games / "игра.xlsx", self.games / "игра.toml"
        self.user.run(self.command, "template", "-o", workbook)
        self.user.run("start", "/wait", self.windowed, "import", workbook, "-o", scenario)
        expect(json.loads(self.user.run(self.command, "check", scenario, "--json"))["ok"], "the import is sound")

    def rehearse(self) -> None:
        report = self.games / "репетиция.pdf"
        words = ("rehearse", self.game, "--games", "40", "--cycles", "4", "-o", report)
        with self.user.running("start", "/wait", self.windowed, *words) as (program, _):
            wait_for(lambda: self.user.copies_of(self.windowed) > 1, "the rehearsal starts workers")
            wait_for(lambda: program.poll() is not None, "the rehearsal ends", PATIENCE)
        expect(program.returncode == 0 and _is_pdf(report), f"the rehearsal wrote its report{self.user.errors()}")
        expect(not self.user.copies_of(self.windowed), "the workers have left")

    def serve_the_phones(self) -> None:
        # Many a Windows computer says this of scripts, and a phone would then refuse to run them.
        self.user.run("reg", "add", r"HKCR\.js", "/v", "Content Type", "/d", "text/plain", "/f")
        with self.user.running(self.command, "serve", self.game, "--host", "127.0.0.1", "--port", "0") as (_, output):
            links = wait_for(
                lambda: re.findall(r"(http://127\.0\.0\.1:\d+)(\S*)", output.read_text("utf-8")), "it serves"
            )
            expect(len(links) > 1, "there are pages for players and for staff")
            for address, path in links:
                page = _fetch(address + path, "text/html")
                expect('lang="ru"' in page and "/static/phone.js" in page, f"{path} is in Russian, and has its script")
                for file, ending in re.findall(r'"(/static/[^"]+\.(js|css))"', page):
                    _fetch(address + file, "text/javascript" if ending == "js" else "text/css")
        wait_for(lambda: not self.user.copies_of(self.command), "the server stops")

    def open_from_the_start_menu(self) -> None:
        self._open(self.shortcut, NAME)
        self.user.close(self.windowed)

    def open_by_double_click(self) -> None:
        # Windows merges the user's file types with the machine's. Wine reads only the machine's.
        for key in FILE_TYPE_KEYS:
            self.user.run("reg", "copy", rf"HKCU\{key}", rf"HKLM\{key}", "/s", "/f")
        self._open(self.game, f"{self.game.stem} — {NAME}")
        before = _files(self.folder)
        for words in ((self.installer, "/S"), _uninstalling(self.user, self.folder)):
            expect(self.user.attempt(*words)[0] == REFUSED, f"{words[0]} refuses while the console is open")
        expect(_files(self.folder) == before, "a refusal changes nothing")
        self.user.close(self.windowed)
        expect(self.game.name in (self.user.settings / "preferences.json").read_text("utf-8"), "the game is recent")

    def upgrade(self) -> None:
        program = _files(self.folder)
        # What an older version would have left: a library that is no more, a different file, and its number.
        (self.folder / "_internal/retired").mkdir()
        for name in ("retired/old.dll", "base_library.zip"):
            (self.folder / "_internal" / name).write_text("old")
        listed = "_internal\\retired\\old.dll\r\n_internal\\retired\\\r\n".encode(FILE_LIST_ENCODING)
        (self.folder / FILE_LIST).write_bytes(listed + program[FILE_LIST])
        self.user.run("reg", "add", APP_KEY, "/v", "DisplayVersion", "/d", "0.0.1", "/f")
        for name in self._misplaced:
            (self.folder / name).write_bytes(self.game.read_bytes())
        kept = self._belongings()
        self.user.run(self.installer, "/S")
        expect(_files(self.folder) == program | self._misplaced, "the folder holds the new version and the games only")
        expect(not (self.folder / "_internal/retired").exists(), "the old version's folder is gone")
        expect(self._belongings() == kept, "games and preferences are as they were")
        self._expect_listed_in_apps()
        expect(json.loads(self.user.run(self.command, "check", self.game, "--json"))["ok"], "the game still opens")

    def uninstall(self) -> None:
        kept = self._belongings()
        self._uninstall(self.folder)
        expect(_files(self.folder) == self._misplaced, "the games in the program's folder are all that is left of it")
        expect(self._belongings() == kept, "games and preferences are as they were")

    def install_among_other_files(self) -> None:
        chosen = self.user.wine.prefix / "drive_c" / "Игры"
        (chosen / "licences").mkdir(parents=True)
        (chosen / "licences" / "README.txt").write_text("Ours has the same name.")
        shutil.copy(self.game, chosen)
        before = _files(chosen)
        self.user.run(self.installer, "/S", f"/D={self.user.wine.path(chosen)}")
        expect((chosen / self.folder.name / self.command.name).is_file(), "the program got a folder to itself")
        self._uninstall(chosen / self.folder.name)
        expect(_files(chosen) == before and not (chosen / self.folder.name).exists(), "the folder is as it was")

    @property
    def _misplaced(self) -> dict[str, bytes]:
        return dict.fromkeys(("Рим.senate", "_internal/senate_data/Рим.senate"), self.game.read_bytes())

    def _belongings(self) -> list[dict[str, bytes]]:
        return [_files(self.games), _files(self.user.settings)]

    def _open(self, file: Path, title: str) -> None:
        self.user.run("start", file)
        wait_for(lambda: title in self.user.window_titles(), f"{file.name} opens a window named “{title}”")

    def _expect_listed_in_apps(self) -> None:
        entry = self.user.registry(APP_KEY)
        wanted = {"Name": NAME, "Version": PROJECT["version"], "Icon": self.user.wine.path(self.windowed)}
        for name, value in wanted.items():
            expect(f'"Display{name}"="{value}"' in entry, f"Apps gives {value}, but it has:\n{entry}")
        expect([*self.user.start_menu.glob("*.lnk")] == [self.shortcut], "the Start menu has one entry")

    def _uninstall(self, folder: Path) -> None:
        uninstaller = folder / "uninstall.exe"
        expect(f'"{self.user.wine.path(uninstaller)}" /S' in self.user.registry(APP_KEY), "Apps knows the uninstaller")
        # It copies itself elsewhere and returns at once, so that it can delete its own file.
        self.user.run(uninstaller, "/S")
        wait_for(lambda: not self.user.registry(APP_KEY), "the console leaves Apps")
        expect(not any(self.user.registry(rf"HKCU\{key}") for key in FILE_TYPE_KEYS), "the file type is forgotten")
        expect(not self.shortcut.exists(), "the Start menu entry is gone")


def _uninstalling(user: Account, folder: Path) -> tuple[Path | str, ...]:
    """Run in place, the uninstaller gives its status. It takes the folder unquoted, so each word goes by itself."""
    return (folder / "uninstall.exe", "/S", *f"_?={user.wine.path(folder)}".split(" "))


def _files(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def _listed(folder: Path) -> set[str]:
    lines = (folder / FILE_LIST).read_text(FILE_LIST_ENCODING).replace("\\", "/").splitlines()
    return {FILE_LIST, "uninstall.exe", *(line for line in lines if not line.endswith("/"))}


def _is_pdf(path: Path) -> bool:
    return path.is_file() and path.read_bytes().startswith(b"%PDF")


def _fetch(url: str, kind: str) -> str:
    with build_opener(ProxyHandler({})).open(url, timeout=60) as answer:
        expect(answer.headers.get_content_type() == kind, f"{url} is {kind}, not {answer.headers['Content-Type']}")
        return bytes(answer.read()).decode()
