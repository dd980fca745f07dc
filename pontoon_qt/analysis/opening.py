"""Every hand against every up card, off the top of a full pack. The edge and the chart both start here."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from pontoon_qt.analysis.dealer import Dealer
from pontoon_qt.analysis.hands import all_hands
from pontoon_qt.analysis.multisets import Floats, class_count, pack_without, pairing_with, rank_of
from pontoon_qt.analysis.results import winning_size
from pontoon_qt.analysis.splits import split_nets
from pontoon_qt.analysis.strategy import Strategy
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules


@dataclass(frozen=True)
class Opening:
    """The play against one up card, or against none."""

    up: str | None
    up_chance: float
    strategy: Strategy
    # Each move's net on each hand, times the hand's chance; minus infinity where it is not legal.
    nets: dict[Move, Floats]
    # The net of each pair's split, by its first and second card.
    splits: dict[tuple[int, ...], float]


@lru_cache(maxsize=2)
def openings(rules: Rules) -> tuple[Opening, ...]:
    ups = range(class_count(rules)) if rules.dealer_shows else [None]
    return tuple(_opening(rules, up) for up in ups)


def _opening(rules: Rules, up: int | None) -> Opening:
    classes = class_count(rules)
    hands = all_hands(classes, winning_size(rules))
    rank = None if up is None else rank_of(up, rules)
    dealer = Dealer(rules, pack_without([rank] if rank else [], rules), up)
    odds = dealer.odds(hands.keys)
    strategy = Strategy(rules, hands, odds)
    surrender = rules.surrender and (rules.surrender_against_ace or rank != "A")
    legal = {
        Move.HIT: ~strategy.ended,
        Move.STAND: strategy.may_stand,
        Move.DOUBLE: strategy.may_double,
        Move.SURRENDER: ~strategy.ended & (hands.size == 2) & surrender,
    }
    nets = {move: np.where(legal[move], net, -np.inf) for move, net in strategy.nets().items()}
    splits: dict[tuple[int, ...], float] = {}
    if rules.max_hands > 1:
        pairs = [(one, two) for one in range(classes) for two in pairing_with(one, classes)]
        after = Strategy(rules, hands, odds, from_split=True)
        splits = dict(zip(pairs, split_nets(after, dealer, pairs, rules.max_hands - 1), strict=True))
    up_chance = 1.0 if up is None else pack_without([], rules)[up] / (52 * rules.packs)
    return Opening(rank, up_chance, strategy, nets, splits)
