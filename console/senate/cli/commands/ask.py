"""`senate ask`."""

from typing import Annotated

import msgspec
import typer

from senate.cli.common import BAD_INPUT, DONE, answer, open_rome, speak, text
from senate.cli.options import AsJson, AtPost, GamePath

app = typer.Typer()

QuestionWords = Annotated[
    list[str] | None, typer.Argument(metavar="QUESTION…", help=text("desk-cli-question"), show_default=False)
]
Public = Annotated[bool, typer.Option("--public", help=text("desk-cli-public"))]


@app.command(help=text("desk-cli-ask"))
def ask(
    game: GamePath,
    question: QuestionWords = None,
    public: Public = False,
    as_json: AsJson = False,
    post: AtPost = "",
) -> None:
    from senate.desk import asking
    from senate.desk.answers.books import public_books
    from senate.staff.books import books_at, staff_books
    from senate.views.public import public_view

    words = speak()
    with open_rome(game, post=post) as session:
        if public:
            books = public_books(public_view(session))
        else:
            books = books_at(session, post) if post else staff_books(session)
        reply = asking.ask(books, " ".join(question or ()), words)
    if not question:
        reply = msgspec.structs.replace(reply, headline=words("desk-questions"))
    lines = asking.in_lines(reply, words)
    answer(
        as_json, {"ok": reply.question is not None, **msgspec.to_builtins(reply), "message": "\n".join(lines)}, *lines
    )
    raise typer.Exit(BAD_INPUT if question and reply.question is None else DONE)
