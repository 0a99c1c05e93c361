import errno
import os
import subprocess
import sys

import pytest

from senate.kernel.phrases import Problem
from senate.scenario.saving import save_bytes
from senate.session import Session
from tests.support.scenarios import position, said

ON_A_FULL_DISK = """
import resource, signal
from senate.__main__ import main
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))
raise SystemExit(main())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
@pytest.mark.parametrize("command", [("template",), ("export", "game.senate")])
def test_a_full_disk_is_told_in_one_line_and_leaves_nothing(tmp_path, command):
    Session.create(tmp_path / "game.senate", "rome", position()).close()
    arguments = [sys.executable, "-B", "-c", ON_A_FULL_DISK, *command, "-o", "out/a.xlsx", "--lang", "en"]
    done = subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True, check=False)
    (line,) = (done.stdout + done.stderr).splitlines()
    assert done.returncode and "was not saved: the disk is full" in line
    assert not list((tmp_path / "out").iterdir())


@pytest.mark.parametrize(
    ("code", "exists", "cause"),
    [
        (errno.ENOSPC, True, "the disk is full"),
        (errno.EROFS, True, "nothing can be written in that folder"),
        (errno.EACCES, False, "nothing can be written in that folder"),
        (errno.EACCES, True, "another program has it open"),
    ],
)
def test_each_cause_has_its_words_and_the_earlier_file_stands(tmp_path, monkeypatch, code, exists, cause):
    def fail(_):
        raise OSError(code, os.strerror(code))

    if exists:
        (tmp_path / "a.xlsx").write_text("earlier")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(Problem) as caught:
        save_bytes(tmp_path / "a.xlsx", b"later")
    assert cause in said(caught.value.phrases)[0]
    assert [path.read_text() for path in tmp_path.glob("[.a]*")] == ["earlier"] * exists
