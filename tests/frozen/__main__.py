"""Freezes this release's game files, for every later release to open: python -m tests.frozen"""

import sys
import tempfile
from pathlib import Path

import msgspec

from senate.games import GAMES, rulebook_for
from senate.kernel.phrases import BadInput
from senate.kernel.records import tag_of
from senate.session import Session
from tests.frozen import plays
from tests.frozen.names import FOLDER, SERIES, stored_names
from tests.frozen.seals import refuse_to_overwrite, write_for_good
from tests.frozen.snapshot import snapshot
from tests.frozen.surface import surface


def play(session, line):
    if line == "undo":
        session.undo()
        return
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
    """Returns the game's files, and the tags of the facts that it used."""
    path = FOLDER / f"{game}-{SERIES}.senate"
    with Session.create(scratch / f"{game}.senate", game, plays.opening(game), plays.SEED) as session:
        *lines, last = plays.lines(game)
        for line in lines:
            play(session, line)
        correct_mistakes(session)
        play(session, last)
        session.store("frozen", {"ключ": {"list": [1, 2.5, None]}})
        session.save_copy(scratch / path.name)
        expected = msgspec.json.encode(snapshot(session)) + b"\n"
        used = {tag_of(fact) for entry in session.history.entries for act in entry.acts for fact in act.facts}
    return {path: (scratch / path.name).read_bytes(), path.with_suffix(".json"): expected}, used


def listing(lines):
    return "".join(f"{line}\n" for line in lines).encode()


def main():
    names = FOLDER / f"names-{SERIES}.txt"
    refuse_to_overwrite([names])
    files = {names: listing(sorted(stored_names())), FOLDER / f"surface-{SERIES}.txt": listing(surface())}
    unused = {tag_of(fact) for game in GAMES for fact in rulebook_for(game).facts}
    with tempfile.TemporaryDirectory() as scratch:
        for game in GAMES:
            written, used = freeze(game, Path(scratch))
            files, unused = files | written, unused - used
    if unused:
        sys.exit(f"Add orders to tests/frozen/plays.py that lead to: {', '.join(sorted(unused))}")
    write_for_good(files)
    print(f"Wrote release {SERIES}'s files to {FOLDER}")


if __name__ == "__main__":
    main()
