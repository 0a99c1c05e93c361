"""Asking where a game or its copy should go."""

from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QFileDialog, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.files import Chosen, choose_destination, choose_folder
from senate.desktop.kit.ui import Ui
from senate.folders import games_folder
from senate.kernel.phrases import phrase
from senate.session import EVERYTHING
from senate.storage import backups
from senate.storage.database import free_name
from senate.storage.problems import Backup, FileProblem


def ask_for_new_file(parent: QWidget, ui: Ui, title: str, suggestion: Path, chosen: Chosen) -> None:
    """`chosen` may raise a `FileProblem`, which is then shown."""

    def attempt(path: Path) -> None:
        try:
            chosen(path)
        except FileProblem as problem:
            ui.complain(problem)
        else:
            ui.withdrawn.emit("problem")

    folder = suggestion.parent if suggestion.parent.is_dir() else Path.home()
    title, kinds = ui.words(title).removesuffix("…"), ui.words("start-file-kinds")
    dialog = choose_destination(parent, title, free_name(folder / suggestion.name), kinds, attempt)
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


def carry_on_elsewhere(parent: QWidget, console: Console[Any]) -> None:
    def move(path: Path) -> None:
        console.waiting.for_work(lambda: console.session.move_to(path))
        console.changed.emit(EVERYTHING)
        console.ui.notify(phrase("safety-moved", path=str(path)), tone="good", key="saving")

    ask_for_new_file(parent, console.ui, "safety-carry-on", games_folder() / console.session.path.name, move)


def choose_mirror(parent: QWidget, console: Console[Any]) -> None:
    def start(folder: Path) -> None:
        try:
            place = console.waiting.for_work(lambda: console.session.copies.mirror_to(folder))
        except FileProblem as problem:
            console.ui.complain(problem)
        else:
            console.ui.notify(phrase("copies-mirror-on", path=str(place)), tone="good", key="problem")

    title = console.ui.words("safety-choose-mirror").removesuffix("…")
    choose_folder(parent, title, Path.home(), start)
