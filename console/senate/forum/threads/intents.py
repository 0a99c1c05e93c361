"""Turns one clause into the order that it gives. Whatever would take a guess raises `Unclear` instead."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from senate.forum.threads import lexicon
from senate.forum.threads.clauses import Clause
from senate.forum.threads.gazetteer import Gazetteer, Mention
from senate.forum.world import STATE_PREFIX, Offer, World
from senate.kernel.phrases import Parameter, Phrase

Values = dict[str, Any]
MOST_REPEATS = 100
_SEVERAL_MISSILES = re.compile(r"ракет(?:ы|ами)|залп|missiles|salvo|nukes")


class Unclear(Exception):
    def __init__(self, code: str, /, **parameters: Parameter) -> None:
        self.why = Phrase(f"forum-doubt-{code}", parameters)


@dataclass(frozen=True)
class Speaker:
    """Who is speaking, and the world that the words are about."""

    world: World
    state: str
    gazetteer: Gazetteer
    addressee: str | None = None
    """The realm spoken to, or last spoken of, which an order need not name again."""

    def amount(self, clause: Clause) -> int | None:
        """A bonus written apart may be a share of the true one, and counts for no more than that."""
        if len(clause.amounts) > 1 or lexicon.FRACTION.search(clause.text):
            raise Unclear("numbers", words=clause.quoted)
        if not clause.amounts:
            return None
        number, bonus = clause.amounts[0]
        total = number + min(bonus or 0, self.world.realms[self.state].bonus)
        if not total:
            raise Unclear("numbers", words=clause.quoted)
        return total

    def other(self, clause: Clause) -> str | None:
        named = {state for mention in clause.mentions for state in mention.states} - {self.state}
        if len(named) > 1:
            # "Attack Rome in Greece" names one realm and one place, even if another realm is called Greece.
            named = {state for mention in clause.mentions if not mention.places for state in mention.states} or named
        if len(named) > 1:
            raise Unclear("several-states", states=tuple(sorted(map(self.world.name, named))))
        return next(iter(named), None)

    def counterpart(self, clause: Clause, likely: Sequence[str] = ()) -> str:
        """`likely` are those that it can be. If there is one, it need not be named."""
        if not clause.mentions and "союзник" in clause.text:
            return replace(self, addressee=None).counterpart(Clause(clause.raw), self.world.allies(self.state))
        only = likely[0] if len(likely) == 1 else None
        other = self.other(clause) or (None if clause.mentions else self.addressee or only)
        if other is None:
            raise Unclear("no-state", words=clause.quoted)
        return other

    def offers(self, clause: Clause) -> list[Offer]:
        """Those that stand open to the speaker, from the realm named if one is."""
        other = self.other(clause)
        return [one for one in self.world.open_offers if one.other == self.state and other in (None, one.state)]

    def places(self, clause: Clause, other: str | None = None) -> list[Mention]:
        return [mention for mention in clause.mentions if mention.places and other not in mention.states]

    def place(self, mention: Mention) -> str:
        place = self.gazetteer.one_place(mention)
        if place is None:
            raise Unclear("namesakes", word=mention.words, ids=mention.places[:6])
        return place

    def aim(self, clause: Clause, other: str | None = None, *, far: bool = False) -> Values:
        """A list of cells, or one place to head for. `far` makes even one cell a place to head for."""
        mentions = self.places(clause, other)
        cells = [self.gazetteer.one_cell(mention) for mention in mentions]
        if len(mentions) == 1:
            city = any(place not in self.world.atlas.places for place in mentions[0].places)
            if far or cells[0] is None or (city and cells[0] not in mentions[0].places):
                return {"toward": self.place(mentions[0])}
        if None in cells:
            raise Unclear("several-places", words=clause.quoted)
        return {"cells": tuple(cells)} if cells else {}


def _means(speaker: Speaker, clause: Clause) -> Values:
    """«Все очки» takes in the savings. So does a bare «всё» in the game where points are simply kept in hand."""
    text, world = clause.text, speaker.world
    everything = lexicon.ALL_IN_HAND.search(text) or (world.game == "missiles" and lexicon.ALL.search(text))
    in_hand = everything and world.saved(speaker.state) and not clause.amounts and not lexicon.REST.search(text)
    return {"savings": bool(in_hand or lexicon.EVERYTHING.search(text)), "by_sea": bool(lexicon.BY_SEA.search(text))}


def _capital(speaker: Speaker, clause: Clause, state: str | None) -> str | None:
    return speaker.world.realms[state].capital if state and lexicon.CAPITAL.search(clause.text) else None


def _expand(speaker: Speaker, clause: Clause) -> list[Values]:
    count, heads_for = speaker.amount(clause), bool(lexicon.TOWARD.search(clause.text))
    aim = speaker.aim(clause, far=heads_for or (count or 0) > 1)
    if other := speaker.other(clause):
        # A realm called Spain may lie far from Spain, and then the name is a place's.
        aimed_at = aim.get("cells") or (speaker.world.cells_of(aim["toward"]) if aim else ())
        if not heads_for and (not aim or other in map(speaker.world.owners.get, aimed_at)):
            raise Unclear("attack-or-approach", state=speaker.world.name(other))
        aim = aim or {"toward": STATE_PREFIX + other}
    headings = lexicon.all_of(lexicon.HEADINGS, clause.text)
    if len(headings) > 1:
        raise Unclear("several-places", words=clause.quoted)
    return [{"count": count, "heading": next(iter(headings), None), **aim, **_means(speaker, clause)}]


def _attack(speaker: Speaker, clause: Clause) -> list[Values]:
    """With no enemy named, the owner of the cells named, or the only realm that there is a war with."""
    world, other = speaker.world, speaker.other(clause)
    aim = speaker.aim(clause, other)
    foes = {*world.enemies(speaker.state), *(stake.state for stake in world.stakes if stake.against == speaker.state)}
    if other and lexicon.ACTIONS["defend"].search(clause.text) and other not in foes:
        # A stake would start the war.
        raise Unclear("no-attacker", state=world.name(other))
    if other is None:
        named = aim.get("cells") or (world.cells_of(aim["toward"]) if aim else ())
        owners = {world.owners[cell] for cell in named if cell in world.owners} - {speaker.state}
        defends = lexicon.ACTIONS["defend"].search(clause.text)
        meant = foes if defends else owners or ({speaker.addressee} if speaker.addressee else foes)
        if len(meant) != 1 or (
            named and not owners and not (defends and speaker.state in map(world.owners.get, named))
        ):
            raise Unclear("no-state", words=clause.quoted)
        other = meant.pop()
    aim = aim or {"toward": _capital(speaker, clause, other)}
    return [{"against": other, "points": speaker.amount(clause), **aim, **_means(speaker, clause)}]


def _site(speaker: Speaker, clause: Clause) -> list[Values]:
    if any(not mention.places and speaker.state not in mention.states for mention in clause.mentions):
        # "I destroy Carthage's factory" must not pull down the speaker's own.
        raise Unclear("foreign-building", words=clause.quoted)
    times = _times(speaker, clause)
    places = [speaker.place(mention) for mention in speaker.places(clause)]
    if len(places) > 1 and times not in (1, len(places)):
        raise Unclear("numbers", words=clause.quoted)
    site = next(iter(places), _capital(speaker, clause, speaker.state))
    return [{"at": place} for place in places] if len(places) > 1 else [{"at": site}] * times


def _works(speaker: Speaker, clause: Clause) -> list[Values]:
    kinds = lexicon.all_of(lexicon.WORKS, clause.text)
    if len(kinds) != 1:
        raise Unclear("no-building", words=clause.quoted)
    return [{"what": kinds[0], **site} for site in _site(speaker, clause)]


def _times(speaker: Speaker, clause: Clause) -> int:
    """A number is a price, not a count, in «завод за 5» and in «5 на завод». A missile costs a point."""
    words = ["", *clause.words, ""]
    numbers = [place for place, word in enumerate(words) if word in lexicon.NUMBERS or word.lstrip("xх")[:1].isdigit()]
    counts = [
        amount
        for place, amount in zip(numbers, clause.amounts, strict=False)
        if speaker.world.game == "missiles" or not _is_price(*words[place - 1 : place + 2])
    ]
    times = speaker.amount(replace(clause, amounts=counts)) or 1
    if times > MOST_REPEATS:
        raise Unclear("numbers", words=clause.quoted)
    return times


def _is_price(before: str, number: str, after: str) -> bool:
    trails = (
        not after and lexicon.first_of(lexicon.WORKS | lexicon.WEAPONS, before) and number.isdigit() and int(number) > 4
    )
    return (
        bool(trails)
        or before in ("за", "for")
        or after in ("на", "в", "on", "for", "into")
        or bool(lexicon.POINTS.fullmatch(after))
    )


def _weapon(clause: Clause) -> Values:
    weapon = lexicon.first_of(lexicon.WEAPONS, clause.text)
    if weapon is None:
        raise Unclear("no-weapon", words=clause.quoted)
    return {"weapon": weapon}


def _strike(speaker: Speaker, clause: Clause) -> list[Values]:
    other = speaker.other(clause)
    capital = _capital(speaker, clause, other)
    aim = speaker.aim(clause, other, far=True) or ({"toward": capital} if capital else {})
    if not other and not aim:
        raise Unclear("no-target", words=clause.quoted)
    return [{**_weapon(clause), "against": other, **aim}]


def _launch(speaker: Speaker, clause: Clause) -> list[Values]:
    cells = [speaker.gazetteer.one_cell(mention) for mention in clause.mentions]
    if not cells or None in cells:
        raise Unclear("no-target", words=clause.quoted)
    times = _times(speaker, clause)
    if not clause.amounts and len(cells) == 1 and _SEVERAL_MISSILES.search(clause.text):
        raise Unclear("numbers", words=clause.quoted)
    if lexicon.SO_MANY_EACH.search(clause.text):
        # «По 2 ракеты на Лиму и Каир» is two for each.
        return [{"targets": tuple(cell for cell in cells for _ in range(times))}]
    if len(cells) > 1 and times not in (1, len(cells)):
        raise Unclear("numbers", words=clause.quoted)
    return [{"targets": tuple(cells * times if len(cells) == 1 else cells)}]


def _gift(speaker: Speaker, clause: Clause) -> list[Values]:
    other = speaker.counterpart(clause)
    count = speaker.amount(clause)
    aim = speaker.aim(clause, other, far=(count or 0) > 1)
    if count is None and not aim:
        raise Unclear("numbers", words=clause.quoted)
    return [{"other": other, "count": count, **aim}]


def _payment(speaker: Speaker, clause: Clause) -> list[Values]:
    return [{"other": speaker.counterpart(clause), "points": speaker.amount(clause)}]


def _send(speaker: Speaker, clause: Clause) -> list[Values]:
    """«Отдаю свой ролл» keeps the bonus. «Ролл, отдаю Риму» and «отдаю ролл с бонусом» don't."""
    given = lexicon.GIVE.search(clause.text)
    what = clause.text[given.end() :] if given else ""
    more = lexicon.POINTS.search(what) or lexicon.ALL.search(what) or clause.amounts
    alone = lexicon.ROLL.search(clause.text) and not more
    return [{**values, "roll_only": bool(alone)} for values in _payment(speaker, clause)]


def _leave(speaker: Speaker, clause: Clause) -> list[Values]:
    return [{"other": speaker.counterpart(clause, speaker.world.allies(speaker.state))}]


def _dealing(**fixed: bool) -> Callable[[Speaker, Clause], list[Values]]:
    return lambda speaker, clause: [{"other": speaker.counterpart(clause), **fixed}]


def _offer(pact: str) -> Callable[[Speaker, Clause], list[Values]]:
    """With nobody named, it answers the one such offer that stands."""

    def read(speaker: Speaker, clause: Clause) -> list[Values]:
        offerers = [offer.state for offer in speaker.offers(clause) if offer.pact == pact]
        # With no word of offering, «мир» may as well be a greeting.
        sues = pact == "peace" and lexicon.OFFER.search(clause.text)
        likely = offerers or (speaker.world.enemies(speaker.state) if sues else [])
        if lexicon.AGREE.search(clause.text) and not offerers and not speaker.other(clause):
            raise Unclear("who-agrees", words=clause.quoted)
        return [{"other": speaker.counterpart(clause, likely), "offer": True}]

    return read


def _passage(speaker: Speaker, clause: Clause) -> list[Values]:
    return _dealing(granted=not lexicon.REVOKE.search(clause.text))(speaker, clause)


READERS: dict[str, Callable[[Speaker, Clause], list[Values]]] = {
    "expand": _expand,
    "attack": _attack,
    "upgrade": _site,
    "buy": lambda speaker, clause: [_weapon(clause)] * _times(speaker, clause),
    "strike": _strike,
    "hand_over": lambda speaker, clause: [{"other": speaker.counterpart(clause), **_weapon(clause)}],
    "launch": _launch,
    "gift": _gift,
    "passage": _passage,
    "ally": _offer("alliance"),
    "peace": _offer("peace"),
    **dict.fromkeys(("build", "sell", "mothball", "reopen", "demolish"), _works),
    "send": _send,
    "reparations": _payment,
    "leave": _leave,
    **dict.fromkeys(("declare", "merge", "submit", "release"), _dealing()),
}
