"""Files as people really save them give the same result as a clean one."""

from functools import cache
from pathlib import Path

import pytest

from senate.scenario import limits
from senate.scenario.sheets.sources import read_file
from tests.support.scenarios import refusal, said
from tests.support.spreadsheets import PROVINCES, delimited, ods, plan_of_file, plan_of_text, xlsx, zipped

HEADER, *ROWS = PROVINCES


@cache
def clean():
    return plan_of_text(delimited(PROVINCES)).accepted()


def retyped(changes):
    return [[changes.get(cell, cell) for cell in row] for row in PROVINCES]


def test_the_clean_sheet_is_read_as_written():
    game = clean()
    assert {key: (land.owner, land.level, land.road, land.fort, land.home) for key, land in game.provinces.items()} == {
        "лаций": ("rome", 2, True, False, True),
        "умбрия": ("rome", 1, True, True, True),
        "самний": ("rome", 0, False, False, True),
        "венетия": ("кельты", 1, False, False, False),
        "норик": ("кельты", 0, False, False, False),
        "сардиния": ("пуны", 3, False, True, False),
    }
    assert game.atlas.neighbours["умбрия"] == ("лаций", "венетия")
    assert game.atlas.beyond_mountains["норик"] == ("умбрия",)
    assert game.atlas.overseas["сардиния"]["лаций"].length == 2


@pytest.mark.parametrize(
    ("separator", "line_end", "encoding"),
    [
        (",", "\n", "utf-8"),
        (";", "\r\n", "utf-8-sig"),
        (";", "\r\n", "cp1251"),
        ("\t", "\r\n", "utf-16"),
        ("\t", "\n", "utf-16-le"),
        ("|", "\n", "koi8-r"),
        (";", "\r\n", "cp866"),
        (",", "\r", "mac-cyrillic"),
    ],
)
def test_any_usual_separator_and_encoding(tmp_path, separator, line_end, encoding):
    data = delimited(PROVINCES, separator, line_end).encode(encoding)
    assert plan_of_file(tmp_path, "map.csv", data).accepted() == clean()


HABITS = {
    "title and empty rows": [["Карта, черновик"], [], ["Автор", "Оля"], HEADER, [""] * 8, *ROWS, []],
    "title that is a header's word": [["Провинции"], HEADER, *ROWS],
    "columns reversed": [row[::-1] for row in PROVINCES],
    "extra columns": [["№", *HEADER, "Заметки"], *([n, *row, "да"] for n, row in enumerate(ROWS))],
    "English header": [
        ["NAME", "owner", "Level (0-3)", "Road?", "fort", "Neighbors", "Mountains", "sea_routes"],
        *ROWS,
    ],
    "slip in a header": retyped({"Владелец": "Владелецц", "Дорога": "Дoрога"}),
    "stray spaces": [[f" {cell}\u00a0" for cell in row] for row in PROVINCES],
    "signs for flags": retyped({"да": "+", "нет": "-"}),
    "digits for flags": retyped({"да": 1, "нет": "0,0"}),
    "words for flags": retyped({"да": "YES", "нет": "ЛОЖЬ", "": "—"}),
    "decimal commas": retyped({2: "2,0", 1: "1.00", "Сардиния (2)": "Сардиния (2,0)"}),
    "other lists": retyped({"Умбрия, Самний": "умбрия и САМНИЙ.", "Сардиния (2)": "Сардиния - 2"}),
    "list in lines": retyped({"Умбрия, Самний": "Умбрия\nСамний;"}),
    "footer": [*PROVINCES, [], ["Итого", "", 7], ["Составлено в пятницу"]],
    "fenced in a chat": [["```csv"], *PROVINCES, ["```"]],
    "header again": [HEADER, *ROWS[:3], HEADER, *ROWS[3:]],
    "row twice": [*PROVINCES, ROWS[1]],
}


@pytest.mark.parametrize("rows", HABITS.values(), ids=HABITS)
def test_any_usual_habit(rows):
    assert plan_of_text(delimited(rows)).accepted() == clean()


def test_workbooks_of_each_kind_whatever_their_ending(tmp_path):
    assert (
        plan_of_file(tmp_path, "a.csv", xlsx({"Заметки": [["купить мел"]], "Лист2": PROVINCES})).accepted() == clean()
    )
    assert plan_of_file(tmp_path, "a.ods", ods(PROVINCES)).accepted() == clean()
    old_excel = Path(__file__).with_name("provinces.xls").read_bytes()
    assert plan_of_file(tmp_path, "a.xls", old_excel).accepted() == clean()


def test_an_owner_merged_down_several_rows_holds_for_each(tmp_path):
    data = xlsx({"Карта": PROVINCES}, lambda book: book["Карта"].merge_cells("B2:B4"))
    assert plan_of_file(tmp_path, "a.xlsx", data).accepted() == clean()


def test_a_broken_formula_is_not_read_as_an_empty_cell(tmp_path):
    plan = plan_of_file(tmp_path, "a.xlsx", xlsx({"Карта": retyped({2: "#REF!", 3: "=1+2"})}))
    assert [message.partition(" formula ")[::2] for message in said(p.phrase for p in plan.problems)] == [
        ("a.xlsx, sheet “Карта”, row 2, column C (Уровень): The cell's", "gives the error #REF!."),
        (
            "a.xlsx, sheet “Карта”, row 7, column C (Уровень): The cell's",
            "was saved without its result. Open the file in your spreadsheet program and save it again.",
        ),
    ]


def test_nor_is_an_error_in_an_ods_file(tmp_path):
    row = (
        '<table:table-row><table:table-cell office:value-type="string"><text:p>Эпир</text:p></table:table-cell>'
        '<table:table-cell/><table:table-cell office:value-type="string" office:string-value=""'
        ' calcext:value-type="error"><text:p>#DIV/0!</text:p></table:table-cell></table:table-row>'
    )
    (message,) = said(problem.phrase for problem in plan_of_file(tmp_path, "a.ods", ods(PROVINCES, row)).problems)
    assert message.endswith("row 8, column C (Уровень): The cell's formula gives the error #DIV/0!.")


def far_cell(book):
    book.active["XFD1048576"] = 1


ENDLESS_ROW = (
    '<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="1000"'
    ' office:value-type="float" office:value="1"/></table:table-row>'
)
REFUSED = {
    "far cell": (lambda: xlsx({"a": PROVINCES}, far_cell), "beyond the limits"),
    "repeated rows": (lambda: ods(PROVINCES, ENDLESS_ROW), "beyond the limits"),
    "compressed bomb": (lambda: zipped({"content.xml": bytes(limits.UNPACKED_BYTES + 1)}), "beyond the limits"),
    "too many rows": (lambda: b"a\n" * (limits.ROWS + 1), "beyond the limits"),
    "cut short": (lambda: xlsx({"a": PROVINCES})[:2000], "is damaged"),
    "another archive": (lambda: zipped({"word/document.xml": "<a/>"}), "is damaged"),
    "password": (lambda: zipped({"content.xml": "?", "META-INF/manifest.xml": "<encryption-data/>"}), "password"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a spreadsheet"),
    "no known encoding": (lambda: "Сенатор\nКатон\nСципион".encode()[:-1], "in an encoding"),
    "open quote": (lambda: b'Province,Owner\nRoma,Rome\n"Gallia,Gauls\nAfrica,Carthage\n', "row 3: a quotation mark"),
}


@pytest.mark.parametrize(("make", "expected"), REFUSED.values(), ids=REFUSED)
def test_what_cannot_be_read_is_refused_with_the_cause(tmp_path, make, expected):
    (tmp_path / "a.xlsx").write_bytes(make())
    assert expected in refusal(read_file, tmp_path / "a.xlsx")[0]


def test_reading_can_be_cancelled(tmp_path):
    def cancel(_):
        raise KeyboardInterrupt

    (tmp_path / "a.xlsx").write_bytes(xlsx({"a": PROVINCES}))
    with pytest.raises(KeyboardInterrupt):
        read_file(tmp_path / "a.xlsx", cancel)


def ods_row(*cells, attributes=""):
    return f"<table:table-row {attributes}>{''.join(cells)}</table:table-row>"


def ods_text(text, attributes=""):
    return f'<table:table-cell office:value-type="string" {attributes}><text:p>{text}</text:p></table:table-cell>'


def test_an_ods_file_has_merged_and_hidden_cells_too(tmp_path):
    more = ods_row(ods_text("Эпир"), ods_text("Рим", 'table:number-rows-spanned="2"'))
    more += ods_row(ods_text("Крит"), "<table:covered-table-cell/>", attributes='table:visibility="collapse"')
    plan = plan_of_file(tmp_path, "a.ods", ods(PROVINCES, more))
    assert plan.accepted().provinces["крит"].owner == "rome"
    assert "row 9: The row of “Крит” is hidden" in said(note.phrase for note in plan.notes)[0]


@pytest.mark.parametrize(
    "make",
    [
        lambda: xlsx({"Лист1": [*PROVINCES, ["=A2", "=B2"]]}),
        lambda: ods(PROVINCES, ods_row('<table:table-cell table:formula="of:=[.A2]"/>')),
    ],
    ids=["xlsx", "ods"],
)
def test_a_last_row_of_formulas_with_no_results_is_named(tmp_path, make):
    message = said(problem.phrase for problem in plan_of_file(tmp_path, "a", make()).problems)[0]
    assert "row 8, column A (Провинция): The cell's formula was saved without its result" in message
