"""Windows gives "permission denied" for a stick pulled out, a file in use and a read-only one alike."""

import errno
from pathlib import Path

import pytest

from senate.storage.problems import FileProblem, Trouble, translated
from tests.support.small_game import assert_matches_file, pay


def windows_error(code):
    error = PermissionError(errno.EACCES, "Access is denied")
    error.winerror = code
    return error


def kind_of(code, path):
    with pytest.raises(FileProblem) as raised, translated(path):
        raise windows_error(code)
    return raised.value.kind


@pytest.mark.parametrize(
    ("codes", "kind"),
    [
        ((3, 15, 21, 53, 64, 433, 1006, 1167), Trouble.GONE),
        ((32, 33, 1224), Trouble.LOCKED),
        ((19,), Trouble.READ_ONLY),
        ((39, 112), Trouble.FULL),
        ((123, 206), Trouble.BAD_NAME),
        ((23, 1117), Trouble.UNUSABLE),
    ],
)
def test_each_code_has_its_meaning(tmp_path, codes, kind):
    assert {kind_of(code, tmp_path / "game.senate") for code in codes} == {kind}


def test_access_denied_is_told_by_looking(tmp_path):
    path = tmp_path / "mirror.senate"
    path.touch()
    assert kind_of(5, path) is Trouble.LOCKED
    assert kind_of(5, tmp_path / "no stick" / path.name) is Trouble.GONE
    path.chmod(0o444)
    assert kind_of(5, path) is Trouble.READ_ONLY


def test_a_stick_that_is_not_ready_gets_a_spare_copy(session, monkeypatch):
    def stat(path, **options):
        if path.is_relative_to(session.path.parent):
            raise windows_error(21)
        return real_stat(path, **options)

    pay(session)
    session.copies.finish()
    real_stat = Path.stat
    with monkeypatch.context() as patch:
        patch.setattr(Path, "stat", stat)
        session.close()
    assert session.trouble.kind is Trouble.GONE
    session.path.unlink()
    session.spare.rename(session.path)
    assert_matches_file(session)
