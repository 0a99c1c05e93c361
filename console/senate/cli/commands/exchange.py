"""`senate import`, `senate export` and `senate template`."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from senate import terminal
from senate.cli.common import answer, open_game, speak, text
from senate.cli.options import AsJson, GamePath, Operator
from senate.disk import is_misnamed
from senate.kernel.phrases import BadInput, bad_input, phrase
from senate.scenario.sheets.vocabulary import Kind

app = typer.Typer()


@app.command("import", help=text("sheets-help-import"))
def import_sheets(
    files: Annotated[list[Path], typer.Argument(metavar="FILE…", help=text("cli-sheet-files"))],
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="SCENARIO.toml", help=text("cli-scenario-output"))
    ] = None,
    scenario: Annotated[str | None, typer.Option(metavar="NAME_OR_PATH", help=text("sheets-help-scenario"))] = None,
    keep: Annotated[bool, typer.Option("--keep", help=text("sheets-help-keep"))] = False,
    kind: Annotated[Kind | None, typer.Option("--as", help=text("sheets-help-as"))] = None,
    columns: Annotated[
        list[str] | None, typer.Option(metavar="name=B,player=C", help=text("sheets-help-columns"))
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help=text("sheets-help-dry-run"))] = False,
    as_json: AsJson = False,
    operator: Operator = "",
) -> None:
    from senate.scenario.files import load_scenario, save_scenario
    from senate.scenario.saving import keep_spare
    from senate.scenario.sheets.choosing import as_told, first_rows, next_to_lay_out
    from senate.scenario.sheets.plan import Plan, plan_import
    from senate.scenario.sheets.sources import read_files

    words = speak()
    if output is None and not dry_run:
        raise bad_input("sheets-needs-output")
    if output and any(os.path.realpath(output) == os.path.realpath(file) for file in files):
        raise bad_input("sheets-output-is-input", path=str(output))
    if not scenario and (position := next((file for file in files if file.suffix.lower() == ".toml"), None)):
        scenario, files = str(position), [file for file in files if file != position]
    base = load_scenario(scenario, "rome").state if scenario else None
    with _progress_bar() as progress:
        grids, kept = read_files(files, progress), tuple(Kind) if keep else ()
        for flag in columns or ():
            grids = as_told(grids, flag, next_to_lay_out(grids, kind))
        plan = plan_import(grids, base, keep=kept, kind=kind, progress=progress) if files else Plan(base, [], [], [])
    if plan.doubts:
        problems = (problem.phrase for problem in plan.problems)
        shown = (line for guess in plan.doubts for line in first_rows(guess))
        raise BadInput(phrase("sheets-nothing-imported"), *problems, *shown)
    game = plan.accepted()
    notes = [words.say(note.phrase) for note in plan.notes]
    if output and not dry_run:
        if spare := keep_spare(output):
            notes.append(words("sheets-spare-kept", path=str(spare)))
        save_scenario(output, "rome", game)
    tallies = {t.kind.value: {"added": t.added, "changed": t.changed, "removed": t.removed} for t in plan.tallies}
    record = {"ok": True, "path": None if dry_run else str(output), "lists": tallies, "notes": notes}
    outcome = words("sheets-dry-run") if dry_run else words("sheets-saved", path=str(output))
    answer(as_json, record, *(words.say(tally.phrase) for tally in plan.tallies), *notes, outcome)


@app.command(help=text("exports-help"))
def export(
    game: GamePath,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help=text("exports-help-output"))],
    at: Annotated[int | None, typer.Option(metavar="ENTRY", help=text("cli-at"))] = None,
    as_json: AsJson = False,
    operator: Operator = "",
) -> None:
    from senate.exports.files import export_game

    with open_game(game) as session, _progress_bar() as progress:
        export_game(session, output, speak(), progress, at=at)
    _say_saved(output, as_json)


@app.command(help=text("sheets-help-template"))
def template(
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE.xlsx", help=text("cli-template-output"))],
    as_json: AsJson = False,
    operator: Operator = "",
) -> None:
    from senate.exports.template import template_bytes
    from senate.scenario.saving import save_bytes

    if output.suffix.lower() != ".xlsx":
        raise bad_input("sheets-wrong-ending", path=str(output), endings=".xlsx")
    # The likeliest file to have this name already is the same template, filled in.
    if os.path.lexists(output) and not is_misnamed(output):
        raise bad_input("sheets-template-exists", path=str(output))
    save_bytes(output, template_bytes(speak()))
    _say_saved(output, as_json)


@app.command("read-workbook", hidden=True)
def read_workbook() -> None:
    """How a bundled console, which has no interpreter, starts its workbook reader."""
    from senate.scenario.sheets.workbook_reader import serve

    serve()


def _say_saved(path: Path, as_json: bool) -> None:
    answer(as_json, {"ok": True, "path": str(path)}, speak()("sheets-saved", path=str(path)))


@contextmanager
def _progress_bar() -> Iterator[Callable[[float], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    console = Console(file=terminal.bare(sys.stderr))
    with Progress(BarColumn(), TimeElapsedColumn(), console=console, transient=True) as bar:
        task = bar.add_task("", total=1)
        yield lambda share: bar.update(task, completed=share)
