"""What the players' and the staff's routes share: the page, its updates, and the ask box."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from flask import Response, current_app, request

from senate.desk.answers.books import PublicBooks
from senate.desk.asking import ask, question_on, reply_to
from senate.desk.questions import Question, slots_of, worded_options
from senate.kernel.phrases import bad_input
from senate.language import LANGUAGES, Words, words_for
from senate.web.bulletin import Bulletin, Part
from senate.web.rendering import load_templates, render

Shape = TypeVar("Shape")

POLL_SECONDS = 2
LANGUAGE_COOKIE = "senate_lang"


def reader() -> Words:
    """The language asked for, or else the phone's, or else the console's."""
    for wanted in (request.args.get("lang"), request.cookies.get(LANGUAGE_COOKIE)):
        if wanted in LANGUAGES:
            return words_for(wanted)
    return words_for(request.accept_languages.best_match(LANGUAGES) or current_app.config["LANGUAGE"])


def as_json(status: int = 200, **fields: Any) -> Response:
    return Response(msgspec.json.encode(fields, enc_hook=str), status, mimetype="application/json")


def decoded(text: bytes | str, shape: type[Shape]) -> Shape:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise bad_input("web-bad-request") from None


def page(bulletin: Bulletin, parts: dict[str, Part], books: PublicBooks, tabs: tuple[str, ...], **values: Any) -> str:
    words, unit, post = reader(), values.pop("unit", None), values.pop("post", "")
    return render(
        "page",
        words,
        game=bulletin.view.game,
        store=f"{bulletin.view.fingerprint[:12]}/{tabs[0]}/{unit or post}",
        post=post,
        parts=parts,
        tabs=tabs,
        questions=[question_on(topic, unit) for topic in books.topics],
        languages={language: words_for(language)("language-name") for language in LANGUAGES},
        poll_seconds=POLL_SECONDS,
        **values,
    )


def update(bulletin: Bulletin, parts: dict[str, Part], version: str) -> Response:
    """The clock, and those parts that the phone doesn't have."""
    held, clock = request.args.get("have", ""), bulletin.view.clock_shown
    return as_json(
        version=version,
        clock={"left": round(clock.remaining(), 1), "running": clock.running},
        parts={name: part._asdict() for name, part in parts.items() if part.digest not in held},
    )


def warm_up(bulletin: Bulletin) -> None:
    """Loads the templates and the vocabulary now, since the whole hall scans the code at the same moment."""
    load_templates()
    for words in map(words_for, LANGUAGES):
        bulletin.parts(words)
        for topic in bulletin.books.topics:
            ask(bulletin.books, words(f"desk-topic-{topic}"), words)


def answer(
    books: PublicBooks, own_unit: str | None = None, has_secrets: Callable[[Question], bool] | None = None
) -> Response:
    """To `pick`, a question as JSON, or else to the text `q`. Staff are offered what `has_secrets`, or warned of it."""
    words, picked = reader(), request.args.get("pick")
    if picked:
        reply = reply_to(books, decoded(picked, Question), words)
    else:
        reply = ask(books, request.args.get("q", ""), words, typing="typing" in request.args, own_unit=own_unit)
    answerable = reply.question and reply.question.topic in books.topics
    slots = slots_of(reply.question) if reply.question and answerable else ()
    choices = {slot: worded_options(books.game, slot, words) for slot in slots}
    secret = has_secrets and reply.question and has_secrets(reply.question)
    secrets = ("hidden" if books.discreet else "shown") if secret else None
    return as_json(reply=reply, html=render("reply", words, reply=reply, choices=choices, secrets=secrets))
