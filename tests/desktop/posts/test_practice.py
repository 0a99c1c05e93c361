"""A volunteer tries his post in a copy, and the real game knows nothing of it."""

from contextlib import ExitStack

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from senate.desktop import app
from senate.desktop.posts.lessons import lessons
from senate.desktop.posts.practice import PracticeMark
from senate.desktop.printing import printer
from senate.desktop.printing.dialog import HandoutDialog
from senate.desktop.rome.projector.window import projector_of
from senate.folders import settings_folder
from senate.language import words_for
from senate.outside_undo.practice.session import Practice
from senate.printing.badge_codes import badge_code
from senate.rome.invariants import faults
from senate.rome.orders import Post
from senate.rome.reach import reachable
from senate.rome.state import Province
from senate.session import Session
from tests.desktop.posts.test_post_secrets import SECRETS
from tests.support import scanners
from tests.support.battles import CAMPAIGN, CISALPINA, RAID, WON
from tests.support.desktop import button, click, press, sample_game, settle, type_in
from tests.support.pdfs import page_texts
from tests.support.posts import hand_over, said
from tests.support.printed_games import sample

ENTER = Qt.Key.Key_Return
ENGLISH = words_for("en")


def practise(window, post):
    click(button(window, "posts-hand-over"))
    click(button(window, f"practice-start-{post}"))
    window.activateWindow()
    settle()
    return window.shift.screen


def is_marked(widget):
    return any(mark.isVisible() and mark.window() is widget.window() for mark in widget.findChildren(PracticeMark))


def staged_games(session):
    with ExitStack() as copies:
        return {post: copies.enter_context(Practice.of(session, post, ENGLISH)).state for post in Post}


def sell(screen):
    till = screen.job.till
    type_in(till.payer, "Cicero", ENTER)
    type_in(till.prompt, "supply I", ENTER)
    press(screen, Qt.Key.Key_F9)


def march(screen):
    screen.console.jump("unit", "I")
    screen.job.march_to(next(iter(screen.job.routes)))


def fight(screen):
    assert len(screen.job.cards) == 2
    for card in screen.job.cards.values():
        click(card.begin)
        click(card.result.winner.buttons["defender"])
        for side, left in (("attacker", 4), ("defender", 6)):
            click(card.result.left[side], card.result.left[side].position_of(left))
        click(card.result.submit)
        click(card.lots.draw)
        card.lots.reveal()
        settle()
        click(next(iter(card.retreat.refuges.buttons.values())))
        assert card.dismiss.isVisible()
    assert not screen.state.battles


def vote(screen):
    click(screen.job.chamber.agenda.put_button)
    click(screen.job.chamber.in_hand.vote.passed)


@pytest.mark.parametrize(("post", "work"), list(zip(Post, (sell, march, fight, vote), strict=True)))
def test_the_job_is_done_and_the_real_game_is_untouched(sit, post, work):
    table = sit(*CISALPINA, *SECRETS)
    real, window = table.session, table.window
    click(window.table.header.projector)
    real.copies.finish()

    def traces():
        beside = {path: path.read_bytes() for path in table.path.parent.rglob("*.senate")}
        known = sorted((settings_folder() / "whereabouts").iterdir())
        return beside, list(real.history.entries), dict(real.history.lots_seen), window.ui.preferences.recent, known

    before, heard = traces(), []
    table.console.changed.connect(heard.append)
    screen = practise(window, post)
    copy = screen.console.session
    staging = len(copy.history.entries)
    work(screen)
    assert is_marked(screen) and {entry.post for entry in copy.history.entries[staging:]} == {post}
    assert copy.identity != real.identity and copy.reveal_seed() != real.reveal_seed()
    held = repr(replace(copy.state, atlas=None))
    assert [secret for secret in ("SECRET", "737", "4242", "8383", "9191") if secret in held] == []
    assert heard == [] and projector_of(table.console).display.isVisible()
    click(button(screen, "practice-end"))
    screen = window.shift.screen
    assert screen.console.session is real and not is_marked(screen) and "real game" in said(screen)
    assert traces() == before and not copy.path.parent.exists()


def test_a_restart_comes_back_in_practice_until_it_is_ended(sit):
    table = sit()
    click(button(hand_over(table.window, "till"), "practice-start"))
    type_in(table.window.shift.screen.volunteer, "Anna")
    sell(table.window.shift.screen)
    table.window.close()
    window = app.launch(None)
    settle()
    screen = window.shift.screen
    assert is_marked(screen) and isinstance(screen.console.session, Practice) and screen.volunteer.text() == "Anna"
    sell(screen)
    click(button(screen, "practice-again"))
    screen = window.shift.screen
    assert is_marked(screen) and not screen.console.session.history.entries
    click(button(screen, "practice-end"))
    window.close()
    table.restart()
    assert table.window.shift.screen.console.session is table.session and not table.session.history.entries


def test_a_restart_that_can_make_no_copy_locks_the_post(sit, monkeypatch, tmp_path):
    table = sit("next")
    practise(table.window, "till")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    for _ in range(2):
        table.window.close()
        table.restart()
        screen = table.window.shift.screen
        assert table.window.centralWidget() is screen and not screen.job.isEnabled()
        assert ENGLISH("practice-lost") in said(screen)
    click(button(screen, "practice-end"))
    screen = table.window.shift.screen
    assert screen.job.isEnabled() and screen.console.session is table.session


def test_its_papers_and_windows_are_marked_and_a_real_badge_is_foreign(sit, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(printer, "printer_names", list)
    table = sit()
    screen = practise(table.window, "till")
    scanners.press(table.window, f"{badge_code(table.session, 'sulla')}\r")
    settle()
    assert said(screen) == ENGLISH("till-badge-foreign")
    sell(screen)
    click(screen.job.till.receipt_button)
    dialog = screen.findChild(HandoutDialog)
    qtbot.waitUntil(lambda: is_marked(dialog))
    dialog.pane.save_to(path := tmp_path / "receipt.pdf")
    qtbot.waitUntil(path.exists, timeout=30_000)
    assert page_texts(path.read_bytes())[0].count("PRACTICE") >= 4


@pytest.mark.parametrize("orders", [(), RAID, (*CISALPINA, WON), CAMPAIGN])
def test_any_moment_of_a_game_is_staged_soundly(tmp_path, orders):
    with Session.open(sample_game(tmp_path / "game.senate", *orders)) as session:
        games = staged_games(session)
    assert [fault for game in games.values() for fault in faults(game)] == []
    assert [len(game.battles) for game in games.values()] == [0, 0, 2, 0]
    assert all(reachable(games[Post.MAP], (legion,)) for legion in games[Post.MAP].legions)


def test_a_bare_map_is_enough_to_practise_and_to_print(tmp_path):
    game = sample()
    lands = dict.fromkeys(game.provinces, Province())
    rome = {game.rome: game.factions[game.rome]}
    bare = replace(game, senators={}, units={}, balances={}, alliances=(), factions=rome, provinces=lands)
    with Session.create(tmp_path / "game.senate", "rome", bare) as session:
        games = staged_games(session)
        assert [fault for game in games.values() for fault in faults(game)] == []
        assert len(games[Post.BATTLES].battles) == 2
        assert len(lessons(session, Post, ENGLISH)().parts) == len(Post)
