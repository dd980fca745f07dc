"""The two games that have the Spanish keys, and random mixes of those keys."""

from tests.helpers import rules_of
from tests.odds.exact.test_random_rules import random_rules

_SHARED = {"tens": False, "twenty_one_wins": True, "bonuses": True, "rescue": True, "double_max_cards": 0}
_OWN = {
    "spanish-21": {"shuffle_after_cards": 216, "split_aces": "free"},
    "australian-pontoon": {
        "packs": 8,
        "shuffle_after_cards": 288,
        "dealer_hits_soft_to": 17,
        "hole_card": False,
        "dealer_peeks": False,
        "natural_takes": "each-hand",
        "double_on": "9-11",
        "max_hands": 3,
        "resplit_aces": True,
        "min_stand": 12,
    },
}
SPANISH_GAMES = tuple(_OWN)
BONUSES = {"twenty_one_wins": True, "bonuses": True, "five_card_trick": False, "charlie": 0}


def spanish_rules(name="spanish-21", **changes):
    return rules_of("casino-blackjack", **_SHARED | _OWN[name] | changes)


def spanish_mix(random, bonuses=False, **fixed):
    """Any rules, but likely to be ones under which the Spanish keys are allowed and matter."""
    likely = {
        "double_on": random.choice(["any", "any", "9-11"]),
        "double_max_cards": random.choice([0, 0, 2, 3]),
    }
    if bonuses or random.random() < 0.6:
        likely |= BONUSES | {"natural_takes": random.choice(["all", "each-hand"])}
        likely["bonuses"] = bonuses or random.random() < 0.6
    if random.random() < 0.6:
        likely |= {"rescue": True, "draw_after_double": False}
    return random_rules(random, spanish=True, **likely | fixed)
