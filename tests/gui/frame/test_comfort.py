"""Preferences, full screen, the panels' buttons, and the colours of what surrounds the table."""

import json

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import qGray
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QToolButton

from pontoon_qt.gui.table.felt.card_art import card_image
from pontoon_qt.gui.toolkit.mixer import Mixer
from pontoon_qt.storage.settings import CARD_BACKS

ESCAPE = Qt.Key.Key_Escape


def prefer(desk, name, change=lambda control: control.click()):
    desk.choose("preferences")
    dialog = desk.dialog("Preferences")
    change(desk.find(name, within=dialog))
    dialog.reject()
    desk.activate()
    desk.table_view.playback.speed = "instant"


def colours(image):
    return {image.pixel(x, y) for x in range(0, image.width(), 2) for y in range(0, image.height(), 2)}


def in_front(desk, name):
    QApplication.processEvents()
    return not desk.find(name).visibleRegion().isEmpty()


def test_each_card_back_is_a_picture_of_its_own():
    backs = [colours(card_image(None, 100, back=back)) for back in CARD_BACKS]
    assert min(map(len, backs)) > 200
    assert len(set(map(frozenset, backs))) == len(CARD_BACKS) >= 4


def test_the_chosen_back_is_on_the_felt_at_once_and_next_time(desk):
    royal, rose = 0xFF241B4A, 0xFFA51C33
    desk.sit("pontoon", "5C 9D 6S 10S")
    assert colours(desk.felt.grab().toImage()) & {royal, rose} == {royal}
    prefer(desk, "roseBack")
    for _ in range(2):
        assert colours(desk.felt.grab().toImage()) & {royal, rose} == {rose}
        desk.restart()


@pytest.mark.parametrize(("volume", "gain"), [(0, 0), (25, 0.25), (100, 4)])
def test_the_volume_is_heard_as_it_is_set_and_is_kept(desk, monkeypatch, volume, gain):
    heard = []
    monkeypatch.setattr(Mixer, "play", lambda mixer, name: heard.append(mixer.gain))
    desk.sit("pontoon", "5C 9D 6H 10S")
    QApplication.processEvents()
    heard.clear()
    prefer(desk, "volume", lambda slider: slider.setValue(volume))
    assert heard == [gain]
    desk.restart()
    desk.click("hitRadio")
    desk.click("goButton")
    desk.wait_for(lambda: heard[1:])
    assert set(heard) == {gain}


def test_a_click_on_a_radio_button_makes_the_move_only_if_that_is_preferred(desk):
    desk.sit("pontoon", "2C 9D 3H 10S 2D 2H 2S")
    desk.click("hitRadio")
    assert len(desk.game.view.hands[0].cards) == 2
    prefer(desk, "move_at_once")
    desk.click("hitRadio")
    assert len(desk.game.view.hands[0].cards) == 3
    assert not desk.find("goButton").isVisible() and not desk.find("hitRadio").isChecked()


def test_with_one_click_moves_a_double_click_makes_one_and_the_arrow_keys_none(desk):
    desk.sit("pontoon", "2C 9D 3H 10S 2D 2H 2S")
    prefer(desk, "move_at_once")
    desk.find("standRadio").setFocus()
    desk.press(Qt.Key.Key_Right, Qt.Key.Key_Left, Qt.Key.Key_Right)
    assert len(desk.game.view.hands[0].cards) == 2
    radio = desk.find("hitRadio")
    place = radio.mapTo(desk.window, radio.rect().center())
    QTest.mouseDClick(desk.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    assert len(desk.game.view.hands[0].cards) == 3


def test_esc_leaves_a_replay_first_and_then_full_screen(desk):
    desk.sit("pontoon", "KH 10C 9H 8C")
    desk.press("s")
    desk.choose("fullScreen")
    desk.window.history_room.replay(desk.window.history_panel.model.rows[0])
    desk.press(ESCAPE)
    assert desk.table_view.mode.live and desk.window.isFullScreen()
    for _ in range(2):
        desk.press(ESCAPE)
        assert not desk.window.isFullScreen() and not desk.window.action("fullScreen").isChecked()
        assert "full screen" not in desk.words()


def test_a_panels_button_brings_it_from_behind_the_other_and_only_then_closes_it(desk):
    desk.sit("pontoon", "")
    desk.window.resize(1100, 740)
    desk.choose("coach")
    for name, other in (("history", "coach"), ("coach", "history")):
        desk.wait_for(lambda name=name: not in_front(desk, f"{name}Dock"))
        desk.choose(name)
        desk.wait_for(lambda name=name: in_front(desk, f"{name}Dock"))
        assert desk.window.action(name).isChecked() and desk.window.action(other).isChecked()
    desk.choose("coach")
    assert desk.find("coachDock").isHidden() and not desk.window.action("coach").isChecked()


@pytest.mark.parametrize("height", [600, 740, 860, 1000, 1200])
@pytest.mark.parametrize("commands", [["coach"], ["history", "coach", "history"]])
def test_the_history_is_never_squeezed_by_the_coach(desk, height, commands):
    desk.sit("pontoon", "")
    desk.window.resize(1200, height)
    for command in commands:
        desk.choose(command)
        QTest.qWait(10)
    for name in ("historyDock", "coachDock"):
        if in_front(desk, name):
            assert desk.find(name).height() >= 21 * desk.window.fontMetrics().lineSpacing()


def test_learn_shows_three_things_and_keeps_the_rest_one_level_down(desk):
    def items(name):
        return [item.iconText() for item in desk.find(name, QMenu).actions() if not item.isSeparator()]

    assert items("learnMenu") == ["Hint", "Coach", "Practice", "For experts"]
    assert {"Counting", "Review", "Strategy chart"} <= set(items("expertsMenu"))


@pytest.mark.parametrize("desktop", [False, True])
def test_the_strip_under_the_history_panel_is_the_panels_colour(desk, desktop):
    if desktop:
        prefer(desk, "desktop_colours")
    QApplication.processEvents()
    image, bar = desk.window.grab().toImage(), desk.window.statusBar().geometry()
    strip, panel = (image.pixelColor(bar.right() - 30, y) for y in (bar.center().y(), bar.top() - 30))
    assert strip == panel and (strip.lightness() > 200) == desktop


def test_show_in_folder_stands_out_from_the_status_bar_in_either_theme(desk):
    desk.table_view.saved.emit("Saved", desk.home)
    for _ in range(2):
        QApplication.processEvents()
        link = desk.find("folderButton", within=desk.find("Status"))
        ink, ground = link.palette().buttonText().color(), desk.window.palette().window().color()
        assert abs(qGray(ink.rgb()) - qGray(ground.rgb())) > 120
        prefer(desk, "desktop_colours")


def test_the_arrows_of_qts_file_dialog_are_light_in_the_dark_theme(desk):
    def look():
        dialog = QApplication.activeModalWidget()
        for name in ("backButton", "forwardButton", "toParentButton"):
            image = dialog.findChild(QToolButton, name).icon().pixmap(20).toImage()
            pixels = [image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())]
            darkest.append(min(pixel.lightness() for pixel in pixels if pixel.alpha() > 150))
        dialog.reject()

    darkest = []
    desk.stop_replying()
    QTimer.singleShot(0, lambda: QTimer.singleShot(0, look))
    desk.choose("openPack")
    assert len(darkest) == 3 and min(darkest) > 200


@pytest.mark.parametrize("kept", [8, 84])
def test_a_stored_place_that_is_cut_short_gives_the_usual_window(desk, kept):
    desk.sit("pontoon", "5C 9D 6H 10S")
    usual = desk.window.size()
    assert desk.window.close()
    file = desk.home / "settings.json"
    stored = json.loads(file.read_text())
    file.write_text(json.dumps(stored | {"geometry": stored["geometry"][:kept]}))
    desk.launch()
    assert desk.window.size() == usual


def test_the_history_comes_back_as_wide_after_the_smallest_window(desk):
    desk.sit("pontoon", "")
    dock = desk.window.frame.history_dock
    desk.window.resize(1100, 740)
    desk.wait_for(lambda: dock.isVisible() and dock.width() > 250)
    desk.window.resize(1, 1)
    desk.wait_for(dock.isHidden)
    desk.window.resize(1100, 740)
    desk.wait_for(lambda: dock.isVisible() and dock.width() > 250)
