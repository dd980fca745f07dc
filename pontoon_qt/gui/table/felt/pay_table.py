"""A table of odds, printed on the cloth."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from pontoon_qt.gui.table.felt.paint import CREAM, GOLD, INK, sized_font, text_width
from pontoon_qt.model.bonuses import Bonus, bonus_of
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say


class PayTable(NamedTuple):
    """A title over rows of a name and a figure. The rows that are `lit` are in gold."""

    title: str
    rows: tuple[tuple[str, str], ...]
    lit: tuple[int, ...] = ()

    @property
    def spoken(self) -> str:
        rows = (say("{name} pays {odds}", name=name, odds=odds) for name, odds in self.rows)
        return ". ".join((self.title, *rows))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        # In letter heights, with the margins.
        plain, bold = sized_font(100), sized_font(100, True)
        widths = [text_width(name, plain) + text_width(figure, bold) + 60 for name, figure in self.rows]
        widest = max(text_width(self.title, bold), *widths) / 100 + 1.2
        lines = len(self.rows) + 1.5
        pixels = int(min(rect.width() / widest, rect.height() / lines / 1.25))
        line = min(rect.height() / lines, pixels * 1.7)
        plate = QRectF(0, 0, rect.width(), line * lines)
        plate.moveCenter(rect.center())
        painter.setBrush(QColor(0, 0, 0, 70))
        painter.setPen(QPen(QColor(GOLD.red(), GOLD.green(), GOLD.blue(), 130), max(1, pixels / 12)))
        painter.drawRoundedRect(plate, pixels * 0.6, pixels * 0.6)
        row = QRectF(plate.left() + pixels * 0.5, plate.top() + line * 0.2, plate.width() - pixels, line)
        _write(painter, row, self.title, pixels, GOLD, Qt.AlignmentFlag.AlignHCenter, bold=True)
        for number, (name, figure) in enumerate(self.rows):
            row.translate(0, line)
            if lit := number in self.lit:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(GOLD)
                painter.drawRoundedRect(row.adjusted(-pixels / 4, 0, pixels / 4, 0), pixels / 3, pixels / 3)
            _write(painter, row, name, pixels, INK if lit else CREAM, Qt.AlignmentFlag.AlignLeft)
            _write(painter, row, figure, pixels, INK if lit else GOLD, Qt.AlignmentFlag.AlignRight, bold=True)


def bonus_table(rules: Rules, hands: Iterable[Hand] = ()) -> PayTable:
    """With a row lit for each bonus that these hands have earned."""
    rows = {
        say("5 cards"): (Bonus.FIVE_CARDS,),
        say("6 cards"): (Bonus.SIX_CARDS,),
        say("7 cards or more"): (Bonus.SEVEN_CARDS,),
        say("678, 777 mixed"): (Bonus.MIXED_678, Bonus.MIXED_777),
        say("678, 777 suited"): (Bonus.SUITED_678, Bonus.SUITED_777),
        say("678, 777 spades"): (Bonus.SPADES_678, Bonus.SPADES_777),
    }
    earned = {bonus_of(hand, rules) for hand in hands}
    return PayTable(
        say("Bonus 21s"),
        tuple((name, bonuses[0].odds) for name, bonuses in rows.items()),
        tuple(number for number, bonuses in enumerate(rows.values()) if earned.intersection(bonuses)),
    )


def _write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    pixels: int,
    colour: QColor,
    side: Qt.AlignmentFlag,
    bold: bool = False,
) -> None:
    painter.setFont(sized_font(pixels, bold))
    painter.setPen(colour)
    painter.drawText(rect, side | Qt.AlignmentFlag.AlignVCenter, text)
