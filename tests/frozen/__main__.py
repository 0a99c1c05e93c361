"""Freezes this release's game files, for every later release to open: python -m tests.frozen"""

import sys
import tempfile
from pathlib import Path

import msgspec

from senate.games import GAMES
from senate.kernel.phrases import BadInput
from senate.kernel.records import tag_of
from senate.session import Session
from tests.frozen import plays
from tests.frozen.names import FOLDER, SERIES, stored_names
from tests.frozen.snapshot import snapshot


def play(session, line):
    try:
        order = session.parse(line)
        if not session.quote(order).ok:
            order = msgspec.structs.replace(order, override="решение мастеров")
        refusals = session.commit(order, "Аня", retry_key=f"key-{len(session.history.entries)}").decision.refusals
    except BadInput as problem:
        refusals = problem.phrases
    if refusals:
        sys.exit(f"{session.rulebook.name}: mend `{line}` in tests/frozen/plays.py: {refusals}")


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
    """Returns the tags of the game's facts, and of those that were used."""
    path = FOLDER / f"{game}-{SERIES}.senate"
    with Session.create(scratch / path.name, game, plays.opening(game), plays.SEED) as session:
        *lines, last = plays.lines(game)
        for line in lines:
            play(session, line)
        correct_mistakes(session)
        play(session, last)
        session.store("frozen", {"ключ": {"list": [1, 2.5, None]}})
        path.unlink(missing_ok=True)
        session.save_copy(path)
        path.with_suffix(".json").write_bytes(msgspec.json.encode(snapshot(session)) + b"\n")
        used = {tag_of(fact) for entry in session.history.entries for act in entry.acts for fact in act.facts}
        return set(map(tag_of, session.rulebook.facts)), used


def main():
    with tempfile.TemporaryDirectory() as scratch:
        tags, used = zip(*(freeze(game, Path(scratch)) for game in GAMES), strict=True)
    (FOLDER / f"names-{SERIES}.txt").write_bytes("".join(f"{name}\n" for name in sorted(stored_names())).encode())
    print(f"Wrote release {SERIES}'s files to {FOLDER}")
    if unused := set().union(*tags) - set().union(*used):
        sys.exit(f"Add orders to tests/frozen/plays.py that lead to: {', '.join(sorted(unused))}")


main()
