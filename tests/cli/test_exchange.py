"""`senate import`, `export`, `template` and `check`."""

import json

import pytest
from msgspec.structs import replace

from senate.cli.app import main
from senate.scenario.files import load_scenario
from senate.session import Session
from tests.support.scenarios import position
from tests.support.spreadsheets import PROVINCES, delimited


@pytest.fixture
def senate(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        assert main(line.split()) == status
        printed = capsys.readouterr()
        return printed.out if status == 0 or "--json" in line else printed.err

    return run


def test_from_a_spreadsheet_to_a_game_and_out_again(senate, tmp_path):
    (tmp_path / "карта.csv").write_bytes(delimited(PROVINCES).encode("cp1251"))
    assert "Добавлены заготовки: 6 легионов" in senate("import карта.csv -o ours.toml --lang ru")
    assert "Provinces: 6; warnings: 0" in senate("check ours.toml")
    senate("new one.senate --scenario ours.toml")
    senate("do one.senate next")
    senate("do one.senate build what=fort province=лаций by=aedile_1")
    assert "Entries: 2" in senate("check one.senate")
    senate("export one.senate -o now.xlsx")
    senate("import now.xlsx -o again.toml")
    senate("new two.senate --scenario again.toml")
    assert json.loads(senate("show two.senate --json"))["provinces"]["лаций"]["fort"]
    assert senate("show two.senate --json") == senate("show one.senate --json")


def test_an_import_keeps_the_scenario_that_it_replaces(senate, tmp_path):
    (tmp_path / "senators.csv").write_text("Senator\nCato\n")
    (tmp_path / "ours.toml").write_text("an evening's work")
    assert "kept as ours.old1.toml" in senate("import senators.csv --scenario mediterranean --keep -o ours.toml")
    assert "kept as ours.old2.toml" in senate("import senators.csv --scenario ours.toml --keep -o ours.toml")
    assert (tmp_path / "ours.old1.toml").read_text() == "an evening's work"
    assert load_scenario(tmp_path / "ours.old2.toml").state == load_scenario(tmp_path / "ours.toml").state


def test_a_bad_sheet_imports_nothing(senate, tmp_path):
    (tmp_path / "good.csv").write_text("Senator\nCato\n")
    (tmp_path / "bad.csv").write_text("Item,Price\nroad,cheap\n")
    assert "bad.csv, row 2, column B (Price)" in senate("import good.csv bad.csv -o ours.toml", 2)
    assert json.loads(senate("import good.csv --dry-run --json"))["lists"]["senators"]["added"] == 2
    assert "not replaced" in senate("import good.csv -o good.csv", 2)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bad.csv", "good.csv"]


def test_a_filled_template_is_not_replaced_by_a_blank_one(senate):
    senate("template -o ours.xlsx")
    assert "already exists" in senate("template -o ours.xlsx", 2)


def test_check_lists_every_error_and_warning_of_a_scenario(senate, tmp_path):
    (tmp_path / "ours.toml").write_text('cycel = 2\n[provinces]\nroma = { owner = "rome" }\n')
    lines = senate("check ours.toml", 2).splitlines()
    assert [line.split(":")[0] for line in lines] == ["provinces.roma.owner", "cycel", "factions", "Warning", "Warning"]


def test_check_finds_a_game_that_breaks_an_invariant_or_is_cut_short(senate, tmp_path):
    Session.create(tmp_path / "odd.senate", "rome", replace(position(), balances={"cato": 5})).close()
    assert "5" in senate("check odd.senate", 2)
    (tmp_path / "cut.senate").write_bytes((tmp_path / "odd.senate").read_bytes()[:5000])
    assert "damaged" in json.loads(senate("check cut.senate --json", 2))["message"]


def test_an_exported_scenario_imports_alone_or_under_a_list(senate, tmp_path):
    Session.create(tmp_path / "game.senate", "rome", position()).close()
    (tmp_path / "prices.csv").write_text("Item,Price\nroad,12\n")
    senate("export game.senate -o now.toml")
    senate("import now.toml -o same.toml")
    assert load_scenario(tmp_path / "same.toml").state == position()
    senate("import prices.csv now.toml -o dearer.toml")
    assert load_scenario(tmp_path / "dearer.toml").state == position({"prices": {"road": 12}})
    senate("export game.senate -o log.json")
    assert "export it as .toml" in senate("import log.json -o no.toml", 2)


def test_unclear_columns_are_shown_and_settled_by_a_flag(senate, tmp_path):
    (tmp_path / "form.csv").write_text("When,Q1,Q2\n1.2.2026,Ann Lee,Mago\n2.2.2026,Bob Ray,Hanno\n")
    (tmp_path / "bare.csv").write_text("Himilco\nHanno\n")
    said = senate("import form.csv -o ours.toml", 2)
    assert "  C: Q2 | Mago | Hanno" in said and "--columns name=B,player=C,heading=1" in said
    assert "“name=Z” doesn't fit" in senate("import form.csv -o ours.toml --columns name=Z", 2)
    assert "heading=0" in senate("import bare.csv -o ours.toml --columns name=A", 2)
    assert not (tmp_path / "ours.toml").exists()
    senate("import form.csv bare.csv -o ours.toml --columns name=C,player=B --columns name=A,heading=0")
    again = senate("import form.csv --scenario ours.toml --keep -o ours.toml --columns name=c,player=b")
    assert "Senators: no change" in again
    senators = load_scenario(tmp_path / "ours.toml").state.senators
    assert {key: senators[key].player for key in list(senators)[:3]} == {
        "mago": "Ann Lee",
        "hanno": "Bob Ray",
        "himilco": "",
    }
