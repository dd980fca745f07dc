"""What tests in several folders share."""

import os
import tomllib
from pathlib import Path

from hypothesis import strategies as st

from pontoon_qt import Card, Game, Hand, Pack, Rules
from pontoon_qt.model.declaring import Flag, Number, OneOf, SomeOf, Text, card_count
from pontoon_qt.model.rules import KEYS, conflicts
from pontoon_qt.storage.games.catalogue import NamedGame
from pontoon_qt.storage.paths import bundled

DATA = Path(__file__).parent / "data"
BUILT_IN = ("pontoon", "ace-jack", "casino-blackjack", "casino-pontoon")


def on_request(cases):
    """More cases of a kind that is tested anyway. PONTOON_THOROUGH=1 adds them."""
    return list(cases) if os.environ.get("PONTOON_THOROUGH") else []


def rules_of(name="pontoon", **changes):
    values = tomllib.loads(bundled("resources", "rules", f"{name}.toml").read_text())
    return Rules(**values | changes)


def game_of(rules, name="own"):
    return NamedGame(name, rules, own=True)


def cards(codes):
    return tuple(map(Card.parse, codes.split()))


def hand(codes, **flags):
    return Hand(cards(codes), **flags)


def stacked(name, top, cash=None, **changes):
    """A game whose pack starts with the cards in `top`."""
    rules = rules_of(name, **changes)
    return Game(rules, Pack.for_rules(rules, cards(top)), seed=0, cash=cash)


def keys_of(kind):
    return {name: key.kind for name, key in KEYS.items() if isinstance(key.kind, kind)}


def mended(values):
    """Every key's value, where a key whose needs are not met goes back to its default."""
    values = vars(Rules()) | values
    for _ in KEYS:
        values |= {conflict.keys[0]: KEYS[conflict.keys[0]].default for conflict in conflicts(values)}
    return values


def _any_value(kind):
    match kind:
        case Text():
            return st.just("House game")
        case Flag():
            return st.booleans()
        case Number():
            return st.integers(kind.low, min(kind.high or 9, 21))
        case OneOf():
            return st.sampled_from(kind.choices)
        case SomeOf():
            return st.lists(st.sampled_from(kind.choices), min_size=1, unique=True)


@st.composite
def any_rules(draw):
    """Any valid mix of rules, with a cut anywhere in the pack and money small enough to run out."""
    values = {name: draw(_any_value(key.kind)) for name, key in KEYS.items()}
    values["shuffle_after_cards"] = draw(st.integers(0, card_count(values)))
    values["bank"] = "house"
    values["max_bet"] += values["min_bet"]
    values["starting_cash"] = values["min_bet"] + draw(st.integers(0, 200))
    return Rules(**mended(values))
