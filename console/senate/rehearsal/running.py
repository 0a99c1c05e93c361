"""Many games at once, in processes of their own, so that the window's thread and the real game are left alone."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing

import msgspec
from msgspec.structs import replace

from senate.kernel.atlas import Atlas, Place
from senate.kernel.phrases import Problem, phrase
from senate.rehearsal.play import Tally, play
from senate.rehearsal.report import Report, summarise
from senate.rehearsal.terms import Terms, check
from senate.rome.state import Game

MOST_PROCESSES = 4
"""Each takes about 40 MB."""
WORTH_A_PROCESS = 40
"""Fewer cycles than this are played sooner than a process starts."""

Job = tuple[int, int]
"""Which opening, and which game of it."""

_assignment: tuple[list[Game], Terms]
"""Set once in each worker."""


def rehearse(
    game: Game, terms: Terms, against: Game | None = None, progress: Callable[[int, int], None] | None = None
) -> Report:
    """`progress(done, total)` is called after each game, and may raise to stop the work."""
    openings = [game, against] if against else [game]
    check(terms, *openings)
    jobs = [(which, number) for which in range(len(openings)) for number in range(terms.games)]
    tallies: list[list[Tally]] = [[] for _ in openings]
    with closing(_tallies(openings, terms, jobs)) as played:
        for done, ((which, _), tally) in enumerate(zip(jobs, played, strict=True), 1):
            tallies[which].append(tally)
            if progress:
                progress(done, len(jobs))
    return Report(terms, *map(summarise, openings, tallies))


def _tallies(openings: list[Game], terms: Terms, jobs: Sequence[Job]) -> Generator[Tally, None, None]:
    pool = _pool(openings, terms) if len(jobs) * terms.cycles > WORTH_A_PROCESS else None
    if pool is None:
        yield from (play(openings[which], terms.cycles, terms.seed, number) for which, number in jobs)
        return
    try:
        yield from pool.map(_play, jobs)
    except BrokenExecutor as error:
        raise Problem(phrase("rehearsal-broken")) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _pool(openings: list[Game], terms: Terms) -> ProcessPoolExecutor | None:
    """None on a system that has no semaphores to offer."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    packed = msgspec.msgpack.encode(([replace(game, atlas=_undrawn(game.atlas)) for game in openings], terms))
    try:
        # A fork would copy Qt's threads and the open game file.
        return ProcessPoolExecutor(min(cores, MOST_PROCESSES), multiprocessing.get_context("spawn"), _begin, (packed,))
    except (OSError, NotImplementedError):
        return None


def _undrawn(atlas: Atlas) -> Atlas:
    places = {key: Place(place.name) for key, place in atlas.places.items()}
    return Atlas(places, atlas.borders, atlas.mountains, atlas.sea_routes)


def _begin(packed: bytes) -> None:
    global _assignment
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_the_parent, daemon=True).start()
    _assignment = msgspec.msgpack.decode(packed, type=tuple[list[Game], Terms])
    gc.freeze()


def _die_with_the_parent() -> None:
    """Or a console that was killed would leave its workers waiting for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(job: Job) -> Tally:
    (openings, terms), (which, number) = _assignment, job
    return play(openings[which], terms.cycles, terms.seed, number)
