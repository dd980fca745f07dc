"""Trophies follow the history, however it changes, and a long one is read only once."""

from itertools import islice

import pytest

from pontoon_qt.history import queries
from pontoon_qt.history.queries import EVERYTHING, History, Selection
from pontoon_qt.storage.database.merging import restore
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.grading import Grader
from pontoon_qt.trophies import keeper as keeping
from pontoon_qt.trophies.cabinet import Cabinet
from pontoon_qt.trophies.keeper import Keeper
from tests.benchmarks.histories import play_history
from tests.playing import play_round, stacked_table
from tests.trophies.looking import trophies_of

ROUNDS = 210


@pytest.fixture
def lobby(start, home):
    play_history(home, ROUNDS, ("pontoon",))
    return start()


@pytest.fixture
def read(monkeypatch):
    """The rounds that have been looked at."""
    rows, add = [], Cabinet.add
    monkeypatch.setattr(Cabinet, "add", lambda self, row, judge: rows.append(row) or add(self, row, judge))
    return rows


def win(lobby):
    play_round(stacked_table(lobby, "pontoon", "KH 10C JH 8C"), "stand")


def test_the_next_launch_reads_only_the_new_rounds(lobby, home, read):
    wins = trophies_of(lobby)["century"].reached
    win(lobby)
    found = trophies_of(lobby)
    assert (len(read), found["century"].reached) == (ROUNDS + 1, wins + 1)
    (home / ".trophies-cache").unlink()
    assert trophies_of(lobby) == found


def test_work_that_is_stopped_again_and_again_counts_each_round_once(lobby, home, read, monkeypatch):
    monkeypatch.setattr(keeping, "_STEP_SECONDS", -1)
    keeper = Keeper(History(lobby.database))
    for _ in range(5):
        assert len(list(islice(keeper.catch_up(), 30))) == 30
    found = trophies_of(lobby, keeper)
    assert len(read) == ROUNDS
    (home / ".trophies-cache").unlink()
    assert trophies_of(lobby) == found


def test_stored_grades_give_the_same_trophies(lobby, home):
    found = trophies_of(lobby)
    (home / ".trophies-cache").unlink()
    finish(Grader(History(lobby.database)).catch_up())
    assert found["bright-spark"].reached > 1
    assert trophies_of(lobby) == found


@pytest.mark.parametrize("same_launch", [True, False])
def test_clearing_takes_them_away_and_a_restore_brings_them_back(lobby, same_launch):
    keeper = Keeper(History(lobby.database)) if same_launch else None
    before = trophies_of(lobby, keeper)
    backup = finish(History(lobby.database).clear())
    assert {trophy[2:] for trophy in trophies_of(lobby, keeper).values()} == {(0, None)}
    win(lobby)
    assert trophies_of(lobby, keeper)["century"].reached == 1
    finish(restore(lobby.database, backup))
    after = trophies_of(lobby, keeper)
    assert after["first-win"] == before["first-win"]
    assert after["century"].reached == before["century"].reached + 1


@pytest.mark.parametrize(
    "spoil",
    [lambda text: text.replace('"wins": ', '"wins": 1'), lambda text: text[:50], lambda _: "[7, 7]"],
)
def test_a_damaged_cache_is_not_believed(lobby, home, spoil):
    wins = trophies_of(lobby)["century"].reached
    (home / ".trophies-cache").write_text(spoil((home / ".trophies-cache").read_text()))
    win(lobby)
    assert trophies_of(lobby)["century"].reached == wins + 1


def test_a_cache_that_cannot_be_written_is_done_without(lobby, home):
    (home / ".trophies-cache").mkdir()
    assert trophies_of(lobby)["first-win"].earned


@pytest.mark.parametrize("stretch", [1, 70, 100, ROUNDS, 1000])
def test_rounds_are_counted_in_stretches_of_any_length(lobby, monkeypatch, stretch):
    monkeypatch.setattr(queries, "_STRETCH", stretch)
    history = History(lobby.database)
    wanted = (EVERYTHING, history.last(75), Selection(game="ace-jack"))
    assert [finish(history.count(selection)) for selection in wanted] == [ROUNDS, 75, 0]
