"""The rail, the score, tips and celebrations."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from pontoon_qt import Happening, Phase
from pontoon_qt.gui.table import keys

LEFT = Qt.MouseButton.LeftButton
WINS = "KH 9C QH 8C KD 9D QD 8D KS 9S QS 8S"


def rail(desk):
    QApplication.processEvents()
    buttons = [
        button for button in desk.table_view.controls.findChildren(QAbstractButton) if button.isVisible()
    ]
    return [
        button.text()
        for button in sorted(buttons, key=lambda button: centre(desk, button).x())
        if button.text()
    ]


def centre(desk, widget):
    return widget.mapTo(desk.window, widget.rect().center())


def test_only_the_present_phases_controls_are_on_show_and_the_felt_stays_put(desk):
    desk.sit("casino-blackjack", "9H AC 9D 8C")
    seen = [(rail(desk), desk.felt.geometry())]
    for key in " ns":
        desk.press(key)
        seen.append((rail(desk), desk.felt.geometry()))
    betting = ["Undo", "Clear", "Twice", "Deal"]
    moves = ["Stand", "Hit", "Double", "Split", "Surrender"]
    assert seen == [(row, seen[0][1]) for row in (betting, ["Yes", "No"], moves, betting)]


@pytest.mark.parametrize("size", [(680, 360), (800, 600), (1920, 1080)])
@pytest.mark.parametrize("stakes", [True, False])
def test_no_control_is_squeezed_or_cut_off(font, desk, size, stakes):
    desk.window.resize(*size)
    desk.sit("casino-blackjack", "9H 7C 9D 8C", stakes=stakes)
    for key in (" ", "s") if stakes else ("s",):
        assert rail(desk)
        for button in desk.table_view.controls.findChildren(QAbstractButton):
            if button.isVisible():
                assert button.visibleRegion().boundingRect() == button.rect()
                assert button.width() >= button.fontMetrics().horizontalAdvance(button.text()) + 6
        desk.press(key)
    assert desk.window.size().toTuple() == size


def test_the_controls_grow_with_the_window(desk):
    desk.sit("pontoon", WINS)
    heights = []
    for size in ((800, 600), (1920, 1080)):
        desk.window.resize(*size)
        rail(desk)
        heights.append(desk.find("goButton").height())
    assert heights[1] > 1.6 * heights[0] > 1.6 * 32


def test_a_move_says_what_it_does_or_why_it_cannot_be_made(desk):
    desk.sit("ace-jack", "KH 9H 7C 8C")
    desk.press(" ")
    assert desk.find("hitButton").toolTip() == "Hit: take another card.\nKey: H"
    QTest.mouseClick(desk.find("splitButton"), LEFT)
    reason = "You may split only two cards of equal points"
    assert (desk.find("splitButton").toolTip(), desk.text("banner")) == (reason, reason)


def test_a_hurried_second_click_does_not_press_the_button_that_has_taken_the_place(desk, monkeypatch):
    monkeypatch.setattr(keys, "time", SimpleNamespace(monotonic=lambda: 1000))
    desk.sit("casino-blackjack", "9H 7C 9D 8C")
    rail(desk)
    place = centre(desk, desk.find("dealButton")) - QPoint(20, 0)
    for _ in range(3):
        QTest.mouseClick(desk.window.windowHandle(), LEFT, pos=place)
        rail(desk)
    assert desk.window.childAt(place).text() == "Surrender"
    assert (desk.game.phase, desk.rounds()) == (Phase.PLAYING, [])


def test_a_click_on_the_pack_deals_and_twists(desk):
    desk.sit("ace-jack", "2H 3H 7C 8C 4H")
    pack = desk.find("pack").geometry().center()
    for held in (2, 3):
        QTest.mouseClick(desk.felt, LEFT, pos=pack)
        assert len(desk.game.view.hands[0].cards) == held
    QTest.mouseClick(desk.felt, LEFT, pos=desk.felt.rect().center())
    assert len(desk.game.view.hands[0].cards) == 3


def test_a_bet_can_be_doubled_undone_and_cleared_and_cash_is_what_is_not_on_the_table(desk):
    desk.sit("casino-blackjack", "8H 7C 8D 9C", starting_cash=500)
    bets = []
    for name in ("chip1", "twiceButton", "chip0", "undoButton", "clearButton", "undoButton", "chip3"):
        desk.click(name)
        bets.append(desk.find("betBox").value())
    assert (bets, desk.text("cashLabel")) == ([25, 50, 55, 50, 0, 50, 500], "Cash 0")
    desk.click("undoButton")
    desk.press(" p")
    assert (desk.text("cashLabel"), desk.words().count("Cash")) == ("Cash 400", 1)


def test_the_score_streak_and_pack_are_shown_only_once_the_cards_have_landed_and_are_kept(desk):
    desk.sit("pontoon", WINS)
    assert desk.text("pack").startswith("Pack file: pack.txt")
    desk.press("sy")
    desk.table_view.playback.speed = "relaxed"
    desk.press("s")
    assert desk.text("score") == "You 1 – Computer 0"
    desk.press(" ")
    assert desk.text("score") == "You 2 – Computer 0. 2 wins in a row"
    desk.press("y")
    desk.restart()
    assert desk.text("score") == "You 2 – Computer 0. 2 wins in a row"


def test_must_twist_is_said_only_while_it_is_true(desk):
    desk.sit("pontoon", "2H 10C 3H 10D 4H 9H")
    desk.press("s")
    assert desk.text("banner") == desk.text("remarkLabel") == "You have less than 16 points - must twist"
    desk.press("s")
    assert "must twist" not in desk.words()
    desk.press("s")
    assert desk.text("remarkLabel") == ""


@pytest.mark.parametrize(
    ("top", "keys", "celebrated"),
    [
        ("2H 10C 3H 10D 2C 3C 4C", "tt", True),
        ("2H AC 3H KD 2C 3C 4C", "tt", False),
        ("9H 10C 3H 10D 9C", "", False),
    ],
)
def test_a_fine_win_is_celebrated_after_it_has_landed_and_a_key_skips_that(desk, top, keys, celebrated):
    desk.sit("pontoon", top)
    desk.press(keys)
    playback, landed = desk.table_view.playback, []
    playback.speed = "quick"
    playback.landed.connect(lambda cue: landed.append(cue.event.what))
    desk.press("t")
    desk.wait_for(lambda: Happening.SETTLED in landed)
    assert playback.busy == celebrated
    desk.press(Qt.Key.Key_Escape)
    assert (playback.busy, landed.count(Happening.SETTLED), len(desk.rounds())) == (False, 1, 1)


def test_each_tip_comes_once_at_its_moment_and_they_can_be_hidden_and_brought_back(desk):
    desk.tips = desk.window.settings.tips = True
    desk.sit("pontoon", "AH 10C 2H 10D 3H KH 2C")
    told = [desk.text("banner")]
    for _ in range(2):
        desk.press("t")
        told.append(desk.text("banner"))
    assert [text.split(".")[0] for text in told] == [
        "Get nearer to 21 than the computer",
        "An ace is 1 or 11",
        "Five cards make a trick",
    ]
    desk.restart()
    assert desk.text("banner").startswith("There are quicker ways")
    desk.click("hideTipsButton")
    assert (desk.text("banner").startswith("Pontoon is"), desk.window.action("tips").isChecked()) == (
        True,
        False,
    )
    desk.choose("tips")
    assert desk.text("banner") == told[0]


def test_a_notice_gives_way_to_newer_news_of_the_same_thing(desk):
    for problem in ("full", None, "full"):
        desk.window.status_panel.show_saving(problem)
    assert desk.text("noticeLabel") == "Not saved: full. You can play on."


@pytest.mark.parametrize(("action", "name"), [("leave", "keepPlayingButton"), ("newTable", "continueButton")])
def test_the_main_action_is_gold(desk, action, name):
    desk.sit("casino-blackjack", "")
    desk.choose(action)
    (dialog,) = desk.dialogs()
    colour = desk.find(name, within=dialog).grab().toImage().pixelColor(7, 15)
    dialog.reject()
    assert colour.red() > 220 > colour.blue() + 40


def test_a_bet_can_be_typed_straight_at_the_felt_and_enter_deals_it(desk):
    desk.sit("casino-blackjack", "8H 7C 8D 9C")
    desk.press("25")
    assert desk.text("cashLabel") == "Cash 975"
    desk.felt.setFocus()
    desk.press(Qt.Key.Key_Return)
    assert (desk.game.bet, desk.game.phase) == (25, Phase.PLAYING)


def test_the_window_has_the_rails_colours_unless_the_desktops_are_chosen(desk):
    def shade():
        QApplication.processEvents()
        return desk.window.history_panel.grab().toImage().pixelColor(2, 2).lightness()

    assert shade() < 50
    desk.choose("preferences")
    dialog = desk.dialog("Preferences")
    desk.find("desktop_colours", within=dialog).click()
    dialog.reject()
    assert shade() > 200
