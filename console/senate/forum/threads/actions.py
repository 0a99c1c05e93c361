"""Which action each clause of a post speaks of, and which clauses belong together."""

import re
from functools import lru_cache

from senate.forum.threads import lexicon
from senate.forum.threads.clauses import Clause
from senate.kernel.syntax import Verbs

_AT_A_TARGET = re.compile(r"\b(?:на|по|в|at|on) ")
_SAVING_FOR = re.compile(r"(?:коплю|копим|откладываю|saving|save)(?: \w+)? (?:на|for) ")
_SENDING = re.compile(r"(?:отправляю|кидаю|направляю)(?: \d+)?(?: очк\w+)? ¤(?: \d+)?(?: очк\w+)?$")
_ROLLING_FOR = re.compile(rf"{lexicon.ROLL.pattern} (?:на|for)(?: an?)? \w+")
_TAKES_A_LIST = {"expand", "attack", "strike", "gift"}
_TAKES_A_BUILDING = {"build", "sell", "mothball", "reopen", "demolish"}
SILENT = {"save", "receive", "hope"}
"""Understood, and needing no order."""


def action_of(clause: Clause, verbs: Verbs) -> str | None:
    text = clause.text
    weapon, action = _spoken_of(text)
    if lexicon.ACTIONS["save"].search(text) and _SAVING_FOR.search(text) and not clause.mentions:
        return "save"
    if "launch" in verbs and (weapon == "nuke" or action == "launch"):
        return "launch"
    if weapon and "buy" not in verbs and _ROLLING_FOR.fullmatch(text):
        # Where weapons come only of rolls, «ролл на ядерку» is a wish.
        return "hope"
    if weapon:
        dealings = {"hand_over": lexicon.GIVE, "buy": lexicon.BUY, "receive": lexicon.RECEIVE}
        dealing = lexicon.first_of(dealings, text)
        if dealing == "hand_over" and lexicon.FIRE.search(text) and _AT_A_TARGET.search(text):
            return "strike"
        return dealing or ("buy" if action in ("build", "expand") and not clause.mentions else "strike")
    to_a_realm = any(one.states for one in clause.mentions) or not (clause.mentions or action)
    if lexicon.GIVE.search(text) and action in (None, "expand", "save") and to_a_realm:
        return "gift" if lexicon.LAND.search(text) or any(not one.states for one in clause.mentions) else "send"
    if action is None and lexicon.ALLY.search(text) and lexicon.SPEND.search(text) and not clause.mentions:
        return "send"
    if _SENDING.match(text) and not clause.mentions[0].places and clause.amounts:
        return "send"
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
        clause.placed = True
        if action == "strike" and before == "buy" and not clause.mentions and not clause.strangers:
            action = "buy"
        if action:
            groups.append((action, clause))
        elif lexicon.first_of(lexicon.WORKS, clause.text) and (len(clause.words) > 1 or len(found) > 1):
            groups.append((before if before in _TAKES_A_BUILDING and before else "build", clause))
        elif before and earlier and _continues(before, earlier, clause):
            earlier.raw += clause.raw
            earlier.words += clause.words
            earlier.mentions += clause.mentions
            earlier.amounts += clause.amounts
            earlier.strangers += clause.strangers
            earlier.unknown += clause.unknown
        elif before == "launch" and (clause.mentions or clause.strangers) and not lexicon.REST.search(clause.text):
            groups.append((before, clause))
        elif _is_bare_expansion(clause):
            groups.append(("expand", clause))
        elif before and earlier and earlier.sentence == clause.sentence and clause.mentions:
            earlier_works = lexicon.first_of(lexicon.WORKS, earlier.text)
            clause.words += [earlier_works] if earlier_works else []
            groups.append((before, clause))
        else:
            clause.placed = False
    return groups


def half_shared(groups: list[tuple[str, Clause]]) -> list[Clause]:
    """Those that say «по 2», beside a target that was cut off as another order and has no number of its own."""
    cut_off = {
        clause.sentence
        for _, clause in groups
        if clause.mentions or lexicon.first_of(lexicon.HEADINGS, clause.text)
        if not (clause.amounts or lexicon.REST.search(clause.text) or lexicon.SO_MANY_EACH.search(clause.text))
    }
    return [clause for _, clause in groups if clause.sentence in cut_off and lexicon.SO_MANY_EACH.search(clause.text)]


def _continues(action: str, earlier: Clause, clause: Clause) -> bool:
    """More names for a list, or the object of a verb that had none."""
    names_only = len(clause.words) == _names(clause)
    if lexicon.REST.search(clause.text):
        return False
    means = lexicon.EVERYTHING.search(clause.text) or lexicon.ALL_IN_HAND.fullmatch(clause.text)
    if means and not (clause.mentions or clause.amounts):
        # «Накопленное туда же» adds to the order before it.
        return (
            action in ("expand", "attack") and not earlier.amounts and not lexicon.all_of(lexicon.HEADINGS, clause.text)
        )
    if earlier.sentence != clause.sentence:
        return names_only and action in _TAKES_A_LIST and not any(mention.states for mention in clause.mentions)
    if clause.amounts:
        return action in _TAKES_A_LIST and not earlier.amounts and not clause.mentions
    if action == "attack" and clause.words[0] in ("направление", "цель") and len(clause.words) == 2:
        return bool(clause.mentions)
    if not earlier.mentions and action not in SILENT:
        # «Строю завод, в Риме» says where. «Строю завод, в Австрию» and «строю завод, всё в Риме» go on to the land.
        onward = clause.raw[-1].endswith(("ю", "у")) or {"into", "к", "toward", "towards", "все", "ролл"} & set(
            clause.words
        )
        return bool(clause.mentions or clause.strangers) and not (onward and action in {*_TAKES_A_BUILDING, "upgrade"})
    return (action in _TAKES_A_LIST or (action == "launch" and bool(earlier.amounts))) and names_only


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
    pointed = bool(lexicon.PREPOSITION.search(clause.text) or "for" in clause.words)
    if clause.amounts:
        counted = clause.amounts[0][1] is not None or bool(lexicon.LAND.search(clause.text))
        return (aimed and (pointed or not (clause.mentions or clause.strangers))) or bool(places) or counted
    spent = lexicon.ROLL.search(clause.text) or (pointed and lexicon.REST.search(clause.text))
    if spent and lexicon.LAND.search(clause.text) and not aimed:
        return True
    if lexicon.ROLL.search(clause.text) or lexicon.is_known(clause.words[0]):
        plain = sum(not lexicon.is_known(word) for word in clause.words) <= _names(clause)
        framed = (
            lexicon.ROLL.search(clause.text)
            or clause.words[0] in ("цель", "хочу", "more", "еще", "все", "остальное")
            or lexicon.REST.search(clause.text)
        )
        return (
            aimed
            and plain
            and (pointed or not clause.mentions or (bool(framed) and not any(one.states for one in clause.mentions)))
        )
    return len(places) == len(clause.words) and not any(mention.states for mention in places)
