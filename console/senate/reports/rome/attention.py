"""What the organisers still have to do, and what they would forget by leaving the phase."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from senate.kernel.phrases import Phrase, phrase
from senate.kernel.syntax import write_order
from senate.outside_undo import referrals
from senate.reports.rome.debts import Debt, debts, demand
from senate.reports.rome.journal import Dated
from senate.reports.rome.treasury import coins_owed, payout_key
from senate.rome import plunder
from senate.rome.battle.retreat import retreats_owed
from senate.rome.battle.stage import stage_of
from senate.rome.cycle import following_phase
from senate.rome.facts.money import PaidOut
from senate.rome.occupation import Occupy, on_enemy_land
from senate.rome.open_words import tell_openly
from senate.rome.state import AEDILE, HIGHEST_LAWFUL_LOYALTY, LOWEST_OBEDIENT_LOYALTY, Game, Phase
from senate.rome.supply import payable
from senate.session import Session

MOST_NAMED = 4
"""Beyond this, units or debts are counted rather than listed."""

tell_openly("concern", "withdrawal", "muster", "board", "lots", "retreat", "debts", "debts-to-collect", "plunder")
tell_openly("concern", "unpaid", "quota", "no-aedile", "no-commander", "draft-sitting", "draft-prices", "draft-rulings")
tell_openly("concern", "question", "referrals", "occupy")


class Concern(Struct, frozen=True):
    kind: str
    text: Phrase
    target: tuple[str, str]
    """The kind and id of the thing to show for its fix."""
    due: bool = False
    """Leaving this phase would leave it too late."""
    payout: Dated[PaidOut] | None = None
    debt: Debt | None = None
    """What a click ticks off."""


def concerns(session: Session[Game], drafts: Mapping[tuple[str, str], Phrase] | None = None) -> list[Concern]:
    """Those that are due come first. `drafts` are forms filled in but not yet in force, by their targets."""
    game = session.state
    unsent = [Concern("draft", text, target, due=True) for target, text in (drafts or {}).items()]
    found = [
        *_referrals(session),
        *_battles(game),
        *unsent,
        *_debts(session),
        *_senate(game),
        *_plunder(game),
        *_occupation(game),
        *_loyalty(game),
    ]
    return sorted(found, key=lambda concern: not concern.due)


def leaderless_legions(game: Game) -> list[str]:
    return [key for key, legion in game.legions.items() if legion.commander is None]


def open_questions(game: Game) -> list[str]:
    return [key for key, question in game.questions.items() if question.outcome == "open"]


def sullen_legions(game: Game) -> list[str]:
    return [key for key, legion in game.legions.items() if legion.loyalty <= LOWEST_OBEDIENT_LOYALTY]


def _listed(units: list[str] | tuple[str, ...]) -> tuple[str, ...]:
    return (*units[:MOST_NAMED], *(("…",) if len(units) > MOST_NAMED else ()))


def _referrals(session: Session[Game]) -> Iterator[Concern]:
    if waiting := referrals.waiting(session):
        posts = tuple(phrase(f"post-{post}") for post in dict.fromkeys(one.post for one in waiting.values()))
        text = phrase("concern-referrals", count=len(waiting), posts=posts)
        yield Concern("referral", text, ("referrals", ""), due=True)


def _battles(game: Game) -> Iterator[Concern]:
    for province, battle in game.battles.items():
        waiting = _listed([*battle.lots_owed, *retreats_owed(game, battle)])
        text = phrase(f"concern-{stage_of(game, battle)}", province=game.province_name(province), units=waiting)
        yield Concern("battle", text, ("battle", province), due=True)


def _debts(session: Session[Game]) -> Iterator[Concern]:
    owed = debts(session)
    if len(owed) > MOST_NAMED:
        for key, sign in (("concern-debts", 1), ("concern-debts-to-collect", -1)):
            if amounts := [debt.amount * sign for debt in owed if debt.amount * sign > 0]:
                yield Concern("coins", phrase(key, count=len(amounts), amount=sum(amounts)), ("owed", ""), due=True)
    elif owed:
        payouts = {payout_key(dated.entry, dated.fact): dated for dated in coins_owed(session)}
        for debt in owed:
            yield Concern("coins", demand(session.state, debt), ("owed", ""), True, payouts.get(debt.key), debt)


def _senate(game: Game) -> Iterator[Concern]:
    ahead = following_phase(game)
    if questions := open_questions(game):
        text = phrase("concern-question", count=len(questions))
        yield Concern("question", text, ("question", ""), due=game.phase is Phase.SENATE)
    if unpaid := payable(game):
        text = phrase("concern-unpaid", count=len(unpaid))
        yield Concern("unpaid", text, ("unpaid", ""), due=game.phase is not Phase.SENATE and ahead is not Phase.SENATE)
    if game.phase in (Phase.SENATE, Phase.ECONOMY):
        if game.quota:
            text = phrase("concern-quota", count=game.quota)
            yield Concern("quota", text, ("levy", ""), due=game.phase is Phase.ECONOMY)
        if not game.holders(AEDILE):
            yield Concern("office", phrase("concern-no-aedile"), ("office", AEDILE), due=game.phase is Phase.SENATE)
    if leaderless := leaderless_legions(game):
        text = phrase("concern-no-commander", units=_listed(leaderless))
        yield Concern("office", text, ("leaderless", ""), due=ahead is Phase.ROMANS)


def _plunder(game: Game) -> Iterator[Concern]:
    romans_have_moved = game.phase is Phase.BARBARIANS and game.first == "romans"
    if romans_have_moved or game.rulings.plunder_window != "next_cycle":
        return
    for province, land in game.provinces.items():
        if land.capture and land.capture.cycle == game.cycle - 1 and land.owner and game.is_roman(land.owner):
            standing = [key for key in game.garrisons.get(province, ()) if game.units[key].faction == land.owner]
            if standing and not any(plunder.obstacles(game, province, land.owner)):
                text = phrase(
                    "concern-plunder", province=game.province_name(province), amount=plunder.loot(game, province)
                )
                yield Concern("plunder", text, ("unit", standing[0]), due=game.phase is Phase.ROMANS)


def _occupation(game: Game) -> Iterator[Concern]:
    """It names the first unit there, since picking one that obeys would betray loyalty."""
    for province, (unit, *_) in game.garrisons.items():
        if province not in game.battles and on_enemy_land(game, unit):
            text = phrase("concern-occupy", unit=unit, province=game.province_name(province))
            its_turn = game.phase is game.turn_of(game.units[unit].faction)
            yield Concern("occupy", text, ("order", write_order(Occupy(unit))), due=its_turn)


def _loyalty(game: Game) -> Iterator[Concern]:
    legions = game.legions
    if sullen := sullen_legions(game):
        text = phrase("concern-mutiny", units=_listed(sullen), now=not all(legions[key].obeys for key in sullen))
        yield Concern("mutiny", text, ("sullen", ""))
    lawful = (key for key, legion in legions.items() if legion.faction == game.rome)
    if devoted := [key for key in lawful if legions[key].loyalty >= HIGHEST_LAWFUL_LOYALTY]:
        text = phrase(
            "concern-rebellion", units=_listed(devoted), now=any(legions[key].defies_senate for key in devoted)
        )
        yield Concern("rebellion", text, ("rebel", legions[devoted[0]].commander or ""))
