"""What a referee's page shows: the open battles, or one of them with the step that it needs next."""

from functools import partial
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from senate.kernel.history import History
from senate.kernel.lots import Lots
from senate.kernel.phrases import BadInput, Phrase, by_ruling, phrase
from senate.language import Words
from senate.outside_undo.checkers.drafts import ResultDraft
from senate.reports.rome.journal import facts_in_force
from senate.reports.stories.battles import chronicle
from senate.rome.battle.checkers import armies
from senate.rome.battle.lots import PERCENT, lot_taken_back
from senate.rome.battle.result import Result
from senate.rome.battle.retreat import retreats_owed
from senate.rome.battle.stage import Stage, stage_of
from senate.rome.facts.war import BattleOpened
from senate.rome.references import unit_title
from senate.rome.state import Battle, Game
from senate.session import Session
from senate.staff.refereeing import POST
from senate.views.battle_links import battle_code, open_battle
from senate.views.posts import as_told_at
from senate.web.battle_setup import setup
from senate.web.rendering import render


def shown(session: Session[Game], code: str, draft: ResultDraft, words: Words) -> dict[str, Any]:
    """`as_of` is read first, so a call made from this page is never judged by a later game than it shows."""
    history = session.history
    as_of = len(history.entries)
    game = history.state_at(as_of)
    battle = open_battle(game, code)
    stage = battle and stage_of(game, battle)
    fought = battle or _fought(history, code)
    fields = {"as_of": as_of, "battle": code, "stage": stage, "result": None}
    if fought is None:
        battles = [(battle_code(each.key), each, stage_of(game, each)) for each in game.battles.values()]
        listed = render("battle_list", words, game=game, battles=battles, unknown=bool(code))
        return {**fields, "parts": {"card": listed, "damage": ""}}
    card = render(
        "battle_card",
        words,
        game=game,
        province=fought.province,
        stage=stage,
        told=chronicle(history, fought.province, fought.key),
        title=partial(unit_title, game),
        **(_next_step(history, game, battle, stage, words) if battle and stage else {}),
    )
    result, damage = _damage(session, game, battle, draft, words) if battle and stage is Stage.BOARD else (None, "")
    return {**fields, "result": result, "parts": {"card": card, "damage": damage}}


def _fought(history: History[Game], code: str) -> BattleOpened | None:
    opened = (dated.fact for dated in reversed(facts_in_force(history, BattleOpened) if code else ()))
    return next((fact for fact in opened if battle_code(fact.key) == code), None)


def _next_step(history: History[Game], game: Game, battle: Battle, stage: Stage, words: Words) -> dict[str, Any]:
    if stage is Stage.LOTS:
        odds = by_ruling("battles-odds", sides=PERCENT, threshold=game.rulings.disband_percent)
        return {"odds": odds, "owed": {unit: _seen(history, game, battle, unit) for unit in battle.lots_owed}}
    owed = retreats_owed(game, battle)
    ways = {way: [unit for unit in owed if way in owed[unit]] for each in owed.values() for way in each}
    near = (*game.atlas.neighbours[battle.province], *game.atlas.overseas[battle.province])
    return {
        "setup": "" if battle.winner else setup(game, battle, words, with_board=stage is not Stage.WITHDRAWAL),
        "armies": armies(game, battle),
        "owed": owed,
        "ways": ways,
        "barred": [way for way in dict.fromkeys(near) if way not in ways],
    }


def _seen(history: History[Game], game: Game, battle: Battle, unit: str) -> list[Phrase]:
    earlier = lot_taken_back(game, battle, unit, Lots(seen=history.lots_seen))
    lots = earlier.drawn.lots if earlier and earlier.drawn else ()
    return [phrase("battles-lot-seen", value=lot.value, disbanded=lot.falls) for lot in lots]


def _damage(
    session: Session[Game], game: Game, battle: Battle, draft: ResultDraft, words: Words
) -> tuple[ResultDraft | None, Markup]:
    """The result as it would be entered, once it is complete, and the units that it damages."""
    order = draft.order(battle.province)
    if order is None:
        return None, Markup()
    try:
        quote = as_told_at(session, POST, session.quote(order, post=POST))
    except BadInput as fault:
        if draft.damaged:
            return _damage(session, game, battle, replace(draft, damaged=()), words)
        return None, render("battle_damage", words, sides={}, lines=fault.phrases, title=str)
    assert isinstance(quote.order, Result)
    damaged = quote.order.damaged
    sides = {
        side: {unit: unit in damaged for unit in army.units}
        for side, army in armies(game, battle).items()
        if set(army.units) & set(damaged)
    }
    lines = (*(refusal.why for refusal in quote.refusals), *quote.remarks)
    html = render("battle_damage", words, sides=sides, lines=lines, title=partial(unit_title, game))
    return ResultDraft(order.winner, order.attacker_left, order.defender_left, damaged), html
