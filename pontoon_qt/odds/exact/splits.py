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
from typing import NamedTuple

import numpy as np

from pontoon_qt.odds.exact.dealer import Dealer, as_good_as, contested, takes_one_bet_a_hand
from pontoon_qt.odds.exact.hands import NATURAL
from pontoon_qt.odds.exact.multisets import ACE, KEYS, POINTS, Floats, Ints, Tallies, key_of, pairing_with
from pontoon_qt.odds.exact.strategy import BestPlay, returns
from pontoon_qt.odds.exact.suits import THIRD, SplitDraw

Pair = tuple[int, int]
# A hand's first card, and where that came from: the first card dealt, the second, or a resplit.
_Start = tuple[int, int]
_RESPLIT = 2


class Splits(NamedTuple):
    """Against one up card."""

    # The net of splitting each pair, times its chance, with every bonus paid as mixed.
    nets: dict[Pair, float]
    # For the pairs whose suits matter.
    draws: dict[Pair, list[SplitDraw]]


def split_nets(
    strategies: Sequence[BestPlay], dealer: Dealer, pairs: Sequence[Pair], splits: int
) -> list[Splits]:
    """`splits` counts this one and the resplits.

    `strategies` are for hands from a split, one for each of the dealer's up cards. All pairs go to the
    dealer at once, as they share many hands.
    """
    rules, hands, strength = strategies[0].rules, strategies[0].hands, strategies[0].strength
    classes = len(hands.counts)
    stakes = _stakes(strategies, sorted({card for pair in pairs for card in pairing_with(pair[0], classes)}))
    pieces, keys, strengths = [], [], []
    for pair in pairs:
        only_once = pair[0] == ACE and rules.split_aces == "one-card" and not rules.resplit_aces
        for first, (cards_out, weights) in _terms(pair, 0 if only_once else splits - 1, classes).items():
            completed = [
                hands.row_of((first, second, THIRD[first, second])) for second in stakes[first].seconds
            ]
            reached = np.asarray(stakes[first].bets.any(axis=(0, 1, 2)))
            reached[completed] = True
            rows = np.flatnonzero(reached)
            pieces.append((pair, stakes[first], rows, rows.searchsorted(completed), weights))
            keys.append((cards_out[:, None] + hands.keys[rows]).ravel())
            strengths.append(np.tile(strength[rows], len(cards_out)))
    distinct, places = np.unique(np.concatenate(keys), return_inverse=True)
    weakest = np.full(len(distinct), NATURAL)
    np.minimum.at(weakest, places, as_good_as(np.concatenate(strengths), rules))
    odds = dealer.odds(distinct, weakest)
    chances = contested(odds, rules)

    found = [Splits({pair: -each.forfeit[hands.row_of(pair)] for pair in pairs}, {}) for each in strategies]
    start = 0
    for pair, (seconds, bets), rows, completed_at, weights in pieces:
        own = places[start : start + len(weights) * len(rows)].reshape(len(weights), -1)
        start += own.size
        returned = np.einsum("ukij,ij->uki", odds[:, own], returns(rules)[strength[rows]])
        standing, put_down, *spared = bets[..., rows].astype(float)
        # By up card, set of other cards out, and start.
        nets = returned @ standing.mT - chances[:, own] @ put_down.mT
        if spared:
            nets += odds[:, own, NATURAL] @ spared[0].mT
        for each, net in zip(found, np.einsum("uks,kfs->u", nets[..., :2], weights).tolist(), strict=True):
            each.nets[pair] += net
        for number, second in enumerate(seconds):
            signs = weights[..., int(second == pair[0])]
            draws = chances[:, own[:, completed_at[number]]] @ signs, nets[..., 2 + number] @ signs
            for each, completing, hitting in zip(found, *draws, strict=True):
                each.draws.setdefault(pair, []).append(SplitDraw(second, completing, hitting))
    return found


class _Stakes(NamedTuple):
    """Where best play leaves the bets of hands that begin with one card, counted once for each order."""

    # The second cards whose suits matter.
    seconds: list[int]
    # Those that stand, those put down less any that are sure to come back, and any that a natural spares.
    # The other axes are the up card, the start and the hand. The starts are a second card that makes no pair,
    # one that does, and for each of `seconds` the change that hitting it makes.
    bets: Tallies


def _stakes(strategies: Sequence[BestPlay], firsts: list[int]) -> dict[int, _Stakes]:
    rules, hands = strategies[0].rules, strategies[0].hands
    seconds = {first: [two for one, two in THIRD if one == first and rules.bonuses] for first in firsts}
    ends = np.cumsum([2 + len(seconds[first]) for first in firsts]).tolist()
    # With a row for the busts.
    dealt, hit, ended = np.zeros((3, len(hands) + 1, ends[-1]), np.float32)
    for first, begin in zip(firsts, [0, *ends], strict=False):
        starts = ended if first == ACE and rules.split_aces == "one-card" else dealt
        rows = hands.children[:, hands.row_of((first,))].tolist()
        for second, row in enumerate(rows):
            starts[row, begin + (POINTS[second] == POINTS[first])] = 1
        for column, second in enumerate(seconds[first], begin + 2):
            hit[hands.children[:, rows[second]], column], hit[rows[second], column] = 1, -1
    played, staked, ended = (dealt + hit)[:-1], (dealt + ended)[:-1], ended[:-1]

    spares = takes_one_bet_a_hand(rules)
    bets = np.empty((2 + spares, len(strategies), ends[-1], len(hands)), np.float32)
    for up, strategy in enumerate(strategies):
        stood, doubling, doubled = strategy.paths(played)
        put_down = staked + doubling
        if rules.bonuses:
            put_down -= stood * hands.bonus.astype(np.float32)[:, None]
        if rules.rescue:
            rescued = doubled * strategy.rescues[:, None]
            doubled, put_down = doubled - rescued, put_down - rescued
        bets[0, up], bets[1, up] = (stood + 2 * doubled + ended).T, put_down.T
        if spares:
            bets[2, up] = doubled.T * strategy.loses_to_natural
    parts = np.split(bets, ends[:-1], axis=2)
    return {first: _Stakes(seconds[first], part) for first, part in zip(firsts, parts, strict=True)}


@cache
def _terms(pair: Pair, resplits: int, classes: int) -> dict[int, tuple[Ints, Floats]]:
    """By a hand's first card: each set of other pair cards out, and its weights.

    Those are by where the first card came from, and for a plain and a pairing second card.
    """
    alike = pairing_with(pair[0], classes)
    not_pairing = [(0, 1)] + [(KEYS[card], -1) for card in alike]
    terms: dict[int, dict[int, Floats]] = defaultdict(lambda: defaultdict(lambda: np.zeros((3, 2))))
    for layout in _layouts(((pair[0], 0), (pair[1], 1)), resplits, alike):
        for number, ((first, origin), may_pair) in enumerate(layout):
            others = layout[:number] + layout[number + 1 :]
            out = key_of(card for (card, _), _ in others)
            for seconds in product(not_pairing, repeat=sum(not free for _, free in others)):
                sign = (-1) ** sum(sign < 0 for _, sign in seconds)
                terms[first][out + sum(key for key, _ in seconds)][origin] += (sign, sign * may_pair)
    return {first: (np.array(list(own)), np.array(list(own.values()))) for first, own in terms.items()}


def _layouts(
    waiting: tuple[_Start, ...], resplits: int, alike: list[int]
) -> Iterator[list[tuple[_Start, bool]]]:
    """Each way the resplits can fall: every hand's start, and whether its second card may be a pair card."""
    if not waiting or not resplits:
        yield [(start, True) for start in waiting]
        return
    for rest in _layouts(waiting[1:], resplits, alike):
        yield [(waiting[0], False), *rest]
    for card in alike:
        yield from _layouts((waiting[0], (card, _RESPLIT), *waiting[1:]), resplits - 1, alike)
