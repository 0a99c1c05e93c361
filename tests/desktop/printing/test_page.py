import errno
import os
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from senate.desktop.printing import printer
from senate.desktop.printing.dialog import show_handout
from senate.handouts.notices import trial_page
from senate.outside_undo.card_records import changed_cards
from senate.outside_undo.print_settings import Kind, print_settings
from senate.storage.problems import Trouble
from senate.views.card_reading import TRIAL_CODE
from tests.support.desktop import button, click, settle
from tests.support.pdfs import codes_of, page_sizes, text_of
from tests.support.printed_games import play, refuse_records, set_up
from tests.support.printers import plug_in

PATIENCE = 20_000


@pytest.fixture
def session(window):
    session = window.table.console.session
    set_up(session, pack={Kind.PRICES: 2, Kind.CARDS: 1})
    return session


@pytest.fixture
def page(window, session):
    return window.table.show_page("print")


@pytest.fixture
def previewed(qtbot, page):
    def wait(key, text):
        page.handouts.setCurrentItem(page.handouts.rows[key])
        preview = page.pane.preview
        qtbot.waitUntil(lambda: preview.image is not None and text in text_of(preview.pdf), timeout=PATIENCE)
        return preview

    return wait


def unprinted(session):
    return [change.unit for change in changed_cards(session) if change.legion]


def finish(qtbot, press):
    qtbot.waitUntil(lambda: not press.busy, timeout=PATIENCE)


def test_one_button_prints_the_pack_and_the_next_pack_skips_its_cards(
    qtbot, page, session, told, monkeypatch, tmp_path
):
    paper = plug_in(monkeypatch, tmp_path / "paper.pdf")
    click(button(page, "printing-print-pack"))
    finish(qtbot, page.runner)
    codes = codes_of(paper.read_bytes())
    assert told == [("good", "Sent to “Office”: 3 pages.")]
    assert len(codes) == 6
    assert not unprinted(session)

    paper.unlink()
    click(button(page, "printing-again"))
    finish(qtbot, page.runner)
    assert codes_of(paper.read_bytes()) == codes

    click(button(page, "printing-print-pack"))
    finish(qtbot, page.runner)
    assert len(page_sizes(paper.read_bytes())) == 2


def test_one_click_sends_the_organisers_pages_as_a_job_of_their_own(qtbot, page, session, told, monkeypatch, tmp_path):
    set_up(session, pack={Kind.PRICES: 1, Kind.CARRY_ON: 1})
    plug_in(monkeypatch, tmp_path / "paper.pdf")
    jobs = []
    monkeypatch.setattr(printer, "print_pdf", lambda pdf, _, title, __: jobs.append((title, pdf)) or pdf.pages)
    settle()
    for key in ("printing-print-pack", "printing-again"):
        click(button(page, key))
        finish(qtbot, page.runner)
    assert [title for title, _ in jobs] == ["Pack for cycle 1", "Organisers only: pack for cycle 1"] * 2
    assert ["ORGANISERS ONLY" in text_of(pdf) for _, pdf in jobs] == [False, True] * 2
    assert "Organisers only, as a job of its own" in told[0][1]


def test_a_saved_pack_is_two_files_and_half_a_pack_is_said_to_be_half(qtbot, page, session, told, previewed, tmp_path):
    set_up(session, pack={Kind.CARDS: 1, Kind.CARRY_ON: 1})
    assert "ORGANISERS ONLY" not in text_of(previewed("pack", "COMMANDER").pdf)
    qtbot.waitUntil(lambda: "of their own" in page.pane.remarks.text(), timeout=PATIENCE)
    (tmp_path / "a-organisers.pdf").mkdir()
    page.pane.save_to(tmp_path / "a.pdf")
    finish(qtbot, page.runner)
    assert all(words in told[0][1] for words in ("a.pdf: 1 page", "organisers’ pages did not come out", "is a folder"))
    assert not unprinted(session)
    play(session, "assign units=I commander=marius")
    page.pane.save_to(tmp_path / "b.pdf")
    finish(qtbot, page.runner)
    texts = (text_of((tmp_path / name).read_bytes()) for name in ("b.pdf", "b-organisers.pdf"))
    assert ["ORGANISERS ONLY" in text for text in texts] == [False, True]


def test_a_print_that_cannot_be_remembered_is_not_called_a_failure(qtbot, page, told, previewed, monkeypatch, tmp_path):
    previewed("cards", "COMMANDER")
    refuse_records(monkeypatch, Trouble.READ_ONLY)
    page.pane.save_to(tmp_path / "cards.pdf")
    finish(qtbot, page.runner)
    ((tone, text),) = told
    assert tone == "warn"
    assert all(words in text for words in ("Saved", "couldn’t remember them as printed", "read-only"))
    assert "not carried out" not in text


def test_the_preview_follows_the_game_skips_copies_and_remembers_nothing(page, session, previewed):
    preview = previewed("pack", "Road 9 6")
    click(button(page, "printing-next"))
    assert preview.counter.text() == "Page 3 of 3"
    play(session, "price item=road amount=30")
    previewed("pack", "Road 30 20")
    assert preview.counter.text() == "Page 3 of 3"
    assert len(unprinted(session)) == 6


def test_settings_are_kept_with_the_game_and_reach_the_pages(page, session, previewed):
    page.settings_form.paper.setCurrentIndex(1)
    page.settings_form.language.setCurrentIndex(page.settings_form.language.findData("ru"))
    page.handouts.copies[Kind.MAP].setValue(5)
    settings = print_settings(session)
    assert (settings.paper, settings.language, settings.pack[Kind.MAP]) == ("letter", "ru", 5)
    assert page_sizes(previewed("prices", "Таблица цен").pdf)[0] == pytest.approx((612, 792))


def test_chosen_cards_are_saved_through_the_file_dialog(qtbot, page, session, previewed, tmp_path):
    previewed("cards", "COMMANDER")
    page.options.scope.setCurrentIndex(page.options.scope.findData("chosen"))
    page.options.units.item(1).setCheckState(Qt.CheckState.Checked)
    click(button(page, "printing-save"))
    dialog = page.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "two.pdf"))
    dialog.close()
    finish(qtbot, page.runner)
    assert len(codes_of((tmp_path / "two.pdf").read_bytes())) == 1
    assert unprinted(session) == ["I", "III", "IV", "V", "VI"]


def test_with_nothing_to_print_the_screen_says_why(qtbot, page):
    page.handouts.setCurrentItem(page.handouts.rows["battles"])
    qtbot.waitUntil(lambda: page.pane.preview.sheet.text() == "No battle is open.", timeout=PATIENCE)
    assert not button(page, "printing-print").isEnabled()


def test_no_printer_or_a_full_disk_is_explained_and_counts_as_no_print(
    qtbot, page, session, told, monkeypatch, tmp_path
):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    click(button(page, "printing-print-pack"))
    finish(qtbot, page.runner)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        page.pane.save_to(tmp_path / "pack.pdf")
        finish(qtbot, page.runner)
    assert [tone for tone, _ in told] == ["bad", "bad"]
    assert "No printer was found" in told[0][1]
    assert "disk is full" in told[1][1]
    assert len(unprinted(session)) == 6


def test_play_goes_on_during_a_job_and_a_cancelled_one_is_forgotten(
    qtbot, window, page, session, monkeypatch, tmp_path
):
    plug_in(monkeypatch, tmp_path / "paper.pdf")
    begun, release, ended = threading.Event(), threading.Event(), threading.Event()

    def slow_printer(pdf, device, title, progress):
        try:
            begun.set()
            release.wait(PATIENCE / 1000)
            progress(1, pdf.pages)
        finally:
            ended.set()

    monkeypatch.setattr(printer, "print_pdf", slow_printer)
    click(button(page, "printing-print-pack"))
    qtbot.waitUntil(begun.is_set, timeout=PATIENCE)
    assert window.table.console.run(session.parse("supply units=I by=cato"))
    assert not button(page, "printing-print-pack").isEnabled()
    click(button(page, "printing-cancel"))
    release.set()
    qtbot.waitUntil(ended.is_set)
    assert button(page, "printing-print-pack").isEnabled()
    assert len(unprinted(session)) == 6


def test_an_unprintable_character_is_named_before_and_after_saving(qtbot, page, session, told, previewed, tmp_path):
    play(session, 'rename senator=scipio name="Scipio 龍"')
    previewed("cards", "Scipio ?")
    assert "U+9F8D" in page.pane.remarks.text()
    page.pane.save_to(tmp_path / "cards.pdf")
    finish(qtbot, page.runner)
    ((tone, text),) = told
    assert tone == "warn"
    assert "U+9F8D" in text


def test_a_handouts_own_window_finishes_its_job_after_it_is_closed(qtbot, window, told, monkeypatch, tmp_path):
    paper = plug_in(monkeypatch, tmp_path / "paper.pdf")
    dialog = show_handout(window.table, trial_page)
    assert not dialog.isModal()
    dialog.pane.print_button.click()
    dialog.close()
    qtbot.waitUntil(lambda: bool(told), timeout=PATIENCE)
    assert codes_of(paper.read_bytes()) == [TRIAL_CODE]


def test_the_halls_papers_are_out_of_sight_until_they_are_used(page, session):
    rows, senate = page.handouts.rows, page.handouts.groups["senate"]
    assert senate.isHidden() and rows["payouts"].isHidden()
    play(session, "motion id=m text=Peace\ngrant amount=10")
    settle()
    assert not (senate.isHidden() or rows["payouts"].isHidden() or senate.isExpanded())
    click(page.handouts.viewport(), page.handouts.visualItemRect(senate).center())
    assert senate.isExpanded() and page.handouts.chosen == "pack"


def test_ballots_are_for_the_question_in_hand_or_another_that_is_picked(page, session, previewed):
    play(session, "motion id=a text=Peace\nmotion id=b text=Bread")
    previewed("ballots", "Bread")
    page.options.question.set_value("a")
    assert text_of(previewed("ballots", "Peace").pdf).count("Peace") == len(session.state.present)
    play(session, "motion id=c text=Circuses")
    previewed("ballots", "Circuses")


def test_briefs_are_printed_for_the_ticked_senators_alone(qtbot, page, previewed):
    previewed("briefs", "Cato")
    page.options.whose.setCurrentIndex(page.options.whose.findData("chosen"))
    (brutus,) = page.options.senators.findItems("Brutus", Qt.MatchFlag.MatchExactly)
    brutus.setCheckState(Qt.CheckState.Checked)
    qtbot.waitUntil(lambda: bool(pdf := page.pane.preview.pdf) and pdf.pages == 1, timeout=PATIENCE)
    assert "Brutus" in text_of(page.pane.preview.pdf)
