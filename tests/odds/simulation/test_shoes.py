from collections import Counter

import numpy as np
import pytest

from pontoon_qt.odds.exact.multisets import pack_without
from pontoon_qt.odds.simulation.shoes import Shoes
from tests.helpers import rules_of

# The first is shuffled as it is dealt, and the second beforehand.
BOTH_WAYS = pytest.mark.parametrize(
    "rules", [rules_of("ace-jack"), rules_of("ace-jack", shuffle_after_rounds=7)]
)


@BOTH_WAYS
def test_whatever_is_put_back_the_whole_pack_is_dealt_once(rules):
    random, every = np.random.default_rng(1), np.arange(40)
    shoes, dealt = Shoes(rules, len(every), random), [[] for _ in every]
    while (playing := every[[len(cards) < 52 for cards in dealt]]).size:
        cards, unwanted = shoes.deal(playing), random.random(len(playing)) < playing / 50
        shoes.put_back(playing[unwanted], cards[unwanted])
        for shoe, card in zip(playing[~unwanted], cards[~unwanted].tolist(), strict=True):
            dealt[shoe].append(card)
    assert [Counter(cards) for cards in dealt] == [dict(enumerate(pack_without([], rules)))] * len(every)


@BOTH_WAYS
def test_each_card_is_as_likely_at_every_depth(rules):
    every, shares = np.arange(20_000), np.array(pack_without([], rules)) / 52
    shoes = Shoes(rules, len(every), np.random.default_rng(2))
    found = np.array([np.bincount(shoes.deal(every)) for _ in range(52)]) / len(every)
    assert (abs(found - shares) < 4.5 * np.sqrt(shares * (1 - shares) / len(every))).all()
