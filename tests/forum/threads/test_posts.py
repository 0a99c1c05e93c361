import json
import random

import pytest

from senate.forum.threads.posts import read_thread
from senate.kernel.phrases import BadInput
from senate.language import words_for

DVACH = {
    "threads": [
        {
            "posts": [
                {"num": 305900001, "number": 1, "parent": 0, "name": "Аноним", "op": 0, "comment": "Правила"},
                {
                    "num": "305900155",
                    "number": 2,
                    "parent": "305900001",
                    "name": "Цезарь",
                    "trip": "!!abcDEF123",
                    "op": 0,
                    "files": [{"fullname": "орёл.png"}],
                    "comment": '<a href="/b/res/1.html" data-num="305900001">&gt;&gt;305900001 (OP)</a><br>'
                    "Беру <strong>10+3 <em>в</em> Греции</strong> &amp; <script>alert(1)</script><b>всё</b>",
                },
                {"num": 305900200, "parent": 305900001, "op": 1, "comment": "Ход 2"},
            ]
        }
    ]
}
FOURCHAN = {
    "posts": [
        {"no": 84120001, "resto": 0, "name": "Anonymous", "id": "Op1", "com": "Rules"},
        {
            "no": 84120002,
            "resto": 84120001,
            "id": "Zx9",
            "com": '<a class="quotelink">&gt;&gt;84120001</a><br>Gre<wbr>ece',
        },
        {"no": 84120003, "resto": 84120001, "id": "Op1"},
    ]
}
PAGE = """Назад Вниз Каталог
Аноним # OP 14/11/23 Втр 12:00:00 №305900001 1
Ход 1
>>305900155 >>305900200
Цезарь !!abcDEF123 14/11/23 Втр 12:03:00 №305900155 2
орёл.png
12Кб, 300x200
>>305900001 (OP)
Беру **клетку №12**
Anonymous (ID: Zx9) 11/14/23(Tue)12:05:00 No.305900200 ▶>>305900300
roll
"""


def test_2ch_json_is_reduced_to_text():
    opening, move, news = read_thread(json.dumps(DVACH))
    assert (opening.host, move.host, news.host) == (True, False, True)
    assert move.text == ">>305900001 (OP)\nБеру 10+3 в Греции & всё"
    assert (move.number, move.replies, move.bold) == (305900155, (305900001,), ("10+3 в Греции", "всё"))
    assert (opening.name, move.name, move.trip, move.picture) == ("", "Цезарь", "!!abcDEF123", "орёл.png")
    assert read_thread("\ufeff" + json.dumps(DVACH["threads"][0])) == [opening, move, news]


def test_4chan_json_knows_the_host_by_id():
    opening, move, later = read_thread(json.dumps(FOURCHAN))
    assert (opening.host, move.host, later.host) == (True, False, True)
    assert (move.text, move.replies, move.poster, later.text) == (">>84120001\nGreece", (84120001,), "Zx9", "")


def test_a_copied_page_loses_its_furniture():
    opening, move, other = read_thread(PAGE.replace("\n", "\r\n"))
    assert (opening.host, opening.text, opening.bold) == (True, "Ход 1", None)
    assert (move.name, move.trip, move.picture) == ("Цезарь", "!!abcDEF123", "орёл.png")
    assert (move.text, move.bold) == (">>305900001 (OP)\nБеру клетку №12", ("клетку №12",))
    assert (other.number, other.name, other.poster, other.replies) == (305900200, "", "Zx9", ())


@pytest.mark.parametrize(
    ("source", "key"),
    [
        ("", "empty"),
        ("just some words", "empty"),
        ('{"threads": 5}', "empty"),
        ('{"posts": [{"num": 1', "broken"),
        ('{"a":' * 100_000, "broken"),
        ('{"posts": [{"number": 3}]}', "no-number"),
        ('{"posts": [{"num": -4}, 7]}', "no-number"),
    ],
    ids=range(7),
)
def test_what_is_no_thread_is_refused_with_its_cause(source, key):
    with pytest.raises(BadInput) as refusal:
        read_thread(source)
    assert refusal.value.phrases[0].key == f"forum-thread-{key}"


def test_damaged_threads_are_read_or_refused():
    dice = random.Random(7)
    scraps = [
        '"',
        "null",
        "[]",
        "{}",
        "1e999",
        "<![",
        "<!--",
        "&#xD800;",
        "\\ud800",
        "№",
        "No.0",
        "**",
        ">>",
        "\0",
        "9" * 5000,
    ]
    outcomes = set()
    for _ in range(1500):
        source = dice.choice([json.dumps(DVACH), json.dumps(FOURCHAN), PAGE])
        for _ in range(dice.randint(1, 3)):
            cut = dice.randrange(len(source))
            source = source[:cut] + dice.choice(scraps) + source[cut + dice.choice([0, 0, 1, 9]) :]
        try:
            outcomes.add(all(post.number > 0 and post.text.encode() is not None for post in read_thread(source)))
        except BadInput as problem:
            outcomes.add("refused" if words_for("ru").explain(problem) else "")
    assert outcomes == {True, "refused"}


@pytest.mark.parametrize(
    ("comment", "text"),
    [
        ("<a " * 6600, ("<a " * 6600).strip()),
        ('<a href="#p1" title=">>1">roll</a><!-- <b>x</b> --> 1<2', "roll 1<2"),
        ("&#" + "9" * 5000 + "; &#1103;", "&#" + "9" * 5000 + "; я"),
    ],
    ids=["tags never closed", "brackets that are no tags", "a vast character"],
)
def test_malformed_markup_is_text(comment, text):
    assert read_thread(json.dumps([{"no": 1, "com": comment}]))[0].text == text
