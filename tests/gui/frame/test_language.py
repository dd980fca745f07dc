"""Choosing a language in Preferences."""

import json
import sys
from datetime import date

import pytest
from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QDialogButtonBox, QLabel, QToolButton

from pontoon_qt.gui.challenges.calendar import DayCalendar
from pontoon_qt.gui.frame.preferences import PreferencesDialog
from pontoon_qt.gui.toolkit.amount_box import AmountBox
from pontoon_qt.gui.toolkit.file_dialogs import ask_what_to_open
from pontoon_qt.gui.toolkit.language import apply_language
from pontoon_qt.model.sentences import figure
from pontoon_qt.model.translation import Translation
from tests import made_up
from tests.playing import stacked_table


def choose(desk, qtbot, name):
    old = desk.window
    old.action("preferences").trigger()
    dialog = old.findChild(PreferencesDialog)
    box = dialog.findChild(QComboBox, "language")
    box.setCurrentIndex(box.findText(name))
    dialog.close()
    qtbot.waitUntil(lambda: desk.front.window is not old)
    desk.follow()


def test_a_language_takes_effect_at_once_and_the_round_goes_on(desk, qtbot, home):
    made_up.install(home, made_up.FROM_THE_RIGHT)
    stacked_table(desk.lobby, "pontoon", "KH 10C 9H 9C").deal()
    view, english = desk.lobby.table.view, desk.window.action("quit").text()

    choose(desk, qtbot, made_up.made_up("English", made_up.FROM_THE_RIGHT))
    assert desk.window.action("quit").text() == made_up.made_up(english, made_up.FROM_THE_RIGHT)
    assert desk.window.layoutDirection() == Qt.LayoutDirection.RightToLeft
    assert desk.lobby.table.view == view
    assert json.loads((home / "settings.json").read_text())["language"] == made_up.FROM_THE_RIGHT

    choose(desk, qtbot, "English")
    assert desk.window.action("quit").text() == english
    assert QApplication.layoutDirection() == Qt.LayoutDirection.LeftToRight
    assert desk.lobby.table.view == view


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the developer's locale cannot be unset")
@pytest.mark.parametrize(
    ("code", "number", "month", "cancel"),
    [
        ("de", "1.500,5", "März", "Abbrechen"),
        ("es", "1.500,5", "marzo", "Cancelar"),
        ("fr", "1\u202f500,5", "mars", "Annuler"),
    ],
)
def test_qts_texts_numbers_and_dates_follow_and_what_is_shown_can_be_typed(qapp, code, number, month, cancel):
    apply_language(Translation(code, made_up.compiled(made_up.LONGER)))
    assert (figure(1500.5), figure(date(2026, 3, 1), "%B")) == (number, month)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert buttons.buttons()[0].text().replace("&", "") == cancel
    assert [AmountBox().read(figure(amount)) for amount in (1500, 1_250_000)] == [1500, 1_250_000]
    apply_language(None)
    assert (figure(1500.5), QLocale()) == ("1,500.5", QLocale.system())


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_qts_file_dialog_has_no_english_label(qapp, code):
    def look():
        dialog = QApplication.activeModalWidget()
        labels.extend(label.text().replace("&", "") for label in dialog.findChildren(QLabel))
        dialog.reject()

    labels = []
    apply_language(Translation(code, made_up.compiled(made_up.LONGER)))
    try:
        QTimer.singleShot(0, lambda: QTimer.singleShot(0, look))
        ask_what_to_open(None, "", {})
    finally:
        apply_language(None)
    assert labels and not {"Look in:", "File name:", "Files of type:"} & set(labels)


def test_the_window_stores_no_translated_word(desk, home, monkeypatch):
    monkeypatch.setenv("LANGUAGE", made_up.install(home))
    desk.restart()
    assert made_up.OPEN in desk.window.action("quit").text()
    desk.choose("coach")
    desk.sit("casino-blackjack", "KH 10C QH 9C 5D")
    desk.click("dealButton")
    desk.click("hitButton")
    desk.choose("houseRules")
    desk.click("save_button", desk.dialog("HouseRulesDialog"))
    desk.wait_for(lambda: not desk.is_working())
    while dialogs := desk.dialogs():
        dialogs[-1].reject()
    desk.window.remember()
    stored = {
        file.name: file.read_bytes() for file in home.rglob("*") if file.is_file() and file.suffix != ".mo"
    }
    assert desk.rounds() and {"settings.json", "my-casino-blackjack.toml"} <= set(stored)
    assert [name for name, data in stored.items() if made_up.OPEN.encode() in data or b"u27e6" in data] == []


def test_the_calendar_names_its_month_in_the_windows_language_whatever_the_locale(qtbot, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    apply_language(Translation("de", made_up.compiled(made_up.LONGER)))
    try:
        qtbot.addWidget(calendar := DayCalendar())
        calendar.show_days({}, date(2026, 3, 1))
        assert calendar.findChild(QToolButton, "qt_calendar_monthbutton").text() == "März"
    finally:
        apply_language(None)


def test_preferences_takes_the_size_that_each_text_size_needs(desk, qtbot):
    desk.window.action("preferences").trigger()
    dialog = desk.window.findChild(PreferencesDialog)
    box, usual = dialog.findChild(QComboBox, "text_size"), dialog.size()
    box.setCurrentIndex(1)
    qtbot.waitUntil(lambda: dialog.width() > usual.width())
    qtbot.wait(20)
    box.setCurrentIndex(0)
    qtbot.waitUntil(lambda: dialog.size() == usual)
    dialog.close()
