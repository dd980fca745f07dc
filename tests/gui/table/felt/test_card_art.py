import re

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from pontoon_qt.gui.table.felt.card_art import ASPECT, card_image
from pontoon_qt.model.cards import FULL_PACK, Card
from pontoon_qt.storage.paths import bundled

pytestmark = pytest.mark.usefixtures("qapp")

COURTS = [card for card in FULL_PACK if card.rank in ("J", "Q", "K")]
NUMBERS = [card for card in FULL_PACK if card.rank.isdigit()]
TOOLBAR = ["new-table", "open", "leave", "history", "coach", "hint", "chart", "review", "practice", "help"]


def pixels(image):
    """Rows of red, green, blue and alpha."""
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4).astype(int)


def ink(image):
    rgba = pixels(image)
    return (rgba[..., :3].min(axis=2) < 100) & (rgba[..., 3] == 255)


def changed(first, second):
    """How many pixels differ by more than smoothing could explain."""
    return (abs(first - second).max(axis=2) > 80).sum()


def least_difference(pictures):
    return min(changed(first, second) for n, first in enumerate(pictures) for second in pictures[:n])


def count_shapes(mask):
    unseen = {tuple(point) for point in np.argwhere(mask).tolist()}
    shapes = 0
    while unseen:
        shapes += 1
        edge = {unseen.pop()}
        while edge:
            edge = unseen & {(y + dy, x + dx) for y, x in edge for dy in (-1, 0, 1) for dx in (-1, 0, 1)}
            unseen -= edge
    return shapes


def icon(name, size):
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(bundled("resources", "icons", f"{name}.svg"))).render(painter)
    return pixels(image)


@pytest.mark.parametrize("card", [None, Card("K", "S")], ids=str)
@pytest.mark.parametrize("width", [60, 133, 600])
def test_a_card_fills_its_image_but_for_the_corners(card, width):
    image = card_image(card, width)
    assert (image.width(), image.height()) == (width, round(width * ASPECT))
    assert image.format() == QImage.Format.Format_ARGB32_Premultiplied
    alpha = pixels(image)[..., 3]
    assert not alpha[[0, 0, -1, -1], [0, -1, 0, -1]].any()
    assert alpha[image.height() // 2].min() == alpha[:, width // 2].min() == 255


def test_all_faces_and_the_back_differ():
    assert least_difference([pixels(card_image(card, 60)) for card in (*FULL_PACK, None)]) > 40


def test_the_index_alone_tells_small_cards_apart():
    assert least_difference([pixels(card_image(card, 60))[:35, :15] for card in FULL_PACK]) > 8


@pytest.mark.parametrize("card", FULL_PACK, ids=str)
def test_the_index_is_large_and_clear_of_an_overlapping_card(card):
    corner = ink(card_image(card, 200))[:98, :50]
    rows = np.flatnonzero(corner.any(axis=1))
    assert rows[-1] - rows[0] > 75
    assert not corner[:, -1].any()


@pytest.mark.parametrize("card", NUMBERS, ids=str)
def test_a_number_card_has_that_many_pips(card):
    assert count_shapes(ink(card_image(card, 200))[:, 50:150]) == card.points


@pytest.mark.parametrize("card", [*COURTS, None], ids=str)
def test_courts_and_the_back_are_the_same_upside_down(card):
    # Wide enough that no line is a hairline, which Qt draws a little differently each way up.
    picture = pixels(card_image(card, 300))
    assert changed(picture, picture[::-1, ::-1]) < 20


def test_every_court_has_a_head_of_its_own():
    assert least_difference([pixels(card_image(card, 200))[12:100, 70:145] for card in COURTS]) > 1000


def test_the_ace_of_spades_is_ornamented():
    assert count_shapes(~ink(card_image(Card("A", "S"), 300))[120:260, 80:220]) > 10


def test_four_colours_change_only_clubs_and_diamonds():
    for card in (*FULL_PACK, None):
        differs = card_image(card, 60) != card_image(card, 60, four_colour=True)
        assert differs == (card is not None and card.suit in "CD"), card


@pytest.mark.parametrize(("suit", "channel"), [("H", 0), ("C", 1), ("D", 2)])
def test_four_colours_are_red_hearts_green_clubs_and_blue_diamonds(suit, channel):
    centre = pixels(card_image(Card("A", suit), 100, four_colour=True))[70, 50, :3]
    assert centre[channel] > np.delete(centre, channel).max() + 50


@pytest.mark.parametrize("name", TOOLBAR)
def test_a_toolbar_icon_is_a_line_drawing_that_can_be_recoloured(name):
    assert 0.1 < icon(name, 24)[..., 3].mean() / 255 < 0.5
    svg = bundled("resources", "icons", f"{name}.svg").read_text(encoding="utf-8")
    assert set(re.findall(r'(?:fill|stroke)="([^"]*)"', svg)) == {"none", "#000000"}


def test_the_application_icon_shows_felt_card_and_spade_at_16_pixels():
    red, green, _, alpha = icon("pontoon", 16).reshape(-1, 4).T
    solid = alpha == 255
    assert (solid & (green > red + 50)).sum() > 40
    assert (solid & (green > 220)).sum() > 30
    assert (solid & (green < 50)).sum() > 5


def test_no_art_needs_a_font():
    for path in bundled("resources").rglob("*.svg"):
        assert "<text" not in path.read_text(encoding="utf-8"), path
