"""What a post's words show by themselves, before it is known whose they are."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from senate.forum.orders import Attack, Dealing
from senate.forum.threads import lexicon, small_talk
from senate.forum.threads.actions import action_of
from senate.forum.threads.asides import talk_among
from senate.forum.threads.clauses import NAME, Clause, clauses, own_words, take_bonus, take_dice
from senate.forum.threads.gazetteer import WORD, Gazetteer, NameIndex
from senate.forum.threads.posts import Post
from senate.forum.threads.word_kinds import kind_of
from senate.kernel.names import fold
from senate.kernel.records import Order
from senate.kernel.syntax import Verbs

_THIRD_PERSON = re.compile(r"(?:[а-я]+[еиую]т(?:ся)?|[a-z]+s)\b")


@dataclass(frozen=True)
class Glance:
    text: str
    """Without links, quotations and dice."""
    dice: Sequence[tuple[int, ...]]
    found: Sequence[Clause]
    signer: str | None
    addressed: frozenset[str]
    agrees: bool
    says_roll: bool
    looks_like_play: bool
    """Even from a bystander, it would be more than talk."""
    subject: str | None = None
    """The realm that it seems to speak for, as in «Галлия идёт на юг». That may also be a remark about the realm."""
    wishes: bool = False
    """It says what is said over a throw."""


def glance_at(post: Post, gazetteer: Gazetteer, realms: NameIndex, verbs: Verbs) -> Glance:
    text, dice = take_dice(own_words(post.text))
    found = list(clauses(take_bonus(text)[0], gazetteer, realms))
    play = [clause for clause, talk in zip(found, talk_among(found, player=False), strict=True) if not talk]
    actions = [action_of(clause, verbs) for clause in play]
    acting = [clause for clause, action in zip(play, actions, strict=True) if action not in (None, "expand")]
    signer, subject = _self_named(found)
    signer = signed(text, realms)[0] or signer
    kinds = {kind_of(word) for clause in found for word in clause.words}
    return Glance(
        text=text,
        dice=dice,
        found=found,
        signer=signer,
        addressed=frozenset(state for one in acting for state in _addressees(one, verbs)) - {signer, subject},
        agrees=any(
            action in ("agree", "ally", "peace") and lexicon.AGREE.search(clause.text)
            for clause, action in zip(play, actions, strict=True)
        ),
        says_roll=any(not clause.asks and lexicon.ROLL.search(clause.text) for clause in play),
        looks_like_play=bool(play),
        subject=subject,
        wishes="wish" in kinds and kinds.isdisjoint(("chat", "past")) and not small_talk.COURTESY.match(fold(text)),
    )


def _self_named(found: Sequence[Clause]) -> tuple[str | None, str | None]:
    """The realm that signs, as in «ролл за Галлию» or "Gaul here", and the one that opens the post."""
    signer = subject = None
    for clause in found:
        if clause.mentions and len(states := clause.mentions[0].states) == 1:
            place = clause.words.index(NAME)
            before, after = clause.words[:place], " ".join(clause.words[place + 1 :])
            if (before and before[-1] in lexicon.SIGNING and not after) or (not before and after in lexicon.PRESENT):
                signer = signer or states[0]
            elif clause is found[0] and not before and _speaks_for_itself(after, found[1:2]):
                subject = states[0]
    return signer, subject


def _speaks_for_itself(after: str, following: Sequence[Clause]) -> bool:
    if after:
        return bool(_THIRD_PERSON.match(after) or lexicon.ROLL.match(after))
    return any(lexicon.ROLL.match(clause.text) for clause in following)


def signed(text: str, realms: NameIndex) -> tuple[str | None, str]:
    """The realm that a post opens with, as in "Rome: roll", and the words after that."""
    signature, colon, rest = text.partition(":")
    words = WORD.findall(fold(signature)) if colon else []
    length, states = realms.at(words) if words else (0, ())
    return (states[0], rest) if length == len(words) and len(states) == 1 else (None, text)


def _addressees(clause: Clause, verbs: Verbs) -> set[str]:
    """The realms that an order is aimed at. A name that is also a place counts only where a realm is called for."""
    plain = {state for mention in clause.mentions if not mention.places for state in mention.states}
    order = verbs.get(action_of(clause, verbs) or "", Order)
    if plain or not issubclass(order, Attack | Dealing) or lexicon.ACTIONS["defend"].search(clause.text):
        return plain
    return {state for mention in clause.mentions[:1] for state in mention.states}
