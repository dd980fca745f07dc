"""The trophies for challenges."""

from datetime import datetime, time, timedelta

import pytest

from pontoon_qt.challenges import clock
from pontoon_qt.challenges.attempts import DailyDeal, FirstToFive, PuzzleAttempt
from pontoon_qt.challenges.puzzles import NUMBERS, Puzzle
from pontoon_qt.challenges.shelf import Shelf
from tests.challenges.test_attempts import DAY, daily, play, puzzle, solve
from tests.trophies.looking import earned, reached, trophies_of


def test_puzzles_earn_only_their_own_trophies_and_each_of_ours_counts_once(start):
    lobby = start("window")
    for number in (1, 2, 2, 3, 4):
        solve(puzzle(lobby, number))
    solve(
        PuzzleAttempt(Shelf(lobby), PuzzleAttempt.terms_of(Puzzle(Puzzle.numbered(5).cards, 1, name="mine")))
    )
    play(puzzle(lobby, 20), rounds=1)
    found = {key: trophy.reached for key, trophy in trophies_of(lobby).items() if trophy.reached}
    assert (found, earned(lobby)) == ({"puzzler": 4, "master-key": 4}, set())
    for number in NUMBERS[4:-1]:
        solve(puzzle(lobby, number))
    assert earned(lobby) == {"puzzler"}
    solve(puzzle(lobby, NUMBERS[-1]))
    assert earned(lobby) == {"puzzler", "master-key"}


def test_a_week_is_seven_deals_in_a_row_each_finished_on_its_own_date(start, monkeypatch):
    lobby = start("window")

    def play_day(number, on=None, rounds=10):
        noon = datetime.combine(DAY + timedelta(number if on is None else on), time(12))
        monkeypatch.setattr(clock, "now", lambda: noon)
        play(daily(lobby, DAY + timedelta(number)), rounds)

    play_day(0)
    play_day(1, on=2)
    play_day(2)
    play_day(3, rounds=9)
    assert reached(lobby, "week") == 1
    for number in range(4, 10):
        play_day(number)
    assert reached(lobby, "week") == 6
    play_day(10)
    assert "week" in earned(lobby)


@pytest.mark.parametrize(("lead", "level"), [(-1, False), (0, True), (1, True)])
def test_par_is_matched_only_by_a_finished_deal(start, lead, level):
    lobby = start("window")
    trial = daily(lobby)
    trial.shelf.keep = lambda *_: None
    par = play(trial).tally.won - lead
    attempt = DailyDeal(Shelf(lobby), DailyDeal.terms_of(DAY, [number < par for number in range(10)]))
    play(attempt, rounds=9)
    assert "par" not in earned(lobby)
    play(attempt)
    assert ("par" in earned(lobby)) == level


def test_first_to_five_must_be_won_and_its_rounds_are_pontoons(start):
    lobby, results = start("window"), []
    while True not in results:
        results.append(play(FirstToFive(Shelf(lobby), {"seed": len(results)})).tally.won == 5)
        assert ("first-to-five" in earned(lobby)) == results[-1]
    assert play(daily(lobby)).tally.won and False in results
    assert (reached(lobby, "explorer"), reached(lobby, "first-win")) == (1, 1)
