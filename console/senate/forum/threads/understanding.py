"""What a post says: whether it rolls, the orders that it gives, and what in it is unclear."""

import dataclasses
from dataclasses import dataclass, field

from msgspec.structs import replace

from senate.forum.orders import Attack, Dealing, Expand, Send
from senate.forum.threads import lexicon, small_talk
from senate.forum.threads.accounting import beside_a_roll, unplaced
from senate.forum.threads.actions import SILENT, action_of, grouped, half_shared
from senate.forum.threads.asides import is_story, talk_among
from senate.forum.threads.clauses import NAME, Clause
from senate.forum.threads.intents import READERS, Speaker, Unclear, Values
from senate.kernel.fields import fields_of
from senate.kernel.names import Name, nearest
from senate.kernel.phrases import Phrase, phrase
from senate.kernel.records import Order
from senate.kernel.syntax import Verbs

PROSE_WORDS = 3
"""With this many unknown words, a clause may be only a story, and no order is even suggested."""
MOST_WORDS_QUOTED = 12


@dataclass
class Meaning:
    orders: list[Order] = field(default_factory=list)
    doubts: list[Phrase] = field(default_factory=list)
    acts: bool = False
    """It does something with the turn's points, if only to save them."""
    saves: bool = False
    unplaced: list[str] = field(default_factory=list)
    """Words that have no part in any order and are not talk. While there are any, the orders are only a guess."""


def understand(found: list[Clause], speaker: Speaker, verbs: Verbs, post: int, *, founds: bool = False) -> Meaning:
    meaning = Meaning()
    talk = talk_among(found, player=True, state=speaker.state)
    play = [clause for clause, idle in zip(found, talk, strict=True) if not idle]
    if not play:
        return meaning
    conditional = {clause.sentence for clause in found if _sets_a_condition(clause.text)}
    hedged = conditional | {clause.sentence for clause in found if clause.asks}
    clauses_in_play = len(play)
    try:
        play, speaker = _without_address(play, speaker, verbs)
    except Unclear as unclear:
        return Meaning(doubts=[unclear.why])
    called = speaker.addressee and len(play) < clauses_in_play
    groups = grouped(play, verbs)
    rolls = {clause.sentence for clause in play if lexicon.ROLL.search(clause.text)}
    given: list[tuple[Clause, Order]] = []
    for verb, clause in groups:
        try:
            if clause.sentence not in rolls and _names_the_genre(clause):
                raise Unclear("unread", words=clause.quoted)
            action = _agreed_to(speaker, clause) if verb == "agree" else verb
            action = "attack" if action == "expand" and _goes_at_an_enemy(speaker, clause) else action
            meaning.acts = meaning.acts or action in ("save", "expand", "attack")
            meaning.saves = meaning.saves or action == "save"
            # «Карфаген, союз?» is how an offer is put.
            proposes = action in ("ally", "peace") and called and clause.sentence not in conditional
            _check_plain(action, clause, hedged=clause.sentence in hedged and not proposes)
            if lexicon.REST.search(clause.text):
                meaning.orders = [_kept_to_aim(order) for order in meaning.orders]
            read = _read(action, clause, speaker, verbs)
            for values in read:
                meaning.orders.append(_order(action, values | {"state": speaker.state, "post": post}, verbs, clause))
                given.append((clause, meaning.orders[-1]))
            meaning.unplaced += unplaced(action, clause, read)
            if action == "declare":
                speaker = dataclasses.replace(speaker, addressee=read[0]["other"])
        except Unclear as unclear:
            meaning.doubts.append(unclear.why)
    miscounted = _totals(given) + half_shared(groups)
    meaning.doubts += (phrase("forum-doubt-numbers", words=clause.quoted) for clause in miscounted)
    ordered = {clause.sentence for _, clause in groups}
    for clause in (clause for clause in play if not clause.placed):
        # With no order in the post, words about another realm may be meant for one.
        ornament = founds or groups or (rolls and not any(speaker.state not in one.states for one in clause.mentions))
        if not (ornament and clause.sentence not in ordered | rolls and is_story(clause, speaker.state, founds=founds)):
            meaning.unplaced += clause.raw if clause.asks else beside_a_roll(clause)
    if any(map(takes_the_rest, meaning.orders)):
        # The roll isn't known yet, so nothing can be set aside from an order for all of it.
        kept = (clause for action, clause in groups if action == "save" and clause.amounts)
        meaning.doubts += [phrase("forum-doubt-numbers", words=clause.quoted) for clause in kept]
        if any(
            action == "save" and not clause.amounts and not lexicon.REST.search(clause.text)
            for action, clause in groups
        ):
            meaning.doubts.append(phrase("forum-doubt-split"))
    if meaning.unplaced:
        meaning.doubts.append(unplaced_doubt(meaning.unplaced))
    return _arranged(meaning)


def _names_the_genre(clause: Clause) -> bool:
    """«О, покрас» greets the game. «Всё на покрас» and «покрас Венгрии» are orders."""
    aimed = clause.mentions or clause.amounts or lexicon.PREPOSITION.search(clause.text)
    return bool(lexicon.GENRE.search(clause.text)) and not aimed


def _totals(given: list[tuple[Clause, Order]]) -> list[Clause]:
    """A number with no aim, as in «15+2, добиваю Испанию», may be the sum that the other orders spend."""
    spending = [(clause, order) for clause, order in given if isinstance(order, Expand | Attack | Send)]
    open_ended = any(takes_the_rest(order) and not lexicon.REST.search(clause.text) for clause, order in spending)
    return [
        clause
        for clause, order in spending
        if len(spending) > 1 and isinstance(order, Expand) and order.count and _is_aimless(order) and not order.cells
        if open_ended or not lexicon.ACTIONS["expand"].search(clause.text)
    ]


def _sets_a_condition(text: str) -> bool:
    """«На дабл атакую» does, and «ролл на дабл» is only a wish."""
    wished = lexicon.ROLL.search(text) or "приди" in text
    return bool(lexicon.CONDITION.search(text) or (small_talk.ENDING.search(text) and not wished))


def unplaced_doubt(words: list[str]) -> Phrase:
    shown = " ".join(word[:40] for word in words[:MOST_WORDS_QUOTED])
    return phrase("forum-doubt-unplaced", words=shown + "…" * (len(words) > MOST_WORDS_QUOTED))


def _without_address(found: list[Clause], speaker: Speaker, verbs: Verbs) -> tuple[list[Clause], Speaker]:
    """Takes out the writer's own name, as in «Рим строит завод», and the name called out in «Карфаген, давай союз»."""
    kept: list[Clause] = []
    for clause, after in zip(found, [*found[1:], None], strict=False):
        opens = not kept or kept[-1].sentence != clause.sentence
        if NAME in clause.words and speaker.state in clause.mentions[0].states:
            place = clause.words.index(NAME)
            signs = place and clause.words[place - 1] in lexicon.SIGNING
            if signs or (place == 0 and opens):
                del clause.mentions[0], clause.words[place - signs : place + 1], clause.raw[place - signs : place + 1]
                clause.own = True
                if clause.text in ("", *lexicon.PRESENT):
                    continue
        elif (
            opens and after and (called := _called_out(clause, after, verbs)) and speaker.other(after) in (None, called)
        ):
            speaker = dataclasses.replace(speaker, addressee=called)
            continue
        kept.append(clause)
    return kept, speaker


def _goes_at_an_enemy(speaker: Speaker, clause: Clause) -> bool:
    """«Ролл на Галлию», when there is a war with Gaul, and no place is called so."""
    aimed = f"на {NAME}" in clause.text and len(clause.mentions) == 1 and not clause.mentions[0].places
    moves = lexicon.ROLL.search(clause.text) or lexicon.ACTIONS["expand"].search(clause.text)
    return aimed and bool(moves) and speaker.other(clause) in speaker.world.enemies(speaker.state)


def _called_out(clause: Clause, after: Clause, verbs: Verbs) -> str | None:
    """A realm's name by itself, before words of a treaty or a gift."""
    if clause.words != [NAME] or len(clause.mentions[0].states) != 1:
        return None
    action = action_of(after, verbs) or ""
    return clause.mentions[0].states[0] if action == "agree" or issubclass(verbs.get(action, Order), Dealing) else None


def _agreed_to(speaker: Speaker, clause: Clause) -> str:
    """What a bare "agreed" accepts. In reply to the offer alone, it looks like the offerer's own post."""
    pacts = {offer.pact for offer in speaker.offers(clause)}
    if len(pacts) > 1:
        raise Unclear("no-state", words=clause.quoted)
    if not pacts and any(offer.state == speaker.state for offer in speaker.world.open_offers):
        raise Unclear("who-agrees", words=clause.quoted)
    if not pacts:
        raise Unclear("no-offer", words=clause.quoted)
    return {"alliance": "ally", "peace": "peace"}[pacts.pop()]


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
    aimed = isinstance(order, Expand) and order.toward and takes_the_rest(order)
    return replace(order, only=True) if aimed else order


def _names_a_place(clause: Clause) -> bool:
    return any(not mention.states for mention in clause.mentions)


def _read(action: str, clause: Clause, speaker: Speaker, verbs: Verbs) -> list[Values]:
    if action in SILENT:
        return []
    if action == "subjugate" and "submit" in verbs:
        raise Unclear("consent", words=clause.quoted)
    if action not in verbs:
        raise Unclear("not-in-game", words=clause.quoted)
    if strangers := [word for word in clause.strangers if word in unplaced(action, clause, [{"by_sea": True}])]:
        realms = {state: Name(realm.name) for state, realm in speaker.world.living.items()}
        guess = nearest(strangers[0], speaker.gazetteer.worded | realms)
        raise Unclear("unknown-name", word=strangers[0], guess=guess or "none")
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
    open_ended = list(dict.fromkeys(filter(takes_the_rest, meaning.orders)))
    meaning.orders = [order for order in meaning.orders if order not in open_ended]
    if all(isinstance(order, Expand) for order in open_ended):
        # "Expansion" as a heading says nothing that an aimed expansion after it doesn't.
        open_ended = [order for order in open_ended if not _is_aimless(order)] or open_ended[:1]
    if len(open_ended) > 1:
        meaning.doubts.append(phrase("forum-doubt-split"))
    else:
        meaning.orders += open_ended
    return meaning


def takes_the_rest(order: Order) -> bool:
    if isinstance(order, Expand):
        return order.count is None and not order.cells and not order.only
    return isinstance(order, Attack | Send) and order.points is None and not getattr(order, "roll_only", False)


def _is_aimless(order: Order) -> bool:
    return isinstance(order, Expand) and not order.toward and not order.heading
