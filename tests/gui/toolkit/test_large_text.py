"""Text at 200% on a laptop's screen: all of it is larger, and none is cut off."""

import pytest
from PySide6 import QtWidgets
from PySide6.QtCore import QRect, QSize, QTimer
from PySide6.QtGui import QScreen
from PySide6.QtUiTools import QUiLoader
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from pontoon_qt.counting.catalogue import usual_count
from pontoon_qt.counting.counts import System
from pontoon_qt.counting.ramps import Ramp
from pontoon_qt.gui.table.felt import plaques
from pontoon_qt.gui.toolkit.elided_label import ElidedLabel
from pontoon_qt.gui.toolkit.forms import load_form
from pontoon_qt.gui.toolkit.messages import choose
from pontoon_qt.gui.toolkit.spoken import SpokenLabel
from pontoon_qt.gui.toolkit.theme import apply_text_size
from pontoon_qt.storage.paths import bundled

FORMS = sorted(form.stem for form in bundled("ui").glob("*.ui"))
# 1366x768, less a task bar.
LAPTOP = QRect(0, 0, 1366, 728)
COMMANDS = (
    *("newTable", "leave", "preferences", "makePack", "houseRules", "statistics", "review", "chart"),
    *("countAtTable", "countingDrills", "chartIndices", "simulator", "rules", "packFiles", "about"),
    "guide",
    *("challenges", "trophies", "newPlayer", "newPlayer"),
)


@pytest.fixture
def screen(monkeypatch):
    room = QRect(LAPTOP)
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: room)
    monkeypatch.setattr(QScreen, "availableSize", lambda _: room.size())
    yield room
    apply_text_size(100)


def settle():
    for _ in range(4):
        QApplication.processEvents()


def worded(window):
    return [
        part
        for part in window.findChildren(QWidget)
        if isinstance(part, QLabel | QAbstractButton | QComboBox)
    ]


def cut_off(window):
    settle()
    return [part.objectName() for part in worded(window) if part.isVisible() and not is_whole(part)]


def is_whole(part):
    if isinstance(part, SpokenLabel):
        return True
    needed, shown, holder = part.minimumSizeHint(), part.rect(), part
    if isinstance(part, QLabel) and part.wordWrap():
        needed.setHeight(part.heightForWidth(part.width()))
    if isinstance(part, ElidedLabel) or part.sizePolicy().horizontalPolicy() == QSizePolicy.Policy.Ignored:
        needed.setWidth(0)
    while not holder.isWindow() and not isinstance(holder.parentWidget().parentWidget(), QScrollArea):
        shown, holder = shown.translated(holder.pos()), holder.parentWidget()
        shown &= holder.rect()
    has_words = isinstance(part, QComboBox) or part.text()
    return not has_words or shown.size().expandedTo(needed) == shown.size()


def bare(name, qtbot):
    form = getattr(QtWidgets, QUiLoader().load(str(bundled("ui", f"{name}.ui"))).metaObject().className())()
    qtbot.addWidget(form)
    load_form(form, name)
    form.show()
    return form


def points(window):
    """By widget. The rail's are in pixels, and follow its width."""
    settle()
    for part in worded(window):
        part.ensurePolished()
    sizes = {part.objectName(): part.font().pointSizeF() for part in worded(window)}
    return {name: size for name, size in sizes.items() if name and size > 0}


def doubled(sizes):
    return pytest.approx({name: 2 * size for name, size in sizes.items()}, abs=0.1)


def choose_size(desk, percent):
    desk.choose("preferences")
    dialog = desk.dialog("Preferences")
    desk.find("text_size", within=dialog).setCurrentText(f"{percent}%")
    settle()
    dialog.reject()
    desk.activate()
    desk.table_view.playback.speed = "instant"


@pytest.mark.parametrize("name", FORMS)
def test_every_form_doubles_its_text_whether_it_is_open_already_or_not(name, qtbot, screen):
    early = bare(name, qtbot)
    usual = points(early)
    apply_text_size(200)
    late = bare(name, qtbot)
    assert points(early) == doubled(usual)
    assert points(late) == doubled(usual)
    if isinstance(late, QDialog):
        assert cut_off(late) == []
        assert late.size().boundedTo(screen.size()) == late.size()
    apply_text_size(100)
    assert points(early) == points(late) == pytest.approx(usual)


def test_every_dialog_fits_a_laptop_when_it_is_filled_in(font, screen, desk):
    desk.sit("casino-blackjack", "KH 9C QH 10C")
    desk.press(" s")
    choose_size(desk, 200)
    faults = {}
    for command in COMMANDS:
        desk.choose(command)
        desk.wait_for(lambda: not desk.is_working())
        (dialog,) = desk.dialogs()
        faults[command] = cut_off(dialog)
        assert dialog.size().boundedTo(screen.size()) == dialog.size(), command
        # Scrolling is for smaller screens. A beginner's dialogs never need it here.
        assert command.startswith("count") or not dialog.findChild(QScrollArea, "overflow"), command
        dialog.reject()
    assert {command: parts for command, parts in faults.items() if parts} == {}


def test_the_window_fits_a_laptop_in_each_phase_of_a_round(font, screen, desk):
    choose_size(desk, 200)
    desk.sit("casino-blackjack", "8H 9C 8D 10C")
    desk.window.resize(screen.size() - QSize(4, 28))
    settle()
    bar = desk.window.frame.tool_bar
    assert [item.text() for item in bar.actions() if not bar.widgetForAction(item).isVisible()] == []
    for panel in (None, "history", "coach", "workings"):
        if panel:
            desk.choose(panel)
        for keys in (" ", "n", "s"):
            desk.press(keys)
            assert cut_off(desk.window) == [], panel
        if panel:
            desk.choose(panel)
    assert desk.window.size().boundedTo(screen.size()) == desk.window.size()


def test_the_count_and_its_question_fit_a_narrow_window_and_are_large_in_a_wide_one(font, screen, desk):
    desk.sit("casino-blackjack", "8H 9C 8D 10C")
    desk.window.counting_room.take_up(System(usual_count(), 0), (Ramp(), 10))
    panel = desk.find("CountPanel")
    usual = points(panel)
    choose_size(desk, 200)
    desk.choose("history")
    desk.window.resize(screen.size())
    assert points(panel) == doubled(usual)
    for _ in range(2):
        desk.window.resize(440, 600)
        settle()
    panel.show_figures(running="-14.5", edge="-1.02%")
    assert cut_off(panel) == []
    panel.ask()
    assert cut_off(panel) == []
    assert panel.width() == 440


@pytest.mark.parametrize("game", ["pontoon", "casino-blackjack", "family-pontoon"])
def test_even_the_smallest_words_on_the_felt_are_large(screen, desk, monkeypatch, game):
    def note(painter, rect, text, font, colour):
        pixels[text] = font.pixelSize()

    pixels = {}
    desk.window.settings.tips = True
    choose_size(desk, 200)
    desk.window.resize(screen.size() - QSize(4, 28))
    settle()
    monkeypatch.setattr(plaques, "write", note)
    desk.sit(game, "8H 9C 8D 10C")
    desk.press(" ")
    desk.felt.grab()
    assert len(pixels) > 5
    assert {text: size for text, size in pixels.items() if text and size < 17} == {}


def test_new_table_has_room_for_each_games_lines(font, screen, desk):
    choose_size(desk, 200)
    desk.choose("newTable")
    dialog, games = desk.dialog("NewTable"), desk.find("gameList")
    desk.click("moreButton", dialog)
    for row in range(games.count()):
        games.setCurrentRow(row)
        assert cut_off(dialog) == [], games.currentItem().text()
    dialog.reject()


@pytest.mark.parametrize(("lines", "buttons"), [(25, 1), (1, 4)])
def test_a_message_keeps_its_buttons_whole_and_on_the_screen(lines, buttons, qapp, screen):
    apply_text_size(200)
    seen = []

    def look():
        box = QApplication.activeModalWidget()
        seen.append(screen.contains(box.frameGeometry()))
        seen.extend(button.width() >= button.sizeHint().width() for button in box.buttons())
        box.reject()

    QTimer.singleShot(0, look)
    choose(
        None,
        "Unable to read it.",
        "A line of the file is no card\n" * lines,
        ("Choose another file",) * buttons,
    )
    assert seen == [True] * (buttons + 2)


def test_a_dialog_that_is_too_big_for_the_screen_scrolls(screen, desk):
    screen.setSize(QSize(800, 480))
    choose_size(desk, 200)
    desk.choose("newTable")
    dialog = desk.dialog("NewTable")
    assert cut_off(dialog) == []
    assert dialog.size().boundedTo(screen.size()) == dialog.size()
    assert desk.find("overflow", QScrollArea, dialog).horizontalScrollBar().isVisible()
    desk.click("playButton", dialog)
    assert desk.lobby.table


def test_the_size_is_kept_and_reaches_menus_rail_history_and_felt(screen, desk):
    def heights():
        settle()
        parts = (desk.window.menuBar(), *map(desk.find, ("learnMenu", "roundsView", "promptLabel")))
        return [part.fontMetrics().height() for part in parts]

    desk.sit("pontoon", "5C 9D 6H 10S")
    usual, score = heights(), desk.find("score").width()
    choose_size(desk, 200)
    for _ in range(2):
        assert all(large >= 1.4 * small for large, small in zip(heights(), usual, strict=True))
        assert desk.find("score").width() >= 1.3 * score
        desk.restart()
        desk.window.resize(screen.size())
