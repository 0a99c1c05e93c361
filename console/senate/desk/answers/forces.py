"""Where the legions are, how loyal they are, and the checkers that they would have."""

from msgspec.structs import replace

from senate.desk.answers.answer import Answer, Section, listed, names, no_legions, own_legions
from senate.desk.answers.books import PublicBooks
from senate.desk.answers.supply import payment_of
from senate.desk.questions import Question
from senate.kernel.phrases import Phrase, by_ruling, phrase
from senate.reports.rome.telling import signed
from senate.rome.battle.checkers import Army, armies, count, pieces
from senate.rome.battle.retreat import refuges
from senate.rome.facts.base import with_province
from senate.rome.references import name_of
from senate.rome.state import SIDES, Game, Side, Unit


def where(books: PublicBooks, question: Question) -> Answer:
    game = books.game
    if not (units := question.units or own_legions(game, question)):
        return no_legions(question)
    lines = listed(whereabouts(game, key) for key in units)
    rules = (phrase("desk-rule-unpaid"),)
    if units[1:]:
        places = names(game, dict.fromkeys(game.units[key].province for key in units))
        return Answer(phrase("desk-units-in", count=len(units), provinces=places), arithmetic=lines, rules=rules)
    if question.about == "commander":
        who = game.units[units[0]].commander
        told = phrase("desk-commander", unit=units[0], led=bool(who), senator=name_of(game, "senator", who or ""))
        return Answer(told, arithmetic=lines, rules=rules)
    pay = (payment_of(game, units[0]),) if game.is_legion(units[0]) else ()
    return Answer(lines[0], arithmetic=pay, rules=rules)


def loyalty(books: PublicBooks, question: Question) -> Answer:
    game = books.game
    if not (legions := own_legions(game, question)):
        return no_legions(question)
    lines = listed(loyalty_of(game, key) for key in legions)
    rules = (phrase("desk-rule-loyalty"),)
    if legions[1:]:
        ranked = sorted(legions, key=lambda key: -game.units[key].loyalty)
        figures = listed(phrase("desk-pair", name=key, text=signed(game.units[key].loyalty)) for key in ranked)
        return Answer(phrase("desk-plain", text=figures), arithmetic=lines, rules=rules)
    return Answer(lines[0], signed(game.units[legions[0]].loyalty), rules=rules)


def loyalty_of(game: Game, legion: str) -> Phrase:
    unit = game.units[legion]
    mood = "defiant" if unit.defies_senate else "obedient" if unit.obeys else "mutinous"
    return phrase("desk-loyalty", unit=legion, loyalty=signed(unit.loyalty), mood=mood)


def checkers(books: PublicBooks, question: Question) -> Answer:
    game = books.game
    if len(question.counts) == 2:
        return _tally(game, _imagined(game, *question.counts))
    if question.counts and not question.units and not question.province:
        army = _imagined(game, question.counts[0], 1)["attacker"]
        headline = phrase("desk-checkers-alone", pieces=army.pieces)
        return Answer(headline, army.pieces, arithmetic=army.arithmetic, rules=_rules(game))
    province = question.province or _battlefield(game, question.units)
    if province is None:
        lines = listed(
            phrase("desk-pair", name=game.province_name(key), text="{} : {}".format(*pieces(game, battle)))
            for key, battle in game.battles.items()
        )
        return Answer(
            phrase("desk-checkers-needs"), arithmetic=lines, rules=(*_rules(game), phrase("desk-rule-unpaid"))
        )
    standing = game.garrisons.get(province, [])
    if province in game.battles and set(question.units) <= set(standing):
        return _tally(game, armies(game, game.battles[province]))
    attackers = _attackers(game, question, province)
    if not attackers:
        held = count(game, province, "defender", standing, 0)
        headline = phrase("desk-checkers-garrison", province=game.province_name(province), pieces=held.pieces)
        return Answer(headline, held.pieces, arithmetic=held.arithmetic if standing else (), rules=_rules(game))
    enemies = game.enemies_in(province, game.units[attackers[0]].faction)
    joined = [key for key in standing if key not in enemies and key not in attackers]
    leaving = tuple(key for key in enemies if not game.is_supplied(key) and refuges(game, key))
    defenders, attackers = [key for key in enemies if key not in leaving], [*attackers, *joined]
    notes = (phrase("desk-checkers-leaving", units=leaving),) if leaving else ()
    if not defenders:
        headline = phrase("desk-checkers-no-battle", province=game.province_name(province))
        return Answer(headline, arithmetic=notes, rules=_rules(game))
    # A legion that isn't paid can't march, so by the time it attacks it will have been.
    unpaid = tuple(key for key in attackers if key not in standing and not game.is_supplied(key))
    game = replace(game, units={**game.units, **{key: replace(game.units[key], supplied=True) for key in unpaid}})
    sides: dict[Side, Army] = {
        "attacker": count(game, province, "attacker", attackers, len(defenders)),
        "defender": count(game, province, "defender", defenders, len(attackers)),
    }
    obstacles = listed(phrase("rome-refusal-unsupplied", unit=key) for key in unpaid)
    return replace(_tally(game, sides), arithmetic=notes, obstacles=obstacles)


def _battlefield(game: Game, units: tuple[str, ...]) -> str | None:
    """Where the named units are fighting, or else where the first one's named enemy stands."""
    if not units:
        return next(iter(game.battles)) if len(game.battles) == 1 else None
    first = game.units[units[0]]
    enemies = (game.units[key].province for key in units if game.are_enemies(first.faction, game.units[key].faction))
    return first.province if first.province in game.battles else next(enemies, None)


def _attackers(game: Game, question: Question, province: str) -> list[str]:
    coming = [key for key in question.units if game.units[key].province != province]
    return [key for key in coming if not game.are_enemies(game.units[coming[0]].faction, game.units[key].faction)]


def _imagined(game: Game, attackers: int, defenders: int) -> dict[Side, Army]:
    """So many paid units a side, in the open."""
    field = next(iter(game.provinces))
    units = {str(number): Unit(game.rome, field, supplied=True) for number in range(max(attackers, defenders))}
    game, keys = replace(with_province(game, field, fort=False), units=units), list(units)
    return {
        "attacker": replace(count(game, field, "attacker", keys[:attackers], defenders), units=()),
        "defender": replace(count(game, field, "defender", keys[:defenders], attackers), units=()),
    }


def _tally(game: Game, sides: dict[Side, Army]) -> Answer:
    attacker, defender = (sides[side].pieces for side in SIDES)
    sections: tuple[Section, ...] = ()
    for side, army in sides.items():
        who = phrase(f"side-{side}")
        title = phrase("desk-side", side=who, units=army.units, named=bool(army.units), pieces=army.pieces)
        sections += (Section(title, army.arithmetic),)
    headline = phrase("desk-checkers", attacker=attacker, defender=defender)
    return Answer(headline, f"{attacker} : {defender}", sections=sections, rules=_rules(game))


def _rules(game: Game) -> tuple[Phrase, ...]:
    always = (by_ruling("desk-rule-outnumbered-always"),) if game.rulings.outnumbered == "always" else ()
    return phrase("desk-rule-checkers"), *always, by_ruling("desk-rule-fort-ours", extra=game.rulings.fort_checkers)


def whereabouts(game: Game, key: str) -> Phrase:
    unit = game.units[key]
    return phrase(
        "desk-whereabouts",
        unit=key,
        faction=name_of(game, "faction", unit.faction),
        province=game.province_name(unit.province),
        commanded=unit.commander is not None,
        commander=name_of(game, "senator", unit.commander or ""),
        fighting=unit.province in game.battles,
    )
