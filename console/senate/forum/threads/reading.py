"""Reads a turn's posts: whose each is, which is its realm's roll, and what it orders. The host's word comes first."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from senate.forum.assembly import ForumRulebook
from senate.forum.facts import Founded, Offered, Staked
from senate.forum.orders import Ally, Attack, Expand, Found, Move, Peace, Posted
from senate.forum.threads import context, etiquette
from senate.forum.threads.actions import action_of
from senate.forum.threads.authors import Authors
from senate.forum.threads.charter import Charter, read_charter
from senate.forum.threads.clauses import clauses, doubtful_dice, own_words, take_bonus
from senate.forum.threads.filing import Filed, Verdict
from senate.forum.threads.gazetteer import Gazetteer, realm_index
from senate.forum.threads.glance import Glance, glance_at, signed
from senate.forum.threads.intents import Speaker
from senate.forum.threads.memory import Memory
from senate.forum.threads.posts import Post
from senate.forum.threads.understanding import Meaning, understand
from senate.forum.threads.weighing import Reading as Reading
from senate.forum.threads.weighing import choose_roll, question_second_plans, warn
from senate.forum.world import World
from senate.kernel.names import matches
from senate.kernel.phrases import BadInput, Phrase, phrase
from senate.kernel.records import Fact
from senate.kernel.syntax import parse_order


class Reader:
    """Reads one turn. Its world takes in foundings and attacks as they are read, so later posts can speak of them."""

    def __init__(
        self,
        rulebook: ForumRulebook,
        world: World,
        gazetteer: Gazetteer,
        posts: Mapping[int, Post],
        known: Mapping[int, str],
        memory: Memory | None = None,
    ) -> None:
        self._memory = memory or Memory()
        self._rulebook, self._customs, self._gazetteer = rulebook, rulebook.policies.customs, gazetteer
        self._world, self._posts = world, posts
        self._authors = Authors(known, posts)
        self._offers: set[int] = set()
        self._index_realms()

    def read(self, filed: Sequence[Filed], verdicts: Mapping[int, Verdict]) -> list[Reading]:
        readings = [self._read(one, verdicts.get(one.post.number, Verdict())) for one in filed]
        own: dict[str | None, list[Reading]] = {}
        for reading in readings:
            own.setdefault(reading.state, []).append(reading)
        for state in self._world.living:
            choose_roll(self._world, self._rulebook.policies, state, own.get(state, []))
            warn(self._world, self._rulebook.policies, self._posts, state, own.get(state, []))
            question_second_plans(own.get(state, []))
        for reading in readings:
            if reading.verdict.settled:
                reading.waived, reading.doubts = reading.doubts, []
        return readings

    def _read(self, filed: Filed, verdict: Verdict) -> Reading:
        post = filed.post
        reading = Reading(post, verdict)
        if verdict.skip or (post.host and verdict.state is None and verdict.orders is None):
            reading.kind = "skipped" if verdict.skip else "host"
            return reading
        recall, names = self._memory.recall, (post, id(self._realms))
        look = partial(glance_at, post, self._gazetteer, self._realms, self._rulebook.verbs)
        glance = recall(("glance", *names), look, self._realms)
        text, reading.dice = glance.text, list(glance.dice)
        states = self._authors_of(reading, glance)
        stranger = not states or self._founded_by(post)
        look_for_charter = partial(read_charter, post, self._gazetteer, self._realms, stranger=stranger)
        charter = recall(("charter", *names, stranger), look_for_charter, self._realms)
        if verdict.orders is not None:
            self._take_hosts_orders(reading, states)
            if verdict.with_rest and charter:
                reading.draft = charter.values
                if reading.state:
                    self._read_orders(reading, charter.rest)
        elif charter and verdict.state is None:
            self._read_founding(reading, charter)
        elif len(states) == 1:
            reading.state = states[0]
            self._read_orders(reading, text, glance)
            if not (reading.orders or reading.doubts or reading.saves):
                reading.doubts += context.doubts_of_silence(
                    post, glance, reading.state, self._world, self._posts, self._offers
                )
            reading.wishes = glance.wishes
        elif (
            reading.dice
            or (states and context.may_be_a_players(glance))
            or glance.looks_like_play
            or self._offers.intersection(post.replies)
        ):
            whose = tuple(map(self._world.name, states))
            reading.doubts.append(
                phrase("forum-doubt-whose-of", states=whose) if whose else phrase("forum-doubt-whose")
            )
        if reading.state and not reading.founds:
            reading.claim = self._claim(reading, glance)
        if verdict.orders is None:
            reading.doubts += context.doubts_of_form(post)
        if not (reading.claim or reading.orders or reading.doubts):
            reading.kind = "talk"
        elif objection := self._objection(filed, reading):
            return Reading(post, verdict, state=reading.state, doubts=[objection])
        elif reading.state:
            self._authors.note(post, reading.state)
            self._anticipate(reading)
        return reading

    def _founded_by(self, post: Post) -> bool:
        return any(realm.post == post.number for realm in self._world.living.values())

    def _authors_of(self, reading: Reading, glance: Glance) -> list[str]:
        if reading.verdict.state in self._world.realms and reading.verdict.state:
            return [reading.verdict.state]
        states = self._authors.candidates(reading.post, self._world, glance.signer, glance.addressed)
        if glance.subject in states and glance.subject:
            return [glance.subject]
        asked = {offer.other for offer in self._world.open_offers if glance.agrees}
        return [state for state in states if state in asked] or states

    def _objection(self, filed: Filed, reading: Reading) -> Phrase | None:
        """Why a post counts for nothing until the host has seen it."""
        if reading.verdict.settled:
            return None
        if filed.late:
            return phrase("forum-doubt-late")
        post = filed.post
        in_bold = post.bold if post.bold_throws or "rolled" in post.text.lower() else None
        if reading.dice and not self._rulebook.policies.scorer and doubtful_dice(own_words(post.text), in_bold):
            return phrase("forum-doubt-typed-dice")
        trips = self._authors.trips_of(reading.state) if reading.state and not reading.verdict.state else set()
        if reading.state and trips and filed.post.trip not in trips and not reading.founds:
            return phrase("forum-doubt-trip", state=self._world.name(reading.state))
        return None

    def _take_hosts_orders(self, reading: Reading, states: list[str]) -> None:
        reading.state = states[0] if len(states) == 1 else None
        for line in reading.verdict.orders or ():
            try:
                order = parse_order(line, self._rulebook.verbs)
            except BadInput as problem:
                reading.doubts += problem.phrases
                continue
            if isinstance(order, Move) and reading.state is None:
                reading.state = next(iter(matches(order.state, self._rulebook.directory(self._world, "state"))), None)
            if isinstance(order, Move) and reading.founds and reading.state:
                # The host may have renamed the realm since these orders were written down.
                order = replace(order, state=reading.state)
            reading.orders.append(replace(order, post=reading.post.number) if isinstance(order, Posted) else order)
            if isinstance(order, Found):
                self._found(reading, replace(order, post=reading.post.number))

    def _read_founding(self, reading: Reading, charter: Charter) -> None:
        post = reading.post
        reading.draft = ({"flag": post.picture[:200]} if post.picture else {}) | charter.values
        reading.doubts = list(charter.doubts)
        if charter.doubts:
            return
        values = reading.draft
        order = Found(values["name"], values["colour"], values["start"], values.get("flag"), values.get("granted_by"))
        reading.orders.append(replace(order, post=post.number))
        reading.warnings += etiquette.founding_warnings(self._customs, post, charter.written)
        self._found(reading, replace(order, post=post.number))
        if reading.state:
            self._read_orders(reading, charter.rest)

    def _found(self, reading: Reading, order: Found) -> None:
        """Even a founding that the rules refuse names a realm here, so that its later posts are no riddle."""
        reading.state = next((key for key, realm in self._world.living.items() if realm.post == order.post), None)
        if reading.state is None:
            founded = self._memory.recall((id(self._world), order), partial(self._founded, order), self._world)
            for fact in founded:
                self._take_in(fact)
            reading.state = next((fact.state for fact in founded), None)
            self._index_realms()

    def _founded(self, order: Found) -> list[Founded]:
        try:
            return [fact for fact in self._rulebook.decide(self._world, order).facts if isinstance(fact, Founded)]
        except BadInput:
            return []

    def _read_orders(self, reading: Reading, text: str, glance: Glance | None = None) -> None:
        assert reading.state
        others = [state for state in self._authors.linked(reading.post) if state != reading.state]
        speaker = Speaker(self._world, reading.state, self._gazetteer, others[0] if len(others) == 1 else None)
        key = ("orders", reading.post, text, reading.state, speaker.addressee, id(self._world))
        read = partial(self._orders_in, reading.post, text, speaker, None if reading.founds else glance)
        meaning, reading.stated_bonus, reading.spent_bonus, warnings = self._memory.recall(key, read, self._world)
        reading.warnings += warnings
        reading.orders += meaning.orders
        reading.doubts += meaning.doubts
        reading.claim, reading.saves = int(meaning.acts), meaning.saves

    def _orders_in(
        self, post: Post, text: str, speaker: Speaker, glance: Glance | None
    ) -> tuple[Meaning, int | None, int | None, list[Phrase]]:
        """With the bonus as stated, the bonus as spent, and the warnings. The rest of a founding has no `glance`."""
        signer, rest = signed(text, self._realms)
        written = rest if signer == speaker.state else text
        text, stated_bonus = take_bonus(written)
        seen = glance.found if glance and not signer else clauses(text, self._gazetteer, self._realms)
        found = [clause.copy() for clause in seen]
        shares = [share for one in found for _, share in one.amounts if share is not None]
        meaning = understand(found, speaker, self._rulebook.verbs, post.number, founds=glance is None)
        if stated_bonus != self._world.realms[speaker.state].bonus:
            meaning.doubts += context.doubts_of_plus(written)
        warnings = list(etiquette.order_warnings(self._customs, post, found, meaning.orders))
        return meaning, stated_bonus, sum(shares) if shares else None, warnings

    def _claim(self, reading: Reading, glance: Glance) -> int:
        if reading.verdict.roll is not None:
            return 3 * reading.verdict.roll
        said, found = glance.says_roll, glance.found
        salvo = any(hasattr(order, "targets") for order in reading.orders)
        # A remark on somebody's roll is none, and neither is a post of brackets or of quotations alone.
        said = said and bool(reading.orders or reading.doubts or reading.saves or context.player_rolls(glance))
        if said or context.is_bare(reading.post, glance) or len(reading.dice) > salvo or reading.verdict.dice:
            # «Передаю ролл» speaks of the roll already made, and is no second one.
            reading.says_roll = not any(getattr(order, "roll_only", False) for order in reading.orders)
            return 2
        # What the player asked for makes it a roll, even if the host has struck those orders out.
        struck = reading.verdict.orders is not None and any(
            action_of(clause, self._rulebook.verbs) in ("expand", "attack", "save") or clause.amounts
            for clause in found
        )
        # Where the number is the roll, a player who disliked it must not get another by posting "roll" afterwards.
        takes_land = struck or any(isinstance(order, Expand | Attack) for order in reading.orders)
        if takes_land and self._rulebook.policies.scorer:
            return 2
        return int(bool(reading.claim) or reading.spends or takes_land)

    def _anticipate(self, reading: Reading) -> None:
        """Lets a later "I defend" know who the attacker is, and "agreed" what was offered."""
        for order in reading.orders:
            if not isinstance(order, Attack | Ally | Peace):
                continue
            # The host's orders name realms as he typed them.
            names = self._rulebook.directory(self._world, "state") if reading.verdict.orders else None
            pair = (order.state, order.against if isinstance(order, Attack) else order.other)
            state, other = (next(iter(matches(one, names)), one) if names else one for one in pair)
            if isinstance(order, Attack):
                self._take_in(Staked(state, other, 0))
            else:
                self._take_in(Offered(state, other, "alliance" if isinstance(order, Ally) else "peace"))
                self._offers.add(reading.post.number)

    def _take_in(self, fact: Fact) -> None:
        """The same steps lead to the very same world, which is how later posts are found in the memory."""
        world = self._world
        after = self._memory.recall((id(world), fact), partial(self._rulebook.apply, world, fact), world)
        self._world = world if after == world else after

    def _index_realms(self) -> None:
        names = {state: realm.name for state, realm in self._world.living.items()}
        key = ("realms", id(self._gazetteer), *names.items())
        self._realms = self._memory.recall(key, partial(realm_index, names), self._gazetteer)
