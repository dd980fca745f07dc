import pytest

from pontoon_qt import Rules
from pontoon_qt.gui.house_rules.words import choice_words, conflict_words, edge_line
from pontoon_qt.model.declaring import OneOf
from pontoon_qt.model.rules import KEYS
from tests.helpers import keys_of


@pytest.mark.parametrize("name", sorted({*keys_of(OneOf), *choice_words()}))
def test_every_choice_has_words_of_its_own(name):
    kind, words = KEYS[name].kind, choice_words()[name]
    assert tuple(words) == (kind.choices if isinstance(kind, OneOf) else (*range(kind.low, kind.high + 1),))
    assert len(set(words.values())) == len(words)


def test_every_conflict_has_words():
    declared = {(name, need.other) for name, key in KEYS.items() for need in key.needs}
    assert set(conflict_words(vars(Rules()))) == declared


def test_the_edge_is_named_after_whoever_has_it():
    lines = [edge_line(edge) for edge in (-0.0046, 0.0, 0.01)]
    assert lines == ["House edge: 0.46%", "House edge: 0.00%", "Player’s edge: 1.00%"]
