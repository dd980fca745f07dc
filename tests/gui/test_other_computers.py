"""Other languages' digits, small screens, and where file dialogs start."""

import pytest
from PySide6.QtCore import QLocale, QSize
from PySide6.QtWidgets import QApplication, QDockWidget, QFileDialog

from pontoon_qt.gui.table.rail.bet_box import BetBox

SMALL = QSize(680, 360)
DIALOGS = (
    "newTable",
    "leave",
    "houseRules",
    "preferences",
    "statistics",
    "trophies",
    "review",
    "chart",
    "rules",
    "about",
    "newPlayer",
)


@pytest.mark.parametrize(
    ("language", "typed", "bet"),
    [
        *(("ar_EG", "٢٥", 25), ("ar_EG", "25", 25), ("fa_IR", "۲۵", 25), ("bn_BD", "২৫", 25)),
        *(("en_GB", "1,000", 1000), ("de_DE", "1.000", 1000), ("en_GB", "2.5", 0), ("de_DE", "2,5", 0)),
        *(("de_DE", "2.5", 0), ("en_GB", "", 0)),
    ],
)
def test_a_bet_is_read_as_the_locale_writes_it(qtbot, language, typed, bet):
    box = BetBox(locale=QLocale(language), maximum=5000)
    qtbot.addWidget(box)
    box.lineEdit().clear()
    box.lineEdit().insert(typed)
    assert box.typed_bet() == bet


def shown(desk):
    QApplication.processEvents()
    return [name for name in ("toolBar", "historyDock", "coachDock") if desk.find(name).isVisible()]


def test_a_small_window_folds_its_parts_away_and_a_large_one_brings_them_back_even_after_a_restart(desk):
    desk.sit("casino-blackjack", "")
    desk.choose("coach")
    desk.window.resize(SMALL)
    assert (shown(desk), desk.window.size()) == ([], SMALL)
    desk.restart()
    desk.dialog("NewTable").reject()
    assert shown(desk) == []
    desk.window.resize(1200, 900)
    assert shown(desk) == ["toolBar", "historyDock", "coachDock"]


def test_panels_become_tabs_as_the_window_shrinks_and_part_again(desk):
    history = desk.find("historyDock", QDockWidget)
    desk.window.resize(1200, 1000)
    desk.choose("coach")
    for height, tabbed in ((1000, False), (560, True), (1000, False)):
        desk.window.resize(1200, height)
        assert len(shown(desk)) == 3
        assert bool(desk.window.tabifiedDockWidgets(history)) == tabbed


def test_with_the_history_floating_the_coach_opens_in_the_window(desk):
    desk.window.resize(1000, 560)
    desk.find("historyDock", QDockWidget).setFloating(True)
    desk.choose("coach")
    coach = desk.find("coachDock", QDockWidget)
    assert "coachDock" in shown(desk)
    assert (coach.window(), desk.window.tabifiedDockWidgets(coach)) == (desk.window, [])


def test_each_dialog_fits_a_small_screen(font, desk):
    desk.sit("casino-blackjack", "KH 9C QH 10C")
    desk.press(" s")
    too_large = {}
    for action in DIALOGS:
        desk.choose(action)
        desk.wait_for(lambda: not desk.is_working())
        QApplication.processEvents()
        (dialog,) = desk.dialogs()
        if (needs := dialog.minimumSizeHint()).boundedTo(SMALL - QSize(4, 28)) != needs:
            too_large[action] = needs.toTuple()
        dialog.reject()
    assert too_large == {}


def test_file_dialogs_start_in_documents_and_then_where_the_player_last_was(desk, tmp_path, monkeypatch):
    lessons, starts = tmp_path / "lessons", []
    lessons.mkdir()
    pack = desk.pack_file("").rename(lessons / "one.txt")
    for way, answer in (("getOpenFileName", str(pack)), ("getSaveFileName", "")):
        monkeypatch.setattr(
            QFileDialog, way, lambda *given, answer=answer: starts.append(given[2]) or (answer, "")
        )
    desk.choose("openPack")
    desk.restart()
    desk.choose("export")
    desk.replies.append("Start afresh")
    desk.choose("openPack")
    assert starts == [str(tmp_path), str(lessons / "pontoon-history"), str(lessons)]
