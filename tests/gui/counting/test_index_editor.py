"""The player's own table of indices, through the window."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox, QFileDialog, QTreeWidget

from pontoon_qt.counting.settings import TableChoices
from pontoon_qt.gui.toolkit.theme import apply_theme
from tests.gui.counting.test_chart_indices import index_sentences, part, settled
from tests.gui.counting.test_counting import ONE_PACK, TOP, count


def editor(desk):
    desk.choose("myIndices")
    dialog = desk.dialog("IndexEditor")
    desk.wait_for(lambda: "Working" not in desk.text("statusLabel", dialog))
    return dialog, dialog.findChild(QTreeWidget)


def row(plays, name):
    (item,) = plays.findItems(name, Qt.MatchFlag.MatchExactly)
    plays.setCurrentItem(item)
    return item


def retype(desk, plays, text):
    QTest.keyClick(plays, text[0])
    box = plays.indexWidget(plays.currentIndex())
    QTest.keyClicks(box, text[1:])
    QTest.keyClick(box, Qt.Key.Key_Return)
    if box.refusal:
        QTest.keyClick(box, Qt.Key.Key_Escape)
    desk.wait_for(lambda: plays.indexWidget(plays.currentIndex()) is None)


def save(dialog):
    dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Save).click()


def test_an_edited_table_is_kept_and_is_what_hint_chart_and_drill_go_by(desk):
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    count(desk)
    dialog, plays = editor(desk)
    assert desk.text("statusLabel", dialog) == "18 plays are ticked."
    desk.click("hisButton", dialog)
    assert desk.text("statusLabel", dialog) == "18 plays are ticked. This game skips 2 of them."
    assert row(plays, "10-10 against 5").text(4) == "Skipped: You may not split in this game"
    for number in range(18):
        plays.setCurrentItem(plays.topLevelItem(number))
        QTest.keyClick(plays, Qt.Key.Key_Space)
    sixteen = row(plays, "Hard 16 against 10")
    for typed in ("1.5", "+12"):
        assert sixteen.text(1) == "0"
        retype(desk, plays, typed)
    assert (sixteen.text(1), desk.text("statusLabel", dialog)) == ("+12", "1 play is ticked.")
    save(dialog)
    desk.activate()
    desk.press(" s ")
    desk.restart(killed=True)
    desk.choose("hint")
    desk.wait_for(lambda: "Hard 16 against 10: stand at +12 or more" in desk.text("banner"))
    assert desk.text("banner").startswith("Hint: hit.")
    desk.choose("chartIndices")
    chart = settled(desk)
    assert index_sentences(chart) == ["Hard 16 against 10: stand at +12 or more; below that, hit."]
    assert not part(chart, "top_box").isEnabled()
    desk.choose("drillIndices")
    desk.wait_for(lambda: desk.text("banner").startswith("Hi-Lo true count: +1"))

    dialog, plays = editor(desk)
    assert row(plays, "Hard 16 against 10").text(1) == "+12"
    part(dialog, "inForceBox").click()
    save(dialog)
    assert len(index_sentences(settled(desk))) == 17
    chart.close()


def test_a_table_is_imported_and_exported_and_a_bad_one_changes_nothing(desk, monkeypatch, tmp_path):
    path, out = tmp_path / "mine.csv", tmp_path / "out.csv"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(out), ""))
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    dialog, _ = editor(desk)
    path.write_text("Mine\nSection;Hand;Up;At;Move;Else\nHard;15;10;+1;Surrender;Hit\n")
    desk.click("importButton", dialog)
    path.write_text("section,hand,up,at,move,else\nhard,16,10,soon,stand,hit\n")
    desk.replies.append("OK")
    desk.click("importButton", dialog)
    assert 'Line 2: at is "soon"' in desk.boxes[-1]
    desk.click("exportButton", dialog)
    assert out.read_text() == "section,hand,up,at,move,else\nhard,15,10,1,surrender,hit\n"
    desk.replies.append("Discard")
    dialog.reject()
    assert desk.window.settings.section(TableChoices).tables == ()


def test_a_tick_stands_out_from_its_box_in_the_desktops_light_colours(desk):
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    apply_theme(own=False)
    dialog, plays = editor(desk)
    first = plays.visualItemRect(plays.topLevelItem(1))
    corner = plays.viewport().mapTo(dialog, first.topLeft())
    box = dialog.grab(QRect(corner, QSize(first.height(), first.height()))).toImage()
    dialog.reject()
    pixels = [box.pixelColor(x, y) for x in range(box.width()) for y in range(box.height())]
    assert 0 < sum(pixel.lightness() < 80 for pixel in pixels) < len(pixels) / 10
