"""Examples, refusals, and finding what was saved."""

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.helpers import cards

TOP = "10H 9C 9S 8D"


@pytest.fixture
def shown(monkeypatch):
    folders = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: folders.append(url.toLocalFile()) or True)
    return folders


def test_an_example_is_played_and_never_offered_to_be_saved_over(desk):
    desk.choose("newTable")
    dialog = desk.dialog("NewTable")
    desk.click("examplesButton", dialog)
    menu = QApplication.activePopupWidget()
    menu.actions()[0].trigger()
    menu.close()
    desk.click("playButton", dialog)
    assert desk.rounds()[0]["hands"][0]["kind"] == "natural"
    desk.choose("leave")
    (summary,) = desk.dialogs()
    assert not desk.find("saveBackButton", within=summary).isVisible()
    summary.reject()


def test_each_fault_of_a_file_has_a_line(desk):
    path = desk.pack_file(TOP)
    path.write_text(path.read_text().replace("9C", "9X").replace("KS", "KZ"))
    desk.replies += [path, "Cancel"]
    desk.choose("openPack")
    lines = desk.boxes[0].splitlines()
    assert [line[:12] for line in lines[3:6]] == ['Line 1: "9X"', 'Line 4: "KZ"', "Missing: 9C "]


@pytest.mark.parametrize(
    ("command", "name", "bar"),
    [("savePack", "a.txt", "Status"), ("export", "a.csv", "Status"), ("backUp", "a.sqlite3", "noticeBar")],
)
def test_what_is_saved_can_be_shown_in_its_folder(desk, shown, tmp_path, command, name, bar):
    desk.sit("pontoon", TOP)
    desk.press("s")
    (folder := tmp_path / "a #1 é").mkdir()
    desk.replies.append(folder / name)
    desk.choose(command)
    desk.wait_for(lambda: desk.find("folderButton", within=desk.find(bar)).isVisible() and not desk.dialogs())
    desk.click("folderButton", desk.find(bar))
    assert shown == [folder.as_posix()]


def test_the_stored_pack_can_be_shown_on_leaving(desk, shown):
    desk.sit("pontoon", TOP)
    desk.choose("leave")
    (summary,) = desk.dialogs()
    desk.click("folderButton", summary)
    assert (shown, summary.isVisible()) == ([desk.home.as_posix()], True)
    summary.reject()


def test_a_desktop_that_cannot_show_a_folder_is_told_where_it_is(desk, monkeypatch, tmp_path):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: False)
    desk.sit("pontoon", TOP)
    desk.replies += [tmp_path / "a.txt", "OK"]
    desk.choose("savePack")
    desk.click("folderButton", desk.find("Status"))
    assert desk.boxes[0].endswith(tmp_path.as_posix())


def test_the_editor_reopens_on_its_last_pack_unless_that_was_discarded(desk):
    def put_on_top(codes):
        desk.choose("makePack")
        (editor,) = desk.dialogs()
        before = desk.text("dealLabel", editor)
        desk.qtbot.keyClicks(desk.find("findEdit", QLineEdit, editor), codes)
        desk.click("topButton", editor)
        return editor, before

    editor, sorted_deal = put_on_top(TOP)
    made = desk.text("dealLabel", editor)
    desk.click("playButton", editor)
    assert desk.game.pack.dealt == tuple(cards(TOP))
    desk.restart()
    for _ in range(2):
        editor, reopened = put_on_top("2C 2D")
        assert reopened == made != sorted_deal
        desk.replies.append("Discard")
        editor.reject()
