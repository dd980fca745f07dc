from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QRectF

from pontoon_qt.gui.table.felt.chips import chips_for
from pontoon_qt.gui.table.felt.one_seat_layout import Layout


@pytest.mark.parametrize(
    "size",
    [
        (440, 170),
        (680, 250),
        (440, 345),
        (470, 352),
        (520, 410),
        (800, 440),
        (1920, 900),
        (3840, 2000),
        (600, 1400),
    ],
)
@pytest.mark.parametrize("stakes", [False, True])
@pytest.mark.parametrize("hands", [[2], [11], [21], [2, 2, 2, 2], [11, 2, 5, 3]])
@pytest.mark.parametrize("text", [1, 1.25, 2])
def test_nothing_overlaps_or_leaves_the_felt_and_every_index_shows(size, stakes, hands, text):
    layout = Layout(*size, stakes, text=text)
    slots = [layout.dealer(11), *layout.player(hands)]
    parts = [
        layout.band,
        layout.pack,
        layout.pack_label,
        layout.pack_name,
        layout.score,
        *([layout.corner_badge] if stakes else []),
        *(slot.bounds for slot in slots),
    ]
    parts += (
        [layout.corner_chips, *(slot.stake.adjusted(1, 0, -1, 0) for slot in slots[1:])] if stakes else []
    )
    assert all(QRectF(0, 0, *size).contains(part) for part in parts)
    assert [pair for pair in combinations(parts, 2) if pair[0].intersects(pair[1])] == []
    for slot in slots:
        assert all(right.left() - left.left() >= 0.269 * left.width() for left, right in pairwise(slot.cards))


def test_chips_make_up_the_amount():
    assert chips_for(1_136) == [1_000, 100, 25, 5, 5, 1]
