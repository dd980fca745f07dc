"""What the game tells the player. A hidden card has no rank here."""

from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto

from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.settlement import Round


@dataclass(frozen=True, slots=True)
class View:
    """The table at one moment, as the player may see it."""

    rules: Rules
    cash: Decimal | None = None
    bet: int = 0
    hands: tuple[Hand, ...] = ()
    # None is a card that lies face down.
    dealer: tuple[Card | None, ...] = ()
    active: int | None = None
    insured: bool = False
    rounds_since_shuffle: int = 0
    cards_since_shuffle: int = 0
    # Set while the game waits for a move, and once the round is settled.
    position: Position | None = None
    result: Round | None = None

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self.position.legal_moves if self.position else ()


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


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened, and the table just after it."""

    what: Happening
    view: View
    # The player's hand concerned; None for the dealer's, or for no hand.
    hand: int | None = None
    move: Move | None = None
