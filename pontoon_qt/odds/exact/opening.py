"""Every hand against every up card, off the top of a pack. The edge and the chart both start here."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.exact.dealer import Dealer, as_good_as
from pontoon_qt.odds.exact.hands import all_hands
from pontoon_qt.odds.exact.multisets import Counts, Floats, pairing_with, rank_of
from pontoon_qt.odds.exact.splits import Pair, Splits, split_nets
from pontoon_qt.odds.exact.strategy import BestPlay
from pontoon_qt.odds.exact.suits import SUITED_CLASSES, SuitCounts, Suits, even_suits
from pontoon_qt.odds.results import winning_size


class SuitCases(NamedTuple):
    """Two cards of 6, 7 or 8, by the suits of the up card, the first and the second."""

    chances: Floats
    # Those that suits can change.
    nets: dict[Move, Floats]

    def mean(self, values: Floats) -> float:
        total = self.chances.sum()
        return float(np.vdot(self.chances, values) / total) if total else 0.0


@dataclass(frozen=True)
class Opening:
    """The play against one up card, or against none."""

    up: str | None
    strategy: BestPlay
    # Each move's net on each hand, times the chance of hand and up card; minus infinity where it is not legal.
    # They are for mixed suits.
    nets: dict[Move, Floats]
    # The net of each pair's split, by its first and second card, averaged over their suits.
    splits: dict[Pair, float]
    # By first and second card, where there are bonuses.
    by_suits: dict[Pair, SuitCases]

    @cached_property
    def rescue_nets(self) -> dict[Move, Floats]:
        """As `nets`, for each hand once it has been doubled. There are none in a game without rescues."""
        strategy = self.strategy
        if not strategy.rules.rescue:
            return {}
        asked = strategy.may_rescue & np.append(strategy.may_double, False).take(strategy.hands.parents).any(
            axis=0
        )
        asked &= strategy.hands.size > 2
        nets = strategy.nets(doubled=True)
        return {move: np.where(asked, nets[move], -np.inf) for move in (Move.STAND, Move.SURRENDER)}

    @cached_property
    def all_nets(self) -> dict[Move, Floats]:
        """With the splits. A pair of unlike cards can come in two orders, which are weighed alike."""
        hands = self.strategy.hands
        split = np.full(len(hands), -np.inf)
        for (one, two), net in self.splits.items():
            split[hands.row_of((one, two))] = (net + self.splits[two, one]) / 2
        return self.nets | {Move.SPLIT: split}


@lru_cache(maxsize=2)
def openings(rules: Rules, pack: Counts, suits: SuitCounts | None = None) -> tuple[Opening, ...]:
    """Unless `suits` are given, each rank has as many of one as of another."""
    classes = len(pack)
    ups = tuple(range(classes)) if rules.dealer_shows else (None,)
    hands, dealer = all_hands(classes, winning_size(rules)), Dealer(rules, pack, ups)
    tables = np.ascontiguousarray(dealer.odds(hands.keys, as_good_as(hands.strength(naturals=False), rules)))
    strategies = after = [BestPlay(rules, hands, odds) for odds in tables]
    splits = [Splits({}, {}) for _ in ups]
    if rules.max_hands > 1:
        pairs = [(one, two) for one in range(classes) for two in pairing_with(one, classes)]
        after = [BestPlay(rules, hands, odds, from_split=True) for odds in tables]
        splits = split_nets(after, dealer, pairs, rules.max_hands - 1)
    cases: list[dict[Pair, SuitCases]] = [{} for _ in ups]
    if rules.bonuses:
        against = {up: Suits(suits or even_suits(pack), up) for up in (None, *SUITED_CLASSES)}
        each_up = (against.get(up, against[None]) for up in ups)
        cases = list(map(_suit_cases, each_up, strategies, after, splits))
    ranks = (None if up is None else rank_of(up, rules) for up in ups)
    return tuple(map(_opening, ranks, strategies, splits, cases))


def _suit_cases(suits: Suits, strategy: BestPlay, after: BestPlay, splits: Splits) -> dict[Pair, SuitCases]:
    cases, hit = {}, strategy.nets()[Move.HIT]
    for pair in product(SUITED_CLASSES, SUITED_CLASSES):
        nets = {Move.HIT: hit[strategy.hands.row_of(pair)] + suits.hit_gain(strategy, pair)}
        if pair in splits.nets:
            nets[Move.SPLIT] = splits.nets[pair] + suits.split_gain(after, pair[0], splits.draws[pair])
        cases[pair] = SuitCases(suits.dealt(*pair), nets)
    return cases


def _opening(up: str | None, strategy: BestPlay, splits: Splits, cases: dict[Pair, SuitCases]) -> Opening:
    rules = strategy.rules
    surrender = rules.surrender and (rules.surrender_against_ace or up != "A")
    legal = {
        Move.HIT: ~strategy.ended,
        Move.STAND: strategy.may_stand,
        Move.DOUBLE: strategy.may_double,
        Move.SURRENDER: ~strategy.ended & (strategy.hands.size == 2) & surrender,
    }
    nets = {move: np.where(legal[move], net, -np.inf) for move, net in strategy.nets().items()}
    averages = {pair: cases[pair].mean(cases[pair].nets[Move.SPLIT]) for pair in splits.draws}
    return Opening(up, strategy, nets, splits.nets | averages, cases)
