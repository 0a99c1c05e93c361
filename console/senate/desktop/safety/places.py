"""Asking where a game or its copy should go."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QFileDialog, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.files import Chosen, choose_destination, choose_folder
from senate.desktop.kit.ui import Ui
from senate.folders import games_folder
from senate.kernel.phrases import phrase
from senate.session import Session
from senate.storage import backups
from senate.storage.database import free_name
from senate.storage.problems import Backup


def ask_for_new_file(parent: QWidget, ui: Ui, title: str, suggestion: Path, chosen: Chosen) -> None:
    folder = suggestion.parent if suggestion.parent.is_dir() else Path.home()
    title, kinds = ui.words(title).removesuffix("…"), ui.words("start-file-kinds")
    dialog = choose_destination(parent, title, free_name(folder / suggestion.name), kinds, chosen)
    # A game is never overwritten, so the dialog must not offer to.
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)


def restore_beside(copy: Backup, game: Path) -> Path:
    """The file in which to play on from a copy: a new one, unless the copy is a rescued game."""
    if copy.is_rescued:
        return copy.path
    # The folder may have gone with its USB stick, and must not be made again where the stick was.
    path = backups.restored_name(game if game.parent.is_dir() else games_folder() / game.name)
    backups.restore(copy.path, path)
    return path


def write_new_file(
    parent: QWidget,
    console: Console[Any],
    title: str,
    suggestion: Path,
    write: Callable[[Session[Any], Path], object],
    news: str = "safety-copied",
    key: str = "",
) -> None:
    def chosen(path: Path) -> None:
        def written(_: object) -> None:
            console.ui.withdrawn.emit("problem")
            console.ui.notify(phrase(news, path=str(path)), tone="good", key=key)

        console.change(lambda session: write(session, path), written, console.ui.complain, slowly=True)

    ask_for_new_file(parent, console.ui, title, suggestion, chosen)


def carry_on_elsewhere(parent: QWidget, console: Console[Any]) -> None:
    suggestion = games_folder() / console.session.path.name
    write_new_file(parent, console, "safety-carry-on", suggestion, Session.move_to, "safety-moved", key="saving")


def choose_mirror(parent: QWidget, console: Console[Any]) -> None:
    def start(folder: Path) -> None:
        if place := console.change(lambda session: session.copies.mirror_to(folder), failed=ui.complain, slowly=True):
            ui.notify(phrase("copies-mirror-on", path=str(place)), tone="good", key="problem")

    ui = console.ui
    title = ui.words("safety-choose-mirror").removesuffix("…")
    choose_folder(parent, title, Path.home(), start)
