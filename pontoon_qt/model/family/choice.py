"""What the seat whose turn it is may do in the family game."""

from pontoon_qt.model.moves import Move, why_not_stand
from pontoon_qt.model.questions import Choice, Question
from pontoon_qt.model.sentences import say

# Ten hands of five cards cannot use up a pack.
MOST_HANDS_ON_THE_TABLE = 10


class FamilyChoice(Choice):
    """If the hand is covered, it bars only what anyone at the table could tell is barred."""

    @property
    def question(self) -> Question:
        if not self.view.in_round:
            return Question.GO_ON
        return Question.BET if self.turn.betting else Question.MOVE

    @property
    def moves(self) -> tuple[Move, ...]:
        players_own = () if self.banking else (Move.DOUBLE, *[Move.SPLIT] * (self.view.rules.max_hands > 1))
        return Move.STAND, Move.HIT, *players_own

    @property
    def amounts(self) -> range:
        if self.turn.betting:
            return self.bets
        return range(0) if self.why_not(Move.DOUBLE) else self._prices

    def why_not(self, move: Move | None) -> str | None:
        """With no move, why there is no bet."""
        if not self.view.in_round:
            return say("No round is in play: deal first")
        if self.turn.betting or move is None:
            if self.turn.betting == (move is None):
                return None
            return say("First make your bet") if self.turn.betting else say("The bets have been made")
        if self.banking:
            return None if move in self.moves else say("The banker may only twist or stick")
        match move:
            case Move.HIT:
                return None
            case Move.STAND:
                return why_not_stand(self.held.hand, self.view.rules) if self.held.in_sight else None
            case Move.DOUBLE:
                return self._why_not_buy()
            case Move.SPLIT:
                return self._why_not_split()
        return say("You may not {move} in this game", move=move.word(self.view.rules))

    def hangs_on_the_cards(self, move: Move) -> bool:
        """Whether to allow this move, or to bar it, could tell of the hand's face-down cards."""
        return move in (Move.STAND, Move.SPLIT) or (move is Move.DOUBLE and len(self.held.placed) == 4)

    def why_not_amount(self, move: Move | None, amount: int | None) -> str | None:
        if move not in (None, Move.DOUBLE):
            return None if amount is None else say("Only a bet or a buy has an amount")
        if type(amount) is int and amount in self.amounts:
            return None
        least, most = self.amounts[0], self.amounts[-1]
        if move is None:
            return say("A bet is a whole number from {least:,} to {most:,}", least=least, most=most)
        if least == most:
            return say("A card costs {price:,}", price=least)
        return say("A card costs a whole number from {least:,} to {most:,}", least=least, most=most)

    @property
    def _prices(self) -> range:
        seat = self.seat
        return range(seat.bet, min(self.held.last_buy or 2 * seat.bet, int(seat.free_cash)) + 1)

    def _why_not_buy(self) -> str | None:
        hand = self.held.hand
        if self.held.twisted:
            return say("You may not buy once you have twisted")
        if self.held.in_sight and len(hand.cards) == 4 and hand.hard_total <= 11:
            return say("You may not buy a fifth card that is sure to make a trick")
        return None if self._prices else self._too_poor(Move.DOUBLE)

    def _why_not_split(self) -> str | None:
        cards, most = self.held.cards, self.view.rules.max_hands
        if len(cards) != 2 or len({card.rank for card in cards if card}) > 1:
            return say("You may split only two cards of the same rank")
        if len(self.seat.hands) >= most:
            return say("You may not have more than {most} hands", most=most)
        if sum(len(seat.hands) for seat in self.view.seats) >= MOST_HANDS_ON_THE_TABLE:
            return say("The table has no room for another hand")
        return None if self.seat.free_cash >= self.seat.bet else self._too_poor(Move.SPLIT)

    def _too_poor(self, move: Move) -> str:
        return say("You have too little cash to {move}", move=move.word(self.view.rules))
