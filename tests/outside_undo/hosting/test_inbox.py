import json

import pytest

from senate.forum.threads import brush
from senate.language import words_for
from senate.outside_undo.hosting.inbox import Inbox, Intake
from senate.outside_undo.hosting.turn_log import played_turn
from senate.reports.forum.turn_text import turn_text
from senate.session import Session
from tests.support.forum_threads import CARTHAGE, FOUNDINGS, GAUL, ROME, new_game, page, second_turn


@pytest.fixture
def start(tmp_path):
    sessions = []

    def opened(game="gdp", posts=None):
        sessions.append(new_game(tmp_path / "game.senate", game))
        inbox = second_turn(sessions[-1])
        if posts:
            inbox.take_in(page(posts))
        return inbox

    yield opened
    for session in sessions:
        session.close()


def items(inbox):
    return {item.reading.post.number: item for item in inbox.review().items}


def notes(item):
    return {note.key.split("-", 2)[2] for note in (*item.reading.doubts, *item.warnings)}


def test_posts_already_seen_are_skipped_even_after_reopening(start):
    inbox = start()
    thread = page(FOUNDINGS | {800157: f">>{ROME}\nрасширение"})
    assert inbox.take_in(thread) == Intake(new=1, seen=3, later=0)
    with Session.open(inbox.session.path) as again:
        assert Inbox(again).take_in(thread) == Intake(new=0, seen=4, later=0)
        assert list(items(Inbox(again))) == [800157]


def test_a_game_carries_on_in_another_thread_by_chain_trip_or_name(start):
    inbox = start(posts={800157: ("Аноним !!Caesar01", f">>{ROME}\nролл"), 800257: f">>{CARTHAGE}\nролл"})
    assert inbox.resolve()
    new_thread = {900157: ("Аноним !!Caesar01", "ролл"), 900257: ">>800257\nролл", 900357: ("Gaul", "roll")}
    inbox.take_in(page(new_thread | {900457: ">>900257\nв Египет", 900557: "Gaul: expand"}))
    assert [item.reading.state for item in items(inbox).values()] == ["рим", "карфаген", "gaul", "карфаген", "gaul"]


def test_a_reply_to_the_enemy_is_not_the_enemys_post(start):
    posts = {
        800157: f">>{CARTHAGE}\n>>{ROME}\nпротив Карфагена",
        800257: f">>{CARTHAGE}\nролл против Карфагена",
        800357: f">>{CARTHAGE}\n>>{GAUL}\nролл",
    }
    found = items(start(posts=posts))
    assert [item.reading.state for item in found.values()] == ["рим", None, None]
    assert (notes(found[800257]), notes(found[800357])) == ({"whose"}, {"whose-of"})


def test_a_post_without_the_founders_trip_is_questioned(start):
    inbox = start(
        posts={800157: ("Аноним !!Caesar01", f">>{ROME}\nколлега, ролл"), 800257: f">>{ROME}\nвхожу в состав Карфагена"}
    )
    assert "trip" in notes(items(inbox)[800257])
    assert inbox.resolve(past_doubts=True)
    assert inbox.session.state.realms["рим"].alive


def test_only_the_first_roll_counts_and_talk_is_no_roll(start):
    posts = {800111: f">>{ROME}\nКрасивый флаг", 800157: f">>{ROME}\nролл", 800555: f">>{ROME}\nреролл, в Грецию"}
    inbox = start(posts=posts)
    found = items(inbox)
    assert (found[800111].status, notes(found[800555])) == ("talk", {"second-roll"})
    assert inbox.resolve()
    assert len(inbox.session.state.holdings["рим"]) == 11


def test_rolls_come_before_orders_and_the_earlier_post_wins_land(start):
    posts = {
        800102: f">>{CARTHAGE}\nберу G5, F5, E5, D5",
        800157: f">>{ROME}\nролл, беру C5, D5",
        800257: f">>{CARTHAGE}\nролл",
    }
    inbox = start(posts=posts)
    inbox.rule(800257, roll=True)
    assert notes(items(inbox)[800157]) == {"taken-earlier", "unspent"}
    assert inbox.resolve()
    world = inbox.session.state
    assert (world.owners["D5"], world.owners["C5"], world.saved("рим")) == ("карфаген", "рим", 9)


def test_an_order_for_the_rest_with_nothing_left_holds_nothing_up(start):
    inbox = start(posts={800157: f">>{ROME}\n10 в Грецию, остальное на север"})
    inbox.session.commit(inbox.session.parse("grant state=рим points=4 savings=yes"))
    assert (items(inbox)[800157].status, inbox.resolve()) == ("warned", True)


def test_nothing_is_resolved_while_a_post_is_unclear(start):
    inbox = start(posts={800157: f">>{ROME}\nролл в Нарнию", 800257: "ролл в Грецию"})
    entries = len(inbox.session.history.entries)
    assert not inbox.resolve()
    assert len(inbox.session.history.entries) == entries
    inbox.set_orders(800157, [inbox.session.parse("expand state=рим count=2")])
    inbox.rule(800257, state="gaul")
    assert inbox.resolve()
    assert [len(cells) for cells in inbox.session.state.holdings.values()] == [3, 1, 11]


def test_a_turn_that_stopped_halfway_goes_on_without_repeating(start):
    inbox = start(posts={800157: f">>{ROME}\n3 в Грецию, 2 на север"})
    for line in ("roll state=рим post=800157", "expand state=рим count=3 toward=greece post=800157"):
        inbox.session.commit(inbox.session.parse(line))
    assert [step.done for step in items(inbox)[800157].all_steps] == [True, True, False]
    assert inbox.resolve()
    assert len(inbox.session.state.holdings["рим"]) == 6


def test_what_is_previewed_is_what_happens_and_can_be_taken_back(start):
    inbox = start(posts={800555: f">>{ROME}\n20 к Карфагену, остальное против Карфагена", 800657: f">>{GAUL}\nexpand"})
    before, review = inbox.session.state, inbox.review()
    assert inbox.resolve()
    assert inbox.session.state == inbox.rulebook.fold(review.world, review.closing.facts)
    assert not inbox.session.state.realms["карфаген"].alive
    assert inbox.take_back() == 6
    assert inbox.session.state == before
    assert [item.status for item in inbox.review().items] == ["ready", "ready"]


def test_the_posted_text_comes_back_as_the_hosts_and_marks_a_late_post(start):
    inbox = start()
    announcement = turn_text(played_turn(inbox.session.history, 1), words_for("ru"))
    inbox.take_in(page({800111: f">>{ROME}\nролл", 800200: announcement, 800357: f">>{ROME}\nролл"}))
    found = items(inbox)
    assert (notes(found[800111]), found[800200].status, found[800357].rolled.points) == ({"late"}, "host", 10)


def test_the_hosts_note_is_never_posted(start):
    session = start().session
    session.commit(session.parse('note text="Галлия жульничает"'))
    assert "жульничает" not in turn_text(played_turn(session.history, 2), words_for("ru"))


def test_posts_after_the_next_announcement_wait_for_their_turn(start):
    inbox = start()
    posts = {800157: f">>{ROME}\nролл", 800200: ("Аноним # OP", "Ход 3"), 800357: f">>{ROME}\nХод 4. Ролл"}
    assert inbox.take_in(page(posts)).later == 2
    assert inbox.resolve()
    assert items(inbox)[800357].rolled
    inbox.take_back()
    inbox.bring_forward()
    assert list(items(inbox)) == list(posts)


def test_dice_stay_sealed_until_thrown_and_undo_cannot_change_them(start):
    inbox = start("missiles", {800157: f">>{ROME}\nрасширение", 800257: f">>{GAUL}\n2d6: (6 + 5) = 11\nexpand"})
    assert [(item.status, item.rolled and item.rolled.points) for item in inbox.review().items] == [
        ("waiting", None),
        ("ready", 11),
    ]
    inbox.throw_dice()
    first = items(inbox)[800157].rolled
    inbox.session.undo()
    inbox.throw_dice()
    assert items(inbox)[800157].rolled == first


def test_correcting_a_founders_name_does_not_throw_its_dice_again(start):
    inbox = start("missiles", {800157: "Парфия, жёлтый, E3"})
    inbox.throw_dice()
    drawn = dict(inbox.session.history.lots_seen)
    inbox.session.undo()
    inbox.set_orders(800157, [inbox.session.parse("found name=Персия colour=yellow start=E3")])
    inbox.throw_dice()
    assert (inbox.session.history.lots_seen, "персия" in inbox.session.state.throws) == (drawn, True)


def test_an_earlier_post_keeps_its_land_from_a_founding_while_both_wait_for_dice(start):
    inbox = start("missiles", {800157: f">>{ROME}\nберу C5", 800257: "Парфия, жёлтый, C5"})
    assert not inbox.resolve()
    assert [item.status for item in inbox.review().items] == ["warned", "refused"]


def test_dice_that_a_player_typed_are_questioned(start):
    inbox = start("missiles")
    throws = {800157: "<b>Rolled 6, 6 = 12 (2d6)</b>", 800257: "Rolled 6, 6 = 12 (2d6)"}
    links = {800157: ROME, 800257: GAUL}
    inbox.take_in(json.dumps({"posts": [{"no": n, "com": f"{dice}<br>>>{links[n]}"} for n, dice in throws.items()]}))
    assert (items(inbox)[800157].rolled.points, notes(items(inbox)[800257])) == (12, {"typed-dice"})


def test_amending_a_roll_shows_the_land_that_it_no_longer_buys(start):
    inbox = start(posts={800155: f">>{ROME}\nв Грецию"})
    session, entry = inbox.session, len(inbox.session.history.entries) + 1
    assert inbox.resolve()
    amendment = session.preview_amendment(entry, session.parse("roll state=рим post=800157"))
    assert [conflict.refusals[0].code for conflict in amendment.conflicts] == ["no_points"]


def test_the_brush_moves_cells_and_an_illegal_stroke_is_refused(start):
    inbox = start(posts={800157: f">>{ROME}\n3 на восток"})

    def stroke(cells, rubs_out):
        review = inbox.review()
        inbox.set_orders(800157, brush.touched_up(review, review.items[0], cells, rubs_out=rubs_out))
        return brush.cells_of(inbox.review(), inbox.review().items[0])

    planned = brush.cells_of(inbox.review(), inbox.review().items[0])
    assert stroke(["A5"], False) == planned | {"A5"}
    assert stroke(sorted(planned), True) == {"A5"}
    assert stroke(["J10"], False) == {"A5", "J10"}
    assert items(inbox)[800157].status == "refused"
