"""What a post says: whether it rolls, the orders that it gives, and what in it is unclear."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from senate.forum.orders import Attack, Dealing, Expand, Send
from senate.forum.threads import lexicon
from senate.forum.threads.actions import SILENT, grouped
from senate.forum.threads.clauses import Clause
from senate.forum.threads.intents import READERS, Speaker, Unclear, Values
from senate.kernel.fields import fields_of
from senate.kernel.names import Name, fold, nearest
from senate.kernel.phrases import Phrase, phrase
from senate.kernel.records import Order
from senate.kernel.syntax import Verbs

PROSE_WORDS = 3
"""With this many unknown words, a clause that speaks of war or peace may be only a story."""


@dataclass
class Meaning:
    orders: list[Order] = field(default_factory=list)
    doubts: list[Phrase] = field(default_factory=list)
    acts: bool = False
    """It does something with the turn's points, if only to save them."""
    saves: bool = False


def understand(found: list[Clause], speaker: Speaker, verbs: Verbs, post: int) -> Meaning:
    meaning = Meaning()
    hedged = {clause.sentence for clause in found if clause.asks or lexicon.CONDITION.search(clause.text)}
    groups = grouped(found, verbs)
    for verb, clause in groups:
        _excuse_idioms(clause)
        try:
            action = _agreed_to(speaker, clause) if verb == "agree" else verb
            if action is None or _is_chatter(action, clause, verbs):
                continue
            meaning.acts = meaning.acts or action in ("save", "expand", "attack")
            meaning.saves = meaning.saves or action == "save"
            _check_plain(action, clause, hedged=clause.sentence in hedged)
            if (action == "save" and not clause.amounts) or lexicon.REST.search(clause.text):
                meaning.orders = [_kept_to_aim(order) for order in meaning.orders]
            for values in _read(action, clause, speaker, verbs):
                meaning.orders.append(_order(action, values | {"state": speaker.state, "post": post}, verbs, clause))
        except Unclear as unclear:
            meaning.doubts.append(unclear.why)
    if not (meaning.acts or meaning.doubts):
        meaning.doubts += [phrase("forum-doubt-unread", words=one.quoted) for one in _unread(found, groups)[:1]]
    if any(map(_takes_the_rest, meaning.orders)):
        # The roll isn't known yet, so nothing can be set aside from an order for all of it.
        kept = (clause for action, clause in groups if action == "save" and clause.amounts)
        meaning.doubts += [phrase("forum-doubt-numbers", words=clause.quoted) for clause in kept]
    return _arranged(meaning)


def _agreed_to(speaker: Speaker, clause: Clause) -> str | None:
    """What a bare "agreed" accepts. In reply to the offer alone, it looks like the offerer's own post."""
    pacts = {offer.pact for offer in speaker.offers(clause)}
    if len(pacts) > 1:
        raise Unclear("no-state", words=clause.quoted)
    if not pacts and any(offer.state == speaker.state for offer in speaker.world.open_offers):
        raise Unclear("who-agrees", words=clause.quoted)
    return {"alliance": "ally", "peace": "peace"}[pacts.pop()] if pacts else None


def _is_chatter(action: str, clause: Clause, verbs: Verbs) -> bool:
    dealing = issubclass(verbs.get(action, Order), Dealing)
    return not clause.mentions and (clause.asks or (dealing and len(clause.unknown) > 1))


def _check_plain(action: str, clause: Clause, *, hedged: bool) -> None:
    """Asking for peace or an alliance is offering it. Asking for anything else is no order."""
    asks_for = action not in ("ally", "peace", "expand", *SILENT) and lexicon.REQUEST.search(clause.text)
    if hedged or asks_for or lexicon.NEGATION.search(clause.text):
        raise Unclear("hedged", words=clause.quoted)
    prose = len(clause.unknown) >= PROSE_WORDS and not clause.amounts and not clause.strangers
    if (prose and action not in ("expand", *SILENT)) or (action == "save" and _names_a_place(clause)):
        raise Unclear("unread", words=clause.quoted)
    if action == "save" and lexicon.FRACTION.search(clause.text):
        raise Unclear("numbers", words=clause.quoted)


def _kept_to_aim(order: Order) -> Order:
    """In "Greece, and the rest to Egypt", Greece gets only what it has room for."""
    aimed = isinstance(order, Expand) and order.toward and _takes_the_rest(order)
    return replace(order, only=True) if aimed else order


def _unread(found: list[Clause], groups: list[tuple[str, Clause]]) -> list[Clause]:
    """Clauses that gave no order, and yet may say where the roll is to go."""
    read = {clause.sentence for _, clause in groups}
    rolls = {clause.sentence for clause in found if lexicon.ROLL.search(clause.text)}

    def may_aim(clause: Clause) -> bool:
        if clause.sentence in rolls and (clause.mentions or clause.amounts):
            return True
        return _names_a_place(clause) and not clause.asks and len(clause.unknown) < PROSE_WORDS

    return [clause for clause in found if clause.sentence not in read and may_aim(clause)]


def _names_a_place(clause: Clause) -> bool:
    return any(not mention.states for mention in clause.mentions)


def _excuse_idioms(clause: Clause) -> None:
    """A word that means nothing alone, as «состав» in «вхожу в состав», is known as part of its phrase."""
    patterns = (*lexicon.ACTIONS.values(), *lexicon.WEAPONS.values(), lexicon.BY_SEA)
    idiom = {word for pattern in patterns for found in pattern.findall(clause.text) for word in found.split()}
    clause.unknown = [word for word in clause.unknown if word not in idiom]
    clause.strangers = [word for word in clause.strangers if fold(word) not in idiom]


def _read(action: str, clause: Clause, speaker: Speaker, verbs: Verbs) -> list[Values]:
    if action in SILENT:
        return []
    if action == "subjugate" and "submit" in verbs:
        raise Unclear("consent", words=clause.quoted)
    if action not in verbs:
        raise Unclear("not-in-game", words=clause.quoted)
    if clause.strangers:
        realms = {state: Name(realm.name) for state, realm in speaker.world.living.items()}
        guess = nearest(clause.strangers[0], speaker.gazetteer.worded | realms)
        raise Unclear("unknown-name", word=clause.strangers[0], guess=guess or "none")
    return READERS[action](speaker, clause)


def _order(verb: str, values: Values, verbs: Verbs, clause: Clause) -> Order:
    given = {key: value for key, value in values.items() if value is not None}
    for described in fields_of(verbs[verb]):
        value = given.get(described.attribute)
        if value is None and described.required:
            raise Unclear("numbers", words=clause.quoted)
        if value is not None and described.shape == "choice":
            if value not in described.choices:
                raise Unclear("not-in-game", words=clause.quoted)
            given[described.attribute] = described.choices[value]
    return verbs[verb](**given)


def _arranged(meaning: Meaning) -> Meaning:
    """One salvo a post. Orders with no number go last, and only one of them can take "the rest"."""
    salvos = [order for order in meaning.orders if hasattr(order, "targets")]
    if len(salvos) > 1:
        targets = tuple(cell for salvo in salvos for cell in salvo.targets)
        meaning.orders = [order for order in meaning.orders if order not in salvos]
        meaning.orders.append(replace(salvos[0], targets=targets))
    meaning.orders.sort(key=lambda order: isinstance(order, Expand) and order.only)
    open_ended = list(dict.fromkeys(filter(_takes_the_rest, meaning.orders)))
    meaning.orders = [order for order in meaning.orders if order not in open_ended]
    if all(isinstance(order, Expand) for order in open_ended):
        # "Expansion" as a heading says nothing that an aimed expansion after it doesn't.
        open_ended = [order for order in open_ended if not _is_aimless(order)] or open_ended[:1]
    if len(open_ended) > 1:
        meaning.doubts.append(phrase("forum-doubt-split"))
    else:
        meaning.orders += open_ended
    return meaning


def _takes_the_rest(order: Order) -> bool:
    if isinstance(order, Expand):
        return order.count is None and not order.cells and not order.only
    return isinstance(order, Attack | Send) and order.points is None


def _is_aimless(order: Order) -> bool:
    return isinstance(order, Expand) and not order.toward and not order.heading
