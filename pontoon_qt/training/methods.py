"""What a move or a bet is judged against, when the player goes by more than the cards on the table.

Training knows no method. A room above supplies one, and the program's entry point names its reader.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Protocol

from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.records import Record
from pontoon_qt.model.rules import Rules

if TYPE_CHECKING:
    from pontoon_qt.training.grading import Review
    from pontoon_qt.training.judge import Judgement


class Method(Protocol):
    """A way of playing, with all that the player knew by it at one bet or move."""

    # The basis of a move that is right by this method.
    basis: str

    @property
    def record(self) -> Record:
        """What is stored with the bet or move, for `method_from` to read."""

    def judge(self, position: Position) -> "Judgement": ...

    @property
    def cards_known(self) -> Sequence[Card]:
        """Those that the player knew, suit and all, to be out of the pack. A side bet is valued without them."""

    def objection(self, bet: int, rules: Rules) -> tuple[str, str] | None:
        """Tutor's heading and reason, if the method makes another bet."""

    def expectation(self, rules: Rules, played: Iterable[tuple[Position, Move]]) -> tuple[float, float]:
        """The edge at this bet, and what one box's moves added to it, in bets."""

    def qualified(self, advice: str, taught: Move, best: Move, rules: Rules, hand: Hand | None) -> str:
        """`advice` names the method's move. This adds the exact best, if that is another."""

    def new_summary(self) -> "MethodSummary": ...

    def review_fields(self, review: "Review") -> Record:
        """What `review --json` adds for a round that began with this bet."""


class MethodSummary(Protocol):
    """One game's rounds that were played by a method, added up for Review."""

    def add(self, review: "Review") -> None: ...

    @property
    def sentences(self) -> tuple[str, ...]: ...

    @property
    def parts_note(self) -> str:
        """What edge and luck mean for this method."""


_read: Callable[[Record], Method] | None = None


def read_with(reader: Callable[[Record], Method]) -> None:
    global _read
    _read = reader


def method_from(record: Record | None) -> Method | None:
    """None also if nothing can read it. A move made by such a method is not judged."""
    return _read(record) if record and _read else None
