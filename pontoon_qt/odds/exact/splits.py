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

from pontoon_qt.odds.exact.dealer import Dealer, contested
from pontoon_qt.odds.exact.hands import NATURAL
from pontoon_qt.odds.exact.multisets import ACE, KEYS, POINTS, Floats, Ints, Tallies, key_of, pairing_with
from pontoon_qt.odds.exact.strategy import BestPlay, returns

Pair = tuple[int, int]


def split_nets(strategies: Sequence[BestPlay], dealer: Dealer, pairs: Sequence[Pair], splits: int) -> Floats:
    """The net of splitting, times its chance, by up card and pair. `splits` counts this one and the resplits.

    `strategies` are for hands from a split, one for each of the dealer's up cards. All pairs go to the
    dealer at once, as they share many hands.
    """
    rules, hands, strength = strategies[0].rules, strategies[0].hands, strategies[0].strength
    classes = len(hands.counts)
    firsts = sorted({card for pair in pairs for card in pairing_with(pair[0], classes)})
    standing, staked = _stakes(strategies, firsts)
    pieces, keys, strengths = [], [], []
    for number, pair in enumerate(pairs):
        only_once = pair[0] == ACE and rules.split_aces == "one-card" and not rules.resplit_aces
        for first, (cards_out, weights) in _terms(pair, 0 if only_once else splits - 1, classes).items():
            stood, put_down = standing[firsts.index(first)], staked[firsts.index(first)]
            rows = np.flatnonzero((stood + put_down).any(axis=(0, 1)))
            pieces.append((number, rows, weights @ stood[..., rows], weights @ put_down[..., rows]))
            keys.append((cards_out[:, None] + hands.keys[rows]).ravel())
            strengths.append(np.tile(strength[rows], len(cards_out)))
    distinct, places = np.unique(np.concatenate(keys), return_inverse=True)
    weakest = np.full(len(distinct), NATURAL)
    np.minimum.at(weakest, places, np.concatenate(strengths))
    odds = dealer.odds(distinct, weakest)
    chances = contested(odds, rules)

    nets = -np.array([strategy.forfeit[[*map(hands.row_of, pairs)]] for strategy in strategies])
    start = 0
    for number, rows, stood, put_down in pieces:
        own = places[start : start + stood[0].size].reshape(stood[0].shape)
        returned = np.einsum("ukij,ij->uki", odds[:, own], returns(rules)[strength[rows]])
        nets[:, number] += (stood * returned - put_down * chances[:, own]).sum(axis=(1, 2))
        start += own.size
    return nets


def _stakes(strategies: Sequence[BestPlay], firsts: list[int]) -> tuple[Tallies, Tallies]:
    """The bets that stand on each hand, and those put down on it, counted once for each order.

    The axes are the first card, the up card, whether the second card makes a pair, and the hand.
    """
    rules, hands = strategies[0].rules, strategies[0].hands
    starts = np.zeros((len(hands), 2 * len(firsts)), np.float32)
    for number, first in enumerate(firsts):
        for second, row in enumerate(hands.children[:, hands.row_of((first,))].tolist()):
            starts[row, 2 * number + (POINTS[second] == POINTS[first])] = 1
    one_card = np.repeat(firsts, 2) == (ACE if rules.split_aces == "one-card" else -1)
    played, ended = starts * ~one_card, starts * one_card
    standing, staked = np.empty((2, len(firsts), len(strategies), 2, len(hands)), np.float32)
    for up, strategy in enumerate(strategies):
        paths = strategy.paths(played)
        standing[:, up] = (paths.stood + 2 * paths.stood_doubled + ended).T.reshape(len(firsts), 2, -1)
        staked[:, up] = (starts + paths.doubling).T.reshape(len(firsts), 2, -1)
    return standing, staked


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
