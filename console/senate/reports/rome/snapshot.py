"""A position, as JSON for scripts and as tables for people."""

from typing import Any

from msgspec import to_builtins

from senate.kernel.ledger import BANK
from senate.language import Words
from senate.reports.rome.telling import signed
from senate.reports.tables import Table
from senate.rome.battle.checkers import pieces
from senate.rome.battle.retreat import retreats_owed
from senate.rome.battle.sides import units_of
from senate.rome.battle.stage import stage_of
from senate.rome.prices import aedile_price
from senate.rome.references import directory, name_of
from senate.rome.senators import office_name
from senate.rome.settings import Item
from senate.rome.sitting_state import Question
from senate.rome.state import STATE, Battle, Game
from senate.rome.viewing import Viewer, view_for
from senate.rome.wares import ware_aedile_price

_OF_LOYALTY = ("loyalty", "obeys", "defies_senate")


def snapshot(game: Game, words: Words, viewer: Viewer | None = None) -> dict[str, Any]:
    """What a `viewer` may not see is left out, since a blank figure would pass for a true one."""
    if viewer is None:
        return _whole(game, words)
    seen = _whole(view_for(game, viewer), words)
    seen["balances"] = {account: seen["balances"][account] for account in viewer.accounts}
    for key in ("bank", "stipends"):
        del seen[key]
    for unit in () if viewer.loyalty else seen["units"].values():
        for key in _OF_LOYALTY:
            del unit[key]
    for question in seen["questions"].values():
        question.pop("items", None)
    return seen


def _whole(game: Game, words: Words) -> dict[str, Any]:
    wares = game.wares_on_sale
    return {
        "game": "rome",
        "name": words.say(game.name),
        "cycle": game.cycle,
        "phase": game.phase.value,
        "first": game.first,
        "quota": game.quota,
        "prices": {item.value: {"list": game.prices[item], "aedile": aedile_price(game, item)} for item in Item}
        | {key: {"list": ware.price, "aedile": ware_aedile_price(ware)} for key, ware in wares.items()},
        "wares": {key: {"name": words.say(ware.name), "discount": ware.discount} for key, ware in wares.items()},
        "stipends": to_builtins(game.stipends),
        "rulings": {name: getattr(game.rulings, name) for name in game.rulings.__struct_fields__},
        "balances": {account: game.balances.get(account, 0) for account in directory(game, "payer")},
        "bank": game.balances.get(BANK, 0),
        "senators": {
            key: {"name": words.say(senator.name), "offices": list(senator.offices), "retired": senator.retired}
            | {"present": key in game.present, "party": senator.party}
            for key, senator in game.senators.items()
        },
        "factions": {
            key: {"name": words.say(name), "kind": game.factions[key].kind}
            for key, name in directory(game, "faction").items()
        },
        "alliances": [list(pair) for pair in game.alliances],
        "provinces": {
            key: {
                "name": words.say(game.province_name(key)),
                **{field: getattr(land, field) for field in ("owner", "home", "level", "road", "fort", "producing")},
                "goods": land.goods and words.say(land.goods),
                "governor": land.governor,
            }
            for key, land in game.provinces.items()
        },
        "units": {
            key: {
                **{field: getattr(unit, field) for field in ("faction", "province", "commander", "loyalty")},
                "supplied": game.is_supplied(key),
                "obeys": unit.obeys,
                "defies_senate": unit.defies_senate,
            }
            for key, unit in game.units.items()
        },
        "battles": {key: _battle(game, battle) for key, battle in game.battles.items()},
        "questions": {key: _question(question) for key, question in game.questions.items()},
        "laws": [key for key, question in game.questions.items() if question.is_law],
        "proclamations": list(game.proclamations),
    }


def tables(game: Game, words: Words, viewer: Viewer | None = None) -> list[Table]:
    game = view_for(game, viewer) if viewer else game

    def balance(account: str) -> int | None:
        return None if viewer and account not in viewer.accounts else game.balances.get(account, 0)

    def table(title: str, columns: str, rows: list[tuple[Any, ...]]) -> Table:
        cells = tuple(tuple(map(cell, row)) for row in rows)
        return Table(title, tuple(words(f"field-{column}") for column in columns.split()), cells)

    def cell(value: Any) -> str | int:
        if isinstance(value, bool):
            return words("word-yes") if value else ""
        return value if isinstance(value, int) else words.say(value or "")

    def named(kind: str, key: str | None) -> Any:
        return key and name_of(game, kind, key)

    provinces = [
        (named("province", key), named("faction", p.owner), p.home, p.level, p.road, p.fort, p.producing and p.goods)
        for key, p in game.provinces.items()
    ]
    units = [
        (key, named("faction", u.faction), named("province", u.province), named("senator", u.commander))
        + (
            (u.supplied, "" if viewer and not viewer.loyalty else signed(u.loyalty))
            if game.is_legion(key)
            else ("", "")
        )
        for key, u in game.units.items()
    ]
    accounts = [(named("payer", STATE), "", balance(STATE))] + [
        (senator.name, tuple(map(office_name, senator.offices)), balance(key)) for key, senator in game.senators.items()
    ]
    prices = [(words(f"item-{item}"), game.prices[item], aedile_price(game, item)) for item in Item]
    prices += [(words.say(ware.name), ware.price, ware_aedile_price(ware)) for ware in game.wares_on_sale.values()]
    questions = [
        (key, named("question", key), words(f"outcome-{'repealed' if one.repealed else one.outcome}"))
        for key, one in game.questions.items()
    ]
    battles = [
        (
            *(named("province", key), *pieces(game, battle), words(f"stage-{stage_of(game, battle)}")),
            (*battle.lots_owed, *retreats_owed(game, battle)),
        )
        for key, battle in game.battles.items()
    ]
    position = [(game.cycle, words(f"phase-{game.phase}"), words(f"choice-{game.first}"), game.quota)]
    shown = [
        table(words.say(game.name), "cycle phase first quota", position),
        table(words("table-provinces"), "province owner home level road fort goods", provinces),
        table(words("table-units"), "unit faction province commander supplied loyalty", units),
        table(words("table-accounts"), "name office balance", accounts),
        table(words("table-prices"), "item list_price aedile_price", prices),
        table(words("table-battles"), "province attacker_pieces defender_pieces stage units", battles),
        table(words("table-questions"), "id question outcome", questions),
    ]
    return [one for one in shown if one.rows]


def _question(question: Question) -> dict[str, Any]:
    tally, ending = (
        question.tally,
        {"outcome": question.outcome, "cycle": question.cycle, "vetoed_by": question.vetoed_by},
    )
    if question.office:
        election = {"office": question.office, "seats": question.seats, "candidates": list(question.candidates)}
        return ending | election | {"votes": tally.votes, "winners": list(question.winners), "counted": tally.counted}
    motion = {"text": question.text, "by": question.by, "majority": question.majority, "items": list(question.items)}
    counts = {"for": tally.in_favour, "against": tally.against, "abstain": tally.abstain, "counted": tally.counted}
    names = {"ayes": list(tally.ayes), "noes": list(tally.noes), "abstaining": list(tally.abstaining)}
    return ending | motion | counts | names | {"repealed": question.repealed}


def _battle(game: Game, battle: Battle) -> dict[str, Any]:
    attacker_pieces, defender_pieces = pieces(game, battle)
    return {
        "attacker_pieces": attacker_pieces,
        "defender_pieces": defender_pieces,
        "lots_owed": list(battle.lots_owed),
        "retreats_owed": {unit: list(options) for unit, options in retreats_owed(game, battle).items()},
        "stage": stage_of(game, battle).value,
        "attackers": units_of(game, battle, "attacker"),
        "defenders": units_of(game, battle, "defender"),
        "winner": battle.winner,
    }
