"""What a split is worth under the convention known as CDZ-.

Each hand is played as if it were the only one, so the cards that the others go on to draw make no
difference on average. Their second cards do, because those decide the resplits. "Not a pair card" is
"any card" less "a pair card", which turns the whole into a signed sum of single hands with more pair
cards out of the pack.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

import numpy as np

from pontoon_qt.analysis.dealer import Dealer, contested
from pontoon_qt.analysis.multisets import ACE, KEYS, POINTS, Floats, Ints, key_of, pairing_with
from pontoon_qt.analysis.strategy import Strategy, returns

Pair = tuple[int, int]


def split_nets(strategy: Strategy, dealer: Dealer, pairs: Sequence[Pair], splits: int) -> list[float]:
    """The net of splitting each pair, times its chance. `splits` counts this one and the resplits allowed.

    `strategy` is for hands from a split. All pairs go to the dealer at once, as they share many hands.
    """
    rules, hands = strategy.rules, strategy.hands
    classes = len(hands.counts)
    firsts = sorted({card for pair in pairs for card in pairing_with(pair[0], classes)})
    standing, staked = _stakes(strategy, firsts)
    pieces, keys = [], []
    for number, pair in enumerate(pairs):
        only_once = pair[0] == ACE and rules.split_aces == "one-card" and not rules.resplit_aces
        resplits = 0 if only_once else splits - 1
        for first, (cards_out, weights) in _terms(pair, resplits, classes).items():
            stood, put_down = standing[firsts.index(first)], staked[firsts.index(first)]
            rows = np.flatnonzero((stood + put_down).any(axis=0))
            pieces.append((number, rows, weights @ stood[:, rows], weights @ put_down[:, rows]))
            keys.append((cards_out[:, None] + hands.keys[rows]).ravel())
    distinct, places = np.unique(np.concatenate(keys), return_inverse=True)
    odds = dealer.odds(distinct)
    chances = contested(odds, rules)

    nets, start = [-float(strategy.forfeit[hands.row_of(pair)]) for pair in pairs], 0
    for number, rows, stood, put_down in pieces:
        own = places[start : start + stood.size].reshape(stood.shape)
        returned = np.einsum("kij,ij->ki", odds.take(own, axis=0), returns(rules)[strategy.strength[rows]])
        nets[number] += float((stood * returned - put_down * chances.take(own)).sum())
        start += stood.size
    return nets


def _stakes(strategy: Strategy, firsts: list[int]) -> tuple[Floats, Floats]:
    """The bets that stand on each hand, and those put down on it, counted once for each order.

    The axes are the first card, whether the second makes a pair with it, and the hand.
    """
    hands = strategy.hands
    starts = np.zeros((len(hands), 2 * len(firsts)))
    for number, first in enumerate(firsts):
        for second, row in enumerate(hands.children[:, hands.row_of((first,))].tolist()):
            starts[row, 2 * number + (POINTS[second] == POINTS[first])] = 1
    one_card = np.repeat(firsts, 2) == (ACE if strategy.rules.split_aces == "one-card" else -1)
    paths = strategy.paths(starts * ~one_card)
    standing = paths.stood + 2 * paths.stood_doubled + starts * one_card
    staked = starts + paths.doubling
    shape = len(firsts), 2, len(hands)
    return standing.T.copy().reshape(shape), staked.T.copy().reshape(shape)


@cache
def _terms(pair: Pair, resplits: int, classes: int) -> dict[int, tuple[Ints, Floats]]:
    """By a hand's first card: the other pair cards out, and weights for a plain and a pairing second card."""
    alike = pairing_with(pair[0], classes)
    not_pairing = [(0, 1)] + [(KEYS[card], -1) for card in alike]
    terms: dict[int, dict[int, Floats]] = defaultdict(lambda: defaultdict(lambda: np.zeros(2)))
    for layout in _layouts(pair, resplits, alike):
        for number, (first, may_pair) in enumerate(layout):
            others = layout[:number] + layout[number + 1 :]
            out = key_of(card for card, _ in others)
            for seconds in product(not_pairing, repeat=sum(not free for _, free in others)):
                sign = (-1) ** sum(sign < 0 for _, sign in seconds)
                terms[first][out + sum(key for key, _ in seconds)] += (sign, sign * may_pair)
    return {first: (np.array(list(own)), np.array(list(own.values()))) for first, own in terms.items()}


def _layouts(waiting: tuple[int, ...], resplits: int, alike: list[int]) -> Iterator[list[tuple[int, bool]]]:
    """Each way the resplits can fall: every hand's first card, and whether its second may be a pair card."""
    if not waiting or not resplits:
        yield [(card, True) for card in waiting]
        return
    for rest in _layouts(waiting[1:], resplits, alike):
        yield [(waiting[0], False), *rest]
    for card in alike:
        yield from _layouts((waiting[0], card, *waiting[1:]), resplits - 1, alike)
