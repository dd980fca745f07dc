"""The bar above the felt: which challenge this is, and how it is going."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from pontoon_qt.gui.challenges.art import MUTED, Picture, draw_result
from pontoon_qt.gui.challenges.open_pack import OpenPack
from pontoon_qt.gui.table.felt.paint import Art
from pontoon_qt.gui.toolkit.elided_label import ElidedLabel
from pontoon_qt.gui.toolkit.forms import apply_style, child, load_form
from pontoon_qt.model.sentences import say

# By who played them: each round won or lost, or None where it is still to come.
Results = Mapping[str, Sequence[bool | None]]
# In lines of text: the room that the title keeps.
_LEAST_TITLE = 12


class Track(QWidget):
    """A row of marks for each player."""

    _results: Results = MappingProxyType({})

    def show_results(self, results: Results) -> None:
        self._results = results
        words = {True: say("won"), False: say("lost")}
        rows = (
            (who, ", ".join(words[won] for won in row if won is not None)) for who, row in results.items()
        )
        self.setAccessibleDescription(
            ". ".join(say("{who}: {row}", who=who, row=row) for who, row in rows if row)
        )
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        marks = max(map(len, self._results.values()), default=0)
        return QSize(self._names_width() + marks * self._step(), len(self._results) * self._step())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        step, left = self._step(), self._names_width()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(0, (self.height() - self.sizeHint().height()) / 2)
            for who, row in self._results.items():
                painter.setPen(MUTED)
                beside = (
                    Qt.AlignmentFlag.AlignAbsolute
                    | Qt.AlignmentFlag.AlignRight
                    | Qt.AlignmentFlag.AlignVCenter
                )
                painter.drawText(QRectF(0, 0, left - 6, step), beside, who)
                for number, won in enumerate(row):
                    draw_result(painter, QRectF(left + number * step + 1, 1.5, step - 3, step - 3), won)
                painter.translate(0, step)

    def _step(self) -> int:
        return round(self.fontMetrics().height() * 1.3)

    def _names_width(self) -> int:
        return max(map(self.fontMetrics().horizontalAdvance, self._results), default=0) + 8


class ChallengeBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        load_form(self, "challenge_bar", ElidedLabel, OpenPack, Picture, Track)
        apply_style(self, "table")
        self.pack = child(self, OpenPack, "openPack")
        self.undo_button, self.restart_button, self.all_button = (
            child(self, QPushButton, f"{name}Button") for name in ("takeBack", "restart", "allChallenges")
        )
        self._track = child(self, Track, "track")
        self._aim = child(self, ElidedLabel, "challengeAim")

    def introduce(self, art: Art, title: str, is_puzzle: bool) -> None:
        child(self, Picture, "challengePicture").show_art(art)
        child(self, QLabel, "challengeTitle").setText(title)
        for part in (self.pack, self.undo_button, self.restart_button):
            part.setVisible(is_puzzle)
        self.show()

    def show_standing(self, aim: str, results: Results) -> None:
        self._aim.setText(aim)
        self._track.show_results(results)
        self._fit()

    def minimumSizeHint(self) -> QSize:
        """The window may grow too narrow for the parts that can be left out."""
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        room = self.width() - (_LEAST_TITLE + 4) * self.fontMetrics().height()
        room -= sum(
            part.sizeHint().width() for part in (self.undo_button, self.restart_button) if part.isVisible()
        )
        room -= self._track.sizeHint().width()
        self._track.setVisible(room >= 0)
        # The menu has the button's command, so it also gives way to a long aim.
        aim = self._aim.least_width() - _LEAST_TITLE * self.fontMetrics().height()
        self.all_button.setVisible(room - max(aim, 0) >= self.all_button.sizeHint().width())
