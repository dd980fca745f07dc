"""What a first-time player is told, and when it goes away."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListView, QTextEdit

SOFT_21 = "The computer must twist on 21 while its ace counts as 11"


def test_choose_a_move_first_goes_when_one_is_chosen(desk):
    desk.sit("pontoon", "5C 9D 6H 10S")
    desk.click("goButton")
    assert desk.words().count("Choose a move first") == 2
    desk.click("hitRadio")
    assert "Choose a move first" not in desk.words()


@pytest.mark.parametrize("games", [("pontoon", "ace-jack"), ("ace-jack", "pontoon")])
def test_each_game_explains_its_own_moves_whichever_came_first(desk, games):
    desk.window.settings.tips = True
    for game in games:
        desk.sit(game, "KH 9C QH 9D")
        desk.press(" ")
        assert ("Twist takes" if game == "pontoon" else "Hit takes") in desk.text("banner")
        desk.press("s")


def test_a_twist_on_a_soft_21_is_explained_at_the_time_in_the_result_and_in_the_history(desk):
    banners = []
    desk.table_view.playback.began.connect(lambda cue: banners.append(cue.opening and cue.opening[:2]))
    desk.sit("pontoon", "KH AC 9H 5C 5D 9S")
    desk.press("s")
    assert ("Computer twists", SOFT_21) in banners
    assert desk.text("banner") == f"You lose. 20 beats 19. {SOFT_21}"
    rounds = desk.find("roundsView", QListView)
    rounds.setCurrentIndex(rounds.model().index(0))
    assert f"Computer twists\n{SOFT_21}\n" in desk.find("storyText", QTextEdit).toPlainText()


def test_a_twist_under_17_needs_no_reason(desk):
    desk.sit("pontoon", "KH 9C 9H 5C 6D")
    desk.press("s")
    assert desk.text("banner") == "You lose. 20 beats 19"


def test_replay_does_not_say_that_a_forced_move_was_chosen(desk):
    desk.sit("pontoon", "5C 9D 6H 10S 9H")
    desk.press("ts")
    desk.window.history_room.replay(desk.window.history_panel.model.rows[0])
    desk.wait_for(lambda: desk.text("banner").startswith("You "))
    assert desk.text("banner").startswith("You had to twist: it was the only move")


def test_after_a_replay_the_history_shows_new_rounds_as_they_come(desk):
    desk.sit("pontoon", "")
    while len(desk.rounds()) < 15:
        desk.press("sy")
    rounds = desk.find("roundsView", QListView)
    rounds.setCurrentIndex(rounds.model().index(14))
    rounds.scrollToBottom()
    desk.click("replayButton")
    desk.press(Qt.Key.Key_Right)
    assert rounds.verticalScrollBar().value() > 0
    desk.click("returnButton")
    desk.press("sysy")
    assert rounds.model().rowCount() > 15
    assert rounds.verticalScrollBar().value() == 0 and not desk.find("storyCard").isVisible()
