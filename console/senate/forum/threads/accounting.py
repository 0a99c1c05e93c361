"""Checks an order against the words that it came from. Every word, name and number must have had a part in it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from senate.forum.threads import lexicon, small_talk
from senate.forum.threads.clauses import NAME, Clause
from senate.forum.threads.gazetteer import WORDS_REMEMBERED, Mention
from senate.forum.threads.intents import Values
from senate.forum.threads.small_talk import any_of

_ACTIONS = lexicon.ACTIONS
_WEAPONS, _WORKS = tuple(lexicon.WEAPONS.values()), tuple(lexicon.WORKS.values())
_FIRING = (*_WEAPONS, lexicon.FIRE, _ACTIONS["launch"], _ACTIONS["attack"])
_TREATY = (lexicon.OFFER, lexicon.AGREE, lexicon.YOU)
_GIVING = (lexicon.GIVE, lexicon.YOU, lexicon.ALLY)
_ALSO: dict[str, Sequence[re.Pattern[str]]] = {
    "expand": (lexicon.AROUND, any_of("хочу")),
    "attack": (_ACTIONS["defend"], _ACTIONS["expand"], _ACTIONS["declare"], lexicon.YOU, any_of("границ*|borders?")),
    "save": (lexicon.EVERYTHING, *_WEAPONS, *_WORKS, _ACTIONS["launch"]),
    "receive": (lexicon.RECEIVE, *_WEAPONS),
    "hope": _WEAPONS,
    "buy": (lexicon.BUY, lexicon.TAKE, _ACTIONS["build"], *_WEAPONS),
    "strike": _FIRING,
    "launch": _FIRING,
    "hand_over": (*_GIVING, *_WEAPONS),
    "gift": _GIVING,
    "send": _GIVING,
    "reparations": (*_GIVING, any_of("плачу|выплачиваю|pay*")),
    "passage": (*_GIVING, lexicon.REVOKE, any_of("прав[оа]|открываю|разрешаю|предоставляю|grant*|open*|allow*|right")),
    "ally": _TREATY,
    "peace": _TREATY,
    "declare": (lexicon.YOU,),
    "release": (_ACTIONS["subjugate"],),
    "build": (lexicon.BUY, *_WORKS),
    "upgrade": (lexicon.WORKS["factory"],),
    **dict.fromkeys(("sell", "mothball", "reopen", "demolish"), _WORKS),
}
"""The words that belong to an order, beside those of its own action."""
_BY_VALUE = {
    "heading": tuple(lexicon.HEADINGS.values()),
    "savings": (lexicon.EVERYTHING,),
    "by_sea": (lexicon.BY_SEA,),
    "toward": (lexicon.THERE, lexicon.CAPITAL),
    "against": (lexicon.THERE,),
    "at": (lexicon.CAPITAL,),
}
"""Words that are placed only if the order has the value that they speak of."""
_ANYWHERE = (
    *(lexicon.FILLER, lexicon.PREPOSITION, lexicon.TOWARD, lexicon.LAND, lexicon.POINTS, lexicon.ROLL, lexicon.REST),
    *(lexicon.SPEND, small_talk.ASIDE, small_talk.WISH),
)
_WITH, _FROM, _FOR = {"с", "со", "with"}, {"от", "from"}, {"для", "for"}
_RELATIONS = {*_WITH, *_FROM, *_FOR, "из", "за", "у", "of", "by"}
_RELATES = {
    "attack": {*_WITH, "у"},
    "defend": {*_FROM, "у"},
    "receive": _FROM,
    "leave": {*_WITH, *_FROM},
    **dict.fromkeys(("ally", "peace"), frozenset({*_WITH, *_FROM, "у"})),
    **dict.fromkeys(("declare", "merge"), _WITH),
    **dict.fromkeys(("passage", "send", "gift", "hand_over", "reparations"), _FOR),
    "submit": {"of"},
    "expand": {"for", "of"},
}
"""«Из Испании» is not «в Испанию»: such a word before a name must be one that the action takes."""
_COUNTED = {"buy", "launch", "build", "upgrade", "sell", "mothball", "reopen", "demolish", "save"}
_NOT_NOW_OR_NOT_MINE = re.compile(
    r"[а-я]{2,}(?:[аяеиыу]л(?:[аои]|ся|[аои]сь)?|[еи]шь(?:ся)?|(?:[аяу]й|[аяуи]й?те)(?:ся|сь)?)|[a-z]{3,}(?<!e)ed"
)
_THIRD_PERSON = re.compile(r"[а-я]{2,}(?:[аяуе]ет|[иео]т|ют|[яу]т)(?:ся)?|(?:attack|invade|declare|offer|take|expand)s")
_NOUNS = any_of("ракет|нейтрал[аы]?|saved|united")


def unplaced(action: str, clause: Clause, orders: Sequence[Values]) -> list[str]:
    """The words, as they were written, that have no part in these orders."""
    given = {key for values in orders for key, value in values.items() if value}
    own = [*([_ACTIONS[action]] if action in _ACTIONS else ()), *_ALSO.get(action, ())]
    own += [pattern for key in given for pattern in _BY_VALUE.get(key, ())]
    own += [lexicon.ALL_IN_HAND] if action in ("expand", "attack", "save") else []
    text = clause.text
    spans = [found.span() for pattern in own for found in pattern.finditer(text)]
    counted = action in _COUNTED or bool(given & {"count", "points"})
    mentions, start, left = iter(clause.mentions), 0, []
    for place, (word, raw) in enumerate(zip(clause.words, clause.raw, strict=False)):
        if word == NAME:
            placed = _is_used(next(mentions), orders, given) or action == "receive"
        elif (word[0].isdigit() and not goes_anywhere(word)) or word in lexicon.NUMBERS or word[1:].isdigit():
            placed = counted and (word[0] not in "xх" or action in _COUNTED)
        elif any(begin <= start < end for begin, end in spans):
            placed = not _is_anothers(word, clause)
        else:
            placed = goes_anywhere(word)
        if not placed or _misleads(action, clause, place):
            left.append(raw)
        start += len(word) + 1
    return left


def beside_a_roll(clause: Clause) -> Iterator[str]:
    """What a clause that gives no order says, other than that it rolls."""
    plain = any(lexicon.ROLL.fullmatch(word) or lexicon.POINTS.fullmatch(word) for word in clause.words)
    for place, (word, raw) in enumerate(zip(clause.words, clause.raw, strict=False)):
        if (
            (
                small_talk.GOVERNING.fullmatch(word)
                and word != "всем"
                and lexicon.ROLL.search(" ".join(clause.words[place + 1 : place + 3]))
                and word != "привет"
            )
            or not (plain and goes_anywhere(word) and not lexicon.REST.fullmatch(word))
            or _is_anothers(word, clause)
        ):
            yield raw


@lru_cache(WORDS_REMEMBERED)
def goes_anywhere(word: str) -> bool:
    return any(pattern.fullmatch(word) for pattern in _ANYWHERE)


def _is_used(mention: Mention, orders: Sequence[Values], given: set[str]) -> bool:
    named = {values.get(key) for values in orders for key in ("other", "against")}
    named |= {str(values.get("toward")).partition("state:")[2] for values in orders}
    aimed = bool(mention.places and given & {"toward", "cells", "at", "targets"})
    return aimed or not named.isdisjoint(mention.states)


def _is_anothers(word: str, clause: Clause) -> bool:
    """A verb in the past, a command, or what somebody else does, is no order of the writer's."""
    if _NOUNS.fullmatch(word) or (goes_anywhere(word) and not lexicon.ROLL.fullmatch(word)):
        return False
    if _THIRD_PERSON.fullmatch(word) and not lexicon.WORKS["port"].fullmatch(word):
        return not (clause.own or lexicon.ARMY.search(clause.text) or lexicon.REST.search(clause.text))
    return bool(_NOT_NOW_OR_NOT_MINE.fullmatch(word))


def _misleads(action: str, clause: Clause, place: int) -> bool:
    word, after = clause.words[place], clause.words[place + 1 : place + 3]
    if word in ("бонус", "bonus") and not (clause.amounts or lexicon.ROLL.search(clause.text)):
        # No order spends the bonus alone.
        return True
    if lexicon.REST.fullmatch(word) and action in _COUNTED - {"save"}:
        return True
    if after and small_talk.GOVERNING.fullmatch(word):
        return True
    if word in ("я", "мы") and after == ["в", NAME] and clause.raw[place + 2].endswith(("ии", "е")):
        # Where he is, not where he goes.
        return True
    if action in ("ally", "peace", "declare", "leave", "launch") and word in ("все", "всем", "всех", "all"):
        return True
    if word in _RELATIONS and after and (after[0] == NAME or lexicon.first_of(lexicon.HEADINGS, after[0])):
        defends = action == "attack" and _ACTIONS["defend"].search(clause.text)
        return word not in _RELATES.get("defend" if defends else action, ())
    # «Север Испании» and «вокруг Парижа» are parts of the map that no order can name.
    part = lexicon.AROUND.fullmatch(word) or any(pattern.fullmatch(word) for pattern in lexicon.HEADINGS.values())
    aimed_at = action in ("attack", "strike") and lexicon.CAPITAL.fullmatch(word)
    return bool(part) and (after[:1] == [NAME] or after == ["of", NAME]) and not aimed_at
