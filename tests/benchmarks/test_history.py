"""The window with a long history, against one of 1,000 rounds.

Run it with `pytest -s tests/benchmarks/test_history.py`. Each measurement is made in a fresh process, the
sizes take turns, and the best of each is compared, since noise only ever adds.
"""

import multiprocessing
import os
import statistics
import time
from pathlib import Path

import pytest

from tests.benchmarks.histories import fill_history

SIZES = (1_000, 10_000, 100_000, 1_000_000)
TURNS = 15
pytestmark = pytest.mark.timeout(1800)


def timed(work):
    from PySide6.QtWidgets import QApplication

    start = time.perf_counter()
    work()
    QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def open_window(home):
    from PySide6.QtWidgets import QApplication

    from pontoon_qt.gui.main_window import MainWindow

    application = QApplication([])
    window = MainWindow(home)
    window.show()
    window.table_view.playback.speed = "instant"
    application.processEvents()
    return window


def measure(home):
    from pontoon_qt import Move

    start = time.perf_counter()
    window = open_window(home)
    window.lobby_room.start_afresh(window.lobby.game, seed=1)
    figures = {"start-up": (time.perf_counter() - start) * 1000}
    moves, openings = [], []
    for _ in range(30):
        while window.lobby.table.in_round:
            moves.append(timed(lambda: window.table_view.make_move(Move.STAND)))
        timed(window.table_view.deal)
    window.lobby.table.play_out()
    for _ in range(9):
        timed(window.action("history").trigger)
        openings.append(timed(window.action("history").trigger))
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    figures |= {"move": statistics.mean(moves), "panel": statistics.median(openings)}
    return figures | {"memory": pages * os.sysconf("SC_PAGE_SIZE") / 1e6}


def longest_pause(home, job):
    """The seconds that a job takes, and the longest wait of the window meanwhile, in milliseconds."""
    from PySide6.QtWidgets import QApplication

    from pontoon_qt.history.export import export_to_file
    from pontoon_qt.history.queries import EVERYTHING
    from pontoon_qt.history.statistics import gather_statistics

    window, shares = open_window(home), []
    history = window.history
    exporting = export_to_file(history, EVERYTHING, home / "all.csv")
    window.jobs.run_steps(
        job, exporting if job == "export" else gather_statistics(history, EVERYTHING), id, shares.append
    )
    start = last = time.perf_counter()
    pause = 0
    while window.jobs.running(job):
        QApplication.processEvents()
        time.sleep(0.001)
        pause, last = max(pause, time.perf_counter() - last), time.perf_counter()
    assert len(shares) > 100
    return last - start, pause * 1000


def in_fresh_process(work, *arguments):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(work, arguments)


def test_a_long_history_costs_no_more(tmp_path):
    runs = {size: [] for size in SIZES}
    for size in SIZES:
        fill_history(tmp_path / str(size), size)
    os.sync()
    for _ in range(TURNS):
        for size in SIZES:
            runs[size].append(in_fresh_process(measure, tmp_path / str(size)))
    best = {size: {key: min(run[key] for run in runs[size]) for key in runs[size][0]} for size in SIZES}
    base, ratios = best[SIZES[0]], []
    for size, figures in best.items():
        times = [key for key in figures if key != "memory"]
        ratios += [figures[key] / base[key] for key in times]
        shown = ", ".join(f"{key} {figures[key]:.1f} ms ({figures[key] / base[key]:.2f})" for key in times)
        print(f"\n{size:>9,}: {shown}, memory {figures['memory'] - base['memory']:+.1f} MB", end="")
    for job in ("statistics", "export"):
        seconds, pause = in_fresh_process(longest_pause, tmp_path / str(SIZES[-1]), job)
        print(f"\n{job} of {SIZES[-1]:,}: {seconds:.1f} s; the window waited at most {pause:.0f} ms", end="")
    assert max(ratios) <= 1.2
    assert max(figures["memory"] for figures in best.values()) - base["memory"] <= 20
