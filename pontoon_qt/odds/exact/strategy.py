"""The best way to play each hand of a table, splitting and surrender apart."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import DOUBLE_TOTALS, PAYOUTS, Rules
from pontoon_qt.odds.exact.dealer import ANY, COLUMNS, contested, in_play, spares_raises
from pontoon_qt.odds.exact.hands import NATURAL, TRICK, Hands
from pontoon_qt.odds.exact.multisets import Flags, Floats, Tallies
from pontoon_qt.odds.results import TIE


class Paths(NamedTuple):
    """In how many orders of the cards each hand is stood on, doubled on, or stood on once doubled."""

    stood: Tallies
    doubling: Tallies
    stood_doubled: Tallies


class BestPlay:
    """Works with returns, the net plus the stake, because a bust then adds nothing to a sum."""

    def __init__(
        self, rules: Rules, hands: Hands, odds: Floats, *, from_split: bool = False, can_pay: bool = True
    ) -> None:
        self.rules, self.hands, self.odds = rules, hands, odds
        self.chance = in_play(odds, rules)
        # The chance of a natural that no peek has found, but that takes only the original bet.
        self.forfeit = self.chance - contested(odds, rules)
        naturals = rules.natural_after_split or not from_split
        self.strength = hands.strength(naturals)
        unbeatable = (hands.total == 21) & ~(hands.soft & rules.five_card_trick)
        self.ended: Flags = (self.strength >= TRICK) | unbeatable
        self.may_stand: Flags = self.ended | (hands.total >= rules.min_stand)
        self.may_double = self._may_double() & (can_pay and (rules.double_after_split or not from_split))

        self._stand = np.einsum("ij,ij->i", odds, returns(rules)[self.strength])
        standing = self._stand * self.may_stand
        doubled = hands.best_values(standing, ~self.ended) if rules.draw_after_double else self._stand
        self._hit_doubled = hands.after_a_card(doubled)
        self._double = 2 * self._hit_doubled - self.chance + self.forfeit
        best = hands.best_values(np.maximum(standing, self._double * self.may_double), ~self.ended)
        self._hit = hands.after_a_card(best)

    def nets(self, doubled: bool = False) -> dict[Move, Floats]:
        """Each move's net on each hand, legal or not, times the hand's `chance`."""
        chance = self.chance
        if doubled:
            staked = 2 * chance - self.forfeit
            return {Move.HIT: 2 * self._hit_doubled - staked, Move.STAND: 2 * self._stand - staked}
        return {
            Move.HIT: self._hit - chance,
            Move.STAND: self._stand - chance,
            Move.DOUBLE: self._double - chance,
            Move.SURRENDER: -chance / 2,
        }

    def paths(self, starts: Tallies, doubled_starts: Tallies | None = None) -> Paths:
        """Where best play takes the hands that each column of `starts` counts."""
        slack = TIE * self.chance
        best_draw = np.where(self.may_double, np.maximum(self._hit, self._double), self._hit)
        stands = self.ended | (self.may_stand & (self._stand >= best_draw - slack))
        doubles = ~stands & (self._hit < best_draw - slack)
        stands_doubled = self.ended | (self.may_stand & (self._stand >= self._hit_doubled - slack))
        stands_doubled |= not self.rules.draw_after_double

        reached = self.hands.orders(starts, ~stands & ~doubles)
        doubling = reached * doubles[:, None]
        if doubled_starts is None:
            doubled_starts = np.zeros_like(starts)
        reached_doubled = self.hands.orders(doubled_starts, ~stands_doubled, leaving=doubling)
        return Paths(reached * stands[:, None], doubling, reached_doubled * stands_doubled[:, None])

    def wins(self, row: int, doubled: bool) -> dict[Move, float]:
        """The chance of winning after each move on one hand, times the hand's `chance`."""
        winning = np.einsum("ij,ij->i", self.odds, _WINS[self.strength])
        drawn = np.zeros((len(self.hands) + 1, 1))
        drawn[self.hands.children[:, row]] = 1
        drawn = drawn[:-1]
        paths = self.paths(drawn * [1, 0], drawn * [0, 1])
        hit, double = winning @ (paths.stood + paths.stood_doubled)
        return {
            Move.HIT: double if doubled else hit,
            Move.STAND: winning[row],
            Move.DOUBLE: double,
            Move.SURRENDER: 0.0,
        }

    def _may_double(self) -> Flags:
        rules, hands = self.rules, self.hands
        allowed = ~self.ended & (hands.size <= rules.double_max_cards) & (rules.double_on != "none")
        if totals := DOUBLE_TOTALS.get(rules.double_on):
            allowed &= ~hands.soft & (hands.total >= totals.start) & (hands.total < totals.stop)
        return allowed


@lru_cache(maxsize=32)
def returns(rules: Rules) -> Floats:
    """A row for each strength of hand, whose product with the dealer's odds is the return on standing."""
    won = np.full(COLUMNS, 2.0)
    if rules.five_card_trick:
        won[TRICK] = 1 + PAYOUTS[rules.trick_pays]
    won[NATURAL] = 1 + PAYOUTS[rules.natural_pays]
    tied = np.full(COLUMNS, float(rules.ties == "push"))
    tied[NATURAL] *= not spares_raises(rules)
    return _against_dealer(won, tied)


def _against_dealer(won: Floats, tied: Floats) -> Floats:
    # A bust has no column: count every hand as won, then take back what the other results do not pay.
    table = np.tri(COLUMNS, k=-1) * won[:, None] + np.diag(tied) - won[:, None]
    table[:, ANY] = won
    return table


_WINS = _against_dealer(np.ones(COLUMNS), np.zeros(COLUMNS))
