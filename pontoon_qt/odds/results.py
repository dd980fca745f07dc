"""The advice that the solver answers with, and what it asks of cards and rules. Importing this does not load NumPy."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache

from pontoon_qt.model.cards import Card, MakeUp
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import KEYS, TEN_POINT_RANKS, Rules, refuse_family
from pontoon_qt.model.sentences import say

# Values this close differ only by rounding, which must not decide between moves.
TIE = 1e-12
# With fewer unseen points than this, the pack may come round again within the round.
LEAST_UNSEEN_POINTS = 80
_PACK_POINTS = {make_up: sum(card.points for card in make_up.cards) for make_up in MakeUp}
_TEN_RANKS = {make_up: tuple(rank for rank in make_up.ranks if rank in TEN_POINT_RANKS) for make_up in MakeUp}
# The cards of 6-7-8 and 7-7-7, whose bonuses go by suit.
BONUS_POINTS = (6, 7, 8)
_LEAST_STAKED_FIRST = (
    Move.DECLINE,
    Move.STAND,
    Move.HIT,
    Move.SURRENDER,
    Move.DOUBLE,
    Move.SPLIT,
    Move.INSURE,
)


class ImpossiblePosition(PontoonError):
    """Cards that cannot be on the table, or that leave the player nothing to decide."""


class Suiting(StrEnum):
    """The suits of two cards, from the least bonus that they can lead to up to the most."""

    MIXED = "mixed"
    SUITED = "suited"
    SPADES = "spades"

    @property
    def example(self) -> tuple[str, str]:
        return {Suiting.MIXED: ("H", "C"), Suiting.SUITED: ("H", "H"), Suiting.SPADES: ("S", "S")}[self]

    @classmethod
    def of(cls, one: str, two: str) -> "Suiting":
        return cls.MIXED if one != two else cls.SPADES if one == "S" else cls.SUITED


def suiting(hand: Hand, rules: Rules) -> Suiting | None:
    """None unless suits can change the value of a move."""
    if rules.bonuses and len(hand.cards) == 2 and all(card.points in BONUS_POINTS for card in hand.cards):
        return Suiting.of(*(card.suit for card in hand.cards))
    return None


def ten_ranks(rules: Rules) -> tuple[str, ...]:
    """The pack's ten-point ranks."""
    return _TEN_RANKS[rules.make_up]


def check_counts(cards: Iterable[Card], rules: Rules) -> None:
    ranks = rules.make_up.ranks
    for rank, count in Counter(card.rank for card in cards).items():
        if rank not in ranks:
            raise ImpossiblePosition(say("This game has no tens"))
        if count > 4 * rules.packs:
            raise ImpossiblePosition(
                say(
                    "The pack holds {packs} cards of rank {rank}, not {number}",
                    packs=4 * rules.packs,
                    rank=rank,
                    number=count,
                )
            )


def enough_left(out: Iterable[Card], rules: Rules) -> bool:
    """Whether a round is sure to be dealt from the cards that are not `out`."""
    return _PACK_POINTS[rules.make_up] * rules.packs - sum(card.points for card in out) >= LEAST_UNSEEN_POINTS


def best_of(values: Mapping[Move, float]) -> Move:
    """The move worth most; among equals, the one that risks least."""
    most = max(values.values())
    return next(move for move in _LEAST_STAKED_FIRST if move in values and values[move] >= most - TIE)


def by_value(values: Mapping[Move, float]) -> list[Move]:
    best = best_of(values)
    return sorted(values, key=lambda move: (move is not best, -values[move]))


@dataclass(frozen=True)
class Advice:
    """The odds of one position."""

    # Each legal move's expected net, in first bets. Insurance is valued as a bet of its own.
    values: dict[Move, float]
    # Without stakes, the chance that the hand wins after each move but a split.
    wins: dict[Move, float] | None
    # The chance that one more card busts the hand.
    bust: float
    # The dealer's possible final hands if the player stood now: 17 to 21, natural, trick and bust.
    dealer: dict[int | Kind, float]
    dealer_natural: float
    # The seen cards were ignored, because the pack may come round again.
    count_dropped: bool
    # For naming the moves: a doubled hand's surrender is a rescue.
    hand: Hand | None = field(default=None, compare=False)

    @property
    def best(self) -> Move:
        return best_of(self.values)

    def cost(self, move: Move) -> float:
        """How much less than the best move this one is worth."""
        return max(self.values.values()) - self.values[move]


def winning_size(rules: Rules) -> int:
    """How many cards make the player a trick or a Charlie; 0 in a game with neither."""
    return 5 if rules.five_card_trick else rules.charlie


@lru_cache(maxsize=64)
def rules_that_matter(rules: Rules) -> Rules:
    """Only those that change the odds, so that games which differ in no other share their cached answers."""
    refuse_family(rules)
    return Rules(**{name: value for name, value in vars(rules).items() if KEYS[name].odds})
