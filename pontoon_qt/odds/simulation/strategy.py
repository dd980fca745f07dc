"""What the simulator plays by. Importing this does not load NumPy."""

from typing import NamedTuple

from pontoon_qt.model.cards import Card
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.odds.charts import Chart


class Tags(NamedTuple):
    """A number for each card, summed over those shown since the shuffle. The sum, rounded down, is the level."""

    # For ace to nine and then the tens, in wholes or halves.
    by_points: tuple[float, ...] = (0,) * 10
    start: float = 0
    # Whether the sum is first divided by the packs left.
    per_pack: bool = False
    # Those that results are told apart by.
    levels: range = range(1)

    def halves(self, card: Card) -> int:
        return int(2 * self.by_points[card.points - 1])


class Strategy:
    """The chart, at every level. A subclass may change its moves with the level."""

    # Longer hands are played as hands of this many cards are, unless the rules tell them apart.
    most_cards = 0

    def __init__(self, chart: Chart) -> None:
        self.chart = chart

    def changes_at(self, position: Position) -> list[int]:
        """The levels at which the move may change, lowest first."""
        return []

    def move_for(self, position: Position, level: int) -> Move | None:
        """None only where no move is awaited."""
        return self.chart.move_for(position)
