"""The player's own table of indices, as the settings keep it."""

from dataclasses import dataclass
from functools import cached_property

from pontoon_qt.counting.counts import Count
from pontoon_qt.counting.index import Index
from pontoon_qt.counting.index_rows import from_stored


@dataclass(frozen=True)
class OwnTable:
    """For one count, at every game with the same kind of pack: without tens, its numbers mean something else."""

    count: Count
    tens: bool
    # Each play as it is stored, and whether it is ticked.
    rows: tuple[tuple[str, bool], ...]
    # If not, it is kept, and ours are played.
    in_force: bool = True

    def __post_init__(self) -> None:
        # A damaged row is found as the settings are read, and not in the middle of a round.
        _ = self.plays

    @cached_property
    def plays(self) -> dict[Index, bool]:
        return {from_stored(row): ticked for row, ticked in self.rows}

    @cached_property
    def ticked(self) -> tuple[Index, ...]:
        return tuple(index for index, ticked in self.plays.items() if ticked)

    def is_for(self, count: Count, tens: bool) -> bool:
        return self.tens == tens and self.count.is_same_as(count)
