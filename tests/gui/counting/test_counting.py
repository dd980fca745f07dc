"""Counting at the table, through the window."""

import threading

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox

from pontoon_qt import Move
from pontoon_qt.counting.catalogue import built_in_counts
from pontoon_qt.counting.counts import System
from pontoon_qt.counting.ramps import Bets, Ramp, usual_ramp
from pontoon_qt.counting.settings import TableChoices
from pontoon_qt.gui.history.rounds_model import listing
from pontoon_qt.gui.table.felt import motion
from pontoon_qt.gui.table.felt.scene import Key
from pontoon_qt.gui.table.modes.vacant import Vacant
from pontoon_qt.history.queries import EVERYTHING
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.odds import solver
from pontoon_qt.odds.solver import advise
from tests.gui.coach.test_coach import advice
from tests.helpers import cards, rules_of

ONE_PACK = {"packs": 1, "shuffle_after_cards": 30, "max_hands": 1, "surrender": False}
# Standing on 6 loses to 19 and leaves a running count of +7. Then 16 against a ten.
TOP = "2H 3C 4H 5C 6D 2D 3D  KH QS 6S 9D 9S"
TWENTIES = "KH KC QH QC  JH JC 10H 10C  KS KD QS QD  JS JD 10S 10D"


def count(desk, *buttons):
    start_counting(desk, *buttons)
    figures(desk)


def start_counting(desk, *buttons):
    desk.window.settings.speed = "instant"
    desk.choose("countAtTable")
    dialog = desk.dialog("Counting")
    for button in buttons or ["countRadio"]:
        desk.find(button, within=dialog).click()
    dialog.close()
    desk.activate()


def figures(desk):
    desk.wait_for(lambda: desk.text("betFigure") != "…")
    return [desk.text(f"{name}Figure") for name in ("running", "packs", "count", "bet")]


def test_a_player_who_does_not_count_sees_none_of_it(desk):
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    assert "Packs left" not in desk.words()
    count(desk)
    assert "Packs left" in desk.words()
    count(desk, "offRadio")
    assert "Packs left" not in desk.words()


def test_the_panel_follows_each_card_that_lands_face_up(desk):
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    count(desk)
    running = []
    desk.table_view.playback.landed.connect(lambda: running.append(desk.text("runningFigure")))
    desk.click("dealButton")
    assert figures(desk) == ["+3", "1.00", "+3", "10"]
    desk.press("s")
    assert list(dict.fromkeys(running)) == ["0", *(f"+{number}" for number in range(1, 8))]
    assert figures(desk) == ["+7", "0.75", "+9", "120"]
    edge = f"{solver.edge(desk.game.rules, cards(TOP)[:7]):+.2%}"
    desk.wait_for(lambda: desk.text("edgeFigure") == edge)
    desk.click("dealButton")
    before = figures(desk)
    desk.restart(killed=True)
    assert figures(desk) == before == ["+6", "0.75", "+8", "120"]
    desk.wait_for(lambda: desk.text("edgeFigure") == edge)


def test_each_figure_the_totals_and_the_cards_to_the_shuffle_can_be_hidden(desk, monkeypatch):
    scenes, arrange = [], motion.arrange
    monkeypatch.setattr(motion, "arrange", lambda *given: scenes.append(arrange(*given)) or scenes[-1])
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    count(desk, "countRadio", "runningShown", "countShown", "edgeShown", "totalsShown", "shuffleShown")
    desk.press(" s ")
    desk.restart()
    desk.felt.repaint()
    assert (figures(desk), desk.text("edgeFigure"), desk.text("pack")) == (
        ["", "0.75", "", "120"],
        "",
        "Pack file: pack.txt",
    )
    assert (scenes[-1][Key("badge", 0)].art.total, scenes[-1][Key("tray")].art) == ("", (7, 52))
    assert Key("shuffle") not in scenes[-1]


def test_perfect_memory_has_an_edge_but_no_count(desk):
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    count(desk, "perfectRadio")
    assert figures(desk) == ["", "1.00", "", ""]
    desk.wait_for(lambda: desk.text("edgeFigure").endswith("%"))


def test_hint_tutor_and_review_go_by_the_count(desk):
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    desk.press(" s")
    count(desk)
    desk.choose("tutor")
    desk.press(" ")
    assert desk.text("banner").startswith("Your ramp bets 120. Hi-Lo true count: +9.")
    desk.press(" ")
    desk.choose("hint")
    desk.wait_for(
        lambda: desk.text("banner").startswith("Hint: stand. Hi-Lo true count: +8. Hard 16 against 10")
    )
    desk.press("h")
    desk.wait_for(lambda: desk.text("banner").startswith("Stand is better. Hi-Lo"))
    desk.press("h")
    desk.wait_for(lambda: len(desk.rounds()) == 2)
    desk.restart()
    desk.dialog("NewTable").close()
    desk.choose("review")
    review = desk.dialog("Review")
    desk.wait_for(lambda: desk.text("playErrorsLabel", review).startswith("Play: 1 mistake"))
    assert desk.text("betErrorsLabel", review).startswith(
        "Bets: 1 of 1 were off the ramp, 0 too high and 1 too low"
    )
    assert desk.find("countTrace", within=review).points == [(1, 8)]
    assert desk.find("betTrace", within=review).guide == [(1, 120)]
    review.close()


@pytest.mark.parametrize("since_launch", [False, True])
def test_now_and_then_it_asks_for_the_count(desk, since_launch):
    QLocale.setDefault(QLocale("ar_EG"))
    try:
        desk.sit("casino-blackjack", TWENTIES, **ONE_PACK)
        count(desk, "countRadio", "checksBox")
        desk.press(" ")
        if since_launch:
            desk.restart()
        desk.press("s s")
        assert not desk.text("checkLabel")
        desk.press(" s")
        assert (desk.text("checkLabel"), figures(desk)) == ("What is the count?", [""] * 4)
        desk.press(Qt.Key.Key_Return, " ")
        assert not desk.game.view.position
        desk.press("-12", Qt.Key.Key_Return)
        assert desk.text("banner") == "Right: -12. Hi-Lo true count: -16. 1 of 1 checks right."
        assert not desk.game.view.position
        desk.press(" ")
        assert desk.game.view.position
    finally:
        QLocale.setDefault(QLocale.c())


@pytest.mark.parametrize("since_launch", [False, True])
def test_escape_skips_the_question_and_the_keys_go_back_to_the_game(desk, since_launch):
    desk.sit("casino-blackjack", TWENTIES, **ONE_PACK)
    count(desk, "countRadio", "checksBox")
    desk.press(" ")
    if since_launch:
        desk.restart()
    desk.press("s s s")
    assert desk.text("checkLabel")
    desk.press("1", Qt.Key.Key_Escape)
    assert (desk.text("checkLabel"), figures(desk)[0]) == ("", "-12")
    desk.press(" ")
    assert desk.game.view.position


def test_the_ramp_and_a_count_from_a_file_are_kept(desk, tmp_path):
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    (file := tmp_path / "fives.toml").write_text('title = "<b>A&5"\ntags = [-1, 0, 0, 0, 1, 0, 0, 0, 0, 0]')
    desk.choose("countAtTable")
    dialog = desk.dialog("Counting")
    desk.find("countRadio", within=dialog).click()
    box = desk.find("countBox", within=dialog)
    desk.replies = [file]
    box.activated.emit(box.count() - 1)
    first_units = desk.find("rampEditor", within=dialog).findChildren(QSpinBox)[1]
    QTest.keyClick(first_units, Qt.Key.Key_Up)
    units = first_units.value()
    dialog.close()
    file.unlink()
    desk.activate()
    desk.press(" ")
    desk.restart()
    assert (desk.find("setUpButton").text(), desk.text("betFigure")) == ("<b>A&&5", str(10 * units))


def test_a_step_that_is_added_to_a_long_ramp_comes_into_view(desk):
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    long = Ramp(tuple((at, at + 1) for at in range(14)))
    desk.window.counting_room.take_up(System(built_in_counts()["hi-lo"], 0), Bets(long, 10))
    desk.choose("countAtTable")
    dialog = desk.dialog("Counting")
    desk.click("moreButton", dialog)
    box = dialog.focusWidget()
    assert (box.accessibleName(), box.visibleRegion().boundingRect()) == ("Step 15: units", box.rect())
    dialog.close()


def test_another_count_or_game_leaves_a_ramp_to_come_back_to(desk):
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    own = Bets(Ramp(((0, 0), (3, 7))), 25)
    desk.window.counting_room.take_up(System(built_in_counts()["hi-lo"], 0), own)

    def shown_with(*counts):
        desk.choose("countAtTable")
        dialog = desk.dialog("Counting")
        for number in counts:
            desk.find("countBox", within=dialog).activated.emit(number)
        editor = desk.find("rampEditor", within=dialog)
        desk.wait_for(lambda: not editor.waiting)
        shown = editor.ramp, desk.find("unitBox", within=dialog).value()
        assert ("sits the round out" in desk.text("noteLabel", dialog)) == (shown == own)
        dialog.close()
        return shown

    assert shown_with(1)[0] != own.ramp
    desk.table_view.deal()
    desk.restart()
    assert shown_with(0) == own
    desk.table_view.make_move(Move.STAND)
    desk.sit("double-deck", TOP, **ONE_PACK)
    assert shown_with() == (usual_ramp(built_in_counts()["hi-lo"], desk.game.rules), 10)


@pytest.fixture
def slow_ramp(monkeypatch):
    """The threads that have set to work on it, the event that lets them end, and the ramp."""
    threads, may_end, solved = [], threading.Event(), Ramp(((0, 3), (2, 5)))

    def solve(*_):
        threads.append(threading.current_thread())
        may_end.wait(5)
        return solved

    monkeypatch.setattr("pontoon_qt.counting.ramps._usual_ramps", {})
    monkeypatch.setattr("pontoon_qt.counting.usual_ramp.solve_ramp", solve)
    return threads, may_end, solved


def test_a_deal_that_comes_before_the_usual_ramp_is_made_once_and_judged_by_it(desk, slow_ramp):
    threads, may_end, _ = slow_ramp
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    start_counting(desk)
    desk.press("  ")
    desk.wait_for(lambda: QApplication.overrideCursor())
    assert not desk.game.view.in_round
    may_end.set()
    desk.wait_for(lambda: not desk.is_working())
    assert not QApplication.overrideCursor()
    assert len(threads) == 1 and threading.main_thread() not in threads
    desk.press("s")
    (row,) = desk.window.history.newest(EVERYTHING, 2)
    assert row.marks.at(None).method["ramp_bet"] == 30


@pytest.mark.parametrize("table_is_left", [False, True])
def test_a_deal_that_waits_is_dropped_when_the_player_turns_to_something_else(desk, slow_ramp, table_is_left):
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    start_counting(desk)
    desk.press(" ")
    game = desk.game
    if table_is_left:
        desk.table_view.set_mode(Vacant(desk.table_view, game.rules))
    else:
        desk.choose("tutor")
    slow_ramp[1].set()
    desk.wait_for(lambda: not desk.is_working())
    assert not game.view.in_round


def test_the_window_never_works_out_the_usual_ramp_itself(desk, slow_ramp):
    threads, may_end, solved = slow_ramp
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    desk.choose("simulator")
    desk.dialog("Simulator").close()
    start_counting(desk)
    desk.sit_at_boxes("easy,person", TOP, SideBet.PERFECT_PAIRS)
    desk.choose("countAtTable")
    dialog = desk.dialog("Counting")
    desk.find("unitBox", within=dialog).setValue(25)
    editor = desk.find("rampEditor", within=dialog)
    assert not editor.isEnabled()
    may_end.set()
    desk.wait_for(editor.isEnabled)
    assert editor.ramp == solved
    dialog.close()
    assert threading.main_thread() not in threads
    assert [(each.ramp, each.unit) for each in desk.window.settings.section(TableChoices).bets] == [
        (None, 25)
    ]


def test_the_index_drill_gives_the_count_or_says_why_there_is_none(desk):
    desk.sit("pontoon", TOP)
    desk.replies = ["OK"]
    desk.choose("drillIndices")
    assert "no cut card" in desk.boxes[0]
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    desk.choose("drillIndices")
    desk.wait_for(lambda: desk.text("banner").startswith("Hi-Lo true count: "))
    asked, position = desk.text("banner"), desk.table_view.view.position
    for _ in range(2):
        desk.table_view.make_move(Move.SPLIT if position.insurance_offered else Move.INSURE)
    assert desk.text("banner") != asked
    desk.table_view._refusal_timer.timeout.emit()
    assert desk.text("banner") == asked
    desk.table_view.make_move(position.legal_moves[0])
    assert " of 1 right" in desk.text("modeLabel")
    assert "or more" in desk.text("banner")
    desk.table_view.playback.finish()
    desk.press(Qt.Key.Key_Return)
    desk.wait_for(lambda: desk.text("banner").startswith("Hi-Lo true count: "))


def test_perfect_memory_leaves_the_count_and_ramp_to_come_back_to(desk):
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    zen = System(built_in_counts()["zen"], 4)
    desk.window.counting_room.take_up(zen, Bets(Ramp(((0, 3),)), 10))
    count(desk, "perfectRadio")
    desk.press(" ")
    desk.restart()
    assert desk.find("setUpButton").text() == "Perfect memory"
    count(desk)
    assert (desk.window.settings.section(TableChoices).system, desk.text("betFigure")) == (zen, "30")


def test_the_count_is_not_asked_once_the_pack_has_come_round(desk):
    desk.sit("ace-jack", TWENTIES, shuffle_after_rounds=0)
    count(desk, "countRadio", "checksBox")
    asked_at = []
    for _ in range(30):
        desk.table_view.deal()
        while desk.game.legal_moves:
            desk.table_view.make_move(Move.STAND if Move.STAND in desk.game.legal_moves else Move.DECLINE)
        if desk.text("checkLabel"):
            asked_at.append(desk.game.view.cards_since_shuffle)
    assert 0 < max(asked_at) < 52


def test_a_bet_that_the_tutor_stops_can_be_typed_over(desk):
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    count(desk)
    desk.choose("tutor")
    desk.press("15", Qt.Key.Key_Return, "10", Qt.Key.Key_Return)
    assert desk.game.view.position and desk.game.bet == 10


def count_with_no_indices(desk):
    """Then 16 against a ten is hit by the count, though standing is finer."""
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    desk.press(" s")
    count(desk)
    desk.window.counting_room.take_up(System(built_in_counts()["hi-lo"], 0), Bets(Ramp(((0, 1),)), 10))


def test_what_the_tutor_puts_right_is_left_out_of_review(desk):
    count_with_no_indices(desk)
    desk.choose("tutor")
    desk.press("15", Qt.Key.Key_Return, "10", Qt.Key.Key_Return, "d")
    desk.wait_for(lambda: desk.text("banner").startswith("Hit is better"))
    desk.press("s")
    desk.wait_for(lambda: len(desk.rounds()) == 2)
    desk.window.history_room.replay(desk.window.history_panel.model.rows[0])
    desk.wait_for(lambda: desk.text("banner").startswith("You chose to stand after Tutor's warning"))
    desk.choose("review")
    review = desk.dialog("Review")
    desk.wait_for(lambda: "in 0 of 1 decision" in desk.text("accuracyLabel", review))
    assert desk.text("betErrorsLabel", review) == ""
    review.close()


def test_review_and_the_history_name_the_counts_play_and_then_the_finer_one(desk):
    count_with_no_indices(desk)
    desk.press(" d")
    desk.choose("review")
    review = desk.dialog("Review")
    leaks = desk.find("leaksTree", within=review)
    desk.wait_for(leaks.topLevelItemCount)
    assert leaks.topLevelItem(0).text(2) == "Hit (stand is finer)"
    review.close()
    assert listing(desk.window.history.newest(EVERYTHING, 1)[0], with_errors=True).errors == (
        "You doubled on 16 against 10; hit was better by the count (stand for the very cards)",
    )


def test_a_hint_to_surrender_says_that_it_comes_before_the_index_for_standing(desk):
    desk.sit("casino-blackjack", "KH QS 6S 9D")
    count(desk)
    desk.press(" ")
    desk.choose("hint")
    desk.wait_for(lambda: "surrender. That is decided first" in desk.text("banner"))


def test_tutor_and_hint_give_a_running_count_with_its_half_as_the_panel_does(desk):
    desk.sit("casino-blackjack", "2H 3C 4H 7C 8D  KH QS 6S 9D", **ONE_PACK)
    desk.press(" s")
    desk.window.settings.speed = "instant"
    system = System(built_in_counts()["red-7"], 18)
    desk.window.counting_room.take_up(system, (Ramp(), 10))
    desk.choose("tutor")
    desk.press(" ")
    assert desk.text("runningFigure") == "+1.5"
    assert "Red 7 running count: +1.5." in desk.text("banner")
    desk.press(" ")
    desk.choose("hint")
    desk.wait_for(lambda: desk.text("banner").startswith("Hint"))
    assert desk.text("runningFigure") == "+0.5"
    assert "Red 7 running count: +0.5. Hard 16" in desk.text("banner")


def test_the_help_on_counting_agrees_with_hi_lo(desk):
    desk.choose("countingHelp")
    page = desk.dialog("RulesHelp")
    assert "+7 with 3 packs left is +2" in desk.find("rulesText", within=page).toPlainText()
    assert built_in_counts()["hi-lo"].of(7, 3 * 52, rules_of("casino-blackjack")) == 2
    page.close()


def test_counting_takes_out_the_cards_already_shown(desk):
    desk.sit("pontoon", "AH AC KH KC QH 10C QD 9C")
    desk.press("y")
    desk.choose("coach")
    advice(desk)
    desk.window.settings.speed = "instant"
    desk.choose("countAtTable")
    desk.click("perfectRadio", desk.dialog("Counting"))
    desk.dialog("Counting").close()
    desk.activate()
    advice(desk)
    assert desk.text("footnoteLabel") == "Counting 6 cards shown since the last shuffle."
    assert desk.text("bustLabel").endswith(f"{44 / 46:.1%}")
    desk.press("s")
    assert desk.window.history_panel.model.rows[0].marks.at(0).method == {"seen": [2, *[0] * 11, 2]}


def test_a_counted_move_is_priced_alike_by_tutor_replay_and_practice_once_counting_is_off(desk):
    # With three aces gone, a twist on 20 all but surely busts.
    count(desk, "perfectRadio")
    desk.choose("tutor")
    desk.sit("pontoon", "AH AC KH AD QH 10C QD 9C 5D")
    desk.press("yt")
    desk.wait_for(lambda: desk.text("banner").startswith("Stick is better"))
    warned = desk.window.coach.judgement.advice
    assert warned != advise(desk.game.view.position)
    desk.press("t")
    count(desk, "offRadio")
    desk.window.history_room.replay(desk.window.history_panel.model.rows[0])
    desk.wait_for(lambda: desk.text("banner").startswith("You chose to twist: a blunder"))
    assert desk.window.coach.judgement.advice == warned
    desk.choose("mistakes")
    desk.wait_for(lambda: desk.text("banner").startswith("You had seen 4 cards of 52. ace\xa03, two\xa00"))
    assert "1 left" in desk.text("modeLabel")
    desk.press("s")
    desk.wait_for(lambda: desk.window.coach.judgement)
    assert desk.window.coach.judgement.advice == warned
