"""What the commands share: the language of a run, opening a game, and ways to answer."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING, Any

from senate import terminal
from senate.cli import safety_news
from senate.kernel.phrases import bad_input
from senate.language import LANGUAGES, Words, system_language, words_for
from senate.reports.tables import Table

if TYPE_CHECKING:
    from senate.rome.state import Game
    from senate.session import Session

DONE, REFUSED, BAD_INPUT = 0, 1, 2

chosen_language: ContextVar[str | None] = ContextVar("chosen_language", default=None)


def text(key: str) -> str:
    """Help text, in the language of this run."""
    return speak()(key)


def speak(language: str | None = None) -> Words:
    """The wording of this run, or of a language that was asked for."""
    if language is not None and language not in LANGUAGES:
        raise bad_input("input-not-a-choice", key="--lang", word=language, choices=LANGUAGES)
    return words_for(language or chosen_language.get() or system_language())


@contextmanager
def open_game(path: Path, *, warn_if_older: bool = True, post: str = "") -> Iterator["Session[Any]"]:
    """A `Problem` needs no catching: `main` words it and exits with 2. News of the file's safety is only a warning."""
    from senate.session import Session

    words = speak()
    session: Session[Any] = Session.open(path)
    try:
        session.attend(words.language)
        if post:
            session.rulebook.post_named(post)
        if warn_if_older:
            sys.stderr.writelines(f"{words.say(line)}\n" for line in safety_news.older_copy(session))
        yield session
    finally:
        session.close()
        tell_of_safety(session)


def tell_of_safety(session: "Session[Any]") -> list[str]:
    """A command that runs for long calls this as it goes. Each piece of news is printed once, and returned."""
    return safety_news.tell(session, speak())


@contextmanager
def open_rome(path: Path, *, post: str = "") -> Iterator["Session[Game]"]:
    with open_game(path, post=post) as session:
        if session.rulebook.name != "rome":
            raise bad_input("cli-rome-only", game=session.rulebook.name)
        yield session


def emit(data: object) -> None:
    """One line of JSON, escaped to ASCII where the output is not UTF-8."""
    is_utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    line = json.dumps(data, ensure_ascii=not is_utf8)
    print(line.encode(errors="backslashreplace").decode(), flush=True)


def answer(as_json: bool, data: object, *lines: str) -> None:
    """`data` for a program, or `lines` for a person."""
    if as_json:
        emit(data)
    else:
        print(*lines, sep="\n")


def show_tables(tables: Iterable[Table]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table as Grid
    from rich.text import Text

    def plain(cell: object, style: str = "") -> Text:
        return Text(terminal.harmless(str(cell)), style)

    console = Console(file=terminal.bare(sys.stdout), highlight=False, width=None if sys.stdout.isatty() else 160)
    for table in tables:
        grid = Grid(title=plain(table.title, "bold"), title_justify="left", box=box.SIMPLE_HEAD)
        for position, column in enumerate(table.columns):
            numeric = all(isinstance(row[position], int) or not row[position] for row in table.rows)
            grid.add_column(plain(column), justify="right" if numeric else "left", overflow="fold")
        for row in table.rows:
            grid.add_row(*map(plain, row))
        grid.min_width = len(table.title)
        console.print(grid)
