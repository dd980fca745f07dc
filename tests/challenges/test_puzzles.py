import runpy

import pytest

from pontoon_qt import Game, Outcome, Pack
from pontoon_qt.challenges.par import coach_plays
from pontoon_qt.challenges.puzzles import NUMBERS, Puzzle, file_of
from pontoon_qt.challenges.solving import CLASSIC
from tests.helpers import on_request


@pytest.fixture(scope="module")
def script():
    return runpy.run_path(str(file_of(1).with_name("choose.py")))


def test_there_are_forty_in_eight_levels_of_five():
    assert sorted(file_of(1).parent.glob("*.txt")) == [file_of(number) for number in NUMBERS]
    assert [Puzzle.numbered(number).rounds for number in NUMBERS] == sorted([*range(1, 9)] * 5)


def test_each_is_as_hard_as_its_level_says(script):
    for puzzle in map(Puzzle.numbered, NUMBERS):
        assert script["suits"](puzzle.number, Pack(puzzle.cards))
        assert puzzle.goal > 0 and puzzle.solver.best(puzzle.rounds).ways == 1
        if puzzle.rounds > 1:
            game = Game(CLASSIC, Pack(puzzle.cards))
            assert sum(coach_plays(game).outcome is Outcome.WIN for _ in range(puzzle.rounds)) < puzzle.goal
        if puzzle.rounds == 8:
            assert puzzle.solver.best(8, greedy=True).wins < puzzle.goal


@pytest.mark.parametrize("number", sorted({6, 17, 22, *on_request(NUMBERS)}))
def test_the_script_chooses_the_files_that_are_shipped(script, number):
    assert script["choose"](number).cards == Puzzle.numbered(number).cards
