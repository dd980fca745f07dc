"""What tests in several folders share."""

import tomllib
from pathlib import Path

from hypothesis import strategies as st

from pontoon_qt import Card, Game, Hand, Pack, Rules
from pontoon_qt.model.rules import CHOICES, FLAGS, LIMITS, TEN_POINT_RANKS
from pontoon_qt.storage.paths import bundled

DATA = Path(__file__).parent / "data"
BUILT_IN = ("pontoon", "ace-jack", "casino-blackjack", "casino-pontoon")


def rules_of(name="pontoon", **changes):
    values = tomllib.loads(bundled("resources", "rules", f"{name}.toml").read_text())
    return Rules(**values | changes)


def cards(codes):
    return tuple(map(Card.parse, codes.split()))


def hand(codes, **flags):
    return Hand(cards(codes), **flags)


def stacked(name, top, cash=None, **changes):
    """A game whose pack starts with the cards in `top`."""
    rules = rules_of(name, **changes)
    return Game(rules, Pack.new(rules.packs, cards(top)), seed=0, cash=cash)


@st.composite
def any_rules(draw):
    """Any valid mix of rules, with money small enough to run out."""
    values = {key: draw(st.sampled_from(choices)) for key, choices in CHOICES.items()}
    values |= {key: draw(st.booleans()) for key in FLAGS}
    values |= {key: draw(st.integers(low, min(high or 9, 21))) for key, (low, high) in LIMITS.items()}
    values["natural_with"] = draw(st.lists(st.sampled_from(TEN_POINT_RANKS), min_size=1, unique=True))
    values["shuffle_after_cards"] = draw(st.integers(0, 52 * values["packs"]))
    values["surrender"] &= values["dealer_peeks"]
    values["insurance"] &= values["dealer_shows"] == 1
    values["max_bet"] += values["min_bet"]
    values["starting_cash"] = values["min_bet"] + draw(st.integers(0, 200))
    return Rules(title="House game", **values)
