import json

import pytest

from senate.cli.app import main


def run(capsys, words, language="en"):
    return main(["checkers", *words.split(), "--lang", language]), *capsys.readouterr()


def test_perft_and_move(capsys):
    assert run(capsys, "perft 5") == (0, "7482\n", "")
    assert run(capsys, "perft 5 --variant english")[1] == "7361\n"
    told = json.loads(run(capsys, "move --fen B:Wb2,f2:Bc3 --json")[1])
    assert (told["move"], told["fen"]) == ("c3:a1", "W:Wf2:BKa1")


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("perft 1 --fen nonsense", 2, "nonsense"),
        ("perft 1 --fen W:Wc3:Wd6", 2, "W:Wc3:Wd6"),
        ("perft 1 --fen W:Wc4:Bd6", 2, "c4"),
        ("perft 1 --fen W:Wz9:Bd6", 2, "z9"),
        ("perft 1 --fen W:Wc3:Bc3", 2, "c3"),
        ("perft 1 --fen W:Wb8:Bd6", 2, "Kb8"),
        ("perft 11", 2, "10"),
        ("perft 10 --fen W:WKa1,Kc1:BKh6,Kb8", 2, "50"),
        ("move --seconds 61", 2, "60"),
        ("move --seconds nan", 2, "nan"),
        ("move --fen W:Wa1:Bb2,c3", 1, "у белых нет ходов"),
    ],
)
def test_what_cannot_be_done_is_explained(capsys, words, status, cause):
    ended, said, complaint = run(capsys, words, "ru")
    assert (ended, said) == (status, "") and cause in complaint
