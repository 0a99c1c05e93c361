"""`senate rehearse`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from senate.cli.common import emit, open_rome, show_tables, speak, text
from senate.cli.options import AsJson
from senate.kernel.phrases import bad_input
from senate.reports.tables import Table

if TYPE_CHECKING:
    from senate.rehearsal.telling import Telling
    from senate.rome.state import Game

app = typer.Typer()


@app.command("rehearse", help=text("rehearsal-cli"))
def print_rehearsal(
    source: Annotated[str, typer.Argument(metavar="GAME_OR_SCENARIO", help=text("cli-game-or-scenario"))],
    games: Annotated[int | None, typer.Option(metavar="N", help=text("rehearsal-cli-games"))] = None,
    cycles: Annotated[int | None, typer.Option(metavar="N", help=text("rehearsal-cli-cycles"))] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help=text("rehearsal-cli-seed"))] = None,
    against: Annotated[str | None, typer.Option(metavar="GAME_OR_SCENARIO", help=text("rehearsal-cli-against"))] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE.pdf", help=text("rehearsal-cli-output"))
    ] = None,
    as_json: AsJson = False,
) -> None:
    from senate.rehearsal.report import as_data
    from senate.rehearsal.running import rehearse
    from senate.rehearsal.telling import Telling
    from senate.rehearsal.terms import Terms

    asked = {"games": games, "cycles": cycles, "seed": seed}
    terms = Terms(**{name: value for name, value in asked.items() if value is not None})
    sources = [source] if against is None else [source, against]
    opening, *other = map(_position, sources)
    if output:
        _check_output(output, sources)
    report = rehearse(opening, terms, next(iter(other), None), _show_progress if sys.stderr.isatty() else None)
    names = [Path(one).name for one in sources]
    telling = Telling(report, speak(), names if len(set(names)) == len(names) else sources)
    notes = _save(telling, output) if output else []
    if as_json:
        emit({"ok": True, **as_data(report), "findings": telling.findings(report.forecast), "notes": notes})
    else:
        _print(telling)
        sys.stdout.writelines(f"\n{note}\n" for note in notes)


def _position(source: str) -> "Game":
    from senate.rome.state import Game
    from senate.scenario.files import load_scenario
    from senate.scenario.saving import is_game_file

    if Path(source).suffix.lower() == ".senate" or is_game_file(Path(source)):
        with open_rome(Path(source)) as session:
            return session.state
    loaded = load_scenario(source)
    if not isinstance(loaded.state, Game):
        raise bad_input("cli-rome-only", game=loaded.game)
    return loaded.state


def _check_output(output: Path, sources: list[str]) -> None:
    """Before the wait rather than after it."""
    from senate.scenario.saving import is_game_file

    if is_game_file(output) or output.resolve() in (Path(one).resolve() for one in sources):
        raise bad_input("rehearsal-output-is-input", path=str(output))
    if output.is_dir():
        raise bad_input("handout-save-folder", path=str(output))


def _show_progress(done: int, total: int) -> None:
    print(f"{done}/{total}", end="\n" if done == total else "\r", file=sys.stderr, flush=True)


def _save(telling: "Telling", path: Path) -> list[str]:
    from senate.printing.output import save_pdf, saved, warnings
    from senate.printing.rehearsal import rehearsal_report

    handout = rehearsal_report(telling)
    pdf = save_pdf(handout, path)
    return [telling.words.say(note) for note in (saved(handout, pdf, path), *warnings(handout, pdf))]


def _print(telling: "Telling") -> None:
    def section(title: str, lines: list[str]) -> None:
        print(title, *(f"- {line}" for line in lines), sep="\n", end="\n\n")

    words = telling.words
    print(telling.title, telling.terms, *telling.price_changes, sep="\n", end="\n\n")
    for name, forecast in telling.sides:
        section(name or words("rehearsal-findings"), telling.findings(forecast))
    show_tables([Table(words("rehearsal-figures"), telling.columns, telling.rows)])
    print(words("rehearsal-table-key"), end="\n\n")
    section(words("rehearsal-assumptions"), telling.assumptions)
