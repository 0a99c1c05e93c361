"""`senate reveal` and `senate verify`: the proof that no lot was rigged."""

import sys
from typing import Annotated

import msgspec
import typer

from senate.cli.common import REFUSED, answer, emit, open_game, show_tables, speak, text
from senate.cli.options import AsJson, GamePath, Operator
from senate.kernel.lots import fingerprint, lot_value
from senate.kernel.phrases import Problem

app = typer.Typer()


@app.command(help=text("cli-reveal"))
def reveal(game: GamePath, operator: Operator = "", as_json: AsJson = False) -> None:
    words = speak()
    with open_game(game) as session:
        try:
            seed = session.reveal(operator)
        except Problem as problem:
            # An archived game is often read-only, and whoever has the file has its seed anyway.
            seed = session.reveal_seed()
            print(words("fairness-not-recorded"), words.say(problem.phrases[0]), file=sys.stderr)
    shown = {"seed": seed, "fingerprint": fingerprint(seed)}
    answer(as_json, shown, words("cli-revealed", **shown))


@app.command(help=text("cli-verify"))
def verify(
    game: GamePath,
    seed: Annotated[str, typer.Option(help=text("cli-verify-seed"), show_default=False)],
    printed: Annotated[str | None, typer.Option("--fingerprint", help=text("cli-verify-fingerprint"))] = None,
    as_json: AsJson = False,
) -> None:
    from senate.reports import fairness

    words, seed = speak(), seed.strip()
    with open_game(game) as session:
        genuine = "".join((printed or session.fingerprint).lower().split()) == fingerprint(seed).replace(" ", "")
        chances, reveals = fairness.audit(session, seed), fairness.early_reveals(session)
        table = fairness.audit_table(session, chances, words("cli-fingerprint", fingerprint=fingerprint(seed)), words)
        restores = fairness.restores(session)
        drawn = session.history.every_lot()
    checked = ((entry, lot, lot.value == lot_value(seed, lot.subject, lot.sides)) for entry, lot in drawn)
    lots = [{"entry": entry, "subject": lot.subject, "value": lot.value, "ok": ok} for entry, lot, ok in checked]
    wrong = sum(not lot["ok"] for lot in lots)
    verdict = [words("cli-verified", lots=len(lots), wrong=wrong) if genuine else words("cli-wrong-seed")]
    if replaced := sum(chance.replaces is not None for chance in chances):
        verdict.append(words("fairness-replaced", count=replaced))
    verdict += (fairness.reveal_warning(reveal, chances, words) for reveal in reveals)
    verdict += (fairness.restore_warning(restore, words) for restore in restores)
    if as_json:
        found = {"ok": genuine and not wrong, "fingerprint": fingerprint(seed), "lots": lots, "chances": chances}
        emit(msgspec.to_builtins(found | {"reveals": reveals, "restores": restores, "message": " ".join(verdict)}))
    else:
        show_tables([table])
        print(*verdict, sep="\n")
    if wrong or not genuine:
        raise typer.Exit(REFUSED)
