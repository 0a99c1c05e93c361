"""`senate checkers`: the rules of checkers and the computer's move, with no game file."""

import time
from typing import Annotated, Literal

import typer

from senate.cli.common import answer, speak, text
from senate.cli.options import AsJson
from senate.kernel.phrases import bad_input

DEEPEST, MOST_MILLIONS, LONGEST_SECONDS = 10, 50, 60
SAMPLED_DEPTH = 4

app = typer.Typer()
checkers = typer.Typer(no_args_is_help=True)
app.add_typer(checkers, name="checkers", help=text("checkers-cli"))

Fen = Annotated[str | None, typer.Option("--fen", metavar="FEN", help=text("checkers-cli-fen"), show_default=False)]
Kind = Annotated[Literal["russian", "english", "brazilian"], typer.Option(help=text("checkers-cli-variant"))]


# A negative depth is a bad number, and not an unknown option.
@checkers.command(
    help=speak()("checkers-cli-perft", depth=DEEPEST, millions=MOST_MILLIONS),
    context_settings={"ignore_unknown_options": True},
)
def perft(
    depth: Annotated[int, typer.Argument(metavar="DEPTH", min=0, max=DEEPEST, help=text("cli-depth"))],
    fen: Fen = None,
    variant: Kind = "russian",
    as_json: AsJson = False,
) -> None:
    from senate.checkers_engine import notation, rules

    board, kind = notation.OPENING if fen is None else notation.read_fen(fen), rules.RULES[variant]
    # Kings multiply the moves, so that a depth which is quick from the opening can take days.
    if depth > SAMPLED_DEPTH and (sampled := rules.perft(kind, board, SAMPLED_DEPTH)):
        growth = (sampled / rules.perft(kind, board, SAMPLED_DEPTH - 2)) ** 0.5
        if sampled * growth ** (depth - SAMPLED_DEPTH) > MOST_MILLIONS * 1e6:
            raise bad_input("checkers-too-many-sequences", depth=depth, millions=MOST_MILLIONS)
    nodes = rules.perft(kind, board, depth)
    answer(as_json, {"depth": depth, "nodes": nodes}, str(nodes))


@checkers.command(help=text("checkers-cli-move"))
def move(
    fen: Fen = None,
    seconds: Annotated[
        str, typer.Option(metavar="SECONDS", help=speak()("checkers-cli-seconds", most=LONGEST_SECONDS))
    ] = "1",
    variant: Kind = "russian",
    as_json: AsJson = False,
) -> None:
    from senate.checkers_engine import notation, rules, search

    board, kind = notation.OPENING if fen is None else notation.read_fen(fen), rules.RULES[variant]
    deadline = time.monotonic() + _seconds(seconds)
    thought = search.think(kind, [board], lambda _: time.monotonic() >= deadline)
    if thought.move is None or not board[1]:
        from senate.session import Declined

        raise Declined("checkers_over", loser="white" if board[3] == (thought.move is None) else "black")
    written, later = (
        notation.write_move(kind, board, thought.move),
        notation.write_fen(rules.after(board, thought.move)),
    )
    answer(as_json, {"move": written, "fen": later, "depth": thought.depth, "nodes": thought.nodes}, written)


def _seconds(word: str) -> float:
    try:
        if 0 < (seconds := float(word.replace(",", "."))) <= LONGEST_SECONDS:
            return seconds
    except ValueError:
        pass
    raise bad_input("checkers-bad-seconds", word=word, most=LONGEST_SECONDS)
