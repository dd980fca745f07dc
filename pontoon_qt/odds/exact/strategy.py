"""The best way to play each hand of a table, splitting and surrender apart."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import DOUBLE_TOTALS, PAYOUTS, Rules
from pontoon_qt.odds.exact.dealer import ANY, COLUMNS, contested, in_play, spares_raises, takes_one_bet_a_hand
from pontoon_qt.odds.exact.hands import NATURAL, TRICK, TWENTY_ONE, Hands
from pontoon_qt.odds.exact.multisets import Flags, Floats, Tallies
from pontoon_qt.odds.results import TIE


class Paths(NamedTuple):
    """In how many orders of the cards each hand is stood on, doubled on, or ended on once doubled."""

    stood: Tallies
    doubling: Tallies
    ended_doubled: Tallies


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

        # A doubled hand's returns are for each of its two bets.
        self._stand = self._stand_doubled = np.einsum("ij,ij->i", odds, returns(rules)[self.strength])
        if rules.bonuses:
            self._stand = self._stand + hands.bonus * self.chance
        if takes_one_bet_a_hand(rules):
            self._stand_doubled = self._stand_doubled + odds[:, NATURAL] * self.loses_to_natural / 2
        standing, doubled = self._stand * self.may_stand, self._stand_doubled
        if rules.draw_after_double:
            doubled = hands.best_values(doubled * self.may_stand, ~self.ended)
        elif rules.rescue:
            doubled = np.where(self.rescues, (self.chance - self.forfeit) / 2, doubled)
        self._hit_doubled = hands.after_a_card(doubled)
        self._double = 2 * self._hit_doubled - self.chance + self.forfeit
        best = hands.best_values(np.maximum(standing, self._double * self.may_double), ~self.ended)
        self._hit = hands.after_a_card(best)

    @property
    def loses_to_natural(self) -> Flags:
        return self.strength < (TWENTY_ONE if self.rules.twenty_one_wins else NATURAL)

    @property
    def may_rescue(self) -> Flags:
        return (self.strength < TWENTY_ONE) & self.rules.rescue

    @property
    def rescues(self) -> Flags:
        """The hands that are given up, if they were doubled."""
        pays: Flags = 2 * self._stand_doubled < self.chance * (1 - TIE) - self.forfeit
        return self.may_rescue & pays

    def nets(self, doubled: bool = False) -> dict[Move, Floats]:
        """Each move's net on each hand, legal or not, times the hand's `chance`."""
        chance = self.chance
        if doubled:
            staked = 2 * chance - self.forfeit
            return {
                Move.HIT: 2 * self._hit_doubled - staked,
                Move.STAND: 2 * self._stand_doubled - staked,
                Move.SURRENDER: -chance,
            }
        surrendered = chance + self.odds[:, NATURAL] if takes_one_bet_a_hand(self.rules) else chance
        return {
            Move.HIT: self._hit - chance,
            Move.STAND: self._stand - chance,
            Move.DOUBLE: self._double - chance,
            Move.SURRENDER: -surrendered / 2,
        }

    def hit_falls_short(self, row: int) -> float:
        """How much a hit on one hand must gain to be the best move, times the hand's `chance`."""
        others = max(self._stand[row] * self.may_stand[row], self._double[row] * self.may_double[row])
        return float(others - self._hit[row] + TIE * self.chance[row])

    def paths(self, starts: Tallies, doubled_starts: Tallies | None = None) -> Paths:
        """Where best play takes the hands that each column of `starts` counts."""
        slack = TIE * self.chance
        best_draw = np.where(self.may_double, np.maximum(self._hit, self._double), self._hit)
        stands = self.ended | (self.may_stand & (self._stand >= best_draw - slack))
        doubles = ~stands & (self._hit < best_draw - slack)
        ends_doubled = self.ended | (self.may_stand & (self._stand_doubled >= self._hit_doubled - slack))
        ends_doubled |= not self.rules.draw_after_double

        reached = self.hands.orders(starts, ~stands & ~doubles)
        doubling = reached * doubles[:, None]
        if doubled_starts is None:
            doubled_starts = np.zeros_like(starts)
        reached_doubled = self.hands.orders(doubled_starts, ~ends_doubled, leaving=doubling)
        return Paths(reached * stands[:, None], doubling, reached_doubled * ends_doubled[:, None])

    def wins(self, row: int, doubled: bool) -> dict[Move, float]:
        """The chance of winning after each move on one hand, times the hand's `chance`."""
        winning = np.einsum("ij,ij->i", self.odds, _wins(self.rules)[self.strength])
        drawn = np.zeros((len(self.hands) + 1, 1))
        drawn[self.hands.children[:, row]] = 1
        drawn = drawn[:-1]
        paths = self.paths(drawn * [1, 0], drawn * [0, 1])
        hit, double = winning @ (paths.stood + paths.ended_doubled * ~self.rescues[:, None])
        return {
            Move.HIT: double if doubled else hit,
            Move.STAND: winning[row],
            Move.DOUBLE: double,
            Move.SURRENDER: 0.0,
        }

    def _may_double(self) -> Flags:
        rules, hands = self.rules, self.hands
        allowed = ~self.ended & (hands.size <= rules.double_limit) & (rules.double_on != "none")
        if totals := DOUBLE_TOTALS.get(rules.double_on):
            allowed &= ~hands.soft & (hands.total >= totals.start) & (hands.total < totals.stop)
        return allowed


@lru_cache(maxsize=32)
def returns(rules: Rules) -> Floats:
    """A row for each strength of hand, whose product with the dealer's odds is the return on standing.

    Bonuses are left out.
    """
    won = np.full(COLUMNS, 2.0)
    if rules.five_card_trick:
        won[TRICK] = 1 + PAYOUTS[rules.trick_pays]
    won[NATURAL] = 1 + PAYOUTS[rules.natural_pays]
    tied = np.full(COLUMNS, float(rules.ties == "push"))
    tied[NATURAL] *= not spares_raises(rules)
    return _against_dealer(won, tied, rules)


@lru_cache(maxsize=32)
def _wins(rules: Rules) -> Floats:
    return _against_dealer(np.ones(COLUMNS), np.zeros(COLUMNS), rules)


def _against_dealer(won: Floats, tied: Floats, rules: Rules) -> Floats:
    # A bust has no column: count every hand as won, then take back what the other results do not pay.
    table = np.tri(COLUMNS, k=-1) * won[:, None] + np.diag(tied) - won[:, None]
    if rules.twenty_one_wins:
        table[TWENTY_ONE:] = 0
        table[TWENTY_ONE:, NATURAL] = -won[TWENTY_ONE:] * rules.dealer_peeks
    table[:, ANY] = won
    return table
