"""The rules that change the odds, so that games which differ in no other share their cached answers."""

from functools import lru_cache

from pontoon_qt.model.rules import KEYS, Rules, refuse_family


@lru_cache(maxsize=64)
def essentials(rules: Rules) -> Rules:
    refuse_family(rules)
    return Rules(**{name: value for name, value in vars(rules).items() if KEYS[name].odds})
