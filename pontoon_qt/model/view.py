"""Any table at one moment. A card that is hidden has no rank here."""

from collections.abc import Collection
from dataclasses import KW_ONLY, dataclass, field, replace
from decimal import Decimal
from itertools import count
from typing import Any

from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import HOUSE, Action, Role, Seat, SeatHand, TableCard, Turn, first_person
from pontoon_qt.model.settlement import Round, is_broke

_NOBODY_YET = (Seat(),)
_NO_CARDS = SeatHand()


@dataclass(frozen=True, slots=True)
class View:
    """Against the house each box is a seat. The fields up to `result` are public, and tell of your boxes together."""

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
    # Against the house: set while the game waits for a move, and once the round is settled.
    position: Position | None = None
    result: Round | None = None

    _: KW_ONLY
    seats: tuple[Seat, ...] = field(default=_NOBODY_YET, repr=False)
    banker: int = field(default=HOUSE, repr=False)
    # The dealer's cards, where the house is the banker.
    house: SeatHand = field(default=_NO_CARDS, repr=False)
    turn: Turn | None = field(default=None, repr=False)
    # What has been done in the round, which stays on the table once it is `settled`.
    # Two tables that look alike are equal, however they came to be so.
    actions: tuple[Action, ...] = field(default=(), repr=False, compare=False)
    shuffled: bool = field(default=False, repr=False, compare=False)
    in_round: bool = field(default=False, repr=False)
    settled: bool = field(default=False, repr=False)
    # In a match: the round on the table, or else how many have been played; and how it goes on.
    round_number: int = field(default=0, repr=False)
    next_banker: int = field(default=HOUSE, repr=False)
    over: bool = field(default=False, repr=False)
    # Those that the table offers, or that were made.
    side_bets: tuple[SideBet, ...] = field(default=(), repr=False)

    @classmethod
    def of(
        cls,
        rules: Rules,
        seats: tuple[Seat, ...],
        house: SeatHand = _NO_CARDS,
        turn: Turn | None = None,
        **rest: Any,
    ) -> "View":
        """With the public fields filled in from your boxes, or in a match from the first seat."""
        if len(seats) > 1 and rest.get("banker", HOUSE) == HOUSE:
            return cls._of_boxes(rules, seats, house, turn, rest)
        seat, active = seats[0], turn.hand if turn else None
        public = (
            seat.cash if rules.stakes else None,
            seat.bet,
            tuple([held.hand for held in seat.hands]),
            house.cards,
            active,
            seat.insured,
        )
        return cls(rules, *public, seats=seats, house=house, turn=turn, **rest)

    @classmethod
    def _of_boxes(
        cls, rules: Rules, seats: tuple[Seat, ...], house: SeatHand, turn: Turn | None, rest: dict[str, Any]
    ) -> "View":
        own, active = _own(seats), None
        insuring = (position := rest.get("position")) and position.insurance_offered
        if turn and not insuring and seats[turn.seat].player.role is Role.PERSON:
            active = len(_hands(*_own(seats[: turn.seat]))) + turn.hand
        bet, insured = sum(seat.bet for seat in own), any(seat.insured for seat in own)
        public = own[0].cash, bet, _hands(*own), house.cards, active, insured
        return cls(rules, *public, seats=seats, house=house, turn=turn, **rest)

    @classmethod
    def of_position(cls, position: Position) -> "View":
        """A decision on its own, as practice sets it."""
        numbers = count()

        def laid(hand: Hand, cards: Collection[Card | None]) -> SeatHand:
            return SeatHand(hand, tuple(TableCard(card, next(numbers), card is not None) for card in cards))

        hands = tuple(laid(hand, hand.cards) for hand in (position.hand, *position.other_hands))
        dealer = [position.up, *[None] * position.rules.hole_card]
        house = laid(Hand(tuple(filter(None, dealer)), dealers=True), dealer)
        seats = (Seat(bet=1, hands=hands),)
        return replace(
            cls.of(position.rules, seats, house, Turn(0), position=position, in_round=True), cash=None
        )

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self.position.legal_moves if self.position else ()

    @property
    def has_cash(self) -> bool:
        return self.cash is not None

    @property
    def alone(self) -> bool:
        return len(self.seats) == 1

    @property
    def against_house(self) -> bool:
        return self.banker == HOUSE

    @property
    def full_table(self) -> bool:
        """Whether there is more against the house than one box and its bet."""
        return self.against_house and (len(self.seats) > 1 or bool(self.side_bets))

    @property
    def plain_box(self) -> bool:
        """Whether there is one box, with no side bet on it."""
        return self.alone and not self.seats[0].side_bets

    @property
    def sitting_out(self) -> bool:
        """In the round on the table, or else at the latest bets."""
        return self.against_house and not self.alone and not self.bet

    @property
    def free_cash(self) -> Decimal:
        """Against the house: what is left after every stake at your boxes."""
        staked = sum(seat.staked for seat in _own(self.seats)) if self.in_round else 0
        return (self.cash or Decimal(0)) - staked

    def at_box(self, seat: int) -> "View":
        """As a lone player at that box would see it."""
        if self.alone:
            return self
        turn = self.turn if self.turn and self.turn.seat == seat else None
        position = self.position if turn else None
        insuring = position and position.insurance_offered
        return View.of(
            self.rules,
            (self.seats[seat],),
            self.house,
            Turn(0, turn.hand) if turn and not insuring else None,
            position=position,
            result=self.result and self.result.at_box(seat),
            in_round=self.in_round,
            settled=self.settled,
            side_bets=self.side_bets,
        )

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.player.role is Role.PERSON)

    @property
    def first_person(self) -> int:
        return first_person([seat.player for seat in self.seats])

    def from_the_left_of(self, seat: int) -> list[int]:
        """The other seats that are in."""
        others = ((seat + step) % len(self.seats) for step in range(1, len(self.seats)))
        return [other for other in others if not is_broke(self.seats[other].cash, self.rules)]

    def standings(self) -> list[tuple[int, int]]:
        """Each seat's place and number, richest first. Equals share a place."""
        cash = [seat.cash for seat in self.seats]
        return sorted((1 + sum(other > own for other in cash), number) for number, own in enumerate(cash))

    def seen_by(self, viewers: Collection[int]) -> "View":
        """With no rank on any card that none of these seats may see."""

        def seen(number: int, seat: Seat) -> Seat:
            too_soon = number == self.banker and any(len(hand.placed) < 2 for hand in seat.hands)
            if number in viewers and not too_soon:
                return seat
            return seat._replace(hands=tuple(hand.covered() for hand in seat.hands))

        seats = tuple(map(seen, range(len(self.seats)), self.seats))
        return self if seats == self.seats else self.with_seats(seats)

    def with_seats(self, seats: tuple[Seat, ...]) -> "View":
        return replace(self, seats=seats, hands=_hands(*_own(seats) if self.against_house else seats[:1]))


def _own(seats: tuple[Seat, ...]) -> list[Seat]:
    return [seat for seat in seats if seat.player.role is Role.PERSON]


def _hands(*seats: Seat) -> tuple[Hand, ...]:
    return tuple([held.hand for seat in seats for held in seat.hands])
