"""The rules of real casino tables, in the window."""

import pytest

from pontoon_qt.history.queries import EVERYTHING
from pontoon_qt.narration.distinctions import distinctions
from pontoon_qt.storage.games.catalogue import BUILT_IN
from pontoon_qt.training.grading import Grader
from tests.helpers import rules_of


def test_with_no_hole_card_the_dealer_has_one_card_until_the_player_is_done(desk):
    desk.sit("european-blackjack", "8H KS 3C 9D AS")
    desk.press(" ")
    assert "face-down" not in desk.text("dealerHand")
    desk.restart(killed=True)
    desk.press("d")
    (played,) = desk.rounds()
    assert (played["dealer"]["cards"], played["net"]) == (["KS", "AS"], -10)


def test_a_late_natural_may_take_the_original_bet_only(desk):
    desk.sit("european-blackjack", "8H KS 8C 3D 2D 9S 9H AS", natural_takes="original")
    desk.press(" pdd")
    assert desk.rounds()[0]["net"] == -5
    assert "only your first bet" in desk.text("banner")


@pytest.mark.parametrize(("pays", "prompt"), [("3:2", "Even money?"), ("6:5", "Insurance for 2.50?")])
def test_insurance_on_a_natural_is_even_money_at_three_to_two(desk, pays, prompt):
    desk.sit("casino-blackjack", "AH AS KC 5D", natural_pays=pays)
    desk.press(" ")
    assert desk.text("promptLabel").startswith(prompt)


def test_a_split_ace_that_draws_an_ace_may_only_split_or_stand(desk):
    desk.sit("vegas-blackjack", "AH 6S AC KD AD 9H")
    desk.press(" p")
    assert sorted(desk.enabled_moves()) == ["Split", "Stand"]


def test_a_charlie_ends_the_hand_and_wins(desk):
    desk.sit("casino-blackjack", "2H KS 2C QD 2D 3H 3C", charlie=5)
    desk.press(" hhh")
    assert (desk.rounds()[0]["net"], "Charlie" in desk.text("banner")) == (5, True)


def test_new_table_says_what_tells_one_table_from_another(desk):
    desk.window.lobby_room.new_table("built-in:vegas-blackjack")
    dialog = desk.dialog("NewTable")
    said = desk.text("distinctionsLabel", dialog)
    assert "Dealer hits on soft 17" in said
    assert "Resplit aces" in said
    dialog.reject()
    games = [name for name in BUILT_IN if name != "family-pontoon"]
    assert len({distinctions(rules_of(name)) for name in games}) == len(games)


@pytest.mark.parametrize(
    "change",
    [
        *({"natural_with": ["J"]}, {"draw_after_double": True}, {"double_max_cards": 3}, {"min_stand": 12}),
        *(
            {"natural_after_split": True},
            {"surrender_against_ace": False},
            {"charlie": 7},
            {"ties": "dealer"},
        ),
    ],
)
def test_a_rule_that_changes_the_odds_changes_the_description(change):
    assert distinctions(rules_of("casino-blackjack", **change)) != distinctions(rules_of("casino-blackjack"))


def test_a_drill_has_no_hole_card_where_the_game_has_none(desk):
    desk.sit("european-blackjack", "")
    desk.choose("drillHard")
    desk.wait_for(lambda: "shows" in desk.text("dealerHand"))
    assert "face-down" not in desk.text("dealerHand")


def test_moves_that_are_made_for_the_player_are_not_their_errors(desk):
    desk.sit("casino-blackjack", "2H KS 3H 9D")
    desk.press(" ")
    desk.lobby.table.play_out()
    ((review,), _) = next(Grader(desk.window.history).reviews(EVERYTHING))
    assert [(decision.move, decision.judged) for decision in review.decisions] == [("stand", False)]
