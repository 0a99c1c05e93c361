"""The phase, the clock, who moves first, and the news."""

from senate.desk.answers.answer import Answer, listed
from senate.desk.answers.books import PublicBooks
from senate.desk.answers.land import describe
from senate.desk.questions import Question
from senate.kernel.phrases import Phrase, by_ruling, phrase
from senate.outside_undo.countdown import dial
from senate.rome.cycle import phases
from senate.rome.references import name_of
from senate.rome.state import Game

LATEST_NEWS = 8
_OF_A_KIND = {"battle": ("battle", "result", "retreat", "disband"), "plunder": ("plunder",), "capture": ("captured",)}
_LEADING = {"battle": "result"}


def turn(books: PublicBooks, question: Question) -> Answer:
    game, hall, order = books.game, books.hall, phases(books.game)
    rules = (by_ruling("handout-rule-phases", first=game.first),)
    now = phrase("desk-now", cycle=game.cycle, phase=phrase(f"phase-{game.phase}"))
    match question.about:
        case "first" | "first_next":
            side = game.first_next_cycle or game.first if question.about == "first_next" else game.first
            return Answer(phrase("desk-moves-first", side=side), arithmetic=(now,), rules=rules)
        case "next":
            following = phrase(f"phase-{order[(order.index(game.phase) + 1) % len(order)]}")
            return Answer(phrase("desk-next-phase", phase=following), arithmetic=(now,), rules=rules)
        case "speaker":
            speaker = hall and hall.speech and hall.speech.speaker
            said = phrase("hall-speaker", senator=name_of(game, "senator", speaker)) if speaker else None
            return Answer(said or phrase("desk-no-speaker"), arithmetic=(now,))
        case "break" if hall and not hall.on_break:
            return Answer(phrase("desk-no-break"), arithmetic=(now,))
        case "time" | "break" if hall:
            clock, left = hall.clock_shown, dial(hall.clock_shown.remaining())
            what = hall.on_break.name if hall.on_break else phrase(f"phase-{game.phase}")
            speech = [phrase("desk-speech-left", left=dial(hall.speech.clock.remaining()))] if hall.speech else []
            headline = phrase("desk-time-left", what=what, left=left, running=clock.running)
            return Answer(headline, left, arithmetic=(now, *speech), rules=rules)
    return Answer(now, rules=rules)


def news(books: PublicBooks, question: Question) -> Answer:
    game, province, hall = books.game, question.province, books.hall
    if province and question.about == "capture":
        return _capture(books, province)
    if question.about == "proclaimed":
        texts = listed(phrase("desk-quoted", text=text) for text in reversed(game.proclamations))
        return Answer(texts[0], arithmetic=texts[1:]) if texts else Answer(phrase("desk-no-news"))
    kinds = _OF_A_KIND.get(question.about, ("",))
    told = [
        each
        for each in reversed(hall.news if hall else ())
        if any(kind in each.text.key for kind in kinds) and _is_about(game, each.text, province)
    ]
    lines = [phrase("desk-in-cycle", cycle=each.cycle, text=each.text) for each in told]
    if province and question.about == "plunder":
        lines = [*_deeds(books, "plunder", province), *lines]
    if not lines:
        return Answer(phrase("desk-no-news"), arithmetic=(describe(game, province),) if province else ())
    if not question.about:
        return Answer(phrase("desk-latest-news"), arithmetic=listed(lines[:LATEST_NEWS]))
    leading = next((at for at, each in enumerate(told) if _LEADING.get(question.about, "") in each.text.key), 0)
    return Answer(lines.pop(leading), arithmetic=listed(lines[:LATEST_NEWS]))


def _is_about(game: Game, text: Phrase, province: str | None) -> bool:
    return province is None or game.province_name(province) in text.parameters.values()


def _capture(books: PublicBooks, province: str) -> Answer:
    game, land = books.game, books.game.provinces[province]
    name, details = game.province_name(province), (describe(game, province),)
    if land.capture is None or land.owner is None:
        return Answer(phrase("desk-never-taken", province=name), arithmetic=details)
    taken = phrase("fact-rome-captured", province=name, faction=name_of(game, "faction", land.owner))
    by = [line for line in _deeds(books, "bounty", province) if line.parameters["cycle"] == land.capture.cycle]
    return Answer(by[0] if by else phrase("desk-in-cycle", cycle=land.capture.cycle, text=taken), arithmetic=details)


def _deeds(books: PublicBooks, what: str, province: str) -> list[Phrase]:
    game, name = books.game, books.game.province_name(province)
    return [
        phrase(f"desk-deed-{what}", cycle=deed.cycle, province=name, senator=name_of(game, "account", deed.by or ""))
        for deed in reversed(books.hall.deeds if books.hall else ())
        if (deed.what, deed.province) == (what, province)
    ]
