"""Files that earlier releases wrote must open as they did, for good."""

import json
import shutil
from pathlib import Path

import pytest

from senate.games import GAMES, rulebook_for
from senate.kernel.records import tag_of
from senate.reports.fairness import audit
from senate.scenario.boards import read_board
from senate.scenario.files import load_scenario
from senate.session import Session
from senate.storage.soundness import check_file
from tests.frozen import seals
from tests.frozen.__main__ import main as freeze
from tests.frozen.names import FOLDER, REQUIRED, SERIES, stored_names
from tests.frozen.snapshot import plain, records_in, snapshot
from tests.frozen.surface import complaint

HERE = Path(__file__).parent
FIELDS = {name.rpartition("/")[2] for name in stored_names()}


def opened(path, folder):
    return Session.open(Path(shutil.copy(path, folder)))


def trimmed(found, expected):
    """A later release may add fields, so only the frozen ones are compared. No unit or account may appear, though."""
    if isinstance(found, dict) and isinstance(expected, dict):
        kept = [key for key in found if key in expected or key not in FIELDS]
        return {key: trimmed(found[key], expected.get(key)) for key in kept}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(trimmed, found, expected))
    return found


@pytest.mark.parametrize("path", sorted(HERE.glob("format-*/*.senate")), ids=lambda path: path.stem)
def test_a_frozen_game_opens_as_it_was_and_plays_on(path, tmp_path):
    expected = json.loads(path.with_suffix(".json").read_bytes())
    kept, _ = expected.pop("topics", {}), expected.pop("paper", {})
    with opened(path, tmp_path) as session:
        assert trimmed(records_in(session), kept) == kept
        assert trimmed(snapshot(session), expected) == expected
        assert not list(session.rulebook.faults(session.state))
        assert all(chance.ok for chance in audit(session, session.reveal_seed()))
        while session.history.to_undo:
            session.undo()
        assert session.state == session.history.opening
        assert session.commit(session.parse("note text=onward")).entry
    check_file(session.path)


@pytest.mark.parametrize("path", sorted(HERE.glob("format-*/*.toml")), ids=lambda path: path.stem)
def test_a_frozen_scenario_reads_as_it_did(path):
    expected = json.loads(path.with_suffix(".json").read_bytes())
    found = read_board(path) if path.name.startswith("board") else load_scenario(path).state
    assert trimmed(plain(found), expected) == expected


def test_this_releases_frozen_games_use_every_fact(tmp_path):
    used = set()
    for game in GAMES:
        with opened(FOLDER / f"{game}-{SERIES}.senate", tmp_path) as session:
            used |= {tag_of(fact) for entry in session.history.entries for act in entry.acts for fact in act.facts}
    assert used == {tag_of(fact) for game in GAMES for fact in rulebook_for(game).facts}


@pytest.mark.parametrize("path", sorted(HERE.glob("format-*/names-*.txt")), ids=lambda path: path.stem)
def test_no_stored_name_is_dropped_and_no_field_becomes_required(path):
    frozen, now = set(path.read_text("utf-8").splitlines()), stored_names()
    assert {name for name in frozen - now if not name.endswith(REQUIRED)} == set()
    frozen_records = {name.rpartition("/")[0] for name in frozen}
    assert {
        name for name in now - frozen if name.endswith(REQUIRED) and name.rpartition("/")[0] in frozen_records
    } == set()


def test_storing_something_new_takes_a_new_release():
    frozen = set((FOLDER / f"names-{SERIES}.txt").read_text("utf-8").splitlines())
    assert stored_names() == frozen, "see 'Changing what is stored' in docs/game-file.md"


@pytest.mark.parametrize("path", sorted(HERE.glob("format-*/surface-*.txt")), ids=lambda path: path.stem)
def test_every_released_module_name_and_argument_still_works(path):
    assert list(filter(None, map(complaint, path.read_text("utf-8").splitlines()))) == []


@pytest.mark.parametrize(
    "line",
    [
        "senate.nowhere",
        "senate.session:Session.gone",
        "senate.kernel.names:matches (typed * )",
        "senate.kernel.names:matches (names typed *)",
        "senate.kernel.names:matches (typed names * strict=)",
    ],
)
def test_a_break_of_the_interface_is_noticed(line):
    assert complaint(line)


def test_no_frozen_file_has_changed_or_gone():
    assert {seals.name_of(path): seals.seal_of(path) for path in HERE.glob("format-*/*")} == seals.sealed()


def test_freezing_a_released_version_again_overwrites_nothing(monkeypatch):
    monkeypatch.setattr("tests.frozen.__main__.SERIES", "0.1")
    with pytest.raises(SystemExit, match="Frozen for good"):
        freeze()
