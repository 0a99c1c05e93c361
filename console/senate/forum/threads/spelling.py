"""Mends slips of the keyboard. A word is mended only if one reading lies a single slip away."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA

from senate.forum.threads import lexicon, small_talk
from senate.forum.threads.gazetteer import WORDS_REMEMBERED

_OFTEN_MISTYPED = [
    "расширяюсь",
    "расширение",
    "расширяемся",
    "захватываю",
    "остальное",
    "остаток",
    "атакую",
    "нападаю",
    "защищаюсь",
    "обороняюсь",
    "предлагаю",
    "объявляю",
    "принимаю",
    "передаю",
    "покупаю",
    "улучшаю",
    "накопления",
    "накопленное",
    "копилку",
    "клеток",
    "клетки",
    "территории",
    "сторону",
    "против",
    "восток",
    "expand",
    "expanding",
    "expansion",
    "attack",
    "attacking",
    "defend",
    "alliance",
    "rolling",
    "savings",
    "towards",
    "against",
    "everything",
    "factory",
    "missiles",
]
_DRAWN_OUT = re.compile(r"([^\W\d])\1{2,}")


@lru_cache(WORDS_REMEMBERED)
def mended(word: str) -> str:
    """The ending must be right, since it tells «атакую» from «атакуй»."""
    if not word.isalpha() or lexicon.is_known(word) or small_talk.CHAT.fullmatch(word):
        return word
    if lexicon.is_known(short := _DRAWN_OUT.sub(r"\1", word)):
        return short
    ends = (word[0], word[-1])
    near = [one for one in _OFTEN_MISTYPED if (one[0], one[-1]) == ends and OSA.distance(word, one) == 1]
    return near[0] if len(near) == 1 and len(word) > 5 else word
