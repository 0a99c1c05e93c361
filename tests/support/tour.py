"""Walks the window through all that a Rome game shows. Each walk yields a name and the window to look at."""

import time

from senate.desktop.kit.layouts import Tabs
from senate.desktop.rome.rehearsal.dialog import RehearsalDialog
from senate.outside_undo import breaks, referrals
from senate.rome.building import Build
from senate.rome.nesting import Motion
from senate.rome.prices import Transfer
from tests.support import italy
from tests.support.battles import CAMPAIGN, TWO_BATTLES, WON
from tests.support.desktop import button, click, settle, type_in
from tests.support.full_hall import ELECTION, FULL_HALL, LONG_MOTION


def play(window, *lines):
    italy.play(window.table.console.session, *lines)
    settle()


def take_a_break(window):
    window.table.console.change(lambda session: breaks.start_break(session, breaks.planned_breaks(session)[0]))


def each_tab(name, page):
    settle()
    yield name, page.window()
    for tabs in page.findChildren(Tabs):
        for place in filter(tabs.isTabVisible, range(1, tabs.count())):
            tabs.setCurrentIndex(place)
            yield f"{name} {place}", page.window()


def pages(window):
    play(window, *FULL_HALL[:-1], *CAMPAIGN)
    for key in window.table.tabs:
        yield from each_tab(key, window.table.show_page(key))
    window.table.console.jump("entry", "44")
    window.table.page("history").amend(44, strike=True)
    yield "striking", window
    window.table.page("history").amend(44)
    yield "amendment", window
    window.table.console.jump("senator", "cato")
    window.table.page("senate").members.table.list_pasted.emit(
        [["Имя", "Партия"], ["Гай Гракх", "Популяры"], ["", "?"]]
    )
    yield "cast", window
    window.table.search.begin()
    yield "search", window


def economy(window):
    table, console = window.table, window.table.console
    play(window, *FULL_HALL, "next")
    page = table.show_page("map")
    page.select("etruria")
    yield "province", window
    console.run(Build("fort", "africa", "cato"))
    yield "refusal", window
    window.notices.clear()
    page.select(units=("I", "II"))
    yield "units", window
    console.open_form(Transfer)
    yield "drawer", window
    console.jump("unpaid")
    type_in(table.page("desk").ask.prompt, "road liguria")
    yield "basket", window
    fort = Build("fort", "africa", "cato")
    console.change(lambda session: referrals.refer(session, fort, "till", "Мария", "Говорит, что консул разрешил"))
    for panel in table.workspace.panels:
        console.jump(panel)
        yield panel, window
    console.jump("page", "map")
    play(window, "next", "next")
    page.select()
    click(button(page, "computer-propose"))
    yield "barbarians", window


def forms(window):
    for kind in window.table.console.session.rulebook.orders:
        window.table.console.open_form(kind)
        yield f"form {kind.__name__}", window


def votes(window):
    play(window, *FULL_HALL, LONG_MOTION)
    window.table.console.jump("question")
    yield "motion", window
    chamber = window.table.page("senate").chamber
    chamber.in_hand.vote.roll_button.click()
    yield "roll call", window
    chamber.in_hand.attendance_wanted.emit()
    yield "attendance", window
    chamber.attendance.finished.emit()
    play(window, "close question=m1 for=9 against=1", ELECTION)
    yield "election", window
    window.table.page("senate").tabs.setCurrentWidget(window.table.page("senate").laws)
    yield "laws", window
    window.table.console.jump("question")
    chamber.agenda.wanted.emit(Motion(text="О дорогах"))
    yield "new motion", window
    chamber.form.finished.emit(None, False)
    chamber.agenda.election.click()
    yield "new election", window
    window.table.header.hall_map.show()
    take_a_break(window)
    yield "break, with the Senate on the projector", window


def battles(window):
    play(window, *TWO_BATTLES)
    page = window.table.show_page("battles")
    yield "battles", window
    page.cards["africa"].judge.click()
    yield "judging", page.cards["africa"].judging
    page.cards["africa"].judging.close()
    page.open_board("africa")
    yield "board", page.boards["africa"]
    page.boards["africa"].close()
    play(window, "result province=africa winner=defender attacker_left=0 defender_left=3", WON)
    yield "lots and retreat", window


def rehearsal(window):
    window.table.console.jump("prices")
    prices = window.table.page("treasury").prices
    prices.rehearse.click()
    dialog = prices.findChild(RehearsalDialog)
    dialog.games.setValue(1)
    dialog.start()
    while dialog.worker.busy:
        time.sleep(0.02)
        settle()
    yield from each_tab("rehearsal", dialog)
    dialog.close()


def posts(window):
    play(window, *FULL_HALL)
    steps = {
        "chair": (LONG_MOTION,),
        "till": ("veto question=m1 by=gracchus", "next"),
        "map": TWO_BATTLES[1:],
        "battles": (),
    }
    for post, lines in steps.items():
        play(window, *lines)
        window.hand_over(post, practice=post == "map")
        yield from each_tab(f"post {post}", window.shift.screen)
        window.shift.screen.way_out.ask()
        if post == "battles":
            yield "way out", window
        window.shift.screen.leaving.emit()


WALKS = (pages, economy, forms, votes, battles, rehearsal, posts)
