"""Tells talk from play. Talk has to show that it is talk: words that show nothing either way go to the host."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from senate.forum import colours
from senate.forum.threads import lexicon, small_talk
from senate.forum.threads.clauses import NAME, Clause
from senate.forum.threads.gazetteer import WORDS_REMEMBERED

_PAST = re.compile(r"[а-я]{2,}[аяеиыу]л(?:[аои]|ся|[аои]сь)?|был[аои]?|будет|[a-z]{3,}ed|is|are|was|were|has|\w+['’]s")
_OF_OTHERS = re.compile(r"[а-я]{2,}(?:[еи]шь|[еи]т|[аяую]ют|[яу]т)(?:ся)?")
_OF_ONESELF = re.compile(r"[а-я]{2,}(?:[ую]|[ую]сь|[еи]м|[еи]мся|[аяеиы]ть|ться)|[a-z]{3,}ing")
_COMMAND = re.compile(r"[а-я]{2,}(?:[аяеуо]й|и|ь)(?:те)?")
_POINTING = re.compile(f"(?!у$)(?:for|{lexicon.PREPOSITION.pattern})")
_A_POST = small_talk.any_of("пост*|posts?|флаг*|flag")
_WHICH = small_talk.any_of("перв*|втор*|последн*|верхн*|нижн*|выше|ниже|тот|first|second|above|below")
_SOMEBODY = re.compile("он|она|они|кто|все|he|she|they|someone|everyone")
_GAME = (
    *(*lexicon.ACTIONS.values(), *lexicon.WEAPONS.values(), *lexicon.WORKS.values(), *lexicon.HEADINGS.values()),
    *(lexicon.GIVE, lexicon.BUY, lexicon.AGREE, lexicon.EVERYTHING, lexicon.OFFER, lexicon.THERE, lexicon.FOUND),
    *(lexicon.REST, lexicon.FRACTION, lexicon.PACT, small_talk.any_of("войн*|wars")),
)
_DEALS = (
    *(lexicon.ACTIONS[deal] for deal in ("ally", "peace", "passage", "subjugate", "merge", "reparations")),
    *(lexicon.PACT, lexicon.GIVE, small_talk.any_of("объедини*")),
)
_OF_YOU = re.compile(r"[а-я]+[аеи]шь(?:ся)?")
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
    "past": _PAST,
    "of others": _OF_OTHERS,
    "of oneself": _OF_ONESELF,
    "command": _COMMAND,
}
"""A word is of the first kind that fits. The last four are told by their endings alone."""
_IDLE = {"wish", "aside", "chat", "asking", "grammar", "filler", "self", "you", "turn"}
_MINE = ("self", "name", "colour", "game", "roll", "number")
_UNKNOWN = {"past", "of others", "of oneself", "command", "unknown"}


@lru_cache(WORDS_REMEMBERED)
def kind_of(word: str) -> str:
    return next((kind for kind, pattern in _KINDS.items() if pattern.fullmatch(word)), "unknown")


@lru_cache(WORDS_REMEMBERED)
def _is_past(word: str) -> bool:
    return kind_of(word) != "wish" and bool(_PAST.fullmatch(word))


def is_idle(clause: Clause) -> bool:
    """Every word is known, and none is about the game."""
    kinds = set(map(kind_of, clause.words))
    if _of_own_post(clause, kinds):
        return False
    return kinds <= _IDLE and not kinds.isdisjoint(("wish", "aside", "chat")) and not _negates_only(clause, kinds)


def is_talk(clause: Clause, *, player: bool, state: str | None = None) -> bool:
    """A player is held to more than a bystander, whose words could move nothing."""
    kinds = list(map(kind_of, clause.words))
    has = set(kinds)
    if clause.text in ("wait", "погоди", "подожди", "стой"):
        return False
    if _proposes(clause, kinds):
        return False
    if not player and (_asks_what_is_allowed(clause, has) or small_talk.URGING.fullmatch(clause.text)):
        return True
    if "second thought" in has and (
        player or has <= {*_IDLE, "second thought"} or not has.isdisjoint(_MINE) or clause.asks
    ):
        return False
    if is_idle(clause) or _cheers(clause, kinds):
        return True
    if small_talk.COURTESY.match(clause.text) and not _moves(clause, kinds) and not clause.amounts:
        return True
    if has & _UNKNOWN and any(state in mention.states for mention in clause.mentions):
        return False
    tells = "of others" in has or any(map(_is_past, clause.words))
    if _is_not_the_writers(clause, kinds):
        return True
    asks = clause.asks or "asking" in has
    shows = "chat" in has or "you" in has or tells or asks
    if has & {"game", "roll", "stock", "name", "colour", "number"}:
        return _only_remarks(clause, kinds, player=player, tells=tells) and (shows or _backs(clause, has, player))
    if not player:
        return shows or has <= _IDLE or (len(kinds) > 1 and not (has <= _UNKNOWN and _acts(kinds)))
    return _is_chat(clause, kinds, shows=shows, tells=tells)


def _proposes(clause: Clause, kinds: Sequence[str]) -> bool:
    """A deal is put as a question, or with a «го», as often as not: «может мир?», «скинешь очков?», «го союз»."""
    if "asking" in kinds and not lexicon.OFFER.search(clause.text):
        return False
    if not clause.asks and kinds[0] != "wish":
        return False
    invites = clause.words[0] in ("го", "давай", "давайте") or any(map(_OF_YOU.fullmatch, clause.words))
    begs = clause.asks and invites and not {"game", "stock"}.isdisjoint(kinds)
    return begs or any(deal.search(clause.text) for deal in _DEALS)


def _cheers(clause: Clause, kinds: Sequence[str]) -> bool:
    """«Слава царю», «храни дабл»: whoever is hailed or prayed to, nothing of the game is named."""
    plain = set(kinds) <= {*_IDLE, *_UNKNOWN} and not lexicon.NEGATION.search(clause.text)
    return plain and bool(small_talk.CHEER.fullmatch(clause.text))


def _asks_what_is_allowed(clause: Clause, has: set[str]) -> bool:
    """«Сколько можно копить?» It names nothing to found or to order, and takes nothing back."""
    second = [word for word in clause.words if kind_of(word) == "second thought"]
    of_the_rules = "game" in has and has.isdisjoint(("self", "name", "colour")) and not clause.strangers
    return clause.asks and second == ["можно"] and of_the_rules


def _is_chat(clause: Clause, kinds: Sequence[str], *, shows: bool, tells: bool) -> bool:
    """A player's words with nothing of the game in them. They may still be a move in words that aren't known."""
    has, unknown = set(kinds), sum(kind in _UNKNOWN for kind in kinds)
    if "condition" in has or _of_own_post(clause, has):
        return False
    aims = any(map(_POINTING.fullmatch, clause.words))
    if "chat" in has and (not unknown or not (aims or "turn" in has or _commands(kinds))):
        return True
    # One's own luck is talk. Anything else about oneself may be a move or a complaint.
    of_luck = has & {"chat", "wish"} and "turn" not in has and not lexicon.NEGATION.search(clause.text)
    if _acts(kinds) or ("self" in has and not of_luck) or (aims and unknown and not tells and "chat" not in has):
        return False
    return (shows or has >= {"grammar", "aside"}) and len(kinds) > max(1, unknown - tells)


def _of_own_post(clause: Clause, kinds: set[str]) -> bool:
    """As in «верхний пост не мой» and «первый пост верный»."""
    return "chat" in kinds and bool(_A_POST.search(clause.text) and ("self" in kinds or _WHICH.search(clause.text)))


def _acts(kinds: Sequence[str]) -> bool:
    return "of oneself" in kinds or _commands(kinds)


def _moves(clause: Clause, kinds: Sequence[str]) -> bool:
    pairs = zip(clause.words, kinds, strict=True)
    return any(kind in ("game", "roll") and lexicon.OWN_MOVE.fullmatch(word) for word, kind in pairs)


def _is_not_the_writers(clause: Clause, kinds: Sequence[str]) -> bool:
    """Whatever its words, its grammar makes it another's deed, a question about the rules, or an opinion."""
    start = next((place for place, kind in enumerate(kinds) if kind != "aside"), 0)
    moves, words, kinds = _moves(clause, kinds), clause.words[start:], kinds[start:]
    if "self" in kinds or "condition" in kinds or len(words) < 2:
        return False
    treaty = "game" in kinds and any(lexicon.ACTIONS[pact].search(clause.text) for pact in ("ally", "peace"))
    if (
        _SOMEBODY.fullmatch(words[0])
        or kinds[0] == "colour"
        or (kinds[0] == "you" and words[0] in ("ты", "you") and not treaty)
    ):
        verbs = [word for word in words[1:3] if _PAST.fullmatch(word) or _OF_OTHERS.fullmatch(word) or word == "should"]
        if verbs or (kinds[1] == "asking" and any(map(_OF_YOU.fullmatch, words))):
            return True
    if moves:
        return False
    if clause.asks and not treaty:
        of_the_rules = len(words) > 2 and not clause.mentions and "roll" not in kinds
        return kinds[0] == "asking" or words[:2] == ["у", "кого"] or of_the_rules
    if kinds[0] != "game" or kinds[-1] != "chat" or not set(kinds[1:]) <= {"chat", "grammar", "aside"}:
        return False
    return bool(lexicon.first_of(lexicon.WEAPONS | lexicon.WORKS, words[0])) or words[0] in ("война", "war")


def is_story(clause: Clause, state: str, *, founds: bool) -> bool:
    """A line of role play, in a post whose orders stand in other sentences. It neither orders nor limits anything."""
    kinds = list(map(kind_of, clause.words))
    bears = {"game", "roll", "stock", "number", "colour", "second thought", "condition", "turn", "asking"}
    own = all(state in mention.states for mention in clause.mentions)
    verbs = [
        word for word, kind in zip(clause.words, kinds, strict=True) if kind == "of oneself" and not word.endswith("ть")
    ]
    if (
        bears.intersection(kinds)
        or clause.asks
        or small_talk.LIMITING.search(clause.text)
        or small_talk.ENDING.search(clause.text)
    ):
        return False
    if founds and own:
        return len(kinds) > 1 or kinds[0] in _IDLE or kinds[0] == "past"
    if verbs or _commands(kinds) or any(mention.places and state not in mention.states for mention in clause.mentions):
        return False
    plain = len(kinds) > 2 and not clause.text.isascii() and own and not lexicon.NEGATION.search(clause.text)
    return clause.exclaims or plain


def _negates_only(clause: Clause, kinds: set[str]) -> bool:
    """As «ну не надо» does."""
    return "chat" not in kinds and bool(lexicon.NEGATION.search(clause.text))


def _commands(kinds: Sequence[str]) -> bool:
    return next((kind for kind in kinds if kind not in ("aside", "wish", "grammar", "name")), "") == "command"


def _backs(clause: Clause, has: set[str], player: bool) -> bool:
    """A bystander may back a realm, or say what he likes of it."""
    return not player and (clause.words[0] == "ставлю" or (has <= {*_IDLE, "name"} and "grammar" in has))


def _only_remarks(clause: Clause, kinds: list[str], *, player: bool, tells: bool) -> bool:
    """Whether words about the game are a remark on it, and not a move, a claim or a complaint."""
    has = set(kinds)
    if not player and clause.words[:2] == ["ставлю", "на"]:
        return "game" not in has
    grumbles = "chat" in has and has <= {*_IDLE, "roll"}
    if "of oneself" in has or _commands(kinds) or ("self" in has and not (grumbles if player else "chat" in has)):
        return False
    if _moves(clause, kinds):
        return False
    pairs = zip(clause.words, kinds[1:], strict=False)
    pointed = any(kind in ("name", "colour") and _POINTING.fullmatch(before) for before, kind in pairs)
    if not player:
        return not (pointed and (has & {"game", "roll"} or clause.amounts)) or tells or clause.asks
    if pointed or has & {"number", "condition"} or clause.amounts:
        return False
    if "game" in has:
        # Somebody else's deed, and done: «Карфаген начал войну». «Объявил войну Карфагену» is the writer's own.
        others = (kinds[0] == "name" and "past" in has) or clause.words[:2] == ["у", NAME]
        return others and not clause.asks
    if "roll" in has:
        return grumbles and "wish" not in has and (kinds[0] != "roll" or len(kinds) == 2)
    if "chat" in has and not clause.mentions and kinds[0] not in ("past", "stock"):
        return not (clause.asks and "где" in clause.words)
    subject = next((kind for kind in kinds if kind not in ("aside", "filler", "grammar")), "")
    return subject not in ("past", "unknown", "stock") and not (
        "stock" in has and clause.asks and "кого" not in clause.words
    )


def talk_among(found: Sequence[Clause], *, player: bool, state: str | None = None) -> list[bool]:
    """Which clauses are talk. Beside an order, in its sentence, only idle words are: others may qualify it."""
    talk = [is_talk(clause, player=player, state=state) for clause in found]
    if all(talk):
        return talk
    for place, (clause, after) in enumerate(pairwise(found)):
        # A realm called out to, as in «Галлия, тебе конец».
        if clause.words == [NAME] and talk[place + 1] and after.sentence == clause.sentence:
            talk[place] = not clause.mentions[0].places and "wish" not in map(kind_of, after.words)
        elif after.words == [NAME] and talk[place] and after.sentence == clause.sentence:
            talk[place + 1] = not after.mentions[0].places and "chat" in map(kind_of, clause.words)
    in_play = {clause.sentence for clause, idle in zip(found, talk, strict=True) if not idle and not _rolls(clause)}
    return [
        idle and (clause.sentence not in in_play or _is_an_aside(clause))
        for clause, idle in zip(found, talk, strict=True)
    ]


def _is_an_aside(clause: Clause) -> bool:
    kinds = set(map(kind_of, clause.words))
    if small_talk.LIMITING.search(clause.text) or lexicon.NEGATION.search(clause.text):
        return False
    return is_idle(clause) or (bool(kinds & {"wish", "chat"}) and not kinds & {"name", "asking"})


def _rolls(clause: Clause) -> bool:
    return all(kind_of(word) in ("roll", "aside", "wish") for word in clause.words)
