"""The most wins that can be had from a pack whose order is known."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Move, Position, awaits_dealer, deal_order, dealer_draws
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.settlement import Outcome, settle

CLASSIC = Rules()
# Classic Pontoon shuffles before the ninth round.
MOST_ROUNDS, USUAL_ROUNDS = 8, 5
# One round's moves, as the history would record them.
Moves = tuple[Move, ...]


class Ending(NamedTuple):
    """One way to play a round."""

    moves: Moves
    won: bool
    # How many cards have been dealt when it is over, counting the rounds before it.
    dealt: int


class Solution(NamedTuple):
    wins: int
    # How many lines reach `wins`, and one of them.
    ways: int
    line: tuple[Moves, ...]


class Solver:
    """Dealt cards go to the back in order, so all that a round leaves to the next is a place in a ring of cards."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self._cards = cards
        self._endings: dict[int, list[Ending]] = {}
        self._solutions: dict[tuple[int, int, bool, Moves], Solution] = {}

    def best(self, rounds: int, dealt: int = 0, made: Moves = (), greedy: bool = False) -> Solution:
        """Of the `rounds` after `dealt` cards, the first of which has begun with the moves `made`.

        A `greedy` player never loses a round that could be won.
        """
        if not rounds:
            return Solution(0, 1, ())
        if (key := (rounds, dealt, greedy, made)) not in self._solutions:
            endings = [each for each in self.endings(dealt) if each.moves[: len(made)] == made]
            if greedy:
                endings = [each for each in endings if each.won] or endings
            rests = [(each, self.best(rounds - 1, each.dealt, greedy=greedy)) for each in endings]
            wins = max(each.won + rest.wins for each, rest in rests)
            lines = [(each, rest) for each, rest in rests if each.won + rest.wins == wins]
            # A round is thrown away only where that gains something.
            first, rest = max(lines, key=lambda line: line[0].won)
            ways = sum(rest.ways for _, rest in lines)
            self._solutions[key] = Solution(wins, ways, (first.moves, *rest.line))
        return self._solutions[key]

    def reach(self, rounds: int) -> int:
        """The most cards that so many rounds can use."""
        places = {0}
        for _ in range(rounds):
            places = {ending.dealt for dealt in places for ending in self.endings(dealt)}
        return max(places)

    def endings(self, dealt: int) -> list[Ending]:
        """Fewest twists first."""
        if dealt not in self._endings:
            self._endings[dealt] = list(self._play_every_way(dealt))
        return self._endings[dealt]

    def _play_every_way(self, dealt: int) -> Iterator[Ending]:
        hands = {0: Hand(), None: Hand(dealers=True)}
        for who in deal_order(CLASSIC):
            hands[who] = hands[who].with_card(self._card(dealt))
            dealt += 1
        hand, dealer = hands[0], hands[None]
        for twists in count():
            moves, position = (Move.HIT,) * twists, Position(CLASSIC, hand)
            if not position.is_open:
                yield self._settled(moves, hand, dealer, dealt + twists)
                return
            if not position.why_not(Move.STAND):
                yield self._settled((*moves, Move.STAND), hand, dealer, dealt + twists)
            hand = hand.with_card(self._card(dealt + twists))

    def _settled(self, moves: Moves, hand: Hand, dealer: Hand, dealt: int) -> Ending:
        while awaits_dealer(hand, CLASSIC) and dealer_draws(dealer, CLASSIC):
            dealer = dealer.with_card(self._card(dealt))
            dealt += 1
        return Ending(moves, settle(hand, dealer, 1, CLASSIC).outcome is Outcome.WIN, dealt)

    def _card(self, place: int) -> Card:
        return self._cards[place % len(self._cards)]
