"""A strategy chart, and where a position lies on it. Importing this does not load NumPy."""

from dataclasses import dataclass, field
from itertools import cycle

from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Move, Position, may_rescue, may_resplit_aces
from pontoon_qt.model.rules import TEN_POINT_RANKS, Rules
from pontoon_qt.odds.results import Suiting, best_of, suiting, ten_ranks, winning_size

# One more card makes the longest 21 that has a bonus of its own.
_LONGEST_BEFORE_BONUS = 6
# A chart cell's section, row and column.
Place = tuple[int, int, int]


@dataclass(frozen=True)
class Cell:
    """One kind of hand against one column of the chart."""

    values: dict[Move, float]
    # The ranks of a likely hand of this kind whose own best move is the cell's, and the card it faces.
    example: tuple[str, ...]
    up: str | None
    # Against an up card the cell is for the shortest hands of its kind. Where a trick, a Charlie or
    # a bonus can be made, these are the longer ones, by their number of cards.
    longer: dict[int, "Cell"] = field(default_factory=dict)
    # Where there are bonuses, the hands of two cards that are each a 6, 7 or 8. The cell itself is for the
    # other hands of its total, or for a pair of mixed suits.
    by_suits: dict[Suiting, "Cell"] = field(default_factory=dict)
    suits: Suiting = Suiting.MIXED
    # The choice is whether to rescue.
    doubled: bool = False

    @property
    def hand(self) -> Hand:
        """The example, in suits that belong to this cell."""
        return Hand(tuple(map(Card, self.example, cycle(self.suits.example))), doubled=self.doubled)

    @property
    def best(self) -> Move:
        return best_of(self.values)

    @property
    def fallback(self) -> Move | None:
        """The move to make where the best is a double or a surrender that is no longer allowed."""
        if self.doubled or self.best not in (Move.DOUBLE, Move.SURRENDER):
            return None
        barred = (Move.DOUBLE, Move.SURRENDER)
        return best_of({move: value for move, value in self.values.items() if move not in barred})

    @property
    def changes(self) -> dict[int, "Cell"]:
        """The numbers of cards from which the play is no longer that of a shorter hand."""
        changes, shorter = {}, self
        for size, cell in self.longer.items():
            carried = (
                (shorter.best, shorter.fallback) if shorter.best in cell.values else (shorter.fallback, None)
            )
            if (cell.best, cell.fallback) != carried:
                changes[size] = shorter = cell
        return changes

    @property
    def suit_changes(self) -> dict[Suiting, "Cell"]:
        """The suits from which the play is no longer that of a hand with less of a bonus to draw to."""
        steps = zip([self, *self.by_suits.values()], self.by_suits.items(), strict=False)
        return {
            suits: cell
            for before, (suits, cell) in steps
            if (cell.best, cell.fallback) != (before.best, before.fallback)
        }

    def with_cards(self, size: int) -> "Cell":
        """The cell for hands of this many cards."""
        return self.longer.get(min(size, max(self.longer, default=0)), self)

    def for_hand(self, hand: Hand, rules: Rules) -> "Cell":
        """The cell for this hand's number of cards and suits."""
        suits = suiting(hand, rules)
        return self.by_suits.get(suits, self) if suits else self.with_cards(len(hand.cards))


@dataclass(frozen=True)
class Row:
    """A total such as "16", or a pair such as "8-8". A cell is None where no such hand has a move."""

    label: str
    cells: tuple[Cell | None, ...]


@dataclass(frozen=True)
class Section:
    """`name` is "hard", "soft", "pairs" or "rescue"."""

    name: str
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Chart:
    """The best play off the top of a full pack. Columns are up cards, or else numbers of cards held."""

    rules: Rules
    columns: tuple[str, ...]
    sections: tuple[Section, ...]

    def cells(self) -> dict[Place, Cell]:
        return {
            (number, line, column): cell
            for number, section in enumerate(self.sections)
            for line, row in enumerate(section.rows)
            for column, cell in enumerate(row.cells)
            if cell
        }

    def place_of(self, name: str, label: str | None, column: int) -> Place | None:
        """By the section's name and the row's label, if there is a cell there."""
        for number, section in enumerate(self.sections):
            for line, row in enumerate(section.rows):
                if (section.name, row.label) == (name, label) and row.cells[column]:
                    return number, line, column
        return None

    def move_for(self, position: Position) -> Move | None:
        """What the chart says, or its fallback where that is not legal. None only where no move is awaited."""
        if position.insurance_offered:
            return Move.DECLINE
        if not (cell := self.cell_for(position)):
            return None
        if may_resplit_aces(position.hand, self.rules):
            return Move.SPLIT
        return cell.best if cell.best in position.legal_moves else cell.fallback

    def cell_for(self, position: Position) -> Cell | None:
        """The position's cell, for as many cards as it holds and for their suits."""
        if not (place := self.locate(position)):
            return None
        section, row, column = place
        cell = self.sections[section].rows[row].cells[column]
        return cell and cell.for_hand(position.hand, self.rules)

    def locate(self, position: Position) -> Place | None:
        """Where the position's cell is, if it has one."""
        hand, up = position.hand, position.up
        if position.insurance_offered or not position.is_open:
            return None
        if may_rescue(hand, self.rules):
            name, label = "rescue", rescue_label(hand.total)
        elif Move.SPLIT in position.legal_moves:
            name, label = "pairs", pair_label(hand.cards[0].points)
        else:
            name, label = "soft" if hand.soft else "hard", str(hand.total)
        heading = up_label(up.rank, self.rules) if up else held_label(len(hand.cards), self.rules)
        first = self.columns.index(heading)
        # A soft 21 of two cards may be open only after a split, and is then played as one of three.
        columns = [first] if up else range(first, len(self.columns))
        return next(filter(None, (self.place_of(name, label, column) for column in columns)), None)


def longest_charted(rules: Rules) -> int:
    """Against an up card, the chart plays any longer hand as one of this many cards."""
    return _LONGEST_BEFORE_BONUS if rules.bonuses else max(winning_size(rules) - 1, 2)


def rescue_label(total: int) -> str:
    """The dealer never ends under 17, so lower totals fare alike."""
    return "<17" if total < 17 else str(total)


def pair_label(points: int) -> str:
    return "A-A" if points == 1 else f"{points}-{points}"


def tens_like(rank: str, rules: Rules) -> list[str]:
    """The ten-point ranks that play as this one does: all of them, unless only some make a natural."""
    ranks = ten_ranks(rules)
    natural = rank in ranks and rank in rules.natural_with
    return [ten for ten in ranks if (ten in rules.natural_with) == natural] or list(ranks)


def up_label(rank: str, rules: Rules) -> str:
    if rank not in TEN_POINT_RANKS:
        return rank
    alike = tens_like(rank, rules)
    return "10" if len(alike) == len(ten_ranks(rules)) else "/".join(alike)


def held_label(size: int, rules: Rules) -> str:
    most = most_held(rules)
    return f"{most}+" if size >= most and not winning_size(rules) else str(size)


def most_held(rules: Rules) -> int:
    """The last column of a chart that goes by cards held."""
    return longest_charted(rules) if rules.bonuses or winning_size(rules) else 5
