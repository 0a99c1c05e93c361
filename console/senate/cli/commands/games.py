"""`senate new`, `senate show` and `senate demo`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from senate.cli.common import answer, emit, open_game, show_tables, speak, text
from senate.cli.options import AsJson, AtPost, GamePath, Operator
from senate.games import DEFAULT_GAME, GAMES, rulebook_for

app = typer.Typer()

WhichGame = Annotated[str | None, typer.Option("--game", metavar="|".join(GAMES), help=text("cli-which-game"))]


@app.command(help=text("cli-new"))
def new(
    game: GamePath,
    scenario: Annotated[str | None, typer.Option(metavar="NAME_OR_PATH", help=text("cli-scenario"))] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help=text("cli-seed"))] = None,
    rules: WhichGame = None,
    as_json: AsJson = False,
    operator: Operator = "",
) -> None:
    from senate.scenario.files import bundled_for, load_scenario
    from senate.scenario.sample import in_language
    from senate.session import Session

    words = speak()
    loaded = load_scenario(scenario or bundled_for(rulebook_for(rules or DEFAULT_GAME).name)[0], rules)
    with Session.create(game, loaded.game, in_language(loaded.state, words), seed) as session:
        warnings = [words.say(warning) for warning in loaded.warnings]
        if as_json:
            emit({"ok": True, "path": str(game), "fingerprint": session.fingerprint, "warnings": warnings})
        else:
            print(words("cli-created", path=str(game)))
            sys.stderr.writelines(f"{warning}\n" for warning in warnings)


@app.command(help=text("cli-show"))
def show(
    game: GamePath,
    at: Annotated[int | None, typer.Option(metavar="ENTRY", help=text("cli-at"))] = None,
    as_json: AsJson = False,
    post: AtPost = "",
) -> None:
    from senate.views.posts import snapshot_at, tables_at

    with open_game(game, post=post) as session:
        state = session.state if at is None else session.history.state_at(at)
        if as_json:
            emit(snapshot_at(session, post, state, speak()))
        else:
            show_tables(tables_at(session, post, state, speak()))


@app.command(help=text("cli-demo"))
def demo(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help=text("cli-demo-folder"))],
    rules: WhichGame = None,
    as_json: AsJson = False,
    operator: Operator = "",
) -> None:
    words = speak()
    if rulebook_for(rules or DEFAULT_GAME).name == DEFAULT_GAME:
        from senate.cli import rome_demo

        written = rome_demo.play(folder, words)
    else:
        from senate.cli import forum_demo

        written = forum_demo.play(str(rules), folder, words)
    answer(
        as_json,
        {"ok": True, "files": list(map(str, written))},
        words("cli-demo-wrote"),
        *(f"  {path}" for path in written),
    )
