from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF

from pontoon_qt.gui.table.felt.boxes_layout import BoxesLayout

TABLES = [(True,), (False, True), (True, True, True), (False, True, True, False, True, False, False)]
HANDS = [[2], [11], [3, 2], [2, 5, 3], [4, 2, 3, 6]]
# The felt in the smallest window, and at 1366x768 beside the history.
SMALLEST, LAPTOP = (680, 253), (1126, 568)


def parts(box, counts):
    cards = [card for place in box.hands(counts) for card in (*place.cards, place.total)]
    return [*cards, box.circle, *box.side_circles, box.amount, box.face, box.plate]


@pytest.mark.parametrize("size", [SMALLEST, (440, 253), (560, 446), (600, 740), LAPTOP, (1920, 860)])
@pytest.mark.parametrize("text", [1, 2])
def test_boxes_keep_to_the_felt_and_clear_of_each_other_and_the_band(size, text):
    felt = QRectF(0, 0, *size)
    for yours in TABLES:
        layout = BoxesLayout(*size, yours, 3, True, text)
        house = [layout.band, *layout.dealer(8).cards, layout.pack, layout.tray, layout.score, *layout.signs]
        for counts in HANDS:
            boxes = [parts(box, counts) for box in layout.boxes]
            assert all(felt.contains(part) for box in boxes for part in box)
            for one, other in combinations([*boxes, house], 2):
                assert not any(mine.intersects(theirs) for mine in one for theirs in other)


@pytest.mark.parametrize(("size", "least"), [(LAPTOP, 40), (SMALLEST, 20)])
def test_seven_boxes_of_four_hands_can_be_read(size, least):
    for box in BoxesLayout(*size, TABLES[-1], 3, False).boxes:
        for place in box.hands([3, 3, 3, 3]):
            first, second, _ = place.cards
            assert first.width() >= least
            assert second.left() - first.left() >= 0.28 * first.width()


@pytest.mark.parametrize("size", [(1010, 570), LAPTOP, SMALLEST])
def test_a_split_hands_total_touches_its_cards(size):
    for box in BoxesLayout(*size, TABLES[-1], 3, False).boxes:
        for counts in ([2, 2], *HANDS[2:]):
            for cards, total in box.hands(counts):
                assert total.top() < cards[-1].bottom() < total.bottom()


def test_the_boxes_lie_on_an_arc_from_right_to_left():
    faces = [box.face.center() for box in BoxesLayout(*LAPTOP, (False,) * 7, 0, False).boxes]
    assert [face.x() for face in faces] == sorted((face.x() for face in faces), reverse=True)
    assert faces[0].y() < faces[1].y() < faces[3].y() > faces[5].y() > faces[6].y()


@pytest.mark.parametrize("size", [(560, 446), (745, 567), (600, 740), LAPTOP])
def test_the_dealer_makes_way_for_the_bonuses(size):
    layout = BoxesLayout(*size, TABLES[-1], 0, True, bonuses=True)
    dealer, sign = layout.dealer(8), layout.signs[1]
    assert sign.width() >= 105
    for part in (dealer.label, *dealer.cards, layout.pack, layout.tray, layout.score, layout.band):
        assert not sign.intersects(part)


@pytest.mark.parametrize("size", [SMALLEST, LAPTOP])
def test_a_near_miss_still_finds_a_side_bet_but_takes_nothing_from_the_main_bet(size):
    box = BoxesLayout(*size, TABLES[-1], 3, False).boxes[1]
    for index, circle in enumerate(box.side_circles):
        assert box.side_bet_at(circle.center()) == box.side_bet_at(circle.center() - QPointF(0, 21)) == index
    rim = box.circle.center() + QPointF(box.circle.width() / 2, 0)
    assert {box.side_bet_at(point) for point in (box.circle.center(), rim, box.room.topLeft())} == {None}
