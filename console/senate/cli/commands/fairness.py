"""`senate reveal` and `senate verify`: the proof that no lot was rigged."""

from typing import Annotated

import typer

from senate.cli.common import REFUSED, emit, open_game, show_tables, speak, text
from senate.cli.options import AsJson, GamePath, Language
from senate.kernel.lots import fingerprint, lot_value
from senate.reports.tables import Table

app = typer.Typer()


@app.command(help=text("cli-reveal"))
def reveal(game: GamePath, as_json: AsJson = False, lang: Language = None) -> None:
    with open_game(game) as session:
        seed, print_of_seed = session.reveal_seed(), session.fingerprint
    if as_json:
        emit({"seed": seed, "fingerprint": print_of_seed})
    else:
        print(speak(lang)("cli-revealed", seed=seed, fingerprint=print_of_seed))


@app.command(help=text("cli-verify"))
def verify(
    game: GamePath,
    seed: Annotated[str, typer.Option(help=text("cli-verify-seed"), show_default=False)],
    printed: Annotated[str | None, typer.Option("--fingerprint", help=text("cli-verify-fingerprint"))] = None,
    as_json: AsJson = False,
    lang: Language = None,
) -> None:
    words, seed = speak(lang), seed.strip()
    with open_game(game) as session:
        promised, lots = printed or session.fingerprint, session.history.every_lot()
    genuine = "".join(promised.lower().split()) == fingerprint(seed).replace(" ", "")
    checked = [(entry, lot, lot.value == lot_value(seed, lot.subject, lot.sides)) for entry, lot in lots]
    wrong = sum(not matches for *_, matches in checked)
    verdict = words("cli-verified", lots=len(lots), wrong=wrong) if genuine else words("cli-wrong-seed")
    if as_json:
        records = [{"entry": n, "subject": lot.subject, "value": lot.value, "ok": ok} for n, lot, ok in checked]
        emit({"ok": genuine and not wrong, "fingerprint": fingerprint(seed), "lots": records, "message": verdict})
    else:
        columns = tuple(words(f"field-{name}") for name in ("entry", "subject", "value", "matches"))
        rows = tuple((n, lot.subject, lot.value, words("word-yes" if ok else "word-no")) for n, lot, ok in checked)
        show_tables([Table(words("cli-fingerprint", fingerprint=fingerprint(seed)), columns, rows)])
        print(verdict)
    if wrong or not genuine:
        raise typer.Exit(REFUSED)
