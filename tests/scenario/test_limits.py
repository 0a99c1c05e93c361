"""Input past a limit is refused with its cause, whichever way it comes in. tests/benchmarks/refusals.py times it."""

import io
import itertools

import pytest
from openpyxl import load_workbook

from senate.kernel.marks import unheaped
from senate.kernel.names import Name, matches
from senate.outside_undo.hosting.inbox import Inbox, thread_file
from senate.scenario import limits
from senate.scenario.directory import Directory
from senate.scenario.files import load_scenario, parse_document
from senate.scenario.sheets.plan import plan_import
from senate.scenario.sheets.sources import read_file, read_text
from senate.scenario.sheets.workbook_reader import reply_to
from tests.support.forum_threads import new_game
from tests.support.oversized import SCENARIOS, SHEETS, THREADS
from tests.support.scenarios import position, refusal
from tests.support.spreadsheets import xlsx


def written(folder, ending, make):
    path = folder / f"input.{ending}"
    path.write_bytes(make())
    return path


@pytest.mark.parametrize("title", SHEETS)
def test_a_sheet_past_the_limits(tmp_path, title):
    ending, make, cause = SHEETS[title]
    path = written(tmp_path, ending, make)
    assert cause in " ".join(refusal(lambda: plan_import(read_file(path)).accepted()))


@pytest.mark.parametrize("title", ["49 MB of commas", "19 MB of commas", "empty lines"])
def test_a_paste_has_the_limits_of_a_file(title):
    _, make, cause = SHEETS[title]
    assert cause in refusal(read_text, make().decode())[0]


@pytest.mark.parametrize("title", SCENARIOS)
def test_a_scenario_past_the_limits(tmp_path, title):
    ending, make, cause = SCENARIOS[title]
    assert cause in " ".join(refusal(load_scenario, written(tmp_path, ending, make)))


@pytest.mark.parametrize("title", THREADS)
def test_a_thread_past_the_limits_as_a_file_and_as_a_paste(tmp_path, title):
    ending, make, cause = THREADS[title]
    path = written(tmp_path, ending, make)
    with new_game(tmp_path / "game.senate", "gdp") as session:
        inbox = Inbox(session)
        assert cause in refusal(lambda: inbox.take_in(thread_file(path)))[0]
        assert cause in refusal(inbox.take_in, path.read_text("utf-8"))[0]
        assert not inbox.filed


def test_what_only_looks_like_a_deep_key_is_read():
    dots = "a." * 100
    text = f'# {dots}\none = "\\" {dots}"\ntwo = \'{dots}\'\nthree = """\n{dots} = "1"\n"""\nfour = [{"1.5, " * 99}]'
    assert list(parse_document(text)) == ["one", "two", "three", "four"]


@pytest.mark.parametrize("quotes", ['"{}"', "'x = \"{}\"'", '"""x = "{}" """'])
def test_a_long_value_is_read_whole(quotes):
    long = "абв" * limits.MEGABYTE
    assert long in parse_document(f"[picture]\ndata = {quotes.format(long)}")["picture"]["data"]


def test_as_many_things_as_the_limit_are_parsed():
    text = "[senators]\n" + "".join(f"s{number} = {{}}\n" for number in range(limits.THINGS))
    assert len(parse_document(text)["senators"]) == limits.THINGS


def test_a_sheet_padded_by_its_spreadsheet_is_read():
    grid = read_text("Senator;Coins" + ";" * 16_382 + "\nCato;3\n" + ";;;;\n" * 2 * limits.ROWS)
    assert grid.rows == [(1, ["Senator", "Coins"]), (2, ["Cato", "3"])]


def test_the_log_of_an_exported_workbook_counts_against_no_limit():
    def far_off(book):
        book["Log"]["Z1000000"] = "x"

    data = xlsx({"Senators": [["Senator"]], "Log": [], "senate-position": [["z"]]}, far_off)
    assert load_workbook(io.BytesIO(data))["Log"].max_row == 1_000_000
    assert [sheet.name for sheet in reply_to(data, ["Log"]).sheets] == ["Senators", "senate-position"]
    assert reply_to(data).fault == "too-large"


def test_a_battle_has_no_more_checkers_than_fit_the_board():
    battle = {"key": "k", "attacking": ["rome"], "defending": ["gauls"], "pieces": [1_000_000, 4]}
    assert refusal(position, {"units.I.province": "gallia", "battles.gallia": battle})[0].startswith(
        "battles.gallia.pieces"
    )


def test_only_a_heap_of_marks_is_thinned():
    assert unheaped("а" + "\u0301\u0316" * 5000 + "б") == "а" + "\u0301\u0316" * 15 + "б"
    assert unheaped("за\u0301мок " + "🔥" * 100) == "за\u0301мок " + "🔥" * 100


def test_a_directory_finds_what_an_order_would():
    words = ("Пётр", "Петр", "петр", "Sulla", "sulla", "SULLA", "Felix", " Felix ", "Пе\u0308тр")
    for one, other, *ids in itertools.permutations(words[:7], 4):
        names = {ids[0]: Name(one), ids[1]: Name("Gaius", {"ru": other})}
        directory = Directory(names)
        assert all(sorted(directory.find(typed)) == sorted(matches(typed, names)) for typed in words)
