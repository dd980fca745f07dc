"""Every hand against every up card, off the top of a pack. The edge and the chart both start here."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.exact.dealer import Dealer
from pontoon_qt.odds.exact.hands import all_hands
from pontoon_qt.odds.exact.multisets import Counts, Floats, pairing_with, rank_of
from pontoon_qt.odds.exact.splits import split_nets
from pontoon_qt.odds.exact.strategy import BestPlay
from pontoon_qt.odds.results import winning_size


@dataclass(frozen=True)
class Opening:
    """The play against one up card, or against none."""

    up: str | None
    strategy: BestPlay
    # Each move's net on each hand, times the chance of hand and up card; minus infinity where it is not legal.
    nets: dict[Move, Floats]
    # The net of each pair's split, by its first and second card.
    splits: dict[tuple[int, ...], float]

    @cached_property
    def all_nets(self) -> dict[Move, Floats]:
        """With the splits. A pair of unlike cards can come in two orders, which are weighed alike."""
        hands = self.strategy.hands
        split = np.full(len(hands), -np.inf)
        for pair, net in self.splits.items():
            split[hands.row_of(pair)] = (net + self.splits[pair[::-1]]) / 2
        return self.nets | {Move.SPLIT: split}


@lru_cache(maxsize=2)
def openings(rules: Rules, pack: Counts) -> tuple[Opening, ...]:
    classes = len(pack)
    ups = tuple(range(classes)) if rules.dealer_shows else (None,)
    hands, dealer = all_hands(classes, winning_size(rules)), Dealer(rules, pack, ups)
    tables = np.ascontiguousarray(dealer.odds(hands.keys, hands.strength(naturals=False)))
    splits: list[dict[tuple[int, ...], float]] = [{} for _ in ups]
    if rules.max_hands > 1:
        pairs = [(one, two) for one in range(classes) for two in pairing_with(one, classes)]
        after = [BestPlay(rules, hands, odds, from_split=True) for odds in tables]
        splits = [
            dict(zip(pairs, nets, strict=True))
            for nets in split_nets(after, dealer, pairs, rules.max_hands - 1)
        ]
    return tuple(
        _opening(None if up is None else rank_of(up, rules), BestPlay(rules, hands, odds), nets)
        for up, odds, nets in zip(ups, tables, splits, strict=True)
    )


def _opening(up: str | None, strategy: BestPlay, splits: dict[tuple[int, ...], float]) -> Opening:
    rules = strategy.rules
    surrender = rules.surrender and (rules.surrender_against_ace or up != "A")
    legal = {
        Move.HIT: ~strategy.ended,
        Move.STAND: strategy.may_stand,
        Move.DOUBLE: strategy.may_double,
        Move.SURRENDER: ~strategy.ended & (strategy.hands.size == 2) & surrender,
    }
    nets = {move: np.where(legal[move], net, -np.inf) for move, net in strategy.nets().items()}
    return Opening(up, strategy, nets, splits)
