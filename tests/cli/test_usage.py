"""A mistyped command is explained in the user's language."""

import json
import re
import subprocess
import sys

import pytest

from senate.cli.app import main

MISTAKES = {
    "shwo game": "Команды «shwo» нет.\nМожет быть, «show»?",
    "turn imprt": "Команды «imprt» нет.\nМожет быть, «import»?",
    "turn": "Команде ещё нужно: КОМАНДА.",
    "show": "Команде ещё нужно: ИГРА.",
    "export game": "Команде ещё нужно: -o / --output.",
    "show game --jsno": "У этой команды нет параметра --jsno.\nМожет быть, «--json»?",
    "show my game": "В команде лишние слова.",
    "new game --seed": "После --seed нужно значение.",
    "do game next --state=yes": "--state пишется без значения.",
    "amend game VII": "ЗАПИСЬ: нужно целое число, а не «VII».",
    "serve game --port 70000": "--port: 70000 больше, чем 65535.",
    "serve game --port -1": "--port: -1 меньше, чем 0.",
    "import a.csv --as gods": "--as: выберите из: provinces, senators, legions, prices, stipends.",
}


@pytest.mark.parametrize(("line", "explanation"), MISTAKES.items())
def test_a_mistake_is_named(capsys, line, explanation):
    assert main(["--lang", "ru", *line.split()]) == 2
    printed = capsys.readouterr().err
    assert printed.startswith(explanation)
    assert re.search(r"«senate[a-z ]* --help»", printed)


def test_an_unknown_handout_is_refused_under_the_name_that_help_gives_it(capsys):
    assert main(["--lang", "ru", "print", "game", "menu"]) == 2
    assert capsys.readouterr().err.startswith("ЧТО: ")


def test_a_script_gets_json(capsys):
    assert main(["show", "--json"]) == 2
    assert json.loads(capsys.readouterr().out)["refusal"] == "bad_order"


@pytest.mark.parametrize("line", ["new --help --lang ru", "--lang ru new --help"])
def test_the_usual_options_are_described_in_the_language_asked_for(line):
    result = subprocess.run([sys.executable, "-m", "senate", *line.split()], capture_output=True, timeout=120)
    assert result.returncode == 0
    assert "Язык ответа." in result.stdout.decode()
