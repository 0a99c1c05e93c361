"""Kills a writing process at random moments, and checks the game after each kill.

python -m tests.storage.soak [KILLS] [--seed N]
"""

import argparse
import multiprocessing
import os
import random
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from senate.kernel.log import EntryKind
from senate.session import Session
from senate.storage import backups, copier
from senate.storage.soundness import check_file
from tests.support import small_game

KILLS_PER_GAME = 20
LONGEST_WAIT_SECONDS = 0.04
BASKET = 'batch item="transfer from=bank to=cato amount=1" item="transfer from=bank to=scipio amount=1"'


def processes():
    """Where it can, starts writers from one that has already imported everything."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.support.small_game", "senate.storage.tables"])
    return context


def write_for_ever(path, home, seed, pipe):
    os.environ["SENATE_HOME"] = str(home)
    # With no window to wait for, copies start at once, and more kills land inside one.
    copier.REPAINT_SECONDS = 0
    chance = random.Random(seed)
    session = Session.open(path) if path.exists() else None
    pipe.send("ready")
    session = session or small_game.create(path)
    if not session.copies.mirror:
        session.copies.mirror_to(path.parent / "mirror")
    while True:
        action = chance.choice([BASKET, BASKET, "next", f"note text={'x' * chance.randint(1, 9000)}", "undo", "store"])
        if action == "store":
            tick = session.records("pair", int).get("left", 0) + 1
            session.store("pair", {"left": tick, "right": tick})
            pipe.send(("tick", tick))
        elif action != "undo" or session.history.to_undo:
            entry = session.undo() if action == "undo" else small_game.do(session, action).entry
            pipe.send((entry.number, entry.time))


def kill_a_writer(path, home, chance):
    """Returns what it had acknowledged."""
    context = processes()
    ours, theirs = context.Pipe(duplex=False)
    writer = context.Process(target=write_for_ever, args=(path, home, chance.random(), theirs), daemon=True)
    writer.start()
    theirs.close()
    assert ours.recv() == "ready"
    acknowledged = []
    if path.exists():
        acknowledged = [ours.recv() for _ in range(chance.randrange(8))]
        time.sleep(chance.uniform(0, LONGEST_WAIT_SECONDS))
    else:
        while writer.is_alive() and not any(path.parent.glob("*")):
            time.sleep(0.0005)
        time.sleep(chance.uniform(0, LONGEST_WAIT_SECONDS / 10))
    assert writer.is_alive(), "the writer failed by itself"
    writer.kill()
    writer.join()
    with ours, suppress(EOFError, OSError):
        while True:
            acknowledged.append(ours.recv())
    return acknowledged


def verify(path, known):
    """`known` holds the time of every entry that must be there, and the last tick. It is brought up to date."""
    with Session.open(path) as session:
        entries, balances, pair = session.history.entries, session.state.balances, session.records("pair", int)
        found = {entry.number: entry.time for entry in entries}
        tick = known.pop("tick", 0)
        assert known.items() <= found.items(), "an acknowledged entry is lost"
        assert pair.get("left", 0) >= tick, "an acknowledged record is lost"
        assert len(found) - len(known) + pair.get("left", 0) - tick <= 1, "more was saved than was attempted"
        assert balances.get("cato") == balances.get("scipio"), "half a basket"
        assert pair.get("left") == pair.get("right"), "half a pair of records"
        assert all(entry.acts for entry in entries if entry.kind is EntryKind.ORDER)
        assert not list(session.rulebook.faults(session.state))
        known.update(found, tick=pair.get("left", 0))
    for copy in (path, *backups.folder_of(path).glob("*.senate"), *path.parent.glob("mirror/*.senate")):
        check_file(copy)


def soak(folder, kills, seed):
    chance, tally, known = random.Random(seed), Counter(), {}
    for kill in range(kills):
        path = folder / str(kill // KILLS_PER_GAME) / "game.senate"
        if kill % KILLS_PER_GAME == 0:
            known = {}
        acknowledged = kill_a_writer(path, folder / "home", chance)
        known.update(acknowledged)
        tally.update({"kills": 1, "actions acknowledged": len(acknowledged)})
        tally["kills inside a transaction"] += Path(f"{path}-journal").exists()
        drafts = list(path.parent.rglob("*.part"))
        tally["kills while a file was being created or copied"] += bool(drafts)
        for draft in drafts:
            draft.unlink()
        if path.exists() or known:
            verify(path, known)
    assert tally["actions acknowledged"] >= kills, "the writers hardly wrote, so this proves nothing"
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int, nargs="?", default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for what, count in soak(Path(folder), arguments.kills, arguments.seed).items():
            print(f"{count:6} {what}")
    print("Nothing was lost or half done, and every game, backup and mirror opened.")


if __name__ == "__main__":
    main()
