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
from pontoon_qt.odds.simulation import runs, workers
from pontoon_qt.odds.simulation.batches import Batches
from pontoon_qt.odds.simulation.machine import Machine
from pontoon_qt.odds.simulation.runs import simulate
from pontoon_qt.odds.simulation.strategy import Strategy, Tags
from tests.helpers import on_request, rules_of

TAGS = Tags((-1, 1, 1, 1, 1, 1, 0, 0, 0, -1), per_pack=True, levels=range(-31, 32))


def strategy_of(name="casino-blackjack", **changes):
    return Strategy(strategy_chart(rules_of(name, **changes)))


def last_of(*arguments):
    *_, totals = simulate(*arguments)
    return totals


def share(tops, bottoms):
    """A ratio of sums over batches, and its standard error."""
    ratio = tops.sum() / bottoms.sum()
    return ratio, (tops - ratio * bottoms).std(ddof=1) * len(tops) ** 0.5 / bottoms.sum()


@pytest.mark.parametrize("name", ["ace-jack", "casino-pontoon"])
def test_a_game_that_shuffles_every_round_has_about_its_exact_edge(name):
    totals = last_of(strategy_of(name), TAGS, 2_000_000, 2)
    found, error = share(totals.net.sum(axis=1), totals.rounds.sum(axis=1))
    assert found == pytest.approx(edge(rules_of(name)), abs=4 * error)
    assert totals.rounds[:, totals.levels.index(0)].sum() == totals.rounds.sum()


@pytest.mark.parametrize(
    ("name", "rounds"),
    [("australian-pontoon", 1_000_000), *on_request([("spanish-21", 10**8), ("australian-pontoon", 10**8)])],
)
def test_the_spanish_games_have_about_their_exact_edge_off_the_top(name, rounds):
    totals = last_of(strategy_of(name, shuffle_after_rounds=1), Tags(), rounds, 2)
    found, error = share(totals.net.sum(axis=1), totals.rounds.sum(axis=1))
    print(f"\n{name}: mean {found:+.5f}, standard error {error:.5f}, edge {edge(rules_of(name)):+.5f}")
    assert found == pytest.approx(edge(rules_of(name)), abs=4 * error)


@pytest.mark.parametrize(
    ("name", "rounds", "tenths", "counts"),
    [
        ("ace-jack", 50128, -8030, 0),
        ("casino-blackjack", 55591, -1315, -26078),
        ("casino-pontoon", 50128, -4040, 0),
        ("double-deck", 51562, -4315, -27291),
        *on_request(
            [("european-blackjack", 55438, -3925, -25296), ("vegas-blackjack", 55580, -2175, -25952)]
        ),
    ],
)
def test_a_seed_gives_the_figures_that_it_gave_before_suits_were_dealt(name, rounds, tenths, counts):
    totals = last_of(strategy_of(name), TAGS, 50_000, 9)
    by_count = totals.rounds.sum(axis=0)
    assert (by_count.sum(), round(10 * totals.net.sum()), by_count @ totals.levels) == (
        rounds,
        tenths,
        counts,
    )


def test_a_seed_gives_the_same_figures_on_any_number_of_workers():
    strategy = strategy_of("double-deck")
    one, two, three = (list(simulate(strategy, TAGS, 1_000_000, 3, cores)) for cores in (1, 2, 3))
    assert len(one) >= 4
    for first, *others in zip(one, two, three, strict=True):
        for other in others:
            np.testing.assert_equal(vars(other), vars(first))
    assert all(before.rounds.sum() < after.rounds.sum() for before, after in pairwise(one))
    assert 1_000_000 <= one[-1].rounds.sum() < 1_050_000


def test_every_whole_seed_gives_figures_of_its_own():
    strategy = strategy_of("ace-jack")
    seeds = (1, -1, 2**32 + 1, -(10**80))
    assert len({last_of(strategy, TAGS, 500, seed).net.tobytes() for seed in seeds}) == len(seeds)


@pytest.mark.parametrize(("name", "tags"), [("casino-blackjack", Tags()), ("ace-jack", TAGS)])
@pytest.mark.parametrize("rounds", [1, 1000])
def test_a_small_run_still_has_batches(name, tags, rounds):
    totals = last_of(strategy_of(name), tags, rounds, 4)
    assert rounds <= totals.rounds.sum() < 2500
    assert len(totals.rounds) >= 32
    assert totals.rounds.sum(axis=1).all()
    assert totals.levels == tags.levels


@pytest.mark.parametrize(
    "changes", [{}, {"shuffle_after_rounds": 0}, {"packs": 6, "shuffle_after_rounds": 10**30}]
)
def test_a_pack_that_comes_round_again_is_refused_at_once(changes):
    with pytest.raises(RulesError, match="Set shuffle_after_rounds from 1 to"):
        simulate(strategy_of("pontoon", **changes), TAGS, 1000, 0)


@pytest.mark.parametrize(
    "changes",
    [
        {"shuffle_after_rounds": 7},
        {"shuffle_after_cards": 52},
        {"shuffle_after_cards": 26, "shuffle_after_rounds": 10**30},
    ],
)
def test_what_the_refusal_suggests_is_simulated(changes):
    assert last_of(strategy_of("pontoon", **changes), TAGS, 50_000, 0).rounds.sum() >= 50_000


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
    run = simulate(strategy_of("ace-jack"), TAGS, 10**15, 5, 2)
    for _ in range(4):
        next(run)
    assert [process.poll() for process in processes] == [None]
    run.close()
    assert processes[0].poll() is not None
    assert set(threading.enumerate()) <= before


def test_a_short_run_starts_no_process(processes):
    last_of(strategy_of("ace-jack"), TAGS, 20_000, 0, 4)
    assert processes == []


@pytest.mark.parametrize(
    ("cores", "asked", "expected"), [(32, None, 8), (9, None, 8), (3, None, 3), (2, 32, 8)]
)
def test_there_are_at_most_eight_workers(cores, asked, expected, monkeypatch):
    made = []
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(cores), raising=False)
    monkeypatch.setattr(runs, "Worker", lambda batches: made.append(workers.Worker(batches)) or made[-1])
    last_of(strategy_of("ace-jack"), TAGS, 1000, 0, asked)
    # The first plays in this process.
    assert 1 + len(made) == expected


@pytest.fixture
def batches():
    return Batches(Machine(strategy_of("ace-jack"), TAGS), 6, 32)


def test_a_worker_plays_in_its_own_process_and_ends_with_its_pipe(batches, processes, monkeypatch):
    worker, stop = workers.Worker(batches), threading.Event()
    expected = batches.play(1, 500, stop)
    monkeypatch.delattr(Batches, "play")
    np.testing.assert_equal(worker.play(1, 500, stop), expected)
    # As when its parent is killed.
    processes[0].stdin.close()
    assert processes[0].wait(30) == 0
    worker.close()


@pytest.mark.skipif(
    sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"),
    reason="Wine starts every process at normal priority",
)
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


def test_tags_that_change_no_move_change_no_figure():
    strategy = strategy_of("double-deck")
    plain, tagged = (last_of(strategy, tags, 100_000, 7) for tags in (Tags(), TAGS))
    assert plain.mean(plain.net.sum(axis=1))[0] == pytest.approx(tagged.mean(tagged.net.sum(axis=1))[0])
    assert (tagged.rounds.sum(axis=0) > 0).sum() > 10
