import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from pontoon_qt import Move, View
from pontoon_qt.gui.lobby.words import particulars
from pontoon_qt.gui.table.rulebooks.house import lettering, next_shuffle, summary
from pontoon_qt.gui.table.rulebooks.rulebook import full_rules, rulebook
from pontoon_qt.model.declaring import Flag, OneOf
from pontoon_qt.model.moves import has_rescue, moves_in
from pontoon_qt.model.rules import KEYS, applies
from pontoon_qt.narration.rule_terms import move_key
from tests.helpers import any_rules, rules_of


@settings(max_examples=40)
@given(any_rules())
def test_the_rules_name_exactly_the_moves_of_the_game(rules):
    sections = full_rules(rules)
    named = [point.partition(":")[0].lower() for point in sections["Your moves"][:-1]]
    both = rules.surrender and has_rescue(rules)
    assert named == [move.word(rules) for move in moves_in(rules)] + ["rescue"] * both
    assert all(point.endswith(".") for points in sections.values() for point in points)
    assert all(rulebook(rules).lettering(rules))


@settings(max_examples=40)
@given(any_rules())
def test_at_several_boxes_the_house_is_the_dealer_in_pontoons_words_too(rules):
    rules = replace(rules, words="pontoon", stakes=True)
    told = str([full_rules(rules, False), rulebook(rules).aim(rules, False), particulars(rules, False)])
    assert not re.search("computer|dealer (hits|has a blackjack)|for a blackjack", told.lower())


@pytest.mark.parametrize(
    ("rules", "key"),
    [
        (rules, key)
        for rules in (
            rules_of("casino-blackjack", dealer_peeks=False, insurance=False),
            rules_of("family-pontoon"),
        )
        for key in KEYS
        if key != "title" and applies(key, vars(rules))
    ],
)
def test_every_key_shows_in_the_rules(rules, key):
    rules = replace(rules, five_card_trick=True) if key == "trick_pays" else rules
    rules = replace(rules, twenty_one_wins=True) if key == "bonuses" else rules
    value, kind = getattr(rules, key), KEYS[key].kind
    if isinstance(kind, OneOf):
        other = next(choice for choice in kind.choices if choice != value)
    elif isinstance(kind, Flag):
        other = not value
    else:
        other = {"natural_with": ("J",), "dealer_shows": 0, "max_hands": 2}.get(key)
    assert full_rules(replace(rules, **{key: value + 1 if other is None else other})) != full_rules(rules)


def test_the_family_games_rules_leave_out_what_it_does_not_have():
    plain = rules_of("family-pontoon", max_hands=1, min_stand=0, bank_rounds=0, match_rounds=0)
    for rules, has in ((rules_of("family-pontoon"), True), (plain, False)):
        text = " ".join(point for points in full_rules(rules).values() for point in points)
        parts = ("Split:", "You need", "rounds running", "A match is")
        assert [part in text for part in parts] == [has] * len(parts)
    assert rulebook(plain).summary(plain).startswith("2 to 6 seats, and the bank passes.")


def test_a_game_in_a_line_and_on_the_felt():
    assert summary(rules_of()) == "1 pack, no money. Stick or twist. Pontoon is ace and a court card."
    assert lettering(rules_of("ace-jack"))[0] == "Blackjack is ace and jack"
    assert "pays 3 to 2" in lettering(rules_of("casino-blackjack"))[0]


def test_a_key_is_the_first_letter_of_the_games_own_word():
    keys = [
        move_key(move, rules_of(name)) for name in ("pontoon", "ace-jack") for move in (Move.HIT, Move.DOUBLE)
    ]
    assert keys == ["T", "B", "H", "D"]


@pytest.mark.parametrize(
    ("rules", "rounds", "text"),
    [
        (rules_of(), 7, "Next shuffle in 1 round"),
        (rules_of(), 8, "Shuffle next round"),
        (rules_of("ace-jack"), 0, "Shuffled every round"),
        (rules_of("casino-blackjack"), 3, "Next shuffle in 234 cards"),
        (rules_of(shuffle_after_rounds=0), 3, "Never shuffled"),
    ],
)
def test_the_next_shuffle(rules, rounds, text):
    assert next_shuffle(View(rules, rounds_since_shuffle=rounds)) == text
