"""The rules that change the odds, so that games which differ in no other share their cached answers."""

from dataclasses import replace
from functools import lru_cache

from pontoon_qt.model.rules import Rules


@lru_cache(maxsize=64)
def essentials(rules: Rules) -> Rules:
    return replace(
        rules,
        title="Any",
        words="blackjack",
        shuffle_after_rounds=0,
        shuffle_after_cards=0,
        deal="alternate",
        insurance=False,
        stakes=True,
        min_bet=1,
        max_bet=1,
        starting_cash=1,
    )
