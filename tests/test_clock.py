import threading
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import wakepy

from senate import awake
from senate.outside_undo import clock, countdown, uptime
from senate.session import Session
from tests.support.printed_games import sample

HOUR = 3600


class Laptop:
    def __init__(self, monkeypatch):
        self.wall, self.up, self.boot = 1e9, 500.0, "first"
        monkeypatch.setattr(clock.time, "time", lambda: self.wall)
        monkeypatch.setattr(uptime, "seconds", lambda: self.up)
        monkeypatch.setattr(uptime, "boot", lambda: self.boot)
        self.relaunch()

    def wait(self, seconds):
        self.wall, self.up = self.wall + seconds, self.up + seconds

    def relaunch(self):
        countdown._uptime_at.cache_clear()


@pytest.fixture
def laptop(monkeypatch):
    return Laptop(monkeypatch)


@pytest.fixture
def session(tmp_path):
    with Session.create(tmp_path / "game.senate", "rome", sample()) as made:
        yield made


def dial(session):
    return countdown.dial(clock.current_clock(session).remaining())


@pytest.mark.parametrize("jump", [-3 * HOUR, 3 * HOUR, 40])
def test_it_keeps_time_when_the_systems_is_set_even_through_a_relaunch(laptop, session, jump):
    clock.set_running(session, True)
    laptop.wait(60)
    laptop.wall += jump
    assert dial(session) == "19:00"
    laptop.relaunch()
    laptop.wait(30)
    assert dial(session) == "18:30"
    clock.add_time(session, 60)
    clock.set_running(session, False)
    laptop.wait(HOUR)
    assert dial(session) == "19:30"


@pytest.mark.parametrize(("jump", "shown"), [(0, "15:00"), (-3 * HOUR, "20:00")])
def test_after_a_reboot_it_goes_by_the_calendar_and_gains_nothing(laptop, session, jump, shown):
    clock.set_running(session, True)
    laptop.wall, laptop.up, laptop.boot = laptop.wall + 300 + jump, 20, "second"
    assert dial(session) == shown
    before = clock.current_clock(session).remaining()
    laptop.wait(10)
    laptop.wall += HOUR
    assert clock.current_clock(session).remaining() == before - 10


def test_a_clock_stored_with_only_the_date_runs_on(laptop, session):
    session.store(clock.TOPIC, {"1/senate": {"seconds": 600, "started": laptop.wall - 90}})
    assert dial(session) == "8:30"
    laptop.wall -= HOUR
    assert dial(session) == "8:30"


def test_the_laptop_is_kept_awake_off_the_callers_thread_until_released(monkeypatch):
    held, freed = threading.Event(), threading.Event()

    @contextmanager
    def presenting(on_fail):
        assert threading.current_thread() is not threading.main_thread()
        held.set()
        yield SimpleNamespace(active=True)
        freed.set()

    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    release = awake.keep_awake()
    assert held.wait(30) and not freed.is_set()
    release()
    assert freed.wait(30)
