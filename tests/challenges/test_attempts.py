from contextlib import closing
from datetime import date, datetime, timedelta

import pytest

from pontoon_qt import Move, Outcome
from pontoon_qt.challenges import clock
from pontoon_qt.challenges.attempts import DailyDeal, FirstToFive, PuzzleAttempt, taken_up
from pontoon_qt.challenges.par import coach_rounds
from pontoon_qt.challenges.progress import gather_progress
from pontoon_qt.challenges.puzzles import Puzzle
from pontoon_qt.challenges.shelf import Shelf
from pontoon_qt.history.queries import EVERYTHING, History
from pontoon_qt.history.statistics import gather_statistics
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.replay import replay
from pontoon_qt.storage.database.backups import back_up
from pontoon_qt.storage.database.merging import restore
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.grading import Grader
from pontoon_qt.training.review import review_games
from tests.playing import all_rounds

DAY = date(2027, 2, 28)


@pytest.fixture
def lobby(home):
    with closing(Lobby(home, "window")) as lobby:
        yield lobby


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(day, hours=12):
        moment = datetime(day.year, day.month, day.day) + timedelta(hours=hours)
        monkeypatch.setattr(clock, "now", lambda: moment)

    set_to(DAY)
    return set_to


def run(steps):
    return finish(steps, lambda _: None)


def progress_in(lobby):
    return run(gather_progress(History(lobby.database)))


def daily(lobby, day=DAY):
    return DailyDeal(Shelf(lobby), DailyDeal.terms_of(day, [True] * 4 + [False] * 6))


def puzzle(lobby, number):
    return PuzzleAttempt(Shelf(lobby), PuzzleAttempt.terms_of(Puzzle.numbered(number)))


def step(attempt, stick_on=17):
    if attempt.in_round:
        attempt.play(Move.HIT if attempt.view.hands[0].total < stick_on else Move.STAND)
    else:
        attempt.deal()


def play(attempt, rounds=99, stick_on=17):
    while not attempt.finished and len(attempt.played) < rounds:
        step(attempt, stick_on)
    return attempt


def solve(attempt):
    for moves in attempt.puzzle.solver.best(attempt.puzzle.rounds).line:
        attempt.deal()
        for move in moves:
            attempt.play(move)


@pytest.mark.parametrize(
    "begin",
    [daily, lambda lobby: puzzle(lobby, 22), lambda lobby: FirstToFive(Shelf(lobby), {"seed": 5})],
    ids=["daily", "puzzle", "match"],
)
def test_another_program_finds_each_move_as_soon_as_it_is_made(lobby, home, begin):
    attempt = begin(lobby)
    while len(attempt.played) < 3:
        step(attempt)
        with closing(Lobby(home, "window")) as other:
            found = taken_up(Shelf(other), Shelf(other).in_play)
            assert (found.view, found.tally, found.id) == (attempt.view, attempt.tally, attempt.id)
            assert other.was_last_at_a_challenge
            assert (other.tables, other.take_notices()) == ({}, [])
    assert [replay(row)[-1].view.result.dealt for row in all_rounds(History(lobby.database))] == [
        each.dealt for each in attempt.played
    ]


def test_a_match_ends_at_five_wins_for_either(lobby):
    scores = [play(FirstToFive(Shelf(lobby), {"seed": seed})).tally[:2] for seed in range(8)]
    assert all(max(score) == 5 > min(score) for score in scores)
    progress, won = progress_in(lobby), sum(won == 5 for won, _ in scores)
    assert 0 < won < 8
    assert (progress.matches_won, progress.matches_lost, Shelf(lobby).begun) == (won, 8 - won, {})


def test_no_choice_shifts_a_later_round_of_the_day(lobby, set_clock):
    careful, rash = (play(daily(lobby), stick_on=total).played for total in (16, 21))
    assert [each.moves for each in careful] != [each.moves for each in rash]
    for rounds in zip(careful, rash, coach_rounds(DAY), strict=True):
        assert len({each.dealt[:4] for each in rounds}) == 1


def test_only_the_first_try_at_a_day_counts(lobby, set_clock):
    first, second = (play(daily(lobby), stick_on=total) for total in (21, 16))
    assert first.tally.won != second.tally.won
    assert progress_in(lobby).days[DAY][:3] == (10, first.tally.won, 4)


def test_a_streak_is_of_days_played_on_their_own_date(lobby, set_clock):
    days = [DAY + timedelta(days=number) for number in range(6)]
    for day in (days[0], days[2], days[3]):
        set_clock(day)
        play(daily(lobby, day))
    play(daily(lobby, days[1]))
    progress = progress_in(lobby)
    assert len(progress.days) == 4
    assert [progress.streak(day) for day in days[3:]] == [2, 2, 0]


@pytest.mark.parametrize(("first", "last", "streak"), [(23.9, 24.5, 1), (24.1, 24.5, 0), (23.9, 25.1, 0)])
def test_a_deal_begun_before_midnight_may_be_finished_just_after(lobby, set_clock, first, last, streak):
    set_clock(DAY, first)
    deal = play(daily(lobby), rounds=1)
    set_clock(DAY, last)
    play(deal)
    assert progress_in(lobby).streak(DAY + timedelta(days=1)) == streak


def test_a_hint_costs_a_star_until_the_puzzle_is_solved_again(lobby):
    attempt = puzzle(lobby, 6)
    attempt.hint()
    attempt.restart()
    solve(attempt)
    assert (progress_in(lobby).stars, progress_in(lobby).next_puzzle) == ({6: 1}, 1)
    attempt.restart()
    solve(attempt)
    assert progress_in(lobby).stars == {6: 2}


def test_hints_alone_solve_the_hardest_puzzle_by_losing_rounds(lobby):
    attempt = puzzle(lobby, 40)
    while not attempt.finished:
        best = attempt.hint()
        attempt.play(best.line[0][len(attempt.line[-1])]) if attempt.in_round else attempt.deal()
    assert [each.outcome for each in attempt.played].count(Outcome.WIN) == attempt.puzzle.goal < 8


def test_undo_goes_back_through_every_position(lobby):
    attempt, asked = puzzle(lobby, 26), []
    while len(attempt.played) < 4:
        asked += [attempt.view] * attempt.in_round
        step(attempt)
    for view in reversed(asked):
        attempt.undo()
        assert attempt.view == view
    assert not attempt.can_undo


def test_puzzle_rounds_are_in_no_statistic_and_are_never_graded(lobby, set_clock):
    solve(puzzle(lobby, 1))
    play(daily(lobby), rounds=2)
    history = History(lobby.database)
    run(Grader(history).catch_up())
    for games in (gather_statistics(history, EVERYTHING), review_games(history, EVERYTHING)):
        assert [game.latest.title for game in run(games)] == ["Daily deal"]
    row = all_rounds(history)[0]
    assert (row.title, row.errors, row.review_json) == ("Puzzle", 0, None)


def test_a_restore_brings_back_results_stars_and_what_was_under_way(lobby, tmp_path, set_clock):
    play(daily(lobby))
    solve(puzzle(lobby, 2))
    match = play(FirstToFive(Shelf(lobby), {"seed": 1}), rounds=3)
    back_up(lobby.database, tmp_path / "copy.sqlite3")
    with closing(Lobby(tmp_path / "other", "window")) as other:
        assert other.challenges is None
        run(restore(other.database, tmp_path / "copy.sqlite3"))
        other.catch_up()
        assert progress_in(other) == progress_in(lobby)
        assert (progress_in(other).stars, progress_in(other).streak(DAY)) == ({2: 2}, 1)
        assert play(taken_up(Shelf(other), Shelf(other).in_play)).played[:3] == match.played
