"""Frames of a deal, and memory over a long sitting. Run it with `pytest -s tests/benchmarks/test_felt.py`."""

import os
import statistics
import time
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QWidget

from pontoon_qt import Move
from pontoon_qt.model.family.seating import parse_seats
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.questions import Question
from tests.gui.desk import PaintCounter

FULL_HD = (1920, 1080)
SIX_SEATS, SEVEN_BOXES = "person,bold,careful,lucky,easy,sharp", "sharp,easy,person,sharp,person,easy,sharp"
pytestmark = pytest.mark.timeout(1200)


class BareWindow(QWidget):
    def __init__(self):
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.picture = QPixmap(*FULL_HD)
        self.picture.fill(Qt.GlobalColor.darkGreen)
        self.resize(*FULL_HD)

    def paintEvent(self, event):
        QPainter(self).drawPixmap(0, 0, self.picture)


def milliseconds(change):
    """From a change until it has been painted and handed to the screen."""
    start = time.perf_counter()
    change()
    QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def go_on(desk):
    offer = desk.table_view.mode.offer()
    if offer.question is Question.INSURANCE:
        desk.table_view.answer(False)
    elif offer.moves:
        desk.table_view.make_move(desk.lobby.table.choice.legal_moves[0])
    else:
        desk.table_view.deal()


@pytest.mark.parametrize("seats", [None, SIX_SEATS, SEVEN_BOXES], ids=["alone", "six seats", "seven boxes"])
def test_frames_of_a_deal(desk, qtbot, seats):
    """In company it is whole rounds, as the computers play and are paid on the felt too."""
    if seats == SEVEN_BOXES:
        desk.sit_at_boxes(seats, "", *SideBet)
        desk.game.pack.shuffle(1)
        for _ in SideBet:
            desk.press(Qt.Key.Key_Left, "1")
        desk.wait_for(lambda: not desk.is_working())
    elif seats:
        desk.window.settings.seats = parse_seats(seats)
        desk.sit("family-pontoon", "")
    else:
        desk.sit("casino-blackjack", "")
    desk.choose("history")
    desk.window.resize(*FULL_HD)
    bare = BareWindow()
    qtbot.addWidget(bare)
    bare.show()
    qtbot.wait(300)
    frames, blits, paints = [], [], PaintCounter(desk.felt)
    if not seats:
        desk.game.pack.shuffle(1)
    for _ in range(12 if seats else 20):
        desk.table_view.playback.speed = "normal"
        frames.append(milliseconds(lambda: go_on(desk)))
        while desk.table_view.playback.busy:
            time.sleep(0.002)
            before, taken = paints.count, milliseconds(lambda: None)
            if paints.count > before:
                frames.append(taken)
                blits.append(milliseconds(bare.update))
        if not seats:
            desk.lobby.table.play_out()
            desk.table_view.show_view(desk.game.view)
        QApplication.processEvents()
    slow, blit = statistics.quantiles(frames, n=20)[-1], statistics.median(blits)
    print(
        f"\n{len(frames)} frames: median {statistics.median(frames):.2f} ms, 95% under {slow:.2f} ms,",
        end=" ",
    )
    print(f"slowest {max(frames):.1f} ms; bare blit {blit:.2f} ms; ratio {slow / blit:.2f}")
    assert slow < 8
    assert slow <= (4 if seats == SEVEN_BOXES else 3) * blit


def test_memory_over_5000_rounds(desk):
    desk.sit("casino-blackjack", "", starting_cash=1_000_000)
    sizes = {}
    for played in range(1, 5001):
        desk.table_view.playback.speed = "quick" if played % 2 else "instant"
        desk.table_view.deal()
        while True:
            QApplication.processEvents()
            desk.table_view.playback.finish()
            if not (legal := desk.game.legal_moves):
                break
            wanted = Move.HIT if desk.game.view.position.hand.total < 15 else Move.STAND
            desk.table_view.make_move(
                next(move for move in (Move.DECLINE, Move.SPLIT, wanted) if move in legal)
            )
        if played % 1000 == 0:
            sizes[played] = resident_megabytes()
    print("\n" + ", ".join(f"{played:,} rounds: {size:.1f} MB" for played, size in sizes.items()))
    assert sizes[5000] <= sizes[1000] * 1.05
