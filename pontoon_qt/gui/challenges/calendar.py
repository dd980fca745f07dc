"""A month of daily deals, each with its result against par."""

from collections.abc import Mapping
from datetime import date
from typing import cast

from PySide6.QtCore import QDate, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QToolButton, QWidget

from pontoon_qt.challenges.progress import DayResult
from pontoon_qt.gui.challenges import words
from pontoon_qt.gui.challenges.art import MUTED, SHADE, draw_tile
from pontoon_qt.gui.table.felt.paint import CREAM, GOLD, INK, sized_font, write
from pontoon_qt.gui.toolkit.forms import child
from pontoon_qt.gui.toolkit.language import locale_of_words
from pontoon_qt.model.sentences import say


class DayCalendar(QCalendarWidget):
    _days: Mapping[date, DayResult] = {}

    @property
    def day(self) -> date:
        return cast(date, self.selectedDate().toPython())

    def show_days(self, days: Mapping[date, DayResult], today: date) -> None:
        self._days = days
        self.setLocale(locale_of_words())
        self.setMaximumDate(QDate(today.year, today.month, today.day))
        self.setSelectedDate(self.maximumDate())
        for part in (self, child(self, QWidget, "qt_calendar_navigationbar")):
            part.setAutoFillBackground(False)
        names = QTextCharFormat()
        names.setForeground(MUTED)
        names.setBackground(QColor(Qt.GlobalColor.transparent))
        self.setHeaderTextFormat(names)
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, names)
        # Qt's own arrows are black.
        for name, arrow, spoken in (("prev", "‹", say("Previous month")), ("next", "›", say("Next month"))):
            button = child(self, QToolButton, f"qt_calendar_{name}month")
            button.setIcon(QIcon())
            button.setText(arrow)
            button.setAccessibleName(spoken)

    def paintCell(self, painter: QPainter, rect: QRect, when: QDate) -> None:
        if when.month() != self.monthShown():
            return
        tile, result = QRectF(rect).adjusted(2, 2, -2, -2), self._days.get(cast(date, when.toPython()))
        good = result and result.finished and result.wins >= result.par
        fill = GOLD if good else QColor(0, 0, 0, 170) if result else SHADE
        ink, line = INK if good else CREAM, self.fontMetrics().height()
        painter.save()
        painter.setOpacity(0.35 if when > self.maximumDate() else 1)
        chosen = when == self.selectedDate()
        draw_tile(painter, tile, chosen, self.hasFocus() or bool(good), fill)
        is_today = when == self.maximumDate()
        if not result:
            write(
                painter, tile, str(when.day()), sized_font(line * 0.95, is_today), GOLD if is_today else ink
            )
        else:
            upright = tile.height() > 2.1 * line
            number = QRectF(tile.topLeft(), tile.size())
            if upright:
                number.setHeight(tile.height() * 0.5)
                rest = tile.adjusted(0, number.height() * 0.75, 0, 0)
            else:
                number.setWidth(tile.width() * 0.42)
                rest = tile.adjusted(number.width() * 0.85, 0, 0, 0)
            write(painter, number, str(when.day()), sized_font(line * 0.72), ink)
            write(
                painter,
                rest,
                words.short_against_par(result),
                sized_font(line * (1 if upright else 0.75), True),
                ink,
            )
        painter.restore()
