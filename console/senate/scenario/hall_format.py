"""The hall's keys in a Rome scenario: what is known of a senator, wares, stipends and the Senate's questions."""

from typing import Any, get_args

from msgspec.structs import asdict, replace

from senate.kernel.names import Name
from senate.kernel.records import LARGEST_NUMBER
from senate.rome.people import LONGEST_BRIEF
from senate.rome.sitting_state import Majority, Question, Standing, Tally
from senate.rome.state import Allowance, Game, Purse, Senator, Ware
from senate.scenario.directory import Directory
from senate.scenario.offices import office_as_kept
from senate.scenario.table import Table, present, spelled

_LONGEST_SPEECH = 2000
_MOST_SEATS = 100
_MOST_VOTES = 2 * LARGEST_NUMBER
"""A count and the names of a roll call add up."""
_ROLL_CALL = ("ayes", "noes", "abstaining")


def with_details(senator: Senator, table: Table) -> Senator:
    return replace(
        senator,
        present=table.flag("present", True),
        party=table.text("party", "").strip() or None,
        player=table.text("player", ""),
        notes=table.text("notes", "", LONGEST_BRIEF),
        brief=table.text("brief", "", LONGEST_BRIEF),
    )


def with_hall(game: Game, root: Table, senators: Directory) -> Game:
    return replace(
        game,
        wares={key: _ware(key, table) for key, table in root.tables("wares").items()},
        stipends={key: _stipend(table, senators) for key, table in root.tables("stipends").items()},
        questions={key: _question(table, senators, game.cycle) for key, table in root.tables("questions").items()},
        proclamations=tuple(filter(str.strip, root.texts("proclamations", _LONGEST_SPEECH))),
    )


def _ware(key: str, table: Table) -> Ware:
    table.require("price")
    name, price = table.name("name", Name(key)), table.number("price", 0)
    return Ware(name, price, table.flag("discount", True), table.flag("listed", True))


def _stipend(table: Table, senators: Directory) -> Allowance:
    table.require("amount")
    return Allowance(
        amount=table.number("amount", 0, -LARGEST_NUMBER),
        senators=table.references("senators", senators, "senator"),
        office=table.text("office", "").strip() or None,
        party=table.text("party", "").strip() or None,
        source=table.choice("from", get_args(Purse), "bank"),
    )


def _question(table: Table, senators: Directory, cycle: int) -> Question:
    """A motion has no keys of an election's, nor an election a motion's, so those are reported as unknown."""
    question = Question(
        cycle=table.number("cycle", cycle, low=1),
        tally=_tally(table.table("tally"), senators),
        vetoed_by=table.reference("vetoed_by", senators, "senator"),
    )
    office = office_as_kept(table.text("office", ""))
    outcomes = (outcome for outcome in get_args(Standing) if outcome != ("passed" if office else "elected"))
    question = replace(question, outcome=table.choice("outcome", outcomes, "open"))
    if office:
        people = {key: table.references(key, senators, "senator") for key in ("candidates", "winners", "seated")}
        seats = table.number("seats", 1, 1, _MOST_SEATS)
        return replace(question, office=office, seats=seats, by_lot=table.flag("by_lot"), **people)
    return replace(
        question,
        text=table.text("text", "", _LONGEST_SPEECH),
        by=table.reference("by", senators, "senator"),
        majority=table.choice("majority", get_args(Majority), "simple"),
        items=table.texts("items"),
        repealed=table.flag("repealed"),
    )


def _tally(table: Table, senators: Directory) -> Tally:
    ayes, noes, abstaining = (table.references(key, senators, "senator") for key in _ROLL_CALL)
    in_favour, against, abstain = (
        table.number(key, len(named), len(named), _MOST_VOTES)
        for key, named in (("for", ayes), ("against", noes), ("abstain", abstaining))
    )
    given = table.table("votes")
    votes = {
        candidate: count
        for typed, count in ((typed, given.number(typed, 0)) for typed in given.values)
        if (candidate := given.resolve(typed, typed, senators, "senator"))
    }
    counted = table.flag("counted", bool(in_favour or against or abstain or votes))
    return Tally(table.number("present", 0), counted, in_favour, against, abstain, ayes, noes, abstaining, votes)


def detail_keys(senator: Senator) -> dict[str, Any]:
    texts = present(party=senator.party, player=senator.player, notes=senator.notes, brief=senator.brief)
    return _denied(present=senator.present) | texts


def hall_keys(game: Game) -> dict[str, Any]:
    return present(
        proclamations=game.proclamations,
        wares={
            key: spelled("name", ware.name)
            | {"price": ware.price}
            | _denied(discount=ware.discount, listed=ware.listed)
            for key, ware in game.wares.items()
        },
        stipends={key: _renamed(present(**asdict(one)), "source", "from") for key, one in game.stipends.items()},
        questions={key: _question_keys(question) for key, question in game.questions.items()},
    )


def _question_keys(question: Question) -> dict[str, Any]:
    keys = asdict(question) | {"tally": _renamed(present(**asdict(question.tally)), "in_favour", "for")}
    return present(**keys | {"majority": None if question.office else question.majority})


def _denied(**flags: bool) -> dict[str, bool]:
    """Those that a reader would take to be true, and are not."""
    return {key: flag for key, flag in flags.items() if not flag}


def _renamed(keys: dict[str, Any], attribute: str, key: str) -> dict[str, Any]:
    return {key if name == attribute else name: value for name, value in keys.items()}
