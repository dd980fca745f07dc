import re
import subprocess
import sys
from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtCore import QLocale, QSize, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QLabel,
    QPushButton,
    QScrollArea,
    QStyleFactory,
    QTableWidget,
)

from pontoon_qt import Move
from pontoon_qt.gui.chart.dialog import StrategyChartDialog
from pontoon_qt.gui.chart.sheet import FILLS, Marks, pdf_of
from pontoon_qt.gui.chart.table import ROW_GAPS
from pontoon_qt.gui.toolkit import messages
from pontoon_qt.gui.toolkit.forms import child
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.odds import solver
from tests.helpers import BUILT_IN, rules_of
from tests.odds.exact.positions import position

PONTOON, BLACKJACK = rules_of("pontoon"), rules_of("casino-blackjack")
SPOKEN = Qt.ItemDataRole.AccessibleTextRole


@pytest.fixture
def jobs(qapp):
    jobs = Jobs()
    yield jobs
    jobs.stop()


@pytest.fixture
def dialog(qtbot, jobs):
    dialog = StrategyChartDialog(jobs, None)
    qtbot.addWidget(dialog)
    dialog.show()
    return dialog


@pytest.fixture
def show(qtbot, dialog):
    def show(rules, now=None):
        dialog.show_position(rules, now)
        qtbot.waitUntil(button(dialog, "save").isEnabled, timeout=20_000)

    return show


@pytest.fixture
def warnings(monkeypatch):
    shown = []
    monkeypatch.setattr(messages, "warn", lambda _parent, *text: shown.append(text))
    return shown


def button(dialog, name):
    return child(dialog, QPushButton, f"{name}_button")


def table(dialog, name):
    return child(dialog, QTableWidget, name)


def text(dialog, name):
    return child(dialog, QLabel, name).text()


def marked(dialog):
    tables = [each for each in dialog.findChildren(QTableWidget) if each.isVisible()]
    items = [item for each in tables for item in each.findItems("", Qt.MatchFlag.MatchContains)]
    return [item for item in items if item.data(SPOKEN).startswith("Your hand")]


def test_cells_are_lettered_and_explained_in_the_words_of_the_game(dialog, show):
    show(PONTOON)
    sixteen = [table(dialog, "hard").item(12, column) for column in range(3)]
    assert [item.text() for item in sixteen] == ["S", "S", "T"]
    assert sixteen[2].toolTip().startswith("Hard 16 with 4 cards: twist.\nNet in points: twist -0.")
    assert sixteen[2].data(SPOKEN) == sixteen[2].toolTip()
    assert "Twist" in text(dialog, "legend")
    assert not table(dialog, "pairs").isVisible()
    assert not dialog.isModal()


def test_rescues_have_a_section_only_where_there_are_any(dialog, show):
    spanish = rules_of("spanish-21")
    show(spanish, position(spanish, "563", "K", doubled=True))
    assert marked(dialog) == [table(dialog, "rescue").item(0, 8)]
    assert "Doubled 16 or less against 10: rescue.\nNet in bets: rescue -1.000" in text(dialog, "details")
    assert "in spades: hit. From 5 cards: hit." in table(dialog, "hard").item(11, 2).toolTip()
    assert b"/Count 1\n" in pdf_of(solver.strategy_chart(spanish), Marks())
    show(BLACKJACK)
    assert not table(dialog, "rescue").isVisible()


def test_the_mark_follows_the_hand_without_new_work(dialog, show, jobs):
    show(BLACKJACK, position(BLACKJACK, "88", "K"))
    assert [item.text() for item in marked(dialog)] == ["P"]
    assert text(dialog, "details").startswith("Your hand. Pair 8-8 against 10: split.")
    dialog.show_position(BLACKJACK, position(BLACKJACK, "A7", "3"))
    assert [item.text() for item in marked(dialog)] == ["Ds"]
    dialog.show_position(BLACKJACK, None)
    assert not marked(dialog)
    assert not jobs.running("strategy chart")


@pytest.mark.parametrize("theme", ["#efefef", "#353535"])
def test_the_mark_is_a_frame_and_the_colours_hold_in_any_theme(dialog, show, theme):
    dialog.setPalette(QPalette(QColor(theme)))
    show(PONTOON, position(PONTOON, "T9"))
    [item], hard = marked(dialog), table(dialog, "hard")
    picture = hard.viewport().grab().toImage()
    assert picture.pixelColor(hard.visualItemRect(item).topLeft()).lightness() < 40
    beside = hard.visualItemRect(hard.item(item.row(), 1))
    assert picture.pixelColor(beside.topLeft()).name() == FILLS[Move.STAND]


def test_the_keyboard_reaches_the_values(qtbot, dialog, show):
    show(BLACKJACK, position(BLACKJACK, "T6", "9"))
    qtbot.keyClick(table(dialog, "hard"), Qt.Key.Key_Right)
    assert text(dialog, "details").startswith(
        "Hard 16 against 10: surrender if allowed, else hit.\nNet in bets: surrender -0.500, hit -0.53"
    )


def test_a_chart_for_other_rules_is_never_on_show(dialog, show):
    show(PONTOON)
    dialog.show_position(BLACKJACK, None)
    assert not table(dialog, "hard").isVisible()
    assert not button(dialog, "print").isEnabled()
    show(rules_of("casino-pontoon"))
    assert table(dialog, "hard").columnCount() == 3
    assert "Buy" in text(dialog, "legend")


def test_a_closed_window_does_no_work_and_catches_up_when_shown(qtbot, dialog, jobs):
    dialog.show_position(BLACKJACK, None)
    button(dialog, "close").click()
    dialog.show_position(PONTOON, position(PONTOON, "T9"))
    assert not jobs.running("strategy chart")
    dialog.show()
    qtbot.waitUntil(lambda: len(marked(dialog)) == 1, timeout=20_000)


@pytest.mark.parametrize("name", [*BUILT_IN, "vegas-blackjack"])
def test_it_opens_with_no_need_to_scroll(font, qtbot, dialog, show, name):
    show(rules_of(name, title="Long " * 200))
    area = child(dialog, QScrollArea, "scroll_area")
    QApplication.processEvents()
    qtbot.waitUntil(lambda: area.horizontalScrollBar().maximum() == area.verticalScrollBar().maximum() == 0)
    assert dialog.width() <= 800
    assert dialog.height() <= 600


def test_on_a_low_screen_the_scroll_bar_covers_no_column(qtbot, dialog, show, monkeypatch):
    monkeypatch.setattr("pontoon_qt.gui.chart.dialog.room_on_screen", lambda _: QSize(800, 300))
    dialog.resize(300, 300)
    show(BLACKJACK)
    area = child(dialog, QScrollArea, "scroll_area")
    qtbot.waitUntil(area.verticalScrollBar().isVisible)
    qtbot.waitUntil(lambda: area.horizontalScrollBar().maximum() == 0)


def test_the_closest_rows_cut_off_no_letter(font, dialog, show):
    def ink_of_rp(gap):
        pairs.space_rows(gap)
        QApplication.processEvents()
        image = pairs.viewport().grab(pairs.visualItemRect(item)).toImage()
        places = product(range(image.width()), range(image.height()))
        return sum(image.pixelColor(x, y).lightness() < 150 for x, y in places)

    show(rules_of("vegas-blackjack"))
    pairs = table(dialog, "pairs")
    [item] = pairs.findItems("Rp", Qt.MatchFlag.MatchExactly)
    assert ink_of_rp(ROW_GAPS[-1]) == ink_of_rp(20) > 0


def test_a_title_is_never_markup(dialog, show, pages):
    rules = replace(PONTOON, title="<b>Mine</b> & yours")
    show(rules)
    assert child(dialog, QLabel, "heading").textFormat() is Qt.TextFormat.PlainText
    pdf_of(solver.strategy_chart(rules), Marks())
    assert "&lt;b&gt;Mine&lt;/b&gt; &amp; yours" in pages[-1]


def test_save_as_pdf_writes_one_page(dialog, show, monkeypatch, tmp_path):
    show(BLACKJACK)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *asked: (str(tmp_path / asked[2]), ""))
    button(dialog, "save").click()
    pdf = (tmp_path / "casino-blackjack-strategy.pdf").read_bytes()
    assert pdf.startswith(b"%PDF")
    assert pdf.rstrip().endswith(b"%%EOF")
    assert b"/Count 1\n" in pdf


@pytest.mark.parametrize(
    ("locale", "points"), [("en_GB", "595 842"), ("en_US", "612 792"), ("es_MX", "612 792")]
)
def test_a_pdf_has_the_paper_of_its_country(monkeypatch, qapp, locale, points):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    box = re.search(rb"/MediaBox \[0 0 (\S+) (\S+)\]", pdf_of(solver.strategy_chart(PONTOON), Marks()))
    assert "{:g} {:g}".format(*map(float, box.groups())) == points


def test_a_failed_save_says_why(dialog, show, monkeypatch, tmp_path, warnings):
    show(PONTOON)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "gone" / "a.pdf"), ""))
    button(dialog, "save").click()
    [(what, why)] = warnings
    assert what == "The chart could not be saved."
    assert "a.pdf" in why


@pytest.mark.parametrize(("name", "printed"), [("chart.pdf", True), ("gone/chart.pdf", False)])
def test_print(dialog, show, monkeypatch, tmp_path, warnings, name, printed):
    def choose_a_file(print_dialog):
        print_dialog.printer().setOutputFileName(str(tmp_path / name))
        return 1

    show(PONTOON)
    monkeypatch.setattr(QPrintDialog, "exec", choose_a_file)
    button(dialog, "print").click()
    assert (tmp_path / name).exists() == printed
    assert bool(warnings) != printed


def test_importing_the_window_loads_neither_numpy_nor_printing():
    program = (
        "import sys, pontoon_qt.gui.chart.dialog;"
        "sys.exit('numpy' in sys.modules or 'PySide6.QtPrintSupport' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


@pytest.mark.parametrize("style", QStyleFactory.keys())
def test_no_style_clips_the_labels(dialog, show, style):
    show(BLACKJACK)
    header, look = table(dialog, "hard").verticalHeader(), QStyleFactory.create(style)
    look.setParent(dialog)
    header.setStyle(look)
    image, top = header.grab().toImage(), header.sectionPosition(4)
    inked = [
        y
        for y in range(top, top + header.sectionSize(4))
        if any(image.pixelColor(x, y).lightness() < 150 for x in range(4, header.width() - 4))
    ]
    assert len(inked) >= header.fontMetrics().tightBoundingRect("8").height() - 1
