"""Cuts a post into clauses, each with the names and numbers found in it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice, takewhile

from senate.forum.threads import lexicon, small_talk
from senate.forum.threads.gazetteer import WORD, WORDS_REMEMBERED, Gazetteer, Mention, NameIndex, cell_code
from senate.forum.threads.posts import REPLY, STRUCK
from senate.forum.threads.spelling import mended
from senate.kernel.names import fold

NAME = "¤"
"""Stands in a clause's text for a name, so that a realm called "Union of the North" gives no order."""
LONGEST_NAME = 8
LONGEST_IDIOM = 5
MOST_WORDS = 1500
LONGEST_RANGE = 100
_LATER = {"потом", "затем"}
_AIMING = {"против", "атакую", "against", "attack"}

_TOKEN = re.compile(rf"(?<!\S)-\d+|\d+(?: ?\+ ?\d+)+|\+ ?\d+\b|{WORD.pattern}|[,;.!?:\n№#%]|(?<!\*)\*(?!\*)")
_ALL_IN_HAND = re.compile(r"(вс[её]),( что (?:есть|имею))|(ва|олл?|all)-(банк|ин|in)", re.IGNORECASE)
_DIGIT = re.compile(r"\d")
_NUMBERING = re.compile(r"^[1-9][.)] ", re.MULTILINE)
_WHAT_IS_LEFT = re.compile(r"(?:(?:[Вв]с[её],? )?[Чч]то|[Ее]сли(?: что(?:-то)?)?) останется,?(?: то\b)?")
_SPENT_ANYWHERE = re.compile(
    rf"({lexicon.ROLL.pattern}|{lexicon.REST.pattern}|{lexicon.ALL.pattern})[,.:\s]+(?:{small_talk.ANYWHERE})\b",
    re.IGNORECASE,
)
"""«Ролл куда угодно» asks for land. After another order, «куда угодно» adds nothing."""
_RANGE = re.compile(r"\b([^\W\d_]{1,4})([0-9]{1,5})[-–—]([^\W\d_]{0,4})([0-9]{1,5})\b")
_SUM = re.compile(r"([0-9]{1,5})((?:\+[0-9]{1,5})*)(?:т|о)?|[xх]([0-9]{1,2})")
_THROW_ASKED = re.compile(r"dice ?\+ ?\d{1,2}d6", re.IGNORECASE)
_BONUS = re.compile(r"(?:бонус\w*|bonus)\W{0,4}?\+? ?([0-9]{1,5})\b|(?<![\d+])\+ ?([0-9]{1,5})\b", re.IGNORECASE)
_DICE = re.compile(
    r"#{0,2}\d{1,2}[dд]6(?:\W{0,6}\(|\W{1,6}(?=[1-6] ?\+ ?[1-6] ?=))"
    r"(?P<sum>[1-6](?: ?[+,] ?[1-6])*)\)?(?: ?= ?(?P<total>\d{1,3}))?"
    r"|Rolled (?P<list>[1-6](?:, [1-6])*)(?: = (?P<listed>\d{1,3}))? \(\d{1,2}d6\)",
    re.IGNORECASE,
)


@dataclass
class Clause:
    raw: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    amounts: list[tuple[int, int | None]] = field(default_factory=list)
    """Each number, with the bonus if it was written apart, as in 10+3."""
    unknown: list[str] = field(default_factory=list)
    strangers: list[str] = field(default_factory=list)
    """Those of the unknown words that stand where a name would."""
    sentence: int = 0
    asks: bool = False
    searched: int = 0
    """How many of its words are known to hold no action."""
    exclaims: bool = False
    own: bool = False
    """It began with the writer's own name, which has been taken out."""
    placed: bool = False
    """It has been read as an order, or as part of one."""

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def quoted(self) -> str:
        return " ".join(self.raw)[:120]

    def copy(self) -> "Clause":
        lists = (self.raw[:], self.words[:], self.mentions[:], self.amounts[:], self.unknown[:], self.strangers[:])
        return Clause(*lists, sentence=self.sentence, asks=self.asks, exclaims=self.exclaims)


def own_words(text: str, *, with_quotes: bool = False) -> str:
    """A post without its links, what is struck out and its quotations of others."""
    lines = map(str.strip, unicodedata.normalize("NFC", REPLY.sub(" ", STRUCK.sub(" ", text))).splitlines())
    return "\n".join(line.lstrip("> ") for line in lines if line and (with_quotes or not line.startswith(">")))


def take_dice(text: str) -> tuple[str, list[tuple[int, ...]]]:
    """The text without the dice that the board threw in it, and those throws."""
    if "6" not in text:
        return text, []
    throws = [tuple(map(int, re.findall("[1-6]", found["sum"] or found["list"]))) for found in _DICE.finditer(text)]
    return _THROW_ASKED.sub("dice", _DICE.sub("\n", text)), throws


def doubtful_dice(text: str, bold: Sequence[str] | None) -> bool:
    """Whether a throw doesn't add up, or is not among the `bold` stretches of a board that prints its throws so."""
    for found in _DICE.finditer(text):
        total = sum(map(int, re.findall("[1-6]", found["sum"] or found["list"])))
        if int(found["total"] or found["listed"] or total) != total:
            return True
        if bold is not None and not any(found[0] in stretch for stretch in bold):
            return True
    return False


def take_bonus(text: str) -> tuple[str, int | None]:
    """The text without a bonus stated on its own, and that bonus."""
    if not _DIGIT.search(text):
        return text, None
    text = re.sub(r"(?<=\d)т? ?\+ ?(?=\d)", "+", text)
    found = _BONUS.search(text)
    return _BONUS.sub(" ", text), int(found[1] or found[2]) if found else None


def clauses(text: str, gazetteer: Gazetteer, realms: NameIndex) -> Iterator[Clause]:
    tokens = list(islice(_tokens(_plain(text)), MOST_WORDS))
    folded = list(map(_folded, tokens))
    sentence, position = [Clause()], 0
    while position < len(tokens):
        token, word, clause = tokens[position], folded[position], sentence[-1]
        length, mention = _mention(tokens, folded, position, gazetteer, realms)
        if mention:
            clause.mentions.append(mention)
            clause.raw.append(mention.words)
            clause.words.append(NAME)
        elif word in ".;!?\n":
            for ended in sentence:
                ended.asks, ended.exclaims = word == "?", word == "!"
            yield from (ended for ended in sentence if ended.words)
            sentence = [Clause(sentence=clause.sentence + 1)]
        elif _is_prose(word):
            _add_unknown(clause, token, word, opens=len(sentence) == 1 and not clause.words)
        elif word in _LATER and (not position or folded[position + 1 : position + 2] in ([], ["."], [","], ["\n"])):
            # It joins no two orders, so it puts one off.
            _add_unknown(clause, token, word, opens=True)
        elif word == "," or lexicon.JOINER.fullmatch(word):
            sentence.append(Clause(sentence=clause.sentence))
        elif word not in ":№#":
            if _begins_another(clause, word):
                sentence.append(clause := Clause(sentence=clause.sentence))
            _add_word(clause, token, word, opens=len(sentence) == 1 and not clause.words)
        position += length or 1
    yield from (clause for clause in sentence if clause.words)


def _plain(text: str) -> str:
    """Without the set phrases that change nothing, and with those that do in one spelling."""
    text = _NUMBERING.sub("", text)
    lower = text.lower()
    if any(hint in lower for hint in small_talk.FLOURISH_HINTS):
        text = _SPENT_ANYWHERE.sub(r"\1 в нейтралы", _WHAT_IS_LEFT.sub("остаток", text))
        text = small_talk.FLOURISH.sub(" ", _ALL_IN_HAND.sub(_unpunctuated, text))
    return text


def _unpunctuated(found: re.Match[str]) -> str:
    return " ".join(filter(None, found.groups()))


def _tokens(text: str) -> Iterator[str]:
    """A range is spelled out only when it is reached."""
    start = 0
    for span in _RANGE.finditer(text):
        if (cells := _spelled_out(span)) != span[0]:
            yield from _TOKEN.findall(f"{text[start : span.start()]}{cells}")
            start = span.end()
    yield from _TOKEN.findall(text[start:])


@lru_cache(WORDS_REMEMBERED)
def _folded(token: str) -> str:
    """Folding would spell № as "no"."""
    return token if token in "\n№" else mended(fold(token))


@lru_cache(WORDS_REMEMBERED)
def _is_prose(word: str) -> bool:
    """Most of a thread's words mean nothing in an order, and need none of the closer looks."""
    special = word in lexicon.NUMBERS or word.upper() in lexicon.SHOUTED or lexicon.OPENER.fullmatch(word)
    return word.isalpha() and not special and not lexicon.is_known(word)


@lru_cache(WORDS_REMEMBERED)
def _points_at_a_name(word: str) -> bool:
    return bool(lexicon.PREPOSITION.fullmatch(word) or lexicon.TAKE.fullmatch(word) or word in _AIMING)


@lru_cache(WORDS_REMEMBERED)
def _is_everyday(word: str) -> bool:
    return lexicon.is_known(word) or bool(small_talk.GRAMMAR.fullmatch(word))


def _spelled_out(span: re.Match[str]) -> str:
    """GR1-GR3 and GR1-3 are GR1, GR2 and GR3."""
    numbers = range(int(span[2]), int(span[4]) + 1)
    if cell_code(span[3]) not in ("", cell_code(span[1])) or not 1 < len(numbers) <= LONGEST_RANGE:
        return span[0]
    return " ".join(f"{span[1]}{number:0{len(span[2])}}" for number in numbers)


def _begins_another(clause: Clause, word: str) -> bool:
    """Players seldom write commas: "5 в Грецию 5 в Египет остальное коплю" is three orders."""
    if not clause.words:
        return False
    if _SUM.fullmatch(word):
        aimed = clause.words[-1] == NAME or lexicon.first_of(lexicon.HEADINGS, clause.words[-1])
        return bool(aimed) and any(map(_SUM.fullmatch, takewhile(NAME.__ne__, clause.words)))
    if lexicon.OPENER.fullmatch(word):
        text = " ".join(clause.words[max(0, clause.searched - LONGEST_IDIOM) :])
        clause.searched = len(clause.words)
        return bool(lexicon.first_of(lexicon.ACTIONS, text) or lexicon.BUY.search(text))
    if not lexicon.REST.fullmatch(word):
        return False
    # In «коплю остальное» and "save the rest", it is what the verb before it takes.
    last = next((one for one in reversed(clause.words) if not lexicon.FILLER.fullmatch(one)), "на")
    takes = (lexicon.ACTIONS["save"], lexicon.GIVE, lexicon.SPEND, lexicon.TAKE, lexicon.PREPOSITION)
    return bool(clause.amounts or clause.mentions) or not any(verb.fullmatch(last) for verb in takes)


def _add_word(clause: Clause, token: str, word: str, *, opens: bool) -> None:
    before = clause.words[-1] if clause.words else ""
    if word == "про" and (lexicon.BUY.fullmatch(before) or lexicon.GIVE.fullmatch(before)):
        token = token.upper()
    if number := _SUM.fullmatch(word):
        bonus = sum(map(int, number[2].split("+")[1:])) if number[2] else None
        clause.amounts.append((int(number[1] or number[3]), bonus))
    elif word in lexicon.NUMBERS:
        clause.amounts.append((lexicon.NUMBERS[word], None))
    elif not lexicon.is_known(word) and token not in lexicon.SHOUTED:
        _add_unknown(clause, token, word, opens=opens)
        return
    clause.raw.append(token)
    clause.words.append(token if token in lexicon.SHOUTED else word)


def _add_unknown(clause: Clause, token: str, word: str, *, opens: bool) -> None:
    pointed_at = bool(clause.words) and _points_at_a_name(clause.words[-1])
    if pointed_at or (token[0].isupper() and not opens) or (not word.isalpha() and any(map(str.isdigit, word))):
        clause.strangers.append(token[:60])
    clause.unknown.append(word)
    clause.raw.append(token)
    clause.words.append(word)


def _mention(
    tokens: list[str], folded: list[str], position: int, gazetteer: Gazetteer, realms: NameIndex
) -> tuple[int, Mention | None]:
    word = folded[position]
    if _names_nothing(word, gazetteer, realms):
        aimed = position and _is_prose(word) and lexicon.is_known(folded[position - 1])
        meant = _misspelt(word, gazetteer, realms) if aimed else None
        return (1, Mention(tokens[position], *meant)) if meant else (0, None)
    cell = gazetteer.codes.get(cell_code(word))
    if cell and (not word.isdigit() or _number_is_cell(folded, position)):
        return 1, Mention(tokens[position], places=(cell,))
    ahead = folded[position : position + LONGEST_NAME]
    (realm_length, states), (place_length, places) = realms.at(ahead), gazetteer.places.at(ahead)
    length = max(realm_length, place_length)
    # One word of the orders' own vocabulary is a name only when written as one: "порту" is no city.
    if not length or (length == 1 and tokens[position].islower() and _is_everyday(word)):
        return 0, None
    words = " ".join(tokens[position : position + length])
    return length, Mention(words, states if realm_length == length else (), places if place_length == length else ())


@lru_cache(WORDS_REMEMBERED)
def _names_nothing(word: str, gazetteer: Gazetteer, realms: NameIndex) -> bool:
    return not (cell_code(word) in gazetteer.codes or realms.may_begin(word) or gazetteer.places.may_begin(word))


@lru_cache(1024)
def _misspelt(word: str, gazetteer: Gazetteer, realms: NameIndex) -> tuple[tuple[str, ...], tuple[str, ...]] | None:
    """The realms and the places of the one name that it can be a slip for."""
    if small_talk.CHAT.fullmatch(word):
        return None
    near = realms.resembling(word) | gazetteer.places.resembling(word)
    meant = {(realms.at([stem])[1], gazetteer.places.at([stem])[1]) for stem in near} - {((), ())}
    return meant.pop() if len(meant) == 1 else None


def _number_is_cell(words: list[str], position: int) -> bool:
    """On a map whose cells are numbered: a number is a cell if it is pointed at, or stands in a list."""
    before, after = words[max(0, position - 2) : position], words[position + 1 : position + 3]
    if after and (lexicon.LAND.fullmatch(after[0]) or lexicon.PREPOSITION.fullmatch(after[0])):
        return False
    if before and lexicon.CELL_MARK.fullmatch(before[-1]):
        return True
    sides = ([word for word in side if word not in (",", "и", "and")][:1] for side in (before[::-1], after))
    return any(word.isdigit() for side in sides for word in side)
