import io
import json

import pytest

from senate.cli.app import main
from senate.rome.rulebook import RULEBOOK
from tests.support.pdfs import codes_of, text_of


@pytest.fixture
def senate(tmp_path, capsys):
    """Runs a command on a fresh sample game, and returns its status and what it printed."""

    def run(command, *words):
        status = main([command, str(tmp_path / "игра 1.senate"), *map(str, words)])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()] if "--json" in words else out + err

    assert run("new", "--seed", 7)[0] == 0
    return run


def test_new_never_overwrites(senate):
    status, said = senate("new")
    assert status == 2
    assert "never overwritten" in said


def test_exit_statuses_and_answers(senate):
    status, (done,) = senate("do", "supply", "units=i,II", "by=Катон", "--json")
    assert (status, done["ok"], done["entry"], done["cost"], done["payout"]) == (0, True, 1, 16, 0)
    status, (refused,) = senate("do", "supply units=I by=cato", "--json")
    assert (status, refused["refusal"]) == (1, "already_supplied")
    status, (bad,) = senate("do", "supply", "units=XX", "by=cato", "--json", "--state")
    assert (status, bad["refusal"], bad["state"]["units"]["I"]["supplied"]) == (2, "bad_order", True)


def test_a_quote_changes_nothing(senate):
    assert senate("quote", "supply", "units=I", "by=brutus", "--json")[1][0]["cost"] == 12
    assert senate("log", "--json") == (0, [])


def test_a_file_stops_at_the_first_refusal_unless_told_to_go_on(senate, tmp_path, monkeypatch):
    orders = '# a comment\r\n\r\nnote text="Привет, <b>"\r\nplunder unit=I\r\nnext\r\n'
    (tmp_path / "orders.txt").write_bytes(orders.encode("cp1251"))
    status, answers = senate("do", "--file", tmp_path / "orders.txt", "--json")
    assert (status, [answer["ok"] for answer in answers]) == (1, [True, False])
    assert "Привет, <b>" in answers[0]["message"]
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(orders.encode("utf-8-sig"))))
    status, answers = senate("do", "--file", "-", "--keep-going", "--json")
    assert (status, [answer["ok"] for answer in answers]) == (1, [True, False, True])


def test_undo_redo_the_log_and_the_past(senate):
    assert senate("undo")[0] == 1
    senate("do", "next", "--operator", "Оля")
    senate("do", "build what=road province=roma by=cato override='[bold]again'")
    assert senate("undo", "--entry", 1)[0] == 1
    assert senate("undo", "--json")[1][0]["target"] == 2
    entries = senate("log", "--json")[1]
    assert [(e["kind"], e["operator"], e["undone"]) for e in entries] == [
        ("order", "Оля", False),
        ("order", "", True),
        ("undo", "", False),
    ]
    assert "[bold]again" in senate("log")[1]
    assert senate("redo")[0] == 0
    assert [senate("show", "--at", n, "--json")[1][0]["balances"]["state"] for n in (0, 2, 3, 4)] == [
        200,
        194,
        200,
        194,
    ]
    assert senate("show", "--at", 5)[0] == 2
    assert "Сципион" in senate("show", "--lang", "ru")[1]


def test_amend_changes_nothing_while_later_orders_conflict(senate):
    for order in ("supply units=III by=cato", "next", "next", "move units=III path=liguria"):
        senate("do", order)
    status, (answer,) = senate("amend", 1, "supply", "units=II", "by=cato", "--json")
    assert (status, answer["conflicts"], answer["entry"]) == (1, [4], None)
    assert senate("amend", 1, "--drop-refused", "--dry-run")[0] == 0
    assert len(senate("log", "--json")[1]) == 4
    assert "kept as an override" in senate("amend", 1, "--keep", 4)[1]
    assert senate("show", "--json")[1][0]["units"]["III"]["province"] == "liguria"


def test_anyone_can_verify_the_lots_with_the_seed(senate):
    senate("do", "move units=III path=cisalpina override=test")
    senate("do", "result province=cisalpina winner=defender attacker_left=0 defender_left=8")
    senate("do", "lot unit=III")
    seed = senate("reveal", "--json")[1][0]["seed"]
    status, (proof,) = senate("verify", "--seed", seed, "--json")
    assert (status, [lot["ok"] for lot in proof["lots"]]) == (0, [True])
    assert senate("verify", "--seed", "8")[0] == 1
    assert senate("verify", "--seed", seed, "--fingerprint", "0000")[0] == 1


def test_a_mirror_that_falls_behind_is_reported_and_the_order_stands(senate, tmp_path):
    (tmp_path / "stick").mkdir()
    assert senate("mirror", tmp_path / "stick")[0] == 0
    (tmp_path / "stick").rename(tmp_path / "pulled out")
    status, said = senate("do", "next")
    assert status == 0
    assert "its mirror is out of date" in said


def test_help_lists_every_order(senate):
    said = senate("do", "--help")[1]
    assert all(f"\n  {verb}" in said for verb in RULEBOOK.verbs)


def test_the_demo_plays_three_cycles_and_prints_in_russian(tmp_path, capsys):
    assert main(["demo", str(tmp_path / "показ"), "--lang", "ru"]) == 0
    capsys.readouterr()
    main(["show", str(tmp_path / "показ" / "demo.senate"), "--json"])
    state = json.loads(capsys.readouterr().out)
    assert (state["cycle"], state["provinces"]["cisalpina"]["owner"]) == (4, "rome")
    cards = (tmp_path / "показ" / "cards.pdf").read_bytes()
    assert "Сципион" in text_of(cards)
    assert len(codes_of(cards)) >= sum(unit["faction"] == "rome" for unit in state["units"].values())
