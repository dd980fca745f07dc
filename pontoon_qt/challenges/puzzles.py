"""A puzzle is a pack and a number of rounds. Its goal is always worked out."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from pontoon_qt.challenges.solving import MOST_ROUNDS, Solver
from pontoon_qt.model.cards import Card
from pontoon_qt.storage.paths import bundled

LEVEL_SIZE = 5
NUMBERS = range(1, LEVEL_SIZE * MOST_ROUNDS + 1)


def level_of(number: int) -> int:
    """It is also how many rounds the puzzle has."""
    return (number - 1) // LEVEL_SIZE + 1


def file_of(number: int) -> Path:
    return bundled("resources", "puzzles", f"{number:02}.txt")


@dataclass(frozen=True)
class Puzzle:
    cards: tuple[Card, ...]
    rounds: int
    # One of ours has a number, and any other its file's name.
    number: int = 0
    name: str = ""

    @classmethod
    def numbered(cls, number: int) -> Self:
        # New table names the next puzzle at every launch, which need not load the pack formats.
        from pontoon_qt.packs.files import read_pack_file

        return cls(read_pack_file(file_of(number), 1).cards, level_of(number), number)

    @cached_property
    def solver(self) -> Solver:
        return Solver(self.cards)

    @property
    def goal(self) -> int:
        return self.solver.best(self.rounds).wins
