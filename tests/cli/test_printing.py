import json

import pytest

from senate.cli.app import main
from senate.outside_undo.print_settings import Kind
from senate.session import Session
from senate.storage.problems import Trouble
from tests.support.pdfs import codes_of, page_texts, pages_of, text_of
from tests.support.printed_games import play, refuse_records, sample, with_legions


@pytest.fixture
def game(tmp_path):
    Session.create(tmp_path / "g.senate", "rome", sample(), 1).close()
    return tmp_path / "g.senate"


def run(game, *words):
    output = game.with_name("out.pdf")
    assert main(["print", str(game), *words, "-o", str(output)]) == 0
    return output.read_bytes()


def test_prices_in_russian_on_letter_paper(game, capsys):
    pdf = run(game, "prices", "--lang", "ru", "--paper", "Letter", "--copies", "2", "--json")
    assert json.loads(capsys.readouterr().out)["pages"] == 2
    assert "Дорога 9 6" in text_of(pdf)
    assert pages_of(pdf)[0].get_size() == pytest.approx((612, 792))


def test_cards_are_all_printed_unless_only_the_changed_are_asked_for(game):
    assert len(codes_of(run(game, "cards", "--changed", "--draft"))) == 6
    assert len(codes_of(run(game, "cards", "--changed"))) == 6
    assert "needs printing" in text_of(run(game, "cards", "--changed"))
    assert len(codes_of(run(game, "cards"))) == 6
    assert len(codes_of(run(game, "cards", "--units", "iv,g1"))) == 2


def test_a_pack_choice_is_kept_only_when_asked(game):
    assert len(page_texts(run(game, "pack", "--contents", "prices=2,badge", "--save-settings"))) == 3
    assert len(page_texts(run(game, "pack", "--contents", "acta"))) == 1
    assert len(page_texts(run(game, "pack"))) == 3


def test_a_pack_puts_the_organisers_pages_in_a_file_of_their_own(game, capsys):
    apart = game.with_name("out-organisers.pdf")
    assert "ORGANISERS ONLY" not in text_of(run(game, "pack"))
    assert f"Organisers only, not to be handed round: saved {apart}" in capsys.readouterr().out
    assert all("ORGANISERS ONLY" in page for page in page_texts(apart.read_bytes()))
    assert "nothing for the players" in text_of(run(game, "pack", "--contents", "carry-on", "--json"))
    assert json.loads(capsys.readouterr().out)["organisers"] == {"path": str(apart), "pages": len(pages_of(apart))}


@pytest.mark.parametrize(("trouble", "cause"), [(Trouble.READ_ONLY, "read-only"), (Trouble.FULL, "no room")])
def test_cards_that_cannot_be_remembered_are_still_said_to_be_written(game, capsys, monkeypatch, trouble, cause):
    with monkeypatch.context() as patch:
        refuse_records(patch, trouble)
        assert len(codes_of(run(game, "cards", "--save-settings", "--paper", "letter"))) == 6
    said = capsys.readouterr()
    assert said.out.startswith("Saved")
    assert all(words in said.err for words in ("couldn’t remember them as printed", "couldn’t keep these", cause))
    assert "not carried out" not in said.err
    assert len(codes_of(run(game, "cards", "--changed"))) == 6


def test_no_legions_gives_a_page_that_says_so(tmp_path):
    Session.create(tmp_path / "g.senate", "rome", with_legions(0), 1).close()
    assert "There are no legions" in text_of(run(tmp_path / "g.senate", "cards"))


def test_the_help_names_every_handout(capsys):
    main(["print", "--help"])
    shown = "".join(capsys.readouterr().out.split())
    assert all(kind in shown for kind in Kind)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["menu"], "menu"),
        (["cards", "--units", "XCIX"], "XCIX"),
        (["prices", "--paper", "a3"], "a3"),
        (["prices", "--copies", "0"], "--copies"),
        (["pack", "--contents", "prices=many"], "many"),
        (["acta", "--cycle", "7"], "no cycle 7"),
        (["battles", "--province", "roma"], "Roma"),
        (["badges", "--senators", "nemo"], "nemo"),
        (["ballots", "--question", "q9"], "q9"),
        (["receipts", "--entry", "9"], "9"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(game, capsys, words, cause):
    assert main(["print", str(game), *words, "-o", str(game.with_name("out.pdf"))]) == 2
    assert cause in capsys.readouterr().err
    assert not game.with_name("out.pdf").exists()


def test_a_failed_save_spares_the_game_and_marks_nothing_printed(game):
    assert main(["print", str(game), "cards", "-o", str(game)]) == 2
    assert main(["print", str(game), "cards", "-o", str(game.parent)]) == 2
    assert len(codes_of(run(game, "cards", "--changed"))) == 6


def test_chosen_senators_and_a_chosen_question(game, capsys):
    (badges,) = page_texts(run(game, "badges", "--senators", "Катон,brutus"))
    assert "Cato" in badges and "Brutus" in badges and "Scipio" not in badges
    assert len(page_texts(run(game, "briefs", "--senators", "cato"))) == 1
    assert "Organisers only" in capsys.readouterr().out
    with Session.open(game) as session:
        play(session, "motion id=a text=Peace\nmotion id=b text=Bread")
    assert "Bread" in text_of(run(game, "roll-call"))
    assert "Peace" in text_of(run(game, "ballots", "--question", "a"))
