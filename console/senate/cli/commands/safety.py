"""`senate backups`, `senate restore` and `senate mirror`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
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
    operator: Operator = "",
) -> None:
    from senate.storage import backups, soundness

    words = speak()
    if now or stay:
        with open_game(game, warn_if_older=not stay) as session:
            if stay and (play := session.later_play()):
                session.give_up(play, operator)
            if now:
                session.copies.back_up()
    found = [(backup, backups.is_good(backup)) for backup in backups.listed(game)]
    if not found:
        soundness.check_presence(game)
    if as_json:
        emit({"ok": True, "backups": [_described(backup) | {"good": good} for backup, good in found]})
    elif found:
        columns = tuple(words(f"copies-column-{name}") for name in ("entry", "time", "kind", "file"))
        rows = tuple((one.entries, one.clock_time, words(_kind(one, good)), str(one.path)) for one, good in found)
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
    from senate.storage import backups, mirror, restoring

    backup = backups.describe(source) if source else backups.latest_good(game)
    if backup is None:
        raise bad_input("file-no-backup", folder=str(backups.folder_of(game)))
    target = output or backups.restored_name(game)
    record, warnings = restoring.restore(game, backup, target, operator)
    words, place = speak(), mirror.place_of(target)
    lines = list(map(words.say, warnings))
    found = {"backup": _described(backup), "restore": msgspec.to_builtins(record), "mirror": place and str(place)}
    done = words("copies-restored", **backup.details | {"path": str(target)})
    answer(as_json, {"ok": True, "path": str(target), **found, "warnings": lines}, done, *lines, _mirror_line(place))


@app.command(help=text("copies-help-mirror"))
def mirror(
    game: GamePath,
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help=text("copies-help-folder"))] = None,
    off: Annotated[bool, typer.Option("--off", help=text("copies-help-off"))] = False,
    as_json: AsJson = False,
    operator: Operator = "",
) -> None:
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
    answer(as_json, {"ok": True, "mirror": place and str(place)}, _mirror_line(place))


def _mirror_line(place: Path | None) -> str:
    return speak()("copies-mirror-on", path=str(place)) if place else speak()("copies-mirror-off")


def _described(backup: "Backup") -> dict[str, object]:
    return {"path": str(backup.path), "entries": backup.entries, "time": backup.time, "mirror": backup.is_mirror}


def _kind(backup: "Backup", good: bool) -> str:
    kind = "damaged" if not good else "mirror" if backup.is_mirror else "rescued" if backup.is_rescued else "backup"
    return f"copies-kind-{kind}"
