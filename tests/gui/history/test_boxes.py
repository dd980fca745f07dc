"""Rounds of several boxes in the history panel and Review."""

from PySide6.QtWidgets import QTextEdit

from pontoon_qt.gui.history.listing import listed_round
from pontoon_qt.gui.toolkit.bars import Bars
from tests.gui.history.test_panel import choose
from tests.history.test_boxes import play_one


def test_your_boxes_are_listed_first_and_the_round_is_told_box_by_box(desk):
    play_one(desk.lobby)
    desk.window.history_panel.refresh()
    (row,) = desk.window.history_panel.model.rows
    assert [(hand.caption, hand.outcome) for hand in listed_round(row, (), {}).hands] == [
        ("Your 2nd box, 1st hand: 18", "win"),
        ("Your 2nd box, 2nd hand: 17", "push"),
        ("Dealer: 17", None),
        ("Perfect Pairs: +60", "win"),
        ("21+3: -2", "lose"),
        ("Rabbit: blackjack", "win"),
    ]
    choose(desk, 0)
    told = desk.window.history_panel.findChild(QTextEdit).toPlainText().splitlines()
    assert told[1:6] == [
        "Your 2nd box: You bet 20. Side bet of 5 on Perfect Pairs. Side bet of 2 on 21+3",
        "Rabbit: A♥ K♥ (blackjack)",
        "Your 2nd box: 8♦ 8♥ (16)",
        "Dealer: 7♠",
        "Your 2nd box, 1st hand: you split",
    ]
    assert told[-1] == "Net +78, cash 1,078"


def test_review_has_a_part_for_side_bets(desk):
    play_one(desk.lobby)
    desk.choose("review")
    dialog = desk.dialog("Review")
    desk.wait_for(lambda: "far more than the main game" in desk.text("sideBetsLabel", dialog))
    assert [bar.name for bar in desk.find("partBars", Bars, dialog).bars] == [
        "House edge",
        "Mistakes",
        "Side bets’ edge",
        "Luck",
    ]
    dialog.reject()
