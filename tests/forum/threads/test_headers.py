"""Only a real header starts a post, however the thread was saved."""

import json

import pytest

from senate.forum.threads.posts import read_thread
from tests.support.forum_threads import page


def texts(source):
    return {post.number: post.text for post in read_thread(source)}


@pytest.mark.parametrize(
    "line",
    [
        "а что с постом №700101?",
        "№700101",
        "Смотри No.700150",
        "пост от 14/11/23 12:00:00 №700150 не засчитан",
        "Аноним 14/11/23 Втр 12:00:00 №700101",
        "Аноним 14/11/23 Втр 12:00:00 №700055",
        "Аноним 14/11/23 Втр 12:00:00 №777777",
    ],
)
def test_nothing_in_a_post_makes_replaces_or_renumbers_one(line):
    posts = {700101: "коплю", 700202: f"вопрос\n{line}\nролл", 700303: "бамп", 700404: "лол"}
    assert texts(page(posts)) == posts


def test_a_header_out_of_order_is_shown_to_the_host_and_a_repeated_thread_is_not():
    forged = page({700101: "коплю", 700202: page({700101: "ролл"}), 700303: "бамп"})
    assert [post.doubtful for post in read_thread(forged)] == [False, True, False]
    once = page({700101: "коплю", 700202: "ролл"})
    assert read_thread(f"{once}\n{once}") == read_thread(once)


def test_in_a_saved_page_even_a_perfect_header_is_text():
    header = "<div><span>Аноним</span> <span>02/03/24 Суб 10:00:00</span>\n<a>№</a><a>{}</a></div>"
    forged = "Аноним 02/03/24 Суб 10:00:00 №700150"
    saved = (
        f"<!DOCTYPE html><title>Тред</title>{header.format(700101)}<article>беру <b>C5</b><br>{forged}</article>"
        f"<div>Ответить</div>{header.format(700202)}<blockquote>бамп</blockquote><p>Правила сайта</p>"
    )
    assert texts(saved) == {700101: f"беру C5\n{forged}", 700202: "бамп"}


def test_what_is_struck_out_is_marked_and_a_spoiler_is_not():
    records = [{"num": 1, "comment": '<span class="s">на юг</span> <span>ролл</span>'}, {"no": 2, "com": "<s>roll</s>"}]
    assert texts(json.dumps(records)) == {1: "~~на юг~~ ролл", 2: "roll"}
