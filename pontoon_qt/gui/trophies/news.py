"""The plaque that tells of a new trophy. It makes no sound, takes no focus and moves nothing."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.gui.trophies import words
from pontoon_qt.gui.trophies.art import medal
from pontoon_qt.model.sentences import say
from pontoon_qt.trophies.cabinet import Trophy

_MILLISECONDS = 8000
_MARGIN = 3


class TrophyNews(QFrame):
    """It lies in the window's top corner, beyond the menus, where no card is."""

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
        picture = medal(trophy.key, True, round(self.fontMetrics().height() * 2.9), self.devicePixelRatioF())
        child(self, QLabel, "pictureLabel").setPixmap(picture)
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
            self._place()
        return False

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit(self._key)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def _place(self) -> None:
        self.adjustSize()
        self.move(max(0, self.window().width() - self.width() - _MARGIN), _MARGIN)
