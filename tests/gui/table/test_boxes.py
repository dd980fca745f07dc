"""A full table, as it is played in the window."""

from datetime import date

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialogButtonBox, QTextBrowser

from pontoon_qt.counting import ramps
from pontoon_qt.counting.catalogue import built_in_counts
from pontoon_qt.counting.counts import System
from pontoon_qt.counting.settings import TableChoices
from pontoon_qt.gui.history.listing import heading
from pontoon_qt.gui.table import box_words
from pontoon_qt.gui.table.cues import cues
from pontoon_qt.gui.table.felt.paint import GOLD
from pontoon_qt.history.queries import EVERYTHING
from pontoon_qt.history.sittings import Sitting
from pontoon_qt.model.house.bets import Bets
from pontoon_qt.model.house.boxes import ONE_BOX, Boxes
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.tally import Tally
from pontoon_qt.narration.narrator import narrator
from pontoon_qt.odds.side_bets import side_bet_edge
from pontoon_qt.training.grading import Grader
from tests.playing import all_rounds

GAME, PAIRS = "casino-blackjack", SideBet.PERFECT_PAIRS
LEFT, RIGHT, ENTER = Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Return
# Rabbit has 19, your boxes a pair of kings and 16, and the dealer 18.
SEATS, CARDS = "easy,person,person", "10S KH 10C 8D 9S KD 6C 10D"


def click(desk, name, button=Qt.MouseButton.LeftButton):
    QTest.mouseClick(desk.felt, button, pos=desk.find(name).geometry().center())


def ok(dialog):
    return dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok)


def new_table(desk, game):
    desk.window.lobby_room.new_table(desk.lobby.games.load(game).name)
    return desk.dialog("NewTable")


def test_new_table_offers_boxes_only_where_a_game_allows_them_and_only_for_that_game(desk):
    for game in ("pontoon", "family-pontoon"):
        dialog = new_table(desk, game)
        assert not any(
            desk.find(f"{name}Button", within=dialog).isVisible() for name in ("otherPlayers", "sideBets")
        )
        dialog.close()
    dialog = new_table(desk, "spanish-21")
    assert desk.find("otherPlayersButton", within=dialog).isVisible()
    assert not desk.find("sideBetsButton", within=dialog).isVisible()
    dialog.close()
    dialog = new_table(desk, GAME)
    desk.click("otherPlayersButton", dialog)
    players = desk.dialog("OtherPlayers")
    for seat in (1, 2, 3):
        desk.find(f"role{seat}", QComboBox, players).setCurrentText("You")
    assert "1 to 3 of the boxes must be yours" in desk.text("faultLabel", players)
    assert not ok(players).isEnabled()
    desk.click("aloneButton", players)
    desk.click("fillButton", players)
    ok(players).click()
    desk.click("sideBetsButton", dialog)
    bets = desk.dialog("SideBets")
    desk.wait_for(lambda: "far more" in desk.text("costLabel", bets))
    assert "4.62 or more in every 100, against 0.33" in desk.text("costLabel", bets)
    desk.find("offer1", QCheckBox, bets).click()
    ok(bets).click()
    desk.click("playButton", dialog)
    assert desk.lobby.table.boxes == Boxes(
        Boxes.parse("sharp,easy,sharp,person,easy,sharp,easy").roles, (PAIRS,)
    )
    desk.restart()
    for each in desk.dialogs():
        each.close()
    desk.sit("vegas-blackjack", "")
    assert desk.lobby.table.boxes == ONE_BOX
    assert not desk.find("sitOutButton").isVisible()
    desk.sit(GAME, "")
    assert len(desk.game.view.seats) == 7


def test_what_a_game_cannot_have_is_shown_with_its_cause(desk):
    dialog = new_table(desk, "ace-jack")
    desk.click("sideBetsButton", dialog)
    bets = desk.dialog("SideBets")
    assert not desk.find("offer1", within=bets).isEnabled()
    assert desk.text("cause1", bets) == "Perfect Pairs needs two packs or more"
    bets.close()
    desk.click("otherPlayersButton", dialog)
    players = desk.dialog("OtherPlayers")
    desk.click("fillButton", players)
    assert ok(players).isEnabled() and len(players.boxes.roles) < 7
    assert "could run out" in desk.text("limitLabel", players)
    dialog.close()


def test_a_round_by_keys(desk):
    desk.sit_at_boxes(SEATS, CARDS, PAIRS)
    desk.press("10", RIGHT)
    assert desk.text("promptLabel") == "Your 2nd box: place your bet"
    desk.press("25", LEFT, LEFT, "5")
    assert "Pair of one colour: 12 to 1" in " ".join(desk.text("banner").split()) and "6.11%" in desk.text(
        "banner"
    )
    assert desk.text("cashLabel") == "Cash 955"
    desk.press(ENTER)
    assert desk.text("promptLabel").startswith("Your 1st box")
    desk.press("ss")
    boxes = desk.rounds()[0]["boxes"]
    assert [(box["bet"], box["net"]) for box in boxes] == [(5, 5), (10, 70), (25, -30)]
    assert "Your 1st box wins 70" in desk.text("seat1") and "Next bet 10" in desk.text("seat1")
    assert desk.text("cashLabel") == "Cash 1,040"
    assert desk.table_view.controls.bets() == Bets((10, 25), {PAIRS: 5})
    assert desk.text("promptLabel") == "Next deal: you bet 10 and 25, plus 10 on side bets"
    assert "wins 70, counting Perfect Pairs +60. Your 2nd box loses 30. Net +40" in desk.text("banner")


def test_bets_come_down_to_the_cash_that_is_left(desk):
    desk.sit_at_boxes(SEATS, "10S 10H 10C 10D 9S 7D 6C QD", PAIRS, starting_cash=55)
    desk.press("20", LEFT, "2", ENTER, "ss")
    assert (desk.game.cash, desk.table_view.controls.bets()) == (11, Bets((5, 6)))
    desk.press("10")
    assert desk.text("promptLabel") == "Too little cash: these bets come to 20"
    assert desk.text("cashLabel") == "Cash 11"


def test_a_refusal_leaves_the_status_bar_when_it_leaves_the_felt(desk):
    desk.sit_at_boxes(SEATS, CARDS, PAIRS)
    desk.press("3", ENTER)
    assert "A bet is a whole number" in desk.words()
    desk.press(LEFT)
    assert "A bet is a whole number" not in desk.words()


def test_bets_by_mouse(desk):
    desk.sit_at_boxes(SEATS, CARDS, PAIRS)
    bets = desk.table_view.controls.bets
    click(desk, "seat2")
    assert bets() == Bets((5, 5))
    desk.click("chip1")
    click(desk, "sideBet0")
    click(desk, "sideBet0")
    assert bets() == Bets((5, 25), {PAIRS: 2})
    click(desk, "seat1", Qt.MouseButton.RightButton)
    click(desk, "seat0")
    assert bets() == Bets((0, 25), {PAIRS: 2})
    QTest.mouseMove(desk.felt, QPoint(1, 1))
    desk.wait_for(lambda: not desk.is_working())
    QTest.mouseMove(desk.felt, desk.find("sideBet0").geometry().center())
    assert "25 to 1" in desk.felt.toolTip() and "far more than the main game" in desk.felt.toolTip()
    desk.click("dealButton")
    assert [len(seat.hands) for seat in desk.game.view.seats] == [1, 0, 1]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (["1.5"], "A bet is a whole number"),
        (["1-"], "A bet is a whole number"),
        (["3"], "A bet is a whole number"),
        ([LEFT, "6"], "your smallest bet, 5"),
        (["500", LEFT, "1"], "too little cash"),
    ],
)
def test_a_bad_bet_gets_its_cause_and_is_never_taken_for_sitting_out(desk, keys, cause):
    desk.sit_at_boxes(SEATS, CARDS, PAIRS)
    desk.press(*keys, ENTER)
    assert cause in desk.text("banner")
    assert not desk.game.view.dealer


def test_sitting_out_deals_to_the_others_and_keeps_your_bets(desk):
    desk.sit_at_boxes(SEATS, "10S 8D 9S 10D 10H 8H 9H 10C")
    desk.press("20")
    desk.click("sitOutButton")
    assert desk.text("banner").startswith("You sat this round out")
    desk.press("o")
    assert (desk.rounds(), desk.game.cash, len(desk.game.cards_seen)) == ([], 1000, 8)
    assert desk.table_view.controls.bets() == Bets((20, 20))


def test_your_bets_outlast_sitting_out_and_reopening(desk):
    desk.sit_at_boxes("easy,person", "10S 10C 8D 9S 9C 10D 10H 8H 9H 10S 10C 8C 9D 10D", PAIRS)
    bets = Bets((25,), {PAIRS: 5})
    desk.table_view.mode.place(bets)
    desk.press("soo")
    assert desk.game.view.sitting_out
    desk.restart()
    desk.click("continueButton", desk.dialog("NewTable"))
    assert desk.table_view.controls.bets() == bets


@pytest.mark.parametrize(("seats", "name"), [("person", "Computer"), ("easy,person", "Dealer")])
def test_pontoons_dealer_is_not_called_computer_beside_computer_players(desk, seats, name):
    desk.sit_at_boxes(seats, "10S 9C 8D 9S 9D 10D 10H", game="casino-pontoon")
    told = [desk.text("banner")]
    desk.press(" s")
    view = desk.game.view
    told += [desk.text("banner"), desk.felt.accessibleDescription()]
    assert view.settled
    assert name in told[0] and name in told[-1]
    assert ("computer" in " ".join(told).lower()) is (name == "Computer")
    (row,) = all_rounds(desk.window.history)
    assert name in heading(row, Sitting(0, 0, 0, Tally(), 0), date.today()).score
    desk.choose("rules")
    page = desk.dialog("RulesHelp")
    assert f"{name}'s turn" in page.findChild(QTextBrowser).toPlainText()
    page.close()


def test_new_table_says_dealer_once_others_are_seated(desk):
    dialog = new_table(desk, "casino-pontoon")
    assert "computer" in desk.text("aim1", dialog)
    desk.click("otherPlayersButton", dialog)
    players = desk.dialog("OtherPlayers")
    desk.click("fillButton", players)
    ok(players).click()
    assert "dealer" in desk.text("aim1", dialog)
    assert "Dealer wins ties" in desk.text("distinctionsLabel", dialog)
    dialog.close()


@pytest.mark.parametrize(
    ("drawn", "told"),
    [("2H 3H 4H", "Dealer has a five card trick"), ("10H 9H", "Dealer went over 21, with 24")],
)
def test_the_dealers_hand_is_told_as_it_is_at_one_box(desk, drawn, told):
    desk.sit_at_boxes("person,person", f"10S 10C 2D 9S 9C 3D {drawn}", game="casino-pontoon")
    desk.press(" ss")
    assert told in desk.text("banner")


def test_with_no_cash_you_may_still_sit_out_or_start_again_in_the_same_company(desk):
    desk.sit_at_boxes("easy,person", "10S 10C 8D 9S 6C 10D 10H 8H 9H 10S", starting_cash=5)
    desk.press(" s ")
    assert desk.game.view.cards_since_shuffle == 6
    desk.click("watchButton")
    assert desk.game.view.cards_since_shuffle == 10
    desk.press("y")
    assert (desk.game.cash, desk.lobby.table.boxes) == (5, Boxes.parse("easy,person"))


def test_a_kill_comes_back_to_the_same_box_where_hint_and_tutor_work(desk):
    desk.sit_at_boxes("easy,person,person", "10S KH 6H 8D 9S KD 5C 10D")
    desk.press(" s")
    desk.restart(killed=True)
    assert desk.text("promptLabel").startswith("Your 2nd box")
    desk.choose("hint")
    desk.wait_for(lambda: desk.text("banner").startswith("Hint: double"))
    desk.choose("tutor")
    desk.press("s")
    desk.wait_for(lambda: desk.text("banner").startswith("Double is better"))


def test_boxes_are_paid_in_turn_and_a_click_skips_to_your_turn(desk):
    desk.sit_at_boxes(SEATS, CARDS, PAIRS)
    desk.table_view.playback.speed = "normal"
    desk.press(LEFT, "5", ENTER)
    assert desk.table_view.playback.busy
    click(desk, "seat2")
    assert desk.text("promptLabel").startswith("Your 1st box") and desk.enabled_moves()
    desk.game.play("stand")
    before = desk.game.view
    told = [cue for cue in cues(desk.game.play("stand"), before) if cue.closing and cue.closing.title]
    assert [cue.closing.title for cue in told] == [
        "Rabbit wins 5",
        "Your 1st box wins 65",
        "Your 2nd box loses 10",
        "You win – congratulations",
    ]
    assert told[1].closing.detail == "20 beats 18. Perfect Pairs wins 60 (Pair of one colour)"
    assert [seat.net for seat in told[1].event.view.seats] == [5, 0, 0]


def test_replay_shows_the_whole_table_and_leaves_your_bets_alone(desk):
    desk.sit_at_boxes(SEATS, CARDS, PAIRS)
    desk.press(LEFT, "5", ENTER, "ss", "40")
    desk.window.history_room.replay(all_rounds(desk.window.history)[0])
    assert desk.text("seat0").startswith("Rabbit: ten of spades, nine of spades")
    while desk.table_view.mode.offer().forward:
        desk.press(RIGHT)
    assert "Perfect Pairs wins 60" in desk.text("seat1")
    desk.press(Qt.Key.Key_Escape)
    assert desk.table_view.controls.bets() == Bets((40, 40), {PAIRS: 5})


def test_a_replays_gold_frame_goes_right_round_a_full_table(desk):
    desk.sit_at_boxes(SEATS, CARDS)
    desk.press(ENTER, "ss")
    desk.window.history_room.replay(all_rounds(desk.window.history)[0])
    picture = desk.felt.grab().toImage()
    assert {picture.pixel(x, picture.height() - 2) for x in range(5, picture.width() - 5)} == {GOLD.rgb()}


def test_insurance_has_a_gold_answer_only_by_a_hint(desk):
    def gold():
        return [name for name in ("yes", "no") if desk.find(f"{name}Button").property("accent")]

    desk.sit_at_boxes("person,person", "10S 10C AD 6S 6C 9D", starting_cash=15)
    desk.press(ENTER)
    assert gold() == []
    desk.choose("hint")
    desk.wait_for(lambda: gold() == ["no"])
    desk.press("y")
    assert "Insurance" in desk.text("promptLabel") and gold() == []
    desk.press("yss")
    assert "New table" in desk.text("promptLabel") and gold() == ["yes"]


def test_with_perfect_memory_a_side_bets_edge_is_for_the_cards_left(desk):
    choices = desk.window.settings.section(TableChoices)
    choices.at_table, choices.perfect_memory = True, True
    desk.lobby.settings_changed.announce()
    desk.table_view.playback.speed = "instant"
    desk.sit_at_boxes(SEATS, CARDS, PAIRS)
    desk.press(" ss")
    edge = side_bet_edge(PAIRS, desk.game.rules, desk.game.cards_seen)
    assert f"{-edge:.2%} for the cards left" in desk.text("sideBet0")
    assert "6.11%" not in desk.text("sideBet0")


def test_a_ramps_nothing_means_sit_out_and_tutor_takes_that_as_right(desk):
    ramp = ramps.Bets(ramps.Ramp(((-1, 1), (0, 0), (5, 2))), 10)
    desk.sit_at_boxes("easy,person", "10S 8D 9S 7D")
    desk.window.counting_room.take_up(System(built_in_counts()["hi-lo"], 0), ramp)
    desk.table_view.playback.speed = "instant"
    desk.choose("tutor")
    assert "Sit out" in desk.words()
    desk.click("dealButton")
    assert desk.text("banner").startswith("Your ramp sits this round out")
    desk.click("sitOutButton")
    assert desk.text("banner").startswith("You sat this round out")


def test_review_holds_each_box_against_the_ramp_and_not_their_sum(desk):
    desk.sit_at_boxes(SEATS, CARDS)
    desk.window.counting_room.take_up(System(built_in_counts()["hi-lo"], 0), ramps.Bets(ramps.Ramp(), 10))
    desk.table_view.playback.speed = "instant"
    desk.press("10", ENTER, "ss")
    (review,) = [each for some, _ in Grader(desk.window.history).reviews(EVERYTHING) for each in some]
    summary = review.method.new_summary()
    summary.add(review)
    assert (review.bet, summary.bets, summary.over, summary.bet_cost) == (20, 2, 0, 0)


def test_tutor_stops_a_box_that_is_off_the_ramp_but_not_an_empty_one(desk):
    desk.sit_at_boxes(SEATS, CARDS)
    desk.window.counting_room.take_up(System(built_in_counts()["hi-lo"], 0), ramps.Bets(ramps.Ramp(), 10))
    desk.choose("tutor")
    for boxes in ((10, 5), (0, 0)):
        desk.table_view.mode.place(Bets(boxes))
        assert desk.text("banner").startswith("Your ramp bets 10") and not desk.game.view.in_round
    desk.table_view.mode.place(Bets((0, 10)))
    assert desk.game.view.in_round


def test_rescue_and_bonuses_work_at_a_full_table(desk):
    desk.sit_at_boxes(SEATS, "KS 6H 6C 8D 9S 7H 4C QD 8H 2C", game="spanish-21")
    desk.press(" hd")
    assert desk.enabled_moves() == ["Stand", "Rescue"]
    assert "Bonus 21s" in desk.text("bonuses")
    desk.press("r")
    assert [box["net"] for box in desk.rounds()[0]["boxes"]] == [5, 10, -5]
    assert "6-7-8" in narrator(desk.game.rules).cheer(desk.game.view)


@pytest.mark.parametrize(
    ("side", "main", "far"),
    [(-0.06, -0.004, True), (-0.06, 0.001, True), (-0.06, -0.05, False), (0.02, -0.01, False)],
)
def test_side_bets_are_said_to_cost_far_more_only_if_they_do(side, main, far):
    assert ("far more" in box_words.cost([side], main)) == far
