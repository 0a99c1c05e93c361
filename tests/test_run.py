"""`run.py`, with pip and the console replaced by a record of what was asked of them."""

import ast
import shutil
from pathlib import Path

import pytest

import run

PROJECT = Path(run.__file__).parent


class Machine:
    def __init__(self):
        self.online = self.has_venv_module = True
        self.python = ""
        self.steps = []

    def call(self, command, **_):
        if "venv" in command:
            self.steps.append("venv")
            self.python = "3.11" * self.has_venv_module
            return int(not self.has_venv_module)
        self.steps.append(f"pip {command[-1]}")
        return int(not self.online)

    def hand_over(self, words, variables):
        self.steps.append(" ".join(words))
        self.variables = variables
        return 0

    def run(self, *words):
        self.steps = []
        return run.main(list(words)), self.steps


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine()
    shutil.copy(PROJECT / "pyproject.toml", tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "output_of", lambda _: machine.python)
    monkeypatch.setattr(run, "hand_over", machine.hand_over)
    monkeypatch.setattr(run.subprocess, "call", machine.call)
    monkeypatch.setattr(run.sys, "argv", ["run.py"])
    return machine


def edit(old, new):
    path = run.ROOT / "pyproject.toml"
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_it_installs_once_and_again_only_when_the_dependencies_change(machine, capsys):
    assert machine.run() == (0, ["venv", "pip .", "senate"])
    edit("line-length", "# a comment\nline-length")
    assert machine.run("demo", "out") == (0, ["senate demo out"])
    edit("flask>=3", "flask>=2")
    assert machine.run() == (0, ["pip .", "senate"])
    assert capsys.readouterr().out == ""


def test_the_tests_get_their_own_libraries_and_no_screen(machine):
    assert machine.run("test", "-k", "lot") == (0, ["venv", "pip .[test]", "pytest -k lot"])
    assert machine.variables["QT_QPA_PLATFORM"] == "offscreen"
    assert machine.run() == (0, ["senate"])


def test_an_environment_whose_python_is_gone_is_made_again(machine):
    machine.run()
    machine.python = ""
    assert machine.run() == (0, ["venv", "pip .", "senate"])


def test_with_no_internet_it_says_so_and_tries_again_next_time(machine, capsys):
    machine.online = False
    assert machine.run() == (2, ["venv", "pip ."])
    assert "no internet" in capsys.readouterr().err
    machine.online = True
    assert machine.run() == (0, ["pip .", "senate"])


def test_with_no_internet_an_earlier_installation_still_starts(machine):
    machine.run()
    edit("flask>=3", "flask>=2")
    machine.online = False
    assert machine.run() == (0, ["pip .", "senate"])


def test_a_missing_venv_module_is_named_in_the_language_asked_for(machine, monkeypatch, capsys):
    machine.has_venv_module = False
    monkeypatch.setattr(run.sys, "argv", ["run.py", "--lang", "ru"])
    assert machine.run("--lang", "ru") == (2, ["venv"])
    assert "В Debian и Ubuntu: sudo apt install python3-venv" in capsys.readouterr().err


def test_an_old_python_can_read_the_script_and_is_told(machine, monkeypatch, capsys):
    ast.parse(Path(run.__file__).read_text("utf-8"), feature_version=(3, 6))
    monkeypatch.setattr(run, "OLDEST_PYTHON", (99, 0))
    assert machine.run() == (2, [])
    assert "3.11 or newer" in capsys.readouterr().err
