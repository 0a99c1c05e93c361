import dataclasses
import errno
import os
from pathlib import Path

import pytest
from msgspec.structs import replace

from senate.handouts import notices
from senate.handouts.rules_sheet import rules_in_force
from senate.kernel.atlas import SeaRoute
from senate.kernel.phrases import Problem
from senate.language import LANGUAGES, words_for
from senate.outside_undo.print_settings import Kind
from senate.outside_undo.publicity import publish_loyalty
from senate.printing.demo import write_all
from senate.printing.edition import Edition
from senate.printing.output import remember, save_pdf, to_pdf, warnings
from senate.printing.pack import battle_sheet, cycle_pack
from senate.printing.receipts import receipt
from senate.rome.settings import Rulings
from senate.views.card_reading import TRIAL_CODE
from senate_printables.documents import PAPER_SIZES
from tests.support.pdfs import codes_of, collisions, letter_boxes, page_texts, pages_of, squeezed, text_of
from tests.support.printed_games import (
    A_CYCLE,
    LONG,
    MARKUP,
    SOLID,
    SOME_BUSINESS,
    awkward,
    handout,
    play,
    printed,
    sample,
    set_up,
    with_legions,
)

ENGLISH = words_for("en")
SEED = 918273645546372819
OF_SENATORS = ("badges", "briefs", "purses", "payouts", "ballots", "roll-call", "minutes")
NAMED_ON = {
    MARKUP: {"acta", "aediles", "receipts", "carry-on", *OF_SENATORS},
    LONG: {"cards", "acta", "battles", "receipts", "carry-on", *OF_SENATORS},
    SOLID: {"cards", "barbarians", "acta", "map", "checklist", "battles", "carry-on"},
}


def text(session, kind, **request):
    return text_of(printed(session, kind, **request))


@pytest.mark.parametrize(("language", "paper"), [("en", "letter"), ("ru", "a4")])
def test_every_handout_prints_awkward_names_whole_and_keeps_secrets(start, language, paper):
    session = start(awkward(), SEED)
    play(session, A_CYCLE + SOME_BUSINESS)
    set_up(session, paper=paper, poster_across=2)
    for kind in Kind:
        pdf = printed(session, kind, language)
        found = squeezed(text_of(pdf))
        assert not pdf.missing
        assert all(squeezed(name) in found for name, kinds in NAMED_ON.items() if kind in kinds), kind
        assert str(SEED) not in found
        if kind is not Kind.CARRY_ON:
            assert not any(secret in found for secret in ("HUSH", "+7", "4361")), kind
        for page in pages_of(pdf) if kind is not Kind.POSTER else ():
            width, height = (side * 25.4 / 72 for side in page.get_size())
            assert sorted((width, height)) == pytest.approx(PAPER_SIZES[paper], abs=0.01)
            assert not collisions(page), kind
            boxes = letter_boxes(page)
            assert all(6 < x1 < x2 < width - 6 and 6 < y1 < y2 < height - 6 for _, x1, y1, x2, y2 in boxes), kind


@pytest.mark.parametrize("legions", [0, 300])
def test_the_whole_pack_prints_for_any_army(start, legions):
    session = start(with_legions(legions))
    set_up(session, pack=dict.fromkeys(set(Kind) - {Kind.POSTER}, 1))
    found = text_of(to_pdf(cycle_pack(Edition.of(session, ENGLISH))))
    assert "Price sheet" in found
    assert found.count("Paid in cycle") == legions


def test_the_price_sheet_has_prices_fares_and_spoils_on_one_page(session):
    (page,) = page_texts(printed(session, "prices"))
    assert all(line in page for line in ("Version 1 · cycle 1", "Road 9 6", "Roma — Africa 3 18 12", "10 denarii"))
    assert "(21 + 9 + 21) ÷ 3 = 17" in page
    assert "Changed" not in page


def test_a_price_version_lists_what_changed_since_the_last_one_printed(session):
    play(session, "price item=road amount=10\nprice item=sea amount=7")
    assert "Road: 10 (was 9)" in text(session, "prices")
    assert all(line in text(session, "prices") for line in ("Version 2", "Road 10 7", "Roma — Africa 3 21 14"))
    play(session, "price item=road amount=11\nprice item=road amount=12\nruling name=aedile_sea_discount value=no")
    third = text(session, "prices")
    assert all(line in third for line in ("Version 3", "Road: 12 (was 10)", "7 for an aedile (was 5)"))


@pytest.mark.parametrize("routes", [48, 400])
def test_the_price_sheet_keeps_to_one_page_however_many_routes(start, routes):
    atlas = sample().atlas
    pairs = [(one, other) for one in atlas.places for other in atlas.places if one < other]
    sailed = [ends for ends in pairs if ends[1] not in atlas.neighbours[ends[0]]][:routes]
    session = start(replace(sample(), atlas=replace(atlas, sea_routes=tuple(SeaRoute(ends, 2) for ends in sailed))))
    play(session, "\n".join(f"price item={item} amount=99" for item in sample().prices))
    assert printed(session, "prices", "ru").pages == 1


def test_the_battle_sheet_shows_the_count_and_its_arithmetic(session):
    play(session, A_CYCLE + 'muster faction=gauls province=cisalpina unit=g9 override="x"')
    sheet = battle_sheet(session, "cisalpina", ENGLISH)
    board = sheet.parts[0].document.blocks[0].left[0]
    assert (len(board.white), len(board.black)) == (8, 12)
    assert all((file + rank) % 2 == 0 for file, rank in board.white + board.black)
    assert ({rank for _, rank in board.white}, {rank for _, rank in board.black}) == ({0, 1}, {5, 6, 7})
    (page,) = page_texts(to_pdf(sheet))
    assert all(line in page for line in ("Scipio: I, II", "× 4 = 12", "White, attacking: 8 checkers", "A draw"))


def test_while_the_senate_sits_reports_cover_the_cycle_just_ended(session):
    play(session, "next\nbuild what=fort province=umbria by=cato\nbuild what=level province=roma by=cato for=cato")
    play(session, "next\nnext\nnext\nappoint senator=brutus office=aedile")
    acta, report = text(session, "acta"), text(session, "aediles")
    assert all(line in acta for line in ("news of cycle 1", "Umbria", "STOP PRESS: CYCLE 2", "Brutus"))
    assert "Fort, Umbria 21 14 7" in report
    assert "spent 14 denarii" in report
    play(session, "next")
    assert "Umbria" not in text(session, "acta")


def test_publishing_loyalty_does_not_put_its_reasons_in_the_acta(session):
    publish_loyalty(session, True)
    play(session, A_CYCLE)
    assert "HUSH" not in text(session, "acta")


def test_the_production_list_marks_a_province_that_gave_its_men(session):
    play(session, A_CYCLE)
    found = text(session, "production")
    assert "Sardinia Lead 0 no goods this cycle" in found
    assert "Africa" not in found


def test_the_checklist_runs_from_the_last_one_printed(session):
    assert not handout(session, "checklist").parts
    play(session, A_CYCLE + "border province=roma other=africa link=sea length=5")
    first = text(session, "checklist")
    wanted = ("Etruria Add a fort.", "Liguria New owner: Rome.", "VII Place in Sardinia.", "sea route of length 5")
    assert all(line in first for line in wanted)
    assert all(line in text(session, "checklist") for line in wanted)
    play(session, "disband units=VI")
    second = text(session, "checklist")
    assert "VI Remove from Sicilia." in second
    assert "fort" not in second


def test_a_receipt_itemises_an_entry_as_it_now_stands(session):
    play(session, "supply units=I,II by=cato\nnote text=HUSH")
    found = text_of(to_pdf(receipt(session, 1, ENGLISH)))
    assert all(line in found for line in ("Receipt 1", "Анна", "Total 16", "12 ÷ 1.5", "Received: 16 denarii"))
    assert not receipt(session, 2, ENGLISH).parts
    session.amend(session.preview_amendment(1, session.parse("supply units=I by=brutus")))
    assert all("Received: 12 denarii" in text_of(to_pdf(receipt(session, entry, ENGLISH))) for entry in (1, 3))


def test_order_slips_never_repeat_a_number(session):
    assert all(f"Order no. {number} " in text_of(to_pdf(handout(session, "slips"))) for number in (1, 4))
    printed(session, "slips", copies=2)
    assert all(f"Order no. {number} " in text_of(to_pdf(handout(session, "slips"))) for number in (9, 12))


def test_the_rules_mark_rulings_and_carry_the_fingerprint(session):
    blocks = handout(session, "rules").parts[0].document.blocks
    flagged = {item.text: item.flagged for block in blocks for item in getattr(block, "items", ())}
    assert [mark for line, mark in flagged.items() if "50%" in line] == [True]
    assert [mark for line, mark in flagged.items() if "three steps a turn" in line] == [False]
    pdf = printed(session, "rules", "ru")
    assert pdf.pages == 2
    assert session.fingerprint in text_of(pdf)


def test_every_ruling_shows_in_the_rules(start):
    others = {
        "veto_office": "censor",
        "commanders": "anyone",
        "roman_land": "held",
        "plunder_window": "any_later",
        "outnumbered": "always",
    }
    others |= {"checkers": "english", "lots_for": "loser", "max_level": 9}
    session = start(sample())
    for language in LANGUAGES:
        edition = Edition.of(session, words_for(language))
        usual = handout(session, "rules", language).parts[0].document.blocks
        for name in Rulings.__struct_fields__:
            value = getattr(sample().rulings, name)
            other = others[name] if name in others else not value if isinstance(value, bool) else value + 1
            game = replace(sample(), rulings=replace(sample().rulings, **{name: other}))
            changed = rules_in_force(dataclasses.replace(edition, game=game))
            assert changed.parts[0].document.blocks != usual, name


def test_the_carry_on_sheet_holds_the_whole_position(session):
    play(session, A_CYCLE + "result province=cisalpina winner=attacker attacker_left=8 defender_left=4")
    pages = page_texts(printed(session, "carry-on"))
    found = " ".join(pages)
    assert all("ORGANISERS ONLY" in page for page in pages)
    assert all(ENGLISH.say(place.name) in found for place in sample().atlas.places.values())
    wanted = ("Marius consul 4361", "Scipio +8", "Road 13 9", "Lots still to draw: g2", "Not yet handed out: 10")
    assert all(line in found for line in wanted)


def test_the_pack_binds_the_saved_choice_with_its_copies(session):
    set_up(session, pack={Kind.ACTA: 1, Kind.PRICES: 3, Kind.CARDS: 1, Kind.MAP: 0})
    pack = cycle_pack(Edition.of(session, ENGLISH))
    pages = page_texts(to_pdf(pack))
    assert ["Price sheet" in page for page in pages] == [True, True, True, False, False]
    assert "ACTA DIURNA" in pages[4]
    remember(session, pack)
    assert to_pdf(cycle_pack(Edition.of(session, ENGLISH))).pages == 4


def test_the_organiser_is_told_of_a_character_that_no_font_has(session):
    play(session, 'rename senator=scipio name="Scipio 龍"')
    cards = handout(session, "cards")
    (warning,) = map(ENGLISH.say, warnings(cards, to_pdf(cards)))
    assert "龍 (U+9F8D)" in warning
    assert "Scipio 龍" in warning


def test_pages_that_need_no_game():
    address = "http://192.168.1.5:8000/s/key?a=1&b=2"
    sheet = to_pdf(notices.join_sheet("Game", [("Desk", address, "Note")], ENGLISH, secret=True))
    assert codes_of(sheet) == [address]
    assert "STAFF ONLY" in text_of(sheet)
    assert codes_of(to_pdf(notices.trial_page(words_for("ru")))) == [TRIAL_CODE]


def test_the_demo_writes_what_there_is_to_print(session, tmp_path):
    names = {path.name for path in write_all(session, tmp_path / "out", ENGLISH) if path.stat().st_size}
    assert {"prices.pdf", "cards.pdf", "pack.pdf", "map.pdf"} <= names
    assert "battles.pdf" not in names


@pytest.mark.parametrize(
    ("owner", "call", "code", "words"),
    [(os, "fsync", errno.ENOSPC, "disk is full"), (Path, "replace", errno.EACCES, "open in another program")],
)
def test_a_failed_save_names_the_cause_and_spares_the_old_file(tmp_path, monkeypatch, owner, call, code, words):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    path = tmp_path / "pack.pdf"
    path.write_bytes(b"old")
    monkeypatch.setattr(owner, call, fail)
    with pytest.raises(Problem) as caught:
        save_pdf(notices.trial_page(ENGLISH), path)
    assert words in ENGLISH.explain(caught.value)
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("pack.pdf", b"old")]
