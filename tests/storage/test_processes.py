"""Writers that are killed, and writers that meet."""

from concurrent.futures import ThreadPoolExecutor

from senate.session import Session
from tests.storage.soak import processes, soak
from tests.support.small_game import assert_matches_file, pay, purse
from tests.support.writers import ROUNDS, open_and_write, write


def test_a_killed_writer_loses_nothing(tmp_path):
    assert soak(tmp_path, kills=12, seed=3)["actions acknowledged"] >= 12


def test_the_window_the_phones_and_the_command_line_write_at_once(session, tmp_path):
    mirrored = session.copies.mirror_to(tmp_path / "mirror")
    start = processes().Barrier(3)
    commands = [processes().Process(target=open_and_write, args=(session.path, name, start)) for name in "ab"]
    for command in commands:
        command.start()
    start.wait(120)
    with ThreadPoolExecutor() as phones:
        list(phones.map(write, [session] * 2, "cd"))
    for command in commands:
        command.join(120)
    assert [command.exitcode for command in commands] == [0, 0]
    session.refresh()
    assert purse(session) == ROUNDS * (4 + 1000)
    assert session.records("counter", int) == {"count": ROUNDS * 4}
    assert_matches_file(session)
    pay(session)
    session.close()
    with Session.open(mirrored) as spare:
        assert spare.history.entries == session.history.entries
