#!/usr/bin/env python3
"""Sets up .venv if need be, then starts the console.

    python3 run.py              opens the window
    python3 run.py WORDS...     runs `senate WORDS...`
    python3 run.py test [...]   runs the tests with no screen; further words go to pytest

It keeps to the syntax of Python 3.6, so that an old Python gets as far as being told so.
"""

import hashlib
import json
import locale
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
OLDEST_PYTHON = (3, 11)
FAILED = 2

# The catalogue can't be read before its library is installed, so these few messages live here.
MESSAGES = {
    "old-python": (
        "The console needs Python 3.11 or newer, and this is Python {version}. Get it from https://www.python.org/downloads/",
        "Нужен Python 3.11 или новее, а это Python {version}. Скачайте его: https://www.python.org/downloads/",
    ),
    "no-venv": (
        "This Python can't make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv",
        "Этот Python не умеет создавать окружения. В Debian и Ubuntu: sudo apt install python3-venv",
    ),
    "unwritable": (
        "Can't write to {folder} ({cause}). Copy the project to a folder of your own, with 1 GB free.",
        "Не удаётся писать в {folder} ({cause}). Скопируйте проект в свою папку, где есть 1 ГБ места.",
    ),
    "creating": ("Making a private environment in {folder} ...", "Создаётся окружение в {folder} ..."),
    "installing": (
        "Installing the libraries. This needs the internet and takes a few minutes, once ...",
        "Устанавливаются библиотеки. Нужен интернет и несколько минут, только один раз ...",
    ),
    "installed": ("Ready. From now on no internet is needed.", "Готово. Дальше интернет не нужен."),
    "not-installed": (
        "The libraries could not be installed; the reason is above. Most often there is no internet. Connect, and run "
        "this again.",
        "Библиотеки не установились, причина указана выше. Чаще всего нет интернета. Подключитесь и запустите снова.",
    ),
    "not-updated": (
        "The libraries could not be updated, so the console starts with those that it has.",
        "Библиотеки не обновились, поэтому программа запускается с прежними.",
    ),
}


class SetupFailed(Exception):
    """Its text is ready to show."""


def message(key: str, **details: object) -> str:
    asked = [word[-2:] for before, word in zip(["", *sys.argv], sys.argv) if "--lang" in (before, word[:6])]  # noqa: B905
    system = [os.environ.get(name) for name in ("SENATE_LANG", "LC_ALL", "LC_MESSAGES", "LANG")]
    language = next(filter(None, asked[-1:] + system), None) or locale.getlocale()[0] or ""
    return MESSAGES[key][language.lower().startswith("ru")].format(**details)


def tell(text: str) -> None:
    # Standard output is kept for the command's own answer, which may be JSON.
    print(text, file=sys.stderr, flush=True)


def python() -> str:
    return str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def output_of(code: str) -> str:
    """What the environment's Python prints, or nothing if it fails."""
    try:
        return subprocess.check_output([python(), "-I", "-c", code], stderr=subprocess.DEVNULL).decode()
    except (OSError, subprocess.CalledProcessError):
        return ""


def settings() -> "dict[str, dict[str, object]]":
    import tomllib

    return tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def wanted(extra: str) -> str:
    """A digest of all that decides what gets installed."""
    project = settings()["project"]
    extras = project.get("optional-dependencies")
    needs = [project["dependencies"], project.get("scripts"), extras.get(extra) if isinstance(extras, dict) else None]
    version = output_of("import sys; print(sys.version_info[:2])")
    return hashlib.sha256(json.dumps([needs, version]).encode()).hexdigest()


def stamp(extra: str) -> Path:
    return VENV / f"installed-{extra or 'console'}.txt"


def make_environment() -> None:
    tell(message("creating", folder=VENV))
    VENV.mkdir(exist_ok=True)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)], stdout=sys.stderr):
        raise SetupFailed(message("no-venv"))


def install(extra: str) -> bool:
    tell(message("installing"))
    pip = [python(), "-m", "pip", "install", "--disable-pip-version-check", "--retries", "2"]
    return not subprocess.call([*pip, "--editable", f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr)


def prepare(extra: str) -> None:
    """Installs only if the dependencies have changed since the last time."""
    if stamp(extra).is_file() and stamp(extra).read_text() == wanted(extra):
        return
    if not output_of("import pip; print('ok')"):
        make_environment()
    if install(extra):
        for done in {"", extra}:
            stamp(done).write_text(wanted(done))
        tell(message("installed"))
    elif stamp(extra).is_file():
        # At the game there is no internet, and an older library is far better than no console.
        tell(message("not-updated"))
    else:
        raise SetupFailed(message("not-installed"))


def environment() -> "dict[str, str]":
    """Names the source folders outright, so that a project that was moved or renamed needs no reinstalling."""
    sources = [str(ROOT / folder) for folder in ("console", "printables", "resources", "data", "docs")]
    return dict(os.environ, PYTHONPATH=os.pathsep.join(filter(None, [*sources, os.environ.get("PYTHONPATH")])))


def hand_over(words: "list[str]", variables: "dict[str, str]") -> int:
    command = [python(), "-P", "-m", *words]
    # On Windows `exec` would hand the prompt back while the program still runs.
    if os.name != "nt":
        os.execve(command[0], command, variables)
    return subprocess.call(command, env=variables)


def run_tests(words: "list[str]") -> int:
    prepare("test")
    variables = dict(environment(), QT_QPA_PLATFORM="offscreen")
    if not output_of("import PySide6.QtWidgets; print('ok')"):
        # The console names the system libraries that Qt lacks.
        return hand_over(["senate"], variables)
    os.chdir(ROOT)
    return hand_over(["pytest", *(words or ["--numprocesses=auto", "--maxprocesses=4"])], variables)


def main(words: "list[str]") -> int:
    try:
        if sys.version_info < OLDEST_PYTHON:
            raise SetupFailed(message("old-python", version=sys.version.split()[0]))
        if words[:1] == ["test"]:
            return run_tests(words[1:])
        prepare("")
        return hand_over(["senate", *words], environment())
    except SetupFailed as failure:
        tell(str(failure))
    except OSError as error:
        tell(message("unwritable", folder=VENV, cause=error.strerror))
    except KeyboardInterrupt:
        return 130
    if os.name == "nt" and not words and sys.stdin.isatty():
        # After a double click the window would close before anyone could read it.
        input("[Enter]")
    return FAILED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
