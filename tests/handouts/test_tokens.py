import random

import pytest

from senate.language import LANGUAGES, words_for
from senate.printing.tokens import card_token, read_card
from tests.support.printed_games import awkward, play, printed, sample, set_up
from tests.support.scanners import LAYOUTS


def reading(session, text):
    found = read_card(session, text)
    assert all(words_for(language).say(found.verdict) for language in LANGUAGES)
    return found.status, found.unit


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_code_reads_under_any_layout(start, layout):
    session = start(awkward())
    for unit in ("IV", "Орда-1"):
        token = card_token(session, unit)
        for code in (token, f"http://192.168.1.75:7530/c/{token}\r\n"):
            assert reading(session, LAYOUTS[layout](code)) == ("current", unit)


def test_a_card_is_current_exactly_while_its_fields_are_true(session):
    token = card_token(session, "I")
    printed(session, "cards")
    play(session, "assign units=I commander=marius")
    printed(session, "cards")
    assert reading(session, token) == ("outdated", "I")
    assert reading(session, card_token(session, "I")) == ("current", "I")
    session.undo()
    assert reading(session, token) == ("current", "I")
    play(session, "disband units=I")
    assert reading(session, token) == ("gone", "I")


def test_a_blank_track_stays_current_when_the_setting_changes(session):
    token = card_token(session, "I")
    set_up(session, mark_loyalty=True)
    play(session, "loyalty unit=I change=2 reason=x")
    assert reading(session, token) == ("current", "I")


def test_another_game_is_told_apart_even_with_the_same_seed(start):
    assert reading(start(sample(), 7), card_token(start(sample(), 7), "I")) == ("foreign", None)


def test_a_made_up_code_names_no_legion(session):
    token, chance = card_token(session, "I"), random.Random(1)
    for step in range(1, 200):
        body = f"{token[:8]}{(int(token[8:18]) + chance.choice((step, -step))) % 10**10:010}{token[18:26]}"
        assert reading(session, f"{body}{98 - int(body) * 100 % 97:02}") == ("unreadable", None)


def test_a_damaged_code_is_unreadable_and_never_another_card(session):
    token, chance = card_token(session, "I"), random.Random(2)
    for _ in range(1500):
        at, noise = chance.randrange(1, len(token) - 1), chance.choice("0123456789ю/ %\x00٣²\ud800")
        damaged = chance.choice((token[:at], token[:at] + noise + token[at + 1 :], token[:at] + noise + token[at:]))
        assert reading(session, damaged) == (("current", "I") if damaged == token else ("unreadable", None))
    assert reading(session, "7" * 100_000) == reading(session, "") == ("unreadable", None)
