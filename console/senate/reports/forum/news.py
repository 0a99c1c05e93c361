"""A turn's events in words. Facts don't say whose a cell was or what a realm was called, so that is followed here."""

from collections.abc import Iterator, Mapping, Sequence

from senate.forum import facts
from senate.forum.world import World
from senate.kernel.names import Name
from senate.kernel.phrases import Phrase, phrase
from senate.kernel.records import Fact
from senate.outside_undo.hosting.turn_log import PlayedTurn
from senate.reports.forum import standings
from senate.reports.narration import tell

MOST_CELLS_NAMED = 15
_NOT_NEWS = (
    facts.Points,
    facts.Rolled,
    facts.Staked,
    facts.TurnOpened,
    facts.RulingSet,
    facts.Noted,
    facts.Rested,
    facts.Wearied,
)


def news(turn: PlayedTurn) -> Iterator[Phrase]:
    world, rulebook = turn.after, standings.rulebook_of(turn.after)
    owners = dict(turn.before.owners)
    styles = {state: (realm.name, realm.colour, realm.flag) for state, realm in turn.before.realms.items()}
    strike: facts.Struck | None = None
    for fact in turn.facts:
        if isinstance(fact, facts.CellsTaken | facts.CellsFreed | facts.CellsWasted):
            taker = fact.state if isinstance(fact, facts.CellsTaken) else ""
            if strike or (isinstance(fact, facts.CellsTaken) and fact.how == "war"):
                yield from _losses(world, owners, fact.cells, "forum-text-hit" if strike else "forum-text-lost")
            owners |= dict.fromkeys(fact.cells, taker)
            strike = None
        elif isinstance(fact, facts.Armed) and fact.why == "used":
            if strike and strike.blocked:
                yield phrase("forum-text-blocked", state=world.name(fact.state))
                strike = None
        elif isinstance(fact, facts.MissileFell) and owners.get(fact.cell):
            cell, state, hit = world.cell_names([fact.cell]), world.name(owners[fact.cell]), "yes" if fact.hit else "no"
            yield phrase("forum-text-missile", cell=cell, state=state, die=fact.die, hit=hit)
        elif isinstance(fact, facts.Restyled):
            yield from _changes(styles[fact.state], fact)
        elif not isinstance(fact, _NOT_NEWS) and (told := tell(rulebook, world, fact)):
            yield told
        if isinstance(fact, facts.Founded | facts.Restyled):
            styles[fact.state] = fact.name, fact.colour, fact.flag
        strike = fact if isinstance(fact, facts.Struck) else strike
    if any(_rounds_down(fact, turn) for fact in turn.facts):
        yield phrase("forum-text-rounded")


def _losses(world: World, owners: Mapping[str, str], cells: Sequence[str], key: str) -> Iterator[Phrase]:
    for owner in dict.fromkeys(owners.get(cell, "") for cell in cells):
        lost = world.cell_names(cell for cell in cells if owners.get(cell, "") == owner)
        more = (Name(f"… ({len(lost)})"),) if len(lost) > MOST_CELLS_NAMED else ()
        named = (*lost[:MOST_CELLS_NAMED], *more)
        yield (
            phrase(key, state=world.name(owner), cells=named)
            if owner
            else phrase("forum-text-hit-neutral", cells=named)
        )


def _changes(before: tuple[str, str, str], fact: facts.Restyled) -> Iterator[Phrase]:
    name, colour, flag = before
    if fact.name != name:
        yield phrase("forum-text-renamed", old=name, name=fact.name)
    if fact.colour != colour:
        yield phrase("forum-text-recoloured", name=fact.name, colour=fact.colour)
    if fact.flag != flag:
        yield phrase("forum-text-new-flag", name=fact.name)


def _rounds_down(fact: Fact, turn: PlayedTurn) -> bool:
    """Whether it may have cost somebody part of a point."""
    if isinstance(fact, facts.PointsSent):
        return 0 < fact.sent - 2 * fact.received < fact.sent or fact.received == 0
    if not isinstance(fact, facts.Points):
        return False
    if fact.reason is facts.Reason.LOST and turn.after.game == "hegemony":
        kept = (one for one in turn.facts if isinstance(one, facts.Points) and one.reason is facts.Reason.DEPOSIT)
        return fact.amount != sum(one.amount for one in kept if one.state == fact.state)
    realm = turn.before.realms.get(fact.state)
    weary = fact.reason is facts.Reason.BONUS and realm and realm.weariness
    return bool(weary) or fact.reason in (facts.Reason.TRIBUTE, facts.Reason.SALE)
