"""The best moments of a family match, from its own rounds."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from pontoon_qt.history.queries import History, Selection
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.played import PlayedRound
from pontoon_qt.storage.database.rows import StoredRound

MOST_MOMENTS = 3


class Feat(Enum):
    BIGGEST_WIN = auto()
    COMEBACK = auto()
    TRICK = auto()
    PONTOONS = auto()
    HIGHEST_STAKE = auto()


class Moment(NamedTuple):
    feat: Feat
    seat: int
    # The round's number in the match, and its record.
    number: int
    row: StoredRound
    # What was won, how far behind they had been, how many pontoons, or the stake.
    amount: Decimal | int


def gather_moments(
    history: History, table_id: int, played: int, unsaved: Sequence[StoredRound] = ()
) -> Generator[float, None, list[Moment]]:
    """Of a match that is over after `played` rounds. Where a restore had a round played twice, the later counts."""
    rounds: dict[int, tuple[StoredRound, PlayedRound]] = {}

    def add(rows: Sequence[StoredRound]) -> None:
        for row in rows:
            if (each := PlayedRound.of(row.record)).number <= played:
                rounds[each.number] = row, each

    for rows, done in history.scan(Selection(table_id=table_id)):
        add(rows)
        yield done
    add(unsaved)
    # With rounds cleared from the history, "biggest" and "most" might not be true.
    return _varied([*_candidates([rounds[n] for n in sorted(rounds)])]) if len(rounds) == played > 0 else []


def _candidates(rounds: Sequence[tuple[StoredRound, PlayedRound]]) -> Iterator[Moment]:
    """The most worth telling first."""
    wins, tricks, pontoons, stakes = [], [], [], []
    for row, played in rounds:
        for number, seat in enumerate(played.seats):
            kinds, where = [hand.kind for hand in seat.hands], (number, played.number, row)
            pontoons += [where] * kinds.count(Kind.NATURAL)
            if seat.net > 0:
                wins.append(Moment(Feat.BIGGEST_WIN, *where, seat.net))
                tricks += [Moment(Feat.TRICK, *where, seat.net)] * (Kind.TRICK in kinds)
                if stake := sum(hand.stake for hand in seat.hands):
                    stakes.append(Moment(Feat.HIGHEST_STAKE, *where, stake))
    yield from _largest(wins)
    yield from _comeback(rounds)
    yield from _largest(tricks)
    counts = Counter(seat for seat, _, _ in pontoons)
    yield from _largest([Moment(Feat.PONTOONS, *where, counts[where[0]]) for where in pontoons])
    yield from _largest(stakes)


def _largest(moments: list[Moment]) -> list[Moment]:
    return sorted(moments, key=lambda moment: -moment.amount)[:1]


def _comeback(rounds: Sequence[tuple[StoredRound, PlayedRound]]) -> list[Moment]:
    """The round in which a lone winner took the lead for good, if they had been well behind."""
    cash = [[seat.cash or Decimal(0) for seat in played.seats] for _, played in rounds]
    winner = cash[-1].index(max(cash[-1]))
    behind = [max(each[:winner] + each[winner + 1 :]) - each[winner] for each in cash]
    if behind[-1] == 0 or max(behind) <= rounds[0][0].rules.max_bet:
        return []
    row, played = rounds[1 + max(index for index, gap in enumerate(behind) if gap >= 0)]
    return [Moment(Feat.COMEBACK, winner, played.number, row, max(behind))]


def _varied(candidates: list[Moment]) -> list[Moment]:
    """As many seats as can be get a mention, and then as many rounds."""
    chosen: list[Moment] = []
    while candidates and len(chosen) < MOST_MOMENTS:
        seats, numbers = {each.seat for each in chosen}, {each.number for each in chosen}
        repeats = [(each.seat in seats, each.number in numbers) for each in candidates]
        chosen.append(candidates.pop(repeats.index(min(repeats))))
    return sorted(chosen, key=lambda moment: moment.number)
