"""`senate log`, `undo`, `redo` and `amend`."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer

from senate.cli.commands.orders import OrderWords, order_from_arguments
from senate.cli.common import REFUSED, emit, open_game, show_tables, speak, text
from senate.cli.options import AsJson, GamePath, Language, Operator
from senate.kernel.log import Entry
from senate.language import Words
from senate.reports import narration
from senate.reports.amendments import amendment_lines, amendment_record
from senate.reports.entries import entry_record
from senate.reports.tables import Table

if TYPE_CHECKING:
    from senate.session import Session

app = typer.Typer()

Target = Annotated[int | None, typer.Option("--entry", metavar="N", help=text("cli-target"))]


@app.command(help=text("cli-log"))
def log(game: GamePath, as_json: AsJson = False, lang: Language = None) -> None:
    words = speak(lang)
    with open_game(game) as session:
        history, standing = session.history, session.history.standing()
        records = [entry_record(history, entry, standing, words) for entry in history.entries]
    if as_json:
        for record in records:
            emit(record)
        return
    rows = tuple(
        (
            *(record["entry"], datetime.fromisoformat(record["time"]).strftime("%d.%m %H:%M"), record["operator"]),
            " ".join([record["message"], *(f"[{mark}]" for mark in record["marks"])]),
            *(record["cost"] or "", record["payout"] or ""),
        )
        for record in records
    )
    columns = tuple(words(f"field-{name}") for name in ("entry", "time", "operator", "event", "cost", "payout"))
    show_tables([Table(words("table-log"), columns, rows)])


@app.command(help=text("cli-undo"))
def undo(
    game: GamePath, entry: Target = None, as_json: AsJson = False, operator: Operator = "", lang: Language = None
) -> None:
    with open_game(game) as session:
        _confirm(session, session.undo(operator, target=entry), as_json, speak(lang))


@app.command(help=text("cli-redo"))
def redo(
    game: GamePath, entry: Target = None, as_json: AsJson = False, operator: Operator = "", lang: Language = None
) -> None:
    with open_game(game) as session:
        _confirm(session, session.redo(operator, target=entry), as_json, speak(lang))


@app.command(help=text("cli-amend"))
def amend(
    game: GamePath,
    entry: Annotated[int, typer.Argument(metavar="ENTRY", show_default=False)],
    order: OrderWords = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help=text("cli-dry-run"))] = False,
    drop_refused: Annotated[bool, typer.Option("--drop-refused", help=text("cli-drop-refused"))] = False,
    keep: Annotated[list[int] | None, typer.Option(metavar="ENTRY", help=text("cli-keep"))] = None,
    as_json: AsJson = False,
    operator: Operator = "",
    lang: Language = None,
) -> None:
    words = speak(lang)
    with open_game(game) as session:
        replacement = order_from_arguments(session, order) if order else None
        kept = dict.fromkeys(keep or (), words("amend-kept-reason", entry=str(entry)))
        amendment = session.preview_amendment(entry, replacement, kept, drop_refused=drop_refused)
        record, lines = amendment_record(session, amendment, words), amendment_lines(session, amendment, words)
        written = session.amend(amendment, operator) if amendment.ok and not dry_run else None
    if written:
        lines.insert(0, words("cli-entry", entry=str(written.number)))
    else:
        lines.append(words("cli-amend-conflicts" if amendment.conflicts else "cli-nothing-changed"))
    if as_json:
        emit({**record, "entry": written and written.number, "message": " ".join(lines)})
    else:
        print("\n".join(lines))
    if not amendment.ok:
        raise typer.Exit(REFUSED)


def _confirm(session: "Session[Any]", entry: Entry, as_json: bool, words: Words) -> None:
    message = narration.account_of_entry(session.history, entry).headline(words)
    if as_json:
        emit({"ok": True, "entry": entry.number, "target": entry.target, "message": message})
    else:
        print(message)
