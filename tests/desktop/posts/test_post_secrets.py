"""No post shows a secret or offers a way out, whatever is clicked or pressed."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from senate.desk.basket import Basket, Line
from senate.desktop.kit.secret import Secret
from senate.kernel.names import Name
from senate.outside_undo import agenda
from senate.rome.cycle import Next, Note
from senate.rome.orders import Post
from tests.support.battles import CISALPINA
from tests.support.desktop import button, click, settle, type_in
from tests.support.posts import everything_in, hand_over, open_windows, said, within_reach

ENTER = Qt.Key.Key_Return
SECRETS = (
    'loyalty unit=III change=-737 reason="SECRET reason"',
    'describe senators=cato player="SECRET name" notes="SECRET notes" brief="SECRET brief"',
    'note text="SECRET note"',
    "transfer from=bank to=crassus amount=4242 reason=SECRET",
    "set_balance account=brutus amount=-8383",
    "set_balance account=state amount=9191",
    "grant senators=cicero amount=7 reason=SECRET",
    "ruling name=enforce_funds value=true",
    'motion id=m text=Reward item="loyalty unit=II change=737 reason=SECRET" item="approve legions=3" override=SECRET',
)
FOR_THE_ORGANISER = {
    *("header-next", "header-orders", "footer-undo", "footer-redo", "notice-anyway", "desk-till-take-anyway"),
    *("secret-show", "secret-show-rest", "secret-show-balance", "inspector-show-loyalty", "inspector-whole-log"),
    *("inspector-edit", "inspector-disband", "order-disband", "order-set_checkers", "field-loyalty", "supply", "raise"),
    *("payouts-print", "printing-save", "vote-print-minutes", "battles-lot-entry", "shell-close-game"),
}


def work_the_till(table, screen, qtbot):
    job, till = screen.job, screen.job.till
    for question in ("loyalty", "loyalty of III", "balance", "balance of crassus", "spent", "move III liguria"):
        type_in(job.ask.prompt, question, ENTER)
        yield
    click(till.clear_button)
    till.add(Basket("cato", "brutus", (Line("road", "umbria"), Line("voyage", units=("III",), path=("liguria",)))))
    settle()
    assert "doesn't hold enough" in str(everything_in(till)) and "not a job of the post" in str(everything_in(till))
    yield
    click(till.pass_button)
    click(button(screen, "order-transfer"))
    (form,) = screen.drawer.forms.values()
    form.fields.fill({"source": "brutus", "target": "crassus", "amount": 5})
    click(form.button)
    assert "doesn't hold enough" in said(screen)
    yield
    job.tabs.setCurrentWidget(job.payouts)
    settle()
    assert "Cicero" in str(everything_in(job.payouts))


def work_the_map(table, screen, qtbot):
    page = screen.job
    click(page.map, page.map.position_of("umbria"))
    yield
    screen.console.jump("legion", "III")
    click(page.unit_panel.pays_fare)
    page.unit_panel.payer.by.set_value("brutus")
    for goal in ("liguria", "corsica"):
        _, callout, allowed = page._preview(goal)
        assert "won't obey" in callout and not allowed
        yield callout
    type_in(page.unit_panel.destination, "Liguria", ENTER)
    assert "won't obey" in said(screen)
    yield
    click(page.unit_panel.plunder)


def work_the_battles(table, screen, qtbot):
    card = screen.job.cards["cisalpina"]
    click(card.sheet)
    preview = screen.findChild(QDialog)
    qtbot.waitUntil(lambda: bool(preview.pane.title.text()), timeout=30_000)
    yield
    preview.close()
    click(card.on_screen)
    yield
    screen.job.boards["cisalpina"].close()
    click(card.result.winner.buttons["attacker"])
    for side, left in (("attacker", 5), ("defender", 1)):
        click(card.result.left[side], card.result.left[side].position_of(left))
    yield
    click(card.result.submit)
    click(card.lots.draw)
    assert table.console.in_suspense, "the projector must wait for the lots too"
    card.lots.reveal()
    settle()
    yield
    click(card.retreat.refuges.buttons["venetia"])
    assert not table.game.battles


def work_the_chair(table, screen, qtbot):
    job, chamber = screen.job, screen.job.chamber
    assert "3" in chamber.in_hand.vote.forecast.details.text()
    click(button(screen, "agenda-edit"))
    assert chamber.form is None and "Only the organiser" in said(screen)
    yield
    click(chamber.agenda.put_button)
    yield
    screen.notices.clear()
    click(chamber.in_hand.vote.passed)
    yield
    click(button(screen, "vote-attendance"))
    for tab in (job.sitting, job.laws):
        yield
        job.tabs.setCurrentWidget(tab)
        settle()


@pytest.fixture
def table(sit):
    """With the organiser's own secrets left lying about: a notice, a half-filled form, a draft and a window."""
    table = sit(*CISALPINA, *SECRETS)
    agenda.keep(
        table.session, table.session.parse('motion text=Gift item="grant senators=cato amount=1 reason=SECRET"')
    )
    table.page("legions")
    table.console.open_form(Note, text="SECRET draft")
    table.console.notepad.keep("proclamation", "SECRET proclamation")
    table.console.ui.notify(Name("SECRET notice"), tone="warn")
    QDialog(table.window.table, windowTitle="SECRET paper").show()
    return table


@pytest.mark.parametrize("post", Post)
def test_no_post_holds_a_secret(table, qtbot, post):
    assert "SECRET" in str(everything_in(table.window)), "the reader must be able to find one"
    screen, read, reached = hand_over(table.window, post), set(), set()
    table.console.ui.notify(Name("SECRET crash"), tone="warn", key="crash")
    assert "Call the organiser" in said(screen)
    screen.notices.clear()

    def look(painted=None):
        for cover in screen.findChildren(Secret):
            cover.reveal()
        read.update(everything_in(*open_windows()), [painted or ""])
        reached.update(*map(within_reach, open_windows()))

    for painted in globals()[f"work_the_{post}"](table, screen, qtbot):
        look(painted)
    look()
    held = screen.state
    read.add(repr((held.units, held.senators, held.balances, held.questions)))
    text = "".join(letter for letter in "\n".join(read) if letter not in ",\xa0\u202f")
    assert [secret for secret in ("SECRET", "737", "4242", "8383") if secret in text] == []
    assert ("9191" in text) == (post == "chair")
    assert reached & FOR_THE_ORGANISER == set()
    assert {entry.post for entry in table.session.history.entries[len(CISALPINA + SECRETS) :]} <= {post}


@pytest.mark.parametrize("post", Post)
def test_no_key_or_jump_changes_the_game_or_leaves_the_post(table, post):
    window, session = table.window, table.session
    session.undo()
    for page in window.table.workspace.pages:
        table.page(page.key)
    screen = hand_over(window, post)
    shortcuts = [*window.table.findChildren(QShortcut), *window.findChildren(QShortcut)]
    keys = {key.toString() for one in shortcuts for key in one.keys()}  # noqa: SIM118
    # F1 opens the manual, and at the chair the other three are the agenda's own.
    keys = (keys | {f"F{number}" for number in range(2, 13)}) - (
        {"F1", "Return", "Enter", "Delete"} if post == "chair" else {"F1"}
    )
    assert {"Ctrl+Z", "Ctrl+Y", "Ctrl+K", "Ctrl+1"} <= keys
    before = session.history.entries[:], dict(session.records(agenda.TOPIC))
    for key in sorted(keys):
        stroke, target = QKeySequence(key)[0], QApplication.focusWidget() or window
        # With no text: some builds of QTest abort when they must find a Russian key's own.
        QTest.sendKeyEvent(QTest.KeyAction.Click, target, stroke.key(), "", stroke.keyboardModifiers())
        settle()
    for kind, key in (("page", "legions"), ("entry", "5"), ("order", "next"), ("shift", "till"), ("account", "cato")):
        screen.console.jump(kind, key)
    screen.console.open_form(Note)
    screen.console.undo()
    screen.console.redo()
    assert not screen.console.run(Next())
    assert (session.history.entries[:], dict(session.records(agenda.TOPIC))) == before
    assert (open_windows(), window.centralWidget(), screen.drawer.isVisible()) == ([window], screen, False)
