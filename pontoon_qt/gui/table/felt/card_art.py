"""Card faces and backs, composed from the vector parts in `resources/cards`."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from pontoon_qt.model.cards import Card
from pontoon_qt.storage.paths import bundled
from pontoon_qt.storage.settings import Settings

ASPECT = 1.4
CORNER = 0.06

# The parts are drawn for a card 200 by 280 whose origin is its centre.
_WIDTH = 200
PAPER = QColor("#fffdf7")
_EDGE = QColor("#9b9484")


class _Palette(NamedTuple):
    ink: str
    robe: str
    lining: str
    backdrop: str


# The files are drawn in the red palette; its colours are replaced to make the others.
_RED = _Palette("#c8142d", "#d0293b", "#27498c", "#fbe9d7")
_BLACK = _Palette("#16161f", "#2b3a67", "#cf3440", "#e6eaee")
_GREEN = _Palette("#08782f", "#1c8747", "#7a2f63", "#e6f1da")
_BLUE = _Palette("#0f56d0", "#2a6fdb", "#e0662b", "#dfedfa")
_TWO_COLOURS = {"H": _RED, "C": _BLACK, "D": _RED, "S": _BLACK}
_FOUR_COLOURS = _TWO_COLOURS | {"C": _GREEN, "D": _BLUE}


def _pairs(*rows: int) -> list[tuple[int, int]]:
    return [(x, y) for y in rows for x in (-28, 28)]


# The centre of each pip.
_PIPS = {
    "2": [(0, -84), (0, 84)],
    "3": [(0, -84), (0, 0), (0, 84)],
    "4": _pairs(-84, 84),
    "5": [*_pairs(-84, 84), (0, 0)],
    "6": _pairs(-84, 0, 84),
    "7": [*_pairs(-84, 0, 84), (0, -42)],
    "8": [*_pairs(-84, 0, 84), (0, -42), (0, 42)],
    "9": [*_pairs(-93, -31, 31, 93), (0, 0)],
    "10": [*_pairs(-93, -31, 31, 93), (0, -62), (0, 62)],
}


def card_image(
    card: Card | None, width: int, four_colour: bool = False, back: str = Settings.card_back
) -> QImage:
    """A card, or the back for None, `width` device pixels wide. Drawn afresh each time."""
    image = QImage(width, round(width * ASPECT), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(_EDGE, 1))
        painter.setBrush(PAPER)
        radius = width * CORNER - 0.5
        painter.drawRoundedRect(QRectF(image.rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
        painter.translate(width / 2, image.height() / 2)
        painter.scale(width / _WIDTH, width / _WIDTH)
        if card is None:
            _draw(painter, _sheet(f"back-{back}", _RED), "back")
        else:
            _draw_face(painter, card, (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[card.suit])
    return image


def suit_ink(suit: str, four_colour: bool) -> QColor:
    return QColor((_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit].ink)


def _draw_face(painter: QPainter, card: Card, palette: _Palette) -> None:
    suits = _sheet("suits", palette)
    is_court = card.rank in ("J", "Q", "K")
    if is_court:
        _draw(painter, _sheet("panel", palette), "panel")
    elif card.rank in _PIPS:
        pips = _PIPS[card.rank]
        size = 0.36 if len(pips) > 8 else 0.41
        for x, y in pips:
            _draw(painter, suits, card.suit, x, y, -size if y > 0 else size)
    elif card.suit == "S":
        _draw(painter, _sheet("ace", palette), "ace", scale=0.95)
    else:
        _draw(painter, suits, card.suit)
    for _ in range(2):
        if is_court:
            _draw(painter, _sheet("courts", palette), str(card))
        _draw(painter, _sheet("ranks", palette), f"rank-{card.rank}", -73, -104, 0.94)
        _draw(painter, suits, card.suit, -73, -57, 0.32)
        painter.rotate(180)


def _draw(
    painter: QPainter, sheet: QSvgRenderer, part: str, x: float = 0, y: float = 0, scale: float = 1
) -> None:
    """Draw a part with its origin at x, y. A negative scale stands it on its head."""
    painter.save()
    painter.translate(x, y)
    painter.scale(scale, scale)
    sheet.render(painter, part, sheet.boundsOnElement(part))
    painter.restore()


@cache
def _sheet(name: str, palette: _Palette) -> QSvgRenderer:
    svg = bundled("resources", "cards", f"{name}.svg").read_text(encoding="utf-8")
    for drawn, wanted in zip(_RED, palette, strict=True):
        svg = svg.replace(drawn, wanted)
    return QSvgRenderer(svg.encode())
