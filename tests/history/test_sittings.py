"""Sittings, against a plain count of the rounds."""

from contextlib import closing
from random import Random

import pytest

from pontoon_qt import Game
from pontoon_qt.history.queries import History
from pontoon_qt.history.sittings import Sittings
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.rows import insert_round, stored_round
from tests.helpers import rules_of
from tests.playing import settled_views


@pytest.fixture
def database(home):
    with closing(Database(home)) as database:
        yield database


def played(count, table_id, gaps, seed=0):
    random, when, rows = Random(seed), 1e9, []
    for one in settled_views(Game(rules_of("ace-jack"), seed=seed, cash=10**6), seed, count):
        when += random.choice(gaps)
        rows.append(stored_round(one, table_id, "pontoon")._replace(time=when))
    return rows


def store(database, rows):
    with database.transaction() as connection:
        for row in rows:
            insert_round(connection, row)


def plainly(row, rows):
    runs = []
    for other in sorted((one for one in rows if one.table_id == row.table_id), key=lambda one: one.time):
        if not runs or other.time - runs[-1][-1].time >= 3600:
            runs.append([])
        runs[-1].append(other)
    run = next(run for run in runs if row in run)
    counts = [sum(one.outcome == outcome for one in run) for outcome in ("win", "lose", "push")]
    return run[0].time, *counts, sum(one.net_hundredths for one in run)


def found(sittings, row):
    sitting = sittings.of(row)
    return sitting.start, *sitting.tally[:3], sitting.net_hundredths


@pytest.mark.parametrize("seed", range(6))
def test_scores_stay_right_as_rounds_arrive_in_any_order_or_wait_for_the_disk(database, seed):
    random, gaps = Random(seed), (0, 30, 30, 30, 1800, 3599, 3600, 9000)
    rows = sorted(played(40, 1, gaps, seed) + played(40, 2**61 + 1, gaps, seed + 9), key=lambda row: row.time)
    if seed % 2:
        random.shuffle(rows)
    sittings = Sittings(database)
    for end in range(4, len(rows) + 1, 4):
        store(database, rows[end - 4 : end])
        for unsaved in ([], [] if seed % 2 else rows[end : end + 4]):
            sittings.catch_up(unsaved)
            so_far = rows[:end] + unsaved
            for row in random.sample(so_far, 4) + so_far[-1:]:
                assert found(sittings, row) == plainly(row, so_far)


def test_a_long_sitting_is_right_and_a_new_round_costs_no_recount(database):
    rows, sittings, steps = played(2001, 1, (20,)), Sittings(database), []
    store(database, rows[:-1])
    with database.transaction() as connection:
        connection.set_progress_handler(lambda: steps.append(1), 10)
    sittings.catch_up([])
    assert found(sittings, rows[0]) == plainly(rows[0], rows[:-1])
    at_first = len(steps)
    store(database, rows[-1:])
    steps.clear()
    sittings.catch_up([])
    assert found(sittings, rows[-1]) == plainly(rows[0], rows)
    assert len(steps) < at_first / 10


def test_cleared_rounds_no_longer_count(database):
    rows, sittings = played(6, 1, (20,)), Sittings(database)
    store(database, rows[:5])
    sittings.catch_up([])
    assert sittings.of(rows[0]).tally.played == 5
    list(History(database).clear())
    store(database, rows[5:])
    sittings.catch_up([])
    assert found(sittings, rows[5]) == plainly(rows[5], rows[5:])
