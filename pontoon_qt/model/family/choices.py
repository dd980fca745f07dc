"""What the seat whose turn it is may do. Buttons, keys, terminal and computer players all ask here."""

from dataclasses import dataclass

from pontoon_qt.model.family.views import Call, FamilyView, Holding, Seat, Turn
from pontoon_qt.model.moves import Move, why_not_stand
from pontoon_qt.model.sentences import say

# Ten hands of five cards cannot use up a pack.
MOST_HANDS_ON_THE_TABLE = 10


@dataclass(frozen=True, slots=True)
class Choice:
    """It needs nothing that the seat cannot see."""

    view: FamilyView
    turn: Turn

    @classmethod
    def of(cls, view: FamilyView) -> "Choice | None":
        return cls(view, view.turn) if view.asking and view.turn else None

    @property
    def seat(self) -> Seat:
        return self.view.seats[self.turn.seat]

    @property
    def holding(self) -> Holding:
        return self.seat.hands[self.turn.hand]

    @property
    def banking(self) -> bool:
        return self.turn.seat == self.view.banker

    @property
    def amounts(self) -> range:
        """The bets, or else the prices of a card, that the rules and the cash allow."""
        rules, seat = self.view.rules, self.seat
        if self.turn.betting:
            return range(rules.min_bet, min(rules.max_bet, int(seat.cash)) + 1)
        return range(seat.bet, min(self.holding.last_buy or 2 * seat.bet, int(seat.free_cash)) + 1)

    @property
    def legal_calls(self) -> tuple[Call, ...]:
        return tuple(call for call in Call if self.why_not(call) is None)

    @property
    def offered_calls(self) -> tuple[Call, ...]:
        """As in the other games, a low stick may be tried where it can only mean a twist."""
        legal = self.legal_calls
        return (Call.STAND, Call.HIT) if legal == (Call.HIT,) else legal

    def why_not(self, call: Call) -> str | None:
        """The reason that there is no such move now, at any amount; or None."""
        if self.turn.betting or call is Call.BET:
            if self.turn.betting == (call is Call.BET):
                return None
            return say("First make your bet") if self.turn.betting else say("The bets have been made")
        if self.banking:
            return None if call in (Call.HIT, Call.STAND) else say("The banker may only twist or stick")
        match call:
            case Call.STAND:
                return why_not_stand(self.holding.hand, self.view.rules)
            case Call.BUY:
                return self._why_not_buy()
            case Call.SPLIT:
                return self._why_not_split()
        return None

    def why_not_amount(self, call: Call, amount: int | None) -> str | None:
        if call not in (Call.BET, Call.BUY):
            return None if amount is None else say("Only a bet or a buy has an amount")
        if type(amount) is int and amount in self.amounts:
            return None
        least, most = self.amounts[0], self.amounts[-1]
        if call is Call.BET:
            return say("A bet is a whole number from {least:,} to {most:,}", least=least, most=most)
        return say("A card costs a whole number from {least:,} to {most:,}", least=least, most=most)

    def _why_not_buy(self) -> str | None:
        hand = self.holding.hand
        if self.holding.twisted:
            return say("You may not buy once you have twisted")
        if len(hand.cards) == 4 and hand.hard_total <= 11:
            return say("You may not buy a fifth card that is sure to make a trick")
        return None if self.amounts else self._too_poor(Move.DOUBLE)

    def _why_not_split(self) -> str | None:
        cards, most = self.holding.hand.cards, self.view.rules.max_hands
        if len(cards) != 2 or cards[0].rank != cards[1].rank:
            return say("You may split only two cards of the same rank")
        if len(self.seat.hands) >= most:
            return say("You may not have more than {most} hands", most=most)
        if sum(len(seat.hands) for seat in self.view.seats) >= MOST_HANDS_ON_THE_TABLE:
            return say("The table has no room for another hand")
        return None if self.seat.free_cash >= self.seat.bet else self._too_poor(Move.SPLIT)

    def _too_poor(self, move: Move) -> str:
        return say("You have too little cash to {move}", move=move.word(self.view.rules))
