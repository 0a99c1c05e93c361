import pytest

from senate.session import Session
from senate.storage import backups, migrations
from senate.storage.problems import FileProblem, Trouble
from senate.storage.soundness import check_file
from tests.support.small_game import pay


def sign_entries(operations):
    operations.execute("UPDATE entry SET operator = operator || 'Brutus'")


def index_operators(operations):
    with operations.batch_alter_table("entry", recreate="always") as table:
        table.create_index("by_operator", ["operator"])


def stumble(operations):
    operations.drop_table("record")
    operations.execute("SELECT nothing_at_all")


@pytest.fixture
def steps(played, monkeypatch):
    return lambda *steps: monkeypatch.setattr(migrations, "STEPS", list(steps))


def operators(path):
    with Session.open(path) as session:
        return {entry.operator for entry in session.history.entries}


def test_each_step_runs_once_and_play_goes_on(played, steps):
    steps(sign_entries)
    assert operators(played) == {"Brutus"}
    steps(sign_entries, index_operators)
    with Session.open(played) as session:
        pay(session, operator="Cato")
    assert operators(played) == {"Brutus", "Cato"}
    check_file(played)


def test_the_older_release_can_open_the_backup_made_first(played, steps):
    steps(sign_entries, index_operators)
    Session.open(played).close()
    steps()
    assert operators(backups.folder_of(played) / "format-1.senate") == {""}
    with pytest.raises(FileProblem) as raised:
        Session.open(played)
    assert raised.value.kind is Trouble.NEWER


def test_a_failed_migration_changes_nothing(played, steps):
    before = played.read_bytes()
    steps(sign_entries, stumble)
    with pytest.raises(FileProblem):
        Session.open(played)
    assert played.read_bytes() == before


def test_there_is_no_migration_without_a_backup(played, steps):
    played = played.rename(played.with_name("renamed.senate"))
    backups.folder_of(played).write_text("in the way")
    before = played.read_bytes()
    steps(sign_entries)
    with pytest.raises(FileProblem):
        Session.open(played)
    assert played.read_bytes() == before


def test_a_migration_does_not_give_damage_a_good_checksum(played, steps):
    played.write_bytes(played.read_bytes().replace(b":7777", b":7778"))
    steps(sign_entries)
    with pytest.raises(FileProblem) as raised:
        Session.open(played)
    assert (raised.value.kind, raised.value.backup.entries) == (Trouble.DAMAGED, 5)
