"""Starting `senate`: the window or the command line, odd terminals, no display, unexpected errors."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from senate import __main__ as entry
from senate import error_log, terminal
from senate.desktop import preflight
from senate.language import words_for
from tests.support import small_game

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


@pytest.mark.parametrize(
    ("words", "request_"),
    [
        ([], (None, None, None)),
        (["Рим.senate", "--lang", "ru"], (Path("Рим.senate"), "ru", None)),
        (["--operator=Аня", "games/saturday"], (Path("games/saturday"), None, "Аня")),
        (["saturday"], (Path("saturday"), None, None)),
        (["shwo"], None),
        (["log"], None),
        (["demo"], None),
        (["show", "a.senate"], None),
        (["--help"], None),
        (["--lang"], None),
        (["--lang", "la"], None),
    ],
)
def test_only_a_game_opens_the_window(tmp_path, monkeypatch, words, request_):
    monkeypatch.chdir(tmp_path)
    small_game.create(tmp_path / "saturday").close()
    (tmp_path / "log").write_text("a file that happens to have a command's name")
    (tmp_path / "demo").mkdir()
    assert entry.window_request(words) == request_


def printed(monkeypatch, text, encoding, *, is_terminal, for_json=False):
    stream = io.TextIOWrapper(io.BytesIO(), encoding)
    stream.isatty = lambda: is_terminal
    with monkeypatch.context() as patch:
        patch.delenv("PYTHONIOENCODING", raising=False)
        for name, replacement in (("stdout", stream), ("stderr", None), ("stdin", None)):
            patch.setattr(sys, name, replacement)
        terminal.prepare(for_json)
        print(text, end="", flush=True)
        sys.stderr.close()
    return stream.buffer.getvalue()


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("cp866", "Щит: 12 / 1.5 -> 8 ?"), ("ascii", "Shchit: 12 / 1.5 -> 8 ?"), ("utf-8", "Щит: 12 ÷ 1.5 → 8 🛡")],
)
def test_a_terminal_gets_what_it_can_show(monkeypatch, encoding, shown):
    assert printed(monkeypatch, "Щит: 12 ÷ 1.5 → 8 🛡", encoding, is_terminal=True).decode(encoding) == shown


def test_a_pipe_gets_utf_8(monkeypatch):
    assert printed(monkeypatch, "Щит →", "cp1252", is_terminal=False).decode() == "Щит →"


@pytest.mark.parametrize("encoding", ["ascii", "cp1251", "utf-8"])
def test_json_keeps_its_meaning_on_any_terminal(monkeypatch, encoding):
    data = {"message": "«Щит» → 🛡 \udc80"}
    text = json.dumps(data, ensure_ascii=False)
    assert json.loads(printed(monkeypatch, text, encoding, is_terminal=True, for_json=True).decode()) == data


def senate(*words, **variables):
    inherited = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, "-X", "importtime", "-m", "senate", *words]
    return subprocess.run(command, env=inherited | variables, capture_output=True, encoding="utf-8", timeout=120)


@linux_only
def test_with_no_display_it_points_to_the_demo():
    result = senate("--lang", "ru")
    assert result.returncode == 2
    assert words_for("ru")("launch-no-display") in result.stderr
    assert "senate demo" in result.stderr


@linux_only
def test_where_qt_would_abort_it_explains_and_has_not_loaded_the_command_line():
    result = senate(QT_QPA_PLATFORM="no-such-platform")
    assert result.returncode == 2
    assert "senate demo" in result.stderr
    assert "typer" not in result.stderr


@linux_only
def test_missing_libraries_are_named_by_package(monkeypatch):
    monkeypatch.setattr(preflight, "LIBRARIES", {"libc.so.6": "libc6", "libabsent.so.4": "libabsent4"})
    assert "apt install libabsent4\n" in words_for("en").explain(preflight.diagnosis(""), "\n")


def test_an_unexpected_error_is_worded_and_logged(monkeypatch, capsys):
    monkeypatch.setattr(terminal, "prepare", lambda for_json: None)
    monkeypatch.setattr(entry, "_run", lambda _: {}["Катон"])
    assert entry.main(["show", "--lang", "ru"]) == 2
    said = capsys.readouterr().err
    assert "непредвиденная" in said
    assert str(error_log.path()) in said
    assert "Traceback" not in said
    assert "KeyError: 'Катон'" in error_log.path().read_text("utf-8")


def test_the_error_log_rotates(monkeypatch):
    monkeypatch.setattr(error_log, "LARGEST_LOG", 500)
    for number in range(30):
        error_log.record(ValueError(f"error {number}"))
    assert len(list(error_log.path().parent.glob("errors.log*"))) == 1 + error_log.OLDER_LOGS
    assert "error 29" in error_log.path().read_text("utf-8")


def test_a_log_that_cannot_be_written_is_not_mentioned():
    error_log.path().mkdir()
    assert "errors.log" not in words_for("en").explain(error_log.record(ValueError()))
