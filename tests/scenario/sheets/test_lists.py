import pytest

from senate.games import rulebook_for
from senate.rome.settings import PUBLISHED_PRICES, Item
from senate.scenario.sheets.cells import whole_number
from senate.scenario.sheets.vocabulary import Kind
from tests.support.scenarios import position, refusal, said
from tests.support.spreadsheets import PROVINCES, delimited, plan_of_text


def problems(text, *arguments):
    plan = plan_of_text(text, *arguments)
    assert plan.state is None
    return [message.removeprefix("Pasted text, ") for message in said(problem.phrase for problem in plan.problems)]


def notes(plan):
    return " ".join(said(note.phrase for note in plan.notes))


def test_provinces_alone_become_playable_and_the_import_says_how():
    plan = plan_of_text(delimited(PROVINCES))
    game = plan.accepted()
    assert (len(game.holders("consul")), len(game.holders("aedile"))) == (2, 1)
    assert list(game.legions) == ["I", "II", "III", "IV", "V", "VI"]
    assert sorted(unit.commander for unit in game.units.values()) == ["consul_1"] * 3 + ["consul_2"] * 3
    assert list(rulebook_for("rome").faults(game)) == []
    assert "placeholders: Consul 1, Consul 2, Aedile 1." in notes(plan)
    assert "placeholders: 6 legions in Лаций" in notes(plan)


def test_every_problem_names_its_cell():
    text = (
        "Province;Level;Road;Neighbours;Sea routes\n"
        "Roma;two;maybe;Etrurya;Africa (3)\n\n"
        "Etruria;1,5;;Etruria;Africa\n"
        "Africa;1,000;;;Roma (2)\n"
        "roma;1;;;\n"
        ";1;yes;;\n"
    )
    assert problems(text) == [
        "row 2, column B (Level): Expected a whole number, not “two”.",
        "row 2, column C (Road): Expected yes or no (or +, -, 1, 0), not “maybe”.",
        "row 2, column D (Neighbours): There is no province “Etrurya”. Did you mean “Etruria”?",
        "row 4, column B (Level): Expected a whole number, not “1,5”.",
        "row 4, column D (Neighbours): “Etruria” can't be joined to itself.",
        "row 4, column E (Sea routes): The sea route has no length. Write it as “Africa (2)”.",
        "row 5, column B (Level): “1,000” may be a fraction or thousands. Write it in digits alone.",
        "row 5, column E (Sea routes): The route to “Roma” has length 2 here, but 3 in row 2.",
        "row 6, column A (Province): “roma” is already in row 2, with other values.",
        "row 7, column A (Province): The row has no name.",
    ]


def test_a_list_typed_without_quotes_is_not_read_into_the_wrong_columns():
    text = "Province,Neighbours,Mountains\nRoma,Umbria, Samnium,Etruria\nUmbria,,\nSamnium,,\nEtruria,,\n"
    assert problems(text)[0].startswith("row 2, column D: The row has more cells than the header.")


@pytest.mark.parametrize("text", ["Name\nUmbria\n", "Umbria;3\n"])
def test_a_list_that_could_be_anything_asks_for_a_header(text):
    assert "no header says what this lists" in problems(text)[0]


def test_names_with_no_header_are_read_as_the_organiser_says():
    game = plan_of_text("Cato, the Elder\nBrutus\n", position(), kind=Kind.SENATORS, keep=tuple(Kind)).accepted()
    assert [senator.name.text for senator in game.senators.values()] == ["Cato", "Scipio", "Cato, the Elder", "Brutus"]


def test_senators_replace_the_present_ones_and_take_over_their_legions():
    plan = plan_of_text("Имя\tДолжность\tДинарии\nКатон\tЭдил\t5\nСулла\tконсул, авгур\t\nBank\t\t1 200\n", position())
    game = plan.accepted()
    assert {key: senator.offices for key, senator in game.senators.items()} == {
        "cato": ("aedile",),
        "сулла": ("consul", "авгур"),
        "bank_2": (),
    }
    assert game.balances == {"cato": 5, "bank_2": 1200, "bank": -1205}
    assert game.units["I"].commander == "сулла"
    assert [(tally.added, tally.changed, tally.removed) for tally in plan.tallies] == [(2, 1, 1)]


def test_a_list_of_legions_leaves_the_barbarians_alone():
    text = "Legion,Province,Commander,Loyalty,Supplied\nX,etruria,SCIPIO,−2,yes\nXI,,Катон,,\n"
    units = plan_of_text(text, position()).accepted().units
    assert {key: (unit.province, unit.commander, unit.loyalty, unit.supplied) for key, unit in units.items()} == {
        "g1": ("gallia", None, 0, False),
        "X": ("etruria", "scipio", -2, True),
        "XI": ("roma", "cato", 0, False),
    }


def test_legions_may_not_start_among_enemies():
    assert "Enemies stand together in Gallia" in problems("Legion,Province\nI,Gallia\n", position())[0]


def test_prices_are_read_as_the_rulebook_prints_them():
    text = (
        "| Строка расходов | Стоимость, динариев (в скобках цена для эдила) |\n|---|---|\n"
        "| Строительство дороги | 12 (8) |\n| Транспортировка легиона морем | длина пути * 7 |\n"
        "| Снабжение легиона продовольствием | 18 (12) / 24 (16) |\n| legion_lowest | 50 ден. |\n"
    )
    changed = {Item.ROAD: 12, Item.SEA: 7, Item.SUPPLY: 18, Item.SUPPLY_FAR: 24, Item.LEGION_LOWEST: 50}
    assert plan_of_text(text, position()).accepted().prices == PUBLISHED_PRICES | changed


def test_provinces_over_a_drawn_map_keep_its_shapes_and_what_the_sheet_leaves_empty():
    base = position()
    plan = plan_of_text("Province;Level;Neighbours\nroma;4;\nGallia;0;\n", base, keep=tuple(Kind))
    game = plan.accepted()
    assert game.atlas == base.atlas
    assert [(land.level, land.owner) for land in game.provinces.values()] == [
        (4, "rome"),
        (1, "rome"),
        (0, "gauls"),
        (1, "gauls"),
    ]


def test_several_lists_may_stand_on_one_sheet():
    rows = [
        *PROVINCES,
        [],
        ["Сенаторы"],
        ["Имя", "Должность"],
        ["Гракх", "эдил"],
        [],
        ["Статья", "Цена"],
        ["Дорога", 3],
    ]
    game = plan_of_text(delimited(rows)).accepted()
    assert (len(game.provinces), game.holders("aedile"), game.prices[Item.ROAD]) == (6, ["гракх"], 3)


def test_senators_alone_are_seated_on_the_bundled_map():
    plan = plan_of_text("Senator,Office\nSulla,consul\nCrassus,aedille\n")
    assert len(plan.accepted().provinces) > 30
    assert "bundled map" in notes(plan)
    assert "“aedille” became an office with no powers. Did you mean “aedile”?" in notes(plan)


def test_offices_may_be_ticked_in_columns_of_their_own():
    game = plan_of_text("Имя;Консул;Эдил\nГай;да;\nЛуций;нет;+\nМарк;1;1\n", position()).accepted()
    assert [senator.offices for senator in game.senators.values()] == [("consul",), ("aedile",), ("consul", "aedile")]


def test_a_slip_in_an_owner_is_pointed_out():
    assert "“Gaul” became a barbarian faction of its own. Did you mean “Gauls”?" in notes(
        plan_of_text("Province,Owner\nRoma,Rome\nA,Gauls\nB,Gaul\n")
    )


def test_a_name_with_a_comma_or_brackets_is_found_in_a_list():
    text = "Province;Neighbours;Sea routes\nRoma;Gallia, North, Umbria;Isle (far) (4)\nGallia, North;Roma;\n"
    atlas = plan_of_text(text + "Umbria;Roma;\nIsle (far);;Roma\n").accepted().atlas
    assert atlas.neighbours["roma"] == ("gallia_north", "umbria")
    assert atlas.overseas["roma"]["isle_far"].length == 4


def test_a_plan_with_problems_gives_no_position():
    assert refusal(plan_of_text("Province;Level\n").accepted) == [
        "Nothing was imported.",
        "Pasted text: there are no rows to import.",
    ]


@pytest.mark.parametrize(
    ("text", "number"),
    {
        "2,0": 2,
        "+2": 2,
        "−3": -3,
        "2e1": 20,
        "１２": 12,
        "1 200": 1200,
        "1,200.00": 1200,
        "1.200,0": 1200,
        "21 динарий": 21,
        "2.5": None,
        "1.200": 1200,
        "(3)": -3,
        "2.000": None,
        "inf": None,
        "2-3": None,
        "2024-01-02": None,
        "1e400": None,
    }.items(),
)
def test_numbers(text, number):
    assert whole_number(text) == number


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Сцыпион", "Публий Корнелий Сципион"),
        ("Scipio Africanus", "Scipio"),
        ("Гай Марий", "Марий"),
        ("Marii", "Марий"),
        ("Sулла", "Sulla"),
    ],
)
def test_the_nearest_name_is_found_in_part_and_across_alphabets(typed, meant):
    base = position({"senators": {"scipio": {"name": meant}, "cicero": {"name": "Цицерон"}}})
    (problem,) = problems(f"Legion;Commander\nI;{typed}\n", base)
    assert problem.endswith(f"Did you mean “{meant}”?")


def test_a_name_like_none_of_a_few_lists_them():
    (problem,) = problems("Province;Neighbours\nRoma;Zzz\nUmbria;Roma\n")
    assert problem.endswith("There is no province “Zzz”. Choose from: Roma, Umbria.")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Имя;Фамилия;Должность\nГай;Юлий;консул\nГай;Марий;\n;Сулла;\n", ["Гай Юлий", "Гай Марий", "Сулла"]),
        ("Фамилия;Имя\nЮлий;Гай\nЮлий;Луций\n", ["Юлий Гай", "Юлий Луций"]),
        ("Praenomen,Nomen,Cognomen\nGaius,Julius,Caesar\nGaius,Marius,\n", ["Gaius Julius Caesar", "Gaius Marius"]),
        ("Имя;Фамилия;Персонаж\nВася;Иванов;Катон\n", ["Катон"]),
    ],
)
def test_a_senators_name_may_be_spread_over_columns(text, names):
    game = plan_of_text(text, position()).accepted()
    assert [senator.name.in_language("ru") for senator in game.senators.values()] == names


def test_a_proconsul_is_not_taken_for_a_misspelt_consul():
    said_of = notes(plan_of_text("Сенатор;Должность\nКатон;едил\nСулла;проконсул\n", position()))
    assert "“едил” became an office with no powers. Did you mean “эдил”?" in said_of
    assert "проконсул" not in said_of


def test_placeholder_legions_start_in_rome_itself():
    game = plan_of_text("Провинция;Владелец;Уровень;Соседи\nПицен;Рим;2;Рим\nРим;Рим;0;\n").accepted()
    assert {unit.province for unit in game.legions.values()} == {"рим"}
