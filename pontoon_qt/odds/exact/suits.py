"""What suits add to 6-7-8 and 7-7-7, which the rest of the solver pays as mixed.

Three cards of 21 end the hand, so suits bear on one move: a hit on two cards of one suit that need the third.
Cards whose suits are not known change no suit's share of a rank, so every term of a split has the same shares.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from pontoon_qt.model.bonuses import Bonus
from pontoon_qt.model.cards import SUITS, Card
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.exact.multisets import Counts, Floats
from pontoon_qt.odds.exact.strategy import BestPlay
from pontoon_qt.odds.results import BONUS_POINTS

SUITED_CLASSES = tuple(points - 1 for points in BONUS_POINTS)
SIX, SEVEN, EIGHT = SUITED_CLASSES
# The card that two others need.
THIRD = {(SEVEN, SEVEN): SEVEN} | {
    (one, two): SIX + SEVEN + EIGHT - one - two
    for one in SUITED_CLASSES
    for two in SUITED_CLASSES
    if one != two
}
# How many sixes, sevens and eights there are of each suit.
SuitCounts = tuple[tuple[float, ...], ...]

# 7-7-7 is paid as 6-7-8 is.
_SUITED_PAYS = [(Bonus.SPADES_678 if suit == "S" else Bonus.SUITED_678).pays for suit in SUITS]
_BEYOND_MIXED = np.array(_SUITED_PAYS, float) - float(Bonus.MIXED_678.pays)
_EACH_SUIT = np.eye(len(SUITS))


class SplitDraw(NamedTuple):
    """The hands of a split that draw one second card, by their first: one dealt, the other, or a resplit's."""

    second: int
    # The chance of such a hand, and that the next card completes it.
    completed: Floats
    # What hitting it nets beyond the play for mixed suits, with no more paid for suits.
    hitting: Floats


def suits_without(cards: Iterable[Card], rules: Rules) -> SuitCounts:
    counts = [[rules.packs] * len(SUITS) for _ in BONUS_POINTS]
    for card in cards:
        if card.points in BONUS_POINTS:
            counts[BONUS_POINTS.index(card.points)][SUITS.index(card.suit)] -= 1
    # Cards that were remembered only by rank may have been given too many of one suit.
    return tuple(tuple(max(count, 0) for count in rank) for rank in counts)


def even_suits(pack: Counts) -> SuitCounts:
    return tuple((pack[card] / len(SUITS),) * len(SUITS) for card in SUITED_CLASSES)


class Suits:
    """Answers are by the suits of the up card, the first card and the second. `counts` hold all three.

    An up card that is no 6, 7 or 8 has one case.
    """

    def __init__(self, counts: SuitCounts, up: int | None = None) -> None:
        self._left, self._up_chances = np.array([counts], float), np.ones(1)
        if up in SUITED_CLASSES:
            self._up_chances = _one_suit(self._left[0], up)
            self._left = _less_each_suit(self._left[0], up)
        self.dealt = cache(self._dealt)
        self._extra, self._in_split = cache(self._third_adds), cache(self._split_hand_chances)

    def hit_gain(self, strategy: BestPlay, pair: tuple[int, int]) -> Floats:
        """What suits add to the net of a hit, times its chance."""
        if pair not in THIRD:
            return np.zeros_like(self.dealt(*pair))
        gain: Floats = self._gain(strategy, *pair)[:, :, None] * _EACH_SUIT
        return gain

    def split_gain(self, after: BestPlay, card: int, draws: Iterable[SplitDraw]) -> Floats:
        """What suits add to the net of a split, whose hands are played by `after`, times its chance."""
        gain = np.zeros_like(self.dealt(card, card))
        for second, completed, hitting in draws:
            hits = self._gain(after, card, second) > after.hit_falls_short(after.hands.row_of((card, second)))
            suited, extra = self._in_split(card, second)
            gain += np.einsum("uabs,us->uab", suited @ hitting + extra @ completed, hits)
        return gain

    def _gain(self, strategy: BestPlay, one: int, two: int) -> Floats:
        completed = strategy.hands.row_of((one, two, THIRD[one, two]))
        gain: Floats = strategy.chance[completed] * self._extra(one, two)
        return gain

    def _dealt(self, one: int, two: int) -> Floats:
        """The chance of each case, given the ranks."""
        firsts = self._up_chances[:, None] * _one_suit(self._left, one)
        return firsts[:, :, None] * _one_suit(_less_each_suit(self._left, one), two)

    def _third_adds(self, one: int, two: int) -> Floats:
        """What the third card is worth beyond a mixed one, by the up card's suit and the hand's."""
        adds: Floats = _one_suit(self._left, THIRD[one, two], after=(one, two)) * _BEYOND_MIXED
        return adds

    def _split_hand_chances(self, card: int, second: int) -> tuple[Floats, Floats]:
        """The chance that a hand's two cards are of one suit, and that times what its third adds.

        The axes after the usual three are that suit, and the hand's first card as in `SplitDraw`.
        """
        rest = _less_each_suit(_less_each_suit(self._left, card), card)

        def all_of_one_suit(*drawn: int) -> Floats:
            beside_dealt = _one_suit(rest, *drawn)
            firsts = (
                beside_dealt * _EACH_SUIT[:, None],
                beside_dealt * _EACH_SUIT,
                _one_suit(rest, card, *drawn),
            )
            return np.stack(firsts, axis=-1)

        return all_of_one_suit(second), all_of_one_suit(second, THIRD[card, second]) * _BEYOND_MIXED[:, None]


def _less_each_suit(left: Floats, card: int) -> Floats:
    """With one card out, and a new axis for its suit before those of rank and suit."""
    out = np.zeros((len(SUITS), *left.shape[-2:]))
    out[:, card - SIX] = _EACH_SUIT
    less: Floats = np.maximum(left[..., None, :, :] - out, 0)
    return less


def _one_suit(left: Floats, *cards: int, after: tuple[int, ...] = ()) -> Floats:
    """For each suit, the chance that cards of these ranks are all of it, once those `after` have been."""
    chance: Floats = np.ones(())
    for place, card in enumerate(cards):
        counts, gone = left[..., card - SIX, :], (*after, *cards[:place]).count(card)
        unseen = counts.sum(axis=-1, keepdims=True) - gone
        chance = chance * np.maximum(counts - gone, 0) / np.where(unseen > 0, unseen, np.inf)
    return chance
