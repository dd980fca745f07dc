"""The trophy room, and the news of a trophy."""

import re
import threading
from itertools import combinations
from random import SystemRandom

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QListWidget, QWidget

from pontoon_qt.gui.trophies import commands
from pontoon_qt.gui.trophies.art import medal
from pontoon_qt.storage.players import Players
from pontoon_qt.trophies.cabinet import GOALS, Cabinet
from tests.benchmarks.histories import play_history
from tests.gui.players.test_commands import switch
from tests.playing import play_round, stacked_table

WIN, PONTOON = "KH 10C JH 8C", "AH 10C KH 9C"


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(commands, "PAUSE_MILLISECONDS", 0)


def news(desk):
    """What the plaque says, once any search for trophies is over."""
    QTest.qWait(5)
    desk.wait_for(lambda: not desk.is_working())
    plaque = desk.window.findChild(QWidget, "TrophyNews")
    return desk.text("nameLabel", plaque) if plaque else ""


def win(desk):
    desk.sit_lucky("pontoon", WIN)
    desk.press("s")


def open_room(desk):
    desk.choose("trophies")
    return shelves_in(desk)


def shelves_in(desk):
    room = desk.dialog("Trophies")
    desk.wait_for(lambda: "earned" in desk.text("countLabel", room))
    return room, desk.find("shelves", QListWidget, room)


def test_a_trophy_is_told_of_once_after_its_round_and_leaves_the_keys_with_the_game(desk):
    desk.sit_lucky("pontoon", WIN)
    assert news(desk) == ""
    desk.press("s")
    assert (news(desk), desk.window.focusWidget()) == ("New trophy: First win", desk.felt)
    desk.find("TrophyNews").hide()
    win(desk)
    assert news(desk) == ""
    desk.restart(killed=True)
    desk.dialog("NewTable").reject()
    win(desk)
    assert news(desk) == "New trophy: Hat trick"


def test_two_at_once_share_a_plaque_which_opens_the_room_at_that_trophy(desk):
    desk.sit_lucky("pontoon", PONTOON)
    assert news(desk) == "New trophies: Pontoon! and 1 more"
    QTest.mouseClick(desk.find("TrophyNews"), Qt.MouseButton.LeftButton)
    room, shelves = shelves_in(desk)
    assert shelves.currentItem().text().startswith("Pontoon!: Be dealt a pontoon or a blackjack. Earned ")
    assert news(desk) == ""
    room.reject()


@pytest.mark.parametrize("size", [(680, 360), (800, 600), (1280, 720)])
def test_the_plaque_hides_neither_the_felt_nor_a_button(font, desk, home, size):
    Players(home).add("Ann", "fox")
    desk.lobby.look_at_players()
    desk.sit_lucky("pontoon", PONTOON)
    assert news(desk)
    desk.window.resize(*size)
    QTest.qWait(20)
    plaque = desk.find("TrophyNews").geometry()
    assert desk.window.rect().contains(plaque)
    for part in (desk.felt, *desk.window.findChildren(QAbstractButton)):
        if part.isVisible():
            hidden = plaque & part.rect().translated(part.mapTo(desk.window, QPoint()))
            assert hidden.height() <= 6, part.objectName()


def test_old_rounds_count_but_are_no_news(desk, home):
    play_history(home, 60, ("pontoon",))
    desk.restart()
    desk.dialog("NewTable").reject()
    desk.sit_lucky("pontoon", "KH 10C 8H QC")
    desk.press("s")
    assert news(desk) == ""
    room, shelves = open_room(desk)
    assert re.fullmatch(r"First win: Win a round\. Earned \d\d \w+ \d{4}", shelves.item(0).text())
    room.reject()


def test_each_player_earns_their_own(desk, home):
    win(desk)
    assert news(desk) == "New trophy: First win"
    Players(home).add("Ann", "fox")
    desk.lobby.look_at_players()
    switch(desk, "Ann")
    desk.wait_for(desk.dialogs)
    desk.dialog("NewTable").reject()
    win(desk)
    assert news(desk) == "New trophy: First win"
    room, shelves = open_room(desk)
    assert shelves.item(3).text() == "Century: Win 100 rounds in all. 1 of 100"
    room.reject()


def test_a_pack_file_earns_nothing(desk):
    desk.sit("pontoon", PONTOON)
    assert news(desk) == ""
    room, _ = open_room(desk)
    assert desk.text("countLabel", room) == f"0 of {len(GOALS)} earned"
    room.reject()


def test_a_challenge_tells_of_a_trophy_too(desk, monkeypatch):
    monkeypatch.setattr(SystemRandom, "getrandbits", lambda _, bits: 1)
    desk.window.challenges_room.take_offer("match")
    desk.activate()
    for _ in range(60):
        if news(desk) or desk.dialogs():
            break
        desk.press("s" if desk.table_view.view.in_round else " ")
    assert news(desk).startswith("New troph")
    for dialog in desk.dialogs():
        dialog.reject()


def test_a_search_that_is_stuck_holds_up_no_move_and_its_news_waits_for_the_end_of_a_round(desk, monkeypatch):
    begun, go_on, add = threading.Event(), threading.Event(), Cabinet.add
    monkeypatch.setattr(Cabinet, "add", lambda *given: (begun.set(), go_on.wait(30), add(*given)))
    desk.sit_lucky("pontoon", f"{WIN} KD 10D 8D QD")
    desk.press("s")
    desk.wait_for(begun.is_set)
    desk.press("y")
    assert desk.lobby.table.in_round and not go_on.is_set()
    go_on.set()
    assert news(desk) == ""
    desk.press("s")
    assert news(desk) == "New trophy: First win"


def test_the_room_is_in_the_toolbar_and_each_trophy_is_read_by_the_arrow_keys(desk):
    play_round(stacked_table(desk.lobby, "pontoon", WIN), "stand")
    button = desk.find("toolBar").widgetForAction(desk.window.action("trophies"))
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    room, shelves = shelves_in(desk)
    assert (button.text(), room.focusWidget()) == ("Trophies", shelves)
    QTest.keyClick(shelves, Qt.Key.Key_Right)
    assert shelves.currentItem().text() == "Hat trick: Win 3 rounds in a row. Best: 1 of 3"
    QTest.keyClick(shelves, Qt.Key.Key_End)
    assert shelves.currentRow() == len(GOALS) - 1
    QTest.keyClick(shelves, Qt.Key.Key_Escape)
    assert desk.dialogs() == []


@pytest.mark.parametrize("scale", [1, 2])
def test_tiles_fit_the_width_of_the_room_and_hold_their_words(font, desk, scale):
    room, shelves = open_room(desk)
    shelves.setFont(QFont(shelves.font().family(), shelves.font().pointSize() * scale))
    for size in ((676, 332), (1080, 690)):
        room.resize(*size)
        QTest.qWait(1)
        assert room.size().toTuple() == size
        for row, trophy in enumerate(shelves.trophies):
            tile = shelves.visualItemRect(shelves.item(row))
            words = sum(shelves.text_heights(trophy, tile.width() - shelves.side - 32))
            assert tile.right() < shelves.viewport().width()
            assert words + shelves.fontMetrics().height() * 2 < tile.height()
    room.reject()


def test_every_trophy_has_a_picture_of_its_own_which_is_grey_until_it_is_earned(qapp):
    def colours(key, earned):
        image = medal(key, earned, 24, 1).toImage()
        return [image.pixelColor(x, y) for x in range(4, 20) for y in range(4, 20)]

    pictures = {key: colours(key, True) for key in GOALS}
    for one, other in combinations(pictures.values(), 2):
        assert sum(abs(a.lightness() - b.lightness()) > 30 for a, b in zip(one, other, strict=True)) > 40
    for key, picture in pictures.items():
        solid = [colour for colour in colours(key, False) if colour.alpha() == 255]
        assert (
            max(each.saturation() for each in solid) < 90 < 150 < max(each.saturation() for each in picture)
        )
