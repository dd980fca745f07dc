import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pontoon_qt import Game, Happening
from pontoon_qt.model.games import choice_in
from pontoon_qt.model.house.boxes import Boxes
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.view import View
from pontoon_qt.narration import rounds
from pontoon_qt.narration.narrator import narrator
from pontoon_qt.narration.rule_terms import dealer_rule
from tests.helpers import any_rules, rules_of, stacked
from tests.playing import play_round, random_events


def remarks(events):
    return [line for line in map(rounds.remark, events) if line]


def test_the_question_and_the_captions():
    asked, *_, settled = play_round(stacked("pontoon", "KH 10C QH 9C"), "stand")[5:]
    assert (rounds.hand_caption(asked.view, 0), rounds.question(asked.view)) == (
        "Your hand",
        "Stick or twist?",
    )
    assert [rounds.dealer_caption(event.view) for event in (asked, settled)] == ["Computer", "Computer held:"]


def test_the_fixed_lines():
    assert rounds.prompt(choice_in(View(Rules()))) == "Play another game?"
    assert rounds.cannot_read_pack() == "Cannot read pack of cards from file."
    assert rounds.random_pack_instead() == "Pack of cards will be generated randomly."
    assert rounds.cannot_store_pack() == "Unable to store pack of cards on file"


@pytest.mark.parametrize("least", [16, 18])
def test_sticking_too_low_and_going_bust(least):
    events = play_round(stacked("pontoon", "KH 10C 5H 9C QS", min_stand=least), "stand")
    assert remarks(events) == [f"You have less than {least} points - must twist", "You are bust"]


def test_each_card_that_the_computer_draws_is_told():
    events = play_round(stacked("pontoon", "KH 2C QH 3C 4C 9C"), "stand")
    assert remarks(events) == ["Computer twists"] * 2


@pytest.mark.parametrize(
    ("name", "top", "moves", "headline", "why"),
    [
        ("pontoon", "KH 10C QH 9C 5S", "hit", "You lose", "You are bust with 25"),
        ("pontoon", "KH 10C 8H 9C", "stand", "You lose", "19 beats 18"),
        ("pontoon", "KH 10C 9H 9C", "stand", "You lose", "Ties go to the computer"),
        ("pontoon", "KH 10C 9H 6C KS", "stand", "You win – Computer is bust", "Computer went over 21, with 26"),
        ("pontoon", "AH 10C KH 9C", "", "You win – congratulations", "A pontoon beats 19"),
        ("pontoon", "2H 10C 2C KC 2D 2S 3H", "hit hit hit", "You win – congratulations", "A five card trick beats 20"),
        ("ace-jack", "KH 9H 10C 9C", "stand", "Push", "Equal hands are a push"),
        ("ace-jack", "KH 9H AC JC", "stand", "You lose", "A blackjack beats 19"),
        ("casino-blackjack", "KH 10C 6H 9C", "surrender", "You lose", "A surrender costs half the bet"),
        ("casino-blackjack", "KH AC 6H KC", "insure", "You break even", "A blackjack beats 16. Insurance wins 5"),
        (
            *("ace-jack", "KH QH 10C 9C KS 8S", "split stand stand"),
            *("You break even", "Dealer has 19. 1st hand wins, 2nd hand loses"),
        ),
    ],
)  # fmt: skip
def test_a_result_says_who_won_and_why(name, top, moves, headline, why):
    played = play_round(stacked(name, top), moves)[-1].view.result
    assert (rounds.headline(played), rounds.explanation(played)) == (headline, why)


@pytest.mark.parametrize(
    ("name", "top", "question"),
    [
        ("pontoon", "2H 10C 3H 9C", "Stick or twist?"),
        ("casino-pontoon", "2H 10C 2C 9C", "Twist, buy or split?"),
        ("casino-blackjack", "KH 10C 6H 9C", "Stand, hit, double or surrender?"),
        ("casino-blackjack", "KH AC 6H 9C", "Insurance for 2.50?"),
    ],
)
def test_the_question_names_the_moves_on_offer(name, top, question):
    assert rounds.question(stacked(name, top).deal()[-1].view) == question


def test_a_total_that_may_fall_gives_both_in_pontoon():
    game = stacked("pontoon", "AH 10C 5H 9C 6S")
    assert rounds.spoken_hand(game.deal()[-1].view, 0) == "Your hand: ace of hearts, five of hearts, 6 or 16"
    assert rounds.spoken_hand(game.play("hit")[-1].view, 0).endswith("six of spades, 12")


@settings(max_examples=40)
@given(any_rules(), st.integers(0, 10**6))
def test_every_event_is_announced_in_the_words_of_its_game(rules, seed):
    foreign = (
        ("dealer", "blackjack", "stand") if rules.words == "pontoon" else ("computer", "pontoon", "twist")
    )
    for event in random_events(Game(rules, seed=seed), seed, 8):
        said = rounds.announcement(event)
        assert said or event.what in (Happening.BET, Happening.PEEKED)
        assert not [word for word in (*foreign, "none", "..") if word in said.lower()]


@pytest.mark.parametrize("soft_to", [16, 17, 19, 21])
def test_at_several_boxes_only_a_player_is_a_computer(soft_to):
    rules = rules_of("casino-pontoon", dealer_hits_soft_to=soft_to)
    words = narrator(rules)
    told = [dealer_rule(rules, alone=False)]
    for event in random_events(Game(rules, seed=1, boxes=Boxes.parse("easy,person")), 1, 30):
        told += [words.announcement(event), rounds.why_dealer_drew(event), *words.result_lines(event.view)]
    assert "Dealer twists" in " ".join(told)
    assert not [line for line in told if "computer" in line.lower()]
