"""An export, imported unedited, is the same position whatever things are called."""

import random

import pytest
from msgspec.structs import replace
from openpyxl import load_workbook

from senate.exports.files import export_game
from senate.kernel.phrases import BadInput
from senate.language import LANGUAGES, words_for
from senate.rome.people import Party
from senate.scenario.files import load_scenario
from senate.scenario.sheets.plan import plan_import
from senate.scenario.sheets.sources import read_file
from senate.session import Session
from tests.support.scenarios import position

NAMES = (
    *("#1 Fan", "// note", "* star", "Сумма", "Total", "Итого (всё)", "a_x0041_b", "_x000D_", "_x005F_x0041_"),
    *("Senator", "Провинция", "Legions", "Id", "Имя", "Coins", "007", "1,000", "1e5", "-3", "2024-01-02", "12:30"),
    *("TRUE", "=1+1", '="x"', "'5", "@sum", "+7", "#N/A", "#REF!", "#=", "???", "\ufffd", "none", "нет", "-", "—"),
    *("nobody", "Rome", "Рим", "roma", "state", "bank", "consul", "Эдил", "cato", "scipio", "I", "g1", "and", "A и B"),
    *("a, b", "a; b / c | d", "Africa (3)", "(x", "[y]", 'say "hi"', "«Ёлка»", "a\\b", "<b>&amp;", "---", "```"),
    *("a  b", "a b", "a\xa0b", "a\tb", "a\nb", "a\r\nb", "a\u2028b", "\u200b", "so\xadft", "\x1b[31mred", "\x07"),
    *("a\x7fb", "a\x85b", "\uffff", "Пётр", "Петр", "ПЁТР", "Пeтр", "𝔘😀", "x" * 60, "Roma", "Etruria", "Gauls"),
)


def awkward_orders(game, name, choose):
    """Each as a verb and its values. Half of the new things get an awkward id too."""
    senator, province, faction, unit = (
        choose([*ids]) for ids in (game.senators, game.provinces, game.factions, game.units)
    )
    new_id, question = choose([None, name()]), choose([*game.questions] or ["none"])
    return choose(
        [
            ("enrol", {"name": name(), "senator": new_id}),
            ("rename", {"senator": senator, "name": name()}),
            ("appoint", {"senator": senator, "office": name()}),
            ("transfer", {"source": "state", "target": senator, "amount": choose([3, 999_999])}),
            ("found", {"name": name(), "faction": new_id}),
            ("set_faction", {"faction": faction, "name": name()}),
            ("set_province", {"province": province, "name": name(), "goods": name()}),
            ("set_province", {"province": province, "owner": faction}),
            ("muster", {"faction": faction, "province": province, "name": choose([None, name()]), "unit": new_id}),
            ("set_unit", {"unit": unit, "name": name()}),
            ("rebel", {"commander": senator, "name": choose([None, name()]), "faction": new_id}),
            ("assign", {"units": (unit,), "commander": senator}),
            ("loyalty", {"unit": unit, "change": choose([-2, 5]), "reason": "a speech"}),
            ("party", {"senators": (senator,), "name": name()}),
            ("attend", {"senators": (senator,), "present": False}),
            ("describe", {"senators": (senator,), "player": name(), "notes": name(), "brief": f"{name()}\n\n{name()}"}),
            ("govern", {"province": province, "senator": senator}),
            ("proclaim", {"text": name()}),
            ("ware", {"id": name(), "name": choose([name(), "Road"]), "amount": 7, "discount": choose([True, False])}),
            ("unlist", {"ware": choose([*game.wares, "none"])}),
            ("stipend", {"id": name(), "amount": choose([-2, 3]), "senators": (senator,), "source": "state"}),
            ("stipend", {"id": name(), "amount": 5, "office": choose([None, name()]), "party": choose([None, name()])}),
            ("motion", {"id": new_id, "text": name(), "by": senator, "items": (Party((senator,), name()),)}),
            ("election", {"id": new_id, "office": "consul", "candidates": tuple(game.senators)[:2]}),
            ("close", {"question": question, "ayes": (senator,), "against": choose([0, 2])}),
            ("close", {"question": question, "votes": ("cato:1", "scipio:1"), "tie": choose(["lot", "run_off"])}),
            ("veto", {"question": question, "by": senator}),
        ]
    )


def played(path, seed):
    chance = random.Random(seed)
    session = Session.create(path, "rome", position(), seed)

    def name():
        return "".join(chance.choices(NAMES, k=chance.choice([1, 1, 1, 2])))

    for _ in range(240):
        verb, values = awkward_orders(session.state, name, chance.choice)
        try:
            session.commit(session.rulebook.verbs[verb](**values, override="a test"))
        except BadInput:
            continue
    assert len(session.history.entries) > 50
    return session


def exported(session, name, language="en"):
    export_game(session, session.path.with_name(name), words_for(language))
    return session.path.with_name(name)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_the_names_an_export_comes_back_the_same(tmp_path, seed):
    with played(tmp_path / "game.senate", seed) as session:
        assert load_scenario(exported(session, "now.toml")).state == session.state
        grids = read_file(exported(session, "now.xlsx", sorted(LANGUAGES)[seed % 2]))
        for base in (None, session.state):
            plan = plan_import(grids, base)
            assert plan.accepted() == session.state
            assert not any(tally.added or tally.changed or tally.removed for tally in plan.tallies)


@pytest.mark.parametrize("seed", [4])
def test_one_edited_cell_changes_nothing_else(tmp_path, seed):
    with played(tmp_path / "game.senate", seed) as session:
        path, game = exported(session, "now.xlsx"), session.state
    book = load_workbook(path)
    book["Provinces"]["C2"] = 7
    book.save(path)
    raised = game.provinces | {"roma": replace(game.provinces["roma"], level=7)}
    assert plan_import(read_file(path)).accepted() == replace(game, provinces=raised)


def test_a_senator_named_like_a_remark_joins_another_scenario_with_his_coins(tmp_path):
    names = {"senators.fan": {"name": "#1 Fan"}, "senators.sum": {"name": "Сумма"}, "senators.a": {"name": "a_x0041_b"}}
    with Session.create(tmp_path / "game.senate", "rome", position(names | {"balances": {"fan": 9}})) as session:
        game = plan_import(read_file(exported(session, "now.xlsx")), position()).accepted()
        assert (game.senators, game.balances["fan"]) == (session.state.senators, 9)


def test_a_new_commander_gets_the_loyalty_that_the_row_shows(tmp_path):
    with Session.create(tmp_path / "game.senate", "rome", position({"units.I.loyalty": 4})) as session:
        path = exported(session, "now.xlsx")
    book = load_workbook(path)
    book["Legions"]["C2"] = "Cato"
    book.save(path)
    legion = plan_import(read_file(path)).accepted().units["I"]
    assert (legion.commander, legion.loyalty) == ("cato", 4)
