"""How the history panel shows rounds: cards, sittings, stories and errors."""

import gc
from itertools import combinations

import pytest
from PySide6.QtCore import QModelIndex, QRectF, Qt
from PySide6.QtGui import QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QListView, QTextEdit

from pontoon_qt.gui.history.listing import ListedHand, ListedRound
from pontoon_qt.gui.history.round_layout import PlacedRound, RoundLayout
from pontoon_qt.gui.history.rounds_model import listing
from pontoon_qt.gui.history.small_cards import HEIGHT, spread_width
from pontoon_qt.gui.table.felt.card_art import suit_ink
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.storage.database.rows import insert_round, stored_round
from tests.helpers import cards, stacked

WIN = "KH 10C QH 9C"


def finished(top, *moves):
    game = stacked("pontoon", top)
    events = game.deal()
    for move in moves:
        events = game.play(move)
    return stored_round(events[-1].view, 7, "pontoon")


def add(desk, rows):
    with desk.window.lobby.database.transaction() as connection:
        for row in rows:
            insert_round(connection, row)
    desk.window.history_panel.refresh()
    return desk.window.history_panel.model


def choose(desk, number):
    view = desk.find("roundsView", QListView)
    view.setFocus()
    view.setCurrentIndex(view.model().index(number))
    return view


def test_a_heading_scores_the_whole_sitting_whatever_is_loaded_or_filtered(desk):
    won, lost = finished(WIN, "stand"), finished("KD 10D 7H 10S", "stand")
    rows = [(won if number % 3 else lost)._replace(time=1e9 + number) for number in range(90)]
    model = add(desk, [lost._replace(time=1e9 - 3600), *rows])
    assert len(model.rows) == 20
    assert [heading.score for heading in model.headings if heading] == ["You 60 – Computer 30"]
    desk.find("resultBox", QComboBox).setCurrentText("Losses")
    model.fetchMore(QModelIndex())
    assert [heading.score for heading in model.headings if heading] == [
        "You 60 – Computer 30",
        "You 0 – Computer 1",
    ]


def test_rounds_that_have_left_the_list_are_let_go(desk):
    def held():
        QApplication.processEvents()
        gc.collect()
        return sum(isinstance(each, ListedRound | PlacedRound) for each in gc.get_objects())

    won, counts = finished(WIN, "stand"), []
    for start in (0, 20, 40):
        add(desk, [won._replace(time=1e9 + start + number) for number in range(20)])
        counts.append(held())
    assert counts[0] >= 40
    assert counts[2] <= counts[0]


def test_a_row_is_read_out_with_its_heading(desk):
    desk.sit("ace-jack", "KH QH 10C 9C")
    desk.press(" s")
    spoken = desk.window.history_panel.model.index(0).data(Qt.ItemDataRole.AccessibleTextRole)
    # Midnight may have passed since the round.
    assert spoken.startswith(("Ace-Jack Blackjack. Today ", "Ace-Jack Blackjack. Yesterday "))
    assert spoken.endswith(
        "You 1 – Dealer 0. Net +1. Round 1. Won +1."
        " You: 20, king of hearts, queen of hearts. Dealer: 19, ten of clubs, nine of clubs"
    )


def test_the_story_is_in_the_games_own_lines_and_is_copied_whole_or_in_part(desk):
    desk.sit("pontoon", "QH 10C 4D 5S 6C KS", title="<b>Mine")
    desk.press("ts")
    QTest.keyClick(choose(desk, 0), Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    title, dateline, *lines = QApplication.clipboard().text().splitlines()
    assert (title, dateline[:8]) == ("Round 1", "<b>Mine,")
    assert lines[:-1] == [
        "Your hand: Q♥ 4♦ (14)",
        "You twist",
        "Your hand: Q♥ 4♦ 6♣ (20)",
        "You stick",
        "Computer: 10♣ 5♠ (15)",
        "Computer twists",
        "Computer held: 10♣ 5♠ K♠ (25, bust)",
        "You win – Computer is bust",
    ]
    assert desk.find("storyText", QTextEdit).find("Computer twists")
    desk.window.history_panel.refresh()
    desk.click("copyButton")
    assert QApplication.clipboard().text() == "Computer twists"
    desk.click("closeStoryButton")
    assert not desk.find("storyCard").isVisible()


def test_a_double_click_replays_though_the_story_has_opened_under_it(desk):
    add(desk, [finished(WIN, "stand")])
    choose(desk, 0)
    QTest.mouseDClick(desk.find("storyText", QTextEdit).viewport(), Qt.MouseButton.LeftButton)
    assert desk.text("modeLabel").startswith("Replay of round 1")


def test_errors_are_put_in_words_and_stay_hidden_once_hidden(desk):
    desk.sit("casino-blackjack", "10H 10C 2D 10S")
    desk.press(" s")
    desk.find("resultBox", QComboBox).setCurrentText("With mistakes")
    model = desk.window.history_panel.model
    desk.wait_for(lambda: model.rows)
    assert model.listed(0).errors == ("You stood on 12 against 10; hit was better",)
    desk.find("errorsBox").click()
    desk.restart(killed=True)
    desk.dialog("NewTable").accept()
    assert desk.window.history_panel.model.listed(0).errors == ()
    assert desk.find("errorsBox").isVisible() and not desk.find("errorsBox").isChecked()


def test_a_new_round_leaves_a_scrolled_list_and_the_chosen_round_in_place(desk):
    won = finished(WIN, "stand")
    model = add(desk, [won._replace(time=1e9 + number) for number in range(40)])
    model.fetchMore(QModelIndex())
    view = choose(desk, 20)
    QApplication.processEvents()
    place = view.visualRect(model.index(20))
    add(desk, [won._replace(time=1e9 + 50)])
    assert [index.row() for index in view.selectedIndexes()] == [21]
    assert view.visualRect(model.index(21)) == place


def test_cards_follow_the_four_colour_setting(desk):
    add(desk, [finished("KD 10C QD 9C", "stand")])
    for four_colour in (False, True):
        desk.window.settings.four_colour = four_colour
        image = desk.find("roundsView").grab().toImage()
        colours = {image.pixel(x, y) for x in range(image.width()) for y in range(150)}
        assert (suit_ink("D", four_colour=True).rgb() in colours) == four_colour


def test_a_trick_is_named_and_a_damaged_round_says_so():
    row = finished("2H 10C 3D 9S 4C 2S 6H", "hit", "hit", "hit")
    assert listing(row, True).hands[0].caption == "You: five card trick"
    assert listing(row._replace(json="{}"), True).result == "Damaged"


@pytest.mark.parametrize("width", [168, 200, 255, 290, 400, 480])
@pytest.mark.parametrize("sizes", [(2, 2), (8, 8), (21, 2), (2, 8, 3, 5, 7)])
def test_every_card_is_inside_its_tile_and_clear_of_the_rest(qapp, width, sizes):
    hands = tuple(ListedHand("Computer: five card trick", cards("AH " * size), Outcome.WIN) for size in sizes)
    layout = RoundLayout(QFont(), width)
    placed = layout.round(
        ListedRound("#1000000", Outcome.WIN, "Won", "+100,000.50", hands, ("An error " * 9,))
    )
    rows, card = [row for hand in placed.hands for row in hand.rows], layout.card_width
    assert sum(len(held) for _, held in rows) == sum(sizes)
    rects = [QRectF(at.x(), at.y(), spread_width(len(held), card), card * HEIGHT) for at, held in rows]
    assert all(placed.tile.contains(rect) for rect in [*rects, *(words.rect for words in placed.words)])
    assert not any(one.intersects(other) for one, other in combinations([*rects, placed.badge], 2))


def test_rows_take_their_new_heights_when_a_scroll_bar_narrows_the_list(desk, qtbot):
    model = add(desk, [finished("2H 2C 3D 2S 4C 10S 3C 3S 4S 4H", "hit", "hit", "stand")] * 3)
    view, heights = desk.find("roundsView", QListView), set()
    for width in range(200, 420, 10):
        view.setFixedWidth(width)
        for height in (2000, 100):
            view.setFixedHeight(height)
            qtbot.wait(5)
            view.viewport().repaint()
            qtbot.wait(5)
            first, second = (view.visualRect(model.index(row)) for row in (0, 1))
            assert second.top() - first.top() == view.sizeHintForIndex(model.index(0)).height()
            heights.add(first.height())
    assert len(heights) > 1
