"""One index: the count at which a move changes."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pontoon_qt.model.moves import Move, Position, may_rescue, may_resplit_aces
from pontoon_qt.odds.charts import Chart, Place, held_label, pair_label, rescue_label, up_label
from pontoon_qt.odds.results import suiting

# A hand is played by asking about each of these in turn. If the answer is always no, it takes a card.
DECISIONS = (Move.SURRENDER, Move.SPLIT, Move.DOUBLE, Move.STAND)
ANY_SIZE = range(2, 22)
# The totals at which two of 6, 7 and 8 are one card from a bonus.
BONUS_DRAWS = range(13, 16)
# The chart's names for a section, a hand and an up card.
Spot = tuple[str, str | None, str | None]


@dataclass(frozen=True)
class Index:
    """At the count `at` or more, make `move`; below it, `otherwise`."""

    # The chart's names. Insurance has a section of its own, and no hand.
    section: str
    hand: str | None
    up: str | None
    at: int
    move: Move
    otherwise: Move
    # The numbers of cards that it is for: any, unless they matter in this game.
    sizes: range = ANY_SIZE
    # What it gains in a round, in units of the ramp that ranked it.
    gain: float = field(default=0.0, compare=False)

    @property
    def spot(self) -> Spot:
        return self.section, self.hand, self.up

    @property
    def moves(self) -> tuple[Move, Move]:
        return self.move, self.otherwise

    @property
    def decision(self) -> Move:
        return next(move for move in (Move.INSURE, *DECISIONS) if move in self.moves)

    def clashes_with(self, other: "Index") -> bool:
        """Whether both answer the same question about some hand."""
        overlap = max(self.sizes.start, other.sizes.start) < min(self.sizes.stop, other.sizes.stop)
        return self.spot == other.spot and overlap and self.decision is other.decision

    def places_in(self, chart: Chart) -> list[Place]:
        """Insurance has no cell. Where no card shows, each number of cards has a column."""
        labels = {self.up} if self.up else {held_label(size, chart.rules) for size in self.sizes}
        columns = (number for number, label in enumerate(chart.columns) if label in labels)
        return [place for column in columns if (place := chart.place_of(self.section, self.hand, column))]

    def move_at(self, count: int) -> Move:
        return self.move if count >= self.at else self.otherwise


def spots_of(position: Position) -> Iterator[Spot]:
    """Where the indices that may bear on a position are, a pair's own first."""
    hand, rules = position.hand, position.rules
    up = up_label(position.up.rank, rules) if position.up else None
    if position.insurance_offered:
        yield "insurance", None, up
    elif may_rescue(hand, rules):
        yield "rescue", rescue_label(hand.total), up
    elif not may_resplit_aces(hand, rules):
        if position.why_not(Move.SPLIT) is None:
            yield "pairs", pair_label(hand.cards[0].points), up
        if not (suiting(hand, rules) and hand.total in BONUS_DRAWS):
            yield "soft" if hand.soft else "hard", str(hand.total), up


def sizes_label(sizes: range) -> str:
    if sizes.stop == ANY_SIZE.stop:
        return f"{sizes.start}+"
    return str(sizes.start) if len(sizes) == 1 else f"{sizes.start}-{sizes[-1]}"
