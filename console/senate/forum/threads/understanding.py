"""What a post says: whether it rolls, the orders that it gives, and what in it is unclear."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from senate.forum.orders import Attack, Dealing, Expand, Send
from senate.forum.threads import lexicon
from senate.forum.threads.clauses import Clause
from senate.forum.threads.intents import READERS, Speaker, Unclear, Values
from senate.kernel.fields import fields_of
from senate.kernel.names import Name, fold, nearest
from senate.kernel.phrases import Phrase, phrase
from senate.kernel.records import Order
from senate.kernel.syntax import Verbs

PROSE_WORDS = 3
"""With this many unknown words, a clause that speaks of war or peace may be only a story."""
_TAKES_A_LIST = {"expand", "attack", "strike", "gift"}
_TAKES_A_BUILDING = {"build", "sell", "mothball", "reopen", "demolish"}
_SILENT = {"save", "receive"}
"""Understood, and needing no order."""


@dataclass
class Meaning:
    orders: list[Order] = field(default_factory=list)
    doubts: list[Phrase] = field(default_factory=list)
    acts: bool = False
    """It does something with the turn's points, if only to save them."""
    saves: bool = False


def action_of(clause: Clause, verbs: Verbs) -> str | None:
    text = clause.text
    weapon = lexicon.first_of(lexicon.WEAPONS, text)
    action = lexicon.first_of(lexicon.ACTIONS, text)
    if "launch" in verbs and (weapon == "nuke" or action == "launch"):
        return "launch"
    if weapon:
        dealings = {"hand_over": lexicon.GIVE, "buy": lexicon.BUY, "receive": lexicon.RECEIVE}
        return lexicon.first_of(dealings, text) or ("buy" if action == "build" else "strike")
    if lexicon.GIVE.search(text) and action in (None, "expand", "save"):
        return "gift" if lexicon.LAND.search(text) or any(not one.states for one in clause.mentions) else "send"
    if action in (None, "expand") and lexicon.first_of(lexicon.WORKS, text) and lexicon.BUY.search(text):
        return "build"
    return "attack" if action == "defend" else action


def understand(found: list[Clause], speaker: Speaker, verbs: Verbs, post: int) -> Meaning:
    meaning = Meaning()
    hedged = {clause.sentence for clause in found if clause.asks or lexicon.CONDITION.search(clause.text)}
    for action, clause in _grouped(found, verbs):
        _excuse_idioms(clause)
        prose = len(clause.unknown) >= PROSE_WORDS
        if not clause.mentions and (
            clause.asks or (len(clause.unknown) > 1 and issubclass(verbs.get(action, Order), Dealing))
        ):
            continue
        meaning.acts = meaning.acts or action in ("save", "expand", "attack")
        meaning.saves = meaning.saves or action == "save"
        try:
            if clause.sentence in hedged or lexicon.NEGATION.search(clause.text):
                raise Unclear("hedged", words=clause.quoted)
            if prose and not clause.amounts and not clause.strangers and action not in ("expand", *_SILENT):
                raise Unclear("unread", words=clause.quoted)
            for values in _read(action, clause, speaker, verbs):
                meaning.orders.append(_order(action, values | {"state": speaker.state, "post": post}, verbs, clause))
        except Unclear as unclear:
            meaning.doubts.append(unclear.why)
    if not (meaning.acts or meaning.orders or meaning.doubts):
        rolls = {clause.sentence for clause in found if lexicon.ROLL.search(clause.text)}
        loose = [clause for clause in found if clause.sentence in rolls and (clause.mentions or clause.amounts)]
        meaning.doubts += [phrase("forum-doubt-unread", words=clause.quoted) for clause in loose[:1]]
    return _arranged(meaning)


def _excuse_idioms(clause: Clause) -> None:
    """A word that means nothing alone, as «состав» in «вхожу в состав», is known as part of its phrase."""
    patterns = (*lexicon.ACTIONS.values(), *lexicon.WEAPONS.values(), lexicon.BY_SEA)
    idiom = {word for pattern in patterns for found in pattern.findall(clause.text) for word in found.split()}
    clause.unknown = [word for word in clause.unknown if word not in idiom]
    clause.strangers = [word for word in clause.strangers if fold(word) not in idiom]


def _read(action: str, clause: Clause, speaker: Speaker, verbs: Verbs) -> list[Values]:
    if action in _SILENT:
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


def _grouped(found: list[Clause], verbs: Verbs) -> list[tuple[str, Clause]]:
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
    if not earlier.mentions and action not in _SILENT:
        return bool(clause.mentions or clause.strangers)
    return action in _TAKES_A_LIST and names_only


def _names(clause: Clause) -> int:
    return len(clause.mentions) + len(clause.strangers)


def looks_like_play(clause: Clause, verbs: Verbs) -> bool:
    """Whether a stranger's words may be a player's who forgot to link, rather than a bystander's."""
    if clause.asks:
        return False
    if action_of(clause, verbs):
        return bool(clause.mentions or clause.amounts) or all(map(lexicon.KNOWN.fullmatch, clause.words))
    return bool(lexicon.ROLL.search(clause.text) or (clause.amounts and _is_bare_expansion(clause)))


def _is_bare_expansion(clause: Clause) -> bool:
    """As in "10+3 в Греции", "ролл на Грецию" or a mere list of cells."""
    places = [mention for mention in clause.mentions if mention.places]
    aimed = bool(clause.mentions or clause.strangers or lexicon.first_of(lexicon.HEADINGS, clause.text))
    pointed = bool(lexicon.PREPOSITION.search(clause.text))
    if clause.amounts:
        counted = clause.amounts[0][1] is not None or bool(lexicon.LAND.search(clause.text))
        return (aimed and pointed) or bool(places) or counted
    if lexicon.ROLL.search(clause.text) or lexicon.KNOWN.fullmatch(clause.words[0]):
        plain = sum(not lexicon.KNOWN.fullmatch(word) for word in clause.words) <= _names(clause)
        return aimed and plain and (pointed or not clause.mentions)
    return len(places) == len(clause.words) and not any(mention.states for mention in places)


def _arranged(meaning: Meaning) -> Meaning:
    """One salvo a post; and the order that takes "the rest" goes last, of which there can be only one."""
    salvos = [order for order in meaning.orders if hasattr(order, "targets")]
    if len(salvos) > 1:
        targets = tuple(cell for salvo in salvos for cell in salvo.targets)
        meaning.orders = [order for order in meaning.orders if order not in salvos]
        meaning.orders.append(replace(salvos[0], targets=targets))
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
        return order.count is None and not order.cells
    return isinstance(order, Attack | Send) and order.points is None


def _is_aimless(order: Order) -> bool:
    return isinstance(order, Expand) and not order.toward and not order.heading
