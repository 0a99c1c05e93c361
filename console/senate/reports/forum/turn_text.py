"""A turn's results as text to paste into the thread, with each realm's arithmetic."""

import textwrap
from collections.abc import Sequence

from senate.forum import facts
from senate.forum.facts import Reason
from senate.forum.threads.filing import Filed
from senate.forum.world import World
from senate.kernel.ledger import BANK
from senate.language import Words
from senate.outside_undo.hosting.turn_log import PlayedTurn
from senate.reports.forum import standings
from senate.reports.forum.news import news

POST_LIMITS = (2000, 15_000)
"""In characters: on most of 4chan's boards, and on 2ch's."""
_ROOM_FOR_HEADING = 60


def turn_text(turn: PlayedTurn, words: Words, omitted: Sequence[Filed] = ()) -> str:
    """The headings are also how the console knows the host's post when the thread comes back."""
    world = turn.after
    played = [state for state, realm in world.realms.items() if realm.alive or state in turn.before.living]
    heading = words("forum-text-results" if turn.closed else "forum-text-so-far", turn=turn.number)
    parts = [
        [f"=== {heading} ===", *(realm_line(turn, state, words) for state in played)],
        list(map(words.say, news(turn))),
    ]
    if turn.closed:
        reasons = [f">>{one.post.number} {' '.join(dict.fromkeys(map(words.say, one.left_out)))}" for one in omitted]
        parts.append([words("forum-text-omitted"), *reasons] if reasons else [])
        next_up = words("forum-turn", turn=world.turn) if world.turn > turn.number else words("forum-text-over")
        parts.append([f"=== {next_up} ===", *(_standing(world, state, words) for state in standings.ranked(world))])
    return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"


def in_parts(text: str, words: Words, limit: int = POST_LIMITS[0]) -> list[str]:
    """A turn's text as posts that a board will take. Each is headed, so that it is known for the host's."""
    if _length(text) <= limit:
        return [text]
    heading, *lines = text.splitlines()
    room, parts = limit - _ROOM_FOR_HEADING, [""]
    for whole in lines:
        for line in textwrap.wrap(whole, room // 2) if _length(f"{whole}\n") > room else [whole]:
            # A heading stays with what is under it.
            if _length(f"{parts[-1]}{line}\n") > room - room // 8 * line.startswith("===") and parts[-1].strip():
                parts.append("")
            parts[-1] += f"{line}\n"
    numbered = (
        words("forum-text-part", heading=heading.strip("= "), part=n + 1, parts=len(parts)) for n in range(len(parts))
    )
    return [f"=== {title} ===\n{part.strip()}\n" for title, part in zip(numbered, parts, strict=True)]


def _length(text: str) -> int:
    """A browser sends each line's end as two characters."""
    return len(text) + text.count("\n")


def realm_line(turn: PlayedTurn, state: str, words: Words) -> str:
    """Savings, plus what came in, less what went out, is what is left."""
    own = [fact for fact in turn.facts if isinstance(fact, facts.Points | facts.Rolled) and fact.state == state]
    rolls = [fact for fact in own if isinstance(fact, facts.Rolled)]
    amounts = dict.fromkeys(Reason, 0)
    for fact in own:
        if isinstance(fact, facts.Points) and fact.reason is not Reason.DEPOSIT:
            amounts[fact.reason] += fact.amount if fact.source == BANK else -fact.amount
    known = state in turn.before.living
    saved = turn.before.saved(state) if known else 0
    terms = [words("forum-text-saved-before", points=saved)] if saved else []
    for reason, amount in amounts.items():
        if amount or (reason is Reason.ROLL and rolls):
            detail = _detail(turn, state, reason, rolls, words)
            sign = "− " if amount < 0 else "+ " if terms else ""
            terms.append(f"{sign}{abs(amount)} {words(f'forum-reason-{reason}')}{f' ({detail})' if detail else ''}")
    total = words("forum-text-left", points=saved + sum(amounts.values()))
    sums = [*([] if rolls else [words("forum-text-no-roll")]), *([f"{' '.join(terms)} = {total}"] if terms else [])]
    before = len(turn.before.holdings[state]) if known else 0
    cells = words("forum-text-cells", before=before, after=len(turn.after.holdings[state]))
    return f"{turn.after.name(state)}: {'; '.join(sums)}. {cells}"


def _detail(turn: PlayedTurn, state: str, reason: Reason, rolls: list[facts.Rolled], words: Words) -> str:
    if reason is Reason.BONUS:
        return standings.bonus_parts(turn.before, state, words)
    return "; ".join(_roll(roll, words) for roll in rolls) if reason is Reason.ROLL else ""


def _roll(roll: facts.Rolled, words: Words) -> str:
    link = [f">>{roll.post}"] if roll.post else []
    if roll.pattern == "digit":
        return link[0]
    return " ".join([*link, roll.shown if roll.pattern == "dice" else words(f"forum-pattern-{roll.pattern}")])


def _standing(world: World, state: str, words: Words) -> str:
    details = [", ".join(standings.figures(world, state, words)), standings.arsenal(world, state, words)]
    return f"{world.name(state)} — {'; '.join(filter(None, [*details, *standings.relations(world, state, words)]))}"
