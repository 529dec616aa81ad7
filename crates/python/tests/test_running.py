"""Searches that would never end: they are lazy, let other threads run, and can be stopped."""

import _thread
import itertools
import multiprocessing
import os
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

import pytest
from common import PLATINUM, PLATINUM_SOLVED, queens
from dlx_tools import InternalError, Matrix, Timeout, _native, grid, packing, sudoku
from dlx_tools._arguments import limits
from dlx_tools._listing import gathered, lazily

# It ends a search that a broken test would leave running.
SAFETY = 120
EMPTY = "." * 81
UNCLUED = "\n".join(" ".join(f"{row}{it}" for it in range(20)) for row in "abcdef") + "\n%%\n"


@cache
def many_queens():
    options, diagonals = queens(40)
    rng = random.Random(1)
    return Matrix(options, secondary=diagonals, costs=[rng.randrange(1000) for _ in options])


@cache
def hard_to_price():
    rng = random.Random(1)
    options = [rng.sample(range(150), 5) for _ in range(4000)] + [[it] for it in range(150)]
    return Matrix(options, costs=[rng.randrange(100, 1000) for _ in options])


ENDLESS = [
    lambda **limits: many_queens().count(**limits),
    lambda **limits: many_queens().count(threads=1, **limits),
    lambda **limits: many_queens().sample(**limits),
    lambda **limits: sum(1 for _ in many_queens().covers(threads=1, **limits)),
    lambda **limits: sum(1 for _ in many_queens().covers(threads=2, **limits)),
    lambda **limits: many_queens().estimate(10**12, **limits),
    lambda **limits: hard_to_price().cheapest(**limits),
    lambda **limits: sudoku.count("." * 256, **limits),
    lambda **limits: sum(1 for _ in sudoku.solutions(EMPTY, **limits)),
    lambda **limits: sudoku.generate(10**9, **limits),
    lambda **limits: sudoku.solve_all(["." * 625] * 10**5, **limits),
    lambda **limits: sudoku.rate_all([PLATINUM] * 10**5, threads=1, **limits),
    lambda **limits: grid.generate(10**9, **limits),
    lambda **limits: sum(1 for _ in grid.solutions(UNCLUED, **limits)),
    lambda **limits: packing.count(pieces="pentominoes any", board="30x30", **limits),
]


@pytest.mark.parametrize("search", ENDLESS)
def test_a_timeout_ends_it(search):
    with pytest.raises(Timeout, match="^timed out, with .* so far$") as raised:
        search(timeout=0.1)
    assert isinstance(raised.value, TimeoutError)


@pytest.mark.parametrize("search", ENDLESS)
def test_ctrl_c_ends_it(search):
    many_queens()
    hard_to_price()
    # The timer is Python code, so it runs only if the search has released the GIL.
    timer = threading.Timer(0.3, _thread.interrupt_main)
    try:
        with pytest.raises(KeyboardInterrupt) as raised:
            timer.start()
            search(timeout=SAFETY)
    finally:
        timer.cancel()
    assert not isinstance(raised.value.__context__, Timeout)


def found_before_timeout(search):
    """It is given as long as this machine needs."""
    for power in itertools.count():
        with pytest.raises(Timeout) as raised:
            search(timeout=0.1 * 2**power)
        if raised.value.found:
            return raised.value.found


def test_a_timeout_keeps_what_was_found():
    [best] = found_before_timeout(hard_to_price().cheapest)
    assert best.bound < best.cost
    assert hard_to_price().verify(best)

    puzzles = found_before_timeout(partial(sudoku.generate, 10**9, seed=1, level="easy"))
    assert puzzles[:1] == sudoku.generate(seed=1, level="easy")


def test_an_endless_listing_gives_its_first_results():
    matrix = many_queens()
    listing = matrix.covers()
    assert matrix.verify(next(listing))
    with ThreadPoolExecutor() as elsewhere:
        assert matrix.verify(elsewhere.submit(next, listing).result())
    listing.close()
    assert list(listing) == []


def queens_and_then_nothing():
    """One choice leads to the 14,200 ways for 12 queens, and the other to pigeons without holes."""
    options, diagonals = queens(12)
    lines = {item for option in options for item in option[:2]}
    holes = range(30)
    pigeons = [("pigeon", pigeon) for pigeon in range(len(holes) + 1)]
    options += [["choice", *pigeons], ["choice", *lines]]
    options += [[pigeon, hole] for pigeon in pigeons for hole in holes]
    return Matrix(options, secondary=[*diagonals, *holes])


def running_threads():
    """Those of this process but the main one that are using a core, as Linux tells it."""
    others = [it for it in Path("/proc/self/task").iterdir() if it.name != str(os.getpid())]
    stats = [(task / "stat").read_text() for task in others]
    return sum(stat.rpartition(")")[2].split()[0] == "R" for stat in stats)


def comes_to_rest():
    for _ in range(100 * SAFETY):
        try:
            if running_threads() == 0:
                return True
        except OSError:
            pass  # A thread ended as it was looked at.
        time.sleep(0.01)
    return False


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="it asks Linux about threads")
@pytest.mark.parametrize("threads", [1, 2])
def test_a_listing_does_no_work_while_it_is_not_read_or_once_it_is_dropped(threads):
    listing = queens_and_then_nothing().covers(threads=threads, timeout=SAFETY)
    for _ in range(2):
        assert len(list(itertools.islice(listing, 5000))) == 5000
        assert comes_to_rest()
    del listing
    assert comes_to_rest()


@pytest.mark.parametrize("threads", [1, 2])
def test_a_panic_is_an_ordinary_exception(threads):
    with pytest.raises(InternalError, match="a panic was asked for"):
        gathered(_native.panicking(), limits(None, threads), str)
    with pytest.raises(InternalError, match="a panic was asked for"):
        list(lazily(_native.panicking(), limits(None, threads)))
    assert sudoku.solve(PLATINUM) == PLATINUM_SOLVED


def test_threads_may_share_a_matrix():
    options, diagonals = queens(9)
    matrix = Matrix(options, secondary=diagonals)
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(lambda row: matrix.with_picks([row]).count(), range(9))) == 352


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_can_use_threads_of_its_own():
    puzzles = [PLATINUM] * 2000
    expected = sudoku.solve_all(puzzles, threads=2)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(sudoku.solve_all, [puzzles] * 2).get(SAFETY) == [expected] * 2
