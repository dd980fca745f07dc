"""One box as the game keeps it through a round."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.house.side_bets import SideStake
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import Player, Seat, SeatHand
from pontoon_qt.model.settlement import BoxResult, insurance_stake, settle_hands, settle_insurance

_NOTHING = Decimal(0)


@dataclass(slots=True)
class Box:
    player: Player
    is_yours: bool
    # With 0 it gets no cards.
    bet: int
    side_bets: tuple[SideStake, ...] = ()
    hands: list[SeatHand] = field(default_factory=list)
    moves: tuple[Move, ...] = ()
    insured: bool = False
    net: Decimal = _NOTHING

    @property
    def staked(self) -> Decimal | int:
        stakes = sum([held.stake for held in self.hands]) + sum([side.stake for side in self.side_bets])
        return stakes + insurance_stake(self.bet) if self.insured else stakes

    @property
    def cards(self) -> list[Card]:
        return [card for held in self.hands for card in held.hand.cards]

    def seat(self, cash: Decimal | None) -> Seat:
        shown = cash if cash is not None and self.is_yours else _NOTHING
        return Seat(self.player, shown, self.bet, tuple(self.hands), self.insured, self.net, self.side_bets)

    def make(self, move: Move, index: int) -> None:
        """All that a move on this hand does before any card is drawn."""
        held = self.hands[index]
        if move is Move.SPLIT:
            self.hands[index : index + 1] = held.parted()
        elif move is Move.DOUBLE:
            self.hands[index] = held._replace(hand=replace(held.hand, doubled=True), stake=2 * self.bet)
        elif move is Move.SURRENDER:
            self.hands[index] = held._replace(hand=replace(held.hand, surrendered=True))

    def settle(self, dealer: Hand, dealt: Sequence[Card], rules: Rules) -> BoxResult:
        hands = [held.hand for held in self.hands]
        results = settle_hands(hands, dealer, self.bet, rules) if hands else ()
        insurance = settle_insurance(dealer, self.bet, rules) if self.insured else _NOTHING
        if self.side_bets:
            # A split has parted the two cards that were first dealt.
            first, second, *_ = sorted(each.number for held in self.hands for each in held.placed)
            deciding = dealt[first], dealt[second], dealer.cards[0], dealer.kind(rules) is Kind.NATURAL
            self.side_bets = tuple(side.settled(*deciding) for side in self.side_bets)
        result = BoxResult(self.player.role, self.bet, self.moves, results, insurance, self.side_bets)
        self.hands = [
            SeatHand(*held[:3], net=each.net) for held, each in zip(self.hands, results, strict=True)
        ]
        self.net = result.net
        return result
