"""Finished rounds and errors in words."""

import pytest

from pontoon_qt import Card, Game, Move
from pontoon_qt.gui.history.story_words import error_line, story
from pontoon_qt.model.moves import Position
from pontoon_qt.narration.rounds import headline
from pontoon_qt.narration.terms import card_symbols
from pontoon_qt.play.replay import replay
from pontoon_qt.storage.database.rows import stored_round
from tests.helpers import BUILT_IN, hand, rules_of
from tests.playing import settled_views


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_story_has_every_hand_and_the_result(name):
    rules = rules_of(name)
    for view in settled_views(Game(rules, seed=1, cash=10**6 if rules.stakes else None), 1, 200):
        played, lines = view.result, story(replay(stored_round(view, 1, "pontoon")))
        assert headline(played) in lines
        for held in (*(result.hand for result in played.hands), played.dealer):
            assert any(f": {card_symbols(held.cards)} (" in line for line in lines)


@pytest.mark.parametrize(
    ("name", "held", "up", "move", "best", "line"),
    [
        ("pontoon", "10H 6D", "KS", "stand", "hit", "You stuck on 16 against 10; twist was better"),
        ("pontoon", "2H 6D 4C 5C", None, "stand", "hit", "You stuck on 17 with 4 cards; twist was better"),
        (
            "casino-blackjack",
            "8H 8D",
            "AS",
            "hit",
            "split",
            "You hit on a pair of 8s against an ace; split was better",
        ),
        (
            "casino-blackjack",
            "AH 7D",
            "9S",
            "double",
            "hit",
            "You doubled on soft 18 against 9; hit was better",
        ),
        ("spanish-21", "6S 8S", "6H", "stand", "hit", "You stood on 6-8 in spades against 6; hit was better"),
        ("spanish-21", "9S 5S", "6H", "hit", "stand", "You hit on 14 against 6; stand was better"),
        (
            "spanish-21",
            "2S 3H 4D 5C",
            "6H",
            "stand",
            "hit",
            "You stood on 14 with 4 cards against 6; hit was better",
        ),
        ("casino-blackjack", "9H 7D", "AS", "insure", "decline", "You took insurance; declining was better"),
    ],
)
def test_an_error_says_what_was_faced_and_what_was_better(name, held, up, move, best, line):
    position = Position(rules_of(name), hand(held), up and Card.parse(up), (), None, False)
    assert error_line(position, Move(move), Move(best)) == line
