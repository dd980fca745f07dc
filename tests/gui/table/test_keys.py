"""Keys, and the rule that nobody plays a card that they have not seen."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pontoon_qt import Phase

LOW = "2H 2D 10C 9C 3H 3D 3S"
LEFT = Qt.MouseButton.LeftButton


def cards_held(desk):
    return len(desk.game.view.hands[0].cards)


@pytest.mark.parametrize(
    "skip", ["h", "s", "y", " ", Qt.Key.Key_Escape, Qt.Key.Key_Return, "felt", "hitButton"]
)
def test_during_an_animation_a_key_or_click_only_finishes_it(desk, skip):
    desk.sit("ace-jack", LOW)
    desk.table_view.playback.speed = "relaxed"
    desk.press(" ")
    assert desk.table_view.playback.busy
    if skip in ("felt", "hitButton"):
        QTest.mouseClick(desk.find(skip), LEFT)
    else:
        desk.press(skip)
    assert not desk.table_view.playback.busy
    assert cards_held(desk) == 2
    assert desk.enabled_moves() == ["Stand", "Hit", "Double", "Split"]


def test_dealing_during_the_bust_animation_does_not_cancel_the_loss(desk):
    desk.sit("ace-jack", "KH QH 10C 9C 5D")
    desk.press(" ")
    desk.table_view.playback.speed = "relaxed"
    desk.press("h ")
    assert desk.game.phase is Phase.BETTING
    assert desk.text("cashLabel") == "Cash 999"


def test_a_double_click_makes_one_move(desk):
    desk.sit("ace-jack", LOW)
    desk.press(" ")
    button = desk.find("hitButton")
    QTest.mouseDClick(desk.window.windowHandle(), LEFT, pos=button.mapTo(desk.window, button.rect().center()))
    assert cards_held(desk) == 3


def test_five_quick_clicks_on_stand_are_one_result(desk):
    desk.sit("ace-jack", "KH QH 10C 9C")
    desk.press(" ")
    for _ in range(5):
        QTest.mouseClick(desk.find("standButton"), LEFT)
    assert len(desk.rounds()) == 1
    assert desk.game.cash == 1001


def test_a_held_key_does_not_repeat(desk):
    desk.sit("ace-jack", LOW)
    desk.press(" h")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_H, Qt.KeyboardModifier.NoModifier, "h", True)
    QApplication.sendEvent(desk.felt, held)
    assert cards_held(desk) == 3


def test_the_bet_box_deals_on_enter_and_focus_returns_to_the_felt(desk):
    desk.sit("ace-jack", LOW)
    desk.find("betBox").setFocus()
    desk.find("betBox").selectAll()
    desk.press("2h5", Qt.Key.Key_Return)
    assert desk.game.bet == 25
    assert desk.felt.hasFocus()


@pytest.mark.parametrize("name", ["roundsView", "gameBox", "statisticsButton", "standButton"])
def test_game_keys_work_wherever_the_focus_is(desk, name):
    desk.sit("ace-jack", LOW)
    desk.press(" ")
    desk.find(name).setFocus()
    desk.press("t")
    assert cards_held(desk) == 3
    assert desk.felt.hasFocus()


def test_space_presses_the_focused_button_and_does_not_deal(desk):
    desk.sit("ace-jack", LOW)
    desk.find("chip1").setFocus()
    desk.press(" ")
    assert desk.game.phase is Phase.BETTING
    assert desk.find("betBox").value() == 5


def test_y_and_n_do_nothing_without_a_question(desk):
    desk.sit("ace-jack", LOW)
    desk.press("yn")
    assert desk.game.phase is Phase.BETTING
    assert desk.dialogs() == []


def test_f1_gives_the_rules_in_force_with_the_title_as_text(desk):
    desk.sit("ace-jack", LOW, title="<i>Mine</i>", natural_pays="6:5")
    desk.press(Qt.Key.Key_F1)
    dialog = desk.dialog("RulesHelp")
    text = desk.find("rulesText", within=dialog).toPlainText()
    assert text.startswith("<i>Mine</i>")
    assert "Blackjack is ace and jack" in text
    assert "pays 6 to 5" in text
    dialog.reject()


def test_letters_typed_at_the_menus_are_not_moves(desk):
    desk.sit("ace-jack", LOW)
    desk.press(" ")
    bar = desk.window.menuBar()
    bar.setFocus()
    QTest.keyClick(bar, "t")
    assert cards_held(desk) == 2
    assert desk.felt.hasFocus()


def test_a_menu_command_first_finishes_the_animation(desk):
    desk.sit("ace-jack", LOW)
    desk.table_view.playback.speed = "relaxed"
    desk.press(" ")
    desk.choose("toolBar")
    assert not desk.table_view.playback.busy


def test_each_round_starts_with_no_radio_button_chosen(desk):
    desk.sit("pontoon", "KH 10C QH 10D 5C KD 9C QD 9D")
    desk.click("hitRadio")
    desk.press(Qt.Key.Key_Return, "y", Qt.Key.Key_Return)
    assert cards_held(desk) == 2
