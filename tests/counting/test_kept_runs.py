import csv
import shutil
from dataclasses import replace

import pytest

from pontoon_qt.counting.kept_runs import KeptRuns, Run, runs_as_csv
from pontoon_qt.storage.database.backups import back_up
from pontoon_qt.storage.database.merging import restore
from pontoon_qt.storage.steps import finish
from tests.counting.test_pricing import RAMP, tossed

RUN = Run("Friday", "Shoe", "6D, S17", 6, 234, "Hi-Lo", 18, tossed(0).figures(RAMP), 10, 900, 80, 0.05, 500)


def test_a_run_comes_back_whole_and_keeps_its_place_when_renamed(home):
    runs = KeptRuns(home)
    first, second = runs.keep(RUN), runs.keep(replace(RUN, unit=25))
    runs.keep(replace(RUN, name="../Zoë"), first)
    assert list(KeptRuns(home).all()[0].values()) == [replace(RUN, name="../Zoë"), replace(RUN, unit=25)]
    runs.delete(first)
    assert list(runs.all()[0]) == [second]


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ("{", ""),
        ("0.05", "NaN"),
        ("0.05", "1e999"),
        ("0.05", "0"),
        ('"unit": 10', '"unit": 0'),
        ('"pace"', '"p"'),
        ('"covariance":', f'"covariance": {10**200}, "was":'),
    ],
)
def test_a_damaged_run_is_named_and_left_alone(home, sound, damaged):
    runs = KeptRuns(home)
    bad, good = runs.keep(RUN), runs.keep(RUN)
    bad.write_text(bad.read_text().replace(sound, damaged))
    found, (problem,) = runs.all()
    assert (list(found), bad.name in problem, bad.exists()) == ([good], True, True)


def test_a_restore_adds_the_runs_that_are_missing_beside_newer_ones(start, home, tmp_path):
    runs, database = KeptRuns(home), start().database
    runs.keep(RUN)
    back_up(database, tmp_path / "backup")
    shutil.rmtree(home / "runs")
    runs.keep(replace(RUN, unit=25))
    for _ in range(2):
        finish(restore(database, tmp_path / "backup"))
    assert [run.unit for run in runs.all()[0].values()] == [10, 25]


def test_the_csv_has_cash_and_errors_and_its_names_stay_text():
    loser = replace(
        RUN, name='@Zoë, "x"', game="6:5", count="=A1", figures=tossed(0, slope=-0.02).figures(RAMP)
    )
    data = runs_as_csv([RUN, loser])
    won, lost = csv.DictReader(data.decode("utf-8-sig").splitlines())
    assert data.startswith("\ufeff".encode()) and runs_as_csv([RUN]).isascii()
    assert [lost[name] for name in ("name", "game", "count", "ramp")] == [
        '\'@Zoë, "x"',
        "'6:5",
        "'=A1",
        "'0:0,1:2,2:5",
    ]
    assert (lost["kelly_bankroll"], lost["score_se"], lost["ruin"]) == ("", "", "1")
    figures = RUN.figures
    assert [
        float(won[name]) for name in ("win_an_hour", "win_an_hour_se", "bankroll_needed", "trip_ruin")
    ] == (
        pytest.approx(
            [
                *figures.ev.times(800),
                10 * figures.bankroll_needed(0.05).value,
                figures.trip_ruin(90, 500).value,
            ],
            rel=1e-5,
        )
    )
