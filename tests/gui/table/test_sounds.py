"""What is heard at the table, and when."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pontoon_qt import Happening
from pontoon_qt.gui.toolkit.mixer import Mixer
from tests.gui.desk import PaintCounter

WIN, LOSS, PUSH = "KH 2C QH 3C 4C KD", "KH 10C 7H QC", "KH QH 10C KC"


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(Mixer, "play", lambda _, name: names.append(name))
    return names


def settle(desk):
    desk.wait_for(lambda: not desk.table_view.playback.busy)
    QApplication.processEvents()


def sit(desk, heard, game, cards, speed, **changes):
    desk.sit(game, cards, **changes)
    settle(desk)
    heard.clear()
    desk.table_view.playback.speed = speed


def test_each_card_sounds_as_it_sets_off(desk, heard):
    sit(desk, heard, "pontoon", WIN, "quick")
    playback, at_wait, at_landing = desk.table_view.playback, [], []
    playback.began.connect(lambda cue: cue.event.what is Happening.DEALER_DREW and at_wait.append(len(heard)))
    playback.landed.connect(
        lambda cue: cue.event.what is Happening.DEALER_DREW and at_landing.append(len(heard))
    )
    desk.press("s")
    settle(desk)
    assert heard == ["turn", "deal", "deal", "win"]
    assert (at_wait, at_landing) == ([1, 2], [2, 3])


@pytest.mark.parametrize(
    ("cards", "ending"), [("KH QH 10C 8C", ["win", "chips"]), ("KH 7H 10C 9C", ["loss"]), (PUSH, ["chips"])]
)
def test_a_round_for_stakes(desk, heard, cards, ending):
    sit(desk, heard, "ace-jack", cards, "quick")
    for key in " s":
        desk.press(key)
        settle(desk)
    assert heard == ["chips", *["deal"] * 4, "turn", *ending]


def test_a_shuffle_is_heard(desk, heard):
    desk.sit("ace-jack", PUSH, shuffle_after_rounds=1)
    desk.press(" s")
    settle(desk)
    heard.clear()
    desk.table_view.playback.speed = "quick"
    desk.press(" ")
    desk.wait_for(lambda: heard)
    assert heard[0] == "shuffle"


@pytest.mark.parametrize("speed", ["instant", "relaxed"])
@pytest.mark.parametrize(("cards", "result"), [(WIN, "win"), (LOSS, "loss")])
def test_skipping_plays_only_the_result_once_it_is_painted(desk, heard, monkeypatch, speed, cards, result):
    sit(desk, heard, "pontoon", cards, speed)
    paints = PaintCounter(desk.felt)
    monkeypatch.setattr(Mixer, "play", lambda _, name: heard.append((name, paints.count > 0)))
    desk.press("s")
    desk.table_view.playback.finish()
    paints.count = 0
    settle(desk)
    assert heard == [(result, True)]


def test_an_instant_deal_is_one_card(desk, heard):
    sit(desk, heard, "ace-jack", PUSH, "instant")
    desk.press(" ")
    settle(desk)
    assert heard == ["deal"]


def test_a_result_that_is_never_shown_is_never_heard(desk, heard):
    sit(desk, heard, "pontoon", WIN, "relaxed")
    desk.press("s")
    assert desk.window.close()
    settle(desk)
    assert heard == []


def test_mute_is_remembered_and_loads_nothing(desk, heard, monkeypatch):
    settle(desk)
    loads = []
    monkeypatch.setattr(Mixer, "load", lambda _: loads.append(True))
    QTest.keyClick(desk.window, Qt.Key.Key_M, Qt.KeyboardModifier.ControlModifier)
    desk.restart(killed=True)
    for dialog in desk.dialogs():
        dialog.reject()
    desk.sit("pontoon", WIN)
    desk.table_view.playback.speed = "quick"
    desk.press("s")
    settle(desk)
    assert desk.window.action("mute").isChecked()
    assert (heard, loads) == ([], [])
    desk.choose("mute")
    desk.press("y")
    settle(desk)
    assert loads and "deal" in heard


def test_muting_leaves_the_cards_moving(desk, heard):
    sit(desk, heard, "pontoon", WIN, "relaxed")
    desk.press("s")
    QTest.keyClick(desk.felt, Qt.Key.Key_M, Qt.KeyboardModifier.ControlModifier)
    assert desk.window.settings.muted and desk.table_view.playback.busy


def test_a_celebrated_win_is_heard_once(desk, heard):
    sit(desk, heard, "pontoon", "2H KC 3H QC 2D 3D 4D", "instant")
    desk.press("tt")
    settle(desk)
    heard.clear()
    desk.table_view.playback.speed = "quick"
    desk.press("t")
    settle(desk)
    assert heard == ["deal", "turn", "win"]
