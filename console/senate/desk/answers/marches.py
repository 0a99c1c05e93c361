"""Getting there: this turn, by sea, or over several cycles."""

from collections.abc import Iterator

from msgspec.structs import replace

from senate.desk.answers.answer import (
    AEDILE_RULE,
    Answer,
    Section,
    both_prices,
    listed,
    names,
    no_legions,
    own_legions,
    priced,
    sum_of,
    sums,
)
from senate.desk.answers.books import PublicBooks
from senate.desk.basket import Basket, Line
from senate.desk.bill import purchases
from senate.desk.planner import Campaign, Plans, Stage, fewest_turns, plan, sea_legs, stacks
from senate.desk.questions import Question
from senate.kernel.phrases import Phrase, by_ruling, phrase
from senate.rome.movement import STEPS, STEPS_ON_ROADS, Move, allowance
from senate.rome.prices import charge
from senate.rome.reach import Route, likeliest_path, routes_within_a_turn
from senate.rome.readiness import unable_to_march
from senate.rome.rulebook import RULEBOOK
from senate.rome.settings import Item
from senate.rome.state import UNMOVED, Game

MOST_STACKS = 8
LONGEST_PATH = 12

_PASSING = {"wrong_phase", "unsupplied"}
"""A march is possible while only the phase or the pay stands in its way."""


def reach(books: PublicBooks, question: Question) -> Answer:
    game, goal = books.game, question.province
    rules = _march_rules(books)
    if question.about in ("pace", "roads"):
        figure = STEPS_ON_ROADS if question.about == "roads" else STEPS
        return Answer(phrase("desk-steps", steps=STEPS, faster=STEPS_ON_ROADS), figure, rules=rules)
    if question.origin and not goal:
        near = routes_within_a_turn(game, question.origin, game.rome, (UNMOVED,))
        within = phrase("desk-plain", text=names(game, near))
        return Answer(phrase("desk-within-reach", count=len(near)), len(near), arithmetic=(within,), rules=rules)
    if question.origin and goal:
        return replace(_reach_from(game, question.origin, goal), rules=rules)
    if not (every := stacks(game, question.units or own_legions(game, question))):
        return no_legions(question)
    if goal and len(every) == 1:
        route = _routes(game, every[0]).get(goal)
        return replace(_reach_of(game, every[0], goal, question.senator, route), rules=rules)
    routes = {stack: _routes(game, stack) for stack in every[:MOST_STACKS]}
    left_out = [phrase("desk-and-more", count=len(every) - MOST_STACKS)] if every[MOST_STACKS:] else []
    halts = ((key, refusal) for key in question.units for refusal in unable_to_march(game, key))
    held_back = {(r.code, key if r.code != "wrong_phase" else ""): r.why for key, r in halts}
    stopped = tuple(
        key for stack in routes for key in stack if any(r.code not in _PASSING for r in unable_to_march(game, key))
    )
    if goal is None:
        lines = [
            phrase("desk-pair", name=stack, text=names(game, found) or phrase("desk-nowhere"))
            for stack, found in routes.items()
        ]
        count = len({province for stack, found in routes.items() if set(stack) - set(stopped) for province in found})
        if not question.units:
            headline, count = phrase("desk-pace", steps=STEPS, faster=STEPS_ON_ROADS), STEPS
        elif len(stopped) == len(question.units):
            headline, lines = phrase("desk-cannot-march", units=stopped), []
        else:
            headline = phrase("desk-within-reach", count=count)
        return Answer(
            headline, count, arithmetic=(*lines, *left_out), obstacles=listed(held_back.values()), rules=rules
        )
    units = tuple(
        key
        for stack, found in routes.items()
        for key in stack
        if (goal in found and key not in stopped) or game.units[key].province == goal
    )
    # Of a barbarian side it is asked whether any will come.
    needs_all = any(map(game.is_legion, question.units))
    return Answer(
        phrase("desk-reach-some", province=game.province_name(goal), units=units, count=len(units)),
        verdict=len(units) == len(question.units) if needs_all else bool(units),
        arithmetic=(*(_way(game, stack, goal, found.get(goal)) for stack, found in routes.items()), *left_out),
        obstacles=listed(held_back.values()),
        rules=rules,
    )


def crossing(books: PublicBooks, question: Question) -> Answer:
    game, goal = books.game, question.province
    rules = (phrase("desk-rule-fare"), by_ruling("desk-rule-fare-aedile", given=game.rulings.aedile_sea_discount))
    legions = tuple(filter(game.is_legion, question.units))
    if question.units and not legions:
        return no_legions(question)
    if goal and not question.origin and len(stacks(game, legions)) == 1:
        sailing = _sailing(game, question, legions, goal)
        if sailing:
            return replace(sailing, rules=(*rules, AEDILE_RULE))
    starts = [question.origin] if question.origin else dict.fromkeys(game.units[key].province for key in legions)
    ports = [(start, end) for start in starts for end in game.atlas.overseas[start] if goal in (None, end)]
    if goal and not ports:
        ports = [(start, goal) for start in game.atlas.overseas[goal]]
    direct = not (goal and starts) or any(goal in game.atlas.overseas[start] for start in starts)
    times = len(legions) or next(iter(question.counts), 1)
    working = listed(both_prices(game, Item.SEA, _leg(game, *leg), _length(game, *leg)) for leg in ports)
    if not direct or ((goal or starts) and not ports):
        return Answer(phrase("desk-no-sea-route"), verdict=False, arithmetic=working, rules=rules)
    if ports[1:] or len(starts) > 1:
        return Answer(phrase("desk-several-crossings"), arithmetic=working, rules=rules)
    length = _length(game, *ports[0]) if ports else 1
    figure, price = priced(game, question, [charge(game, Item.SEA, question.senator, quantity=length)], times)
    if times > 1:
        working = (*working, phrase("desk-plain", text=f"{figure // times} × {times} = {figure}"))
    headline = phrase("desk-crossing" if ports else "desk-crossing-unit", legions=times, price=price)
    return Answer(headline, figure, arithmetic=working or (both_prices(game, Item.SEA),), rules=rules)


def campaign(books: PublicBooks, question: Question) -> Answer:
    game, goal = books.game, question.province
    rules = (*_march_rules(books), by_ruling("desk-rule-plan"))
    if question.origin and goal and not question.units:
        return replace(_way_between(game, question.origin, goal), rules=rules)
    if not question.units or goal is None:
        return Answer(phrase("desk-plan-needs"), rules=rules)
    every = [stack for stack in stacks(game, question.units) if game.units[stack[0]].province != goal]
    name = game.province_name(goal)
    if not every:
        return Answer(phrase("desk-already-there", units=question.units, province=name), 0, rules=rules)
    if every[MOST_STACKS:]:
        return Answer(phrase("desk-plan-too-scattered", limit=MOST_STACKS), rules=rules)
    plans = {stack: found for stack in every if (found := plan(game, stack, goal, question.senator))}
    if len(plans) < len(every):
        stranded = tuple(key for stack in every if stack not in plans for key in stack)
        return Answer(phrase("desk-plan-no-way", units=stranded, province=name), verdict=False, rules=rules)
    sections = [_itinerary(game, stack, *way) for stack, found in plans.items() for way in _ways(found)]
    quick, cheap = [both.quickest for both in plans.values()], [both.cheapest for both in plans.values()]
    turns, cost = max(len(way.stages) for way in quick), sum(way.cost for way in quick)
    slower, lower = max(len(way.stages) for way in cheap), sum(way.cost for way in cheap)
    key = "desk-plan-one" if lower == cost else "desk-plan-two"
    headline = phrase(key, turns=turns, cost=cost, slower=slower, lower=lower)
    passing = {*_PASSING, "turn_spent"}
    return Answer(
        phrase("desk-plan-peaceful", plan=headline) if any(both.fighting for both in plans.values()) else headline,
        cost,
        sections=tuple(sections),
        obstacles=listed(r.why for key in question.units for r in unable_to_march(game, key) if r.code not in passing),
        rules=rules,
    )


def _march_rules(books: PublicBooks) -> tuple[Phrase, ...]:
    # Said of every legion alike, so that it tells nothing of this one.
    loyalty = () if books.shows_loyalty else (phrase("desk-rule-loyalty-unseen"),)
    start = by_ruling("desk-rule-road-at-start", needed=books.game.rulings.road_at_start)
    return phrase("desk-rule-steps"), start, *loyalty


def _routes(game: Game, stack: tuple[str, ...]) -> dict[str, Route]:
    leader, marches = game.units[stack[0]], {game.units[key].march for key in stack}
    if any(march.spent for march in marches):
        return {}
    return routes_within_a_turn(game, leader.province, leader.faction, tuple(marches))


def _way(game: Game, stack: tuple[str, ...], goal: str, route: Route | None) -> Phrase:
    start = game.units[stack[0]].province
    if start == goal:
        return phrase("desk-already-there", units=stack, province=game.province_name(goal))
    if route is None:
        return phrase("desk-way-too-far", units=stack, start=game.province_name(start))
    allowed = min(map(allowance, route.marches))
    return phrase("desk-way", units=stack, path=_path(game, start, route.path), steps=route.steps, allowed=allowed)


def _reach_from(game: Game, start: str, goal: str) -> Answer:
    """For a fresh legion, where none stands."""
    name = game.province_name(goal)
    if (route := routes_within_a_turn(game, start, game.rome, (UNMOVED,)).get(goal)) is None:
        return Answer(phrase("desk-reach-no", province=name), verdict=False)
    fare = charge(game, Item.SEA, None, quantity=route.sea_length).amount
    headline = phrase("desk-reach-yes", province=name, steps=route.steps, fare=fare)
    return Answer(headline, route.steps, True, (phrase("desk-shortest-way", path=_path(game, start, route.path)),))


def _way_between(game: Game, start: str, goal: str) -> Answer:
    if not (turns := fewest_turns(game, start, goal)):
        return Answer(phrase("desk-plan-needs"))
    path = _path(game, start, tuple(province for turn in turns for province in turn))
    return Answer(phrase("desk-way-between", turns=len(turns), path=path), arithmetic=(phrase("desk-plan-needs"),))


def _reach_of(game: Game, stack: tuple[str, ...], goal: str, payer: str | None, route: Route | None) -> Answer:
    leader, name = game.units[stack[0]], game.province_name(goal)
    if leader.province == goal:
        return Answer(_way(game, stack, goal, None), 0, True)
    path = route.path if route else likeliest_path(game, leader.province, goal, leader.faction)
    decision = RULEBOOK.decide(game, Move(stack, path, payer))
    obstacles = listed(refusal.why for refusal in decision.objections)
    if route is None:
        tried = phrase("desk-shortest-way", path=_path(game, leader.province, path))
        joined = not {"not_adjacent", "mountains"} & set(decision.codes)
        return Answer(
            phrase("desk-reach-no", province=name), None, False, (tried,) if joined else (), obstacles=obstacles
        )
    working = [_way(game, stack, goal, route), *(sum_of(game, fare) for fare in purchases(decision.facts))]
    if enemies := tuple(game.enemies_in(goal, leader.faction)):
        working.append(phrase("desk-battle-ahead", province=name, enemies=enemies))
    possible = set(decision.codes) <= _PASSING
    key = "desk-reach-yes" if decision.ok else "desk-reach-but" if possible else "desk-reach-held"
    line = Line("voyage", units=stack, path=path)
    return Answer(
        phrase(key, province=name, steps=route.steps, fare=decision.cost),
        route.steps if possible else None,
        possible,
        listed(working),
        obstacles=obstacles,
        sale=Basket(payer or leader.commander, None, (line,)) if decision.cost else None,
    )


def _sailing(game: Game, question: Question, legions: tuple[str, ...], goal: str) -> Answer | None:
    """The crossing that these legions would make in this turn, if their way there is by sea."""
    start, route = game.units[legions[0]].province, _routes(game, legions).get(goal)
    legs = sea_legs(game, start, route.path) if route else []
    if not legs:
        return None
    reached = _reach_of(game, legions, goal, question.senator, route)
    length = _length(game, *legs[0])
    fares = [
        charge(game, Item.SEA, question.senator, quantity=length, province=legs[0][1], unit=key) for key in legions
    ]
    figure, price = priced(game, question, fares)
    working = (reached.arithmetic[0], *sums(game, question, fares))
    headline = phrase("desk-crossing", legions=len(legions), price=price)
    return Answer(headline, figure, arithmetic=working, obstacles=reached.obstacles, sale=reached.sale)


def _ways(plans: Plans) -> list[tuple[str, Campaign]]:
    ways = [("quickest", plans.quickest), ("cheapest", plans.cheapest)]
    ways = [("both", plans.quickest)] if plans.cheapest is plans.quickest else ways
    return [*ways, ("fighting", plans.fighting)] if plans.fighting else ways


def _itinerary(game: Game, stack: tuple[str, ...], kind: str, way: Campaign) -> Section:
    title = phrase("desk-plan-title", kind=kind, units=stack, turns=len(way.stages), cost=way.cost)
    provinces = (way.stages[0].start, *(province for stage in way.stages for province in stage.path))
    return Section(title, tuple(_stage(game, stage) for stage in way.stages), provinces)


def _stage(game: Game, stage: Stage) -> Phrase:
    if not stage.path:
        return phrase("desk-stage-wait", cycle=stage.cycle, province=game.province_name(stage.start))
    path = _path(game, stage.start, stage.path)
    return phrase(
        "desk-stage", cycle=stage.cycle, path=path, details=tuple(_stage_details(stage)) or phrase("desk-stage-free")
    )


def _stage_details(stage: Stage) -> Iterator[Phrase]:
    for key, charges in (("desk-stage-supply", stage.supply), ("desk-stage-fares", stage.fares)):
        if amounts := [bought.amount for bought in charges]:
            terms = f"{len(amounts)} × {amounts[0]}" if len(set(amounts)) == 1 else " + ".join(map(str, amounts))
            yield phrase(key, sum=f"{terms} = {sum(amounts)}" if amounts[1:] else amounts[0])
    if stage.enemies:
        yield phrase("desk-stage-battle", enemies=stage.enemies)
    if stage.bounty:
        yield phrase("desk-stage-bounty", amount=stage.bounty)


def _path(game: Game, start: str, path: tuple[str, ...]) -> Phrase:
    by_sea = set(sea_legs(game, start, path))
    told = phrase("desk-plain", text=game.province_name(start))
    shown = path[:LONGEST_PATH]
    for here, there in zip((start, *shown), shown, strict=False):
        told = phrase("desk-step", before=told, province=game.province_name(there), sea=(here, there) in by_sea)
    return told if shown == path else phrase("desk-step", before=told, province="…", sea=False)


def _leg(game: Game, start: str, end: str) -> Phrase:
    return phrase("desk-sea-route", start=game.province_name(start), end=game.province_name(end))


def _length(game: Game, start: str, end: str) -> int:
    return game.atlas.overseas[start][end].length
