"""Trophies over a million rounds that have never been graded."""

import os
import statistics
import time

import pytest

from tests.benchmarks.histories import fill_history
from tests.benchmarks.test_history import in_fresh_process, open_window, timed

SIZES = (1000, 1_000_000)


def waits_while(busy):
    """The window's longest wait, in milliseconds."""
    from PySide6.QtWidgets import QApplication

    last, longest = time.perf_counter(), 0
    while busy():
        QApplication.processEvents()
        time.sleep(0.001)
        longest, last = max(longest, time.perf_counter() - last), time.perf_counter()
    return longest * 1000


def moves_after_rests(home):
    """Each rest is long enough for the search to be under way when the next move is made."""
    from pontoon_qt import Move

    window, moves = open_window(home), []
    window.lobby_room.start_afresh(window.lobby.game, seed=1)
    for _ in range(40):
        until = time.perf_counter() + 0.5
        waits_while(lambda until=until: time.perf_counter() < until)
        view = window.table_view
        moves.append(timed(view.deal if view.view.settled else lambda view=view: view.make_move(Move.STAND)))
    return statistics.median(moves)


def whole_search(home):
    window = open_window(home)
    window.action("trophies").trigger()
    start = time.process_time()
    longest = waits_while(lambda: window.jobs.running("trophies"))
    return time.process_time() - start, longest


@pytest.mark.timeout(3600)
def test_a_long_history_is_read_once_and_holds_up_no_move(tmp_path):
    homes = [tmp_path / str(size) for size in SIZES]
    for home, size in zip(homes, SIZES, strict=True):
        fill_history(home, size)
    os.sync()
    short, long = (in_fresh_process(moves_after_rests, home) for home in homes)
    print(f"\nA move: {short:.1f} ms, and during the first search {long:.1f} ms ({long / short:.2f})")
    first, later = (in_fresh_process(whole_search, homes[1]) for _ in range(2))
    for name, (seconds, wait) in {"First": first, "Later": later}.items():
        print(f"{name} search: {seconds:.1f} s of processor time; the window waited at most {wait:.0f} ms")
    assert long / short <= 2
    assert later[0] / first[0] <= 0.02
