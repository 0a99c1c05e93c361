"""Tries an installation: every module loads, and every page of every game can be shown."""

import os
import pkgutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QApplication

from senate.desktop.app import launch
from senate.games import DEFAULT_GAME, GAMES, USUAL_MAPS
from senate.kernel.phrases import Phrase, phrase
from senate.scenario.files import DEFAULT_SCENARIO, load_scenario
from senate.session import Session


def steps(language: str) -> Iterator[Phrase]:
    """Yields what has been found to work, and raises at the first thing that doesn't."""
    for name in ("senate", "senate_printables"):
        for module in pkgutil.walk_packages(import_module(name).__path__, f"{name}."):
            if not module.name.endswith("__main__"):
                import_module(module.name)
    yield phrase("selftest-libraries")
    errors: list[BaseException] = []
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        # The trial games must not turn up among the organiser's recent ones.
        stack.callback(_set_home, os.environ.get("SENATE_HOME"))
        _set_home(str(folder))
        stack.callback(setattr, sys, "excepthook", sys.excepthook)
        sys.excepthook = lambda _kind, error, _trace: errors.append(error)
        for game in GAMES:
            pages = _show_every_page(_new_game(game, folder), language)
            if errors:
                raise errors[0]
            yield phrase("selftest-game", game=game, pages=pages)


def _new_game(game: str, folder: Path) -> Path:
    opening: Any = load_scenario(DEFAULT_SCENARIO if game == DEFAULT_GAME else USUAL_MAPS[game], game).state
    with Session.create(folder / f"{game}.senate", game, opening) as session:
        session.commit(session.parse("note text=Проверка"))
        return session.path


def _show_every_page(path: Path, language: str) -> int:
    application = QApplication.instance() or QApplication(["senate"])
    window = launch(path, language, "")
    try:
        assert window.table, path
        for page in window.table.workspace.pages:
            window.table.show_page(page.key)
            application.processEvents()
            window.grab()
        return len(window.table.workspace.pages)
    finally:
        window.close()


def _set_home(home: str | None) -> None:
    os.environ.pop("SENATE_HOME", None)
    os.environ.update({"SENATE_HOME": home} if home else {})
