"""A volunteer's shift: handing over, restarting, taking back, passing a refusal on, and leaving."""

import socket
from contextlib import nullcontext
from urllib.request import ProxyHandler, build_opener

import pytest
from PySide6.QtCore import Qt

from senate import __main__ as entry
from senate.desktop import app
from senate.desktop.kit import duty
from senate.desktop.posts.screen import post_screen
from senate.desktop.rome.projector.window import projector_of
from senate.outside_undo import referrals
from senate.printing.badge_codes import badge_code
from senate.printing.tokens import card_token
from senate.reports.rome import debts
from senate.session import Session
from tests.support import scanners
from tests.support.battles import CISALPINA, TO_THE_FIELD
from tests.support.desktop import button, click, notices, press, sample_game, settle, type_in
from tests.support.posts import everything_in, hand_over, said, within_reach
from tests.support.sticks import break_contact

ENTER = Qt.Key.Key_Return


def ring_up(screen, line):
    type_in(screen.job.ask.prompt, line, ENTER)
    return screen.job.till


def leave(screen, pin=None):
    click(button(screen, "post-leave"))
    if pin:
        type_in(screen.way_out.pin, pin)
    click(screen.way_out.leave)


def first_question(table):
    click(button(table.window, "referral"))
    return next(iter(table.window.table.show_panel("referrals").cards.values()))


def test_a_sale_is_signed_shown_and_taken_back(sit):
    table = sit("next")
    screen = hand_over(table.window, "till")
    assert not screen.footer.take_back.isEnabled()
    type_in(screen.volunteer, "Anna")
    ring_up(screen, "fort in Umbria by Cicero")
    press(table.window, Qt.Key.Key_F9)
    sale, price = table.session.history.entries[-1], table.game.prices["fort"]
    assert (sale.post, sale.operator, table.console.ui.operator) == ("till", "Anna", "")
    table.play("build what=fort province=etruria by=cato")
    assert (screen.footer.coins.text(), "Umbria" in screen.footer.story.text()) == (f"Taken {price}", True)
    click(screen.footer.take_back)
    assert "Umbria" in said(screen) and table.game.provinces["umbria"].fort
    click(button(screen, "post-take-back-yes"))
    assert (table.game.provinces["umbria"].fort, table.game.provinces["etruria"].fort) == (False, True)
    assert f"Give back {price}: Cicero" in said(screen) and not screen.footer.take_back.isEnabled()
    till = screen.job.till
    assert "undone" in till.outcome.text() and not till.receipt_button.isVisible()
    assert screen.notices.y() >= till.take_button.mapTo(screen, till.take_button.rect().bottomLeft()).y()
    screen.job.tabs.setCurrentWidget(screen.job.payouts)
    click(screen.job.payouts.tick_all)
    assert said(screen) == f"Ticked off — Give back {price}: Cicero."


def test_a_refused_sale_goes_to_the_organiser_and_its_coins_to_the_list(sit):
    table = sit("next")
    screen = hand_over(table.window, "till")
    type_in(screen.volunteer, "Anna")
    till = ring_up(screen, "legion in Roma by Cato")
    (refusal,), price = till.bill.objections, till.bill.total
    type_in(till.note, "the consul insists", ENTER)
    assert (till.basket.lines, till.note.text(), screen.footer.waiting.text()) == ((), "", "With the organiser: 1")
    leave(screen)
    card = first_question(table)
    shown = " ".join(everything_in(card))
    for part in ("Till · Anna", "the consul insists", "Cato", f"Take {price}", card.ui.say(refusal.why)):
        assert part in shown
    click(card.grant)
    assert len(table.session.history.entries) == 1, "an override needs a reason"
    type_in(card.reason, "so be it")
    click(card.grant)
    assert table.session.history.entries[-1].acts[0].order.override == "so be it"
    assert [debt.amount for debt in debts.debts(table.session)] == [-price]
    assert f"Collect {price}" in notices(table.window) and "referral" not in within_reach(table.window)


def test_one_enter_too_many_on_a_granted_sale_ticks_off_no_coins(sit):
    table = sit("next")
    screen = hand_over(table.window, "till")
    type_in(ring_up(screen, "legion in Roma by Cato").note, "the consul insists", ENTER)
    leave(screen)
    type_in(first_question(table).reason, "so be it", ENTER)
    for _ in range(2):
        press(table.window, ENTER)
    assert table.session.history.entries[-1].acts[0].order.override == "so be it"
    assert len(debts.debts(table.session)) == 1
    button(table.window, "coins").setFocus()
    press(table.window, Qt.Key.Key_Space)
    assert not debts.debts(table.session)


@pytest.mark.parametrize("answer", ["decline", "carry_out"])
def test_a_march_that_was_passed_on_is_judged_as_the_game_now_stands(sit, answer):
    table = sit(*TO_THE_FIELD, "loyalty unit=III change=-9 reason=arrears")
    screen = hand_over(table.window, "map")
    scanners.press(table.window, f"{card_token(table.session, 'III')}\r")
    settle()
    type_in(screen.job.unit_panel.destination, "Liguria", ENTER)
    click(button(screen, "post-pass-on"))
    assert screen.job.units == ()
    leave(screen)
    card = first_question(table)
    assert card.grant.isVisible() and "Liguria" in card.order.text()
    table.play("loyalty unit=III change=9 reason=paid")
    click(getattr(card, answer))
    assert table.game.units["III"].province == ("etruria" if answer == "decline" else "liguria")
    assert not referrals.waiting(table.session) and all(debt.amount > 0 for debt in debts.debts(table.session))


def test_a_click_out_of_reach_is_refused_and_can_be_passed_on(sit):
    table = sit(*TO_THE_FIELD)
    screen = hand_over(table.window, "map")
    screen.console.jump("unit", "III")
    screen.job.map.clicked.emit("syria")
    settle()
    click(button(screen, "post-pass-on"))
    assert len(referrals.waiting(table.session)) == 1 and table.game.units["III"].province == "etruria"


def test_the_map_occupies_and_a_held_enter_confirms_no_notice(sit):
    table = sit(*TO_THE_FIELD, "set_unit unit=III province=liguria")
    screen = hand_over(table.window, "map")
    screen.console.jump("unit", "III")
    settle()
    click(screen.job.unit_panel.occupy)
    assert screen.footer.coins.text() == "", "the bounty is paid from the till's list"
    click(screen.footer.take_back)
    button(screen, "post-take-back-yes").setFocus()
    keyboard = scanners.Keyboard(table.window)
    keyboard.type("\r", repeated=True)
    settle()
    assert table.game.provinces["liguria"].owner == "rome"
    keyboard.type("\r", gap=500)
    settle()
    assert table.game.provinces["liguria"].owner != "rome"


def test_a_lot_that_is_taken_back_falls_the_same_way_again(sit):
    table = sit(*CISALPINA, "result province=cisalpina winner=attacker attacker_left=5 defender_left=0")
    screen = hand_over(table.window, "battles")
    lots = screen.job.cards["cisalpina"].lots
    click(lots.draw)
    lots.reveal()
    drawn = table.game
    click(screen.footer.take_back)
    click(button(screen, "post-take-back-yes"))
    assert table.game != drawn
    click(lots.draw)
    assert table.game == drawn


def test_a_badge_names_the_posts_payer_and_leaves_the_organisers_page(sit):
    table = sit("next")
    page = table.page("senate")
    screen = hand_over(table.window, "till")
    scanners.press(table.window, f"{badge_code(table.session, 'sulla')}\r")
    settle()
    assert screen.job.till.basket.payer == "sulla"
    leave(screen)
    assert page.isVisible()


def test_the_post_outlasts_a_restart_and_only_the_pin_ends_it(sit):
    table = sit()
    click(button(table.window, "posts-hand-over"))
    panel = table.window.table.show_panel("posts")
    type_in(panel.pin.edit, "12")
    click(button(panel, "post-chair"))
    assert table.window.shift is None
    type_in(panel.pin.edit, "1234")
    click(button(panel, "post-chair"))
    type_in(table.window.shift.screen.volunteer, "Boris")
    table.window.close()
    window = app.launch(None)
    screen = window.shift.screen
    assert (screen.post, screen.volunteer.text()) == ("chair", "Boris")
    assert screen.job.treasury.text() == f"Treasury: {window.table.console.state.balances['state']}"
    for wrong in (None, "4321"):
        leave(screen, wrong)
        assert window.centralWidget() is screen
    leave(screen, "1234")
    assert window.table.isVisible()
    window.close()
    table.restart()
    assert table.window.shift is None
    screen = hand_over(table.window, "map")
    duty.file().unlink()
    leave(screen)
    assert table.window.shift is None


def test_the_projector_and_phones_carry_on_and_trouble_with_the_file_shows(sit, qtbot):
    table = sit()
    click(table.window.table.header.projector)
    projector, phones = projector_of(table.console), table.page("phones")
    phones.host.set_value("127.0.0.1")
    phones.port.setValue(0)
    phones.turn_on()
    with qtbot.waitSignal(table.console.changed):
        screen = hand_over(table.window, "chair")
        type_in(screen.job.chamber.proclamation, "Hail", ENTER)
    with build_opener(ProxyHandler({})).open(phones.server.players_url) as page:
        assert page.status == 200 and projector.display.isVisible()
    break_contact(table.console.session)
    table.path.unlink()
    qtbot.waitUntil(lambda: "Call the organiser" in str(everything_in(screen.safety)))
    assert within_reach(screen.safety) <= {"safety-understood"}


@pytest.mark.parametrize("port_is_taken", [False, True])
def test_a_restart_at_a_post_turns_the_projector_and_phones_on_again(sit, port_is_taken):
    table = sit()
    click(table.window.table.header.projector)
    phones = table.page("phones")
    phones.resume("127.0.0.1", 0)
    url, port = phones.server.players_url, phones.server.port
    hand_over(table.window, "till")
    table.window.close()
    with socket.create_server(("127.0.0.1", port)) if port_is_taken else nullcontext():
        table.restart()
        settle()
    assert projector_of(table.console).display.isMinimized(), "with one screen, it must not cover the post"
    assert ("Call the organiser" in said(table.window.shift.screen)) == port_is_taken
    if not port_is_taken:
        with build_opener(ProxyHandler({})).open(url) as page:
            assert page.status == 200


def test_a_posts_screen_needs_no_window(tmp_path):
    with Session.open(sample_game(tmp_path / "game.senate")) as session:
        screen = post_screen(session, "till", "ru")
        screen.resize(1366, 768)
        assert screen.grab().width() == 1366 and "Касса" in everything_in(screen)
        screen.console.close()
        screen.deleteLater()
        assert session.commit(session.parse("next")).entry


def test_the_command_opens_the_window_at_a_post(tmp_path, monkeypatch, capsys):
    path, windows = str(sample_game(tmp_path / "game.senate")), []
    monkeypatch.setattr(app, "run", lambda *request, **post: windows.append(app.launch(*request, **post)) or 0)
    assert [entry.main(words) for words in ([path, "--post", "cook"], ["--post=map"], [path, "--post=map"])] == [
        2,
        2,
        0,
    ]
    assert "till, map, battles" in capsys.readouterr().err
    (window,) = windows
    assert window.shift.screen.post == "map"
    window.close()
