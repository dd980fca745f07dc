"""What a game tells of, one thing at a time."""

from collections.abc import Collection
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Enum, auto

from pontoon_qt.model.moves import Move
from pontoon_qt.model.seats import SeatHand
from pontoon_qt.model.view import View


class Happening(Enum):
    SHUFFLED = auto()
    BET = auto()
    DEALT = auto()
    ASKED = auto()
    MUST_HIT = auto()
    MOVED = auto()
    PLAYER_DREW = auto()
    PEEKED = auto()
    REVEALED = auto()
    DEALER_DREW = auto()
    SETTLED = auto()


DRAWS = (Happening.DEALT, Happening.PLAYER_DREW, Happening.DEALER_DREW)


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened, and the table just after it."""

    what: Happening
    view: View
    # The seat's hand concerned; None for the house's, or for no hand.
    hand: int | None = None
    move: Move | None = None
    _: KW_ONLY
    seat: int | None = field(default=None, repr=False, compare=False)
    # Of a bet, or of a card that is bought at a price.
    amount: int | None = field(default=None, repr=False, compare=False)

    @property
    def held(self) -> SeatHand:
        """The hand concerned, or else the house's."""
        return self.view.house if self.seat is None else self.view.seats[self.seat].hands[self.hand or 0]

    def seen_by(self, viewers: Collection[int]) -> "Event":
        view = self.view.seen_by(viewers)
        return self if view is self.view else replace(self, view=view)
