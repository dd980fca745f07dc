import csv
import ctypes
import os
import subprocess
import sys
import threading
from itertools import pairwise

import numpy as np
import pytest

from pontoon_qt.model.rules import RulesError
from pontoon_qt.odds.exact.chart import strategy_chart
from pontoon_qt.odds.exact.edge import edge
from pontoon_qt.odds.playbook import Playbook
from pontoon_qt.odds.simulation import runs, workers
from pontoon_qt.odds.simulation.batches import Batches
from pontoon_qt.odds.simulation.machine import Machine
from pontoon_qt.odds.simulation.runs import simulate
from tests.helpers import DATA, rules_of
from tests.odds.simulation.counters import COUNTS, HI_LO, ILLUSTRIOUS_18


def book_of(name="casino-blackjack", indices=ILLUSTRIOUS_18, **changes):
    return Playbook(strategy_chart(rules_of(name, **changes)), indices)


def last_of(*arguments):
    *_, totals = simulate(*arguments)
    return totals


def share(tops, bottoms):
    """A ratio of sums over batches, and its standard error."""
    ratio = tops.sum() / bottoms.sum()
    return ratio, (tops - ratio * bottoms).std(ddof=1) * len(tops) ** 0.5 / bottoms.sum()


@pytest.mark.parametrize(("play", "indices"), [("basic", ()), ("illustrious18", ILLUSTRIOUS_18)])
def test_the_reference_figures_by_count(play, indices):
    totals = last_of(book_of(indices=indices, surrender=False), HI_LO, 5_000_000, 1)
    with (DATA / "reference" / "true_counts.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["play"] == play]
    assert len(rows) == 21
    for row in rows:
        at = np.clip(totals.counts, -10, 10) == int(row["true_count"])
        rounds, net, squares = (
            each[:, at].sum(axis=1) for each in (totals.rounds, totals.net, totals.squares)
        )
        for name, (found, error) in {
            "frequency": share(rounds, totals.rounds.sum(axis=1)),
            "ev": share(net, rounds),
        }.items():
            assert found == pytest.approx(float(row[name]), abs=4 * np.hypot(error, float(row[f"{name}_se"])))
        square, error = share(squares, rounds)
        assert square == pytest.approx(float(row["variance"]) + float(row["ev"]) ** 2, abs=4 * error)


@pytest.mark.parametrize("name", ["ace-jack", "casino-pontoon"])
def test_a_game_that_shuffles_every_round_has_about_its_exact_edge(name):
    totals = last_of(book_of(name, ()), HI_LO, 2_000_000, 2)
    found, error = share(totals.net.sum(axis=1), totals.rounds.sum(axis=1))
    assert found == pytest.approx(edge(rules_of(name)), abs=4 * error)
    assert totals.rounds[:, totals.counts.index(0)].sum() == totals.rounds.sum()


def test_a_seed_gives_the_same_figures_on_any_number_of_workers():
    book = book_of("double-deck")
    one, two, three = (list(simulate(book, HI_LO, 1_000_000, 3, cores)) for cores in (1, 2, 3))
    assert len(one) >= 4
    for first, *others in zip(one, two, three, strict=True):
        for other in others:
            np.testing.assert_equal(vars(other), vars(first))
    assert all(before.rounds.sum() < after.rounds.sum() for before, after in pairwise(one))
    assert 1_000_000 <= one[-1].rounds.sum() < 1_050_000


def test_every_whole_seed_gives_figures_of_its_own():
    book = book_of("ace-jack")
    seeds = (1, -1, 2**32 + 1, -(10**80))
    assert len({last_of(book, HI_LO, 500, seed).net.tobytes() for seed in seeds}) == len(seeds)


@pytest.mark.parametrize(("name", "count"), [("casino-blackjack", COUNTS[1]), ("ace-jack", HI_LO)])
@pytest.mark.parametrize("rounds", [1, 1000])
def test_a_small_run_still_has_batches(name, count, rounds):
    totals, span = last_of(book_of(name), count, rounds, 4), count.span(rules_of(name))
    assert rounds <= totals.rounds.sum() < 2500
    assert len(totals.rounds) >= 32
    assert totals.rounds.sum(axis=1).all()
    assert totals.counts == range(span.start - len(span), span.stop + len(span))


@pytest.mark.parametrize(
    "changes", [{}, {"shuffle_after_rounds": 0}, {"packs": 6, "shuffle_after_rounds": 10**30}]
)
def test_a_pack_that_comes_round_again_is_refused_at_once(changes):
    with pytest.raises(RulesError, match="Set shuffle_after_rounds from 1 to"):
        simulate(book_of("pontoon", **changes), HI_LO, 1000, 0)


@pytest.mark.parametrize(
    "changes",
    [
        {"shuffle_after_rounds": 7},
        {"shuffle_after_cards": 52},
        {"shuffle_after_cards": 26, "shuffle_after_rounds": 10**30},
    ],
)
def test_what_the_refusal_suggests_is_simulated(changes):
    assert last_of(book_of("pontoon", **changes), HI_LO, 50_000, 0).rounds.sum() >= 50_000


@pytest.fixture
def processes(monkeypatch):
    """Those that workers start."""
    started, popen = [], subprocess.Popen

    def start(*given, **options):
        started.append(popen(*given, **options))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", start)
    return started


def test_closing_an_endless_run_ends_its_threads_and_processes(processes):
    before = set(threading.enumerate())
    run = simulate(book_of("ace-jack"), HI_LO, 10**15, 5, 2)
    for _ in range(4):
        next(run)
    assert [process.poll() for process in processes] == [None]
    run.close()
    assert processes[0].poll() is not None
    assert set(threading.enumerate()) <= before


def test_a_short_run_starts_no_process(processes):
    last_of(book_of("ace-jack"), HI_LO, 20_000, 0, 4)
    assert processes == []


@pytest.mark.parametrize(
    ("cores", "asked", "expected"), [(32, None, 8), (9, None, 8), (3, None, 3), (2, 32, 8)]
)
def test_there_are_at_most_eight_workers(cores, asked, expected, monkeypatch):
    made = []
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(cores), raising=False)
    monkeypatch.setattr(runs, "Worker", lambda batches: made.append(workers.Worker(batches)) or made[-1])
    last_of(book_of("ace-jack"), HI_LO, 1000, 0, asked)
    # The first plays in this process.
    assert 1 + len(made) == expected


@pytest.fixture
def batches():
    return Batches(Machine(book_of("ace-jack"), HI_LO), 6, 32)


def test_a_worker_plays_in_its_own_process_and_ends_with_its_pipe(batches, processes, monkeypatch):
    worker, stop = workers.Worker(batches), threading.Event()
    expected = batches.play(1, 500, stop)
    monkeypatch.delattr(Batches, "play")
    np.testing.assert_equal(worker.play(1, 500, stop), expected)
    # As when its parent is killed.
    processes[0].stdin.close()
    assert processes[0].wait(30) == 0
    worker.close()


def test_a_worker_has_low_priority_and_its_parent_keeps_its_own(batches, processes):
    def priority(process):
        if sys.platform == "win32":
            return ctypes.windll.kernel32.GetPriorityClass(
                ctypes.c_void_p(process._handle if process else -1)
            )
        return os.getpriority(os.PRIO_PROCESS, process.pid if process else 0)

    own, worker = priority(None), workers.Worker(batches)
    worker.play(0, 32, threading.Event())
    found = priority(processes[0])
    worker.kill()
    worker.close()
    assert found == (subprocess.BELOW_NORMAL_PRIORITY_CLASS if sys.platform == "win32" else min(own + 10, 19))
    assert priority(None) == own


@pytest.mark.parametrize("fault", ["killed", "missing"])
def test_a_worker_without_its_process_gives_the_same_figures(
    batches, processes, fault, monkeypatch, tmp_path
):
    worker, stop = workers.Worker(batches), threading.Event()
    if fault == "missing":
        monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    worker.play(0, 32, stop)
    worker.kill()
    np.testing.assert_equal(worker.play(1, 500, stop), batches.play(1, 500, stop))
    assert len(processes) == (fault == "killed")
    worker.close()
