from collections import Counter

import numpy as np
import pytest

from pontoon_qt.odds.simulation.classes import class_counts
from pontoon_qt.odds.simulation.shoes import Shoes
from tests.helpers import rules_of

# A pack that lasts one round is shuffled as it is dealt, and the others beforehand.
BOTH_WAYS = pytest.mark.parametrize(
    "rules",
    [
        rules_of(name, packs=1, shuffle_after_cards=0, shuffle_after_rounds=rounds)
        for name in ("ace-jack", "spanish-21")
        for rounds in (1, 6)
    ],
)


def test_suits_are_told_apart_only_where_there_are_bonuses():
    assert class_counts(rules_of("spanish-21")) == [24] * 5 + [6] * 3 + [24, 72] + [6] * 9
    assert class_counts(rules_of("spanish-21", bonuses=False)) == [24] * 9 + [72]


@BOTH_WAYS
def test_whatever_is_put_back_the_whole_pack_is_dealt_once(rules):
    random, every = np.random.default_rng(1), np.arange(40)
    shoes, dealt = Shoes(rules, len(every), random), [[] for _ in every]
    while (playing := every[[len(cards) < rules.card_count for cards in dealt]]).size:
        cards, unwanted = shoes.deal(playing), random.random(len(playing)) < playing / 50
        shoes.put_back(playing[unwanted], cards[unwanted])
        for shoe, card in zip(playing[~unwanted], cards[~unwanted].tolist(), strict=True):
            dealt[shoe].append(card)
    assert [Counter(cards) for cards in dealt] == [dict(enumerate(class_counts(rules)))] * len(every)


@BOTH_WAYS
def test_each_card_is_as_likely_at_every_depth(rules):
    every, shares = np.arange(20_000), np.array(class_counts(rules)) / rules.card_count
    shoes = Shoes(rules, len(every), np.random.default_rng(2))
    found = np.array([np.bincount(shoes.deal(every)) for _ in range(rules.card_count)]) / len(every)
    assert (abs(found - shares) < 4.5 * np.sqrt(shares * (1 - shares) / len(every))).all()
