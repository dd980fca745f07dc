"""Chooses the puzzles and writes their pack files: python resources/puzzles/choose.py [FOLDER]

Each puzzle is the first pack that suits it, in a seeded series of its own, so every run gives the same files.
"""

import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path

from pontoon_qt import Game, Hand, Kind, Move, Outcome, Pack, Round
from pontoon_qt.challenges.par import coach_plays
from pontoon_qt.challenges.puzzles import LEVEL_SIZE, NUMBERS, file_of, level_of
from pontoon_qt.challenges.solving import CLASSIC, Solver
from pontoon_qt.packs.files import write_pack_file


def _dealt(played: Round) -> Hand:
    return Hand(played.hands[0].hand.cards[:2])


# The first level has a lesson in each puzzle, in the order of their titles. Each is a test of the winning round.
LESSONS: tuple[Callable[[Round], bool], ...] = (
    lambda won: won.moves == (Move.HIT,) and _dealt(won).hard_total == 18 and len(won.dealer.cards) == 2,
    lambda won: won.moves == (Move.STAND,) and _dealt(won).hard_total == 16 and len(won.dealer.cards) == 3,
    lambda won: won.hands[0].kind is Kind.TRICK and won.dealer.total == 20 and not _dealt(won).soft,
    lambda won: _dealt(won).soft and _dealt(won).total == 19 and won.moves == (Move.HIT, Move.HIT),
    lambda won: _dealt(won).hard_total == 16 and len(won.moves) == 2 and won.dealer.total > 21,
)
# By level, how many of its last puzzles need a round to be thrown away. The others need none.
THROWN_AWAY = {4: 1, 5: 2, 6: 2, 7: 3, 8: LEVEL_SIZE}


def suits(number: int, pack: Pack) -> bool:
    rounds, place = level_of(number), (number - 1) % LEVEL_SIZE
    solver = Solver(pack.cards)
    wins, ways, line = solver.best(rounds)
    throws = place >= LEVEL_SIZE - THROWN_AWAY.get(rounds, 0)
    # Most rounds are won, and each has a move to make.
    if ways > 1 or wins < rounds - rounds // 4 - (rounds > 4) or not all(line):
        return False
    if throws != (solver.best(rounds, greedy=True).wins < wins):
        return False
    game = Game(CLASSIC, pack)
    for moves in line:
        game.deal()
        for move in moves:
            game.play(move)
    last = game.view.result
    # The last round is needed too.
    if not last or last.outcome is not Outcome.WIN:
        return False
    if rounds == 1:
        return LESSONS[place](last)
    game = Game(CLASSIC, pack)
    return sum(coach_plays(game).outcome is Outcome.WIN for _ in range(rounds)) < wins


def choose(number: int) -> Pack:
    for shuffle in count():
        pack = Pack.new()
        pack.shuffle(number, shuffle)
        if suits(number, pack):
            break
    return pack


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
    for number in NUMBERS:
        write_pack_file(folder / file_of(number).name, choose(number))
