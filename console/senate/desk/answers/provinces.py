"""One province's state and goods, and the provinces that meet a condition."""

from msgspec.structs import replace

from senate.desk.answers.answer import Answer, listed, names
from senate.desk.answers.books import PublicBooks
from senate.desk.answers.land import describe, holding
from senate.desk.answers.lists import counted, meeting, yes_or_no
from senate.desk.conditions import Condition
from senate.desk.questions import Question
from senate.kernel.phrases import Phrase, by_ruling, phrase
from senate.rome.references import name_of
from senate.rome.state import Game

_OURS = Condition("ours")
_SAYING_WHOSE = {"ours", "enemy", "faction", "anywhere", "good", "invaded", "battle", "governor"}


def province(books: PublicBooks, question: Question) -> Answer:
    game, key = books.game, question.province
    general = holding(books, question)
    if key is None:
        return general
    land, name, details = game.provinces[key], game.province_name(key), (*general.arithmetic, _governor(game, key))
    if question.conditions:
        verdict = bool(meeting(game, [key], question.conditions, _holds))
        tests = {each.test for each in question.conditions}
        facts = _governor(game, key) if tests & {"governor", "governed"} else general.headline
        facts = _neighbours(game, key) if tests & {"borders", "coast"} else facts
        return replace(yes_or_no(verdict, facts, details), rules=general.rules)
    match question.about:
        case "governor":
            return Answer(
                _governor(game, key), arithmetic=(general.headline,), rules=(by_ruling("desk-law-governors"),)
            )
        case "owner":
            owner = name_of(game, "faction", land.owner) if land.owner else phrase("desk-no-owner")
            headline = phrase("desk-owner", province=name, owner=owner)
            return replace(general, headline=headline, arithmetic=(general.headline, *details))
        case "level":
            return replace(general, figure=land.level)
        case "neighbours":
            near = listed(describe(game, each) for each in game.atlas.neighbours[key])
            return Answer(_neighbours(game, key), arithmetic=near, rules=(phrase("desk-rule-steps"),))
    return replace(general, arithmetic=details)


def goods(books: PublicBooks, question: Question) -> Answer:
    game = books.game
    rules = (by_ruling("handout-rule-goods", amount=game.rulings.goods_per_level),)
    if key := question.province:
        return Answer(_output(game, key), arithmetic=(describe(game, key),), rules=rules)
    held = meeting(game, game.provinces, [_OURS], _holds)
    return Answer(phrase("desk-goods-of-rome"), arithmetic=listed(_output(game, key) for key in held), rules=rules)


def lands(books: PublicBooks, question: Question) -> Answer:
    """Rome's, unless the question says whose. The others that would do are named below."""
    game, conditions = books.game, question.conditions
    if question.about == "sides":
        return _sides(game)
    if question.about == "battles":
        conditions = (Condition("battle"),)
    found = meeting(game, game.provinces, conditions, _holds)
    others: list[str] = []
    if _SAYING_WHOSE.isdisjoint(each.test for each in conditions):
        conditions, ours = (_OURS, *conditions), meeting(game, found, [_OURS], _holds)
        found, others = ours, [key for key in found if key not in ours]
    if found and question.about in ("most", "least"):
        level = (max if question.about == "most" else min)(game.provinces[key].level for key in found)
        conditions, others = (*conditions, Condition("level", str(level))), []
        found = meeting(game, found, conditions, _holds)
    rest = [phrase("desk-other-lands", count=len(others), names=names(game, others))] if others else []
    headline = counted(game, "provinces", conditions, [game.province_name(key) for key in found])
    return Answer(headline, len(found), arithmetic=(*listed(describe(game, key) for key in found), *rest))


def _holds(game: Game, key: str, condition: Condition) -> bool:
    land, value = game.provinces[key], condition.value
    standing = game.garrisons.get(key, ())
    return {
        "road": land.road,
        "fort": land.fort,
        "level": str(land.level) == value,
        "ours": land.owner == game.rome,
        "enemy": land.owner is not None and game.are_enemies(game.rome, land.owner),
        "faction": land.owner == value,
        "governed": land.governor is not None,
        "governor": land.governor == value,
        "good": land.goods is not None and land.goods.text == value,
        "home": land.home,
        "producing": land.producing,
        "captured": land.capture is not None and land.owner == game.rome,
        "coast": bool(game.atlas.overseas[key]),
        "battle": key in game.battles,
        "garrisoned": any(map(game.is_legion, standing)),
        "invaded": bool(game.enemies_in(key, game.rome)),
        "borders": value in game.atlas.neighbours[key],
    }.get(condition.test, True)


def _governor(game: Game, key: str) -> Phrase:
    who = game.provinces[key].governor
    senator = name_of(game, "senator", who or "")
    return phrase("desk-governor", province=game.province_name(key), governed=bool(who), senator=senator)


def _neighbours(game: Game, key: str) -> Phrase:
    by_land, by_sea = names(game, game.atlas.neighbours[key]), names(game, game.atlas.overseas[key])
    nothing = phrase("desk-none")
    return phrase("desk-neighbours", province=game.province_name(key), land=by_land or nothing, sea=by_sea or nothing)


def _output(game: Game, key: str) -> Phrase:
    land, name = game.provinces[key], game.province_name(key)
    if land.goods is None:
        return phrase("desk-makes-nothing", province=name)
    return phrase("desk-makes", province=name, goods=land.goods, producing=land.producing)


def _sides(game: Game) -> Answer:
    others = [key for key, faction in game.factions.items() if key != game.rome and not faction.dissolved]
    enemies = tuple(name_of(game, "faction", key) for key in others if game.are_enemies(game.rome, key))
    allies = tuple(name_of(game, "faction", key) for key in others if not game.are_enemies(game.rome, key))
    pacts = listed(phrase("desk-pact", sides=tuple(game.faction_names[key] for key in pair)) for pair in game.alliances)
    headline = phrase("desk-sides", enemies=enemies or phrase("desk-none"), allies=allies or phrase("desk-none"))
    return Answer(headline, arithmetic=pacts, rules=(by_ruling("handout-rule-enemies"),))
