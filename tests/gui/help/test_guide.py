"""The player's guide, as the window shows it."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pontoon_qt.gui.help.guide import anchor, chapters
from pontoon_qt.gui.toolkit.theme import apply_text_size, apply_theme
from pontoon_qt.storage.paths import bundled

TEXT = "\n".join(chapters().values())


@pytest.fixture
def guide(desk):
    desk.choose("guide")
    yield (dialog := desk.dialog("Guide"))
    dialog.close()


def pieces(page):
    blocks = map(page.document().findBlockByNumber, range(page.document().blockCount()))
    return [piece.format.toCharFormat() for block in blocks for piece in block.textFormats()]


def test_it_opens_at_how_to_play_and_keeps_its_place(desk, guide):
    page = desk.find("page", within=guide)
    assert page.toPlainText().startswith("How to play\n") and not guide.isModal()
    assert not desk.find("previousButton", within=guide).isEnabled()
    for _ in list(chapters())[1:]:
        desk.click("nextButton", guide)
    assert not desk.find("nextButton", within=guide).isEnabled()
    desk.click("previousButton", guide)
    guide.close()
    desk.choose("guide")
    assert page.isVisible() and page.accessibleName() == list(chapters())[-2]


def test_it_can_be_read_beside_a_dialog(desk, guide):
    guide.close()
    desk.choose("guide")
    desk.choose("preferences")
    button = desk.find("nextButton", within=guide)
    # Through the window, as a real click comes, which is where a dialog would block it.
    QTest.mouseClick(guide.windowHandle(), Qt.MouseButton.LeftButton, pos=button.geometry().center())
    QApplication.activeModalWidget().reject()
    assert desk.find("contents", within=guide).currentRow() == 1


def test_a_link_is_followed_by_keyboard_and_tab_leaves_the_page(desk, guide):
    page, contents = desk.find("page", within=guide), desk.find("contents", within=guide)
    guide.activateWindow()
    desk.wait_for(contents.hasFocus)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Tab, Qt.Key.Key_Return):
        QTest.keyClick(guide.focusWidget(), key)
    assert contents.currentItem().text() == "Counting cards" == page.toPlainText().partition("\n")[0]
    for _ in range(4):
        QTest.keyClick(guide.focusWidget(), Qt.Key.Key_Tab)
    assert guide.isVisible() and not page.hasFocus()


@pytest.mark.parametrize(("size", "width"), [(100, 480), (200, 780)])
def test_every_picture_fits_the_width_and_is_described(desk, guide, size, width):
    page, contents = desk.find("page", within=guide), desk.find("contents", within=guide)
    apply_text_size(size)
    for row, chapter in enumerate(chapters().values()):
        guide.resize(2 * width, 600)
        contents.setCurrentRow(row)
        guide.resize(width, 600)
        QApplication.processEvents()
        assert page.document().size().width() <= page.viewport().width(), row
        pictures = re.findall(r"!\[(.*)\]\((.*)\)", chapter)
        for alt, name in pictures:
            assert alt and alt in page.toPlainText()
            assert page.document().resource(2, name).width() > page.viewport().width() * 0.8
        assert sum(piece.isImageFormat() for piece in pieces(page)) == len(pictures)


def test_links_follow_the_theme(desk, guide):
    page = desk.find("page", within=guide)
    desk.click("nextButton", guide)
    colours = set()
    for own in (False, True):
        apply_theme(own)
        QApplication.processEvents()
        (link,) = [piece for piece in pieces(page) if piece.isAnchor()]
        assert link.foreground().color() == QApplication.palette().color(QPalette.ColorRole.Link)
        assert link.fontUnderline()
        colours.add(link.foreground().color().name())
    assert len(colours) == 2


def test_links_lead_only_to_chapters_since_there_may_be_no_network():
    links = set(re.findall(r"(?<!!)\[[^\]]*\]\(([^)]*)\)", TEXT))
    assert links and links <= {f"#{anchor(title)}" for title in chapters()}


def test_every_command_and_button_that_it_names_is_in_the_program():
    sources = [*bundled("ui").glob("*.ui"), *bundled("ui").with_name("pontoon_qt").glob("gui/**/*.py")]
    sources += bundled("resources", "rules").glob("*.toml")
    program = re.sub("&amp;|&", "", "".join(path.read_text(encoding="utf-8") for path in sources))
    names = re.findall(r"\*\*(.+?)\*\*", TEXT) + re.findall(r"\*([A-Z]\w+ > .+?)\*", TEXT)
    named = {part for name in names for part in name.split(" > ")}
    assert len(named) > 50
    assert [name for name in named if not re.search(f'[>"]{re.escape(name)}(["<…:]| \\()', program)] == []
