"""A drop-down list drawn as a pill, which is filled while it filters something out."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QComboBox

_FILTERING = QColor("#1b7a48")
_RESTING = QColor(128, 128, 128, 50)
_LEFT, _RIGHT = 9, 18


class FilterChip(QComboBox):
    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance(self.itemText(0)) + _LEFT + _RIGHT + 1, metrics.height() + 12)

    def minimumSizeHint(self) -> QSize:
        return QSize(2 * (_LEFT + _RIGHT), self.sizeHint().height())

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + _LEFT + _RIGHT)
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, filtering = QRectF(self.rect()).adjusted(1, 1, -1, -1), self.currentIndex() > 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.palette().highlight(), 2) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(_FILTERING if filtering else _RESTING)
            painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
            painter.setPen(QPen(QColor("white") if filtering else self.palette().windowText().color(), 1.4))
            room = self.rect().adjusted(_LEFT, 0, -_RIGHT, 0)
            text = self.fontMetrics().elidedText(
                self.currentText(), Qt.TextElideMode.ElideRight, room.width()
            )
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)
            tip = QPointF(rect.right() - 10, rect.center().y() + 2)
            painter.drawPolyline([tip + QPointF(-3, -3), tip, tip + QPointF(3, -3)])
