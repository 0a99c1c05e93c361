"""A long thread in one turn, at two sizes: python -m tests.benchmarks.long_thread"""

import random
import tempfile
import time
from pathlib import Path

from senate.outside_undo.hosting.inbox import Inbox
from senate.scenario.files import load_scenario
from senate.session import Session
from tests.benchmarks.gauges import in_a_new_process
from tests.support.forum_threads import page

SIZES = (500, 5000)
REALMS = {"Рим, красный, Рим": 700001, "Галлия, синий, Париж": 700013, "Русь, зелёный, Москва": 700025}
ORDERS = ("Ролл, расширение", "{n} в Грецию, остальное коплю", "ролл на север", "{n} против Галлии", "коплю")
TALK = "оп когда карта уже опять тред утонул кто там сверху зачем вчера бамп лол граница кривая у него земли много"


def thread(size):
    """A third are players' orders, and the rest is talk. No two posts of talk are alike."""
    chance, posts = random.Random(size), {}
    for number in range(800_000, 800_000 + size):
        link = f">>{chance.choice([*REALMS.values()])}\n"
        talk = " ".join(chance.choices(TALK.split(), k=chance.randint(4, 30)))
        posts[number] = (link + chance.choice(ORDERS).format(n=chance.randint(1, 9)), link + talk, talk)[number % 3]
    return page(posts)


def seconds(action, *arguments):
    start = time.process_time()
    action(*arguments)
    return time.process_time() - start


def prepare(path, size):
    with Session.create(path, "gdp", load_scenario("europe", "gdp").state, seed=1) as session:
        inbox = Inbox(session)
        inbox.take_in(page({number: text for text, number in REALMS.items()}))
        assert inbox.resolve()
        return seconds(inbox.take_in, thread(size))


def in_the_window(path):
    from PySide6.QtWidgets import QApplication

    from senate.desktop.console import Console
    from senate.desktop.forum.header import Header
    from senate.desktop.forum.host import host_of
    from senate.desktop.forum.turn_page import TurnPage
    from senate.desktop.kit.ui import Ui
    from senate.desktop.safety.collector import take_over

    application = QApplication([])
    take_over()
    with Session.open(path) as session:
        console, views = Console(Ui("ru"), session), []

        def show():
            views.extend(kind(console) for kind in (Header, TurnPage))
            for view in views:
                view.show()
            application.processEvents()

        def skip(item):
            host.change(lambda inbox: inbox.rule(item.reading.post.number, skip=True))
            while views[1]._drawn is not host.review:
                application.processEvents()
            application.processEvents()

        shown, host = seconds(show), host_of(console)
        roll = next(item for item in host.review.items if item.roll)
        talk = next(item for item in host.review.items if item.status == "talk")
        return shown, seconds(skip, talk), seconds(skip, roll)


def main():
    print(f"{'posts':>6}{'import':>9}{'first show':>12}{'skip talk':>11}{'skip a roll':>13}   (processor seconds)")
    with tempfile.TemporaryDirectory() as folder:
        for size in SIZES:
            path = Path(folder, f"{size}.senate")
            taken = prepare(path, size)
            shown, talk, roll = in_a_new_process(in_the_window, path)
            print(f"{size:6}{taken:9.2f}{shown:12.2f}{talk:11.2f}{roll:13.2f}")


if __name__ == "__main__":
    main()
