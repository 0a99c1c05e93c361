"""Tries an installation: every module loads, the manual is whole, and every page of every game can be shown."""

import os
import pkgutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLibraryInfo, QTranslator
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QApplication, QWidget

import senate_resources
from senate.desktop.app import launch
from senate.desktop.kit.theme import QT_ARGUMENTS
from senate.desktop.manual.book import book_in
from senate.desktop.tabbed import TabbedPage
from senate.games import DEFAULT_GAME, GAMES, USUAL_MAPS
from senate.kernel.phrases import Phrase, phrase
from senate.language import LANGUAGES
from senate.scenario.files import DEFAULT_SCENARIO, load_scenario
from senate.scenario.geometry.pictures import load_picture
from senate.session import Session


def steps(language: str) -> Iterator[Phrase]:
    """Yields what has been found to work, and raises at the first thing that doesn't."""
    for name in ("senate", "senate_printables"):
        for module in pkgutil.walk_packages(import_module(name).__path__, f"{name}."):
            if not module.name.endswith("__main__"):
                import_module(module.name)
    if not QApplication.instance():
        QApplication(QT_ARGUMENTS)
    _try_what_is_not_imported()
    yield phrase("selftest-libraries")
    for each in LANGUAGES:
        book_in(each).check()
    yield phrase("manual-selftest", pages=len(book_in(language).pages))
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


def _try_what_is_not_imported() -> None:
    """A bundle that lacks one of these starts all the same, and would show a blank or English much later."""
    formats = {bytes(name.data()).decode() for name in QImageReader.supportedImageFormats()}
    translations = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    lacking = [name for name in ("jpeg", "svg") if name not in formats]
    lacking += [name for name in (f"qtbase_{each}" for each in LANGUAGES) if not QTranslator().load(name, translations)]
    if lacking:
        raise RuntimeError(f"Qt lacks {', '.join(lacking)}")
    # A drawing is drawn by a second copy of the program.
    load_picture(senate_resources.FOLDER / "icons" / "senate.svg")


def _new_game(game: str, folder: Path) -> Path:
    opening: Any = load_scenario(DEFAULT_SCENARIO if game == DEFAULT_GAME else USUAL_MAPS[game], game).state
    with Session.create(folder / f"{game}.senate", game, opening) as session:
        session.commit(session.parse("note text=Проверка"))
        return session.path


def _show_every_page(path: Path, language: str) -> int:
    window = launch(path, language, "")
    try:
        assert window.table, path
        for page in window.table.workspace.pages:
            for _ in _each_tab(window.table.show_page(page.key)):
                QApplication.processEvents()
                window.grab()
        window.show_manual().grab()
        return len(window.table.workspace.pages)
    finally:
        window.close()


def _each_tab(page: QWidget) -> Iterator[None]:
    if not isinstance(page, TabbedPage):
        yield
        return
    for place in range(page.tabs.count()):
        page.tabs.setCurrentIndex(place)
        yield


def _set_home(home: str | None) -> None:
    os.environ.pop("SENATE_HOME", None)
    os.environ.update({"SENATE_HOME": home} if home else {})
