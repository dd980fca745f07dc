from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QFileDialog, QTableWidget, QWidget

from pontoon_qt import Move
from pontoon_qt.counting.catalogue import built_in_counts
from pontoon_qt.counting.counts import System
from pontoon_qt.counting.index import Index
from pontoon_qt.counting.index_files import illustrious_18
from pontoon_qt.counting.playbook import indices
from pontoon_qt.counting.ramps import Bets, Ramp
from pontoon_qt.gui.counting.chart_indices_words import (
    Mark,
    index_code,
    indices_legend,
    indices_summary,
    marks_on,
    note,
)
from pontoon_qt.odds import solver
from tests.helpers import rules_of

BLACKJACK, COUNTS = rules_of("casino-blackjack"), built_in_counts()


@pytest.fixture
def chart(desk):
    def chart(command="chartIndices"):
        desk.choose(command)
        return settled(desk)

    yield chart
    desk.dialog("StrategyChart").close()


def settled(desk):
    dialog = desk.dialog("StrategyChart")
    desk.wait_for(part(dialog, "save_button").isEnabled)
    return dialog


def part(dialog, name):
    return dialog.findChild(QWidget, name)


def index_sentences(dialog):
    tables = [table for table in dialog.findChildren(QTableWidget) if table.isVisible()]
    items = [item for table in tables for item in table.findItems("", Qt.MatchFlag.MatchContains)]
    lines = [line for item in items for line in item.data(Qt.ItemDataRole.AccessibleTextRole).splitlines()]
    return [line for line in lines if "or more" in line]


def test_indices_are_off_until_asked_for_and_leave_no_trace(desk, chart):
    desk.sit("casino-blackjack", "")
    dialog = chart("chart")
    plain = part(dialog, "hard").height()
    assert (index_sentences(dialog), part(dialog, "count_box").isVisible()) == ([], False)
    chart()
    assert (len(index_sentences(dialog)), part(dialog, "hard").height() > plain) == (17, True)
    assert desk.text("overlay_summary", dialog).endswith("rounded down. Insure at +3 or more.")
    part(dialog, "top_box").setValue(999)
    surrender, stand = part(settled(desk), "hard").item(11, 8).toolTip().splitlines()[2:]
    assert surrender.startswith("Hard 15 against 10: surrender at 0 or more")
    assert stand.startswith("Hard 15 against 10: stand at +4 or more")
    part(dialog, "indices_box").click()
    assert (index_sentences(dialog), part(dialog, "hard").height()) == ([], plain)
    assert desk.text("overlay_summary", dialog) == desk.text("overlay_legend", dialog) == ""


def test_tab_goes_from_the_tables_through_the_indices_to_the_comparison(desk, chart):
    desk.sit("casino-blackjack", "")
    dialog, stops = chart(), []
    part(dialog, "pairs").setFocus()
    for _ in range(4):
        dialog.focusNextChild()
        stops.append(dialog.focusWidget().objectName())
    assert stops == ["indices_box", "count_box", "top_box", "compare_box"]


def test_it_starts_from_the_players_count_and_says_when_a_game_has_none(desk, chart):
    desk.sit("casino-blackjack", "")
    desk.window.counting_room.take_up(System(COUNTS["ko"], 5), Bets(Ramp(), 10))
    dialog = chart()
    summary = desk.text("overlay_summary", dialog)
    assert summary.startswith("KO: the best 5 of") and "running count, started at -20" in summary
    desk.sit("pontoon", "")
    assert "no cut card" in desk.text("overlay_summary", chart())
    assert index_sentences(dialog) == []


def test_the_one_page_has_the_indices_and_the_comparison(desk, chart, pages, monkeypatch, tmp_path):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "chart.pdf"), ""))
    desk.sit("casino-blackjack", "")
    box = part(chart(), "compare_box")
    box.setCurrentText("Double Deck")
    box.activated.emit(box.currentIndex())
    dialog = settled(desk)
    differing = int(desk.text("details", dialog).split()[0])
    part(dialog, "save_button").click()
    key, _, tables = pages[-1].partition("<table")
    assert (tables.count("≥"), tables.count("<img")) == (17, differing)
    words = QTextDocumentFragment.fromHtml(key).toPlainText()
    assert "Insure at +3 or more." in words and f"{differing} cells differ from Double Deck" in words
    assert "R/\N{WORD JOINER}S≥0" in tables
    assert b"/Count 1\n" in (tmp_path / "chart.pdf").read_bytes()


@pytest.mark.parametrize("rules", [BLACKJACK, rules_of("pontoon", shuffle_after_cards=26)])
def test_every_index_but_insurance_has_its_own_hands_cell(rules):
    chart, solved = solver.strategy_chart(rules), indices(rules, COUNTS["hi-lo"])
    found = [
        (index, chart.sections[section].rows[row].label, chart.columns[column])
        for index in solved
        for section, row, column in index.places_in(chart)[:1]
    ]
    assert found
    assert set(found) == {(each, each.hand, each.up or str(each.sizes.start)) for each in solved if each.hand}


def test_a_code_tells_which_side_of_the_count_and_how_many_cards():
    stand = Index("hard", "13", "2", -1, Move.STAND, Move.HIT)
    falling = Index("hard", "17", "A", 5, Move.STAND, Move.SURRENDER)
    four = replace(stand, at=2, sizes=range(4, 5))
    marks = [*map(Mark, (four, falling, stand, stand)), Mark(stand, Move.SURRENDER)]
    assert indices_legend(marks, BLACKJACK) == [
        ("S≥−1", "Stand only at -1 or more"),
        ("R<5", "Surrender only below +5"),
        ("R/S≥−1", "Surrender comes first, if it is allowed. If not: Stand only at -1 or more"),
        ("4:S≥2", "Stand only at +2 or more (with 4 cards)"),
    ]
    assert index_code(Mark(replace(four, up=None)), BLACKJACK) == "S≥2"
    assert indices_summary([stand], 9, System(COUNTS["zen"], 1), BLACKJACK).endswith("Never insure.")


def test_a_cell_says_when_the_charts_own_move_comes_before_its_index():
    marks = marks_on(solver.strategy_chart(BLACKJACK), illustrious_18(BLACKJACK)).values()
    codes = {
        (own[0].play.hand, own[0].play.up): [note(mark, BLACKJACK).code for mark in own] for own in marks
    }
    assert [codes[hand, "10"] for hand in ("16", "15", "10")] == [["R/S≥0"], ["R≥0", "S≥4"], ["D≥4"]]
