"""Side bets: which games may have them, what wins, and what it pays."""

from decimal import Decimal
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.cards import RANKS, Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say

QUEEN_OF_HEARTS = Card("Q", "H")
# An ace is high or low, but not both at once.
STRAIGHTS = frozenset(frozenset((*RANKS, "A")[low : low + 3]) for low in range(len(RANKS) - 1))
_RED = ("H", "D")


class SideBet(StrEnum):
    """The values are what is typed and stored."""

    PERFECT_PAIRS = "perfect-pairs"
    TWENTY_ONE_PLUS_THREE = "21+3"
    LUCKY_LADIES = "lucky-ladies"

    def why_not(self, rules: Rules) -> str | None:
        """The reason that this game cannot have it, or None."""
        if not abilities(rules).boxes:
            return say("Side bets need a game with stakes that is played against the house")
        if not rules.tens:
            return say("Side bets need packs of 52 cards, and this game has no tens")
        if self is SideBet.TWENTY_ONE_PLUS_THREE:
            return None if rules.dealer_shows else say("21+3 needs a game in which the dealer shows a card")
        return None if rules.packs > 1 else say("{bet} needs two packs or more", bet=self.value)


class Win(Enum):
    PERFECT_PAIR = auto()
    COLOURED_PAIR = auto()
    MIXED_PAIR = auto()
    SUITED_THREE = auto()
    STRAIGHT_FLUSH = auto()
    THREE_OF_A_RANK = auto()
    STRAIGHT = auto()
    FLUSH = auto()
    QUEENS_AND_NATURAL = auto()
    QUEENS = auto()
    MATCHED_TWENTY = auto()
    SUITED_TWENTY = auto()
    TWENTY = auto()


# To 1, best first.
PAYS = {
    SideBet.PERFECT_PAIRS: {Win.PERFECT_PAIR: 25, Win.COLOURED_PAIR: 12, Win.MIXED_PAIR: 6},
    SideBet.TWENTY_ONE_PLUS_THREE: {
        Win.SUITED_THREE: 100,
        Win.STRAIGHT_FLUSH: 40,
        Win.THREE_OF_A_RANK: 30,
        Win.STRAIGHT: 10,
        Win.FLUSH: 5,
    },
    SideBet.LUCKY_LADIES: {
        Win.QUEENS_AND_NATURAL: 1000,
        Win.QUEENS: 125,
        Win.MATCHED_TWENTY: 19,
        Win.SUITED_TWENTY: 9,
        Win.TWENTY: 4,
    },
}


class SideStake(NamedTuple):
    """A side bet on one box. It has its `win` and `net` once the round is settled."""

    bet: SideBet
    stake: int
    win: Win | None = None
    net: Decimal = Decimal(0)

    def settled(self, first: Card, second: Card, up: Card, dealers_natural: bool) -> "SideStake":
        match self.bet:
            case SideBet.PERFECT_PAIRS:
                win = pair_win(first, second)
            case SideBet.TWENTY_ONE_PLUS_THREE:
                win = three_card_win(first, second, up)
            case SideBet.LUCKY_LADIES:
                win = twenty_win(first, second, dealers_natural)
        return self._replace(win=win, net=Decimal(self.stake * (PAYS[self.bet][win] if win else -1)))


def side_bets_in(rules: Rules) -> tuple[SideBet, ...]:
    return tuple(bet for bet in SideBet if not bet.why_not(rules))


def pair_win(first: Card, second: Card) -> Win | None:
    if first.rank != second.rank:
        return None
    if first.suit == second.suit:
        return Win.PERFECT_PAIR
    return Win.COLOURED_PAIR if (first.suit in _RED) == (second.suit in _RED) else Win.MIXED_PAIR


def three_card_win(first: Card, second: Card, up: Card) -> Win | None:
    ranks, flush = {first.rank, second.rank, up.rank}, first.suit == second.suit == up.suit
    if len(ranks) == 1:
        return Win.SUITED_THREE if flush else Win.THREE_OF_A_RANK
    if ranks in STRAIGHTS:
        return Win.STRAIGHT_FLUSH if flush else Win.STRAIGHT
    return Win.FLUSH if flush else None


def twenty_win(first: Card, second: Card, dealers_natural: bool) -> Win | None:
    if Hand((first, second)).total != 20:
        return None
    if first == second == QUEEN_OF_HEARTS:
        return Win.QUEENS_AND_NATURAL if dealers_natural else Win.QUEENS
    if first.suit != second.suit:
        return Win.TWENTY
    return Win.MATCHED_TWENTY if first.rank == second.rank else Win.SUITED_TWENTY
