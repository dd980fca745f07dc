"""Where several seats lie."""

from itertools import combinations, product

import pytest
from PySide6.QtCore import QRectF

from pontoon_qt.gui.table.felt.many_seats_layout import SeatsLayout


def apart(parts):
    return not any(one.intersects(other) for one, other in combinations(parts, 2))


def ranks(hand):
    """A tag may lie over the foot of the cards."""
    cards = hand.cards[0] | hand.cards[-1]
    return cards.adjusted(0, 0, 0, -cards.height() * 0.45)


@pytest.mark.parametrize("size", [(440, 170), (680, 250), (530, 440), (800, 440), (3840, 1900), (600, 1400)])
@pytest.mark.parametrize("seats", range(2, 7))
def test_nothing_overlaps_or_leaves_the_felt(size, seats):
    for lone, text in product((False, True), (1, 2)):
        layout = SeatsLayout(*size, seats, 1, lone, text)
        parts = [layout.band, layout.pack, layout.counter, *(place.bounds for place in layout.seats)]
        assert all(QRectF(0, 0, *size).contains(part) for part in parts) and apart(parts)
        for place, counts in product(layout.seats, ([1], [5], [2, 5], [3, 2, 2], [5, 2, 4, 3])):
            hands = place.hands(counts)
            parts = [part for hand in hands for part in (ranks(hand), hand.total, hand.stake)]
            assert all(place.room.adjusted(-1, -1, 1, 1).contains(part) for part in parts) and apart(parts)
            assert min(hand.cards[0].width() for hand in hands) > 10
            speech, words = place.speech(counts), [tag for hand in hands for tag in (hand.total, hand.stake)]
            assert not any(map(speech.intersects, (place.plate, place.caption, *words)))
            settled = place.with_result(len(counts), len(counts) + 1)
            assert place.bounds.contains(settled.caption) and apart(
                [settled.caption.adjusted(0, 1, 0, 0), settled.room, place.plate]
            )


@pytest.mark.parametrize("seats", range(3, 7))
def test_the_turn_goes_clockwise_from_the_front(seats):
    layout = SeatsLayout(800, 500, seats, 2, False)
    spokes = [place.bounds.center() - layout.band.center() for place in layout.seats]
    assert spokes[2].y() > 0
    assert all(a.x() * b.y() > a.y() * b.x() for a, b in zip(spokes, [*spokes[1:], spokes[0]], strict=True))
