"""Tells talk from play. Talk has to show that it is talk: words that show nothing either way go to the host."""

import re
from collections.abc import Sequence

from senate.forum.threads import lexicon, small_talk
from senate.forum.threads.clauses import NAME, Clause
from senate.forum.threads.word_kinds import IDLE, OF_OTHERS, PAST, UNKNOWN, is_past, kind_of, opens_with_command

_POINTING = re.compile(f"(?!у$)(?:for|{lexicon.PREPOSITION.pattern})")
_A_POST = small_talk.any_of("пост*|posts?|флаг*|flag")
_WHICH = small_talk.any_of("перв*|втор*|последн*|верхн*|нижн*|выше|ниже|тот|first|second|above|below")
_SOMEBODY = re.compile("он|она|они|кто|все|he|she|they|someone|everyone")
_DEALS = (
    *(lexicon.ACTIONS[deal] for deal in ("ally", "peace", "passage", "subjugate", "merge", "reparations")),
    *(lexicon.PACT, lexicon.GIVE, small_talk.any_of("объедини*")),
)
_OF_YOU = re.compile(r"[а-я]+[аеи]шь(?:ся)?")
_MINE = ("self", "name", "colour", "game", "roll", "number")


def is_idle(clause: Clause) -> bool:
    """Every word is known, and none is about the game."""
    kinds = set(map(kind_of, clause.words))
    if _of_own_post(clause, kinds):
        return False
    return kinds <= IDLE and not kinds.isdisjoint(("wish", "aside", "chat")) and not _negates_only(clause, kinds)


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
        player or has <= {*IDLE, "second thought"} or not has.isdisjoint(_MINE) or clause.asks
    ):
        return False
    if is_idle(clause) or _cheers(clause, kinds):
        return True
    if small_talk.COURTESY.match(clause.text) and not _moves(clause, kinds) and not clause.amounts:
        return True
    if has & UNKNOWN and any(state in mention.states for mention in clause.mentions):
        return False
    tells = "of others" in has or any(map(is_past, clause.words))
    if _is_not_the_writers(clause, kinds):
        return True
    asks = clause.asks or "asking" in has
    shows = "chat" in has or "you" in has or tells or asks
    if has & {"game", "roll", "stock", "name", "colour", "number"}:
        return _only_remarks(clause, kinds, player=player, tells=tells) and (shows or _backs(clause, has, player))
    if not player:
        return shows or has <= IDLE or (len(kinds) > 1 and not (has <= UNKNOWN and _acts(kinds)))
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
    plain = set(kinds) <= {*IDLE, *UNKNOWN} and not lexicon.NEGATION.search(clause.text)
    return plain and bool(small_talk.CHEER.fullmatch(clause.text))


def _asks_what_is_allowed(clause: Clause, has: set[str]) -> bool:
    """«Сколько можно копить?» It names nothing to found or to order, and takes nothing back."""
    second = [word for word in clause.words if kind_of(word) == "second thought"]
    of_the_rules = "game" in has and has.isdisjoint(("self", "name", "colour")) and not clause.strangers
    return clause.asks and second == ["можно"] and of_the_rules


def _is_chat(clause: Clause, kinds: Sequence[str], *, shows: bool, tells: bool) -> bool:
    """A player's words with nothing of the game in them. They may still be a move in words that aren't known."""
    has, unknown = set(kinds), sum(kind in UNKNOWN for kind in kinds)
    if "condition" in has or _of_own_post(clause, has):
        return False
    aims = any(map(_POINTING.fullmatch, clause.words))
    if "chat" in has and (not unknown or not (aims or "turn" in has or opens_with_command(kinds))):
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
    return "of oneself" in kinds or opens_with_command(kinds)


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
        verbs = [word for word in words[1:3] if PAST.fullmatch(word) or OF_OTHERS.fullmatch(word) or word == "should"]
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


def _negates_only(clause: Clause, kinds: set[str]) -> bool:
    """As «ну не надо» does."""
    return "chat" not in kinds and bool(lexicon.NEGATION.search(clause.text))


def _backs(clause: Clause, has: set[str], player: bool) -> bool:
    """A bystander may back a realm, or say what he likes of it."""
    return not player and (clause.words[0] == "ставлю" or (has <= {*IDLE, "name"} and "grammar" in has))


def _only_remarks(clause: Clause, kinds: list[str], *, player: bool, tells: bool) -> bool:
    """Whether words about the game are a remark on it, and not a move, a claim or a complaint."""
    has = set(kinds)
    if not player and clause.words[:2] == ["ставлю", "на"]:
        return "game" not in has
    grumbles = "chat" in has and has <= {*IDLE, "roll"}
    if (
        "of oneself" in has
        or opens_with_command(kinds)
        or ("self" in has and not (grumbles if player else "chat" in has))
    ):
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
