"""Marks the desk's replies to the questions in `questions/`: python -m tests.desk.scoring [FILE...]"""

import sys
import tempfile
from collections import Counter
from pathlib import Path
from unittest import mock

from senate.cli import rome_demo
from senate.desk.asking import ask
from senate.language import words_for
from senate.session import Session
from senate.staff.books import staff_books

FILES = sorted(Path(__file__).with_name("questions").glob("*.txt"))


def demo_session(folder):
    with mock.patch.object(rome_demo, "write_all", return_value=[]):
        return Session.open(rome_demo.play(Path(folder), words_for("ru"))[0])


def rows(path):
    return [tuple(line.split(" | ")) for line in Path(path).read_text("utf-8").splitlines() if line[:1] != "#"]


def marked(books, text, expected):
    """`right`, `unsure` or `wrong`, and the reply. `?` expects the desk to be unsure."""
    reply = ask(books, text, words_for("en" if text.isascii() else "ru"))
    topic, *parts = expected.split()
    if reply.question is None:
        return "right" if topic == "?" else "unsure", reply
    shown = {str(reply.figure), {True: "yes", False: "no"}.get(reply.verdict)}
    told = " ".join((reply.headline, *(reply.rules if topic == "rule" else ()))).lower()

    def is_told(position, part):
        figure = position == 0 and (
            part in ("yes", "no") or (part.lstrip("+").isdecimal() and reply.figure is not None)
        )
        return part in shown if figure else part.lower() in told

    right = reply.question.topic == topic and all(is_told(*each) for each in enumerate(parts))
    return "right" if right else "wrong", reply


def main():
    with tempfile.TemporaryDirectory() as folder, demo_session(folder) as session:
        books = staff_books(session)
        for path in sys.argv[1:] or FILES:
            marks = Counter()
            for text, expected in rows(path):
                mark, reply = marked(books, text, expected)
                marks[mark] += 1
                if mark != "right":
                    said = f"{reply.title} {reply.figure} {reply.headline[:90]}" if reply.question else reply.note
                    print(f"{mark}: {text} [{expected}] {said}")
            print(Path(path).name, dict(marks))


if __name__ == "__main__":
    main()
