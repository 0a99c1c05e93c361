"""Reads a founding post: a name, a colour and a start, labelled or merely listed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from senate.forum import colours
from senate.forum.threads import lexicon, small_talk
from senate.forum.threads.clauses import NAME, clauses, own_words, take_dice
from senate.forum.threads.gazetteer import WORD, WORDS_REMEMBERED, Gazetteer, Mention, NameIndex, cell_code
from senate.forum.threads.posts import Post
from senate.forum.threads.word_kinds import kind_of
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
_PIECES = re.compile(
    r"^\d[.)] |[\n;|]| / |\((?=[^\W\d])|(?<=[^\W\d])\)|,(?! ?\d{1,3}\b(?:[,)]|\.?$))|[.!](?= |$)", re.MULTILINE
)
_NOMINATIVE = {
    "ию": "ия",
    "ую": "ая",
    "ду": "да",
    "ку": "ка",
    "ну": "на",
    "шу": "ша",
    "ву": "ва",
    "ту": "та",
    "лю": "ля",
}
_ACCUSATIVE = re.compile(rf"(?<=\w\w)(?:{'|'.join(_NOMINATIVE)})\b")
_NEWCOMER = small_talk.any_of("нов(?:ый|ая|ое|ичок|енький)|страна|государство|заявка|new|newcomer|nation|state|country")
_PART_OF_A_START = small_talk.any_of(
    "в|во|на|с|из|город|клетк[аеиу]|остров[еа]?|in|at|on|the|city|of|cell|я|i|начина[юе]м?|старту[юе]м?|start"
)
_LONGEST_UNLABELLED = 5
_SEA = re.compile(r"мор[еяю]|sea", re.IGNORECASE)
_TRIM = ' \t«»"“”—–-'
_OPENING = re.compile(
    r"(?:я |мы |i |we )?(?:созда[юе]\w*|игра[юе]м?(?= за)|"
    r"залета\w+|врыва\w+|влета\w+|(?:i'?m|count me) in$|"
    r"playing(?= as)|joining|основыва\w*|вкат\w*|found(?:ing)?|creat[ei]\w*)\b"
    r"(?: (?:(?:нов\w+ )?(?:государство|страну)|за|как|as|a state|a country|the state of)\b)?[ :—–-]*",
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
    loose = [piece for piece in loose if not _is_greeting(piece)]
    if "name" not in labelled and (name := _likeliest_name(loose, text, labelled.get("colour", ""), gazetteer)):
        # With another piece between it and the colour, either may be the name.
        between = text.partition(name)[2].partition(labelled.get("colour") or "\n")[0]
        rivals = [
            one for one in loose if one != name and one in between and not (_is_order(one) or _start(one, gazetteer))
        ]
        labelled["name"] = name if _may_be_a_name(name) and not rivals else ""
        loose.remove(name)
    starts = [piece for piece in loose if not _is_order(piece) and _start(piece, gazetteer)]
    starts = [piece for piece in starts if not run_on or _only_names(piece, gazetteer)]
    if "start" not in labelled and len(starts) == 1:
        labelled["start"] = starts[0]
        loose.remove(starts[0])
    read = {
        "name": labelled.get("name", "") if len(labelled.get("name", "")) <= LONGEST_NAME else None,
        "colour": _whole_colour(labelled.get("colour", "")),
        "start": _start(start, gazetteer) if _only_names(start := labelled.get("start", ""), gazetteer) else None,
    }
    for key, value in read.items():
        charter.written.append(labelled.get(key, ""))
        if value:
            charter.values[key] = value
        else:
            charter.doubts.append(phrase(f"forum-doubt-founding-{key}", words=labelled.get(key, "none")[:80]))
    charter.values.update({"flag": labelled["flag"][:200]} if "flag" in labelled else {})
    if name := labelled.get("name"):
        # «Захватываем всё! Эллада, голубой, Афины» opens with a cry: there is no realm yet to give an order.
        cries = (one for one in loose if one in text.partition(name)[0] and name in text and _is_cry(one))
        charter.doubts += (phrase("forum-doubt-unread", words=cry[:80]) for cry in cries)
    charter.rest = "\n".join(loose)
    return charter


def _likeliest_name(loose: list[str], text: str, colour: str, gazetteer: Gazetteer) -> str | None:
    """The first piece of the sentence that lists the parts: in «Залетаю с ноги. Эллада, голубой, Афины», the second."""
    pieces = [piece for piece in loose if not _is_order(piece)]
    listing = next((one for one in re.split(r"[.!](?= |$)|\n", text) if colour and colour in one), "")
    listed = [piece for piece in pieces if piece in listing]
    named = [piece for piece in listed if not _start(piece, gazetteer)] or listed[1:]
    return next(iter(listed if named else pieces), None)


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
        if (
            found
            and key
            and (
                found["mark"]
                or key != "name"
                or fold(found[key]) in ("название", "name")
                or re.fullmatch(r"\w+ия", found["value"])
            )
        ):
            loose += [piece] if key in labelled else []
            labelled.setdefault(key, found["value"].strip(' «»"“”'))
        elif opening and piece and "name" not in labelled and _may_be_a_name(piece) and not _is_greeting(piece):
            labelled["name"] = _ACCUSATIVE.sub(lambda ending: _NOMINATIVE[ending[0]], piece)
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
    whole = cell_code(piece) in gazetteer.codes
    return whole or all(word == NAME or _PART_OF_A_START.fullmatch(word) for word in words)


def _whole_colour(piece: str) -> str | None:
    """«Не красный» is not red."""
    rest = colours.NAME_PATTERN.sub("", colours.CODE_PATTERN.sub("", fold(piece)))
    plain = all(
        kind_of(word) == "aside" or word.startswith(("цвет", "colo", "hex", "rgb")) for word in WORD.findall(rest)
    )
    return colours.read_colour(piece) if plain else None


def _is_greeting(piece: str) -> bool:
    """Such as «Новый игрок», which is nobody's name."""
    words = WORD.findall(fold(piece))
    return all(_NEWCOMER.fullmatch(word) or kind_of(word) in ("aside", "wish", "chat", "self") for word in words)


def _may_be_a_name(piece: str) -> bool:
    """With no label to vouch for it, a name is short, and is not a sentence."""
    words = WORD.findall(piece)
    spoken = ("self", "aside", "asking", "second thought", "grammar", "of oneself", "roll")
    in_speech = any(kind_of(fold(word)) in spoken for word in words if word.islower())
    opens_speech = len(words) > 1 and (kind_of(fold(words[0])) in spoken[:5] or lexicon.OFFER.fullmatch(fold(words[0])))
    return len(words) <= _LONGEST_UNLABELLED and not in_speech and not opens_speech


def _is_order(piece: str) -> bool:
    text = fold(piece)
    return bool(
        lexicon.ROLL.search(text) or lexicon.ACTIONS["expand"].search(text) or lexicon.ACTIONS["save"].search(text)
    )


def _is_cry(piece: str) -> bool:
    return _is_order(piece) and not lexicon.ROLL.search(fold(piece))


def _start(piece: str, gazetteer: Gazetteer) -> str | None:
    """The smallest of the places named, as in "Athens, Greece", if they lie one inside another."""
    if cell := gazetteer.codes.get(cell_code(piece)):
        return cell
    mentions = [mention for clause in clauses(piece, gazetteer, NameIndex({})) for mention in clause.mentions]
    if not mentions:
        return None
    places = tuple(place for mention in mentions for place in mention.places)
    return gazetteer.one_place(Mention(piece, places=places), smallest=True)
