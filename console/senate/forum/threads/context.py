"""Doubts that come not of a post's words, but of its form and of what it answers."""

import re
from collections.abc import Container, Iterator, Mapping

from senate.forum.threads import lexicon
from senate.forum.threads.asides import talk_among
from senate.forum.threads.clauses import MOST_WORDS, take_bonus
from senate.forum.threads.gazetteer import WORD
from senate.forum.threads.glance import Glance
from senate.forum.threads.posts import LONGEST_POST, REPLY, Post
from senate.forum.threads.understanding import unplaced_doubt
from senate.forum.threads.word_kinds import kind_of
from senate.forum.world import World
from senate.kernel.names import fold
from senate.kernel.phrases import Phrase, phrase

OF_THE_WHOLE_POST = {f"forum-doubt-{code}" for code in ("unplaced", "header", "too-long", "second-plan")}
_LONGEST_ANSWER = 4
_THANKS = {"спасибо", "спс", "thanks", "thx"}
_PLUS_AS_AMOUNT = re.compile(r"(?:^|[,.\n]) ?(\+ ?\d+ (?:в|во|на|против|to|into|against) \S+)", re.IGNORECASE)
_MARKS = re.compile(r"\w+|\S|\n")


def doubts_of_form(post: Post) -> Iterator[Phrase]:
    if post.doubtful:
        yield phrase("forum-doubt-header")
    size = len(post.text)
    if size >= LONGEST_POST or (size > MOST_WORDS and len(_MARKS.findall(post.text)) > MOST_WORDS):
        yield phrase("forum-doubt-too-long", words=MOST_WORDS)


def doubts_of_plus(text: str) -> Iterator[Phrase]:
    """«+5 против Галлии», from a realm whose bonus is not 5, may be a stake."""
    if found := _PLUS_AS_AMOUNT.search(text):
        yield phrase("forum-doubt-numbers", words=found[1][:80])


def doubts_of_silence(
    post: Post, glance: Glance, state: str, world: World, posts: Mapping[int, Post], offers: Container[int]
) -> Iterator[Phrase]:
    """A player's post that gives no order may still answer an offer, or give its order as greentext."""
    open_to_it = any(offer.other == state for offer in world.open_offers)
    if not glance.says_roll and glance.text and not glance.dice:
        short = open_to_it and sum(len(one.words) for one in glance.found) <= _LONGEST_ANSWER and "?" not in glance.text
        if any(number in offers for number in post.replies) or (short and _may_answer(glance)):
            yield phrase("forum-doubt-maybe-answer")
        elif glance.text in ("+", "-"):
            yield unplaced_doubt([glance.text])
    if post.text.count(">") > 2 * len(post.replies) and ">" in (text := REPLY.sub("", post.text)):
        replied = fold(" ".join(posts[number].text for number in post.replies if number in posts))
        for quoted in (fold(line.lstrip("> ")) for line in text.splitlines() if line.lstrip().startswith(">")):
            words = WORD.findall(quoted)
            plays = any(kind_of(word) in ("game", "roll") for word in words) or lexicon.PREPOSITION.match(quoted)
            if plays and quoted not in replied:
                yield phrase("forum-doubt-greentext", words=quoted[:80])


def _may_answer(glance: Glance) -> bool:
    return not any(clause.mentions for clause in glance.found) and fold(glance.text) not in ("бамп", "bump")


def may_be_a_players(glance: Glance) -> bool:
    """A post that links two realms is one's word to the other, so it is held to what a player's is."""
    short = sum(len(one.words) for one in glance.found) <= _LONGEST_ANSWER and not any(one.asks for one in glance.found)
    chats = any(kind_of(word) == "chat" or word in _THANKS for one in glance.found for word in one.words)
    return (short and not chats) or not all(talk_among(glance.found, player=True))


def player_rolls(glance: Glance) -> bool:
    talk = talk_among(glance.found, player=True)
    return any(not idle and lexicon.ROLL.search(one.text) for one, idle in zip(glance.found, talk, strict=True))


def is_bare(post: Post, glance: Glance) -> bool:
    """Nothing but links, and perhaps a bonus."""
    if glance.found or glance.dice:
        return False
    return not REPLY.sub("", post.text).strip() or take_bonus(glance.text)[1] is not None
