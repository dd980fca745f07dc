from collections import Counter

import pytest

from pontoon_qt import Game, Pack
from tests.helpers import cards, rules_of
from tests.playing import random_rounds


def shuffled(seed, number=0):
    pack = Pack.new()
    pack.shuffle(seed, number)
    return pack.cards


def test_a_new_pack_runs_ace_to_king_in_hearts_clubs_diamonds_spades():
    assert Pack.new(2).cards[::13] == cards("AH AC AD AS") * 2
    assert Pack.new().cards[:13] == cards("AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH")


def test_cards_put_on_top_leave_the_pack_whole():
    pack = Pack.new(3, cards("KS AH KS"))
    assert pack.cards[:4] == cards("KS AH KS 2H")
    assert Counter(pack.cards) == Counter(Pack.new(3).cards)


@pytest.mark.parametrize(
    ("seed", "number", "top"),
    [
        (1, 0, "8H 10C KS KC JD 4S KD AD 4D KH 10S 3C 2H"),
        (1, 1, "4C 9S 4H 5H 5S 6C 3H 8D 10D QC 7S 2C 10H"),
        (20240229, 0, "2D 4D QH AC AS 6C 5C 3C 10H 8C 5D 7S 8S"),
    ],
)
def test_a_seed_gives_the_same_pack_in_every_release(seed, number, top):
    assert shuffled(seed, number)[:13] == cards(top)


def test_every_card_is_as_likely_in_every_place():
    tries = 52 * 60
    counts = Counter(pair for seed in range(tries) for pair in enumerate(shuffled(seed)))
    chi_squared = sum(
        (counts[place, card] - 60) ** 2 / 60 for place in range(52) for card in Pack.new().cards
    )
    # The mean is 52 * 51, and the standard deviation about 74.
    assert abs(chi_squared - 52 * 51) < 4 * 74


def test_a_given_pack_is_not_shuffled_before_its_first_round():
    first, second = random_rounds(Game(rules_of("ace-jack"), Pack.new(), seed=1), 1, 2)
    assert (first.shuffled, first.dealt[:4], second.shuffled) == (False, cards("AH 2H 3H 4H"), True)


def test_the_cards_seen_are_those_of_the_rounds_since_the_shuffle():
    game = Game(rules_of(), seed=1)
    assert game.cards_seen == ()
    rounds = random_rounds(game, 1, 10)
    assert game.cards_seen == rounds[8].dealt + rounds[9].dealt
