"""What kind of word each one is: of the game, of chat or of grammar, or else what its ending shows."""

import re
from collections.abc import Sequence
from functools import lru_cache

from senate.forum import colours
from senate.forum.threads import lexicon, small_talk
from senate.forum.threads.clauses import NAME
from senate.forum.threads.gazetteer import WORDS_REMEMBERED

PAST = re.compile(r"[а-я]{2,}[аяеиыу]л(?:[аои]|ся|[аои]сь)?|был[аои]?|будет|[a-z]{3,}ed|is|are|was|were|has|\w+['’]s")
OF_OTHERS = re.compile(r"[а-я]{2,}(?:[еи]шь|[еи]т|[аяую]ют|[яу]т)(?:ся)?")
_OF_ONESELF = re.compile(r"[а-я]{2,}(?:[ую]|[ую]сь|[еи]м|[еи]мся|[аяеиы]ть|ться)|[a-z]{3,}ing")
_COMMAND = re.compile(r"[а-я]{2,}(?:[аяеуо]й|и|ь)(?:те)?")
_GAME = (
    *(*lexicon.ACTIONS.values(), *lexicon.WEAPONS.values(), *lexicon.WORKS.values(), *lexicon.HEADINGS.values()),
    *(lexicon.GIVE, lexicon.BUY, lexicon.AGREE, lexicon.EVERYTHING, lexicon.OFFER, lexicon.THERE, lexicon.FOUND),
    *(lexicon.REST, lexicon.FRACTION, lexicon.PACT, small_talk.any_of("войн*|wars")),
)
_KINDS = {
    "second thought": small_talk.SECOND_THOUGHT,
    "self": small_talk.SELF,
    "wish": small_talk.WISH,
    "aside": small_talk.ASIDE,
    "chat": small_talk.CHAT,
    "asking": small_talk.ASKING,
    "you": small_talk.OTHER_PLAYER,
    "roll": lexicon.ROLL,
    "game": re.compile("|".join(pattern.pattern for pattern in _GAME)),
    "stock": re.compile(f"{lexicon.LAND.pattern}|{lexicon.POINTS.pattern}"),
    "turn": re.compile("ход[аеуы]?|turn|move"),
    "grammar": small_talk.GRAMMAR,
    "condition": lexicon.CONDITION,
    "colour": colours.NAME_PATTERN,
    "filler": lexicon.KNOWN,
    "name": re.compile(NAME),
    "number": re.compile(r".*\d.*"),
    "past": PAST,
    "of others": OF_OTHERS,
    "of oneself": _OF_ONESELF,
    "command": _COMMAND,
}
"""A word is of the first kind that fits. The last four are told by their endings alone."""
IDLE = {"wish", "aside", "chat", "asking", "grammar", "filler", "self", "you", "turn"}
UNKNOWN = {"past", "of others", "of oneself", "command", "unknown"}


@lru_cache(WORDS_REMEMBERED)
def kind_of(word: str) -> str:
    return next((kind for kind, pattern in _KINDS.items() if pattern.fullmatch(word)), "unknown")


@lru_cache(WORDS_REMEMBERED)
def is_past(word: str) -> bool:
    return kind_of(word) != "wish" and bool(PAST.fullmatch(word))


def opens_with_command(kinds: Sequence[str]) -> bool:
    return next((kind for kind in kinds if kind not in ("aside", "wish", "grammar", "name")), "") == "command"
