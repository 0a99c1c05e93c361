"""Posts that are easy to misread, from import to the posted text."""

import json

import numpy as np
import pytest

from senate.forum.threads.filing import Filed
from senate.forum.threads.posts import Post
from senate.kernel.phrases import BadInput
from senate.kernel.syntax import write_order
from senate.language import words_for
from senate.outside_undo.hosting.inbox import POSTS, Inbox, thread_text
from senate.outside_undo.hosting.turn_log import played_turn
from senate.reports.forum import picture
from senate.reports.forum.survey import survey_of
from senate.reports.forum.turn_text import in_parts, turn_text
from tests.outside_undo.hosting.test_inbox import items, notes, start  # noqa: F401
from tests.support.forum_boards import Play, founding_lines
from tests.support.forum_threads import CARTHAGE, GAUL, ROME, new_game, page

# ruff: noqa: F811


def do(inbox, *lines):
    for line in lines:
        assert inbox.session.commit(inbox.session.parse(line)).decision.ok, line


def posted(inbox, language="en"):
    return turn_text(played_turn(inbox.session.history, 2), words_for(language), inbox.omissions(2))


def dvach(posts, **board):
    return json.dumps(
        {**board, "posts": [{"num": n, "name": name, "comment": text} for n, (name, text) in posts.items()]}
    )


@pytest.mark.parametrize(
    ("shared", "board"), [("Аноним&nbsp;ID:&nbsp;Heaven", {}), ("Стратег", {"board": {"default_name": "Стратег"}})]
)
def test_a_name_or_id_that_the_board_gives_to_all_is_nobodys(tmp_path, shared, board):
    with new_game(tmp_path / "game.senate", "gdp") as session:
        inbox, fox = Inbox(session), "Аноним ID:&nbsp;<span>Серый&nbsp;Лис</span>"
        inbox.take_in(dvach({101: (shared, "Рим, красный, B5"), 102: (fox, "Галлия, синий, H5")}, **board))
        assert inbox.resolve()
        inbox.take_in(dvach({201: (shared, ">>102<br>ролл")}, **board))
        inbox.take_in(page({202: ("Аноним ID: Серый Лис", "коплю")}))
        assert [item.reading.state for item in items(inbox).values()] == ["галлия", "галлия"]


@pytest.mark.parametrize("text", ["Карфаген предлагает Риму союз", "Это Карфаген. Союз с Римом", "ролл за Карфаген"])
def test_of_two_realms_linked_the_author_is_the_one_named(start, text):
    item = items(start(posts={800157: f">>{ROME} >>{CARTHAGE}\n{text}"}))[800157]
    assert (item.reading.state, item.needs_host) == ("карфаген", False)


@pytest.mark.parametrize("later", ["фикс: не Грецию а Египет", "в Египет", "*Египет"])
def test_a_second_thought_in_a_later_post_holds_the_turn(start, later):
    inbox = start(posts={800157: f">>{ROME}\nролл в Грецию", 800257: f">>{ROME}\n{later}"})
    assert (items(inbox)[800257].status, inbox.resolve()) == ("unclear", False)


def test_an_unclear_post_stays_unclear_after_its_realms_next(start):
    inbox = start(posts={800157: f">>{ROME}\nшатаю соседа", 800257: f">>{ROME}\nпредлагаю Карфагену союз"})
    assert [item.needs_host for item in items(inbox).values()] == [True, False]
    assert "шатаю соседа" in words_for("ru").say(items(inbox)[800157].reading.doubts[0])


def test_an_offer_that_the_host_mended_can_be_accepted(start):
    inbox = start(posts={800157: f">>{ROME}\nдружим, синий", 800257: f">>{CARTHAGE}\nго, принимаю"})
    inbox.set_orders(800157, [inbox.session.parse("ally state=Рим partner=Карфаген offer=yes")])
    assert inbox.resolve()
    assert inbox.session.state.allies("рим") == ["карфаген"]


def test_mending_a_founding_keeps_its_other_orders(start):
    inbox = start(posts={800157: "Название: Парфия\nЦвет: пятнистый\nСтарт: E3\n4 на юг"})
    inbox.set_orders(800157, [inbox.session.parse("found name=Парфия colour=yellow start=E3")])
    assert inbox.resolve()
    assert len(inbox.session.state.holdings["парфия"]) == 5


def test_all_points_takes_in_those_in_hand(start):
    inbox = start("missiles", {800157: f">>{ROME}\n##2d6## = 1 + 3 = 4\nвсе очки в войну с Карфагеном"})
    do(inbox, "grant state=рим points=5 savings=yes")
    assert [stake.points for stake in inbox.review().world.stakes] == [9]


def test_a_roll_is_passed_without_its_bonus_and_a_gift_without_the_capital():
    play = Play("hegemony").do(*founding_lines("hegemony"), "paint cells=A5,A4,A6 state=Red", "roll state=Red post=107")
    play.do(
        "grant state=Red points=4", "send state=Red partner=Blue roll_only=yes", "gift state=Red partner=Blue count=1"
    )
    assert (play.world.fresh("red"), play.world.owners["B5"], len(play.world.holdings["blue"])) == (4, "red", 2)


def test_plain_dice_are_questioned_where_the_board_throws_in_bold(start):
    inbox = start("missiles")
    inbox.take_in(json.dumps([{"no": 800157, "com": f">>{ROME}<br>2d6 (5+6)"}]))
    assert notes(items(inbox)[800157]) == {"typed-dice"}


def test_a_thread_in_a_code_page_is_read_and_a_failed_import_files_nothing(start):
    inbox = start()
    source = thread_text(page({800157: f">>{ROME}\nролл в Грецию"}).encode("cp1251"), "-")
    with pytest.raises(BadInput):
        inbox.take_in_all([source, '{"posts": ['])
    assert inbox.take_in(source).new == 1
    assert "toward=greece" in write_order(items(inbox)[800157].reading.orders[0])


def test_a_guess_counts_only_on_the_hosts_word_which_a_stored_game_keeps(start):
    inbox = start()
    stored = [Post(n, f">>{by}\nролл, иду лесом на север") for n, by in ((800157, ROME), (800257, GAUL))]
    inbox.session.store(POSTS, {str(post.number): Filed(post, 2) for post in stored})
    inbox.rule(800157, settled=True)
    assert inbox.resolve(past_doubts=True)
    assert [len(inbox.session.state.holdings[state]) for state in ("рим", "gaul")] == [11, 1]


def test_the_posted_text_says_what_was_not_counted_and_why(start):
    posts = {800157: "ролл, иду лесом на юг", 800257: "реролл", 800357: "продаю базу", 800457: "коплю", 800557: "лол"}
    inbox = start(posts={number: f">>{ROME}\n{text}" for number, text in posts.items()})
    inbox.rule(800457, skip=True)
    refusal = words_for("en").say(items(inbox)[800357].steps[0].refusals[0].why)
    inbox.drop_refused(items(inbox)[800357])
    assert inbox.resolve(past_doubts=True)
    assert posted(inbox).partition("Not counted:\n")[2].partition("\n\n")[0].splitlines() == [
        ">>800157 Its orders were not carried out. Not understood: “лесом”.",
        ">>800257 Not the state's first roll of the turn, so it doesn't count.",
        f">>800357 {refusal}",
        ">>800457 The host left the post out.",
    ]
    assert "Не понято: «лесом»" in posted(inbox, "ru")


def test_the_posted_text_tells_of_victims_colours_and_rounding(start):
    inbox = start("hegemony")
    do(
        inbox,
        "roll state=рим post=800666",
        "strike state=рим weapon=nuke cells=H5,G5",
        "restyle state=gaul colour=pink",
    )
    do(inbox, "roll state=gaul post=800152", "next")
    text = posted(inbox)
    assert "Hit: Карфаген, in H5.\nHit: neutral land, in G5." in text
    assert "Gaul changes its colour to #ff8fb8." in text and "called" not in text
    assert "rounded down. That is our ruling" in text


def test_a_long_text_is_split_into_posts_that_come_back_as_the_hosts(start):
    inbox = start(posts={800000 + n: f"ролл в Грецию {n}" for n in range(60)})
    assert inbox.resolve(past_doubts=True)
    text = posted(inbox, "ru")
    parts = in_parts(text, words_for("ru"))
    assert len(parts) > 1 and max(len(part.replace("\n", "\r\n")) for part in parts) <= 2000
    assert [line for part in parts for line in part.splitlines()[1:] if line] == list(
        filter(None, text.splitlines()[1:])
    )
    inbox.take_in(page(dict(enumerate(parts, 900001))))
    assert [item.status for item in items(inbox).values()] == ["host"] * len(parts)


def test_a_realms_name_covers_no_cells_id(monkeypatch):
    world, words = Play("gdp").do(*founding_lines("gdp")).world, words_for("en")
    named = np.asarray(picture.draw_map(world, words, {}))
    monkeypatch.setattr(picture, "realm_names", lambda _: [])
    written = (named != np.asarray(picture.draw_map(world, words, {}))).any(axis=2)
    ids = np.asarray(survey_of(world.board, "en").lettering) > 0
    assert written.any() and not (written[: ids.shape[0], : ids.shape[1]] & ids).any()


def test_a_guess_that_is_left_out_takes_no_points_from_a_later_order(start):
    inbox = start(posts={800157: f">>{ROME}\nролл, иду лесом на юг", 800257: f">>{ROME}\n4 на север"})
    assert inbox.resolve(past_doubts=True)
    assert len(inbox.session.state.holdings["рим"]) == 5
