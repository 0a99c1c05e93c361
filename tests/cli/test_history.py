import json
import re

import pytest

from senate.cli.app import main
from senate.cli.commands import history
from senate.session import Session
from tests.support.battles import CAMPAIGN
from tests.support.desktop import sample_game


def run(capsys, *words):
    status = main([*map(str, words), "--lang", "en"])
    return status, capsys.readouterr().out.splitlines()


def test_the_plain_log_has_one_line_an_entry_with_the_figures_under_their_titles(tmp_path, capsys):
    path = sample_game(tmp_path / "game.senate", *CAMPAIGN)
    with Session.open(path) as session:
        session.commit(session.parse('note text="one\n99 {two}"'), "Аня {0}")
    records = list(map(json.loads, run(capsys, "log", path, "--json")[1]))
    _, titles, *lines = run(capsys, "log", path)[1]
    ends = [title.end() for title in re.finditer(r"\S+( \S+)*", titles)]
    for record, line in zip(records, lines, strict=True):
        assert int(line[: ends[0]]) == record["entry"] and record["operator"] in line
        assert [int(line[end - 4 : end].strip() or 0) for end in ends[3:5]] == [record["cost"], record["payout"]]
        assert record["message"].replace("\n", " ") in line


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_the_log_is_printed_as_it_is_worded(tmp_path, capsys, monkeypatch, flags):
    path, record, printed = sample_game(tmp_path / "game.senate", *CAMPAIGN[:4]), history.entry_record, []
    monkeypatch.setattr(history, "entry_record", lambda *of: printed.append(capsys.readouterr().out) or record(*of))
    run(capsys, "log", path, *flags)
    assert len(printed) == 4 and all(printed[1:])


def test_amend_says_who_ends_up_paying(tmp_path, capsys):
    path = sample_game(tmp_path / "game.senate", "next", "build what=fort province=umbria by=brutus")
    status, lines = run(capsys, "amend", path, 2, "build what=fort province=umbria by=marius")
    assert status == 0 and any(
        re.fullmatch(r"Who pays: .*Marius \(21\)\. Before: .*Brutus \(21\)\.", line) for line in lines
    )


@pytest.mark.parametrize(
    ("meanwhile", "revised"),
    [
        ("build what=fort province=umbria by=brutus", []),
        ("build what=road province=sicilia by=brutus", [4]),
        ("next", []),
    ],
)
def test_amend_takes_in_what_a_clerk_enters_meanwhile(tmp_path, capsys, monkeypatch, meanwhile, revised):
    path = sample_game(tmp_path / "game.senate", "next", "price item=road amount=12", "note text=later")
    preview = Session.preview_amendment

    def slow_preview(session, *request, **options):
        planned = preview(session, *request, **options)
        with Session.open(path) as clerk:
            assert clerk.commit(clerk.parse(meanwhile)).entry
        return planned

    monkeypatch.setattr(Session, "preview_amendment", slow_preview)
    code, (line,) = run(capsys, "amend", path, 2, "--json")
    answer = json.loads(line)
    assert (code, answer["entry"], [revision["entry"] for revision in answer["revisions"]]) == (0, 5, revised)


def test_amend_drops_only_the_refused_line_of_a_basket(tmp_path, capsys):
    basket = 'batch item="supply units=II by=crassus" item="build what=road province=samnium by=crassus"'
    path = sample_game(tmp_path / "game.senate", "next", "supply units=I by=cato", basket)
    amend = ("amend", path, 2, "supply", "units=II", "by=cato", "--json")
    assert run(capsys, *amend)[0] == 1
    status, (line,) = run(capsys, *amend, "--drop-lines", 3)
    (revision,) = json.loads(line)["revisions"]
    assert (status, revision["fate"], revision["cost_before"], revision["cost_after"]) == (0, "trimmed", 21, 9)
