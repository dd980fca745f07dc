"""Drills' scores and times, through a restart, a restore and a rescue."""

from contextlib import closing

import pytest

from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.database.backups import back_up
from pontoon_qt.storage.database.merging import restore
from pontoon_qt.storage.database.scores import Score, score_in
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.memory import Learning
from tests.storage.faults import play

TIMED = Score().after(True, 30.0).after(False, 2.5).after(True, 21.5).after(True)


def test_only_a_right_answer_sets_a_best_time_and_only_timed_ones_make_the_mean():
    assert (TIMED.tries, TIMED.correct, TIMED.best_seconds, TIMED.mean_seconds) == (4, 3, 21.5, 18)
    assert (Score().after(False, 1).best_seconds, Score().after(True).mean_seconds) == (None, None)


def test_times_outlive_a_restart_and_a_rescue(start):
    with closing(start()) as lobby:
        play(lobby, 1)
        Learning(lobby.database).keep_score(("tray",), TIMED)
    with closing(start()) as lobby:
        assert Learning(lobby.database).score(("tray",)) == TIMED
    path = lobby.database.path
    path.write_bytes(b"\xa5" * 16 + path.read_bytes()[16:])
    assert Learning(start().database).score(("tray",)) == TIMED
    assert list(path.parent.glob("*damaged*"))


def test_restoring_keeps_the_longer_record_and_the_bests_of_both(start, tmp_path):
    with closing(Lobby(tmp_path / "other", "terminal")) as other:
        Learning(other.database).keep_score(("tray",), TIMED)
        back_up(other.database, tmp_path / "backup")
    database = start().database
    Learning(database).keep_score(("tray",), Score().after(True, 9.0))
    for _ in range(2):
        finish(restore(database, tmp_path / "backup"))
        assert Learning(database).score(("tray",)) == Score(4, 3, 2, 2, 3, 54.0, 9.0)


@pytest.mark.parametrize("times", [(1, "x", 2.0), (1, 2.0, -1.0), (None, 2.0, 2.0), (1, float("inf"), None)])
def test_damaged_times_are_left_out(times):
    assert score_in((4, 3, 2, 2, *times)) == Score(4, 3, 2, 2)
