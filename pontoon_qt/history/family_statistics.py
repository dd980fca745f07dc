"""What the stored family rounds add up to."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from pontoon_qt.history.queries import History, Selection
from pontoon_qt.history.series import Series
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.played import PlayedRound
from pontoon_qt.model.seats import Player, Role
from pontoon_qt.storage.database.rows import StoredRound

_Cash = tuple[float, ...]


@dataclass
class Results:
    """One player's results. A match counts once it is over, and players who tie for first all win it."""

    player: Player
    matches: int = 0
    matches_won: int = 0
    rounds: int = 0
    rounds_won: int = 0
    net: Decimal = Decimal(0)
    pontoons: int = 0
    tricks: int = 0
    running_net: Series[float] = field(default_factory=lambda: Series(0.0))


@dataclass
class FamilyStatistics:
    latest: StoredRound
    rounds: int = 0
    matches: int = 0
    # Of the player whose history it is.
    own_matches: int = 0
    own_wins: int = 0
    # The tables whose last round has not been seen.
    unfinished: set[int] = field(default_factory=set)
    # A person who takes a computer player's name does not take its results.
    _results: dict[tuple[str, Role], Results] = field(default_factory=dict)

    @property
    def by_name(self) -> list[Results]:
        """The most successful first."""
        return sorted(self._results.values(), key=lambda each: (-each.matches_won, -each.net))

    def add(self, row: StoredRound) -> None:
        self.latest, played = row, PlayedRound.of(row.record)
        over, most = played.over, max(seat.cash or 0 for seat in played.seats)
        for player, hands, net, cash, *_ in played.seats:
            key = (player.name.casefold(), player.role)
            results = self._results[key] = self._results.get(key) or Results(player)
            results.matches += over
            if over and cash == most:
                results.matches_won += 1
            if kinds := [hand.kind for hand in hands]:
                results.rounds += 1
                results.rounds_won += net > 0
                results.net += net
                results.pontoons += kinds.count(Kind.NATURAL)
                results.tricks += kinds.count(Kind.TRICK)
                results.running_net.add(float(results.net))
        self.rounds += 1
        self.matches += over
        if over and (own := row.own_seat) is not None:
            self.own_matches += 1
            self.own_wins += played.seats[own].cash == most
        (self.unfinished.discard if over else self.unfinished.add)(row.table_id)


def gather_cash(
    history: History, table_id: int, played: int, cash: Sequence[Decimal], unsaved: Sequence[StoredRound] = ()
) -> Generator[float, None, list[Sequence[tuple[int, float]]]]:
    """Each seat's cash by round, on the way to `cash` after `played` rounds.

    A table that was put back from a backup has also had rounds that led elsewhere, and those are left out.
    """
    # By round, and then by the cash after it: the cash before it.
    steps: dict[int, dict[_Cash, _Cash]] = {}

    def add(rows: Sequence[StoredRound]) -> None:
        for record in (row.record for row in rows):
            after = tuple(float(seat["cash"]) for seat in record["seats"])
            before = tuple(float(seat["cash"] - seat["net"]) for seat in record["seats"])
            steps.setdefault(record["match"]["round"], {})[after] = before

    for rows, done in history.scan(Selection(table_id=table_id)):
        add(rows)
        yield done
    add(unsaved)
    # The earlier rounds may have been cleared from the history.
    if (first := min(steps, default=played + 1)) > played:
        return []
    way_back = [tuple(map(float, cash))]
    for number in range(played, first - 1, -1):
        # Where a round is missing, the one before it tells what it began with.
        otherwise = next(reversed(steps.get(number - 1, {})), way_back[-1])
        way_back.append(steps.get(number, {}).get(way_back[-1], otherwise))
    lines = [Series(amount, first - 1) for amount in way_back.pop()]
    for amounts in reversed(way_back):
        for line, amount in zip(lines, amounts, strict=True):
            line.add(amount)
    return [line.points for line in lines]
