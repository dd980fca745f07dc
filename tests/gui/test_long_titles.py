"""A title of any length is stored whole, and needs no more room on screen than a short one."""

import pytest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QListWidget, QTextBrowser, QWidget

from pontoon_qt.gui.house_rules.dialog import HouseRulesDialog
from pontoon_qt.narration.terms import short_title
from pontoon_qt.storage.games.catalogue import Games
from tests.helpers import rules_of

TITLES = {"words": "Long game " * 200 + "2", "unbroken": "W" * 2000, "lines": "Line\n" * 49 + "End"}
DIALOGS = ("newTable", "preferences", "leave", "statistics", "chart", "review", "rules", "about")


def texts(window):
    yield window.windowTitle()
    for widget in window.findChildren(QWidget):
        if isinstance(widget, QLabel):
            yield widget.text()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        elif isinstance(widget, QListWidget):
            yield from (widget.item(row).text() for row in range(widget.count()))
        elif isinstance(widget, QTextBrowser):
            yield widget.toPlainText()


def tour(desk, title):
    """The least width and height of each window, and all that they say."""
    game = Games(desk.home).save(rules_of("ace-jack", title=title))
    assert desk.window.lobby_room.start_afresh(
        game, desk.pack_file("KH QH 10C 10D 2H 3H 4H 5H", game.rules.packs), 0
    )
    desk.activate()
    desk.press(" s ")
    sizes, said = {}, []

    def look(name, window):
        if name in ("statistics", "review"):
            desk.wait_for(desk.find("gameBox", QComboBox, window).count)
        QApplication.processEvents()
        sizes[name] = window.minimumSizeHint().toTuple()
        said.extend(texts(window))

    desk.find("historyDock").show()
    desk.wait_for(lambda: desk.window.history_panel.model.rows)
    desk.find("roundsView").setCurrentIndex(desk.window.history_panel.model.index(0))
    look("window", desk.window)
    for name in DIALOGS:
        desk.choose(name)
        (dialog,) = desk.dialogs()
        look(name, dialog)
        dialog.reject()
    desk.choose("houseRules")
    dialog = desk.dialog("HouseRulesDialog")
    look("houseRules", dialog)
    desk.replies = ["Cancel", "Cancel"]
    desk.click("delete_button", dialog)
    dialog.reject()
    assert not desk.window.lobby_room.start_afresh(game)
    desk.choose("drillAll")
    look("practice", desk.window)
    return sizes, [*said, *desk.boxes]


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_every_window_shortens_it(desk, title):
    usual, _ = tour(desk, "Short")
    desk.restart()
    sizes, said = tour(desk, title)
    for name, (width, height) in sizes.items():
        assert width <= usual[name][0] and height <= usual[name][1], name
    assert any(short_title(title) in text for text in said)
    assert not [text for text in said if " ".join(title.split())[:70] in " ".join(text.split())]


def test_the_history_filter_tells_apart_titles_that_look_alike(desk):
    titles = ["a" * 99 + middle + "z" * 99 for middle in "12"]
    for title in titles:
        game = desk.lobby.games.save(rules_of(title=title))
        assert desk.window.lobby_room.start_afresh(game, desk.pack_file("KH 10C QH 9C"))
        desk.activate()
        desk.press("s")
    desk.find("historyDock").show()
    panel = desk.window.history_panel
    for number, title in enumerate(titles, 1):
        desk.find("gameBox", QComboBox, panel).setCurrentIndex(number)
        assert [row.title for row in panel.model.rows] == [title]


@pytest.mark.parametrize("title", [TITLES["lines"], "Long " * 8000 + "end"], ids=["lines", "long"])
def test_house_rules_saves_it_whole(desk, title):
    games = Games(desk.home)
    name = games.save(rules_of(title=title)).name
    dialog = HouseRulesDialog(games, desk.window.jobs, name, desk.window)
    dialog.show()
    desk.find("packs", within=dialog).setValue(2)
    desk.click("save_button", dialog)
    dialog.reject()
    assert games.load(name).rules == rules_of(title=title, packs=2)


def test_a_short_title_is_one_line_that_keeps_both_ends():
    assert short_title("Friday\r\n\tnight\x1b ") == "Friday night"
    assert short_title("x" * 60) == "x" * 60
    assert short_title("a" * 60 + " the 2nd one") == "a" * 47 + "… the 2nd one"
