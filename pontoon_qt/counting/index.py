"""One index: the count at which a move changes."""

from dataclasses import dataclass, field

from pontoon_qt.model.moves import Move
from pontoon_qt.odds.results import Chart, Place, held_label

# A hand is played by asking about each of these in turn. If the answer is always no, it takes a card.
DECISIONS = (Move.SURRENDER, Move.SPLIT, Move.DOUBLE, Move.STAND)
ANY_SIZE = range(2, 22)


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
    def decision(self) -> Move:
        return next(move for move in (Move.INSURE, *DECISIONS) if move in (self.move, self.otherwise))

    def place_in(self, chart: Chart) -> Place | None:
        """Insurance has no cell."""
        column = chart.columns.index(self.up or held_label(self.sizes.start, chart.rules))
        return chart.place_of(self.section, self.hand, column)

    def move_at(self, count: int) -> Move:
        return self.move if count >= self.at else self.otherwise
