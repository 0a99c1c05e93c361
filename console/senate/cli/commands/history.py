"""`senate log`, `undo`, `redo` and `amend`."""

from datetime import datetime
from functools import partial
from typing import Annotated

import typer

from senate.cli.commands.orders import OrderWords, order_from_arguments
from senate.cli.common import REFUSED, answer, emit, open_game, speak, text
from senate.cli.options import AsJson, GamePath, Operator
from senate.kernel.amendment import update_amendment
from senate.reports import narration
from senate.reports.amendments import amendment_lines, amendment_record
from senate.reports.entries import entry_record

WIDEST_OPERATOR, COIN_DIGITS = 24, 5
AMEND_TRIES = 5

app = typer.Typer()

Target = Annotated[int | None, typer.Option("--entry", metavar="ENTRY", help=text("cli-target"))]


@app.command(help=text("cli-log"))
def log(game: GamePath, as_json: AsJson = False) -> None:
    words = speak()
    with open_game(game) as session:
        history, standing = session.history, session.history.standing()
    records = (entry_record(history, entry, standing, words) for entry in history.entries)
    if as_json:
        for record in records:
            emit(record)
        return
    # The widths are known beforehand, so nothing waits for the whole log to be worded.
    titles = [words(f"field-{name}") for name in ("entry", "time", "operator", "cost", "payout", "event")]
    who = min(max((len(entry.operator) for entry in history.entries), default=0), WIDEST_OPERATOR)
    needed = (len(str(len(history.entries))), len("31.12 23:59"), who, COIN_DIGITS, COIN_DIGITS)
    widths = (max(width, len(title)) for width, title in zip(needed, titles, strict=False))
    layout = "{{:>{}}}  {{:{}}}  {{:{}}}  {{:>{}}}  {{:>{}}}  {{}}".format(*widths)
    print(words("table-log"), layout.format(*titles), sep="\n")
    for record in records:
        told = " ".join([record["message"], *(f"[{mark}]" for mark in record["marks"])])
        cells = (record["entry"], f"{datetime.fromisoformat(record['time']):%d.%m %H:%M}", record["operator"])
        # A line break in typed text would pass for another entry.
        print(*layout.format(*cells, record["cost"] or "", record["payout"] or "", told).splitlines())


@app.command("redo", help=text("cli-redo"))
@app.command("undo", help=text("cli-undo"))
def undo_or_redo(
    context: typer.Context, game: GamePath, entry: Target = None, as_json: AsJson = False, operator: Operator = ""
) -> None:
    with open_game(game) as session:
        written = (session.undo if context.info_name == "undo" else session.redo)(operator, target=entry)
        message = narration.account_of_entry(session.history, written).headline(speak())
        answer(as_json, {"ok": True, "entry": written.number, "target": written.target, "message": message}, message)


@app.command(help=text("cli-amend"))
def amend(
    game: GamePath,
    entry: Annotated[int, typer.Argument(metavar="ENTRY", help=text("cli-amended-entry"))],
    order: OrderWords = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help=text("cli-dry-run"))] = False,
    drop_refused: Annotated[bool, typer.Option("--drop-refused", help=text("cli-drop-refused"))] = False,
    keep: Annotated[list[int] | None, typer.Option(metavar="ENTRY", help=text("cli-keep"))] = None,
    drop_lines: Annotated[list[int] | None, typer.Option(metavar="ENTRY", help=text("cli-drop-lines"))] = None,
    as_json: AsJson = False,
    operator: Operator = "",
) -> None:
    from senate.kernel.amendment import Remedy, Ruling
    from senate.session import Declined

    words = speak()
    with open_game(game) as session:
        replacement = order_from_arguments(session, order) if order else None
        rulings: dict[int, Ruling] = dict.fromkeys(keep or (), words("amend-kept-reason", entry=str(entry)))
        rulings |= dict.fromkeys(drop_lines or (), Remedy.DROP_LINES)
        plan = partial(session.preview_amendment, entry, replacement, rulings, drop_refused=drop_refused)
        amendment, written = plan(), None
        for tries_left in reversed(range(AMEND_TRIES)):
            record, lines = amendment_record(session, amendment, words), amendment_lines(session, amendment, words)
            try:
                written = session.amend(amendment, operator, catch_up=True) if amendment.ok and not dry_run else None
                break
            except Declined as declined:
                if declined.code != "log_moved" or not tries_left:
                    raise
            # What was entered meanwhile is itself affected, so it has to be judged and told as well.
            amendment = update_amendment(session.history, amendment) or plan()
    if written:
        lines.insert(0, words("cli-entry", entry=str(written.number)))
    else:
        lines.append(words("cli-amend-conflicts" if amendment.conflicts else "cli-nothing-changed"))
    answer(as_json, {**record, "entry": written and written.number, "message": " ".join(lines)}, *lines)
    if not amendment.ok:
        raise typer.Exit(REFUSED)
