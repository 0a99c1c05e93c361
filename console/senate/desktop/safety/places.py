"""Asking where a game or its copy should go."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QFileDialog, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.files import Chosen, choose_destination, choose_folder
from senate.desktop.kit.ui import Ui
from senate.folders import games_folder
from senate.kernel.phrases import Phrase, phrase
from senate.session import Session
from senate.storage import backups, mirror, restoring
from senate.storage.database import free_name
from senate.storage.problems import Backup


def with_path_breaks(text: str) -> str:
    """For a label, since Qt wraps a Windows path after its drive and at no folder. The marks would spoil a copy."""
    return text.replace(":\\", ":\N{WORD JOINER}\\").replace("\\", "\\\N{ZERO WIDTH SPACE}")


def ask_for_new_file(parent: QWidget, ui: Ui, title: str, suggestion: Path, chosen: Chosen) -> None:
    folder = suggestion.parent if suggestion.parent.is_dir() else Path.home()
    title, kinds = ui.words(title).removesuffix("…"), ui.words("start-file-kinds")
    dialog = choose_destination(parent, title, free_name(folder / suggestion.name), kinds, chosen)
    # A game is never overwritten, so the dialog must not offer to.
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)


def play_on_from(ui: Ui, copy: Backup, game: Path, open_game: Chosen, path: Path | None = None) -> None:
    """Restores a copy, by default beside the game, and opens it. A rescued game is opened as it is."""
    if copy.is_rescued:
        open_game(copy.path)
        return
    # The folder may have gone with its USB stick, and must not be made again where the stick was.
    path = path or backups.restored_name(game if game.parent.is_dir() else games_folder() / game.name)
    with ui.complaining():
        _, warnings = restoring.restore(game, copy, path, ui.operator)
        open_game(path)
        if warnings:
            ui.notify(*warnings, tone="warn")
        elif place := mirror.place_of(path):
            ui.notify(phrase("copies-mirror-on", path=str(place)), tone="good")


def write_new_file(
    parent: QWidget,
    console: Console[Any],
    title: str,
    suggestion: Path,
    write: Callable[[Session[Any], Path], list[Phrase] | None],
    news: str = "safety-copied",
    key: str = "",
) -> None:
    """`write` may return warnings."""

    def chosen(path: Path) -> None:
        def written(warnings: list[Phrase] | None) -> None:
            console.ui.withdrawn.emit("problem")
            told = phrase(news, path=str(path))
            console.ui.notify(told, *warnings or (), tone="warn" if warnings else "good", key=key)

        console.change(lambda session: write(session, path), written, console.ui.complain, slowly=True)

    ask_for_new_file(parent, console.ui, title, suggestion, chosen)


def carry_on_elsewhere(parent: QWidget, console: Console[Any]) -> None:
    suggestion = games_folder() / console.session.path.name
    with suppress(OSError):
        suggestion.parent.mkdir(parents=True, exist_ok=True)
    write_new_file(parent, console, "safety-carry-on", suggestion, Session.move_to, "safety-moved", key="saving")


def stop_mirror(console: Console[Any], done: Callable[[], None]) -> None:
    console.change(lambda session: session.copies.mirror_to(None), lambda _: done(), slowly=True)


def start_mirror(console: Console[Any], folder: Path) -> None:
    ui = console.ui
    if place := console.change(lambda session: session.copies.mirror_to(folder), failed=ui.complain, slowly=True):
        ui.notify(phrase("copies-mirror-on", path=str(place)), tone="good", key="problem")


def choose_mirror(parent: QWidget, console: Console[Any]) -> None:
    title = console.ui.words("safety-choose-mirror").removesuffix("…")
    choose_folder(parent, title, Path.home(), lambda folder: start_mirror(console, folder))
