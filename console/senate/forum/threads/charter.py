"""Reads a founding post: a name, a colour and a start, labelled or merely listed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from senate.forum import colours
from senate.forum.threads import lexicon
from senate.forum.threads.clauses import NAME, clauses, own_words, take_dice
from senate.forum.threads.gazetteer import WORDS_REMEMBERED, Gazetteer, Mention, NameIndex, cell_code
from senate.forum.threads.posts import Post
from senate.kernel.names import fold
from senate.kernel.phrases import Phrase, phrase

LONGEST_NAME = 60
LONGEST_UNPUNCTUATED = 10
"""In words. A colour in a longer stretch of a stranger's prose founds nothing."""

_LABELS = {
    "name": r"название(?: \w+)?|имя|страна|государство|name|country|state|nation",
    "colour": r"цвет|colou?r",
    "start": r"старт\w*(?: (?:территория|клетка|точка))?|территория|столица|начало|место|"
    r"start\w*(?: (?:territory|cell|point))?|capital|territory|location",
    "flag": r"флаг|герб|flag",
}
_LABELLED = re.compile(
    "(?:"
    + "|".join(f"(?P<{key}>{words})" for key, words in _LABELS.items())
    + r")\b(?P<mark> ?[:=—–-])? ?(?P<value>.+)",
    re.IGNORECASE,
)
_ANY_LABEL = "|".join(_LABELS.values())
_BARE_LABEL = re.compile(rf"(?:{_ANY_LABEL}) ?[:=—–-]?", re.IGNORECASE)
_NEXT_LABEL = re.compile(rf"(?<!\S)(?:{_ANY_LABEL}) ?:", re.IGNORECASE)
_PIECES = re.compile(r"^\d[.)] |[\n;|]| / |,(?! ?\d{1,3}\b(?:[,)]|\.?$))|[.!](?= |$)", re.MULTILINE)
_SEA = re.compile(r"мор[еяю]|sea", re.IGNORECASE)
_TRIM = ' \t«»"“”—–-'
_OPENING = re.compile(
    r"(?:я |мы |i |we )?(?:созда[юе]\w*|основыва\w*|вкат\w*|found(?:ing)?|creat[ei]\w*)\b"
    r"(?: (?:государство|страну|за|a state|a country|the state of))?[ :—–-]*",
    re.IGNORECASE,
)


@dataclass
class Charter:
    values: dict[str, str] = field(default_factory=dict)
    """By the keys of the founding order."""
    written: list[str] = field(default_factory=list)
    """The name, the colour and the start, as the player wrote them."""
    rest: str = ""
    """What else the post says, such as where its first points go."""
    doubts: list[Phrase] = field(default_factory=list)


def read_charter(post: Post, gazetteer: Gazetteer, realms: NameIndex, *, stranger: bool) -> Charter | None:
    """`None` for a post that founds nothing. A bare list, even in greentext, founds a realm if its author has none."""
    for words in dict.fromkeys(own_words(post.text, with_quotes=quotes) for quotes in (False, True)[: 1 + stranger]):
        text = take_dice(words)[0]
        if charter := _read(_broken_after_bold(text, post.bold or ()), gazetteer, realms, stranger=stranger):
            return charter
    return None


def _broken_after_bold(text: str, bold: Sequence[str]) -> str:
    """Three bold stretches are the three parts, though only spaces lie between them."""
    parts = [stretch for stretch in bold if stretch in text and not _BARE_LABEL.fullmatch(stretch)]
    lines = []
    for stretch in parts[:3] if len(parts) >= 3 else ():
        before, found, text = text.partition(stretch)
        lines.append(before + found)
    return "\n".join([*lines, text])


def _read(text: str, gazetteer: Gazetteer, realms: NameIndex, *, stranger: bool) -> Charter | None:
    labelled, loose, announced = _sort_pieces(text)
    run_on = stranger and "colour" not in labelled and not any(map(_is_colour, loose))
    cut = [part for piece in loose for part in _cut_at_colour(piece)] if run_on and "?" not in text else loose
    if cut != loose and any(one.mentions for one in clauses(text, gazetteer, NameIndex({}))):
        loose = cut
    if "colour" not in labelled and (colour := next(filter(_is_colour, loose), None)):
        labelled["colour"] = colour
        loose.remove(colour)
    if not (("colour" in labelled and (stranger or "name" in labelled)) or (announced and stranger)):
        return None
    charter = Charter()
    for piece in [piece for piece in loose if lexicon.GRANTED.search(fold(piece))]:
        donors = {key for one in clauses(piece, gazetteer, realms) for name in one.mentions for key in name.states}
        charter.values.update({"granted_by": donors.pop()} if len(donors) == 1 else {})
        loose.remove(piece)
    if "name" not in labelled and (name := next((piece for piece in loose if not _is_order(piece)), None)):
        labelled["name"] = name
        loose.remove(name)
    starts = [piece for piece in loose if not _is_order(piece) and _start(piece, gazetteer)]
    starts = [piece for piece in starts if not run_on or _only_names(piece, gazetteer)]
    if "start" not in labelled and len(starts) == 1:
        labelled["start"] = starts[0]
        loose.remove(starts[0])
    read = {
        "name": labelled.get("name", "") if len(labelled.get("name", "")) <= LONGEST_NAME else None,
        "colour": colours.read_colour(labelled.get("colour", "")),
        "start": _start(labelled.get("start", ""), gazetteer),
    }
    for key, value in read.items():
        charter.written.append(labelled.get(key, ""))
        if value:
            charter.values[key] = value
        else:
            charter.doubts.append(phrase(f"forum-doubt-founding-{key}", words=labelled.get(key, "none")[:80]))
    charter.values.update({"flag": labelled["flag"][:200]} if "flag" in labelled else {})
    charter.rest = "\n".join(loose)
    return charter


def _sort_pieces(text: str) -> tuple[dict[str, str], list[str], bool]:
    labelled: dict[str, str] = {}
    loose, announced = [], False
    for piece in (piece.strip(_TRIM) for piece in _PIECES.split(_NEXT_LABEL.sub(r"\n\g<0>", text))):
        opening = _OPENING.match(piece)
        announced = announced or opening is not None
        piece = piece[opening.end() :].strip('«»"“”') if opening else piece
        found = _LABELLED.fullmatch(piece)
        key = next((key for key in _LABELS if found and found[key]), None)
        # "Государство Солнца" is a name, not a label, unless a colon follows the first word.
        if found and key and (found["mark"] or key != "name" or fold(found[key]) in ("название", "name")):
            labelled.setdefault(key, found["value"].strip(' «»"“”'))
        elif opening and piece:
            labelled.setdefault("name", piece)
        elif piece:
            loose.append(piece)
    return labelled, loose, announced


@lru_cache(WORDS_REMEMBERED)
def _is_colour(piece: str) -> bool:
    text = re.sub(r" цвет\w*$", "", fold(piece))
    return bool(colours.NAME_PATTERN.fullmatch(text) or colours.CODE_PATTERN.fullmatch(text))


def _cut_at_colour(piece: str) -> list[str]:
    """ "Парфия оранжевый Афины" as three pieces. The last colour is the one, since a name may hold another."""
    words = piece.split()
    for end in range(len(words), 0, -1) if len(words) <= LONGEST_UNPUNCTUATED else ():
        for start in range(max(end - 2, 0), end):
            if _is_colour(colour := " ".join(words[start:end])) and not _SEA.match(" ".join(words[end:])):
                parts = (" ".join(words[:start]), colour, " ".join(words[end:]))
                return [part.strip(_TRIM) for part in parts if part.strip(_TRIM)]
    return [piece]


def _only_names(piece: str, gazetteer: Gazetteer) -> bool:
    words = (word for clause in clauses(piece, gazetteer, NameIndex({})) for word in clause.words)
    return all(word == NAME or lexicon.KNOWN.fullmatch(word) for word in words)


def _is_order(piece: str) -> bool:
    text = fold(piece)
    return bool(
        lexicon.ROLL.search(text) or lexicon.ACTIONS["expand"].search(text) or lexicon.ACTIONS["save"].search(text)
    )


def _start(piece: str, gazetteer: Gazetteer) -> str | None:
    """The smallest of the places named, as in "Athens, Greece", if they lie one inside another."""
    if cell := gazetteer.codes.get(cell_code(piece)):
        return cell
    mentions = [mention for clause in clauses(piece, gazetteer, NameIndex({})) for mention in clause.mentions]
    if not mentions:
        return None
    places = tuple(place for mention in mentions for place in mention.places)
    return gazetteer.one_place(Mention(piece, places=places), smallest=True)
