"""Make a pack, completing a file, Restart this pack, and their help."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QTimer
from PySide6.QtGui import QAccessible, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pontoon_qt import Pack
from pontoon_qt.gui.help.dialog import Comparison, Example
from pontoon_qt.gui.help.pack_words import classic_programs_page, pack_files_page
from pontoon_qt.gui.packs.card_grid import CardGrid
from pontoon_qt.packs.files import read_pack_file
from pontoon_qt.packs.refusals import IncompletePackError
from pontoon_qt.packs.text import parse_pack
from tests.helpers import cards

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
TWENTY = "KH 9C QH 9D"


class Editor:
    def __init__(self, desk):
        self.desk, self.dialog = desk, desk.dialog("PackEditor")
        self.grid = desk.find("cardGrid", within=self.dialog)

    def heard(self):
        """The cards as a screen reader gets them."""
        grid = QAccessible.queryAccessibleInterface(self.grid)
        return [grid.child(place).text(QAccessible.Text.Name) for place in range(self.grid.count())]

    def put_on_top(self, codes):
        QTest.keyClicks(self.grid, codes)
        QTest.keyClick(self.grid, Qt.Key.Key_Return)

    def click(self, name, *replies):
        self.desk.replies += replies
        self.desk.click(f"{name}Button", self.dialog)

    def text(self, name):
        return self.desk.text(f"{name}Label", self.dialog)


def make(desk, game="pontoon", **changes):
    desk.sit(game, TWENTY, **changes)
    desk.choose("makePack")
    return Editor(desk)


def test_it_starts_sorted_and_marks_who_gets_the_first_cards(desk):
    editor = make(desk, deal="pairs")
    assert editor.heard()[1:5] == [
        "2, two of hearts, You",
        "3, three of hearts, Computer",
        "4, four of hearts, Computer",
        "5, five of hearts",
    ]
    assert editor.text("deal") == "You get A♥ 2♥ (3 or 13). The computer gets 3♥ 4♥ (7)."
    editor.click("close")


def test_at_a_full_table_it_marks_the_cards_that_each_box_then_gets(desk):
    desk.sit_at_boxes("easy,person,person", TWENTY, game="casino-pontoon")
    desk.choose("makePack")
    editor = Editor(desk)
    assert [line.split(", ")[-1] for line in editor.heard()[:8]] == ["Rabbit", "You", "You", "Dealer"] * 2
    assert editor.text("deal") == "You get 2♥ 6♥ (8) and 3♥ 7♥ (10). The dealer gets 4♥ 8♥ (12)."
    editor.click("play")
    desk.press(" ")
    assert [seat.hands[0].cards for seat in desk.game.view.seats[1:]] == [cards("2H 6H"), cards("3H 7H")]


@pytest.mark.parametrize("packs", [1, 8])
def test_typed_cards_go_on_top_and_are_played_from_a_file_of_their_own(desk, packs):
    editor = make(desk, packs=packs)
    editor.put_on_top("10s 2c 9d")
    editor.click("play", "Start afresh")
    assert desk.game.view.hands[0].cards == cards("10S 9D")
    source = desk.lobby.table.source
    assert source == desk.home / "packs" / "My pack.txt"
    assert read_pack_file(source, packs).cards == Pack.new(packs, cards("10S 2C 9D")).cards


def test_playing_never_replaces_an_earlier_pack(desk):
    make(desk).click("close")
    for top in ("5c", "6c", "5c"):
        desk.choose("makePack")
        editor = Editor(desk)
        editor.click("sort")
        editor.put_on_top(top)
        editor.click("play", "Start afresh")
    kept = {path.name: path.read_text()[:2] for path in (desk.home / "packs").iterdir()}
    assert kept == {"My pack.txt": "5C", "My pack 2.txt": "6C"}


def test_the_editor_comes_back_if_the_table_is_kept_or_nothing_can_be_written(desk):
    editor = make(desk)
    editor.put_on_top("ks")
    (desk.home / "packs").touch()
    editor.click("play", "OK")
    assert desk.boxes[-1].startswith("Unable to store pack")
    (desk.home / "packs").unlink()
    editor.click("play", "Cancel")
    assert Editor(desk).heard()[0] == "1, king of spades, You"
    editor.click("close")


@pytest.mark.parametrize(("typed", "news"), [("ks zz", "“zz” is not a whole card"), ("ks ks", "only once")])
def test_a_bad_list_moves_nothing(desk, typed, news):
    editor = make(desk)
    editor.put_on_top(typed)
    assert news in editor.text("news")
    assert editor.heard()[0] == "1, ace of hearts, You"
    editor.click("close")


def test_keys_move_several_cards_across_rows(desk):
    editor = make(desk)
    QTest.keyClicks(editor.grid, "kh")
    QTest.keyClick(editor.grid, Qt.Key.Key_Right, SHIFT)
    assert editor.grid.chosen == [12, 13]
    for key, places in (("Down", [25, 26]), ("Left", [24, 25]), ("End", [50, 51]), ("Home", [0, 1])):
        QTest.keyClick(editor.grid, Qt.Key[f"Key_{key}"], CTRL)
        assert editor.grid.chosen == places
    assert editor.heard()[:2] == ["1, king of hearts, You", "2, ace of clubs, Computer"]
    editor.click("close", "Discard")


@pytest.mark.parametrize("size", [(900, 570), (676, 332), (1400, 500)])
def test_a_card_is_dropped_in_the_nearest_gap(desk, size):
    editor = make(desk)
    editor.dialog.resize(*size)
    QApplication.processEvents()
    assert (editor.dialog.width(), editor.dialog.height()) == size
    cells = [editor.grid.visualItemRect(editor.grid.item(place)) for place in range(52)]
    assert [cell.top() == cells[0].top() for cell in cells[:14]] == [True] * 13 + [False]
    QTest.mouseClick(editor.grid.viewport(), Qt.MouseButton.LeftButton, pos=cells[0].center())
    data, place = QMimeData(), cells[14].center() + QPoint(8, 0)
    editor.grid.dropEvent(QDropEvent(place, Qt.DropAction.MoveAction, data, Qt.MouseButton.LeftButton, CTRL))
    assert editor.heard()[13:15] == ["14, two of clubs", "15, ace of hearts"]
    editor.click("close", "Discard")


def test_shuffle_sort_and_undo(desk):
    editor = make(desk)
    in_order = editor.heard()
    editor.click("shuffle")
    shuffled = editor.heard()
    for button, wanted in (("sort", in_order), ("undo", shuffled), ("redo", in_order)):
        editor.click(button)
        assert editor.heard() == wanted
    assert shuffled != in_order
    editor.click("close")


def test_changes_are_not_dropped_unasked(desk, tmp_path):
    editor = make(desk)
    editor.put_on_top("ks")
    editor.click("close", "Cancel")
    editor.click("open", desk.pack_file("2C", name="other.txt"), "Cancel")
    editor.click("close", "Save…", tmp_path / "lesson")
    assert read_pack_file(tmp_path / "lesson.txt", 1).cards[0] == cards("KS")[0]


def test_an_opened_file_is_played_as_it_is_but_the_stored_pack_stays_hidden(desk):
    editor = make(desk)
    editor.click("open", desk.window.lobby.store_pack(desk.lobby.table), "OK")
    assert "stays face down" in desk.boxes[-1]
    assert editor.heard()[0] == "1, ace of hearts, You"
    editor.click("open", path := desk.pack_file("2C", name="other.txt"))
    editor.click("play", "Start afresh")
    assert desk.lobby.table.source == path


def test_a_file_that_lacks_cards_is_completed_from_its_refusal_and_left_alone(desk, tmp_path):
    (path := tmp_path / "short.txt").write_text(text := f"# Twenty\n{TWENTY}")
    heard = []

    def play():
        if "PackEditor" in [dialog.objectName() for dialog in desk.dialogs()]:
            heard.extend(Editor(desk).heard())
            Editor(desk).click("play")

    watcher = QTimer(interval=5, timeout=play)
    watcher.start()
    desk.replies.append("Complete it…")
    assert desk.window.lobby_room.start_afresh(desk.lobby.game, path)
    watcher.stop()
    assert [line.endswith("Added") for line in heard] == [False] * 4 + [True] * 48
    assert desk.game.view.hands[0].cards == cards("KH QH")
    assert (path.read_text(), desk.lobby.table.source) == (text, desk.home / "packs" / "short.txt")


def test_restart_is_only_for_a_table_from_a_file(desk):
    desk.window.lobby_room.start_afresh(desk.lobby.game, seed=1)
    assert not desk.window.action("restartPack").isEnabled()


def test_restart_deals_the_file_again_with_the_same_later_shuffles(desk):
    def two_rounds():
        desk.lobby.table.play_out()
        desk.table_view.deal()
        desk.lobby.table.play_out()
        return [played["dealt"] for played in desk.rounds()[-2:]]

    desk.sit("pontoon", TWENTY, shuffle_after_rounds=1)
    first = two_rounds()
    desk.choose("restartPack")
    assert "from the top of pack.txt" in desk.text("remarkLabel")
    assert two_rounds() == first
    assert len(desk.rounds()) == 4


def test_restart_says_if_the_file_has_changed_or_gone(desk):
    desk.sit("pontoon", TWENTY)
    desk.press("s")
    path = desk.pack_file("2C 3C 4C")
    desk.choose("restartPack")
    assert desk.game.view.hands[0].cards == cards("2C 4C")
    assert "pack.txt has changed" in desk.text("remarkLabel")
    path.unlink()
    table = desk.lobby.table
    desk.replies.append("OK")
    desk.choose("restartPack")
    assert str(path) in desk.boxes[-1]
    assert desk.lobby.table is table and table.in_round


def blocks(page, kind):
    return [block for section in page.sections.values() for block in section if isinstance(block, kind)]


def test_the_helps_examples_are_shown_and_read_as_it_says(desk):
    desk.choose("packFiles")
    shown = desk.find("rulesText").toPlainText()
    desk.dialog("RulesHelp").reject()
    whole, *starts = examples = [example.text for example in blocks(pack_files_page(), Example)]
    assert starts and all(example.strip() in shown for example in examples)
    assert parse_pack(whole.encode(), 1).cards == Pack.new().cards
    for start in starts:
        with pytest.raises(IncompletePackError) as refusal:
            parse_pack(start.encode(), 1)
        assert refusal.value.cards == cards("AH 10C KS")


def test_the_help_has_every_correction_that_the_manual_has(desk):
    manual = (Path(__file__).parents[3] / "docs" / "rules.md").read_text(encoding="utf-8")
    table = manual.partition("## Where we differ")[2]
    rows = [row for block in blocks(classic_programs_page(), Comparison) for row in block.rows[1:]]
    assert len(rows) == len(re.findall(r"(?m)^\| \d", table))
    desk.choose("classicPrograms")
    shown = desk.find("rulesText").toPlainText()
    desk.dialog("RulesHelp").reject()
    assert all(cell in shown for row in rows for cell in row)


def test_a_whole_pack_shows_without_scrolling(font, desk):
    desk.choose("makePack")
    dialog = desk.dialog("PackEditor")
    desk.wait_for(lambda: not desk.is_working())
    assert dialog.findChild(CardGrid).verticalScrollBar().maximum() == 0
    dialog.reject()
