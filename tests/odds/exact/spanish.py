"""Games that have the Spanish keys."""

from tests.odds.exact.test_random_rules import random_rules

SPANISH_GAMES = ("spanish-21", "australian-pontoon")
_BONUSES = {"twenty_one_wins": True, "bonuses": True, "five_card_trick": False, "charlie": 0}


def spanish_mix(random, bonuses=False, **fixed):
    """Any rules, but likely to be ones under which the Spanish keys are allowed and matter."""
    likely = {
        "double_on": random.choice(["any", "any", "9-11"]),
        "double_max_cards": random.choice([0, 0, 2, 3]),
    }
    if bonuses or random.random() < 0.6:
        likely |= _BONUSES | {"natural_takes": random.choice(["all", "each-hand"])}
        likely["bonuses"] = bonuses or random.random() < 0.6
    if random.random() < 0.6:
        likely |= {"rescue": True, "draw_after_double": False}
    return random_rules(random, **likely | fixed)
