"""A table of indices while it is being edited."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from pontoon_qt.counting.counts import Count
from pontoon_qt.counting.index import Index
from pontoon_qt.counting.index_rows import as_stored
from pontoon_qt.counting.own_table import OwnTable
from pontoon_qt.model.rules import Rules


@dataclass
class Play:
    index: Index
    ticked: bool


class IndexDraft:
    """The player's own plays come first, and then, to be ticked, each of ours that answers another question."""

    def __init__(self, own: OwnTable | None) -> None:
        self.plays = [Play(*each) for each in own.plays.items()] if own else []
        self.ours: tuple[Index, ...] = ()

    @property
    def ticked(self) -> tuple[Index, ...]:
        return tuple(play.index for play in self.plays if play.ticked)

    def offer(self, ours: tuple[Index, ...]) -> None:
        self.ours, held = ours, [play.index for play in self.plays]
        self.plays += [Play(index, False) for index in ours if not any(map(index.clashes_with, held))]

    def start_from(self, table: Iterable[Index]) -> None:
        self.plays = [Play(index, True) for index in table]
        self.offer(self.ours)

    def renumber(self, row: int, at: int) -> None:
        self.plays[row].index = replace(self.plays[row].index, at=at)

    def our_number(self, index: Index) -> int | None:
        """For the same two moves with the same hand."""
        alike = (each for each in self.ours if each.moves == index.moves and each.clashes_with(index))
        return next((each.at for each in alike), None)

    def table(self, count: Count, rules: Rules, in_force: bool) -> OwnTable:
        """Ours are kept only if they are ticked or changed, since the next game has others."""
        ours = set(self.ours)
        kept = (play for play in self.plays if play.ticked or play.index not in ours)
        return OwnTable(
            count, rules.tens, tuple((as_stored(play.index), play.ticked) for play in kept), in_force
        )
