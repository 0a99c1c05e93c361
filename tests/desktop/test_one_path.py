"""Every change from the window goes through `Console.change`. The `stray_writes` fixture watches all window tests."""

import ast
from pathlib import Path

import senate.desktop
from senate.kernel.phrases import Problem, phrase
from senate.outside_undo import clock
from senate.session import LOG
from tests.support.desktop import button, click, notices

WRITERS = {"commit", "undo", "redo", "amend", "store", "revise", "reveal", "move_to", "save_copy", "give_up"}


def test_no_page_calls_a_writing_method_of_the_session_that_it_reads():
    found = [
        f"{path.name}:{node.lineno}"
        for path in Path(senate.desktop.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in WRITERS and ast.unparse(node.value).endswith(".session")
    ]
    assert found == []


def test_a_page_that_goes_round_the_console_is_caught(referee, stray_writes, monkeypatch):
    window = referee()
    console = window.table.console
    click(button(window, "clock-add"))
    assert stray_writes == []
    monkeypatch.setattr(console, "change", lambda write: write(console.session))
    click(button(window, "clock-add"))
    assert stray_writes.pop()[0] == "senate.desktop.rome.phase_clock"


def test_the_pages_refresh_once_for_a_change_of_many_entries_and_before_it_is_done(referee):
    console, heard = referee().table.console, []
    console.changed.connect(heard.append)

    def write(session):
        return [session.commit(session.parse(f"note text={text}")).entry.number for text in "abc"]

    assert console.change(write, heard.append) == [1, 2, 3]
    assert heard == [LOG, [1, 2, 3]]


def test_a_change_that_fails_halfway_says_why_and_shows_what_was_written(referee):
    window, heard = referee(), []
    window.table.console.changed.connect(heard.append)

    def write(session):
        clock.add_time(session, 60)
        raise Problem(phrase("declined-log_moved"))

    assert window.table.console.change(write, heard.append) is None
    assert heard == [clock.TOPIC]
    assert notices(window) == window.ui.words("declined-log_moved")
