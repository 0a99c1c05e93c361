"""Which clauses of a post can be passed over, given the orders that stand beside them."""

from collections.abc import Sequence
from itertools import pairwise

from senate.forum.threads import lexicon, small_talk
from senate.forum.threads.clauses import NAME, Clause
from senate.forum.threads.talk import is_idle, is_talk
from senate.forum.threads.word_kinds import IDLE, kind_of, opens_with_command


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
        return len(kinds) > 1 or kinds[0] in IDLE or kinds[0] == "past"
    if (
        verbs
        or opens_with_command(kinds)
        or any(mention.places and state not in mention.states for mention in clause.mentions)
    ):
        return False
    plain = len(kinds) > 2 and not clause.text.isascii() and own and not lexicon.NEGATION.search(clause.text)
    return clause.exclaims or plain
