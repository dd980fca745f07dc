"""The plaque that tells of a new trophy. It makes no sound, takes no focus and moves nothing."""

from PySide6.QtCore import QEvent, QObject, QPoint, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QLabel, QLayout, QWidget

from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.gui.trophies import words
from pontoon_qt.gui.trophies.art import medal
from pontoon_qt.model.sentences import say
from pontoon_qt.trophies.cabinet import Trophy

_MILLISECONDS = 8000
_MARGIN = 3


class TrophyNews(QFrame):
    """It lies in the toolbar's spare room, or for want of any is one line in the status bar."""

    # With the trophy's key.
    clicked = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        load_form(self, "trophy_news")
        self._key = ""
        self._timer = QTimer(self, singleShot=True, interval=_MILLISECONDS)
        self._timer.timeout.connect(self.hide)

    def tell(self, trophy: Trophy, others: int) -> None:
        self._key, news, condition = (
            trophy.key,
            words.news(trophy, others),
            words.name_and_condition(trophy)[1],
        )
        child(self, QLabel, "nameLabel").setText(news)
        child(self, QLabel, "conditionLabel").setText(condition)
        self.window().installEventFilter(self)
        self.show()
        self.raise_()
        self._place()
        self._timer.start()
        announce(self, say("{news}. {condition}", news=news, condition=condition))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            # The toolbar may be about to fold away.
            QTimer.singleShot(0, self, self._place)
        return False

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit(self._key)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def _place(self) -> None:
        window, line = self.window(), self.fontMetrics().height()
        self._dress(round(line * 2.9), whole=True)
        parts = [child(window, QWidget, "tableView"), *window.findChildren(QAbstractButton)]
        taken = [
            part.rect().translated(part.mapTo(window, QPoint()))
            for part in parts
            if part.isVisible() and part.window() is window
        ]
        # In the corner itself, or else beside whatever button is there.
        for right in sorted({window.width(), *(rect.left() for rect in taken)}, reverse=True):
            self.move(right - self.width() - _MARGIN, _MARGIN)
            inside = self.geometry().adjusted(0, 0, 0, -2 * _MARGIN)
            if self.x() > window.width() // 3 and not any(map(inside.intersects, taken)):
                return
        self._dress(line, whole=False)
        self.move(window.width() - self.width() - _MARGIN, window.height() - self.height())

    def _dress(self, side: int, whole: bool) -> None:
        child(self, QLabel, "pictureLabel").setPixmap(medal(self._key, True, side, self.devicePixelRatioF()))
        child(self, QLabel, "conditionLabel").setVisible(whole)
        child(self, QLayout, "wordsLayout").setContentsMargins(0, 2 * whole, 0, 2 * whole)
        child(self, QLayout, "newsLayout").activate()
        self.adjustSize()
