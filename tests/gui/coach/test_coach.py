"""The coach, hint and tutor; review and practice."""

import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QTreeWidget

from pontoon_qt import Card, Move
from pontoon_qt.gui.coach.panel import CoachPanel
from pontoon_qt.gui.coach.words import further_odds
from pontoon_qt.gui.toolkit.bars import GAIN
from pontoon_qt.model.moves import Position
from pontoon_qt.odds.solver import advise
from pontoon_qt.storage.games.catalogue import Games
from pontoon_qt.training.judge import judge
from tests.helpers import cards, hand, rules_of

TWENTY = "KH 10C QH 9C 5D"
STICK = "Stick: another card would probably bust you."


def advice(desk):
    desk.wait_for(lambda: desk.text("adviceLabel"))
    return desk.text("adviceLabel")


def test_the_coach_is_off_at_first_and_one_click_away(desk):
    desk.sit("pontoon", TWENTY)
    assert not desk.find("coachDock").isVisible()
    assert desk.window.coach.judgement is None
    desk.choose("coach")
    assert advice(desk) == STICK
    wins = advise(desk.game.view.position).wins
    assert desk.text("bustLabel") == "Chance of going bust if you twist: 92.0%"
    assert [(bar.name, bar.figure, bar.marked) for bar in desk.find("moveBars").bars] == [
        ("Stick", f"{wins[Move.STAND]:.1%}", True),
        ("Twist", f"{wins[Move.HIT]:.1%}", False),
    ]
    assert abs(sum(bar.amount for bar in desk.find("dealerBars").bars) - 1) < 1e-9


@pytest.mark.parametrize(
    ("game", "top"),
    [("casino-blackjack", "8H KC 8D 3C"), ("casino-blackjack", "9H AC 9D KC"), ("pontoon", TWENTY)],
)
def test_the_coach_fits_a_narrow_panel(desk, qtbot, game, top):
    desk.sit(game, top)
    if desk.game.rules.stakes:
        desk.press(" ")
    desk.choose("coach")
    advice(desk)
    panel = CoachPanel(desk.window.coach)
    qtbot.addWidget(panel)
    panel.setFixedSize(190, 200)
    panel.show()
    QApplication.processEvents()
    scroller = desk.find("scroller", within=panel)
    assert scroller.widget().width() <= scroller.viewport().width()
    assert panel.minimumSizeHint().width() <= 190


def test_the_coach_calls_a_rescue_by_its_name(desk):
    desk.sit("spanish-21", "5H KC 6D 9S 3C")
    desk.press(" ")
    desk.press("d")
    desk.choose("coach")
    assert advice(desk) == "Rescue: it beats stand by 8 for every 100 you bet."
    assert [bar.name for bar in desk.find("moveBars").bars] == ["Rescue", "Stand"]


@pytest.mark.parametrize(
    ("held", "words"),
    [
        ("6S 8S", "One card from a bonus: 6-7-8 of spades pays 3 to 1."),
        ("7H 7C", "One card from a bonus: Mixed 7-7-7 pays 3 to 2."),
        ("2H 3H 4H 5H", "One card from a bonus: Five-card 21 pays 3 to 2."),
        ("9S 5S", ""),
    ],
)
def test_the_coach_names_a_bonus_that_is_one_card_away(held, words):
    rules = rules_of("spanish-21")
    assert further_odds(judge(Position(rules, hand(held), Card.parse("6H")))) == words


@pytest.mark.parametrize(
    ("up", "elsewhere", "known", "words"),
    [
        ("7S", "7S 7S 7S 7S", "", "One card from a bonus: 6-7-8 of spades pays 3 to 1."),
        ("7S", "7S 7S 7S 7S 7S", "", "One card from a bonus: Mixed 6-7-8 pays 3 to 2."),
        ("2H", "7S 7S", "7S 7S 7S 7S", "One card from a bonus: Mixed 6-7-8 pays 3 to 2."),
        ("2H", "7S 7H 7C 7D " * 6, "", ""),
    ],
)
def test_a_bonus_is_named_only_while_its_card_is_unseen(up, elsewhere, known, words):
    position = Position(
        rules_of("spanish-21"), hand("6S 8S"), Card.parse(up), elsewhere=tuple(cards(elsewhere))
    )
    judgement = replace(judge(position), method=SimpleNamespace(cards_known=cards(known)))
    assert further_odds(judgement) == words


def test_one_decision_is_drawn_in_the_review(desk):
    desk.sit("pontoon", TWENTY)
    desk.press("s")
    desk.choose("review")
    review = desk.dialog("Review")
    desk.wait_for(lambda: desk.text("verdictLabel", review))
    picture = desk.find("accuracyChart", within=review).grab().toImage()
    assert GAIN in [picture.pixelColor(picture.width() // 2, y) for y in range(picture.height())]
    assert not desk.find("leaksCard", within=review).isVisible()
    review.reject()


def test_insurance_is_advised(desk):
    desk.sit("casino-blackjack", "9H AC 9D KC")
    desk.choose("coach")
    desk.press(" ")
    assert advice(desk) == "Decline: insurance loses in the long run."
    assert "31.1 times in 100" in desk.text("wordsLabel")


def test_an_answer_for_an_earlier_position_is_never_shown(desk, monkeypatch):
    started, release, shown = threading.Event(), threading.Event(), []

    def slow(position, seen):
        assert threading.current_thread() is not threading.main_thread()
        started.set()
        release.wait()
        return judge(position, seen)

    monkeypatch.setattr("pontoon_qt.training.judge.judge", slow)
    desk.sit("pontoon", "KH 10C 2H 9C 8D")
    desk.choose("coach")
    desk.window.coach.changed.connect(lambda: shown.append(desk.text("adviceLabel")))
    assert started.wait(30)
    desk.press("t")
    release.set()
    assert advice(desk) == STICK
    assert not any(text.startswith("Twist") for text in shown)


def test_a_hint_marks_the_best_move_until_the_next(desk):
    desk.sit("casino-blackjack", "6H 5C 5D KC 9D")
    desk.press(" ", Qt.Key.Key_F2)
    desk.wait_for(lambda: desk.text("banner").startswith("Hint: double"))
    assert desk.find("doubleButton").accessibleDescription() == "The hint's move"
    desk.press("p")
    assert not desk.text("banner").startswith("Hint") and not desk.find("doubleButton").icon().isNull()
    desk.press("h")
    assert desk.find("doubleButton").icon().isNull()


def test_the_tutor_warns_once_and_lets_the_player_choose_again(desk):
    desk.sit("pontoon", TWENTY + " KD 10D QD 9D")
    desk.choose("tutor")
    desk.press("t")
    desk.wait_for(lambda: desk.text("banner").startswith("Stick is better"))
    assert desk.rounds() == []
    desk.press("t")
    assert desk.rounds()[0]["moves"] == ["hit"]
    desk.press("ys")
    desk.wait_for(lambda: len(desk.rounds()) == 2)


def test_the_chart_follows_the_table(desk):
    desk.sit("casino-blackjack", "6H 5C 5D KC 9D")
    desk.choose("chart")
    (chart,) = desk.dialogs()
    desk.sit("pontoon", TWENTY, title="Mine")
    desk.wait_for(lambda: "Mine" in [label.text() for label in chart.findChildren(QLabel)])
    chart.reject()


def test_grading_goes_on_once_another_program_lets_go_of_the_history(desk):
    desk.sit("pontoon", TWENTY + " KD 10D QD 9D")
    desk.press("t")
    with closing(sqlite3.connect(desk.window.lobby.database.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        desk.window.review_room.start_grading()
    desk.press("ys")
    desk.wait_for(lambda: [row.errors for row in desk.window.history_panel.model.rows] == [0, 1])


def test_the_grading_bar_goes_when_review_takes_over(desk):
    desk.sit("pontoon", TWENTY)
    desk.window.review_room.grading.emit(0.4)
    assert desk.find("gradingBar").isVisible()
    desk.choose("review")
    assert not desk.find("gradingBar").isVisible()
    desk.dialog("Review").reject()


def test_grading_waits_for_review_and_then_marks_errors(desk):
    desk.sit("pontoon", TWENTY + " KD 10D QD 9D")
    desk.press("tys")
    panel = desk.window.history_panel
    assert not desk.window.jobs.running("grading")
    assert [row.errors for row in panel.model.rows] == [None, None]
    desk.press("n")
    desk.click("reviewButton", desk.dialog("Summary"))
    review = desk.dialog("Review")
    desk.wait_for(lambda: desk.text("verdictLabel", review))
    assert desk.text("verdictLabel", review).startswith("You broke even: ")
    assert desk.text("accuracyLabel", review).startswith("Accuracy 50%: the best move in 1 of 2 decisions")
    assert desk.text("edgeLabel", review).endswith("as you play, and 13.18% with perfect play.")
    leak = desk.find("leaksTree", QTreeWidget, review).topLevelItem(0)
    assert [leak.text(column) for column in range(4)] == ["Hard 20 with 2 cards", "Twist", "Stick", "1"]
    # The only mistake is the whole of the bar, and both show it as a loss.
    assert float(leak.text(4)) == desk.find("partBars", within=review).bars[1].amount < 0
    assert not review.grab().isNull()
    review.reject()
    desk.wait_for(lambda: panel.model.listed(1).errors == ("You twisted on 20; stick was better",))
    desk.find("resultBox", QComboBox).setCurrentText("With mistakes")
    assert [row.id for row in panel.model.rows] == [1]


def test_a_mistake_is_retired_after_three_right_answers_across_a_restart(desk):
    def answer(key):
        desk.wait_for(lambda: desk.text("promptLabel") == "Stick or twist?")
        assert desk.text("hand0") == "Your hand: king of hearts, queen of hearts, 20"
        assert not desk.text("adviceLabel") and not desk.find("moveBars").isVisible()
        desk.press(key)
        verdict = desk.text("banner")
        desk.press(" ")
        return verdict

    desk.sit("pontoon", TWENTY)
    desk.press("t")
    desk.choose("coach")
    desk.choose("mistakes")
    assert answer("s").startswith("Right: stick (1 of 3 times running). Stick wins")
    assert answer("t").startswith("Not that: stick is best")
    assert answer("s").startswith("Right: stick (1 of 3")
    desk.restart()
    desk.dialog("NewTable").reject()
    desk.activate()
    desk.choose("mistakes")
    answer("s")
    assert answer("s").startswith("Right: stick (3 of 3")
    desk.wait_for(lambda: desk.text("banner").startswith("No mistakes left"))


def test_drills_touch_neither_cash_pack_nor_history(desk):
    desk.sit("casino-blackjack", TWENTY)
    desk.press(" ")
    before = desk.game.view, desk.game.pack.cards, desk.window.lobby.store.load()
    desk.choose("drillPairs")
    for _ in range(3):
        desk.wait_for(desk.enabled_moves)
        assert "Split" in desk.enabled_moves()
        desk.press("s ")
    assert " of 3 right" in desk.text("modeLabel")
    desk.press(Qt.Key.Key_Escape)
    QApplication.processEvents()
    assert (desk.table_view.view, desk.game.pack.cards, desk.window.lobby.store.load()) == before
    assert desk.rounds() == []


def test_rescues_are_drilled_only_in_a_game_that_has_them(desk):
    desk.sit("casino-blackjack", TWENTY)
    assert not desk.window.action("drillRescues").isVisible()
    desk.sit("spanish-21", "KH")
    desk.choose("drillRescues")
    desk.wait_for(desk.enabled_moves)
    assert set(desk.enabled_moves()) == {"Stand", "Rescue"}


def test_practice_leaves_the_live_controls_as_they_were(desk):
    desk.sit("ace-jack", TWENTY)
    desk.find("betBox").setValue(50)
    desk.choose("drillHard")
    desk.press(Qt.Key.Key_Escape)
    assert desk.find("betBox").value() == 50
    desk.sit("pontoon", TWENTY)
    desk.choose("drillHard")
    desk.wait_for(lambda: desk.text("promptLabel"))
    desk.click("hitRadio")
    desk.click("goButton")
    assert desk.felt.hasFocus()
    desk.press(" ")
    desk.wait_for(desk.find("hitRadio").isVisible)
    desk.click("hitRadio")
    desk.press(Qt.Key.Key_Escape, Qt.Key.Key_Return)
    assert desk.rounds() == []


def test_the_tutor_warns_of_a_slip_unless_set_to_costly_moves_and_what_it_stops_is_practised(desk):
    def hit_eleven():
        desk.sit("casino-blackjack", "7H AC 4D 7C 9D", dealer_hits_soft_to=17, insurance=False)
        desk.press(" h")

    desk.choose("tutor")
    hit_eleven()
    desk.wait_for(lambda: desk.text("banner").startswith("Double is better"))
    desk.press("d")
    desk.choose("mistakes")
    desk.wait_for(lambda: "1 left" in desk.text("modeLabel"))
    assert desk.table_view.view.position.hand.total == 11
    desk.choose("costlyOnly")
    desk.restart()
    for dialog in desk.dialogs():
        dialog.reject()
    assert desk.window.action("costlyOnly").isChecked()
    desk.window.lobby.tables.clear()
    hit_eleven()
    desk.wait_for(lambda: desk.game.view.hands[0].total == 20)


def test_the_charts_move_passes_the_tutor_and_the_replay_while_the_coach_names_the_finer_play(desk):
    desk.choose("tutor")
    desk.choose("coach")
    desk.sit("casino-blackjack", "4H KC 5D 9C 7D 5S")
    desk.press(" h")
    desk.wait_for(lambda: desk.text("finerLabel"))
    assert (
        desk.text("finerLabel")
        == "The chart's hit is right too, but with 4♥ 5♦ 7♦ in your hand, stand is finer."
    )
    desk.press("h")
    desk.wait_for(desk.rounds)
    desk.window.history_room.replay(desk.window.history_panel.model.rows[0])
    desk.table_view.mode.step(1)
    desk.wait_for(lambda: desk.text("banner").startswith("You chose to hit: right by the chart"))


def test_the_chart_marks_and_drills_what_differs_from_another_game(desk):
    desk.sit("casino-blackjack", TWENTY, dealer_hits_soft_to=17, title="Hits soft 17")
    desk.choose("chart")
    chart = desk.dialog("StrategyChart")
    desk.wait_for(desk.find("save_button", within=chart).isEnabled)
    box, hard = desk.find("compare_box", within=chart), desk.find("hard", within=chart)
    assert box.findText("Pontoon") == -1
    QTest.keyClicks(box, "Casino B")
    desk.wait_for(lambda: desk.text("details", chart).startswith("6 cells differ from Casino Blackjack"))
    eleven = hard.item(11 - 4, 9)
    assert eleven.toolTip().endswith("Casino Blackjack says hit. Here that costs 1.2 for every 100 you bet.")
    assert chart.minimumSizeHint().width() <= 676 and chart.minimumSizeHint().height() <= 332
    desk.click("drill_button", chart)
    desk.wait_for(desk.enabled_moves)
    assert "where it differs from Casino Blackjack" in desk.text("modeLabel")
    desk.choose("chart")
    QTest.keyClick(box, Qt.Key.Key_Home)
    assert "says" not in eleven.toolTip() and not desk.find("drill_button", within=chart).isEnabled()
    chart.reject()


def test_an_open_chart_follows_the_game_that_it_is_compared_with(desk):
    def save(name=None, **changes):
        desk.choose("houseRules")
        game = Games(desk.home).save(rules_of("casino-blackjack", **changes), name)
        desk.dialog("HouseRulesDialog").reject()
        return game.name

    desk.sit("casino-blackjack", TWENTY)
    desk.choose("chart")
    chart = desk.dialog("StrategyChart")
    name = save(title="Mine", surrender=False)
    # A table that is given the focus late would describe its cell, in place of the differences.
    desk.wait_for(lambda: not desk.is_working() and desk.find("print_button", within=chart).isEnabled())
    QApplication.processEvents()
    # One key, as a busy machine may part the letters of a word into searches of their own.
    QTest.keyClicks(desk.find("compare_box", within=chart), "M")
    desk.wait_for(lambda: "differ from Mine" in desk.text("details", chart))
    save(name, title="Ours", dealer_hits_soft_to=17)
    desk.wait_for(lambda: desk.text("details", chart).startswith("6 cells differ from Ours"))
    chart.reject()


def test_the_pointer_is_busy_while_a_hint_is_slow_to_come(desk, monkeypatch):
    may_end = threading.Event()
    monkeypatch.setattr("pontoon_qt.training.judge.judge", lambda *asked: may_end.wait(5) and judge(*asked))
    desk.sit("pontoon", "KD 10D QD 9D")
    for _ in range(2):
        desk.choose("hint")
        desk.wait_for(lambda: QApplication.overrideCursor())
    may_end.set()
    desk.wait_for(lambda: desk.window.coach.judgement)
    assert not QApplication.overrideCursor()


def test_a_move_that_waits_for_the_tutor_is_not_made_after_a_dropped_file(desk):
    desk.choose("tutor")
    desk.sit("pontoon", "AH 10C KH 9C " + "KD 10D QD 9D")
    desk.press("ys")
    desk.replies = ["Cancel"]
    assert not desk.window.lobby_room.start_afresh(desk.lobby.game, desk.pack_file("2H"))
    desk.wait_for(lambda: desk.window.coach.judgement)
    assert desk.lobby.table.in_round


def test_a_move_that_waits_for_the_tutor_is_not_made_behind_a_dialog(desk):
    desk.choose("tutor")
    desk.sit("pontoon", "AH 10C KH 9C " + "KD 10D QD 9D")
    desk.press("ys")
    desk.choose("leave")
    desk.wait_for(lambda: desk.window.coach.judgement)
    assert desk.lobby.table.in_round
    desk.dialog("Summary").reject()
