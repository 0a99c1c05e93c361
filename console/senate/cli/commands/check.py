"""The checks: `senate check` of a scenario or a game, `reveal` and `verify` of its lots, `selftest` of the console."""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from senate.cli.common import REFUSED, answer, emit, open_game, show_tables, speak, text
from senate.cli.options import AsJson, GamePath, Operator
from senate.cli.safety_news import older_copy
from senate.kernel.lots import fingerprint, lot_value
from senate.kernel.phrases import Phrase, Problem, phrase

app = typer.Typer()


@app.command(help=text("sheets-help-check"))
def check(
    target: Annotated[str, typer.Argument(metavar="GAME_OR_SCENARIO", help=text("cli-game-or-scenario"))],
    as_json: AsJson = False,
) -> None:
    from senate.scenario.saving import is_game_file

    words, path = speak(), Path(target)
    is_game = path.suffix.lower() == ".senate" or is_game_file(path)
    verdict, warnings = _game(path) if is_game else _scenario(target)
    record = {"ok": True, "message": words.say(verdict), "warnings": list(map(words.say, warnings))}
    answer(as_json, record, *map(words.say, warnings if is_game else map(_warning, warnings)), words.say(verdict))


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
    printed: Annotated[
        str | None, typer.Option("--fingerprint", metavar="FINGERPRINT", help=text("cli-verify-fingerprint"))
    ] = None,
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


@app.command(help=text("selftest-help"))
def selftest() -> None:
    from senate.desktop import preflight

    words = speak()
    with preflight.watching(words):
        from senate.desktop.selftest import steps

        for step in steps(words.language):
            print(words.say(step), flush=True)
    print(words("selftest-done"))


def _scenario(target: str) -> tuple[Phrase, tuple[Phrase, ...]]:
    from senate.scenario.files import BadScenario, load_scenario

    try:
        scenario = load_scenario(target)
    except BadScenario as refusal:
        refusal.phrases += tuple(map(_warning, refusal.warnings))
        raise
    counts = {"places": len(scenario.state.atlas.places), "warnings": len(scenario.warnings)}
    return phrase("sheets-check-scenario", **counts), scenario.warnings


def _game(path: Path) -> tuple[Phrase, tuple[Phrase, ...]]:
    """Opening verifies every page and row of the file. This adds the rules' invariants, after each entry in force."""
    with open_game(path, warn_if_older=False) as session:
        warnings = older_copy(session)
        history, faults = session.history, session.rulebook.faults
        standing = list(faults(history.opening))
        problems = standing.copy()
        for act, state in history.replay():
            before, standing = standing, list(faults(state))
            fresh = (fault for fault in standing if fault not in before) if standing != before else ()
            problems += (phrase("sheets-check-after-entry", entry=str(act.entry), what=fault) for fault in fresh)
    if problems:
        raise Problem(*problems, *warnings)
    sound = phrase("sheets-check-game", entries=len(history.entries))
    return phrase("later-play-checked") if warnings else sound, warnings


def _warning(what: Phrase) -> Phrase:
    return phrase("sheets-check-warning", what=what)
