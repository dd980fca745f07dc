"""Who is at a table, what lies in front of them, and what they do."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.house.side_bets import SideStake
from pontoon_qt.model.moves import Move
from pontoon_qt.model.sentences import translated

FEWEST_SEATS, MOST_SEATS = 2, 6
# In place of a seat's number, where no seat holds the bank.
HOUSE = -1
# In place of the id of the player at a seat: the one whose table it is, and anyone who is not a player.
HOST, GUEST = "host", ""
# What a person who gave no name is called, with a number if there are several.
STAND_INS = UNNAMED, UNNAMED_GUEST = "Player", "Guest"


class Role(StrEnum):
    PERSON = "person"
    EASY = "easy"
    SHARP = "sharp"
    BOLD = "bold"
    CAREFUL = "careful"
    LUCKY = "lucky"


class Player(NamedTuple):
    name: str
    role: Role

    @property
    def called(self) -> str:
        """`name` as it is shown. Results are kept by name, so one of our own is stored in English."""
        word, space, number = self.name.partition(" ")
        is_ours = self.role is not Role.PERSON or (word in STAND_INS and (number.isdigit() or not space))
        return translated("name", word) + space + number if is_ours else self.name


# Whoever plays alone against the house is spoken to, and needs no name.
YOU = Player("", Role.PERSON)


def first_person(players: Sequence[Player]) -> int:
    """The seat from whose side a round counts as won or lost."""
    return next((seat for seat, player in enumerate(players) if player.role is Role.PERSON), 0)


class Action(NamedTuple):
    """A seat's move, or with no `move` its bet. A card that is bought at a price is a double with an amount."""

    seat: int
    move: Move | None
    amount: int | None = None


class TableCard(NamedTuple):
    # None to those who may not see it.
    card: Card | None
    # Its place in the order of the deal.
    number: int
    face_up: bool = False


class SeatHand(NamedTuple):
    """One hand on the table. `hand` is made of those of its cards that can be seen."""

    hand: Hand = Hand()
    placed: tuple[TableCard, ...] = ()
    stake: int = 0
    twisted: bool = False
    last_buy: int | None = None
    # Once it is settled: what it won or lost, were there cash enough.
    net: Decimal | None = None

    @property
    def cards(self) -> tuple[Card | None, ...]:
        return tuple([each.card for each in self.placed])

    @property
    def in_sight(self) -> bool:
        return all(each.card for each in self.placed)

    def with_card(self, card: Card, number: int, face_up: bool) -> "SeatHand":
        return SeatHand(
            self.hand.with_card(card), (*self.placed, TableCard(card, number, face_up)), *self[2:]
        )

    def parted(self) -> list["SeatHand"]:
        """The hands that a split makes of it."""
        start = SeatHand(Hand(from_split=True), stake=self.stake)
        return [start.with_card(each.card, each.number, True) for each in self.placed if each.card]

    def turned_up(self) -> "SeatHand":
        return self._replace(placed=tuple(TableCard(each.card, each.number, True) for each in self.placed))

    def covered(self) -> "SeatHand":
        """As it is seen by those whose hand it is not."""
        placed = tuple(each if each.face_up else TableCard(None, each.number) for each in self.placed)
        shown = tuple(each.card for each in placed if each.card)
        return self if placed == self.placed else SeatHand(replace(self.hand, cards=shown), placed, *self[2:])


class Seat(NamedTuple):
    player: Player = YOU
    # It changes only when a round is settled. Your boxes against the house all show the cash that they share.
    cash: Decimal = Decimal(0)
    bet: int = 0
    hands: tuple[SeatHand, ...] = ()
    insured: bool = False
    # The cash that moved when the round was settled.
    net: Decimal = Decimal(0)
    side_bets: tuple[SideStake, ...] = ()

    @property
    def free_cash(self) -> Decimal:
        return self.cash - self.staked

    @property
    def staked(self) -> Decimal:
        side = sum(each.stake for each in self.side_bets) if self.hands else 0
        return sum(hand.stake for hand in self.hands) + side + self.insured * Decimal(self.bet) / 2

    def with_hands(self, index: int, *hands: SeatHand) -> "Seat":
        """These in place of the one at `index`."""
        return Seat(*self[:3], (*self.hands[:index], *hands, *self.hands[index + 1 :]), *self[4:])


class Turn(NamedTuple):
    seat: int
    hand: int = 0
    betting: bool = False
