from contextlib import closing

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QMenu, QPushButton

from pontoon_qt import Move
from pontoon_qt.gui.startup.request import Request
from pontoon_qt.gui.toolkit.icons import face_icon
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.players import FACES, PlayerError, Players
from tests.playing import play_round, stacked_table
from tests.storage.faults import full_disk

WIN = "KH 10C QH 9C"


@pytest.fixture
def ann(home):
    return Players(home).add("Ann", "fox")


def listed(desk, name="playersMenu"):
    desk.find("playersMenu", QMenu).aboutToShow.emit()
    return {action.text(): action for action in desk.find(name, QMenu).actions()}


def follow(desk):
    desk.wait_for(lambda: desk.front.window is not desk.window)
    desk.follow()
    assert desk.window.isVisible()


def switch(desk, name, within=None):
    """By two clicks."""
    menu = desk.find("playersMenu", QMenu)

    def pick():
        (action,) = [action for action in menu.actions() if action.text() == name]
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())

    QTimer.singleShot(0, pick)
    desk.click("playerButton", within or desk.find("toolBar"))
    follow(desk)


def new_table(desk):
    desk.wait_for(desk.dialogs)
    return desk.dialog("NewTable")


def names(desk):
    return [player.name for player in desk.lobby.players.all()]


@pytest.fixture(autouse=True)
def quick_follow(desk, monkeypatch):
    """New table may have the focus."""
    monkeypatch.setattr(desk, "activate", lambda: None)


def test_a_number_that_is_half_typed_in_the_chart_does_not_spoil_a_switch(desk, ann):
    desk.sit("casino-blackjack", WIN)
    desk.choose("chart")
    desk.find("indices_box").click()
    box = desk.find("top_box")
    box.selectAll()
    QTest.keyClicks(box, "3")
    desk.front.take_over(Request(player="Ann"))
    follow(desk)
    new_table(desk).reject()
    assert desk.lobby.player.name == "Ann"


def test_everything_follows_a_switch_and_comes_back(desk, ann):
    desk.sit("ace-jack", WIN)
    play_round(table := desk.lobby.table, "stand", 10)
    desk.window.settings.felt = "red"
    desk.choose("coach")
    desk.choose("chart")
    desk.window.resize(900, 700)
    size = desk.window.size()
    switch(desk, "Ann")
    new_table(desk).reject()
    assert (desk.rounds(), desk.lobby.tables, desk.window.settings.felt) == ([], {}, "green")
    assert not desk.window.action("coach").isChecked()
    assert desk.window.windowTitle() == "Ann – Pontoon"
    assert [each for each in QApplication.topLevelWidgets() if each.isVisible()] == [desk.window]
    assert desk.window.height() == size.height()
    switch(desk, "Player")
    assert (desk.lobby.table.id, desk.lobby.table.cash, len(desk.rounds())) == (table.id, table.cash, 1)
    assert desk.window.settings.felt == "red"
    assert desk.window.action("coach").isChecked()


def test_new_table_can_switch_too_and_the_window_remembers_who_was_last(desk, ann):
    desk.window.arrive()
    switch(desk, "Ann", within=new_table(desk))
    assert desk.find("playerButton", QPushButton, new_table(desk)).text().strip() == "Ann"
    new_table(desk).reject()
    desk.restart(killed=True)
    new_table(desk).reject()
    assert desk.lobby.player.name == "Ann"
    assert desk.lobby.players.named(None).name == "Player"


def test_a_new_player_needs_a_name_of_their_own(desk):
    desk.choose("newPlayer")
    dialog = desk.dialog("Player")
    for name, fault in (("", "cannot be empty"), ("PLAYER", "already a player called Player")):
        desk.find("nameEdit", QLineEdit, dialog).setText(name)
        desk.click("saveButton", dialog)
        assert fault in desk.text("faultLabel", dialog)
    desk.find("nameEdit", QLineEdit, dialog).setText("<b>&[*]")
    desk.click("owlButton", dialog)
    desk.click("saveButton", dialog)
    follow(desk)
    new_table(desk).reject()
    assert desk.lobby.player[1:3] == ("<b>&[*]", "owl")
    assert listed(desk)["<b>&&[*]"].isChecked()
    assert desk.window.windowHandle().title() == "<b>&[*] – Pontoon"


def test_the_first_player_goes_by_one_name_in_another_language(ann, tmp_path, monkeypatch, desk):
    with closing(Lobby(tmp_path / "other", "terminal")) as other:
        play_round(stacked_table(other, "pontoon", WIN), "stand")
    monkeypatch.setenv("LANGUAGE", "de")
    desk.restart()
    new_table(desk).reject()
    desk.choose("changePlayer")
    assert desk.find("nameEdit", QLineEdit).text() == "Spieler"
    desk.click("saveButton")
    assert names(desk) == ["Player", "Ann"]
    assert desk.lobby.players.named_or_new("spieler") == (desk.lobby.players.named(None), False)
    with pytest.raises(PlayerError, match="namens Spieler"):
        desk.lobby.players.add("spieler", "owl")
    switch(desk, "Ann")
    new_table(desk).reject()
    desk.replies = [other.database.path, "Spieler"]
    desk.choose("restore")
    desk.wait_for(lambda: "Spieler: Neue Runden: 1" in desk.words())


def test_macos_has_no_entry_of_the_menus_to_guess_at(desk):
    listed(desk)
    menus = [action.menu() for action in desk.window.menuBar().actions()]
    entries = [action for menu in menus for action in menu.actions() if not action.isSeparator()]
    moved = {each.objectName() for each in entries if each.menuRole() != QAction.MenuRole.NoRole}
    assert moved == {"aboutAction", "preferencesAction", "quitAction"}


def test_renaming_keeps_everything(desk):
    desk.sit("pontoon", WIN)
    desk.lobby.table.play(Move.STAND)
    desk.choose("changePlayer")
    desk.find("nameEdit", QLineEdit).setText("Dad")
    desk.click("saveButton")
    assert desk.find("playerButton", QPushButton).accessibleName() == "Playing as Dad"
    desk.restart()
    new_table(desk).reject()
    assert (names(desk), len(desk.rounds()), [*desk.lobby.tables]) == (["Dad"], 1, ["pontoon"])


def test_removing_asks_first_and_keeps_a_backup(desk, ann, home):
    desk.replies = ["Cancel", "Remove"]
    listed(desk, "removePlayerMenu")["Ann…"].trigger()
    assert names(desk) == ["Player", "Ann"]
    listed(desk, "removePlayerMenu")["Ann…"].trigger()
    desk.wait_for(lambda: "Ann is removed" in desk.words())
    (backup,) = home.glob("history-removed-*")
    assert (names(desk), desk.window.windowTitle()) == (["Player"], "Pontoon")
    assert not listed(desk)["&Remove"].isEnabled()
    desk.replies = [backup]
    desk.choose("restore")
    desk.wait_for(lambda: "Ann, a new player" in desk.words())
    assert desk.lobby.players.named("Ann").face == "fox"


def test_removing_oneself_hands_the_window_on(desk, ann, home):
    desk.sit("pontoon", WIN)
    desk.lobby.table.play(Move.STAND)
    desk.replies = ["Remove"]
    listed(desk, "removePlayerMenu")["Player…"].trigger()
    assert "Ann becomes the first player" in desk.boxes[0]
    follow(desk)
    desk.wait_for(lambda: "Player is removed" in desk.words())
    desk.dialog("NewTable").reject()
    assert (names(desk), desk.rounds()) == (["Ann"], [])
    assert not (home / "history.sqlite3").exists()


def test_rounds_that_cannot_be_saved_are_not_dropped_by_a_switch_unasked(desk, ann, home):
    desk.sit("pontoon", WIN)
    with full_disk(home):
        desk.lobby.table.play(Move.STAND)
        desk.replies = ["Cancel"]
        listed(desk)["Ann"].trigger()
        desk.wait_for(lambda: desk.boxes and not desk.dialogs())
    assert desk.front.window is desk.window
    assert len(desk.lobby.store.waiting_rounds) == 1


def test_a_file_that_names_nobody_goes_to_whoever_is_chosen(desk, ann, tmp_path):
    with closing(Lobby(tmp_path / "other", "terminal")) as other:
        play_round(stacked_table(other, "pontoon", WIN), "stand")
    switch(desk, "Ann")
    new_table(desk).reject()
    for whose, rounds in (("Player", 0), ("Ann", 1)):
        desk.replies = [other.database.path, whose]
        desk.choose("restore")
        desk.wait_for(lambda whose=whose: f"{whose}: Rounds added: 1" in desk.words())
        assert len(desk.rounds()) == rounds
        assert desk.text("noticeLabel").count("Rounds added") == 1


def test_nobody_is_asked_whose_a_file_is_if_it_is_no_history(desk, ann):
    switch(desk, "Ann")
    new_table(desk).reject()
    desk.replies = [desk.pack_file(WIN), "OK"]
    desk.choose("restore")
    desk.wait_for(lambda: not desk.replies)
    assert "not a Pontoon history" in desk.boxes[-1]


def test_a_later_launch_switches_once_any_question_is_answered(desk, qtbot):
    def launch(*arguments):
        desk.front.take_over(Request.from_json(Request.parse(arguments).to_json()))

    desk.choose("preferences")
    launch("--player", "Bob", "--rules", "ace-jack")
    qtbot.wait(50)
    assert desk.front.window is desk.window
    desk.window.findChild(QDialog).reject()
    follow(desk)
    desk.wait_for(lambda: desk.lobby.table)
    table = desk.lobby.table
    assert (desk.lobby.player.name, table.name) == ("Bob", "ace-jack")
    launch("--player", "bob")
    launch()
    qtbot.wait(20)
    assert (desk.front.window, desk.lobby.table) == (desk.window, table)


def test_every_face_is_a_disc_of_a_colour_of_its_own(qapp):
    images = [face_icon(face, 96).pixmap(96).toImage() for face in FACES]
    assert all(image.pixelColor(QPoint(2, 2)) == QColor(0, 0, 0, 0) for image in images)
    assert len({image.pixel(3, 48) for image in images}) == len(FACES)


def test_each_player_has_a_text_size_of_their_own(ann, desk):
    desk.sit("pontoon", WIN)
    usual, first = desk.window.font().pointSizeF(), desk.lobby.player.name
    desk.choose("preferences")
    desk.find("text_size").setCurrentText("125%")
    desk.dialog("Preferences").reject()
    QTest.qWait(20)
    switch(desk, "Ann")
    assert desk.window.font().pointSizeF() == pytest.approx(usual)
    switch(desk, first, new_table(desk))
    assert desk.window.font().pointSizeF() == pytest.approx(usual * 1.25)
