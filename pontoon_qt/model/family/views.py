"""The family table at one moment, and what each seat may see of it."""

from collections.abc import Collection, Sequence
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from pontoon_qt.model.cards import Card
from pontoon_qt.model.events import Happening
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.settlement import is_broke

FEWEST_SEATS, MOST_SEATS = 2, 6


class Call(StrEnum):
    """A seat's kinds of move. `Move("buy")` is a double, which this game does not have."""

    BET = "bet"
    STAND = "stand"
    HIT = "hit"
    BUY = "buy"
    SPLIT = "split"


# What the keys and buttons of the other games mean here.
CALLS = {Move.STAND: Call.STAND, Move.HIT: Call.HIT, Move.DOUBLE: Call.BUY, Move.SPLIT: Call.SPLIT}


class Action(NamedTuple):
    seat: int
    call: Call
    # For a bet or a buy.
    amount: int | None = None


class Role(StrEnum):
    PERSON = "person"
    EASY = "easy"
    SHARP = "sharp"


class Player(NamedTuple):
    name: str
    role: Role


def first_person(players: Sequence[Player]) -> int:
    """The seat from whose side a round counts as won or lost."""
    return next((seat for seat, player in enumerate(players) if player.role is Role.PERSON), 0)


class Lying(NamedTuple):
    """A card on the table. `card` is None to those who may not see it."""

    card: Card | None
    # Its place in the order of the deal.
    number: int
    face_up: bool = False


class Holding(NamedTuple):
    """One hand on the table."""

    lying: tuple[Lying, ...] = ()
    stake: int = 0
    from_split: bool = False
    twisted: bool = False
    last_buy: int | None = None

    @property
    def cards(self) -> tuple[Card | None, ...]:
        return tuple(each.card for each in self.lying)

    @property
    def hand(self) -> Hand:
        """Of the cards that can be seen."""
        return Hand(tuple(each.card for each in self.lying if each.card), self.from_split)

    @property
    def in_sight(self) -> bool:
        return all(each.card for each in self.lying)

    def turned_up(self) -> "Holding":
        return self._replace(lying=tuple(Lying(each.card, each.number, True) for each in self.lying))

    def covered(self) -> "Holding":
        return self._replace(
            lying=tuple(each if each.face_up else Lying(None, each.number) for each in self.lying)
        )


class Seat(NamedTuple):
    player: Player
    # It changes only when a round is settled.
    cash: Decimal
    bet: int = 0
    hands: tuple[Holding, ...] = ()

    @property
    def free_cash(self) -> Decimal:
        return self.cash - sum(hand.stake for hand in self.hands)


class Turn(NamedTuple):
    seat: int
    hand: int = 0
    betting: bool = False


class FamilyRound(NamedTuple):
    """A finished round, in which every card is on show."""

    rules: Rules
    number: int
    shuffled: bool
    banker: int
    dealt: tuple[Card, ...]
    actions: tuple[Action, ...]
    # With the cash that they had afterwards.
    seats: tuple[Seat, ...]
    # The cash that really moved, by seat; and what each hand won or lost, were there cash enough.
    nets: tuple[Decimal, ...]
    hand_nets: tuple[tuple[Decimal, ...], ...]
    next_banker: int
    ends_match: bool


class FamilyView(NamedTuple):
    rules: Rules
    seats: tuple[Seat, ...]
    banker: int
    # The round in play or just finished, from 1. Where there is none, how many have been played.
    round_number: int = 0
    # Who is moving, and whether the game is waiting for them.
    turn: Turn | None = None
    asking: bool = False
    result: FamilyRound | None = None
    over: bool = False
    in_round: bool = False

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.player.role is Role.PERSON)

    def from_the_left_of(self, seat: int) -> list[int]:
        """The other seats that are in."""
        others = ((seat + step) % len(self.seats) for step in range(1, len(self.seats)))
        return [other for other in others if not is_broke(self.seats[other].cash, self.rules)]

    def standings(self) -> list[tuple[int, int]]:
        """Each seat's place and number, richest first. Equals share a place."""
        cash = [seat.cash for seat in self.seats]
        return sorted((1 + sum(other > own for other in cash), number) for number, own in enumerate(cash))

    def seen_by(self, viewers: Collection[int]) -> "FamilyView":
        """With no rank on any card that none of these seats may see."""

        def seen(number: int, seat: Seat) -> Seat:
            too_soon = number == self.banker and any(len(hand.lying) < 2 for hand in seat.hands)
            if number in viewers and not too_soon:
                return seat
            return Seat(seat.player, seat.cash, seat.bet, tuple(hand.covered() for hand in seat.hands))

        return self._replace(seats=tuple(map(seen, range(len(self.seats)), self.seats)))


class FamilyEvent(NamedTuple):
    """One thing that happened, and the table just after it, with no card hidden until `seen_by`."""

    what: Happening
    view: FamilyView
    seat: int | None = None
    hand: int = 0
    action: Action | None = None

    def seen_by(self, viewers: Collection[int]) -> "FamilyEvent":
        return self._replace(view=self.view.seen_by(viewers))
