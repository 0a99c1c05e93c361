"""`senate check`, for a scenario or a game."""

from pathlib import Path
from typing import Annotated

import typer

from senate.cli.common import answer, open_game, speak, text
from senate.cli.options import AsJson
from senate.cli.safety_news import older_copy
from senate.kernel.phrases import Phrase, Problem, phrase

app = typer.Typer()


@app.command(help=text("sheets-help-check"))
def check(
    target: Annotated[str, typer.Argument(metavar="GAME_OR_SCENARIO", show_default=False)],
    as_json: AsJson = False,
) -> None:
    from senate.scenario.saving import is_game_file

    words, path = speak(), Path(target)
    is_game = path.suffix.lower() == ".senate" or is_game_file(path)
    verdict, warnings = _game(path) if is_game else _scenario(target)
    record = {"ok": True, "message": words.say(verdict), "warnings": list(map(words.say, warnings))}
    answer(as_json, record, *map(words.say, warnings if is_game else map(_warning, warnings)), words.say(verdict))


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
