from contextlib import closing
from datetime import datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QSpinBox

from pontoon_qt import Outcome
from pontoon_qt.challenges import clock
from pontoon_qt.challenges.par import coach_rounds
from pontoon_qt.challenges.puzzles import Puzzle, file_of
from pontoon_qt.challenges.solving import Solver
from pontoon_qt.challenges.words import best_line
from pontoon_qt.cli.main import main
from pontoon_qt.gui.table.felt.paint import GOLD
from pontoon_qt.storage.database.challenges import DAILY
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.merging import replace_tables
from tests.helpers import cards

NOW = datetime(2026, 12, 30, 12)


@pytest.fixture(autouse=True)
def today(monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: NOW)


def settle(desk):
    desk.wait_for(lambda: not desk.is_working())


def click(desk, name, dialog=None):
    desk.click(name, dialog and desk.dialog(dialog))
    settle(desk)


def new_table(desk):
    desk.choose("newTable")
    settle(desk)
    return desk.dialog("NewTable")


def take(desk, offer):
    new_table(desk)
    click(desk, f"{offer}Tile", "NewTable")
    desk.activate()


def offered(desk, offer):
    dialog = new_table(desk)
    tile = desk.find(f"{offer}Tile", within=dialog)
    said = f"{tile.text()}. {tile.accessibleDescription()}"
    dialog.reject()
    return said


def all_challenges(desk, tab):
    desk.choose("challenges")
    settle(desk)
    click(desk, f"{tab}Tab", "Challenges")
    return desk.dialog("Challenges")


def play_on(desk, rounds=99):
    """Sticks as soon as it may, until there is a result to see."""
    while desk.table_view.mode.offer().action != "See the result…" and len(desk.rounds()) < rounds:
        desk.press("s" if desk.table_view.view.in_round else " ")


def headings(desk):
    return [(each.game, each.score) for each in desk.window.history_panel.model.headings if each]


def test_new_table_still_plays_pontoon_at_one_key(desk):
    QTest.keyClick(new_table(desk).focusWidget(), Qt.Key.Key_Return)
    assert (desk.lobby.table.name, desk.table_view.mode.live) == ("pontoon", True)


def test_a_puzzle_is_face_up_and_can_be_lost_undone_and_solved(desk):
    assert offered(desk, "puzzle") == "Puzzle 1. Level 1, cards face up"
    take(desk, "puzzle")
    assert desk.text("dealerHand") == "Computer: nine of diamonds, king of spades, 19"
    assert (
        desk.find("openPack").accessibleDescription().startswith("Next in the pack: three of diamonds, ten")
    )
    desk.press("s")
    assert desk.text("promptLabel") == "Not quite. Undo a move, or start again"
    click(desk, "takeBackButton")
    desk.press("t")
    assert desk.text("banner") == "Puzzle solved. Two stars!"
    assert headings(desk) == [("Puzzle 1", "Solved with no hint")]
    click(desk, "actionButton")
    assert desk.text("challengeTitle") == "Puzzle 2"
    assert offered(desk, "puzzle") == "Puzzle 2. Level 1, cards face up. 2 of 80 stars"


def test_a_hint_shows_the_way_or_says_that_there_is_none_and_costs_a_star(desk):
    grid = desk.find("puzzleGrid", within=all_challenges(desk, "puzzles"))
    QTest.keyClick(grid, Qt.Key.Key_Down)
    QTest.keyClick(grid, Qt.Key.Key_Return)
    desk.activate()
    desk.choose("hint")
    desk.press("t")
    desk.choose("hint")
    assert desk.text("banner").startswith("The goal can no longer be reached")
    desk.restart(killed=True)
    click(desk, "restartButton")
    desk.press("s")
    assert desk.text("banner") == "Puzzle solved. One star. Solve it with no hint for the other."
    click(desk, "restartButton")
    desk.choose("hint")
    assert desk.text("banner").startswith("Hint: stick")


def test_the_daily_deal_is_played_unaided_and_summed_up_beside_the_coach(desk):
    par = sum(each.outcome is Outcome.WIN for each in coach_rounds(NOW.date()))
    desk.choose("tutor")
    desk.choose("coach")
    take(desk, "daily")
    assert desk.text("challengeAim") == f"Par is {par} wins in 10 rounds"
    assert desk.text("waitingLabel") == "The coach is off during the daily deal."
    assert not desk.window.action("hint").isEnabled()
    assert desk.find("track").accessibleDescription() == ""
    # Tutor would stop a twist on 20.
    assert desk.table_view.view.hands[0].total == 20
    desk.press("t")
    assert desk.rounds()[0]["moves"] == ["hit"]
    play_on(desk)
    won = [each["net"] > 0 for each in desk.rounds()]
    assert len(won) == 10

    click(desk, "actionButton")
    click(desk, "copyButton", "ChallengeResult")
    pattern = "".join("○●"[each] for each in won)
    assert (
        QApplication.clipboard().text()
        == f"Pontoon daily deal 2026-12-30: {sum(won)} of 10, par {par} {pattern}"
    )
    desk.window.settings.speed = "instant"
    click(desk, "replayButton", "ChallengeResult")
    replay = desk.dialog("BesideCoach")
    felts = [desk.find(name, within=replay) for name in ("ownFelt", "coachFelt")]
    assert desk.text("noteLabel", replay) == "On 20 you twisted, and the coach stuck."
    assert [desk.text("banner", felt) for felt in felts] == ["You twist", "The coach sticks"]
    click(desk, "forwardButton", "BesideCoach")
    assert [desk.text("banner", felt) for felt in felts] == ["You lost", "The coach lost"]
    click(desk, "forwardButton", "BesideCoach")
    assert desk.find("roundBox", QComboBox, replay).currentText() == "Round 2"
    desk.dialog("ChallengeResult").reject()

    assert offered(desk, "daily") == f"Today’s deal. {sum(won)} wins, par {par}. Streak: 1 day"
    new_table(desk)
    click(desk, "dailyTile", "NewTable")
    desk.dialog("ChallengeResult").reject()
    assert len(desk.rounds()) == 10


def test_the_calendar_goes_back_but_not_forward_and_each_day_waits_as_it_was_left(desk):
    take(desk, "daily")
    play_on(desk, rounds=1)
    desk.press(" t")
    left = desk.table_view.view
    assert left.in_round
    dialog = all_challenges(desk, "daily")
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Right)
    assert desk.text("figureLabel", dialog) == "1 of 10 rounds played"
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Left)
    click(desk, "playButton", "Challenges")
    assert desk.text("challengeTitle") == "Daily deal, 29 Dec"
    take(desk, "daily")
    assert desk.table_view.view == left


def test_a_match_has_hints_a_result_and_a_rematch(desk):
    take(desk, "match")
    while not desk.table_view.view.in_round:
        desk.press(" ")
    desk.choose("hint")
    settle(desk)
    assert desk.text("banner").startswith("Hint: ")
    play_on(desk)
    wins, rounds = sum(each["net"] > 0 for each in desk.rounds()), len(desk.rounds())
    score = f"You won 5–{rounds - 5}" if wins == 5 else f"The computer won 5–{wins}"
    assert headings(desk) == [("First to five", score)]
    click(desk, "actionButton")
    result = desk.dialog("ChallengeResult")
    assert (desk.text("figureLabel", result), desk.find("roundTiles", within=result).count()) == (
        score,
        rounds,
    )
    click(desk, "rematchButton", "ChallengeResult")
    assert desk.table_view.mode.tally.played <= 1


@pytest.mark.parametrize("offer", ["daily", "puzzle", "match"])
def test_a_challenge_outlasts_a_kill_and_leaves_the_ordinary_table_alone(desk, offer):
    desk.sit("pontoon", "5H 10C 6H 9C")
    table = desk.table_view.view
    take(desk, offer)
    desk.press("s")
    view = desk.table_view.view
    desk.restart(killed=True)
    assert (desk.table_view.view, desk.find("ChallengeBar").isVisible()) == (view, True)
    desk.choose("leave")
    assert (desk.table_view.view, desk.find("ChallengeBar").isVisible()) == (table, False)
    assert desk.window.windowTitle() == "Pontoon"
    assert not (desk.home / "cards.txt").exists()
    desk.restart(killed=True)
    assert desk.table_view.view == table


def test_a_puzzle_round_is_replayed_with_no_verdict_and_esc_comes_back(desk):
    take(desk, "puzzle")
    desk.press("s")
    desk.window.history_panel.replay_wanted.emit(desk.window.history_panel.model.rows[0])
    settle(desk)
    assert desk.window.coach.judgement is None
    assert desk.text("challengeTitle") == ""
    desk.press(Qt.Key.Key_Escape)
    assert desk.text("challengeTitle") == "Puzzle 1"


def test_any_pack_file_is_a_puzzle_unless_it_is_bad_hopeless_or_the_tables_own(desk, tmp_path):
    desk.sit("pontoon", "5H 10C 6H 9C")
    stored = desk.lobby.store_pack(desk.lobby.table)
    (junk := tmp_path / "junk.txt").write_text("AH 2H")
    dialog = all_challenges(desk, "puzzles")
    rounds = desk.find("roundsBox", QComboBox, dialog)
    rounds.setCurrentText("1 round")
    for path in (junk, desk.pack_file("10H AS 10C KS"), stored):
        desk.replies += [path, "OK"]
        click(desk, "fileButton", "Challenges")
    assert [box.splitlines()[0] for box in desk.boxes] == [
        "Cannot read pack of cards from file.",
        "No win can be had in 1 round.",
        "That pack stays face down.",
    ]
    rounds.setCurrentText("3 rounds")
    (own := tmp_path / "&mine.txt").write_text(file_of(12).read_text())
    desk.replies.append(own)
    click(desk, "fileButton", "Challenges")
    assert (desk.text("challengeTitle"), desk.text("challengeAim")) == (
        "Puzzle: &mine.txt",
        "Win all 3 rounds",
    )
    view = desk.table_view.view
    own.unlink()
    desk.restart(killed=True)
    assert desk.table_view.view == view


def test_the_editor_shows_the_goal_as_cards_move_and_plays_it(desk):
    desk.choose("makePack")
    editor = desk.dialog("PackEditor")
    desk.find("puzzleRoundsBox", QSpinBox, editor).setValue(1)
    for top, goal in (("10H AS 10C KS", 0), ("AH 9S KH 9C", 1)):
        find = desk.find("findEdit", within=editor)
        QTest.keyClicks(find, top)
        click(desk, "topButton", "PackEditor")
        assert editor.pack.cards[:4] == cards(top)
        assert desk.text("goalLabel", editor) == best_line(Solver(editor.pack.cards).best(1))
        assert desk.find("puzzleButton", within=editor).isEnabled() == bool(goal)
    click(desk, "puzzleButton", "PackEditor")
    assert (desk.text("challengeTitle"), desk.text("promptLabel")) == ("Puzzle: My pack.txt", "Well done!")
    assert desk.lobby.tables == {}


def test_everything_fits_the_smallest_screen(font, desk):
    desk.window.resize(680, 360)
    dialog = all_challenges(desk, "puzzles")
    assert dialog.minimumSizeHint().height() <= 332
    dialog.puzzle_chosen.emit(38)
    dialog.reject()
    desk.wait_for(lambda: desk.find("openPack").height() > 50)
    assert desk.text("challengeAim") == f"Win {Puzzle.numbered(38).goal} of 8 rounds"
    assert desk.window.size().toTuple() == (680, 360)


@pytest.mark.parametrize("height", [400, 600])
def test_new_table_offers_them_in_a_low_window_too(font, desk, height):
    dialog = new_table(desk)
    dialog.resize(680, height)
    QApplication.processEvents()
    tile = desk.find("dailyTile", within=dialog)
    assert dialog.height() == height
    assert tile.visibleRegion().boundingRect() == tile.rect()
    dialog.reject()


def test_a_challenge_goes_on_while_nothing_can_be_saved(desk):
    desk.lobby.database.read(
        "CREATE TRIGGER full BEFORE INSERT ON tables BEGIN SELECT RAISE(ABORT, 'no room'); END"
    )
    take(desk, "puzzle")
    desk.press("t")
    assert desk.text("unsavedLabel") == "Not saved"
    assert offered(desk, "puzzle").endswith("2 of 80 stars")
    desk.lobby.database.read("DROP TRIGGER full")
    desk.restart()
    desk.wait_for(desk.dialogs)
    desk.dialog("NewTable").reject()
    assert offered(desk, "puzzle").endswith("2 of 80 stars")


def test_a_restore_by_another_program_puts_its_challenge_on_the_felt(desk):
    take(desk, "puzzle")
    earlier = desk.lobby.challenges
    take(desk, "daily")
    with closing(Database(desk.home)) as other:
        replace_tables(other, [earlier])
    desk.press("t")
    assert desk.text("challengeTitle") == "Puzzle 1"
    assert "does not count" in desk.text("noticeLabel")
    assert desk.rounds() == []


def test_enter_presses_the_offer_that_has_the_focus(desk):
    dialog = new_table(desk)
    dialog.activateWindow()
    (tile := desk.find("matchTile", within=dialog)).setFocus()
    desk.wait_for(tile.hasFocus)
    QTest.keyClick(tile, Qt.Key.Key_Return)
    assert (desk.text("challengeTitle"), desk.lobby.table) == ("First to five", None)


def test_this_table_means_the_challenge_until_it_is_left(desk):
    desk.sit("pontoon", "KH 10C QH 9C")
    desk.press("s")
    desk.find("scopeBox").setCurrentText("This table")
    panel = desk.window.history_panel
    take(desk, "daily")
    assert panel.model.rows == []
    play_on(desk, rounds=3)
    assert [row.game for row in panel.model.rows] == [DAILY] * 2
    desk.choose("leave")
    assert [row.game for row in panel.model.rows] == ["pontoon"]


def test_the_title_keeps_the_challenge_and_who_is_playing_it(desk):
    desk.lobby.players.add("Ann", "fox")
    take(desk, "puzzle")
    assert desk.window.windowTitle() == "Player – Puzzle – Pontoon"
    desk.lobby.players.add("Bo", "owl")
    desk.lobby.look_at_players()
    assert desk.window.windowTitle() == "Player – Puzzle – Pontoon"


def test_esc_leaves_full_screen_in_a_challenge(desk):
    take(desk, "puzzle")
    desk.choose("fullScreen")
    desk.press(Qt.Key.Key_Escape)
    assert not desk.window.isFullScreen()


def test_the_history_follows_a_challenge_again_after_a_replay(desk):
    take(desk, "daily")
    play_on(desk, rounds=1)
    rounds = desk.find("roundsView")
    rounds.setCurrentIndex(rounds.model().index(0, 0))
    desk.click("replayButton", desk.window.history_panel)
    desk.press(Qt.Key.Key_Escape)
    assert not rounds.selectedIndexes()


def test_only_a_replay_has_a_gold_frame(desk):
    def framed():
        return desk.felt.grab().toImage().pixelColor(2, desk.felt.height() // 2) == GOLD

    take(desk, "daily")
    play_on(desk, rounds=1)
    assert not framed()
    desk.window.history_room.replay(desk.window.history_panel.model.rows[0])
    assert framed()


def test_a_hint_that_only_repeats_that_the_puzzle_is_lost_costs_no_star(desk):
    take(desk, "puzzle")
    desk.press("s")
    desk.choose("hint")
    assert desk.text("banner").startswith("The goal can no longer be reached")
    click(desk, "actionButton")
    desk.press("t")
    assert desk.text("banner") == "Puzzle solved. Two stars!"


def test_each_player_has_challenges_of_their_own_and_a_backup_holds_them_all(desk, tmp_path):
    def switch_to(player):
        desk.window.switch_wanted.emit(player, None)
        desk.wait_for(lambda: desk.front.window is not desk.window)
        desk.follow()

    first, ann = desk.lobby.player, desk.lobby.players.add("Ann", "fox")
    take(desk, "puzzle")
    desk.press("t")
    take(desk, "daily")
    play_on(desk, rounds=3)
    left = desk.table_view.view
    switch_to(ann)
    desk.wait_for(desk.dialogs)
    desk.dialog("NewTable").reject()
    assert offered(desk, "puzzle") == "Puzzle 1. Level 1, cards face up"
    assert offered(desk, "daily") == "Today’s deal. Can you match the coach?"
    take(desk, "daily")
    play_on(desk, rounds=1)
    switch_to(first)
    assert (desk.text("challengeTitle"), desk.table_view.view) == ("Daily deal, 30 Dec", left)

    backup, elsewhere = str(tmp_path / "backup.sqlite3"), tmp_path / "elsewhere"
    assert main(["backup", backup]) == 0
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PONTOON_HOME", str(elsewhere))
        assert main(["restore", backup]) == 0
    desk.home = elsewhere
    desk.restart(killed=True)
    for dialog in desk.dialogs():
        dialog.reject()
    assert offered(desk, "puzzle") == "Puzzle 2. Level 1, cards face up. 2 of 80 stars"
    assert offered(desk, "daily") == "Today’s deal. 2 of 10 rounds played"
    switch_to(desk.lobby.players.all()[1])
    assert offered(desk, "puzzle") == "Puzzle 1. Level 1, cards face up"
    assert offered(desk, "daily") == "Today’s deal. 1 of 10 rounds played"


def test_hiding_the_tips_takes_away_the_one_on_show_in_a_match(desk, monkeypatch):
    monkeypatch.setattr("pontoon_qt.gui.challenges.commands.new_seed", lambda: 2026123001)
    desk.choose("tips")
    take(desk, "match")
    assert desk.text("banner").startswith("Get nearer to 21")
    desk.choose("tips")
    assert not desk.text("banner").startswith("Get nearer to 21")
    assert desk.text("challengeTitle") == "First to five"


def test_the_puzzles_open_on_the_one_that_is_being_played(desk):
    dialog = all_challenges(desk, "puzzles")
    dialog.puzzle_chosen.emit(38)
    dialog.reject()
    dialog = all_challenges(desk, "puzzles")
    assert desk.text("titleLabel", dialog) == "Puzzle 38"
    dialog.reject()


@pytest.mark.parametrize(("offer", "counts"), [("daily", True), ("puzzle", False)])
def test_statistics_offer_this_table_only_if_its_rounds_count(desk, offer, counts):
    desk.sit("pontoon", "KH 10C QH 9C")
    desk.press("s")
    take(desk, offer)
    desk.choose("statistics")
    settle(desk)
    dialog = desk.dialog("Statistics")
    assert desk.find("scopeBox", within=dialog).isEnabled() == counts
    dialog.reject()
