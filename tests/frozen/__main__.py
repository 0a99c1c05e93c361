"""Freezes this release's games and scenarios, for every later release to open: python -m tests.frozen"""

import sys
import tempfile
import tomllib
from pathlib import Path

import msgspec

from senate.games import GAMES, rulebook_for
from senate.kernel.records import tag_of
from senate.scenario.boards import read_board, write_board
from senate.scenario.files import read_scenario, scenario_text
from senate.session import Session
from tests.frozen import plays, records, scenarios
from tests.frozen.names import FOLDER, SERIES, stored_names, topics
from tests.frozen.plays import play
from tests.frozen.seals import refuse_to_overwrite, write_for_good
from tests.frozen.snapshot import plain, records_in, snapshot
from tests.frozen.surface import surface


def correct_mistakes(session):
    session.undo("Боря")
    session.redo("Боря")
    for text in ("wrong", "struck", "undone"):
        play(session, f"note text={text}")
    session.undo()
    wrong = len(session.history.entries) - 3
    session.amend(session.preview_amendment(wrong, session.parse('note text="исправлено"')))
    session.amend(session.preview_amendment(wrong + 1, None))


def freeze(game, scratch):
    """Returns the game's files and its scenario's, and the tags of the facts that it used."""
    with Session.create(scratch / f"{game}.senate", game, plays.opening(game), plays.SEED) as session:
        *lines, last = plays.lines(game)
        for line in lines:
            play(session, line)
        correct_mistakes(session)
        play(session, last)
        session.store("frozen", {"ключ": {"list": [1, 2.5, None]}})
        used = {tag_of(fact) for entry in session.history.entries for act in entry.acts for fact in act.facts}
        return game_files(game, session, scratch) | scenario_files(game, session.state, scratch), used


def freeze_records(scratch):
    files, unused = {}, set(topics())
    for game, keep in records.KEEPERS.items():
        with Session.create(scratch / f"records-{game}.senate", game, plays.opening(game), plays.SEED) as session:
            paper, kept = keep(session), records_in(session)
            files |= game_files(f"records-{game}", session, scratch, paper=paper, topics=kept)
            unused -= set(kept)
    if unused:
        sys.exit(f"Add calls to tests/frozen/records.py that store a record of: {', '.join(sorted(unused))}")
    return files


def game_files(name, session, scratch, **more):
    copy = scratch / f"{name}-{SERIES}.senate"
    session.save_copy(copy)
    return with_expected(copy.name, copy.read_bytes(), snapshot(session) | more)


def scenario_files(game, played, scratch):
    state = scenarios.in_full(game, played)
    text = scenario_text(game, state)
    if unused := scenarios.unused_keys(game, text):
        sys.exit(f"Add to the {game} scenario in tests/frozen/scenarios.py: {', '.join(unused)}")
    files = with_expected(f"scenario-{game}-{SERIES}.toml", text.encode(), read_scenario(tomllib.loads(text)).state)
    if game == "gdp":
        board = scratch / f"board-{SERIES}.toml"
        write_board(state.board, board)
        files |= with_expected(board.name, board.read_bytes(), read_board(board))
    return files


def with_expected(name, content, expected):
    path = FOLDER / name
    return {path: content, path.with_suffix(".json"): msgspec.json.encode(plain(expected)) + b"\n"}


def listing(lines):
    return "".join(f"{line}\n" for line in lines).encode()


def main():
    names = FOLDER / f"names-{SERIES}.txt"
    refuse_to_overwrite([names])
    files = {names: listing(sorted(stored_names())), FOLDER / f"surface-{SERIES}.txt": listing(surface())}
    unused = {tag_of(fact) for game in GAMES for fact in rulebook_for(game).facts}
    with tempfile.TemporaryDirectory() as scratch:
        files |= freeze_records(Path(scratch))
        for game in GAMES:
            written, used = freeze(game, Path(scratch))
            files, unused = files | written, unused - used
    if unused:
        sys.exit(f"Add orders to tests/frozen/plays.py that lead to: {', '.join(sorted(unused))}")
    write_for_good(files)
    print(f"Wrote release {SERIES}'s files to {FOLDER}")


if __name__ == "__main__":
    main()
