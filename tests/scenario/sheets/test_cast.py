"""Cast lists, wares and stipends, headed as people head them."""

import pytest
from openpyxl import load_workbook

from senate.exports.lists import carried_sheet, position_sheets
from senate.exports.sheet_writer import workbook_bytes
from senate.language import words_for
from senate.rome.settings import Item
from senate.rome.state import Allowance
from senate.scenario.files import load_scenario
from senate.scenario.sheets.cast_list import read_cast
from senate.scenario.sheets.plan import plan_import
from senate.scenario.sheets.sources import read_file
from tests.support.scenarios import position, refusal, said
from tests.support.spreadsheets import plan_of_text, xlsx


@pytest.mark.parametrize(
    "header",
    [
        "Персонаж;Игрок;Партия;Должность;Провинция;Кошелёк;Заметки;Вводная",
        "Роль;ФИО;Фракция;Должность;Наместник;Стартовый капитал;Комментарий;Загруз",
        "Имя;Имя игрока;партия;Пост;Наместничество;Деньги;Примечания;Цели",
        "Character;Played by;Party;Office;Province;Purse;GM notes;Brief",
    ],
)
def test_a_cast_list_brings_all_its_columns(header):
    rows = (
        'Катон;Игрок 1;Оптиматы;эдил, народный трибун;Roma, Etruria;12;=к обеду;"Раз\nДва"\nСулла;;оптиматы;консул;;;-;'
    )
    game = plan_of_text(f"{header}\n{rows}\n", position()).accepted()
    cato, sulla = game.senators.values()
    assert (cato.player, cato.offices, cato.notes, cato.brief) == (
        "Игрок 1",
        ("aedile", "tribune"),
        "=к обеду",
        "Раз\nДва",
    )
    assert (cato.party, sulla.party, sulla.notes, game.balances["cato"]) == ("Оптиматы", "Оптиматы", "", 12)
    assert [land.governor for land in game.provinces.values()] == ["cato", "cato", None, None]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Игрок;Роль\nВася;Брут", ("Брут", "Вася", None)),
        ("Игрок;Роль\nБрут;эдил", ("Брут", None, ("aedile",))),
        ("Игрок;Должность\nБрут;эдил", ("Брут", None, ("aedile",))),
        ("Имя;Фамилия;Персонаж\nВася;Иванов;Брут", ("Брут", "Вася Иванов", None)),
        ("Брут", ("Брут", None, None)),
    ],
)
def test_a_player_is_told_from_his_character(text, read):
    (row,) = read_cast(text, position()).rows
    assert (row.name.text, row.player, row.offices) == read


def test_a_cast_is_found_among_other_lists_and_several_columns_make_one_brief(tmp_path):
    sheets = {"a": [["Легион", "Провинция"], ["I", "?"]], "b": [["Сенатор", "Цели", "Тайны"], ["катон", "Мир", "Долг"]]}
    (tmp_path / "cast.xlsx").write_bytes(xlsx(sheets))
    (row,) = read_cast(tmp_path / "cast.xlsx", position()).rows
    assert (row.senator, row.brief, row.party) == ("cato", "Цели: Мир\nТайны: Долг", None)


def test_a_bad_cast_names_its_cells():
    assert refusal(read_cast, "Senator;Province\nCato;Roma\nSulla;roma\nBrutus;Etrurya", position())[1:] == [
        "Pasted text, row 3, column B (Province): “roma” already has a governor in row 2.",
        "Pasted text, row 4, column B (Province): There is no province “Etrurya”. Did you mean “Etruria”?",
    ]
    assert "no list of senators" in refusal(read_cast, "Item;Price\nRoad;3", position())[1]


def test_our_own_cast_gets_none_of_the_samples_secrets_or_stipends():
    game = plan_of_text("Сенатор;Должность\nКатон;эдил\nМарцелл;консул\n").accepted()
    assert {(senator.brief, senator.party) for senator in game.senators.values()} == {("", None)}
    assert not (game.wares or game.stipends or any(land.governor for land in game.provinces.values()))


def test_other_rows_of_a_price_list_are_wares_but_a_slip_is_not():
    game = plan_of_text("Товар;Цена;Скидка\nДорога;3;\nХрам;30 (20);\nВзятка;7;нет\n", position()).accepted()
    assert game.prices[Item.ROAD] == 3
    assert {key: (one.price, one.discount) for key, one in game.wares.items()} == {
        "храм": (30, True),
        "взятка": (7, False),
    }
    slip, unpriced = refusal(plan_of_text("Статья;Цена\nДорага;3\nХрам;\n", position()).accepted)[1:]
    assert "looks like the rulebook's" in slip
    assert unpriced.endswith("The ware “Храм” has no price.")


def test_stipends():
    text = "Выплата;Сумма;Кому;Должность;Откуда\nимения;10;всем;;\nподать;−2;Катон;эдилы;в казну\n"
    expected = {"имения": Allowance(10), "подать": Allowance(-2, ("cato",), "aedile", source="state")}
    assert plan_of_text(text, position()).accepted().stipends == expected
    plan = plan_of_text("Stipend;Amount;To;From\na;0;;\nb;1;Cata;Rome\n", position())
    assert [text.split(": ", 1)[1] for text in said(problem.phrase for problem in plan.problems)] == [
        "An amount other than zero is needed. Write a tax with a minus.",
        "There is no senator “Cata”. Did you mean “Cato”?",
        "Expected Bank or Treasury, not “Rome”.",
    ]


def test_an_export_takes_edits_to_its_wares_stipends_and_governors(tmp_path):
    sample, path = load_scenario().state, tmp_path / "now.xlsx"
    path.write_bytes(workbook_bytes([*position_sheets(sample, words_for("en")), carried_sheet(sample)]))
    book = load_workbook(path)
    book["Prices"]["B11"], book["Stipends"]["B3"], book["Senators"]["E2"] = 33, -1, "Sicilia"
    book["Prices"].delete_rows(12)
    book.save(path)
    game = plan_import(read_file(path)).accepted()
    assert {key: ware.price for key, ware in game.wares.items()} == {"temple": 33, "feast": 5}
    assert game.stipends == sample.stipends | {"tribute": Allowance(-1, source="state")}
    assert (game.provinces["sicilia"].governor, game.senators) == ("scipio", sample.senators)


def test_a_border_struck_from_one_row_of_an_export_goes_unless_an_edited_row_lists_it(tmp_path):
    game, path = position(), tmp_path / "now.xlsx"
    path.write_bytes(workbook_bytes([*position_sheets(game, words_for("en")), carried_sheet(game)]))
    book = load_workbook(path)
    assert (book["Provinces"]["A2"].value, book["Provinces"]["F2"].value) == ("Roma", "Etruria")
    book["Provinces"]["F2"] = None
    book.save(path)
    assert plan_import(read_file(path)).accepted().atlas.neighbours["roma"] == ()
    book["Provinces"]["F3"] = "Roma, Africa"
    book.save(path)
    plan = plan_import(read_file(path))
    assert plan.accepted().atlas.neighbours["roma"] == ("etruria",)
    assert "Etruria was struck from this row, but row 3 still lists" in said(note.phrase for note in plan.notes)[0]
