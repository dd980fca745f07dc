"""Statistics, worked out from the stored rounds each time."""

from collections import Counter
from collections.abc import Callable, Generator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Generic, TypeVar

from pontoon_qt.history.family_statistics import FamilyStatistics
from pontoon_qt.history.queries import History, Selection
from pontoon_qt.history.series import Series
from pontoon_qt.model.bonuses import Bonus
from pontoon_qt.model.played import bonus_in, was_rescued
from pontoon_qt.model.tally import Tally
from pontoon_qt.storage.database.rows import StoredRound

Value = TypeVar("Value")


@dataclass
class Statistics:
    """One game's figures. Outcomes are counted by round, and kinds by hand."""

    latest: StoredRound
    tally: Tally = field(default_factory=Tally)
    kinds: Counter[str] = field(default_factory=Counter)
    bonuses: Counter[Bonus] = field(default_factory=Counter)
    # They are among the surrendered.
    rescues: int = 0
    longest_wins: int = 0
    longest_losses: int = 0
    net_hundredths: int = 0
    running_net: Series[float] = field(default_factory=lambda: Series(0.0))

    @property
    def net(self) -> Decimal:
        return Decimal(self.net_hundredths) / 100

    def add(self, row: StoredRound) -> None:
        self.latest = row
        self.tally = self.tally.after(row.outcome)
        for kind in row.kinds:
            self.kinds[kind] += 1
        # Decoding a record is slow, and most games need not.
        if (rules := row.rules).bonuses or rules.rescue:
            hands = row.record["hands"]
            self.bonuses.update(filter(None, map(bonus_in, hands)))
            self.rescues += sum(map(was_rescued, hands))
        streak = self.tally.streak
        if streak > self.longest_wins:
            self.longest_wins = streak
        elif -streak > self.longest_losses:
            self.longest_losses = -streak
        self.net_hundredths += row.net_hundredths
        self.running_net.add(self.net_hundredths / 100)


class ByGame(Generic[Value]):
    """A tally for each game. Points, cash and family matches stay apart, even in one game."""

    def __init__(self, start: Callable[[StoredRound], Value]) -> None:
        self._start = start
        self._tallies: dict[tuple[str, bool, bool], Value] = {}

    def of(self, row: StoredRound) -> Value:
        """Ask for the rounds oldest first."""
        key = (row.game, row.stakes, row.family)
        self._tallies[key] = self._tallies.pop(key) if key in self._tallies else self._start(row)
        return self._tallies[key]

    def last_played_first(self) -> list[Value]:
        return list(reversed(self._tallies.values()))


def gather_statistics(
    history: History, selection: Selection
) -> Generator[float, None, list[Statistics | FamilyStatistics]]:
    games = ByGame(lambda row: FamilyStatistics(row) if row.family else Statistics(row))
    for rows, done in history.scan(replace(selection, without_puzzles=True)):
        for row in rows:
            games.of(row).add(row)
        yield done
    return games.last_played_first()
