"""What holds for the whole window: forms, names, themes, sizes and crashes."""

import re
import sys

import pytest
from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QAccessible, QColor, QPalette
from PySide6.QtUiTools import QUiLoader
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QWidget

from pontoon_qt import __version__
from pontoon_qt.gui.main_window import MainWindow
from pontoon_qt.gui.startup.crashes import CrashReporter
from pontoon_qt.gui.toolkit.theme import apply_theme
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.storage.paths import bundled

SMALL_SCREEN = QSize(800, 600)
DIALOGS = (
    *("newTable", "leave", "preferences", "makePack", "houseRules", "statistics", "review", "chart"),
    *("countingDrills", "simulator", "rules", "packFiles", "about", "newPlayer", "guide"),
)


@pytest.mark.parametrize("form", sorted(bundled("ui").glob("*.ui")), ids=lambda form: form.stem)
def test_every_form_loads_on_its_own_as_in_designer(qtbot, form):
    widget = QUiLoader().load(str(form))
    qtbot.addWidget(widget)
    assert widget.findChildren(QWidget)


def every_window(desk):
    """The main window and then each of its dialogs, with the command that opens it."""
    desk.sit("casino-blackjack", "")
    desk.choose("coach")
    yield "main window", desk.window
    for command in DIALOGS:
        desk.choose(command)
        (dialog,) = desk.dialogs()
        yield command, dialog
        dialog.reject()


def test_every_control_has_an_accessible_name(desk):
    for name, window in every_window(desk):
        controls = [
            part
            for part in window.findChildren(QWidget)
            if part.focusPolicy() & Qt.FocusPolicy.TabFocus and not part.focusProxy() and part.isVisible()
        ]
        assert controls, name
        nameless = [
            part
            for part in controls
            if not QAccessible.queryAccessibleInterface(part).text(QAccessible.Text.Name)
        ]
        assert nameless == [], name


def test_every_window_fits_a_small_screen_with_no_line_cut_off(font, desk):
    for name, window in every_window(desk):
        assert window.minimumSizeHint().boundedTo(SMALL_SCREEN) == window.minimumSizeHint(), name
        window.resize(window.size().boundedTo(SMALL_SCREEN))
        QApplication.processEvents()
        labels = [label for label in window.findChildren(QLabel) if label.isVisible() and label.text()]
        assert [
            label.text() for label in labels if label.height() < label.heightForWidth(label.width())
        ] == []


def test_no_two_items_of_a_menu_share_a_letter(desk):
    for menu in (desk.window.menuBar(), *desk.window.menuBar().findChildren(QMenu)):
        letters = [letter for item in menu.actions() for letter in re.findall(r"&(\w)", item.text().lower())]
        assert len(letters) == len(set(letters)), menu.objectName()


def test_icons_follow_the_theme(desk, qapp):
    def lightest():
        image = desk.window.action("hint").icon().pixmap(20).toImage()
        pixels = [image.pixelColor(x, y) for x in range(20) for y in range(20)]
        return max(pixel.lightness() for pixel in pixels if pixel.alpha() > 150)

    apply_theme(own=False)
    QApplication.processEvents()
    original = qapp.palette()
    assert lightest() < 60
    try:
        qapp.setPalette(QPalette(QColor("#303030")))
        QApplication.processEvents()
        assert lightest() > 200
    finally:
        qapp.setPalette(original)


def test_about_gives_the_version_and_the_licences(desk):
    desk.choose("about")
    about = desk.dialog("About")
    assert desk.text("versionLabel", about) == f"Pontoon {__version__}"
    assert "Qt" in desk.find("noticesText", within=about).toPlainText()
    about.reject()


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_shows_a_dialog_and_is_logged(desk, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", CrashReporter(desk.home, lambda: desk.window))
    desk.replies.append("OK")
    desk.window.jobs.run("faulty", lambda: 1 / 0, print)
    desk.wait_for(lambda: desk.boxes)
    assert str(desk.home / "pontoon.log") in desk.boxes[0]
    assert "ZeroDivisionError" in (desk.home / "pontoon.log").read_text()


def test_the_news_of_an_exception_outlasts_the_dialog_that_was_open(desk):
    desk.stop_replying()
    desk.choose("about")
    about, outlasted = desk.dialog("About"), []
    about.activateWindow()
    desk.wait_for(about.isActiveWindow)

    def look():
        outlasted.extend(dialog.text() for dialog in desk.dialogs())
        QApplication.activeModalWidget().close()

    about.destroyed.connect(lambda: QTimer.singleShot(0, look))
    CrashReporter(desk.home, lambda: desk.window)(PontoonError, PontoonError("It broke"), None)
    QTimer.singleShot(50, about.reject)
    desk.wait_for(lambda: outlasted)
    assert outlasted == ["It broke"]


def test_in_a_short_window_the_panel_last_opened_is_in_front(desk):
    def in_front(name):
        return not desk.find(name).visibleRegion().isEmpty()

    desk.sit("pontoon", "")
    desk.window.resize(800, 500)
    desk.choose("coach")
    desk.wait_for(lambda: in_front("coachDock") and not in_front("historyDock"))
    desk.choose("history")
    desk.wait_for(lambda: in_front("historyDock") and not in_front("coachDock"))


def test_a_panel_that_was_opened_in_a_narrow_window_is_there_next_time(desk):
    desk.sit("pontoon", "5C 9D 6H 10S")
    desk.window.resize(700, 560)
    desk.wait_for(desk.window.frame.history_dock.isHidden)
    assert not desk.window.action("history").isChecked()
    desk.choose("history")
    desk.restart()
    assert desk.window.width() == 700
    assert desk.window.frame.history_dock.isVisible() and desk.window.action("history").isChecked()


def test_a_panel_that_is_folded_away_at_the_first_launch_is_not_ticked(home, qtbot):
    window = MainWindow(home)
    qtbot.addWidget(window)
    window.resize(700, 560)
    window.show()
    assert window.frame.history_dock.isHidden() and not window.action("history").isChecked()
    window.close()
    window.lobby.close()
