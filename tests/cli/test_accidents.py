"""An ordinary accident is told in plain words, whichever command meets it."""

import errno
import os
import subprocess
import sys

import pytest

from senate.cli.app import main
from senate.cli.commands import games
from tests.support import small_game

posix_only = pytest.mark.skipif(sys.platform != "linux", reason="It takes Linux's limits and devices")

WRITING = (
    "new @.senate",
    "export game.senate -o @.json",
    "template -o @.xlsx",
    "print game.senate prices -o @.pdf",
    "restore game.senate -o @.senate",
    "mirror game.senate @",
)
READING = ("show @.senate", "check @.toml", "do game.senate --file @.txt", "backups @.senate", "import @.csv --dry-run")
WITH_NO_ROOM = """
import resource, sys
from senate.__main__ import main
resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))
print(*(main(command.split()) for command in sys.argv[1:]))
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with small_game.create(tmp_path / "game.senate") as session:
        small_game.pay(session)
    (tmp_path / "letter").write_text("not a folder")


@pytest.mark.parametrize("name", ["letter/name", "n" * 300], ids=["a file for a folder", "too long"])
def test_a_name_that_cannot_be_used_is_refused(capsys, name):
    for command in WRITING + READING:
        assert main(command.replace("@", name).split()) == 2, command
        assert name[:40] in capsys.readouterr().err.replace(os.sep, "/"), command


@pytest.mark.parametrize(
    ("error", "told"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), "the disk is full"),
        (PermissionError(errno.EACCES, "Permission denied", "x.txt"), "x.txt: it is read-only"),
        (OSError(errno.EIO, "Input/output error"), "the device failed"),
        (MemoryError(), "out of memory"),
    ],
)
def test_what_no_command_expects_of_the_system_is_still_worded(capsys, monkeypatch, error, told):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr(games, "open_game", fail)
    assert main(["show", "game.senate", "--json"]) == 2
    out, err = capsys.readouterr()
    assert told in err and '"bad_file"' in out


@posix_only
def test_a_full_disk_gives_one_sentence_a_command():
    commands = [command.replace("@", "new") for command in (*WRITING[:1], *WRITING[2:], "do game.senate next")]
    result = subprocess.run(
        [sys.executable, "-B", "-c", WITH_NO_ROOM, *commands], capture_output=True, text=True, timeout=120
    )
    causes = [line for line in result.stderr.splitlines() if line != "The action was not carried out."]
    assert result.stdout.split() == ["2"] * len(commands)
    assert len(causes) == len(commands) and all("full" in line or "no room" in line for line in causes), causes


@pytest.mark.parametrize("output", ["closed pipe", pytest.param("full disk", marks=posix_only)])
def test_output_that_nothing_takes_ends_the_command_quietly(output):
    reading, writing = os.pipe() if output == "closed pipe" else (os.open("/dev/full", os.O_WRONLY) for _ in range(2))
    os.close(reading)
    command = [sys.executable, "-m", "senate", "show", "game.senate"]
    result = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, text=True, timeout=120)
    os.close(writing)
    assert (result.returncode, result.stderr.count("\n")) == (2, output == "full disk"), result.stderr
