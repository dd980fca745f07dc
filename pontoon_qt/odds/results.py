"""What the solver answers with. Importing this does not load NumPy."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from pontoon_qt.model.cards import FULL_PACK, Card
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import Move, Position, may_resplit_aces
from pontoon_qt.model.rules import KEYS, TEN_POINT_RANKS, Rules, refuse_family

# Values this close differ only by rounding, which must not decide between moves.
TIE = 1e-12
# With fewer unseen points than this, the pack may come round again within the round.
LEAST_UNSEEN_POINTS = 80
_PACK_POINTS = sum(card.points for card in FULL_PACK)
_LEAST_STAKED_FIRST = (
    Move.DECLINE,
    Move.STAND,
    Move.HIT,
    Move.SURRENDER,
    Move.DOUBLE,
    Move.SPLIT,
    Move.INSURE,
)
# A chart cell's section, row and column.
Place = tuple[int, int, int]


class ImpossiblePosition(PontoonError):
    """Cards that cannot be on the table, or that leave the player nothing to decide."""


def check_counts(cards: Iterable[Card], rules: Rules) -> None:
    for rank, count in Counter(card.rank for card in cards).items():
        if count > 4 * rules.packs:
            raise ImpossiblePosition(f"The pack holds {4 * rules.packs} cards of rank {rank}, not {count}")


def enough_left(out: Iterable[Card], rules: Rules) -> bool:
    """Whether a round is sure to be dealt from the cards that are not `out`."""
    return _PACK_POINTS * rules.packs - sum(card.points for card in out) >= LEAST_UNSEEN_POINTS


def best_of(values: Mapping[Move, float]) -> Move:
    """The move worth most; among equals, the one that risks least."""
    most = max(values.values())
    return next(move for move in _LEAST_STAKED_FIRST if move in values and values[move] >= most - TIE)


def by_value(values: Mapping[Move, float]) -> list[Move]:
    best = best_of(values)
    return sorted(values, key=lambda move: (move is not best, -values[move]))


@dataclass(frozen=True)
class Advice:
    """The odds of one position."""

    # Each legal move's expected net, in first bets. Insurance is valued as a bet of its own.
    values: dict[Move, float]
    # Without stakes, the chance that the hand wins after each move but a split.
    wins: dict[Move, float] | None
    # The chance that one more card busts the hand.
    bust: float
    # The dealer's possible final hands if the player stood now: 17 to 21, natural, trick and bust.
    dealer: dict[int | Kind, float]
    dealer_natural: float
    # The seen cards were ignored, because the pack may come round again.
    count_dropped: bool

    @property
    def best(self) -> Move:
        return best_of(self.values)

    def cost(self, move: Move) -> float:
        """How much less than the best move this one is worth."""
        return max(self.values.values()) - self.values[move]


@dataclass(frozen=True)
class Cell:
    """One kind of hand against one column of the chart."""

    values: dict[Move, float]
    # The ranks of a likely hand of this kind whose own best move is the cell's, and the card it faces.
    example: tuple[str, ...]
    up: str | None
    # Against an up card the cell is for the shortest hands of its kind. Where a trick or a Charlie can
    # be made, these are the longer ones, by their number of cards.
    longer: dict[int, "Cell"] = field(default_factory=dict)

    @property
    def best(self) -> Move:
        return best_of(self.values)

    @property
    def fallback(self) -> Move | None:
        """The move to make where the best is a double or a surrender that is no longer allowed."""
        if self.best not in (Move.DOUBLE, Move.SURRENDER):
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

    def with_cards(self, size: int) -> "Cell":
        """The cell for hands of this many cards."""
        return self.longer.get(size, self)


@dataclass(frozen=True)
class Row:
    """A total such as "16", or a pair such as "8-8". A cell is None where no such hand has a move."""

    label: str
    cells: tuple[Cell | None, ...]


@dataclass(frozen=True)
class Section:
    """`name` is "hard", "soft" or "pairs"."""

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
        """The position's cell, for as many cards as it holds."""
        if not (place := self.locate(position)):
            return None
        section, row, column = place
        cell = self.sections[section].rows[row].cells[column]
        return cell and cell.with_cards(len(position.hand.cards))

    def locate(self, position: Position) -> Place | None:
        """Where the position's cell is, if it has one."""
        hand, up = position.hand, position.up
        if position.insurance_offered or not position.is_open:
            return None
        if Move.SPLIT in position.legal_moves:
            name, label = "pairs", pair_label(hand.cards[0].points)
        else:
            name, label = "soft" if hand.soft else "hard", str(hand.total)
        heading = up_label(up.rank, self.rules) if up else held_label(len(hand.cards), self.rules)
        first = self.columns.index(heading)
        # A soft 21 of two cards may be open only after a split, and is then played as one of three.
        columns = [first] if up else range(first, len(self.columns))
        return next(filter(None, (self.place_of(name, label, column) for column in columns)), None)


def winning_size(rules: Rules) -> int:
    """How many cards make the player a trick or a Charlie; 0 in a game with neither."""
    return 5 if rules.five_card_trick else rules.charlie


def pair_label(points: int) -> str:
    return "A-A" if points == 1 else f"{points}-{points}"


def tens_like(rank: str, rules: Rules) -> list[str]:
    """The ten-point ranks that play as this one does: all of them, unless only some make a natural."""
    return [ten for ten in TEN_POINT_RANKS if (ten in rules.natural_with) == (rank in rules.natural_with)]


def up_label(rank: str, rules: Rules) -> str:
    if rank not in TEN_POINT_RANKS:
        return rank
    alike = tens_like(rank, rules)
    return "10" if len(alike) == len(TEN_POINT_RANKS) else "/".join(alike)


def held_label(size: int, rules: Rules) -> str:
    return "5+" if size >= 5 and not winning_size(rules) else str(size)


@lru_cache(maxsize=64)
def rules_that_matter(rules: Rules) -> Rules:
    """Only those that change the odds, so that games which differ in no other share their cached answers."""
    refuse_family(rules)
    return Rules(**{name: value for name, value in vars(rules).items() if KEYS[name].odds})
