"""New table and the summary, as a player uses them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton

from pontoon_qt.gui.lobby.game_art import GameArt
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.storage.games.catalogue import FEATURED, Games
from tests.helpers import rules_of

TWO_WINS = "KH 10C QH 9C KD 10S QD 9S"


def open_new_table(desk):
    desk.choose("newTable")
    dialog = desk.dialog("NewTable")
    dialog.activateWindow()
    desk.wait_for(dialog.isActiveWindow)
    return dialog, desk.find("gameList", within=dialog)


def gold(dialog):
    (button,) = [b for b in dialog.findChildren(QPushButton) if b.property("accent") and b.isVisible()]
    assert button.isDefault()
    return button.text().replace("&", "")


def test_arrows_choose_a_game_whose_aim_and_rules_are_shown_and_enter_plays_it(desk):
    dialog, tiles = open_new_table(desk)
    assert gold(dialog) == "Play"
    assert desk.text("aim2", dialog).startswith("Twist to take a card, or stick on 16 or more.")
    for _ in range(FEATURED.index("ace-jack")):
        QTest.keyClick(tiles, Qt.Key.Key_Right)
    assert [desk.text(f"aim{line}", dialog) for line in (1, 2, 3)] == [
        "Get nearer to 21 than the dealer, without going over.",
        "Hit to take a card, or stand to stop. An ace counts 1 or 11.",
        "The best hand is blackjack: ace and jack.",
    ]
    QTest.keyClick(tiles, Qt.Key.Key_F1)
    rules = desk.dialog("RulesHelp")
    assert "Ace-Jack" in rules.windowTitle()
    # The table's cream lettering could not be read on an ordinary dialog.
    assert not rules.parent().styleSheet()
    rules.reject()
    QTest.keyClick(tiles, Qt.Key.Key_Return)
    assert desk.lobby.table.name == "ace-jack"


@pytest.mark.parametrize(
    ("clicks", "same_table"),
    [([], True), (["playButton"], False), (["randomRadio"], False), (["fileRadio", "continueButton"], True)],
)
def test_a_returning_player_continues_unless_they_choose_otherwise(desk, clicks, same_table):
    desk.sit("pontoon", TWO_WINS)
    desk.press("s")
    table = desk.lobby.table
    dialog, tiles = open_new_table(desk)
    assert gold(dialog) == "Continue\nYou 1 – Computer 0"
    assert tiles.currentItem().text().endswith("You 1 – Computer 0")
    for name in clicks:
        desk.find(name, within=dialog).click()
    if dialog.isVisible():
        for click in (QTest.mouseClick, QTest.mouseDClick):
            click(
                tiles.viewport(), Qt.MouseButton.LeftButton, pos=tiles.visualItemRect(tiles.item(0)).center()
            )
    assert desk.dialogs() == []
    assert (desk.lobby.table is table) == same_table


def test_own_games_are_under_more_which_is_open_when_one_is_chosen(desk):
    mine = Games(desk.home).save(rules_of(title="Mine"))
    dialog, tiles = open_new_table(desk)
    assert [row for row in range(tiles.count()) if not tiles.isRowHidden(row)] == list(range(len(FEATURED)))
    dialog.list_games(mine.name, afresh=False)
    assert dialog.game == mine
    assert not tiles.isRowHidden(tiles.currentRow())
    desk.click("moreButton", dialog)
    assert dialog.game.name == "pontoon"
    dialog.reject()


def test_the_featured_tiles_are_all_in_view_on_a_small_screen(font, desk):
    dialog, tiles = open_new_table(desk)
    dialog.resize(676, 332)
    desk.wait_for(lambda: tiles.height() < 150)
    for row in range(len(FEATURED)):
        assert tiles.viewport().rect().contains(tiles.visualItemRect(tiles.item(row)))
    dialog.reject()


@pytest.mark.parametrize(
    "rules", [*map(rules_of, FEATURED), rules_of(natural_with=("Q",)), rules_of(natural_with=("10", "K"))]
)
def test_a_picture_shows_a_winning_hand_of_its_game(rules):
    art = GameArt.of(rules, False)
    assert Hand(tuple(filter(None, art.cards))).kind(rules) in (Kind.NATURAL, Kind.TRICK)
    assert bool(art.stacks) == rules.stakes


def summary_of(desk):
    desk.choose("leave")
    desk.wait_for(lambda: not desk.window.jobs.running("personal bests"))
    summary = desk.dialog("Summary")
    labels = desk.find("bests", within=summary).findChildren(QLabel)
    return summary, [label.text() for label in labels if label.isVisible()]


def test_the_summary_stars_a_best_only_at_its_own_table_and_keep_playing_deals(desk):
    desk.sit_lucky("pontoon", TWO_WINS)
    desk.press("s")
    summary, bests = summary_of(desk)
    assert bests == ["Win two in a row to set a personal best."]
    assert gold(summary) == "Keep playing"
    desk.click("keepPlayingButton", summary)
    desk.activate()
    desk.press("s")
    summary, bests = summary_of(desk)
    assert desk.text("scoreLabel", summary) == "You 2 – Computer 0"
    assert bests == ["2", "Longest winning streak", "★ Set at this table"]
    summary.reject()
    desk.sit_lucky("pontoon", TWO_WINS)
    summary, bests = summary_of(desk)
    assert bests == ["2", "Longest winning streak", "Personal best"]
    summary.reject()


def test_wins_from_a_pack_file_set_no_best_even_after_a_kill_and_the_summary_says_why(desk):
    desk.sit("pontoon", TWO_WINS)
    desk.restart(killed=True)
    desk.press("sys")
    summary, bests = summary_of(desk)
    assert desk.text("scoreLabel", summary) == "You 2 – Computer 0"
    assert bests == ["A pack file’s rounds set no personal best until the pack is shuffled."]
    summary.reject()


def test_a_player_with_no_cash_is_led_to_a_fresh_table(desk):
    desk.sit("ace-jack", "10H 7H KC QC", starting_cash=1, max_bet=1)
    desk.press(" s")
    summary, _ = summary_of(desk)
    assert (desk.text("scoreLabel", summary), gold(summary)) == ("Cash 0", "New table")
    desk.click("newTableButton", summary)
    assert gold(desk.dialog("NewTable")) == "Play"
    desk.dialog("NewTable").reject()


def test_the_tiles_may_be_resized_while_they_are_listed_afresh(desk):
    dialog, tiles = open_new_table(desk)
    listed = tiles.count()
    tiles.model().modelReset.connect(
        lambda: tiles.resize(tiles.width() - 1, tiles.height()), Qt.ConnectionType.SingleShotConnection
    )
    tiles.fill(tiles.tiles)
    assert tiles.count() == listed
    dialog.reject()


@pytest.mark.parametrize(("key", "seated"), [(Qt.Key.Key_Return, True), (Qt.Key.Key_Escape, False)])
def test_the_first_new_table_of_a_launch_answers_its_own_keys(desk, key, seated):
    desk.launch()
    desk.wait_for(desk.dialogs)
    QTest.keyClick(desk.find("gameList"), key)
    assert (desk.dialogs(), desk.lobby.table is not None) == ([], seated)


def test_end_chooses_the_last_game_that_can_be_seen(desk):
    dialog, tiles = open_new_table(desk)
    QTest.keyClick(tiles, Qt.Key.Key_End)
    assert dialog.game.name == FEATURED[-1]
    dialog.reject()
