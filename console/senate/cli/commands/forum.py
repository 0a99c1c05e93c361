"""`senate roll`, and `senate turn`: a forum game's turn without the window."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from senate.cli.common import REFUSED, answer, emit, open_game, show_tables, speak, text
from senate.cli.options import AsJson, GamePath, Operator
from senate.kernel.phrases import bad_input

if TYPE_CHECKING:
    from senate.outside_undo.hosting.inbox import Inbox

ROLLING_GAMES = ("gdp", "hegemony")

app = typer.Typer()
turn = typer.Typer(no_args_is_help=True)
app.add_typer(turn, name="turn", help=text("forum-cli-turn"))

MapPath = Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE.png", help=text("forum-cli-map"))]
PostLimit = Annotated[int, typer.Option("--limit", metavar="N", min=500, help=text("forum-cli-limit"))]
USUAL_LIMIT = 2000


@app.command(help=text("forum-cli-roll"))
def roll(
    posts: Annotated[list[str], typer.Argument(metavar="POST…", help=text("cli-post-numbers"))],
    game: Annotated[str, typer.Option(metavar="|".join(ROLLING_GAMES), help=text("cli-which-game"))],
    founding: Annotated[bool, typer.Option("--founding", help=text("forum-cli-founding"))] = False,
    as_json: AsJson = False,
) -> None:
    from senate.forum.assembly import ForumRulebook
    from senate.forum.board import Board
    from senate.games import rulebook_for
    from senate.kernel.atlas import Atlas

    words = speak()
    if game not in ROLLING_GAMES:
        raise bad_input("input-not-a-choice", key="--game", word=game, choices=ROLLING_GAMES)
    rulebook = rulebook_for(game)
    assert isinstance(rulebook, ForumRulebook) and rulebook.policies.scorer
    world = rulebook.state_type(Board(Atlas({})))
    for post in [_post_number(word) for word in posts]:
        score = rulebook.policies.scorer(world, post, founding)
        record = {"post": str(post), "pattern": score.pattern, "points": score.points, "weapon": score.weapon}
        prize = f" + {words(f'forum-weapon-{score.weapon}')}" if score.weapon else ""
        answer(as_json, record, f"{post}: {words(f'forum-pattern-{score.pattern}')}, {score.points}{prize}")


@turn.command("import", help=text("forum-cli-import"))
def import_thread(
    game: GamePath,
    files: Annotated[list[Path], typer.Argument(metavar="FILE…", help=text("cli-thread-files"))],
    this_turn: Annotated[bool, typer.Option("--this-turn", help=text("forum-cli-this-turn"))] = False,
    as_json: AsJson = False,
    operator: Operator = "",
) -> None:
    from senate.cli.inputs import standard_input
    from senate.outside_undo.hosting.inbox import thread_file, thread_text
    from senate.scenario.limits import TEXT_BYTES

    words = speak()
    with _hosting(game) as inbox:
        sources = (
            thread_text(standard_input(TEXT_BYTES), "-") if str(path) == "-" else thread_file(path) for path in files
        )
        for intake in inbox.take_in_all(sources):
            if this_turn:
                inbox.bring_forward()
            counts = {"new": intake.new, "seen": intake.seen, "later": 0 if this_turn else intake.later}
            answer(as_json, {"ok": True, **counts}, words("forum-intake", **counts))


@turn.command(help=text("forum-cli-queue"))
def queue(game: GamePath, as_json: AsJson = False) -> None:
    with _hosting(game) as inbox:
        _show_queue(inbox, as_json)


@turn.command(help=text("forum-cli-rule"))
def rule(
    game: GamePath,
    post: Annotated[str, typer.Argument(metavar="POST", help=text("cli-post-number"))],
    state: Annotated[str | None, typer.Option(metavar="NAME", help=text("forum-cli-state"))] = None,
    is_roll: Annotated[bool | None, typer.Option("--roll/--no-roll", help=text("forum-cli-is-roll"))] = None,
    orders: Annotated[list[str] | None, typer.Option("--order", metavar="ORDER", help=text("forum-cli-order"))] = None,
    accept: Annotated[bool, typer.Option("--accept", help=text("forum-cli-accept"))] = False,
    skip: Annotated[bool, typer.Option("--skip", help=text("forum-cli-skip"))] = False,
    override: Annotated[str | None, typer.Option(metavar="REASON", help=text("forum-cli-override"))] = None,
    reset: Annotated[bool, typer.Option("--reset", help=text("forum-cli-reset"))] = False,
    as_json: AsJson = False,
    operator: Operator = "",
) -> None:
    from senate.kernel.resolution import find

    number = _post_number(post)
    with _hosting(game) as inbox:
        session = inbox.session
        parsed = [session.parse(line) for line in orders or ()]
        author = state and find("state", state, session.rulebook.directory(inbox.review().world, "state"))
        changes = {"state": author, "roll": is_roll, "settled": accept or None, "skip": skip or None}
        if reset:
            inbox.rule(number)
        if given := {key: value for key, value in changes.items() if value is not None}:
            inbox.rule(number, **given)
        if parsed:
            inbox.set_orders(number, parsed)
        if override is not None:
            inbox.allow(number, override)
        _show_queue(inbox, as_json)


@turn.command(help=text("forum-cli-dice"))
def dice(game: GamePath, as_json: AsJson = False, operator: Operator = "") -> None:
    with _hosting(game) as inbox:
        inbox.throw_dice(operator)
        _show_queue(inbox, as_json)


@turn.command(help=text("forum-cli-resolve"))
def resolve(
    game: GamePath,
    output: MapPath = None,
    past_doubts: Annotated[bool, typer.Option("--skip-unclear", help=text("forum-cli-past-doubts"))] = False,
    as_json: AsJson = False,
    operator: Operator = "",
    limit: PostLimit = USUAL_LIMIT,
) -> None:
    from senate.reports.forum.queue import hindrances

    words = speak()
    with _hosting(game) as inbox:
        if inbox.resolve(operator, past_doubts=past_doubts):
            _show_results(inbox, None, output, as_json, limit)
            return
        review = inbox.review()
        lines = hindrances(review, words)
        code = "needs_host" if review.closing.ok else review.closing.refusals[0].code
        answer(as_json, {"ok": False, "refusal": code, "message": " ".join(lines)}, *lines)
    raise typer.Exit(REFUSED)


@turn.command(help=text("forum-cli-results"))
def results(
    game: GamePath,
    output: MapPath = None,
    number: Annotated[int | None, typer.Option("--turn", metavar="N", help=text("forum-cli-which-turn"))] = None,
    as_json: AsJson = False,
    limit: PostLimit = USUAL_LIMIT,
) -> None:
    with _hosting(game) as inbox:
        _show_results(inbox, number, output, as_json, limit)


@contextmanager
def _hosting(game: Path) -> Iterator["Inbox"]:
    from senate.outside_undo.hosting.inbox import Inbox

    with open_game(game) as session:
        yield Inbox(session)


def _post_number(word: str) -> int:
    found = re.fullmatch(r"(?:>>|№|No\.)?([0-9]{1,15})", word.strip())
    if not found or not int(found[1]):
        raise bad_input("forum-input-post-number", word=word[:60])
    return int(found[1])


def _show_queue(inbox: "Inbox", as_json: bool) -> None:
    from senate.reports.forum.queue import queue_record, queue_table

    words, review = speak(), inbox.review()
    if as_json:
        for item in review.items:
            emit(queue_record(item, words))
    else:
        show_tables([queue_table(review, words)])


def _show_results(inbox: "Inbox", number: int | None, output: Path | None, as_json: bool, limit: int) -> None:
    from senate.outside_undo.hosting.turn_log import last_closed, played_turn
    from senate.reports.forum.turn_text import in_parts, turn_text

    words, history = speak(), inbox.session.history
    played = played_turn(history, last_closed(history) if number is None else number)
    posted = turn_text(played, words, inbox.omissions(played.number))
    parts = in_parts(posted, words, limit)
    if as_json:
        emit({"ok": True, "turn": played.number, "text": posted, "parts": parts})
    else:
        print("\n\n".join(parts), end="")
    if output:
        from senate.reports.forum.picture import map_png
        from senate.scenario.saving import save_bytes

        save_bytes(output, map_png(played.after, words, inbox.flags))
