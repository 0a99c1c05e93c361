"""Reads a founding post: a name, a colour and a start, labelled or merely listed."""

import re
from dataclasses import dataclass, field

from senate.forum import colours
from senate.forum.threads import lexicon
from senate.forum.threads.clauses import clauses
from senate.forum.threads.gazetteer import Gazetteer, Mention, NameIndex, cell_code
from senate.kernel.names import fold
from senate.kernel.phrases import Phrase, phrase

LONGEST_NAME = 60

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
_PIECES = re.compile(r"[\n;]|,(?! ?\d{1,3}\b(?:[,)]|\.?$))|[.!](?= |$)", re.MULTILINE)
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


def read_charter(text: str, gazetteer: Gazetteer, realms: NameIndex, *, stranger: bool) -> Charter | None:
    """`None` for a post that founds nothing. A bare list founds a realm only if its author has none."""
    labelled, loose, announced = _sort_pieces(text)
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
    for piece in (piece.strip(' \t«»"“”') for piece in _PIECES.split(text)):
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


def _is_colour(piece: str) -> bool:
    text = fold(piece).removesuffix(" цвет")
    return bool(colours.NAME_PATTERN.fullmatch(text) or colours.CODE_PATTERN.fullmatch(text))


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
