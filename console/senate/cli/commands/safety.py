"""`senate backups`, `senate restore` and `senate mirror`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from senate.cli.common import answer, emit, open_game, show_tables, speak, text
from senate.cli.options import AsJson, GamePath, Operator
from senate.kernel.phrases import bad_input
from senate.reports.tables import Table

if TYPE_CHECKING:
    from senate.storage.problems import Backup

app = typer.Typer()


@app.command("backups", help=text("copies-help-backups"))
def list_backups(
    game: GamePath,
    now: Annotated[bool, typer.Option("--now", help=text("copies-help-now"))] = False,
    stay: Annotated[bool, typer.Option("--stay", help=text("copies-help-stay"))] = False,
    as_json: AsJson = False,
) -> None:
    from senate.storage import backups, soundness

    words = speak()
    if now or stay:
        with open_game(game, warn_if_older=not stay) as session:
            if stay and (play := session.later_play()):
                session.give_up(play)
            if now:
                session.copies.back_up()
    found = [(backup, backups.is_good(backup)) for backup in backups.listed(game)]
    if not found:
        soundness.check_presence(game)
    if as_json:
        emit({"ok": True, "backups": [_described(backup) | {"good": good} for backup, good in found]})
    elif found:
        columns = tuple(words(f"copies-column-{name}") for name in ("entry", "time", "kind", "file"))
        rows = tuple(
            (backup.entries, backup.clock_time, words(f"copies-kind-{_kind(backup, good)}"), str(backup.path))
            for backup, good in found
        )
        show_tables([Table(words("copies-title"), columns, rows)])
    else:
        print(words("copies-none"))
    if not as_json and (others := backups.of_other_games(game)):
        print(words("copies-of-other-games", count=len(others)))


@app.command(help=text("copies-help-restore"))
def restore(
    game: GamePath,
    source: Annotated[Path | None, typer.Option("--from", metavar="BACKUP", help=text("copies-help-from"))] = None,
    output: Annotated[Path | None, typer.Option("-o", "--output", metavar="FILE", help=text("copies-help-to"))] = None,
    as_json: AsJson = False,
    operator: Operator = "",
) -> None:
    from senate.storage import backups

    backup = backups.describe(source) if source else backups.latest_good(game)
    if backup is None:
        raise bad_input("file-no-backup", folder=str(backups.folder_of(game)))
    target = output or backups.restored_name(game)
    backups.restore(backup.path, target)
    answer(
        as_json,
        {"ok": True, "path": str(target), "backup": _described(backup)},
        speak()("copies-restored", path=str(target), entry=str(backup.entries), time=backup.clock_time),
    )


@app.command(help=text("copies-help-mirror"))
def mirror(
    game: GamePath,
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help=text("copies-help-folder"))] = None,
    off: Annotated[bool, typer.Option("--off", help=text("copies-help-off"))] = False,
    as_json: AsJson = False,
    operator: Operator = "",
) -> None:
    words = speak()
    if folder and off:
        raise bad_input("copies-folder-or-off")
    with open_game(game) as session:
        if folder or off:
            session.copies.mirror_to(folder)
        else:
            session.copies.retry()
    if problem := session.copies.mirror_problem:
        raise problem
    place = session.copies.mirror
    answer(
        as_json,
        {"ok": True, "mirror": place and str(place)},
        words("copies-mirror-on", path=str(place)) if place else words("copies-mirror-off"),
    )


def _described(backup: "Backup") -> dict[str, object]:
    return {"path": str(backup.path), "entries": backup.entries, "time": backup.time, "mirror": backup.is_mirror}


def _kind(backup: "Backup", good: bool) -> str:
    return "damaged" if not good else "mirror" if backup.is_mirror else "rescued" if backup.is_rescued else "backup"
