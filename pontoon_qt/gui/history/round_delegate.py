"""Painting a listed round, and the heading over the first of each sitting."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPalette, QPen
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from pontoon_qt.gui.history.listing import ListedRound
from pontoon_qt.gui.history.round_layout import PlacedRound, RoundLayout, Words
from pontoon_qt.gui.history.rounds_model import RoundsModel
from pontoon_qt.gui.history.small_cards import draw_cards
from pontoon_qt.gui.table.felt.paint import GOLD, INK
from pontoon_qt.gui.toolkit.forms import Index
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.storage.settings import Settings

# On a light theme, and on a dark one.
_INKS = {
    Outcome.WIN: ("#14703f", "#6fdc9f"),
    Outcome.LOSE: ("#b3261e", "#ff9d94"),
    Outcome.PUSH: ("#555c66", "#c3c9d1"),
    None: ("#8a5300", "#f2c26b"),
}
# Strokes in a square from -1 to 1: a tick, a cross, an equals sign, and "!" for an error or damage.
_SIGNS = {
    Outcome.WIN: (((-0.48, 0.04), (-0.14, 0.38), (0.48, -0.34)),),
    Outcome.LOSE: (((-0.36, -0.36), (0.36, 0.36)), ((-0.36, 0.36), (0.36, -0.36))),
    Outcome.PUSH: (((-0.4, -0.23), (0.4, -0.23)), ((-0.4, 0.23), (0.4, 0.23))),
    None: (((0, -0.5), (0, 0.08)), ((0, 0.48), (0, 0.5))),
}
# A round is laid out from the left in every language, as its cards are.
_WRAPPED = Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


def ink(outcome: Outcome | None, palette: QPalette) -> QColor:
    """With no outcome, the colour of a warning."""
    return QColor(_INKS[outcome][_is_dark(palette)])


class RoundDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, model: RoundsModel, settings: Settings) -> None:
        super().__init__(view)
        self._view, self._model, self._settings = view, model, settings
        self._layout = self._painted_with = RoundLayout(view.font(), 0)
        model.modelReset.connect(self._forget_unlisted)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        layout, heading = self._current_layout(), self._model.headings[index.row()]
        above = layout.heading(heading)[1] if heading else 0
        return QSize(layout.width, above + layout.round(self._model.listed(index.row())).height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        layout, listed = self._current_layout(), self._model.listed(index.row())
        if layout is not self._painted_with:
            # A scroll bar that comes or goes changes the width, and Qt would keep the rows' old heights.
            self._painted_with = layout
            self.sizeHintChanged.emit(index)
        palette, placed = self._view.window().palette(), layout.round(listed)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(option.rect.topLeft())
        if heading := self._model.headings[index.row()]:
            words, height = layout.heading(heading)
            _write(painter, words, palette, None)
            painter.translate(0, height)
        # Not from `option.state`, whose type takes PySide many milliseconds to build.
        focused = self._view.hasFocus() and self._view.currentIndex() == index
        _draw_tile(painter, placed.tile, palette, self._view.selectionModel().isSelected(index), focused)
        self._draw_badge(painter, placed, listed, palette)
        _write(painter, placed.words, palette, listed.outcome)
        for hand, mark, rows in placed.hands:
            if hand.outcome:
                _draw_sign(painter, mark, hand.outcome, palette)
            for at, cards in rows:
                draw_cards(painter, at, cards, layout.card_width, self._settings.four_colour)
        for look, rect in placed.faces:
            look.paint(painter, rect)
        for mark in placed.error_marks:
            _draw_sign(painter, mark, None, palette)
        painter.restore()

    def _forget_unlisted(self) -> None:
        self._layout.keep_only(self._model.listings.values())

    def _current_layout(self) -> RoundLayout:
        width, font = self._view.viewport().width(), self._view.font()
        if (width, font) != (self._layout.width, self._layout.font):
            self._layout = RoundLayout(font, width)
        return self._layout

    def _draw_badge(
        self, painter: QPainter, placed: PlacedRound, listed: ListedRound, palette: QPalette
    ) -> None:
        badge, colour = placed.badge, ink(listed.outcome, palette)
        side = badge.height()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_faded(colour, 0.15))
        painter.drawRoundedRect(badge, side / 2, side / 2)
        _draw_sign(painter, QRectF(badge.x() + 2, badge.y() + 2, side - 4, side - 4), listed.outcome, palette)
        painter.setPen(colour)
        painter.setFont(self._layout.bold)
        painter.drawText(badge.adjusted(side - 2, 0, -3, 0), Qt.AlignmentFlag.AlignCenter, placed.result)


def _draw_tile(painter: QPainter, tile: QRectF, palette: QPalette, selected: bool, focused: bool) -> None:
    rect, accent = (
        tile.adjusted(0.5, 0.5, -0.5, -0.5),
        palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Highlight),
    )
    painter.setPen(QColor(128, 128, 128, 45))
    painter.setBrush(QColor(255, 255, 255, 14) if _is_dark(palette) else palette.base())
    painter.drawRoundedRect(rect, 9, 9)
    if selected or focused:
        painter.setPen(QPen(accent, 2 if focused else 1.2))
        painter.setBrush(_faded(accent, 0.12 if selected else 0))
        painter.drawRoundedRect(tile.adjusted(1, 1, -1, -1), 8.5, 8.5)


def _draw_sign(painter: QPainter, rect: QRectF, outcome: Outcome | None, palette: QPalette) -> None:
    radius = rect.width() / 2
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink(outcome, palette))
    painter.drawEllipse(rect)
    painter.setPen(QPen(palette.base(), radius / 4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    for stroke in _SIGNS[outcome]:
        painter.drawPolyline([rect.center() + QPointF(x, y) * radius for x, y in stroke])


def _write(painter: QPainter, words: list[Words], palette: QPalette, outcome: Outcome | None) -> None:
    plain = palette.windowText().color()
    tones: dict[str, QColor] = {
        "plain": plain,
        "quiet": _faded(plain, 0.65),
        "result": ink(outcome, palette),
        "error": ink(None, palette),
        "bank": INK,
        **{each.value: ink(each, palette) for each in Outcome},
    }
    for rect, text, font, tone, look in words:
        if tone == "bank":
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(GOLD)
            painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
        painter.setFont(font)
        painter.setPen(look.colour(_is_dark(palette)) if look else tones[tone])
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter if tone == "bank" else _WRAPPED, text)


def _faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def _is_dark(palette: QPalette) -> bool:
    return palette.window().color().lightness() < 128
