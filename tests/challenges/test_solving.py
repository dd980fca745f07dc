import json
from copy import deepcopy

import pytest

from pontoon_qt import Game, Outcome
from pontoon_qt.challenges.solving import CLASSIC, MOST_ROUNDS, Solver
from tests.helpers import DATA, cards, rules_of

CASES = [json.loads(line) for line in (DATA / "puzzles.jsonl").read_text().splitlines()]


def every_line(game, rounds):
    """By the game itself: the wins of each line, under its moves."""
    if not rounds:
        return {(): 0}
    game.deal()
    lines, games = {}, [game]
    for game in games:
        if played := game.view.result:
            for line, wins in every_line(game, rounds - 1).items():
                lines[played.moves, *line] = wins + (played.outcome is Outcome.WIN)
            continue
        for move in game.legal_moves:
            games.append(deepcopy(game))
            games[-1].play(move)
    return lines


def test_the_rules_are_those_of_the_built_in_game():
    assert rules_of("pontoon") == CLASSIC
    assert CLASSIC.shuffle_after_rounds == MOST_ROUNDS


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["pack"][:8])
def test_worked_packs(case):
    solver = Solver(cards(case["pack"]))
    assert solver.best(case["rounds"])[:2] == (case["wins"], case["ways"])
    assert solver.best(case["rounds"], greedy=True).wins == case["wins_if_greedy"]


@pytest.mark.parametrize("seed", range(12))
def test_it_agrees_with_playing_every_line(seed):
    game = Game(CLASSIC, seed=seed)
    best, lines = Solver(game.pack.cards).best(3), every_line(game, 3)
    assert best.wins == max(lines.values()) == lines[best.line]
    assert best.ways == list(lines.values()).count(best.wins)


def test_a_pack_that_comes_round_again_is_solved_as_it_is_played():
    games = (Game(CLASSIC, seed=seed) for seed in range(1000))
    game = next(game for game in games if Solver(game.pack.cards).reach(MOST_ROUNDS) > 53)
    solver, lines = Solver(game.pack.cards), {0: []}
    for _ in range(MOST_ROUNDS):
        lines = {each.dealt: [*line, each] for dealt, line in lines.items() for each in solver.endings(dealt)}
    for moves, won, dealt in lines[max(lines)]:
        game.deal()
        for move in moves:
            game.play(move)
        assert (game.view.result.outcome is Outcome.WIN, game.view.cards_since_shuffle) == (won, dealt)
    assert dealt > 53
