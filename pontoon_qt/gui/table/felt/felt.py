"""The widget that paints the table. It repaints only what has changed."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPixmapCache,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.table.felt.celebration import Celebration
from pontoon_qt.gui.table.felt.cloth import cloth
from pontoon_qt.gui.table.felt.motion import Motion, Sprite, Stills, motions
from pontoon_qt.gui.table.felt.one_seat import OneSeat, has_tray
from pontoon_qt.gui.table.felt.paint import GOLD
from pontoon_qt.gui.table.felt.plaques import Badge, Banner, Lettering
from pontoon_qt.gui.table.felt.scene import Arrangement, Piece, Scene, Setting, arrange
from pontoon_qt.gui.table.rulebooks.rulebook import rulebook
from pontoon_qt.gui.toolkit.spoken import SpokenLabel
from pontoon_qt.gui.toolkit.theme import scaled
from pontoon_qt.model.events import Event
from pontoon_qt.model.rules import MOST_HANDS, Rules
from pontoon_qt.model.seats import MOST_SEATS
from pontoon_qt.model.tally import Tally
from pontoon_qt.model.view import View

_PICTURE_CACHE_KB = 20_000
_SCENES_KEPT = 100
# Enough for a deal to six seats. What follows it has pauses to be drawn in.
_VIEWS_PREPARED = 16
_FURNITURE = ("banner", "pack", "cashLabel", "score")
_LABELS = (
    "dealerHand",
    *(f"hand{number}" for number in range(MOST_HANDS)),
    *(f"seat{number}" for number in range(MOST_SEATS)),
    *_FURNITURE,
)
_one_seat = lru_cache(maxsize=2)(OneSeat)


class Felt(QWidget):
    pack_clicked = Signal()
    # The mouse has gone down on the seat whose turn it is, or has come up.
    seat_held = Signal(bool)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        QPixmapCache.setCacheLimit(_PICTURE_CACHE_KB)
        # What has landed. While `_event` is in flight, all words still describe this.
        self._view: View | None = None
        self._banner: Banner | None = None
        self._event: Event | None = None
        self._progress = 0.0
        self._setting, self._caption = Setting(), ""
        self._celebration: Celebration | None = None
        self._tabbed_to = False
        self._colour = "green"
        self._cloth: QPixmap | None = None
        self._arranged: dict[object, tuple[View, Scene]] = {}
        self._stills = Stills(1)
        self._fixtures: list[Sprite] = []
        self._motions: list[Motion] = []
        self._sprites: list[Sprite] = []
        self._labels = {name: SpokenLabel(self, name) for name in _LABELS}

    def set_look(self, colour: str, four_colour: bool, back: str) -> None:
        self._colour, self._cloth, self._arranged = colour, None, {}
        self._change(four_colour=four_colour, back=back)
        self.update()

    def set_mode(self, live: bool, caption: str) -> None:
        """A table with a `caption` has a gold frame."""
        self._caption = caption
        self._change(live=live)
        self.update()

    def set_aids(self, tray: bool, hidden: frozenset[str]) -> None:
        self._change(tray=tray, hidden=hidden)

    def set_banner(self, banner: Banner | None) -> None:
        changed, self._banner = banner != self._banner, banner
        if changed:
            self._rebuild()

    def set_next_bet(self, bet: int) -> None:
        """Show the chips of a bet that is being made; 0 for none."""
        self._change(next_bet=bet)

    def set_standing(self, tally: Tally | None, pack_name: str) -> None:
        self._change(tally=tally, pack_name=pack_name)

    def set_faces(self, faces: Mapping[str, str]) -> None:
        self._change(faces=tuple(faces.items()))

    def set_saying(self, saying: tuple[int, str] | None) -> None:
        self._change(saying=saying)

    def celebrate(self, cheer: str) -> None:
        """From now until the next view, `advance` plays this in place of the banner."""
        self._celebration = Celebration(
            cheer, self._layout().band, QSizeF(self.size()), self.devicePixelRatioF()
        )
        self._progress = 0.0
        self._rebuild(words=False)

    def show_view(self, view: View) -> None:
        self._view, self._event, self._celebration = view, None, None
        self._rebuild()

    def prepare(self, views: Iterable[View]) -> None:
        """Draw the pictures of what is to come, so that no frame in mid-deal waits for one."""
        if self._cloth and self._view:
            pieces = (
                piece for view in islice(views, _VIEWS_PREPARED) for piece in self._scene(view).values()
            )
            for piece in {(type(each.art), each.art, each.rect.width()): each for each in pieces}.values():
                self._stills.of(piece)

    def begin(self, event: Event) -> None:
        self._event, self._progress = event, 0.0
        self._rebuild(words=False)

    def advance(self, progress: float) -> None:
        self._progress = progress
        sprites = self._fixtures + [motion.at(progress) for motion in self._motions]
        if self._celebration:
            sprites += self._celebration.at(progress)
        old, new = ({sprite.look: sprite for sprite in side} for side in (self._sprites, sprites))
        for key in old.keys() ^ new.keys():
            self.update((old.get(key) or new[key]).bounds)
        self._sprites = sprites

    def focusInEvent(self, event: QFocusEvent) -> None:
        # The felt nearly always has the focus, so it says so only to someone who is tabbing about.
        self._tabbed_to = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        super().focusInEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        turn = self._view.turn if self._view else None
        if event.button() == Qt.MouseButton.LeftButton and self._layout().pack.contains(event.position()):
            self.pack_clicked.emit()
        elif turn and self._labels[f"seat{turn.seat}"].geometry().contains(event.position().toPoint()):
            self.seat_held.emit(True)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.seat_held.emit(False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Qt would take it for a second press."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        on_pack = self._layout().pack.contains(event.position())
        self.setCursor(Qt.CursorShape.PointingHandCursor if on_pack else Qt.CursorShape.ArrowCursor)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cloth = None

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._cloth is None or self._cloth.devicePixelRatio() != ratio:
            self._cloth = cloth(self.size(), ratio, self._colour)
            self._stills = Stills(ratio)
            self._rebuild()
        painter = QPainter(self)
        painter.drawPixmap(0, 0, self._cloth)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if self._caption or (self._tabbed_to and self.hasFocus()):
            painter.setPen(QPen(GOLD, 5) if self._caption else QPen(QColor(255, 255, 255, 220), 3))
            painter.drawRect(QRectF(self.rect()).adjusted(2, 2, -2, -2))
        region = event.region()
        for sprite in self._sprites:
            if region.intersects(sprite.bounds):
                sprite.draw(painter)

    def _layout(self, view: View | None = None) -> Arrangement:
        view = view or self._view or View(Rules())
        if view.alone:
            return _one_seat(
                self.width(), self.height(), view.has_cash, has_tray(view, self._setting), scaled()
            )
        return _many_seats(
            self.width(), self.height(), len(view.seats), view.first_person, len(view.people) == 1, scaled()
        )

    def _change(self, **changes: Any) -> None:
        if (setting := self._setting._replace(**changes)) != self._setting:
            self._setting = setting
            self._rebuild()

    def _rebuild(self, words: bool = True) -> None:
        if self._view is None:
            return
        layout = self._layout()
        if words:
            self._describe(self._view)
        if self._cloth is None:
            # The next paint will draw everything, at whatever size the felt has by then.
            return
        fixtures = [Piece(self._banner or Lettering(*_lettering(self._view)), layout.band)]
        if self._celebration:
            fixtures = []
        if self._caption:
            fixtures.append(Piece(Badge(self._caption, active=True), layout.corner_badge))
        pieces = self._scene(self._view)
        if self._event:
            self._motions = motions(pieces, self._scene(self._event.view), self._event, self._stills)
        else:
            self._motions, fixtures = [], [*fixtures, *pieces.values()]
        self._fixtures = [self._stills.of(piece) for piece in fixtures]
        self.advance(self._progress)

    def _scene(self, view: View) -> Scene:
        if len(self._arranged) > _SCENES_KEPT:
            self._arranged = {}
        key = (id(view), self.width(), self.height(), self._setting)
        if key not in self._arranged:
            # Keeping the view stops its id from being used again. Hashing it would cost as much as arranging it.
            self._arranged[key] = (view, arrange(view, self._layout(view), self._setting))
        return self._arranged[key][1]

    def _describe(self, view: View) -> None:
        parts = self._layout(view).spoken(view, self._setting)
        hands = (text for name, (text, _) in parts.items() if name not in _FURNITURE)
        self.setAccessibleDescription(". ".join(filter(None, hands)))
        words = self._banner[:2] if self._banner else _lettering(view)
        parts["banner"] = (". ".join(filter(None, words)), self._layout().band)
        for name, label in self._labels.items():
            label.describe(*parts.get(name, ("", None)))


def _lettering(view: View) -> tuple[str, str]:
    return rulebook(view.rules).lettering(view.rules)


@lru_cache(maxsize=2)
def _many_seats(width: int, height: int, seats: int, front: int, lone: bool, text: float) -> Arrangement:
    # Most launches never show several seats.
    from pontoon_qt.gui.table.felt.many_seats import ManySeats

    return ManySeats(width, height, seats, front, lone, text)
