"""Tables of people as forms, platforms and organisers make them."""

import pytest
from msgspec.structs import replace

from senate.scenario import limits
from senate.scenario.sheets.cast_list import Unsure, cast_in, is_plain_block, read_cast, read_source
from senate.scenario.sheets.choosing import with_layout
from senate.scenario.sheets.grids import Layout
from senate.scenario.sheets.plan import plan_import
from senate.scenario.sheets.sources import read_file, read_text
from senate.scenario.sheets.vocabulary import Kind
from tests.support.scenarios import position, refusal, said
from tests.support.spreadsheets import PROVINCES, plan_of_file, plan_of_text, xlsx

CAST = [("Магон", "Анна Ли"), ("Ганнон", "Борис Рай")]
NAMES = [("Магон", None), ("Ганнон", None)]
PLAYERS = [("Анна Ли", None), ("Борис Рай", None)]
CLEAR = {
    "a Google form": (
        'Отметка времени,Адрес электронной почты,Как вас зовут?,"Имя вашего персонажа (римское, одно)",Регион\n'
        "01.03.2026 10:15:00,a@example.org,Анна Ли,Магон,Тверь\n02.03.2026 9:05:11,b@example.org,Борис Рай,Ганнон,Омск",
        CAST,
    ),
    "an English form": (
        "Timestamp,Your full name,What is your character's name?,Emergency contact name\n"
        "2026/03/01 10:15:00 AM GMT+3,Анна Ли,Магон,Ива Ли\n2026/03/02 1:15:00 PM GMT+3,Борис Рай,Ганнон,Ян Рай",
        CAST,
    ),
    "a Yandex form": (
        "ID;Время создания;Ваше ФИО;Телефон;Нужен ли костюм?\n"
        "1811234567;2026-03-01 10:15:00;Анна Ли;+7 900 000-00-01;да\n"
        "1811234568;2026-03-02 11:00:00;Борис Рай;89000000002;нет",
        PLAYERS,
    ),
    "a header twice": (
        "Персонаж,Персонаж,Игрок,Игрок\nhttps://example.org/c/1,Магон,https://example.org/u/1,Анна Ли\n"
        "https://example.org/c/2,Ганнон,https://example.org/u/2,Борис Рай",
        CAST,
    ),
    "players by address": (
        "number,player,name,teaser\n1,a@example.org,Магон,Old Sailor\n2,b@example.org,Ганнон,Young Trader",
        [("Магон", "a@example.org"), ("Ганнон", "b@example.org")],
    ),
    "participants under a title": (
        "Список участников\n\n№;Фамилия и имя участника;Город;Взнос\n1;Анна Ли;Тверь;500\n"
        "2;Борис Рай;Омск;500\n;Всего: 2;;1000",
        PLAYERS,
    ),
    "a region and a telephone": (
        "Имя;Область;Связь\nАнна Ли;Тверская;+79000000001\nБорис Рай;Омская;+79000000002",
        PLAYERS,
    ),
    "a region and full names": ("Name,Region\nАнна Ли,Kent\nБорис Рай,Essex", PLAYERS),
    "initials for a header": ("№;Ф.И.О.;Класс\n1;Анна Ли;7А\n2;Борис Рай;7Б", PLAYERS),
    "a name in parts": ("Ваше имя;Ваша фамилия\nАнна;Ли\nБорис;Рай", PLAYERS),
    "numbered characters": (
        "Characters,Participant\n#1 Магон,Анна Ли\n#2 Ганнон,Борис Рай\n,Ян Рай\nCast so far,2",
        CAST,
    ),
    "an answer given again": (
        "Время,Персонаж,Игрок,Партия\n1.03.2026 10:00,Магон,Анна Ли,А\n2.03.2026 10:00,Магон,Анна Ли,Б\n"
        "3.03.2026 10:00,Ганнон,Борис Рай,Б",
        CAST,
    ),
    "a column with a heading": ("Имена наших игроков\nАнна Ли\nБорис Рай", PLAYERS),
    "a column with a title too": ("Сенат 2026\nПерсонажи\nМагон\nГаннон", NAMES),
    "a column without": ("Анна Ли\nБорис Рай", PLAYERS),
    "a list from a chat": ("1. Анна Ли +7 900 000-00-01\n2. Борис Рай (b@example.org)", PLAYERS),
    "no heading, but addresses": ("a@example.org;Магон\nb@example.org;Ганнон", NAMES),
    "rows that are nobody": (
        "Сенатор\nМагон\nc@example.org\n8 (900) 000-00-03\nvk.com/mago\n@mago\n12.03.2026\n5 марта\n"
        "СЕНАТОР\nЗапасные:\nГаннон\nИтого 2 человека",
        NAMES,
    ),
    "a signature under the table": (
        "ФИО;Взнос\nАнна Ли;5\nБорис Рай;5\nОтветственный: Ян Рай",
        PLAYERS,
    ),
    "parts that are not cast yet": (
        "Персонаж;Игрок\nМагон;???\n???;Анна Ли\nГаннон;свободно\nTBD;Борис Рай",
        [("Магон", ""), ("Ганнон", "")],
    ),
    "names in one line": ("Анна Ли, Борис Рай, Олег Ким", [*PLAYERS, ("Олег Ким", None)]),
    "groups and a repeated heading": (
        "Персонаж;Игрок\nОптиматы\nМагон;Анна Ли\n\nперсонаж;игрок\nГаннон;Борис Рай",
        CAST,
    ),
}
UNCLEAR = {
    "two columns of names": "Анна Ли;Магон\nБорис Рай;Ганнон",
    "a first word that may be a heading": "Делегация\nМагон\nГаннон",
    "a heading unlike its names": "Едут точно\nАнна Ли\nБорис Рай",
    "a heading in capitals": "Знатные Патриции\nАнна Ли\nБорис Рай",
    "names that may be provinces": "Цизальпинская Галлия\nМалая Азия",
    "numbered names that may be provinces": "1. Gallia Cisalpina\n2. Magna Graecia",
    "a wish": "ФИО;Какую роль хотите?\nАнна Ли;Магон\nБорис Рай;Ганнон",
    "a role that may be an office": "Name;Role\nАнна Ли;Магон\nБорис Рай;Ганнон",
    "two columns headed alike": "Персонаж;Персонаж\nМагон;Барка\nГаннон;Великий",
    "only addresses": "Игрок\na@example.org\nb@example.org",
    "an answer that is a header's word": "Магон;сенатор\nГаннон;сенатор\nГимилькон;жрец",
}


def people(cast):
    return [(row.name.text, row.player) for row in cast.rows]


def notes(plan):
    return " ".join(said(note.phrase for note in plan.notes))


@pytest.mark.parametrize(("text", "expected"), CLEAR.values(), ids=CLEAR)
def test_a_clear_table_is_read_unasked(text, expected):
    assert people(read_cast(text, position())) == expected
    senators = plan_of_text(text, position()).accepted().senators.values()
    assert [(one.name.text, one.player or None) for one in senators] == [(name, by or None) for name, by in expected]


@pytest.mark.parametrize("text", UNCLEAR.values(), ids=UNCLEAR)
def test_an_unclear_table_is_put_to_the_organiser(text):
    with pytest.raises(Unsure):
        read_cast(text, position())
    plan = plan_of_text(text, position())
    assert plan.state is None and len(plan.doubts) == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Игра Цезарь\nГай Марий\nГней Помпей", [("Гай Марий", None), ("Гней Помпей", None)]),
        ("Цезарь Должен Умереть\nГай Марий\nГней Помпей", [("Гай Марий", None), ("Гней Помпей", None)]),
        (
            "ПАТРИЦИИ\nАнна Ли\nПЛЕБЕИ\nБорис Рай\nВсадники\nСократ\nпо вопросам пишите @gm",
            [*PLAYERS, ("Сократ", None)],
        ),
        ("Цезарь Жив\nАнна Ли\nБорис Рай", PLAYERS),
        ("Dramatis Personae\nМагон\nГаннон", NAMES),
        ("Осень Рима\n\nМагон\nГаннон", NAMES),
        ("Игра Цезарь\nАнна Ли;a@example.org\nБорис Рай;b@example.org", PLAYERS),
        ("1) Магон — Анна Ли\n2) Ганнон — Борис Рай", CAST),
        ("Магон (Анна Ли)\nГаннон (Борис Рай)", CAST),
    ],
)
def test_a_title_shaped_like_a_name_or_two_names_in_a_line_are_asked_about_with_the_right_guess(text, expected):
    with pytest.raises(Unsure) as asked:
        read_cast(text, position())
    guess = asked.value.guess
    assert people(cast_in([replace(guess.grid, layout=guess.layout)], position())) == expected


def test_tables_side_by_side_are_all_read_even_if_each_needs_a_question():
    assert people(read_cast("Персонаж;Игрок;;Персонаж;Игрок\nМагон;Анна Ли;;Ганнон;Борис Рай", position())) == CAST
    grids = read_source("Оптиматы;Популяры\nСулла;Марий\nКатон;")
    for _ in range(2):
        (guess,) = plan_import(grids, position()).doubts
        grids = with_layout(grids, guess.grid, guess.layout)
    assert [name for name, _ in people(cast_in(grids, position()))] == ["Сулла", "Cato", "Марий"]


@pytest.mark.parametrize(("sheet", "title"), [("Игроки", "Персонаж"), ("Мастера", "Имя")])
def test_a_sheet_of_players_or_organisers_is_not_added_to_the_cast(tmp_path, sheet, title):
    sheets = {sheet: [["Имя", "Телефон"], ["Анна Ли", "+79000000001"]], "Состав": [[title, "Партия"], ["Магон", "А"]]}
    plan = plan_of_file(tmp_path, "сенаторы.xlsx", xlsx(sheets), position())
    assert list(plan.accepted().senators) == ["магон"] and f"“{sheet}” seems to list people other" in notes(plan)


def test_a_zero_byte_is_named_with_its_line(tmp_path):
    (tmp_path / "a.csv").write_bytes(b"Name;Player\nGaius\0;Pete\n")
    assert refusal(read_file, tmp_path / "a.csv")[0].startswith("a.csv, line 2: there is a zero byte")


def test_provinces_under_a_plain_name_are_not_taken_for_people():
    text = "Name;Owner\nGallia Cisalpina;Rome\nHispania Ulterior;Rome"
    assert plan_of_text(text).doubts
    plan = plan_of_text(text, kind=Kind.PROVINCES)
    assert list(plan.accepted().provinces) == ["gallia_cisalpina", "hispania_ulterior"]


def test_a_list_that_is_too_long_is_refused_before_any_question():
    assert "longer than the limit" in refusal(read_cast, "a;b\n" * 2 * limits.THINGS, position())[1]


def test_not_even_the_organisers_word_makes_senators_of_addresses_or_a_heading():
    grid = replace(read_text("a@example.org;Магон\nb@example.org;Ганнон"), layout=Layout({"senator": [0]}))
    assert "holds no names" in refusal(cast_in, [grid], position())[1]
    assert plan_of_text(UNCLEAR["a heading unlike its names"], position(), kind=Kind.SENATORS).doubts
    blocks = ("Магон\tнет\nГаннон\tда", "Наши гости\nМагон", "Магон\na@example.org")
    assert list(map(is_plain_block, blocks)) == [True, False, False]


def test_a_later_list_updates_whatever_its_ids_and_the_order_of_names():
    first = read_text("Сенатор;Динарии\nГай Марий;5\nКатон;1", "a.csv")
    second = read_text("Id;Сенатор;Игрок;Динарии\nc-17;Марий Гай;Анна Ли;7\nc-18;катон;;2", "b.csv")
    at_once = plan_import([first, second], position()).accepted()
    assert at_once == plan_import([second], plan_import([first], position()).accepted()).accepted()
    assert [(key, one.player, at_once.balances[key]) for key, one in at_once.senators.items()] == [
        ("гай_марий", "Анна Ли", 7),
        ("cato", "", 2),
    ]
    assert "“Гай Марий” is already there" in said(read_cast("Сенатор\nМарий", at_once).notes)[0]


@pytest.mark.parametrize(
    ("typed", "offices"),
    [
        ("Master of Weights and Measures", ("Master of Weights and Measures",)),
        ("бывший консул и эдил", ("бывший консул и эдил",)),
        ("эдил и жрец Марса", ("aedile", "жрец Марса")),
        ("авгур и консул", ("авгур", "consul")),
    ],
)
def test_an_office_is_cut_at_and_only_between_offices(typed, offices):
    cast = read_cast(f"Сенатор;Должность\nМагон;{typed}", position())
    assert cast.rows[0].offices == offices
    assert ["became one office" in note for note in said(cast.notes)] == [True] * (len(offices) == 1)


def test_a_forms_sheet_is_found_in_a_workbook_and_a_sheet_of_other_people_is_not_taken(tmp_path):
    staff, form = [["Анна Ли"], ["Борис Рай"]], [["Почта", "Как зовут персонажа"], ["a@example.org", "Магон"]]
    plan = plan_of_file(tmp_path, "a.xlsx", xlsx({"Орги": staff, "Карта": PROVINCES, "Ответы": form}))
    assert next(iter(plan.accepted().senators)) == "магон" and "анна_ли" not in plan.accepted().senators
    assert "sheet “Орги” has no header" in notes(plan)


def test_hidden_cells_are_read_with_a_note_and_a_banner_is_nobody(tmp_path):
    def adjust(book):
        book.active.merge_cells("A2:B2")
        book.active.row_dimensions[4].hidden = book.active.column_dimensions["B"].hidden = True

    rows = [["Сенатор", "Динарии"], ["Дом Барка"], ["Магон", 1], ["Ганнон", 2]]
    (tmp_path / "a.xlsx").write_bytes(xlsx({"Лист": rows}, adjust))
    cast = cast_in(read_file(tmp_path / "a.xlsx"), position())
    assert people(cast) == NAMES
    assert [note.partition("”, ")[2].partition(" hidden")[0] for note in said(cast.notes)[1:]] == [
        "row 4: The row of “Ганнон” is",
        "row 1, column B (Динарии): The column is",
    ]


@pytest.mark.parametrize(
    ("name", "encoding", "noted"),
    [
        ("Jiří Novák\nFrantišek Müller", "cp1250", True),
        ("Ёлкин «Цезарь»", "cp1251", False),
        ("Přemysl", "utf-8", False),
    ],
)
def test_a_guessed_encoding_is_noted_unless_the_text_is_plainly_russian(tmp_path, name, encoding, noted):
    plan = plan_of_file(tmp_path, "a.csv", f"Senator\n{name}\n".encode(encoding), position())
    assert ("encoding was guessed" in notes(plan)) == noted
