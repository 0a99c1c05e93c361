"""`senate print`: handouts as PDF files."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from senate.cli.common import emit, open_rome, speak, text
from senate.cli.options import AsJson, GamePath, Language, Operator
from senate.cli.placeholders import worded
from senate.kernel.phrases import Phrase, Problem, bad_input, phrase

if TYPE_CHECKING:
    from senate.handouts.handout import Handout
    from senate.outside_undo.print_settings import PrintSettings
    from senate.rome.state import Game
    from senate.session import Session
    from senate_printables.documents import Paper
    from senate_printables.pdf import Pdf

app = typer.Typer()

PACK, TRIAL, POSTS = "pack", "test-page", "posts"


@app.command("print", help=text("printing-cli"))
def print_handout(
    game: GamePath,
    what: Annotated[str, typer.Argument(metavar="WHAT", help=text("printing-cli-what"), show_default=False)],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE.pdf", help=text("printing-cli-output"))
    ] = None,
    changed: Annotated[bool | None, typer.Option("--changed/--all", help=text("printing-cli-changed"))] = None,
    units: Annotated[str, typer.Option(metavar="UNIT,…", help=text("printing-cli-units"), show_default=False)] = "",
    province: Annotated[
        str, typer.Option(metavar="PROVINCE", help=text("printing-cli-province"), show_default=False)
    ] = "",
    senators: Annotated[
        str, typer.Option(metavar="SENATOR,…", help=text("printing-cli-senators"), show_default=False)
    ] = "",
    question: Annotated[
        str, typer.Option(metavar="QUESTION", help=text("printing-cli-question"), show_default=False)
    ] = "",
    post: Annotated[str, typer.Option(metavar="POST", help=text("lesson-cli-post"), show_default=False)] = "",
    entry: Annotated[int | None, typer.Option(metavar="ENTRY", help=text("printing-cli-entry"))] = None,
    cycle: Annotated[int | None, typer.Option(metavar="N", help=text("printing-cli-cycle"))] = None,
    copies: Annotated[int, typer.Option(metavar="N", help=text("printing-cli-copies"))] = 1,
    paper: Annotated[str | None, typer.Option(metavar="a4|letter", help=text("printing-cli-paper"))] = None,
    backs: Annotated[bool | None, typer.Option("--backs/--no-backs", help=text("printing-cli-backs"))] = None,
    loyalty: Annotated[bool | None, typer.Option("--loyalty/--no-loyalty", help=text("printing-cli-loyalty"))] = None,
    across: Annotated[int | None, typer.Option(metavar="N", help=text("printing-cli-across"))] = None,
    contents: Annotated[str | None, typer.Option(metavar="prices=20,cards", help=text("printing-cli-contents"))] = None,
    save: Annotated[bool, typer.Option("--save-settings", help=text("printing-cli-save"))] = False,
    draft: Annotated[bool, typer.Option("--draft", help=text("printing-cli-draft"))] = False,
    as_json: AsJson = False,
    operator: Operator = "",
    lang: Language = None,
) -> None:
    from msgspec.structs import replace

    from senate.handouts import notices
    from senate.outside_undo import print_settings as settings
    from senate.printing.edition import Edition
    from senate.printing.output import saved
    from senate.printing.pack import Request, cycle_pack, make
    from senate.rome.orders import Post
    from senate_printables.documents import PAPER_SIZES

    words = speak()
    what = _choice(worded("WHAT", words), what, (*settings.Kind, PACK, TRIAL, POSTS))
    asked = {
        "paper": None if paper is None else _choice("--paper", paper, tuple(PAPER_SIZES)),
        "language": lang,
        "backs": backs,
        "mark_loyalty": loyalty,
        "poster_across": None if across is None else _number("--across", str(across), 2, settings.WIDEST_POSTER),
        "pack": None if contents is None else dict(map(_pack_line, contents.split(","))),
    }
    copies = _number("--copies", str(copies), 1, settings.MOST_COPIES)
    with open_rome(game) as session:
        given = {name: value for name, value in asked.items() if value is not None}
        chosen = replace(settings.print_settings(session), **given)
        edition = Edition.of(session, speak(chosen.language), chosen, cycle)
        if what == PACK:
            handout = cycle_pack(edition, only_changed=changed is not False)
            handout = replace(handout, parts=handout.parts * copies)
        elif what == POSTS:
            from senate.desktop.posts.lessons import lessons

            handout = lessons(session, [Post(session.rulebook.post_named(post))] if post else Post, edition.words)()
            handout = replace(handout, parts=handout.parts * copies)
        elif what == TRIAL:
            handout = notices.trial_page(edition.words)
        else:
            named = (_ids(edition.game, "unit", units), _ids(edition.game, "province", province))
            whose = _ids(edition.game, "senator", senators)
            asked_about = _id(edition.game, "question", question) if question else None
            request = Request(settings.Kind(what), copies, bool(changed), *named, entry, whose, asked_about)
            handout = make(edition, request)
        path = output or Path(f"{what}.pdf")
        whole = handout if handout.parts else notices.nothing_page(handout, edition)
        files, notes = _write(whole, path, chosen.paper, None if draft else session)
        notes = [*(() if handout.parts else handout.remarks), *notes]
        if save:
            notes += _save_settings(session, chosen)
    said = list(dict.fromkeys(map(words.say, notes)))
    if as_json:
        first, *apart = ({"path": str(place), "pages": pdf.pages} for place, pdf in files)
        missing = list({character: None for _, pdf in files for character in pdf.missing})
        emit({"ok": True, **first, "missing": missing, "warnings": said, "organisers": next(iter(apart), None)})
    else:
        for job, (place, pdf) in zip(whole.jobs, files, strict=True):
            print(words.say(saved(job, pdf, place)))
        sys.stderr.writelines(f"{note}\n" for note in said)


def _write(
    handout: "Handout", path: Path, paper: "Paper", session: "Session[Game] | None"
) -> tuple[list[tuple[Path, "Pdf"]], list[Phrase]]:
    """The files and the warnings. With a session, each file is remembered as printed."""
    from senate.printing.output import files_for, remember_or_explain, save_pdf, saved, warnings

    files: list[tuple[Path, Pdf]] = []
    notes: list[Phrase] = []
    done: list[Phrase] = []
    for job, place in files_for(handout, path):
        try:
            pdf = save_pdf(job, place, paper)
        except Problem as problem:
            problem.phrases = (*done, *problem.phrases)
            raise
        files.append((place, pdf))
        done.append(saved(job, pdf, place))
        notes += [*warnings(job, pdf), *(remember_or_explain(session, job) if session else ())]
    return files, notes


def _save_settings(session: "Session[Game]", chosen: "PrintSettings") -> list[Phrase]:
    from senate.outside_undo.print_settings import save_print_settings
    from senate.printing.output import causes

    try:
        save_print_settings(session, chosen)
    except Problem as problem:
        return [phrase("printing-settings-not-kept"), *causes(problem)]
    return []


def _choice(key: str, word: str, choices: tuple[str, ...]) -> str:
    if word.lower() not in choices:
        raise bad_input("input-not-a-choice", key=key, word=word, choices=tuple(map(str, choices)))
    return word.lower()


def _number(key: str, word: str, low: int, high: int) -> int:
    if not (word.isdecimal() and len(word) < 10 and low <= int(word) <= high):
        raise bad_input("input-out-of-range", key=key, word=word, low=low, high=high)
    return int(word)


def _pack_line(word: str) -> tuple[str, int]:
    from senate.outside_undo.print_settings import MOST_COPIES, Kind

    name, _, copies = word.strip().partition("=")
    return Kind(_choice("--contents", name, tuple(Kind))), _number(name, copies or "1", 0, MOST_COPIES)


def _ids(game: "Game", kind: str, typed: str) -> tuple[str, ...]:
    return tuple(_id(game, kind, word) for word in typed.split(",") if word.strip())


def _id(game: "Game", kind: str, word: str) -> str:
    from senate.kernel.resolution import find
    from senate.rome.references import directory

    return find(kind, word.strip(), directory(game, kind))
