"""The page that teaches a post."""

import os
import subprocess
import sys

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from senate.desk.bill import bill_for
from senate.desk.wares import offers
from senate.desktop.posts.lessons import lessons
from senate.desktop.printing import printer
from senate.desktop.printing.dialog import HandoutDialog
from senate.handouts.lessons import till_examples
from senate.kernel.names import Name
from senate.language import LANGUAGES, words_for
from senate.outside_undo.practice.staging import staged
from senate.printing.output import to_pdf
from senate.rome.orders import Post
from senate.rome.state import Ware
from senate.session import Session
from tests.desktop.posts.test_post_secrets import SECRETS
from tests.support.battles import CISALPINA
from tests.support.desktop import button, click, sample_game
from tests.support.pdfs import collisions, each_page, page_texts, squeezed
from tests.support.printed_games import play, sample

RULINGS = (
    "price item=road amount=31",
    "price item=sea amount=17",
    "ruling name=checkers value=brazilian",
    "ruling name=disband_percent value=35",
    "ruling name=quorum value=2",
)
MARKS = {Post.TILL: 9, Post.MAP: 8, Post.BATTLES: 8, Post.CHAIR: 11}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_page_has_its_marks_this_games_rules_and_no_secret(tmp_path, language):
    words = words_for(language)
    with Session.open(sample_game(tmp_path / "game.senate", *CISALPINA, *SECRETS, *RULINGS)) as session:
        handout = lessons(session, Post, words)()
    texts = page_texts(to_pdf(handout))
    expected = (
        f"{words('item-road')} 31 21",
        words("lesson-rule-fare", amount=17, aedile=12),
        words("ruling-checkers-is-brazilian"),
        words("handout-rule-quorum", quorum=2),
    )
    for post, part, text, figure in zip(Post, handout.parts, texts, expected, strict=True):
        picture = part.document.picture
        assert sorted(int(mark.label) for mark in picture.marks) == list(range(1, MARKS[post] + 1))
        assert all(0 <= mark.x <= picture.width - mark.width for mark in picture.marks)
        assert all(0 <= mark.y <= picture.height - mark.height for mark in picture.marks)
        assert figure in text and words("post-pass-on") in text and words("post-take-back-yes") in text
        assert [secret for secret in ("SECRET", "737", "4242", "8383", "9191") if secret in text] == []
    assert "35%" in squeezed(texts[2])


def test_secrets_and_the_dark_theme_change_no_pixel(sit):
    table, words = sit(*CISALPINA), words_for("en")

    def pictures():
        return [part.document.picture for part in lessons(table.session, Post, words)().parts]

    before = pictures()
    play(table.session, "\n".join(line for line in SECRETS if not line.startswith("ruling")))
    table.console.ui.set_theme("dark")
    assert pictures() == before
    assert QApplication.instance().property("theme") == "dark"


@pytest.mark.parametrize("wares", [20, 200])
def test_the_tills_page_stays_one_page(tmp_path, wares):
    on_sale = {f"w{number}": Ware(Name(f"Жертвенный бык № {number}"), 300 + 3 * number) for number in range(wares)}
    with Session.create(tmp_path / "game.senate", "rome", replace(sample(), wares=on_sale)) as session:
        handout = lessons(session, [Post.TILL], words_for("ru"))()
    for paper in ("a4", "letter"):
        (text,) = page_texts(pdf := to_pdf(handout, paper))
        assert all(f"бык № {number} {300 + 3 * number} {200 + 2 * number}" in text for number in range(20))
        assert ("Ещё 172 товара" in text) == (wares == 200)
        assert each_page(pdf, collisions) == [set()]


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_the_page_says_to_type_is_understood(language):
    words = words_for(language)
    game = staged(sample(), Post.TILL, words)
    baskets = [offers(game, text)[0].basket.paid_by("cato", None) for text in till_examples(game, words)]
    assert [basket.lines[0].ware for basket in baskets] == ["road", "supply", "legion"]
    assert not any(bill_for(game, basket).objections for basket in baskets)


def test_it_is_printed_from_the_hand_over_and_from_the_printing_page(sit, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(printer, "printer_names", list)
    table = sit()
    click(button(table.window, "posts-hand-over"))
    click(button(table.window, "lesson-print-chair"))
    page = table.page("print")
    page.handouts.setCurrentItem(page.handouts.rows["lesson-map"])
    for pane, title in ((table.window.findChild(HandoutDialog).pane, "the chair"), (page.pane, "the map")):
        pane.save_to(path := tmp_path / f"{title}.pdf")
        qtbot.waitUntil(path.exists, timeout=30_000)
        (text,) = page_texts(path.read_bytes())
        assert f"Your post: {title}" in text and "PRACTICE" not in text


def test_the_command_needs_no_display(tmp_path):
    game, path = sample_game(tmp_path / "game.senate"), tmp_path / "till.pdf"
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and name != "QT_QPA_PLATFORM"}
    command = [sys.executable, "-m", "senate", "print", game, "posts", "--lang", "ru", "-o", path, "--post"]
    done, refused = (subprocess.run([*command, post], env=bare, capture_output=True) for post in ("till", "cook"))
    assert (done.returncode, done.stderr, refused.returncode) == (0, b"", 2)
    (text,) = page_texts(path)
    assert "Ваш пост: касса" in text
