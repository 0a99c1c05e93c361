"""Who holds an office, belongs to a party, governs or is present."""

from senate.desk.answers.answer import Answer, listed, names
from senate.desk.answers.books import PublicBooks
from senate.desk.answers.lists import counted, meeting, yes_or_no
from senate.desk.conditions import Condition
from senate.desk.questions import Question
from senate.kernel.names import Name
from senate.kernel.phrases import Parameter, Phrase, phrase
from senate.rome.offices import in_office, office_id, office_name
from senate.rome.references import name_of
from senate.rome.senators import legions_of
from senate.rome.state import Game
from senate.views.senate_board import magistrates


def people(books: PublicBooks, question: Question) -> Answer:
    game, conditions = books.game, question.conditions
    party = game.senators[question.senator].party if question.senator else None
    if party and question.about == "party_of":
        conditions = (Condition("party", party),)
    elif key := question.senator:
        if conditions:
            return yes_or_no(bool(meeting(game, [key], conditions, _holds)), _profile(game, key))
        return Answer(_profile(game, key))
    sitting = [key for key, senator in game.senators.items() if not senator.retired]
    if question.about == "parties":
        return _parties(game, sitting)
    if question.about == "governors":
        governed = [(key, land.governor) for key, land in game.provinces.items() if land.governor]
        return _pairs("governors", [(game.province_name(key), name_of(game, "senator", who)) for key, who in governed])
    if question.about == "offices":
        return _pairs("offices", [*magistrates(game)])
    found = meeting(game, sitting, conditions, _holds)
    headline = counted(game, "senators", conditions, [name_of(game, "senator", key) for key in found])
    return Answer(headline, len(found), arithmetic=listed(_profile(game, key) for key in found))


def _pairs(what: str, pairs: list[tuple[Parameter, Parameter]]) -> Answer:
    lines = listed(phrase("desk-pair", name=name, text=text) for name, text in pairs)
    headline = phrase("desk-listing", what=phrase(f"desk-list-{what}"), count=len(pairs))
    return Answer(headline, len(pairs), arithmetic=lines)


def _parties(game: Game, sitting: list[str]) -> Answer:
    members: dict[str, list[Name]] = {}
    for key in sitting:
        if party := game.senators[key].party:
            members.setdefault(party, []).append(name_of(game, "senator", key))
    ranked = sorted(members.items(), key=lambda pair: -len(pair[1]))
    lines = listed(phrase("desk-pair", name=f"{party} ({len(who)})", text=tuple(who)) for party, who in ranked)
    sizes = [f"{party} ({len(who)})" for party, who in ranked]
    return Answer(counted(game, "parties", (), sizes), len(members), arithmetic=lines)


def _governed(game: Game, key: str) -> list[str]:
    return [province for province, land in game.provinces.items() if land.governor == key]


def _profile(game: Game, key: str) -> Phrase:
    senator, led, governed = game.senators[key], legions_of(game, key), _governed(game, key)
    offices = tuple(office_name(office_id(office)) for office in senator.offices)
    return phrase(
        "desk-profile",
        senator=name_of(game, "senator", key),
        offices=offices or phrase("desk-no-office"),
        party=phrase("desk-is-party", value=senator.party) if senator.party else phrase("desk-lacks-in_party"),
        commands=bool(led),
        units=led,
        governs=bool(governed),
        provinces=names(game, governed),
        presence="retired" if senator.retired else "present" if senator.present else "absent",
    )


def _holds(game: Game, key: str, condition: Condition) -> bool:
    senator = game.senators[key]
    match condition.test:
        case "office":
            return in_office(game, key, condition.value)
        case "governs":
            return bool(_governed(game, key))
        case "commands":
            return bool(legions_of(game, key))
    return {
        "in_office": bool(senator.offices),
        "party": senator.party == condition.value,
        "in_party": senator.party is not None,
        "present": key in game.present,
    }.get(condition.test, True)
