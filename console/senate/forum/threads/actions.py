"""Which action each clause of a post speaks of, and which clauses belong together."""

from functools import lru_cache

from senate.forum.threads import lexicon
from senate.forum.threads.clauses import Clause
from senate.kernel.syntax import Verbs

_TAKES_A_LIST = {"expand", "attack", "strike", "gift"}
_TAKES_A_BUILDING = {"build", "sell", "mothball", "reopen", "demolish"}
SILENT = {"save", "receive"}
"""Understood, and needing no order."""


def action_of(clause: Clause, verbs: Verbs) -> str | None:
    text = clause.text
    weapon, action = _spoken_of(text)
    if "launch" in verbs and (weapon == "nuke" or action == "launch"):
        return "launch"
    if weapon:
        dealings = {"hand_over": lexicon.GIVE, "buy": lexicon.BUY, "receive": lexicon.RECEIVE}
        return lexicon.first_of(dealings, text) or ("buy" if action == "build" else "strike")
    if lexicon.GIVE.search(text) and action in (None, "expand", "save"):
        return "gift" if lexicon.LAND.search(text) or any(not one.states for one in clause.mentions) else "send"
    if action in (None, "expand") and lexicon.first_of(lexicon.WORKS, text) and lexicon.BUY.search(text):
        return "build"
    if action is None and lexicon.AGREE.search(text) and not clause.amounts:
        return "agree"
    return "attack" if action == "defend" else action


@lru_cache(256)
def _spoken_of(text: str) -> tuple[str | None, str | None]:
    """A post's clauses are asked about several times in a row."""
    return lexicon.first_of(lexicon.WEAPONS, text), lexicon.first_of(lexicon.ACTIONS, text)


def grouped(found: list[Clause], verbs: Verbs) -> list[tuple[str, Clause]]:
    """Each clause that acts, with its action. A clause with no verb carries on from the one before it."""
    groups: list[tuple[str, Clause]] = []
    for clause in found:
        action = action_of(clause, verbs)
        before, earlier = groups[-1] if groups else (None, None)
        if action == "strike" and before == "buy" and not clause.mentions and not clause.strangers:
            action = "buy"
        if action:
            groups.append((action, clause))
        elif lexicon.first_of(lexicon.WORKS, clause.text):
            groups.append((before if before in _TAKES_A_BUILDING and before else "build", clause))
        elif before and earlier and _continues(before, earlier, clause):
            earlier.raw += clause.raw
            earlier.words += clause.words
            earlier.mentions += clause.mentions
            earlier.amounts += clause.amounts
            earlier.strangers += clause.strangers
        elif before == "launch" and (clause.mentions or clause.strangers):
            groups.append((before, clause))
        elif _is_bare_expansion(clause):
            groups.append(("expand", clause))
        elif before and earlier and earlier.sentence == clause.sentence and clause.mentions:
            earlier_works = lexicon.first_of(lexicon.WORKS, earlier.text)
            clause.words += [earlier_works] if earlier_works else []
            groups.append((before, clause))
    return groups


def _continues(action: str, earlier: Clause, clause: Clause) -> bool:
    """More names for a list, or the object of a verb that had none."""
    names_only = len(clause.words) == _names(clause)
    if earlier.sentence != clause.sentence:
        return names_only and action in _TAKES_A_LIST and not any(mention.states for mention in clause.mentions)
    if clause.amounts:
        return action in _TAKES_A_LIST and not earlier.amounts and not clause.mentions
    if not earlier.mentions and action not in SILENT:
        return bool(clause.mentions or clause.strangers)
    return action in _TAKES_A_LIST and names_only


def _names(clause: Clause) -> int:
    return len(clause.mentions) + len(clause.strangers)


def looks_like_play(clause: Clause, verbs: Verbs) -> bool:
    """Whether a stranger's words may be a player's who forgot to link, rather than a bystander's."""
    if clause.asks:
        return False
    if lexicon.ROLL.search(clause.text):
        return True
    if action_of(clause, verbs) not in (None, "agree"):
        return bool(clause.mentions or clause.amounts) or all(map(lexicon.is_known, clause.words))
    return bool(clause.amounts) and _is_bare_expansion(clause)


def _is_bare_expansion(clause: Clause) -> bool:
    """As in "10+3 в Греции", "ролл на Грецию" or a mere list of cells."""
    places = [mention for mention in clause.mentions if mention.places]
    aimed = bool(clause.mentions or clause.strangers or lexicon.first_of(lexicon.HEADINGS, clause.text))
    pointed = bool(lexicon.PREPOSITION.search(clause.text))
    if clause.amounts:
        counted = clause.amounts[0][1] is not None or bool(lexicon.LAND.search(clause.text))
        return (aimed and pointed) or bool(places) or counted
    if lexicon.ROLL.search(clause.text) or lexicon.KNOWN.fullmatch(clause.words[0]):
        plain = sum(not lexicon.is_known(word) for word in clause.words) <= _names(clause)
        return aimed and plain and (pointed or not clause.mentions)
    return len(places) == len(clause.words) and not any(mention.states for mention in places)
