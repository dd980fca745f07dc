"""Whole rounds, on the real widgets."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QRadioButton, QSpinBox

from pontoon_qt import Phase


def test_a_round_of_pontoon_with_the_radio_buttons(desk):
    desk.sit("pontoon", "QH 10C 4D 2S 6C 3D KS")
    assert desk.text("hand0") == "Your hand: queen of hearts, four of diamonds, 14"
    assert desk.text("promptLabel") == "Stick or twist?"
    assert desk.text("leastLabel") == "You need 16 to stick"
    desk.click("standRadio")
    desk.click("goButton")
    assert desk.text("remarkLabel") == "You had less than 16, so you twisted"
    assert desk.text("leastLabel") == ""
    remarks = []
    desk.table_view.remarked.connect(remarks.append)
    desk.press(Qt.Key.Key_Return)
    assert remarks.count("Computer twists") == 2
    assert desk.text("banner").startswith("You win – Computer is bust")
    assert desk.text("dealerHand").startswith("Computer held: ten of clubs, two of spades")
    assert desk.text("promptLabel") == "Play another game?"
    assert desk.rounds()[0]["moves"] == ["hit", "stand"]
    desk.click("yesButton")
    assert desk.game.phase is Phase.PLAYING


@pytest.mark.parametrize(
    ("top", "keys", "banner"),
    [
        ("KH 10C QH 10D", "s", "You lose. Ties go to the computer"),
        ("KH 10C QH 10D 5C", "t", "You lose. You are bust with 25"),
        ("2H 10C 3H 10D 2C 3C 4C", "ttt", "You win – congratulations. A five card trick beats 20"),
        ("AH 10C KH 10D", "", "You win – congratulations. A pontoon beats 20"),
    ],
)
def test_every_result_says_why_and_shows_the_computers_cards(desk, top, keys, banner):
    desk.sit("pontoon", top)
    desk.press(keys)
    assert desk.text("banner") == banner
    assert desk.text("dealerHand") == "Computer held: ten of clubs, ten of diamonds, 20"


def test_go_with_nothing_chosen_plays_nothing(desk):
    desk.sit("pontoon", "KH 10C QH 10D")
    desk.press(Qt.Key.Key_Return)
    assert desk.text("banner") == "Choose a move first"
    assert desk.game.view.hands[0].total == 20


def test_ace_jack_split_hands_show_their_results(desk):
    desk.sit("ace-jack", "8H 8D 9C 10C 7H AS KH")
    assert desk.enabled_moves() == []
    desk.find("betBox", QSpinBox).setValue(10)
    desk.click("dealButton")
    assert desk.enabled_moves() == ["Stand", "Hit", "Double", "Split"]
    desk.click("splitButton")
    assert desk.text("hand0").endswith("15, being played")
    assert desk.text("hand1").endswith("soft 19")
    assert desk.enabled_moves() == ["Stand", "Hit", "Double"]
    desk.click("hitButton")
    desk.click("standButton")
    assert desk.text("hand0").endswith("25, bust, lost 10")
    assert desk.text("hand1").endswith("soft 19, push")
    assert desk.text("cashLabel") == "Cash 990"


def test_insurance_is_a_yes_or_no_question(desk):
    desk.sit("casino-blackjack", "9H AC 9D KC")
    desk.press(" ")
    assert desk.text("promptLabel") == "Insurance for 2.50?"
    assert desk.enabled_moves() == []
    desk.press("h")
    assert desk.text("banner") == "First insure or decline"
    desk.press("y")
    assert desk.text("banner") == "You break even. A blackjack beats 18. Insurance wins 5. Net 0"
    assert desk.text("cashLabel") == "Cash 1,000"


def test_surrender_costs_half(desk):
    desk.sit("casino-blackjack", "10H KC 6H 9C")
    desk.press(" ")
    desk.click("surrenderButton")
    assert desk.text("cashLabel") == "Cash 997.50"


def test_four_hands(desk):
    desk.sit("casino-blackjack", "8H 10C 8D 7C 8S KD 8C QH 3S 8H 9H")
    desk.press(" ppp")
    assert len(desk.game.view.hands) == 4
    assert desk.text("hand3").startswith("Your 4th hand: eight of diamonds, king of diamonds")
    desk.press("ds")
    assert desk.rounds() == []
    desk.press("ss")
    assert [hand["net"] for hand in desk.rounds()[0]["hands"]] == [10, -5, 5, 5]


def test_casino_pontoon_buys_in_its_own_words(desk):
    desk.sit("casino-pontoon", "2H 10C 3H 10D 2C 3C 4C")
    desk.press(" ")
    assert desk.enabled_moves() == ["Twist", "Buy"]
    desk.press("s")
    assert desk.text("banner") == "You need 15 to stick"
    desk.press("bth")
    assert desk.text("cashLabel") == "Cash 1,020"


def test_a_player_who_goes_broke_is_offered_a_new_table(desk):
    desk.sit("casino-blackjack", "8H 10C 8D KC", starting_cash=8)
    desk.press(" ")
    assert desk.enabled_moves() == ["Stand", "Hit", "Surrender"]
    desk.press("s")
    assert desk.text("promptLabel") == "You have only 3 left, and bets start at 5. New table with 8?"
    assert not desk.find("dealButton").isVisible()
    desk.press("y")
    assert desk.game.cash == 8


def test_a_game_without_stakes_has_a_radio_button_for_each_move(desk):
    desk.sit("casino-blackjack", "8H 10C 8D KC 2C 3C", stakes=False)
    radios = desk.window.findChildren(QRadioButton)
    assert {radio.text() for radio in radios if radio.isVisible()} == {
        "Hit",
        "Stand",
        "Double",
        "Split",
        "Surrender",
    }
    desk.click("splitRadio")
    desk.click("goButton")
    assert len(desk.game.view.hands) == 2
    assert not desk.find("surrenderRadio").isEnabled()


@pytest.mark.parametrize("typed", ["0", "-1", "2.5", "101", ""])
def test_a_bad_bet_is_refused_and_not_turned_into_another(desk, typed):
    desk.sit("ace-jack", "8H 8D 9C 10C")
    box = desk.find("betBox", QSpinBox)
    box.setFocus()
    box.selectAll()
    desk.press(Qt.Key.Key_Backspace, typed, Qt.Key.Key_Return)
    desk.click("dealButton")
    assert desk.text("banner") == "A bet is a whole number from 1 to 100"
    assert desk.game.phase is Phase.BETTING


def test_chips_add_up_to_a_bet(desk):
    desk.sit("casino-blackjack", "8H 10C 8D KC")
    for chip in ("chip1", "chip1", "chip0"):
        desk.click(chip)
    desk.press(" ")
    assert desk.game.bet == 55


def test_a_refusal_gives_way_to_the_result_again(desk):
    desk.sit("ace-jack", "KH QH 10C 9C")
    desk.press(" s")
    desk.find("betBox", QSpinBox).clear()
    desk.press(" ")
    assert desk.text("banner").startswith("A bet is")
    desk.wait_for(lambda: desk.text("banner").startswith("You win"))
