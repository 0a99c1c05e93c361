"""A turn's results as text to paste into the thread, with each realm's arithmetic."""

from collections.abc import Iterator

from senate.forum import facts
from senate.forum.facts import Reason
from senate.forum.world import World
from senate.kernel.ledger import BANK
from senate.language import Words
from senate.outside_undo.hosting.turn_log import PlayedTurn
from senate.reports.forum import standings
from senate.reports.narration import tell

_NOT_NEWS = (
    *(facts.Points, facts.Rolled, facts.CellsTaken, facts.CellsFreed, facts.CellsWasted, facts.Staked),
    *(facts.TurnOpened, facts.RulingSet, facts.Noted, facts.Rested, facts.Wearied),
)


def turn_text(turn: PlayedTurn, words: Words) -> str:
    """The headings are also how the console knows the host's post when the thread comes back."""
    world = turn.after
    played = [state for state, realm in world.realms.items() if realm.alive or state in turn.before.living]
    heading = words("forum-text-results" if turn.closed else "forum-text-so-far", turn=turn.number)
    parts = [[f"=== {heading} ===", *(realm_line(turn, state, words) for state in played)], list(_news(turn, words))]
    if turn.closed:
        next_up = words("forum-turn", turn=world.turn) if world.turn > turn.number else words("forum-text-over")
        parts.append([f"=== {next_up} ===", *(_standing(world, state, words) for state in standings.ranked(world))])
    return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"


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


def _news(turn: PlayedTurn, words: Words) -> Iterator[str]:
    rulebook = standings.rulebook_of(turn.after)
    for fact in turn.facts:
        spent = isinstance(fact, facts.Armed) and fact.why == "used"
        if not spent and not isinstance(fact, _NOT_NEWS) and (told := tell(rulebook, turn.after, fact)):
            yield words.say(told)


def _standing(world: World, state: str, words: Words) -> str:
    details = [", ".join(standings.figures(world, state, words)), standings.arsenal(world, state, words)]
    return f"{world.name(state)} — {'; '.join(filter(None, [*details, *standings.relations(world, state, words)]))}"
