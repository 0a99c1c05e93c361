"""What a post's words show by themselves, before it is known whose they are."""

from collections.abc import Sequence
from dataclasses import dataclass

from senate.forum.orders import Attack, Dealing
from senate.forum.threads import lexicon
from senate.forum.threads.actions import action_of, looks_like_play
from senate.forum.threads.clauses import Clause, clauses, own_words, take_bonus, take_dice
from senate.forum.threads.gazetteer import WORD, Gazetteer, NameIndex
from senate.forum.threads.posts import Post
from senate.kernel.names import fold
from senate.kernel.records import Order
from senate.kernel.syntax import Verbs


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


def glance_at(post: Post, gazetteer: Gazetteer, realms: NameIndex, verbs: Verbs) -> Glance:
    text, dice = take_dice(own_words(post.text))
    found = list(clauses(take_bonus(text)[0], gazetteer, realms))
    actions = [action_of(clause, verbs) for clause in found]
    acting = [clause for clause, action in zip(found, actions, strict=True) if action not in (None, "expand")]
    return Glance(
        text=text,
        dice=dice,
        found=found,
        signer=signed(text, realms)[0],
        addressed=frozenset(state for clause in acting for state in _addressees(clause, verbs)),
        agrees="agree" in actions,
        says_roll=any(lexicon.ROLL.search(clause.text) and not clause.asks for clause in found),
        looks_like_play=any(looks_like_play(clause, verbs) for clause in found),
    )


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
