"""What a table is asking, and what may be answered. Buttons, keys, terminal and computer players all ask here."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from pontoon_qt.model.moves import Move, offered
from pontoon_qt.model.seats import Seat, SeatHand, Turn
from pontoon_qt.model.view import View


class Command(StrEnum):
    """What a player can do between rounds. The values are what is typed in the terminal."""

    DEAL = "deal"
    NEW_TABLE = "new"
    LEAVE = "quit"


class Question(Enum):
    MOVE = auto()
    INSURANCE = auto()
    BET = auto()
    ANOTHER_GAME = auto()
    NEW_TABLE = auto()
    # In a match there is only one way on: to the next round, or to the standings.
    GO_ON = auto()

    @property
    def is_yes_or_no(self) -> bool:
        """A bet can be agreed to as well, but what is asked for is an amount."""
        return self in (Question.INSURANCE, Question.ANOTHER_GAME, Question.NEW_TABLE)

    def meaning_of(self, yes: bool) -> Move | Command | None:
        if self is Question.MOVE:
            return None
        if self is Question.INSURANCE:
            return Move.INSURE if yes else Move.DECLINE
        if not yes:
            return Command.LEAVE
        return Command.NEW_TABLE if self is Question.NEW_TABLE else Command.DEAL


@dataclass(frozen=True)
class Choice(ABC):
    """For a view of a game that is waiting. It needs nothing that the seat which is asked cannot see."""

    view: View

    @property
    @abstractmethod
    def question(self) -> Question: ...

    @property
    @abstractmethod
    def moves(self) -> tuple[Move, ...]:
        """Those that the seat has on a hand in this game, legal just now or not."""

    @property
    @abstractmethod
    def amounts(self) -> range:
        """The bets, or else the prices of a card, that the rules and the cash allow."""

    @abstractmethod
    def why_not(self, move: Move) -> str | None:
        """The reason that there is no such move now, at any amount; or None."""

    @property
    def turn(self) -> Turn:
        return self.view.turn or Turn(self.view.first_person if self.view.against_house else 0)

    @property
    def seat(self) -> Seat:
        return self.view.seats[self.turn.seat]

    @property
    def held(self) -> SeatHand:
        return self.seat.hands[self.turn.hand]

    @property
    def banking(self) -> bool:
        return self.turn.seat == self.view.banker

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in self.moves if self.why_not(move) is None)

    @property
    def offered_moves(self) -> tuple[Move, ...]:
        return offered(self.legal_moves)

    @property
    def bets(self) -> range:
        rules = self.view.rules
        return range(rules.min_bet, min(rules.max_bet, int(self.seat.cash)) + 1)
