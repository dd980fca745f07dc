import re
from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QLocale, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from pontoon_qt.counting.catalogue import built_in_counts
from pontoon_qt.counting.drills import Scorer
from pontoon_qt.counting.ramps import Bets, Ramp
from pontoon_qt.counting.settings import TableChoices
from pontoon_qt.gui.counting import drills as counting_drills
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.number_box import NumberBox
from pontoon_qt.model.cards import RANK_NAMES
from pontoon_qt.model.sentences import Voice, speaking
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.settings import Settings
from pontoon_qt.training.memory import Learning
from tests.helpers import game_of, rules_of

SPACE, ENTER = Qt.Key.Key_Space, Qt.Key.Key_Return
POINTS = {name: min(number, 10) for number, name in enumerate(RANK_NAMES.values(), 1)}


def part(dialog, name):
    return dialog.findChild(QWidget, name)


def press(dialog, *keys):
    for key in keys:
        (QTest.keyClicks if isinstance(key, str) else QTest.keyClick)(dialog.focusWidget(), key)


def said(dialog):
    return part(dialog, "titleLabel").text()


@pytest.fixture
def world(monkeypatch):
    """The time, and what a screen reader has been told."""
    world = SimpleNamespace(now=0, heard=[])
    monkeypatch.setattr(counting_drills, "announce", lambda _, text: text and world.heard.append(text))
    return world


@pytest.fixture
def opened(qtbot, home, world):
    def opened(count="hi-lo", game="pontoon", bets=None, **choices):
        settings = Settings(sections={"counting": TableChoices(built_in_counts()[count]), "drills": choices})
        scorer = Scorer(Learning(database), lambda: world.now)
        rules = rules_of(game)
        if bets:
            settings.section(TableChoices).choose_bets(game, built_in_counts()[count], rules, bets)
        dialog = counting_drills.CountingDrillsDialog(scorer, game_of(rules, game), settings, jobs, Random(5))
        qtbot.addWidget(dialog)
        dialog.show()
        return dialog

    jobs = Jobs()
    with closing(Database(home)) as database:
        yield opened
    jobs.stop()


@pytest.mark.parametrize(("count", "cards"), [("hi-lo", 1), ("ko", 2), ("halves", 2)])
def test_a_pack_is_counted_down_by_ear_and_keyboard(opened, world, count, cards):
    dialog = opened(count, cards=cards)
    press(dialog, *[SPACE, ENTER] * (24 // cards), ENTER)
    *deals, question = world.heard
    ranks = ", ".join(deals).split(", ")
    assert (len(ranks), question.startswith("What is the running count?")) == (48, True)
    world.now = 31.5
    running = sum(built_in_counts()[count].tags[POINTS[rank] - 1] for rank in ranks)
    press(dialog, SPACE, f"{running:g}", ENTER)
    assert (said(dialog)[:6], part(dialog, "bestFigure").text()) == ("Right:", "31.5 s")
    assert "Held back: " in world.heard[-1]


def test_whole_rounds_are_counted_by_ear_from_the_starting_count(opened, world):
    dialog = opened("ko", "casino-blackjack", hands=4)
    part(dialog, "roundsRadio").click()
    assert part(dialog, "detailLabel").text().startswith("Start at -20,")
    assert (part(dialog, "handsBox").isVisible(), part(dialog, "cardsBox").isVisible()) == (True, False)
    assert part(dialog, "paceBox").itemText(1) == "Every 10 s"
    world.heard.clear()
    press(dialog, *[SPACE] * 6)
    *rounds, _ = world.heard
    assert [len(each.split(". ")) for each in rounds] == [5] * 5
    ranks = re.findall(r"\b[a-z]+", " ".join(rounds))
    running = -20 + sum(built_in_counts()["ko"].tags[POINTS[rank] - 1] for rank in ranks)
    press(dialog, f"{running:g}", ENTER)
    assert said(dialog).startswith("Right:") and world.heard[-1].endswith(f"After round 5: {running:+g}.")


def test_the_bet_is_asked_from_the_ramp_of_this_game_and_count(opened, world):
    dialog = opened("zen", "double-deck", Bets(Ramp(((0, 1), (4, 3))), 20))
    part(dialog, "betRadio").click()
    assert world.heard[-1].endswith("Below +4: 20. From +4: 60.")
    for tries in range(1, 5):
        press(dialog, ENTER)
        count = int(re.search(r"True count: (.*?)\.", world.heard[-1])[1])
        press(dialog, "60" if count >= 4 else "20", ENTER)
        assert part(dialog, "rightNote").text() == f"{tries} of {tries}"


def test_the_bet_drill_waits_for_the_usual_ramp_or_says_why_there_is_none(opened, qtbot):
    dialog = opened("omega-2", "double-deck")
    part(dialog, "betRadio").click()
    qtbot.waitUntil(part(dialog, "goButton").isEnabled, timeout=60_000)
    assert part(dialog, "detailLabel").text().startswith("This is your ramp")
    dialog = opened()
    part(dialog, "betRadio").click()
    assert (said(dialog), part(dialog, "goButton").isEnabled()) == ("This game has no bets", False)


def test_at_a_pace_the_cards_deal_themselves_and_no_key_hurries_them(opened, world):
    dialog = opened(cards=2, pace=2000)
    press(dialog, ENTER, ENTER, SPACE)
    [timer] = [each for each in dialog.findChildren(QTimer) if each.interval() == 2000]
    assert len(world.heard) == 1
    for _ in range(24):
        assert timer.isActive()
        timer.timeout.emit()
    assert (timer.isActive(), dialog.focusWidget().objectName()) == (False, "answerBox")


def test_a_click_deals_but_a_held_key_does_not_and_neither_answers(opened, world):
    dialog = opened(cards=2)
    press(dialog, ENTER)
    held = QKeyEvent(QEvent.Type.KeyPress, ENTER, Qt.KeyboardModifier.NoModifier, "", True)
    QApplication.sendEvent(dialog.focusWidget(), held)
    assert len(world.heard) == 1
    for _ in range(30):
        QTest.mouseClick(part(dialog, "drillFelt"), Qt.MouseButton.LeftButton)
    press(dialog, ENTER, "lots", ENTER)
    assert (said(dialog), part(dialog, "rightNote").text()) == ("What is the running count?", "0 of 0")
    assert part(dialog, "detailLabel").text().startswith("Type a number")


def test_closing_stops_the_clock_and_the_try_does_not_count(opened, world):
    dialog = opened(pace=500)
    press(dialog, ENTER, Qt.Key.Key_Escape)
    assert not dialog.isVisible()
    assert not any(timer.isActive() for timer in dialog.findChildren(QTimer))
    world.now = 500
    dialog.show()
    part(dialog, "trayRadio").click()
    part(dialog, "goButton").click()
    world.now = 502
    press(dialog, "0", ENTER)
    assert [part(dialog, name).text() for name in ("meanFigure", "rightNote")] == ["2.0 s", "0 of 1"]


def test_the_tray_can_be_judged_from_its_description(opened, world):
    dialog = opened()
    part(dialog, "trayRadio").click()
    part(dialog, "goButton").click()
    share = int(world.heard[-1].removesuffix("% full.").split()[-1]) / 100
    press(dialog, str(round(12 * (1 - share)) / 2), ENTER)
    assert (said(dialog)[:6], "The tray holds" in part(dialog, "detailLabel").text()) == ("Right:", True)


def test_the_trays_verdict_has_the_locales_decimal_mark(opened):
    with speaking(Voice(point=",", thousands=".")):
        dialog = opened()
        part(dialog, "trayRadio").click()
        part(dialog, "goButton").click()
        press(dialog, "9.5", ENTER)
    assert said(dialog).endswith("not 9,5")


def test_a_missed_true_count_is_worked_and_an_unbalanced_count_needs_none(opened):
    dialog = opened()
    part(dialog, "trueRadio").click()
    part(dialog, "goButton").click()
    press(dialog, "99", ENTER)
    assert (said(dialog).endswith("not +99"), "÷" in part(dialog, "detailLabel").text()) == (True, True)
    part(dialog, "countBox").activated.emit(1)
    assert (said(dialog), part(dialog, "goButton").isEnabled()) == ("This count needs no true count", False)


@pytest.mark.parametrize(
    ("language", "typed", "number"),
    [
        *(("ar_EG", "-٣", -3), ("ar_EG", "٢٫٥", 2.5), ("ar_EG", "-2.5", -2.5), ("fa_IR", "۲", 2)),
        *(("de_DE", "2,5", 2.5), ("de_DE", "2.5", 2.5), ("en_GB", " +4", 4), ("en_GB", "−.5", -0.5)),
        *(("en_GB", "2,500", None), ("en_GB", "nan", None), ("en_GB", "", None)),
    ],
)
def test_an_answer_is_read_as_the_locale_writes_it(qtbot, language, typed, number):
    box = NumberBox(typed, locale=QLocale(language))
    qtbot.addWidget(box)
    assert box.number == number


def test_the_record_and_the_choices_outlive_a_restart(desk):
    desk.sit("double-deck", "")
    desk.choose("countingDrills")
    dialog = desk.dialog("CountingDrills")
    assert part(dialog, "tagsLabel").isVisible()
    assert dialog.width() <= 800 and dialog.height() <= 600
    part(dialog, "tagsBox").click()
    part(dialog, "cardsBox").setCurrentIndex(1)
    press(dialog, *[ENTER] * 25, "99", ENTER)
    dialog.reject()
    desk.restart()
    desk.wait_for(desk.dialogs)
    desk.dialog("NewTable").reject()
    desk.choose("countingDrills")
    dialog = desk.dialog("CountingDrills")
    assert (part(dialog, "tagsLabel").isVisible(), part(dialog, "rightNote").text()) == (False, "0 of 1")
    dialog.reject()


def test_space_starts_a_drill_that_was_chosen_with_the_mouse(opened):
    dialog = opened()
    radio = part(dialog, "trayRadio")
    QTest.mouseClick(dialog.windowHandle(), Qt.MouseButton.LeftButton, pos=radio.mapTo(dialog, QPoint(8, 8)))
    press(dialog, SPACE)
    assert radio.isChecked() and part(dialog, "answerBox").isEnabled()


@pytest.mark.parametrize(("game", "lowest"), [("casino-blackjack", "10"), ("spanish-21", "J")])
def test_the_tags_name_only_the_cards_of_the_game(opened, game, lowest):
    assert f">{lowest}\N{EN DASH}K<" in part(opened(game=game), "tagsLabel").text()
